import numpy as np
import pytest

from classy.tuning.networks import Member, Shape
from classy.tuning.ranking import Choice, fit_ranking, gradient


def test_the_gradient_is_that_of_the_loss():
    draw = np.random.default_rng(0)
    features, sizes = draw.normal(size=(9, 3)), np.array([4, 2, 3])
    is_right = np.array([0, 1, 1, 0, 1, 0, 0, 0, 1], bool)
    parts = [draw.normal(size=shape) for shape in ((3, 5), 5, 5)]

    def loss():
        odds = np.exp(np.maximum(features @ parts[0] + parts[1], 0) @ parts[2])
        lists = np.split(np.arange(9), [4, 6])
        return np.mean([-np.log(odds[each] @ is_right[each] / odds[each].sum()) for each in lists])

    for part, slopes in zip(parts, gradient(Member(*parts), features, is_right, sizes), strict=True):
        for place in np.ndindex(part.shape):
            before = loss()
            part[place] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slopes[place], abs=1e-4)
            part[place] -= 1e-7


def test_shares_are_the_chances_whatever_shifts_a_whole_list():
    draw = np.random.default_rng(0)
    choices = [
        Choice(np.array([[0.0, 10], [shift, shift]]), np.arange(2) == (draw.random() < 0.8), 1)
        for shift in draw.normal(size=2000)
    ]
    network = fit_ranking(["cause", "shift"], choices, Shape(2, 8, 1e-4, 400))
    odds = network(np.array([[0.0, 10], [0.5, 0.5]]))
    assert odds[1] / odds.sum() == pytest.approx(0.8, abs=0.04)
