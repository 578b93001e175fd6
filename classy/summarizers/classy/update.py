"""What the known sentences explain counts for less: term by term in CLASSY 2010, and now sentence by sentence."""

from dataclasses import replace

import numpy as np

from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of
from classy.numeric.arrays import Bools, Floats, Ints, best_first, incidence
from classy.numeric.coverage import Coverage
from classy.numeric.nmf import explained
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR
from classy.summarizers.classy.pool import Pool
from classy.text.analysis import Analysis

# What changing a known statement is worth, beside a direct answer.
_CORRECTION = 0.4
# The prize is the worth of this many of the best words. A long change earns twice what its words would.
_PRIZE_WORDS = 40
# A sentence loses up to this share of its worth, as the known sentences explain from this much of it to that much.
_FINE = 0.8
_STALE = 0.3, 0.5
# The lead of a document with this many sentences gains that share instead.
_ARTICLE = 8
_LEAD = 0.2
# What this many new articles agree on is current, however familiar its words: fining it loses the main news.
_MANY_ARTICLES = 5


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


def _freshness(evidence: Evidence, rows: Ints) -> Floats:
    """Per row: the share of its worth that it gains, or loses.

    An article's lead tells its new event, in words that are mostly known. Further down, such words are background.
    """
    analysis = evidence.analysis
    is_background = _has_a_known_date(analysis, rows) & ~np.isin(rows, list(evidence.known.changes))
    whole, places = analysis.whole or (analysis, np.arange(len(analysis.sentences)))
    is_article = np.diff(whole.document_starts) >= _ARTICLE
    is_lead = is_article[whole.document_of[places[rows]]] & (whole.position[places[rows]] == 0)
    if is_article.sum() >= _MANY_ARTICLES:
        return -_FINE * (is_background & ~is_lead)
    fines = np.where(is_background, _FINE, np.interp(evidence.known.staleness(rows), _STALE, (0, _FINE)))
    return np.where(is_lead, _LEAD, -fines)


def _has_a_known_date(analysis: Analysis, rows: Ints) -> Bools:
    """Per row: it names a day, such as "July 29", that the known documents name."""
    language = analysis.language
    is_month = analysis.among(stems_of(list(load_lexicon(language.code).month), language))
    first, last = analysis.term_stems
    is_day = (is_month[first] & ~analysis.is_alphabetic[last]) | (is_month[last] & ~analysis.is_alphabetic[first])
    return analysis.matrix[rows] @ (is_day & (analysis.known_counts > 0)) > 0


def with_corrections(problem: Coverage, evidence: Evidence, pool: Pool, prize: float) -> Coverage:
    """Reworded routine is fined, and each known statement earns a share of `prize` for the first to change it."""
    if evidence.analysis.known:
        worth = (problem.values + problem.holds @ problem.weights).clip(0)
        problem = replace(problem, values=problem.values + worth * _freshness(evidence, pool.rows)[pool.group_of])
    changed = _correcting(evidence, pool)
    lengths = np.where(changed, pool.lengths[:, None], problem.budget).min(0)
    shares = np.maximum(_CORRECTION, 2 * lengths / min(problem.budget, _PRIZE_WORDS))
    weights = np.append(problem.weights, shares * prize)
    return replace(problem, holds=np.column_stack((problem.holds, changed)), weights=weights)
