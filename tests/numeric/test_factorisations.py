import numpy as np
import pytest
from scipy.optimize import nnls

from classy.numeric.lsi import smoothed
from classy.numeric.nmf import explained
from classy.numeric.qr import pivots


def sparse_rows(seed, rows, terms=30):
    draw = np.random.default_rng(seed)
    return draw.random((rows, terms)) * (draw.random((rows, terms)) < 0.3)


@pytest.mark.parametrize("rank", [1, 4, 9])
def test_lsi_is_the_truncated_svd(rank):
    matrix = sparse_rows(rank, 9)
    left, values, right = np.linalg.svd(matrix, full_matrices=False)
    assert smoothed(matrix, rank) == pytest.approx(left[:, :rank] * values[:rank] @ right[:rank])


def test_lsi_credits_a_related_term_and_no_other():
    credit = smoothed(np.array([[1.0, 1, 0], [1, 1, 0], [1, 0, 0], [0, 0, 1]]), 2)[2]
    assert credit[1] > 0.3 and credit[2] == pytest.approx(0)


def test_qr_on_a_worked_example():
    # Row 1 repeats row 0. Row 2 has the projection (1, 1, 0) / 2 on it, which leaves (0, 0.5, 1) once clipped.
    rows, gains = pivots(np.array([[2.0, 2, 0], [2, 2, 0], [0, 1, 1]]), np.array([5, 5, 5]), 100)
    assert rows.tolist() == [0, 2]
    assert gains == pytest.approx([4, 1.5])


def test_qr_stops_once_it_has_enough_words():
    assert pivots(np.diag([1.0, 4, 3, 2]), np.array([6, 6, 6, 6]), 10)[0].tolist() == [1, 2]


@pytest.mark.parametrize("seed", range(5))
def test_nmf_agrees_with_non_negative_least_squares(seed):
    matrix, basis = sparse_rows(seed, 8), sparse_rows(seed + 100, 4)
    exact = np.array([nnls(basis.T, row)[0] @ basis for row in matrix])
    assert explained(matrix, basis) == pytest.approx(exact, abs=0.01)
