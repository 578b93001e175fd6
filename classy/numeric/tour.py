"""A short path through some points: the shortest through a few, and by Monte Carlo search through more."""

from functools import cache

import numpy as np

from classy.numeric.arrays import Floats, Ints

_EXACT_UP_TO = 13
_ORDERS_A_ROUND = 250
_SURVIVORS = 16


def short_path(distances: Floats, first: int, seed: int = 0, fines: Floats | None = None, orders: int = 50_000) -> Ints:
    """An order of all points, from `first`, with a small sum of `distances` (points, points) between neighbours.

    `fines[a, b]` is added if a comes anywhere after b. Tries up to `orders` orders: the given one and random ones,
    then the best so far with a stretch reversed or moved, until that has long stopped helping. Through few points,
    the path is exact.
    """
    rest = np.delete(np.arange(len(distances)), first)
    fines = np.zeros((len(rest), len(rest))) if fines is None else fines[np.ix_(rest, rest)]
    if len(distances) <= _EXACT_UP_TO:
        return np.append(first, rest[_shortest(distances[first, rest], distances[np.ix_(rest, rest)], fines)])
    early, late = fines.nonzero()

    def ranked(paths: Ints) -> tuple[Ints, Floats]:
        lengths = distances[first, paths[:, 0]] + distances[paths[:, :-1], paths[:, 1:]].sum(1)
        if len(early):
            turns = paths.argsort(1)
            lengths += (turns[:, early] > turns[:, late]) @ fines[early, late]
        lengths, places = np.unique(lengths.round(9), return_index=True)
        return paths[places[:_SURVIVORS]], lengths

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


def _shortest(entries: Floats, distances: Floats, fines: Floats) -> list[int]:
    """Held and Karp's program over sets of points, as bits. A point's fines depend only on the set that precedes it."""
    size = len(entries)
    members, layers = _sets(size)
    fined = members @ fines.T
    # lengths[set, point]: of the best path through the set that ends on the point.
    lengths = np.full(members.shape, np.inf)
    lengths[1 << np.arange(size), np.arange(size)] = entries
    for sets, lasts in layers[1:]:
        before = sets ^ (1 << lasts)
        lengths[sets, lasts] = (lengths[before] + distances.T[lasts]).min(1) + fined[before, lasts]
    path: list[int] = []
    left = len(members) - 1
    while left:
        # Of equal paths, the one that is nearest the given order.
        steps = (lengths[left] + (distances[:, path[-1]] if path else 0)).round(9)
        path.append(size - 1 - int(steps[::-1].argmin()))
        left ^= 1 << path[-1]
    return path[::-1]


@cache
def _sets(size: int) -> tuple[Floats, list[tuple[Ints, Ints]]]:
    """(sets, points): which holds which. Then, for the sets of each size from 1, every set with each of its points."""
    members = (np.arange(1 << size)[:, None] >> np.arange(size)) & 1
    sets, points = members.nonzero()
    counts = members.sum(1)[sets]
    return members.astype(float), [(sets[counts == count], points[counts == count]) for count in range(1, size + 1)]


def _moves(size: int, random: np.random.Generator) -> Ints:
    """Permutations that each reverse one stretch, or rotate it, which moves a part of it."""
    ends = random.integers(size, size=(2, _ORDERS_A_ROUND, 1))
    low, high = ends.min(0), ends.max(0)
    places, width = np.arange(size), high - low + 1
    shift = random.integers(2 * width) - width
    moved = np.where(shift < 1, low + high - places, low + (places - low + shift) % width)
    return np.where((low <= places) & (places <= high), moved, places)
