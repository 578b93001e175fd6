"""What the known sentences explain counts for less: term by term in CLASSY 2010, and otherwise row by row."""

from dataclasses import replace

import numpy as np

from classy.numeric.arrays import Bools, Floats, best_first, incidence, of_best
from classy.numeric.coverage import Coverage
from classy.numeric.nmf import explained
from classy.scoring.evidence import Evidence
from classy.scoring.news import News
from classy.scoring.oracle import LENGTH_PRIOR, Oracle
from classy.settings import ClassySettings
from classy.summarizers.classy.pool import Pool

# What changing a known statement is worth, beside a direct answer.
_CORRECTION = 0.4
# The prize is the worth of this many of the best words. A long change earns twice what its words would.
_PRIZE_WORDS = 40
# A document with this many sentences is an article. Among shorter ones, such as notices, no news is minor.
_ARTICLE = 8


def for_an_update(evidence: Evidence, oracle: Oracle, settings: ClassySettings) -> tuple[Oracle, Floats]:
    """The oracle for a reader of the known documents; and, per row, what is left of its worth for that reader.

    The oracle has weighed each row once already, so the second estimate counts by its root. A term follows its rows.
    """
    analysis, news = evidence.analysis, News(evidence, oracle, settings.content_model)
    if not len(news.rows):
        return oracle, np.ones(len(oracle.rows))
    whole, places = analysis.whole or (analysis, np.arange(len(analysis.sentences)))
    in_article = np.diff(whole.document_starts)[whole.document_of[places[news.rows]]] >= _ARTICLE
    judged = of_best(np.where(in_article, np.sqrt(of_best(news.worth())), 1) * (1 - news.familiar()) ** 2)
    factors = np.full(len(oracle.rows), judged.min())
    factors[news.rows] = judged
    if evidence.request.fill:
        # People's updates recall some background, and whoever fills the budget wants what they would write.
        return oracle, np.sqrt(factors)
    holds, weights = analysis.matrix[news.rows].T, oracle.rows[news.rows] + 1e-9
    by_term = np.maximum(holds @ (weights * judged) / (holds @ weights).clip(1e-12), judged.min())
    return Oracle(oracle.terms * np.sqrt(by_term), oracle.rows * factors), factors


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


def _correcting(evidence: Evidence, pool: Pool) -> Bools:
    """(candidates, known statements): the candidate changes that statement, and no trim has cut a figure out."""
    changes, sentences = evidence.known.changes, evidence.analysis.sentences
    statements = {row: column for column, row in enumerate(sorted(set(changes.values())))}
    found = np.zeros((len(pool.candidates), len(statements)), bool)
    for index, candidate in enumerate(pool.candidates):
        if candidate.row in changes:
            whole, kept = (sum(map(str.isdigit, text)) for text in (sentences[candidate.row].text, candidate.text))
            found[index, statements[changes[candidate.row]]] = kept == whole
    return found


def with_corrections(problem: Coverage, evidence: Evidence, pool: Pool, prize: float) -> Coverage:
    """Each known statement earns a share of `prize` for the first to change it."""
    changed = _correcting(evidence, pool)
    lengths = np.where(changed, pool.lengths[:, None], problem.budget).min(0)
    shares = np.maximum(_CORRECTION, 2 * lengths / min(problem.budget, _PRIZE_WORDS))
    weights = np.append(problem.weights, shares * prize)
    return replace(problem, holds=np.column_stack((problem.holds, changed)), weights=weights)
