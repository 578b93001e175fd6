"""From the oracle's weights to a selection: pool, update projection, LSI, pivoted QR, integer program, ordering."""

from dataclasses import replace

import numpy as np

from classy.numeric.arrays import Floats, Ints, totals
from classy.numeric.coverage import Coverage, best_choice
from classy.numeric.lsi import smoothed
from classy.numeric.qr import pivots
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR, Oracle, approximate_oracle
from classy.settings import ClassySettings
from classy.summarizers.classy.answers import with_answers
from classy.summarizers.classy.ordering import reading_order
from classy.summarizers.classy.pool import Focus, Pool, build_pool
from classy.summarizers.classy.reading import Referents, overlapping
from classy.summarizers.classy.update import projected, weightiest_known, with_corrections
from classy.summarizers.classy.whole import whole_input
from classy.summarizers.selection import NO_ROOM, REPEAT, Selection

# A word's worth, as a share of the usual, whatever it says: an unused word earns nothing.
_FILLING = 0.1
# Shares of a sentence's worth: lost for a surname or a "the company" that the reader may not have met, and gained for
# giving a main figure's full name.
_BARE_SURNAME = 0.3
_VAGUE = 0.08
_INTRODUCTION = 0.1
# The program sees this many candidates, and one more for every ten words. Larger programs choose no better.
_SHORTLIST = 3


def compose(evidence: Evidence, oracle: Oracle, settings: ClassySettings, focus: Focus | None = None) -> Selection:
    is_broad = not focus or (not focus.is_narrow and len(focus.rows) >= evidence.analysis.selectable.sum())
    if is_broad and (whole := whole_input(evidence, oracle.rows)):
        return whole
    pool = build_pool(evidence, oracle.rows, settings, focus)
    if not pool.candidates:
        # Notes and lists have no sentence that passes. Their best lines still beat an empty page.
        pool = build_pool(evidence, oracle.rows, replace(settings, least_terms=0, reading_rules=False), focus)
    if not pool.candidates:
        return Selection([], oracle.rows, pool.reasons)

    matrix = _sentence_matrix(pool, oracle, settings)
    fresh = matrix
    if evidence.analysis.known and settings.update_weight:
        fresh = projected(evidence, pool, matrix, *_base(evidence, pool, oracle, settings), settings.update_weight)
    credit = _lsi_credit(fresh, settings)
    gains = _distinct_gains(fresh + credit, evidence, pool, settings)

    referents = Referents(evidence, pool) if settings.reading_rules else None
    problem = _constraints(evidence, pool, settings)
    if settings.coverage:
        problem = _paying_for_terms(problem, pool, oracle, matrix, fresh, credit)
        problem = _for_the_reader(problem, evidence, pool, referents) if referents else problem
    else:
        problem = replace(problem, values=gains[pool.group_of] * pool.lengths)
    if focus and focus.values is not None:
        problem = _by_answering(problem, focus.values[pool.rows[pool.group_of]], focus.share)
    offered = np.flatnonzero((gains[pool.group_of] > 0) | bool(focus and focus.is_narrow))
    if not len(offered) or not (problem.values.any() or problem.weights.any()):
        # Nothing scores, as in a table of figures: just fill the budget.
        offered, problem = np.arange(len(pool.candidates)), replace(problem, values=pool.lengths * 1.0)
    shortlist = _SHORTLIST + problem.budget // 10 if settings.coverage else None
    rest = _after_the_answer(problem) if pool.has_answer else problem
    offered = offered[~problem.clashes[0, offered]] if pool.has_answer else offered
    chosen = offered[best_choice(rest.among(offered), shortlist, int(settings.nodes))]
    chosen = np.append(0, chosen) if pool.has_answer else chosen

    ordered = reading_order(evidence, pool, chosen, oracle.rows, referents)
    ordered = ordered[np.argsort(ordered > 0, kind="stable")] if pool.has_answer else ordered
    picks = [pick for index in ordered for pick in pool.candidates[index].picks]
    return Selection(picks, oracle.rows, _reasons(pool, problem, chosen))


def _by_answering(problem: Coverage, chances: Floats, share: float) -> Coverage:
    """`share` of each candidate's worth comes from its chance of answering; the likeliest is worth as much as any."""
    best = (problem.values + problem.holds @ problem.weights).max()
    values = (1 - share) * problem.values + share * chances * max(best, 1e-6) / (chances.max() or 1)
    return replace(problem, values=values, weights=(1 - share) * problem.weights)


def _after_the_answer(problem: Coverage) -> Coverage:
    return replace(
        problem, weights=problem.weights * ~problem.holds[0], budget=problem.budget - int(problem.lengths[0])
    )


def _sentence_matrix(pool: Pool, oracle: Oracle, settings: ClassySettings) -> Floats:
    """(groups, terms), from each sentence's shortest form. A row sums to about the sentence's score."""
    holds, weights = pool.holds[pool.shortest], oracle.terms[pool.terms]
    if settings.coverage:
        return holds * weights / (pool.lengths[pool.shortest, None] + LENGTH_PRIOR)
    matrix = holds & (weights > 0)
    return matrix * (oracle.rows[pool.rows] / matrix.sum(1).clip(1))[:, None]


def _base(evidence: Evidence, pool: Pool, oracle: Oracle, settings: ClassySettings) -> tuple[list[str], Floats]:
    """What an update is projected against: sentences of the known documents, and what each term counts in them."""
    weights = oracle.terms[pool.terms]
    if settings.coverage or not evidence.analysis.known:
        return weightiest_known(evidence, oracle.terms), weights
    earlier = Evidence(evidence.analysis.known, evidence.request)
    base_summary = compose(earlier, approximate_oracle(earlier, settings), settings)
    return [pick.text for pick in base_summary.picks], np.sign(weights)


def _lsi_credit(matrix: Floats, settings: ClassySettings) -> Floats:
    """What each entry gains, or loses, when sentences are projected on the main ideas."""
    if not settings.lsi_credit:
        return np.zeros_like(matrix)
    related = smoothed(matrix, max(1, int(settings.lsi_rank * len(matrix))))
    return settings.lsi_credit * (np.maximum(related, 0) - matrix)


def _distinct_gains(matrix: Floats, evidence: Evidence, pool: Pool, settings: ClassySettings) -> Floats:
    """Per group: what it adds to those that QR took before it, or 0 if QR passes it over."""
    if settings.coverage and settings.qr_pool >= settings.pool:
        return np.ones(len(matrix))
    kept, gains = pivots(matrix, pool.lengths[pool.shortest], settings.qr_pool * evidence.request.words)
    answers = np.isin(pool.rows, [*evidence.answers, *evidence.known.changes]) & settings.coverage
    return totals(kept, gains, len(matrix)) + answers


def _constraints(evidence: Evidence, pool: Pool, settings: ClassySettings) -> Coverage:
    """The constraints alone: the budget, each sentence once and, by the reading rules, no fact twice."""
    rows, exclusive = pool.uses
    if settings.reading_rules:
        first, second = overlapping(evidence, rows)
        exclusive = np.concatenate((exclusive, exclusive[first] | exclusive[second]))
    nothing = np.zeros(len(pool.candidates))
    return Coverage(nothing, pool.lengths, pool.holds[:, :0], nothing[:0], exclusive, evidence.request.words)


def _paying_for_terms(
    problem: Coverage, pool: Pool, oracle: Oracle, matrix: Floats, fresh: Floats, credit: Floats
) -> Coverage:
    """A term is paid for once, less the share of it that the update projection took."""
    totals = matrix.sum(0)
    weights = oracle.terms[pool.terms] * np.divide(fresh.sum(0), totals, out=np.ones_like(totals), where=totals > 0)
    usual = np.median(pool.holds @ oracle.terms[pool.terms] / pool.lengths)
    values = credit.sum(1)[pool.group_of] * (pool.lengths + LENGTH_PRIOR) + _FILLING * usual * pool.lengths
    return replace(problem, values=values, holds=pool.holds, weights=weights)


def _for_the_reader(problem: Coverage, evidence: Evidence, pool: Pool, referents: Referents) -> Coverage:
    """Full names come before bare surnames, and a direct answer to the question before anything else."""
    worth = problem.holds @ problem.weights
    values = problem.values - worth * (_BARE_SURNAME * referents.unexplained + _VAGUE * referents.vague)
    prize = (worth / pool.lengths).max() * min(problem.budget, 40) + 1e-6
    problem = with_answers(problem, evidence, pool, prize)
    holds = np.column_stack((problem.holds, referents.introduces))
    weights = np.append(problem.weights, np.full(referents.introduces.shape[1], _INTRODUCTION * np.median(worth)))
    return with_corrections(replace(problem, values=values, holds=holds, weights=weights), evidence, pool, prize)


def _reasons(pool: Pool, problem: Coverage, chosen: Ints) -> dict[int, str]:
    reasons = pool.reasons | dict.fromkeys(pool.twins, REPEAT) | dict.fromkeys(pool.rows.tolist(), NO_ROOM)
    clashing = problem.exclusive[problem.exclusive[:, chosen].any(1)].any(0)
    reasons |= dict.fromkeys(pool.rows[pool.group_of[clashing]].tolist(), REPEAT)
    for index in chosen:
        row, picks, _ = pool.candidates[index]
        reasons |= {pick.row: "the next sentence leans on it" for pick in picks}
        del reasons[row]
    return reasons
