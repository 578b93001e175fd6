"""From a question to the part of the input that bears on it, and to what it asks of the choice."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first, spans
from classy.scoring.answers.likely import Likely, Models, has_versions, likely_answers
from classy.scoring.answers.matches import MOST_ROWS
from classy.scoring.answers.relevance import Relevance
from classy.scoring.evidence import Evidence
from classy.scoring.passages import with_context
from classy.settings import ClassySettings, Settings
from classy.summarizers.weights import load_settings

OFF_THE_QUESTION = "it does not bear on the question"
# A document's chance of bearing on the question, beside the best one's. It is used if that is likely; if it is
# possible and the others are shorter than so many budgets; and for a likely answer if there is some chance.
_LIKELY, _POSSIBLE, _SOME_CHANCE = 0.7, 0.35, 0.05
_CHOICE = 4
# An open question has at most so many terms, so many documents that bear on it, and less than this wish for a kind.
_OPEN_TERMS, _SEVERAL, _WANTS = 2, 3, 0.5
# A document with this cosine with the likeliest one tells the same story.
_SAME_STORY = 0.25
# Below this narrowness the oracle alone decides, and from the next the answer model does.
_BROAD = 0.3
_NARROW = 0.5
# Between the two, an answer is put first only if it has this chance.
_STANDS_OUT = 0.25
# Of huge input, the oracle sees this many rows for each word of the budget.
_ROWS_A_WORD = 3


class Plan(NamedTuple):
    """All rows are those of the whole input."""

    seen: Ints  # what the oracle and the later stages work on
    rows: Ints  # those of them that may be chosen
    answers: Ints  # best first
    chances: Floats  # for each of `seen`
    bearing: Floats  # for each of `seen`: that of its document
    narrowness: float
    is_open: bool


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
    narrowness, is_open = _narrowness(evidence, models, documents)
    found, stale = Likely({}, [])
    if narrowness:
        least = 0 if is_open else settings.least_chance
        found, stale = likely_answers(relevance, models, request.encoder, documents >= _SOME_CHANCE, least)
    answers = np.array(list(found), int)
    if narrowness > _NARROW and not request.fill and not is_open:
        answers = answers[: np.searchsorted(np.cumsum(analysis.token_counts[answers]), _CHOICE * request.words) + 2]
        rows, seen = answers, _passages_of(evidence, answers)
        # Most chances are small beside the oracle's weights, which should only break ties.
        narrowness = 1 - (1 - narrowness) ** 3
    else:
        rows = np.union1d(_bearing_rows(evidence, documents), answers)
        rows = rows if request.fill else np.setdiff1d(rows, stale)
        seen, narrowness = with_context(evidence, rows), min(narrowness, _BROAD)
    values = np.zeros(len(seen))
    values[np.searchsorted(seen, answers)] = [found[row] for row in answers.tolist()]
    places = np.searchsorted(relevance.documents, analysis.document_of[seen]).clip(max=len(documents) - 1)
    return Plan(seen, rows, answers, values, documents[places], narrowness, is_open)


def _document_chances(relevance: Relevance, models: Models) -> Floats:
    chances = relevance.document_chances(models.document)
    is_same_story = relevance.document_features["like_best"] ** 2 >= _SAME_STORY
    return np.maximum(chances / chances.max(), _LIKELY * is_same_story)


def _narrowness(evidence: Evidence, models: Models, documents: Floats) -> tuple[float, bool]:
    """0 if no answer is to be put first; and whether the question is open."""
    relevance, question = evidence.relevance, evidence.question
    if not question.is_asked:
        return 0, False
    chances = relevance.answer_chances(models.answer)
    if has_versions(relevance, chances):
        return 1, False
    narrowness = max(relevance.narrowness(models.narrowness, chances), _NARROW * question.wants_one_thing)
    least = _BROAD if chances.max() >= _STANDS_OUT and not evidence.request.fill else _NARROW
    return (narrowness, _is_open(relevance, documents)) if narrowness >= least else (0, False)


def _is_open(relevance: Relevance, documents: Floats) -> bool:
    """A few words that ask for no kind of thing, put to several reports: what those say most matters too."""
    question, features = relevance.matches.question, relevance.row_features
    wants = max(features[f"wants_{kind}"] for kind in ("figure", "date", "money", "cause"))
    is_vague = question.kind in ("other", "manner") and len(question.terms) <= _OPEN_TERMS and wants < _WANTS
    return bool(is_vague and np.count_nonzero(documents >= _LIKELY) >= _SEVERAL)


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
    count = np.clip(enough, (chances >= _LIKELY).sum(), len(ranked) if request.fill else (chances >= _POSSIBLE).sum())
    if len(analysis.sentences) > MOST_ROWS:
        sizes = np.diff(starts, append=len(matches.rows))
        count = min(count, np.searchsorted(np.cumsum(sizes[ranked]), _ROWS_A_WORD * max(request.words, 100)) + 1)
    return matches.rows[np.isin(document_of, ranked[:count])]
