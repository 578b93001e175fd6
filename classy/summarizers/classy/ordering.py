"""The order in which chosen sentences are read."""

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first, used_columns
from classy.numeric.tour import short_path
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.pool import Pool
from classy.summarizers.classy.reading import Referents
from classy.text.analysis import Analysis

_SAME_DOCUMENT = 1.6


def reading_order(evidence: Evidence, pool: Pool, chosen: Ints, scores: Floats, referents: Referents | None) -> Ints:
    """CLASSY's order of the `chosen` candidates: the best first, then a short path.

    With `referents`, the reading rules apply too: each document keeps its order, and full names come first.
    """
    analysis, seed = evidence.analysis, evidence.request.seed
    chosen = chosen[np.argsort(pool.rows[pool.group_of[chosen]])]
    rows = pool.rows[pool.group_of[chosen]]
    if referents is None:
        return chosen[short_path(_distances(analysis, rows), best_first(scores[rows])[0], seed)]
    follows = np.diff(analysis.document_of[rows], prepend=-1) == 0
    if follows[1:].all():
        return chosen
    bare, full = ([names[index] for index in chosen] for names in (referents.bare, referents.full))
    introduces = np.array([[not given.isdisjoint(used) for used in bare] for given in full])
    # The first of those that give a name is enough, but any may be it.
    fines = 2 * introduces / introduces.sum(0).clip(1)
    later = np.flatnonzero(follows)
    fines[later - 1, later] = 4 * len(rows)
    # A document's first sentence was written to be read first.
    merit = (scores[rows] + 1e-9) * np.where(analysis.position[rows] == 0, 2, 1) * ~follows
    merit *= np.where([bool(used) for used in bare], 0.1, 1) * np.where(referents.vague[chosen], 0.2, 1)
    return chosen[short_path(_distances(analysis, rows), int(merit.round(12).argmax()), seed, fines)]


def _distances(analysis: Analysis, rows: Ints) -> Floats:
    """Small where two sentences share many terms, the more so within one document."""
    terms = used_columns(analysis.content[rows])[1]
    shared = terms @ terms.T
    sizes = np.sqrt(np.maximum(shared.diagonal(), 1))
    documents = analysis.document_of[rows]
    return 1 - shared * np.where(documents[:, None] == documents, _SAME_DOCUMENT, 1) / np.outer(sizes, sizes)
