import random
from itertools import combinations

import pytest

from classy.numeric.set_cover import exact_cover, greedy_cover, indispensable


def union(sets, chosen):
    return frozenset().union(*(sets[index] for index in chosen))


@pytest.mark.parametrize("seed", range(40))
def test_covers_against_brute_force(seed):
    rng = random.Random(seed)
    sets = [frozenset(rng.sample(range(9), rng.randint(0, 4))) for _ in range(8)]
    costs = [rng.randint(1, 9) for _ in sets]
    everything, given = union(sets, range(8)), indispensable(sets)
    covers = [one for size in range(9) for one in combinations(range(8), size) if union(sets, one) == everything]
    least = min(sum(costs[index] for index in cover) for cover in covers)
    exact, greedy = exact_cover(sets, costs, given), greedy_cover(sets, costs, given)
    assert set(given) == set.intersection(*map(set, covers))
    assert tuple(exact) in covers
    assert tuple(greedy) in covers
    assert sum(costs[index] for index in exact) == least
    # Chvátal's bound: the harmonic number of the largest set.
    assert sum(costs[index] for index in greedy) <= least * (1 + 1 / 2 + 1 / 3 + 1 / 4)
    assert all(union(sets, set(greedy) - {index}) != everything for index in greedy)


def test_a_whole_replaces_its_dearer_parts():
    assert greedy_cover([frozenset([1]), frozenset([2]), frozenset([1, 2])], [1, 5, 5.5]) == [2]
