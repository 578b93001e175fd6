import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from classy.tuning.networks import Sample, Shape, fit_network

SHAPE = Shape(members=1, units=8, penalty=0.001, steps=300)


def sample():
    features = np.random.default_rng(0).random((2, 20_000))
    return Sample(features, np.exp(2 * features[0] - 1), np.ones(20_000))


@pytest.mark.parametrize(("odds", "expected"), [(False, [0.1, 0.4]), (True, [1 / 9, 4 / 6])])
def test_the_network_recovers_known_rates_and_ignores_what_never_varied(odds, expected):
    draw = np.random.default_rng(0)
    features = np.vstack((draw.integers(2, size=20_000) * 10 + 50, np.ones(20_000)))
    targets = draw.random(20_000) < np.where(features[0] == 60, 0.4, 0.1)
    network = fit_network(["a", "b"], [Sample(features, targets, np.ones(20_000))], Shape(2, 8, 0.001, 600), odds=odds)
    assert network(np.array([[50.0, 60], [1, 99]])) == pytest.approx(expected, rel=0.15)


def test_ctrl_c_ends_the_fit(monkeypatch):
    def pressed(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(MLPRegressor, "_backprop", pressed)
    with pytest.raises(KeyboardInterrupt):
        fit_network(["cause", "noise"], [sample()], SHAPE)
