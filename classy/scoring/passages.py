"""The part of a huge input that a general summary draws on."""

import numpy as np

from classy.numeric.arrays import Ints, best_first, spans
from classy.scoring.answers.index import Index
from classy.scoring.evidence import Evidence

_MOST_ROWS = 8000
_KEPT_ROWS = 3000


def central_rows(evidence: Evidence) -> Ints:
    """Every row or, if there are too many, the passages most like the whole, and those that change what is known."""
    analysis, room = evidence.analysis, evidence.request.words
    if len(analysis.sentences) <= _MOST_ROWS + room:
        return np.arange(len(analysis.sentences))
    index = analysis.derived(Index)
    starts, counts, weights = index.passage_starts, index.passage_postings, index.rarities**2
    lengths = np.sqrt(counts.power(2) @ weights) + 1
    fresh = np.add.reduceat(analysis.selectable & ~evidence.known.old, starts[:-1])
    is_fresh = fresh / np.diff(starts)
    scores = counts @ (counts.T @ (is_fresh / lengths) * weights) / lengths * np.sqrt(is_fresh)
    scores[np.searchsorted(starts, list(evidence.known.changes), "right") - 1] = 2 * scores.max()
    best = best_first(scores)
    best = best[: max(np.count_nonzero(fresh), 1)]
    best = np.sort(best[: np.searchsorted(np.cumsum(fresh[best]), _KEPT_ROWS + room) + 1])
    return with_context(evidence, spans(starts[best], starts[best + 1]))


def with_context(evidence: Evidence, rows: Ints, before: int = 4, after: int = 0) -> Ints:
    """`rows` and their neighbours in the same document, on which they may lean."""
    starts, documents = evidence.analysis.document_starts, evidence.analysis.document_of[rows]
    low, high = np.maximum(rows - before, starts[documents]), np.minimum(rows + after + 1, starts[documents + 1])
    return np.unique(spans(low, high))
