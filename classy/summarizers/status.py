"""How a summary came out, and the note that tells its reader."""

import numpy as np

from classy.model import Status
from classy.scoring.answers.index import RARE
from classy.scoring.evidence import Evidence
from classy.settings import Settings
from classy.summarizers.classy.answer_focus import NEEDS
from classy.summarizers.classy.answering import OFF_THE_QUESTION, bearing, question_settings
from classy.summarizers.selection import KNOWN, Selection

# A word of the question has found something if the documents have a word this like it.
_FOUND = 0.5
_NAME_FOUND = 0.85
_MOST_NAMED = 8


def outcome(evidence: Evidence, selection: Selection, settings: Settings) -> tuple[Status, str | None]:
    analysis = evidence.analysis
    if not analysis.selectable.any():
        return "empty", "The documents hold no sentence to summarize."
    if not selection.picks:
        return _why_empty(evidence, selection, settings)
    notes = [_untold(selection)]
    if evidence.question.is_asked and bearing(evidence, settings) < question_settings(settings).doubt_below:
        notes.append(f"This may not answer the query: {_unfound(evidence)}.")
    return "ok", " ".join(filter(None, notes)) or None


def _why_empty(evidence: Evidence, selection: Selection, settings: Settings) -> tuple[Status, str]:
    analysis, request = evidence.analysis, evidence.request
    if analysis.known and evidence.known.old[analysis.selectable].all():
        return "nothing-new", "Nothing new: the documents only repeat what is known."
    if evidence.question.is_asked and not request.fill:
        if bearing(evidence, settings) < question_settings(settings).refuse_below:
            which = "new " * bool(analysis.known)
            return "no-answer", f"Nothing {which}in the documents bears on the query: {_unfound(evidence)}."
        reasons = list(selection.reasons.values())
        if needs := next((reason for reason in reasons if reason.startswith(NEEDS)), None):
            return "no-room", f"No answer fits in {request.words} words: {needs}."
        if analysis.known and set(reasons) <= {KNOWN, OFF_THE_QUESTION}:
            return "nothing-new", "Nothing new bears on the query: the documents repeat what is known of it."
    return "no-room", f"No sentence fits in {request.words} words; allow more."


def _unfound(evidence: Evidence) -> str:
    matches = evidence.relevance.matches
    # A rare word, like a name, is not found by one of its kind: "ibuprofen" by "antibiotics".
    is_exact = (matches.telling >= RARE) | [term.is_name for term in matches.terms]
    closeness = zip(matches.terms, matches.soft.max(0), np.where(is_exact, _NAME_FOUND, _FOUND), strict=True)
    found = [(term, best, least) for term, best, least in closeness if not term.is_request]
    missing = [term for term, best, least in found if best < least]
    missing = missing or [term for term, best, _ in found if best < 1]
    words = ", ".join(f'"{term.word}"' for term in (missing or [term for term, *_ in found])[:_MOST_NAMED])
    return f"nothing was found for {words}" if missing else f"no passage brings together {words}"


def _untold(selection: Selection) -> str:
    headings = [story.heading for story in selection.stories if not story.told]
    if not headings:
        return ""
    rest = [f"and {len(headings) - _MOST_NAMED} others"] if len(headings) > _MOST_NAMED else []
    stories = "story" if len(headings) == 1 else "stories"
    return f"No room for {len(headings)} more {stories}: {'; '.join(headings[:_MOST_NAMED] + rest)}."
