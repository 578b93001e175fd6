"""CLASSY: an oracle for the terms of a human summary, and the sentences that cover them best."""

from dataclasses import replace
from functools import partial

import numpy as np

from classy.language.encoder import load_encoder
from classy.numeric.arrays import Floats, Ints
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import approximate_oracle, oracle_of
from classy.scoring.passages import central_rows
from classy.settings import ClassySettings
from classy.summarizers.classy.answer_focus import focus_for, without_room
from classy.summarizers.classy.answering import OFF_THE_QUESTION, bearing, plan_for
from classy.summarizers.classy.compose import compose
from classy.summarizers.classy.stories import by_story
from classy.summarizers.selection import Selection, joined
from classy.text.analysis import narrowed

_OFF_CENTRE = "its passage is not among the most central"


def select(evidence: Evidence, settings: ClassySettings) -> Selection:
    if evidence.request.encoder:
        load_encoder(evidence.request.encoder)  # A wrong name is an error whatever is asked.
    if not settings.reading_rules:
        return compose(evidence, approximate_oracle(evidence, settings), settings)
    if evidence.question.is_general:
        general = partial(_general, settings=settings)
        return general(evidence) if evidence.request.category else by_story(evidence, general)
    if not evidence.request.fill and bearing(evidence, settings) < settings.refuse_below:
        nothing = np.empty(0, int)
        return _widened(evidence, Selection([], np.empty(0)), nothing, nothing, OFF_THE_QUESTION)
    return _answer(evidence, settings) if len(evidence.relevance.rows) else _general(evidence, settings)


def select_by(evidence: Evidence, weights: Floats, settings: ClassySettings) -> Selection:
    """The selection, with these chances for the terms in place of the oracle's."""
    return compose(evidence, oracle_of(evidence, weights, settings), settings)


def _general(evidence: Evidence, settings: ClassySettings) -> Selection:
    rows = central_rows(evidence)
    part = _part(evidence, rows)
    selection = compose(part, approximate_oracle(part, settings), settings)
    return selection if part is evidence else _widened(evidence, selection, rows, rows, _OFF_CENTRE)


def _answer(evidence: Evidence, settings: ClassySettings) -> Selection:
    plan = plan_for(evidence, settings)
    part = _part(evidence, plan.seen)
    oracle = approximate_oracle(part, settings)
    focus = focus_for(part, plan, settings)
    if blocked := without_room(part, focus):
        selection = Selection([], plan.chances, blocked)
    else:
        answering = plan.chances / (plan.chances.max() or 1) * (oracle.rows.max() or 1)
        scores = (1 - plan.narrowness) * oracle.rows * plan.bearing + plan.narrowness * answering
        selection = compose(part, oracle._replace(rows=scores), settings, focus)
    return _widened(evidence, selection, plan.seen, plan.rows, OFF_THE_QUESTION)


def _part(evidence: Evidence, rows: Ints) -> Evidence:
    analysis = narrowed(evidence.analysis, rows)
    return evidence if analysis is evidence.analysis else Evidence(analysis, evidence.request)


def _widened(evidence: Evidence, part: Selection, seen: Ints, offered: Ints, reason: str) -> Selection:
    """A selection from the rows `seen`, in those of the whole. `reason` is why others were not offered."""
    whole = joined([(seen, part)], len(evidence.analysis.sentences))
    if not evidence.request.explain:
        return whole
    others = np.setdiff1d(np.flatnonzero(evidence.analysis.selectable), [*offered, *(row for row, _ in whole.picks)])
    return replace(whole, reasons=dict.fromkeys(others.tolist(), reason) | whole.reasons)
