"""From the oracle's weights to a selection: pool, update projection, LSI, QR, integer program, ordering, names."""

from dataclasses import replace

import numpy as np

from classy.numeric.arrays import Floats, totals
from classy.numeric.coverage import Coverage
from classy.numeric.lsi import smoothed
from classy.numeric.qr import pivots
from classy.scoring.content import Content
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR, Oracle, approximate_oracle
from classy.settings import ClassySettings
from classy.summarizers.classy.ordering import classic_order
from classy.summarizers.classy.pool import Focus, Pool, build_pool
from classy.summarizers.classy.program import Program, outcome
from classy.summarizers.classy.reading import Reading
from classy.summarizers.classy.repeats import CLOSE, overlaps
from classy.summarizers.classy.sections import Sections
from classy.summarizers.classy.tolls import outdated
from classy.summarizers.classy.update import for_an_update, projected, weightiest_known
from classy.summarizers.classy.whole import whole_input
from classy.summarizers.classy.worth import by_answering, for_terms, for_the_reader, prices
from classy.summarizers.selection import Selection, cost


def compose(evidence: Evidence, oracle: Oracle, settings: ClassySettings, focus: Focus | None = None) -> Selection:
    is_narrow = bool(focus and focus.is_narrow)
    is_broad = not focus or (not is_narrow and len(focus.rows) >= evidence.analysis.selectable.sum())
    if is_broad and (whole := _whole(evidence, oracle, settings)):
        return whole
    factors: Floats = np.ones(len(oracle.rows))
    if evidence.analysis.known and settings.reading_rules and settings.coverage and not is_narrow:
        oracle, factors = for_an_update(evidence, oracle, settings)
    pool = build_pool(evidence, oracle, settings, focus, factors)
    if not pool.candidates:
        return Selection([], oracle.rows, pool.reasons)

    matrix = _sentence_matrix(pool, oracle, settings)
    fresh = matrix
    if evidence.analysis.known and settings.update_weight:
        fresh = projected(evidence, pool, matrix, *_base(evidence, pool, oracle, settings), settings.update_weight)
    credit = _lsi_credit(fresh, settings)

    rows, uses = pool.uses
    nothing: Floats = np.zeros(len(pool.candidates))
    problem = Coverage(nothing, pool.lengths, pool.holds[:, :0], nothing[:0], uses, evidence.request.words)
    if settings.coverage:
        problem = for_terms(problem, pool, oracle, matrix, fresh, credit)
    else:
        # A sentence is worth what it adds to those that QR took before it, and nothing if QR passes it over.
        kept, gains = pivots(fresh + credit, pool.lengths[pool.shortest], settings.qr_pool * evidence.request.words)
        problem = replace(problem, values=totals(kept, gains, len(matrix))[pool.group_of] * pool.lengths)
    reading, price, relief, close = None, nothing, nothing, None
    if settings.reading_rules:
        content = Content(evidence, oracle, pool.rows)
        reading = Reading(evidence, pool, content, content.density(settings.content_model), factors[pool.rows])
        pairs = overlaps(evidence, rows)
        close = pairs.only(pairs.degree > CLOSE).exclusions(uses)
        problem = replace(problem, exclusive=np.concatenate((uses, pairs.only(pairs.degree == 1).exclusions(uses))))
        if settings.coverage:
            problem, relief = for_the_reader(problem, evidence, pool, reading, (uses, pairs.only(pairs.degree < 1)))
            price = nothing if evidence.request.fill or is_narrow else prices(evidence, pool, oracle, reading, pairs)
    if focus and focus.values is not None:
        problem = by_answering(problem, focus.values[rows] @ uses, focus.share)
        price, relief = price * (1 - focus.share), relief * (1 - focus.share)

    program = Program(evidence, pool, problem, price, relief, close, settings, is_narrow)
    if reading:
        chosen, picks = program.readable_choice(reading)
    else:
        chosen = classic_order(evidence, pool, program.choice(), oracle.rows)
        picks = pool.picks(chosen)
    return Selection(picks, oracle.rows, *outcome(program, chosen, picks))


def _whole(evidence: Evidence, oracle: Oracle, settings: ClassySettings) -> Selection | None:
    """The whole input, if it fits with the headings that its sentences need, and no dated report overtakes another."""
    analysis, whole = evidence.analysis, whole_input(evidence, oracle.rows)
    if not whole or not settings.reading_rules:
        return whole
    picks = analysis.derived(Sections).labelled(whole.picks)
    dates = [analysis.documents[document].date for document in analysis.document_of.tolist()]
    rows = np.array([row for row, _ in picks if dates[row] and analysis.selectable[row]], int)
    is_stale = len(set(dates) - {""}) > 1 and any(
        dates[row] < dates[last] for row, last in outdated(evidence, rows).items()
    )
    if is_stale or sum(cost(analysis, pick) for pick in picks) > evidence.request.words:
        return None
    headings = {row for row, _ in whole.picks}.difference(row for row, _ in picks)
    return replace(whole, picks=picks, reasons={row: why for row, why in whole.reasons.items() if row not in headings})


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
