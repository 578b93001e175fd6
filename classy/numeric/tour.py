"""A short path through a few points, by Monte Carlo search."""

from itertools import permutations

import numpy as np

from classy.numeric.arrays import Floats, Ints

_EXACT_UP_TO = 7
_ORDERS_A_ROUND = 250
_SURVIVORS = 16


def short_path(distances: Floats, first: int, seed: int = 0, fines: Floats | None = None, orders: int = 50_000) -> Ints:
    """An order of all points, from `first`, with a small sum of `distances` (points, points) between neighbours.

    `fines[a, b]` is added if a comes anywhere after b. Tries up to `orders` orders: the given one and random ones,
    then the best so far with a stretch reversed or moved, until that has long stopped helping. Few points have so
    few orders that all are tried.
    """
    rest = np.delete(np.arange(len(distances)), first)
    fines = np.zeros((0, 0)) if fines is None else fines[np.ix_(rest, rest)]
    early, late = fines.nonzero()

    def ranked(paths: Ints) -> tuple[Ints, Floats]:
        lengths = distances[first, paths[:, 0]] + distances[paths[:, :-1], paths[:, 1:]].sum(1)
        if len(early):
            turns = paths.argsort(1)
            lengths += (turns[:, early] > turns[:, late]) @ fines[early, late]
        lengths, places = np.unique(lengths.round(9), return_index=True)
        return paths[places[:_SURVIVORS]], lengths

    if len(distances) <= _EXACT_UP_TO:
        return np.append(first, ranked(np.array(list(permutations(rest))))[0][0] if len(rest) else rest)
    random = np.random.default_rng(seed)
    best, lengths = ranked(np.vstack((rest, random.permuted(np.tile(rest, (_ORDERS_A_ROUND, 1)), axis=1))))
    idle = 0
    for _ in range(orders // _ORDERS_A_ROUND - 1):
        record = lengths[0]
        parents = random.integers(len(best), size=(_ORDERS_A_ROUND, 1))
        best, lengths = ranked(np.concatenate((best, best[parents, _moves(len(rest), random)])))
        idle = idle + 1 if lengths[0] == record else 0
        if idle > len(rest):
            break
    return np.append(first, best[0])


def _moves(size: int, random: np.random.Generator) -> Ints:
    """Permutations that each reverse one stretch, or rotate it, which moves a part of it."""
    ends = random.integers(size, size=(2, _ORDERS_A_ROUND, 1))
    low, high = ends.min(0), ends.max(0)
    places, width = np.arange(size), high - low + 1
    shift = random.integers(2 * width) - width
    moved = np.where(shift < 1, low + high - places, low + (places - low + shift) % width)
    return np.where((low <= places) & (places <= high), moved, places)
