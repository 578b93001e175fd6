from itertools import pairwise, permutations

import numpy as np
import pytest

from classy.numeric.tour import short_path


def random_distances(seed, size):
    half = np.random.default_rng(seed).random((size, size))
    return half + half.T


def length(distances, path):
    return sum(distances[a, b] for a, b in pairwise(path))


@pytest.mark.parametrize(("size", "seed"), [(1, 0), (2, 0), (5, 1), (7, 2), (8, 3), (8, 4), (9, 5), (9, 6), (9, 7)])
def test_the_path_is_as_short_as_the_exact_one(size, seed):
    distances, first = random_distances(seed, size), size // 2
    path = short_path(distances, first, seed).tolist()
    others = [point for point in range(size) if point != first]
    assert path[0] == first and sorted(path) == list(range(size))
    exact = min(length(distances, [first, *rest]) for rest in permutations(others))
    assert length(distances, path) == pytest.approx(exact)


def test_shuffled_points_on_a_line_are_walked_from_end_to_end():
    places = np.random.default_rng(0).permutation(16)
    path = short_path(np.abs(places[:, None] - places).astype(float), int(places.argmin()))
    assert places[path].tolist() == list(range(16))


@pytest.mark.parametrize("size", [6, 30])
def test_heavy_fines_keep_pairs_in_order_and_the_seed_fixes_the_result(size):
    fines = np.zeros((size, size))
    pairs = [(point, point + 2) for point in range(1, size - 2)]
    fines[tuple(zip(*pairs, strict=True))] = 1000
    path = short_path(random_distances(1, size), 0, 5, fines).tolist()
    assert all(path.index(early) < path.index(late) for early, late in pairs)
    assert path == short_path(random_distances(1, size), 0, 5, fines).tolist()


@pytest.mark.parametrize("seed", range(8))
def test_with_fines_the_path_is_the_cheapest_of_all(seed):
    distances, fines = np.random.default_rng(seed).random((2, 7, 7))
    np.fill_diagonal(fines, 0)

    def cost(path):
        return length(distances, path) + sum(fines[a, b] for at, a in enumerate(path) for b in path[1:at])

    assert cost(short_path(distances, 0, fines=fines).tolist()) == pytest.approx(
        min(cost([0, *rest]) for rest in permutations(range(1, 7)))
    )
