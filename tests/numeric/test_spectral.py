import numpy as np
import pytest

from classy.numeric.spectral import recursive_clusterings


@pytest.mark.parametrize("between", [0, 0.05])
def test_the_first_cut_parts_planted_groups_and_the_last_parts_all(between):
    group = np.array([0, 1, 1, 0, 1, 0, 0])
    affinity = np.where(group[:, None] == group, 0.8, between) + 0.2 * np.eye(7)
    _, halves, *_, last = (sorted(rows.tolist() for rows in depth) for depth in recursive_clusterings(affinity))
    assert halves == [[0, 3, 5, 6], [1, 2, 4]]
    assert last == [[row] for row in range(7)]
