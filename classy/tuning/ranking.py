"""Fitting a small network to pick a right one from each list. scikit-learn has no loss over lists."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, spans
from classy.numeric.network import Network
from classy.tuning.networks import Member, Shape, averaged, standardising

_LISTS_A_BATCH = 48
_MOST_PASSES = 12
_LEAST_STEPS = 150
# Adam's (Kingma and Ba 2015). The rate falls to 0 in a straight line.
_RATE, _MOMENTUM, _MEMORY = 6e-3, 0.9, 0.999


class Choice(NamedTuple):
    features: Floats  # (features, items)
    is_right: Bools  # of one item or more
    weight: float


def fit_ranking(names: Sequence[str], choices: Sequence[Choice], shape: Shape) -> Network:
    """An item's share of the estimates in its list is its chance of being the one to pick.

    The loss is minus the log of the right items' share, so one of them on top is enough.
    """
    features = np.concatenate([choice.features for choice in choices], axis=1, dtype=np.float32)
    centre, scale = standardising(features)
    features = np.ascontiguousarray((features.T - centre) * scale)
    is_right = np.concatenate([choice.is_right for choice in choices])
    sizes = np.array([len(choice.is_right) for choice in choices])
    weights, ends = np.array([choice.weight for choice in choices]), np.cumsum(sizes)
    steps = min(shape.steps, max(_LEAST_STEPS, _MOST_PASSES * len(choices) // _LISTS_A_BATCH))
    random, members = np.random.default_rng(0), []
    for _ in range(shape.members):
        sizes_of_parts = (len(names), shape.units), shape.units, shape.units
        parts = [random.normal(0, 0.05, size).astype(np.float32) for size in sizes_of_parts]
        means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
        for step, batch in enumerate(random.choice(len(choices), (steps, _LISTS_A_BATCH), p=weights / weights.sum())):
            items = spans(ends[batch] - sizes[batch], ends[batch])
            slopes = gradient(Member(parts[0], parts[1], parts[2]), features[items], is_right[items], sizes[batch])
            rate = _RATE * (1 - step / steps) * (1 - _MEMORY ** (step + 1)) ** 0.5 / (1 - _MOMENTUM ** (step + 1))
            for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
                penalised = slope + shape.penalty * part
                mean += (1 - _MOMENTUM) * (penalised - mean)
                square += (1 - _MEMORY) * (penalised**2 - square)
                part -= rate * mean / (np.sqrt(square) + 1e-8)
                # Penalised weights dwindle into numbers so small that arithmetic on them is slow.
                part[np.abs(part) < 1e-7] = 0
        members.append(Member(parts[0], parts[1], parts[2]))
    return averaged(names, members, centre, scale)


def gradient(member: Member, features: Floats, is_right: Bools, sizes: Ints) -> tuple[Floats, Floats, Floats]:
    """Of the mean loss of some lists, whose items follow each other in `features` (items, features)."""
    starts = np.cumsum(sizes) - sizes
    units = np.maximum(features @ member.hidden + member.hidden_bias, 0)
    scores = units @ member.output
    odds = np.exp((scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)).clip(-30))
    every, right = (each / np.repeat(np.add.reduceat(each, starts), sizes) for each in (odds, odds * is_right))
    errors = (every - right) / len(sizes)
    back = np.outer(errors, member.output) * (units > 0)
    return features.T @ back, back.sum(0), errors @ units
