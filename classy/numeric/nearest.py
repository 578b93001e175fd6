"""For each row of one matrix, the rows of another that share the most with it, without comparing every pair."""

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Floats, Ints, entry_rows

# A row meets at most this many others through each of its columns, which keeps the work linear.
_WINDOW = 40
_ROWS_A_BATCH = 2000
# A partner that shares less than this part of what the best one shares is not worth sorting.
_CONTENDER = 0.2


def nearest(ours: csr_array, theirs: csr_array, weights: Floats, count: int) -> tuple[Ints, Ints]:
    """Rows of `ours` in order, each with up to `count` rows of `theirs`, best first. Ties go to the later one.

    Both are 0 or 1, over columns with these `weights`. A common column joins only the last rows that hold it, and
    counts for less.
    """
    by_column = csr_array(theirs.T)
    columns, frequency = entry_rows(by_column), np.diff(by_column.indptr)
    kept = by_column.indptr[columns + 1] - np.arange(by_column.nnz) <= _WINDOW
    worth = weights * np.minimum(1, _WINDOW / frequency.clip(1))
    starts = np.concatenate(([0], np.cumsum(frequency.clip(max=_WINDOW))))
    postings = csr_array((worth[columns[kept]], by_column.indices[kept], starts), shape=by_column.shape)
    found = [np.empty((2, 0), np.int64)]
    for first in range(0, ours.shape[0], _ROWS_A_BATCH):
        shared = ours[first : first + _ROWS_A_BATCH] @ postings
        rows, best = entry_rows(shared), np.zeros(shared.shape[0])
        np.maximum.at(best, rows, shared.data)
        close = np.flatnonzero(shared.data >= _CONTENDER * best[rows])
        close = close[np.lexsort((-shared.indices[close], -shared.data[close].round(6), rows[close]))]
        rows, partners = rows[close], shared.indices[close]
        found.append(np.stack((rows + first, partners))[:, np.arange(len(rows)) - np.searchsorted(rows, rows) < count])
    rows, partners = np.concatenate(found, axis=1)
    return rows, partners
