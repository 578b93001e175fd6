import numpy as np
import pytest
from scipy.sparse import csr_array

from classy.numeric.nearest import nearest


@pytest.mark.parametrize("seed", range(5))
def test_the_best_partner_is_that_of_brute_force(seed):
    draw = np.random.default_rng(seed)
    ours, theirs = (1.0 * (draw.random((rows, 30)) < 0.15) for rows in (25, 60))
    weights = draw.random(30) + 0.1
    rows, partners = nearest(csr_array(ours), csr_array(theirs), weights, 1)
    shared = (ours * weights) @ theirs.T
    assert rows.tolist() == np.flatnonzero(shared.max(1)).tolist()
    assert shared[rows, partners] == pytest.approx(shared.max(1)[rows])


def test_one_rare_column_outweighs_a_template_and_ties_go_to_the_latest():
    theirs = np.column_stack((np.ones((500, 6)), np.eye(500)))
    ours = np.stack((theirs[7], np.r_[np.ones(6), np.zeros(500)]))
    rows, partners = nearest(csr_array(ours), csr_array(theirs), np.ones(506), 1)
    assert (rows.tolist(), partners.tolist()) == ([0, 1], [7, 499])
