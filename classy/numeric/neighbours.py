"""Rows that share rare columns, found without comparing every pair."""

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Ints, entry_rows

# A row meets at most this many other rows through each of its columns, which keeps the work linear.
_WINDOW = 16
_ROWS_A_BATCH = 1000


def neighbours(matrix: csr_array, count: int) -> tuple[Ints, Ints]:
    """Per row of a 0/1 matrix, the `count` other rows that share the most with it, by IDF. Returns rows and partners.

    A common column is dealt into several, so that it joins only rows that lie close together, and counts for less.
    """
    size = matrix.shape[0]
    by_column = csr_array(matrix.T)
    columns, frequency = entry_rows(by_column), np.diff(by_column.indptr)
    dealt = np.cumsum((np.arange(by_column.nnz) - by_column.indptr[columns]) % _WINDOW == 0)
    weights = np.sqrt(np.log1p(size / frequency[columns]) * np.minimum(1, _WINDOW / frequency[columns]))
    weighted = csr_array((weights, (by_column.indices, dealt)), shape=(size, by_column.nnz + 1))
    transposed = csr_array(weighted.T)
    found = [np.empty((2, 0), np.int64)]
    for first in range(0, size, _ROWS_A_BATCH):
        shared = (weighted[first : first + _ROWS_A_BATCH] @ transposed).tocoo()
        other = shared.row + first != shared.col
        rows, partners, scores = shared.row[other] + first, shared.col[other], shared.data[other]
        order = np.lexsort((partners, -scores.round(6), rows))
        rows, partners = rows[order], partners[order]
        found.append(np.stack((rows, partners))[:, np.arange(len(rows)) - np.searchsorted(rows, rows) < count])
    rows, partners = np.concatenate(found, axis=1)
    return rows, partners
