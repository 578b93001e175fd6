"""From a question to the part of the input that bears on it, and to what it asks of the choice."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first, renumbered, spans
from classy.scoring.answers.latest import names_its_time
from classy.scoring.answers.likely import LIKELY, Likely, Models, has_versions, likely_answers
from classy.scoring.answers.matches import MOST_ROWS
from classy.scoring.answers.relevance import Relevance
from classy.scoring.evidence import Evidence
from classy.scoring.passages import with_context
from classy.settings import ClassySettings, Settings
from classy.summarizers.classy.tolls import outdated
from classy.summarizers.weights import load_settings
from classy.text.analysis import narrowed

OFF_THE_QUESTION = "it does not bear on the question"
# A document is used if it is LIKELY to bear on the question, or may and the others are under so many budgets.
_POSSIBLE = 0.35
_CHOICE = 4
# A document with this cosine with the likeliest one tells the same story.
_SAME_STORY = 0.25
# Below this narrowness the oracle alone decides, and from the next the answer model does.
_BROAD = 0.3
_NARROW = 0.5
# Between the two, an answer is put first only if it has this chance.
_STANDS_OUT = 0.25
# Of huge input, the oracle sees this many rows for each word of the budget.
_ROWS_A_WORD = 3
_MOST_COMPARED = 12


class Plan(NamedTuple):
    """All rows are those of the whole input."""

    seen: Ints  # what the oracle and the later stages work on
    rows: Ints  # those of them that may be chosen
    answers: Ints  # best first
    chances: Floats  # for each of `seen`
    bearing: Floats  # for each of `seen`: that of its document
    narrowness: float
    rival: int | None  # the row that follows the first answer with another figure for it


def question_settings(settings: Settings) -> ClassySettings:
    """`settings`, with the shipped models for questions where it has none."""
    shipped = load_settings("classy")
    assert isinstance(shipped, ClassySettings)
    if not isinstance(settings, ClassySettings):
        return shipped
    missing = [f"{name}_model" for name in Models._fields if getattr(settings, f"{name}_model") is None]
    return replace(settings, **{name: getattr(shipped, name) for name in missing}) if missing else settings


def _models(settings: Settings) -> Models:
    settings = question_settings(settings)
    return Models(*(getattr(settings, f"{name}_model") for name in Models._fields))


def bearing(evidence: Evidence, settings: Settings) -> float:
    """The chance that the documents bear on the query; 1 if it asks nothing in particular."""
    if not evidence.question.is_asked:
        return 1
    return evidence.relevance.bearing(_models(settings).bearing) if len(evidence.relevance.rows) else 0


def plan_for(evidence: Evidence, settings: ClassySettings) -> Plan:
    analysis, request, relevance, models = evidence.analysis, evidence.request, evidence.relevance, _models(settings)
    documents = _document_chances(relevance, models)
    narrowness = _narrowness(evidence, models)
    found, stale, rival = Likely({}, [], None)
    if narrowness:
        found, stale, rival = likely_answers(relevance, models, request.encoder, documents, settings.least_chance)
        found = _up_to_date(evidence, found, bool(stale))
    answers = np.array(list(found), int)
    if narrowness > _NARROW and not request.fill:
        answers = answers[: np.searchsorted(np.cumsum(analysis.token_counts[answers]), _CHOICE * request.words) + 2]
        rows, seen = answers, _passages_of(evidence, answers)
        # Most chances are small beside the oracle's weights, which should only break ties.
        narrowness = 1 - (1 - narrowness) ** 3
    else:
        rows = np.union1d(_bearing_rows(evidence, documents), answers)
        rows = rows if request.fill else np.setdiff1d(rows, stale)
        seen, narrowness = with_context(evidence, rows), min(narrowness, _BROAD)
    rival = rival if rival in answers[1:] else None
    values = np.zeros(len(seen))
    values[np.searchsorted(seen, answers)] = [found[row] for row in answers.tolist()]
    places = np.searchsorted(relevance.documents, analysis.document_of[seen]).clip(max=len(documents) - 1)
    return Plan(seen, rows, answers, values, documents[places], narrowness, rival)


def _document_chances(relevance: Relevance, models: Models) -> Floats:
    chances = relevance.document_chances(models.document)
    is_same_story = relevance.document_features["like_best"] ** 2 >= _SAME_STORY
    return np.maximum(chances / chances.max(), LIKELY * is_same_story)


def _narrowness(evidence: Evidence, models: Models) -> float:
    """0 if no answer is to be put first."""
    relevance, question = evidence.relevance, evidence.question
    if not question.is_asked:
        return 0
    chances = relevance.answer_chances(models.answer)
    if has_versions(relevance, chances):
        return 1
    narrowness = max(relevance.narrowness(models.narrowness, chances), _NARROW * question.wants_one_thing)
    least = _BROAD if chances.max() >= _STANDS_OUT and not evidence.request.fill else _NARROW
    return narrowness if narrowness >= least else 0


def _up_to_date(evidence: Evidence, found: dict[int, float], is_settled: bool) -> dict[int, float]:
    """A count that a later report overtakes is no answer, but the later count is. `is_settled` spares the first."""
    analysis, matches = evidence.analysis, evidence.relevance.matches
    if len(analysis.documents) == 1 or names_its_time(matches):
        return found
    searched = narrowed(analysis, matches.rows)
    own = np.flatnonzero(np.isin(matches.rows, list(found)[is_settled:_MOST_COMPARED]))
    likely = np.searchsorted(matches.rows, evidence.relevance.rows)
    ranked = renumbered(np.concatenate((own, likely, np.flatnonzero(searched.selectable))))[0]
    later = outdated(evidence if searched is analysis else Evidence(searched, evidence.request), ranked, len(own))
    instead = dict(matches.rows[np.array(list(later.items()), int)].tolist())
    current: dict[int, float] = {}
    for row, chance in found.items():
        current.setdefault(instead.get(row, row), chance)
    return current


def _passages_of(evidence: Evidence, rows: Ints) -> Ints:
    starts = evidence.relevance.matches.index.passage_starts
    passages = np.unique(np.searchsorted(starts, rows, "right") - 1)
    return np.union1d(spans(starts[passages], starts[passages + 1]), with_context(evidence, rows, after=6))


def _bearing_rows(evidence: Evidence, chances: Floats) -> Ints:
    """The rows of the documents that bear on the question. Where those are too short, less likely ones come too."""
    analysis, request, matches = evidence.analysis, evidence.request, evidence.relevance.matches
    starts, document_of = matches.documents
    ranked = best_first(chances)
    words = np.add.reduceat((analysis.token_counts * analysis.selectable)[matches.rows], starts)
    enough = np.searchsorted(np.cumsum(words[ranked]), _CHOICE * request.words) + 1
    count = np.clip(enough, (chances >= LIKELY).sum(), len(ranked) if request.fill else (chances >= _POSSIBLE).sum())
    if len(analysis.sentences) > MOST_ROWS:
        sizes = np.diff(starts, append=len(matches.rows))
        count = min(count, np.searchsorted(np.cumsum(sizes[ranked]), _ROWS_A_WORD * max(request.words, 100)) + 1)
    return matches.rows[np.isin(document_of, ranked[:count])]
