"""Fitting a small network to counts, with scikit-learn."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from classy.numeric.arrays import Floats
from classy.numeric.network import Network

_BATCH = 512
# Little data, seen too often, is learnt by heart.
_MOST_PASSES = 15
_LEAST_STEPS = 150


class Sample(NamedTuple):
    features: Floats  # (features, examples)
    targets: Floats
    weights: Floats


class Shape(NamedTuple):
    members: int  # networks that are fitted apart and then averaged, which steadies the estimate
    units: int  # of each member
    penalty: float
    steps: int  # the most batches to learn from, which bounds the time


class Member(NamedTuple):
    hidden: Floats  # (features, units)
    hidden_bias: Floats
    output: Floats
    output_bias: float = 0


def _fit(model: Any, features: Floats, targets: Floats) -> None:
    """scikit-learn turns Ctrl-C into a warning, and goes on with a half-fitted model. Turn it back."""
    from sklearn.exceptions import ConvergenceWarning

    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        warnings.filterwarnings("error", "Training interrupted", UserWarning)
        try:
            model.fit(features, targets)
        except UserWarning as warning:
            if isinstance(warning.__context__, KeyboardInterrupt):
                raise KeyboardInterrupt from None
            raise


def standardising(features: Floats) -> tuple[Floats, Floats]:
    """Each feature's centre and scale. One that never varied in training must not stir the estimate when it does."""
    spread = features.std(1)
    return features.mean(1), np.divide(1, np.maximum(spread, 0.1), out=np.zeros_like(spread), where=spread > 1e-4)


def fit_network(names: Sequence[str], samples: Sequence[Sample], shape: Shape, *, odds: bool = False) -> Network:
    """Poisson regression, so that the estimates are calibrated: their sum over a text is its expected overlap.

    With `odds`, logistic regression: the targets are 0 or 1, and the network estimates the odds of a 1.
    """
    from sklearn.neural_network import MLPClassifier, MLPRegressor

    kind = MLPClassifier if odds else partial(MLPRegressor, loss="poisson")
    features, targets, weights = (
        np.concatenate(part, axis=-1, dtype=np.float32) for part in zip(*samples, strict=True)
    )
    centre, scale = standardising(features)
    features = np.ascontiguousarray((features.T - centre) * scale)
    random = np.random.default_rng(0)
    steps = min(shape.steps, max(_LEAST_STEPS, _MOST_PASSES * len(targets) // _BATCH))
    members = []
    for seed in range(shape.members):
        draws = random.choice(len(targets), steps * _BATCH, p=weights.astype(float) / weights.sum(dtype=float))
        model = kind(
            hidden_layer_sizes=(shape.units,),
            alpha=shape.penalty,
            batch_size=_BATCH,
            warm_start=True,
            max_iter=1,
            shuffle=False,
            random_state=seed,
        )
        for rate, stage in zip((6e-3, 2e-3, 4e-4), np.array_split(draws, 3), strict=True):
            # Each call makes a new optimizer, which lets the rate fall.
            _fit(model.set_params(learning_rate_init=rate), features[stage], targets[stage])
        members.append(Member(model.coefs_[0], model.intercepts_[0], model.coefs_[1][:, 0], model.intercepts_[1][0]))
    return averaged(names, members, centre, scale)


def averaged(names: Sequence[str], members: Sequence[Member], centre: Floats, scale: Floats) -> Network:
    """One network on the plain features, from several that were fitted to the standardised ones."""
    hidden = np.hstack([member.hidden for member in members]) * scale[:, None]
    return Network(
        tuple(names),
        hidden,
        np.concatenate([member.hidden_bias for member in members]) - centre @ hidden,
        np.concatenate([member.output for member in members]) / len(members),
        float(np.mean([member.output_bias for member in members])),
    )
