"""The update projection: a sentence loses what the known sentences explain of it."""

import numpy as np

from classy.numeric.arrays import Floats, best_first, incidence
from classy.numeric.nmf import explained
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR
from classy.summarizers.classy.pool import Pool


def weightiest_known(evidence: Evidence, weights: Floats) -> list[str]:
    """The known sentences that a summary of the new documents would most like to repeat: two budgets' worth."""
    analysis, known = evidence.analysis, evidence.analysis.known
    if not known:
        return []
    terms, rows = analysis.known_terms
    weighty = weights[terms] > 0
    holds = incidence(rows[weighty], terms[weighty], (len(known.sentences), len(weights)))
    ranked = best_first(holds @ weights / (known.token_counts + LENGTH_PRIOR))
    count = np.searchsorted(np.cumsum(known.token_counts[ranked]), 2 * evidence.request.words) + 1
    return [known.sentences[row].text for row in ranked[:count]]


def projected(evidence: Evidence, pool: Pool, matrix: Floats, base: list[str], scale: Floats, weight: float) -> Floats:
    """`matrix` (groups, terms) less `weight` times its non-negative factorisation on the sentences of `base`.

    `scale` weighs the terms in those. A changed figure or a reversal is worded like old news, and is spared.
    """
    analysis = evidence.analysis
    if not base:
        return matrix
    basis = analysis.terms_in(base)[:, pool.terms].toarray() * scale
    old = np.minimum(weight * explained(matrix, basis), matrix)
    old[np.isin(pool.rows, list(evidence.known.changes))] = 0
    return matrix - old
