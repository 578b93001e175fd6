"""Non-negative pivoted QR."""

import numpy as np

from classy.numeric.arrays import Floats, Ints


def pivots(matrix: Floats, lengths: Ints, enough: float) -> tuple[Ints, Floats]:
    """Rows of `matrix` (sentences, terms; not negative) that each add most to those before, and what each adds.

    The pivot is the row of largest 1-norm. Every row then loses its projection on the pivot, clipped at zero; the
    projection uses the 2-norm, so that a duplicate vanishes. Stops once the pivots' `lengths` pass `enough`.
    """
    rest = np.array(matrix, float, order="F")
    norms = rest.sum(1)
    scale = norms.max(initial=0)
    rows: list[int] = []
    gains: list[float] = []
    while enough >= 0 and norms.max(initial=0) > 1e-9 * scale:
        pivot = int(np.round(norms / scale, 9).argmax())
        rows.append(pivot)
        gains.append(norms[pivot])
        enough -= lengths[pivot]
        terms = rest[pivot].nonzero()[0]
        block = rest[:, terms]
        direction = block[pivot] / np.linalg.norm(block[pivot])
        removed = np.minimum(block, np.outer(block @ direction, direction))
        rest[:, terms] = block - removed
        norms -= removed.sum(1)
    return np.array(rows, int), np.array(gains)
