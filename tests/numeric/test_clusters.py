import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from classy.numeric.clusters import linked_groups


@pytest.mark.parametrize("seed", range(20))
def test_groups_are_those_of_scipy_s_average_linkage(seed):
    random = np.random.default_rng(seed)
    size, least = random.integers(2, 40), random.uniform(0.4, 0.9)
    distances = random.random(size * (size - 1) // 2)
    ours = linked_groups(1 - squareform(distances), least)
    theirs = fcluster(linkage(distances, "average"), 1 - least, "distance")
    assert (np.equal.outer(ours, ours) == np.equal.outer(theirs, theirs)).all()


def test_equal_likenesses_all_merge():
    assert linked_groups(np.ones((9, 9)), 1).tolist() == [0] * 9
