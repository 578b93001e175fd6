import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from classy.tuning.networks import Sample, Shape, fit_network

SHAPE = Shape(members=1, units=8, penalty=0.001, steps=300)


def sample():
    features = np.random.default_rng(0).random((2, 20_000))
    return Sample(features, np.exp(2 * features[0] - 1), np.ones(20_000))


def test_a_network_learns_a_known_rate():
    network = fit_network(["cause", "noise"], [sample()], SHAPE)
    assert network(np.array([[0.2, 0.8], [0.9, 0.1]])) == pytest.approx(np.exp([-0.6, 0.6]), rel=0.15)


def test_ctrl_c_ends_the_fit(monkeypatch):
    def pressed(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(MLPRegressor, "_backprop", pressed)
    with pytest.raises(KeyboardInterrupt):
        fit_network(["cause", "noise"], [sample()], SHAPE)
