import numpy as np
from scipy.sparse import csr_array

from classy.numeric.neighbours import neighbours


def test_the_neighbour_shares_the_most_by_idf():
    held = np.random.default_rng(0).random((20, 60)) < 0.25
    shared = (held * np.log1p(20 / held.sum(axis=0).clip(1))) @ held.T
    np.fill_diagonal(shared, 0)
    rows, partners = neighbours(csr_array(held.astype(float)), 1)
    assert rows.tolist() == list(range(20))
    assert partners.tolist() == shared.argmax(axis=1).tolist()


def test_a_rare_column_joins_distant_rows_among_many_alike():
    held = np.zeros((3000, 2))
    held[:, 0] = held[[5, 2900], 1] = 1
    rows, partners = neighbours(csr_array(held), 2)
    assert partners[rows == 5][0] == 2900
    assert len(rows) == 6000
