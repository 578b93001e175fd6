"""From a question to the part of the input that bears on it, and to what it asks of the choice."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first, spans
from classy.numeric.network import Network
from classy.scoring.answers.latest import versions
from classy.scoring.answers.matches import MOST_ROWS
from classy.scoring.answers.rescoring import rescored
from classy.scoring.evidence import Evidence
from classy.scoring.passages import with_context
from classy.settings import ClassySettings, Settings
from classy.summarizers.weights import load_settings

_LEAST_DOCUMENT_CHANCE = 0.3
# A likely answer outweighs more doubt about its document.
_ANSWER_DOCUMENT_CHANCE = 0.03
# Below this narrowness the oracle alone decides, and from the next the answer model does.
_BROAD = 0.2
_NARROW = 0.5
# Of huge input, the oracle sees this many rows for each word of the budget.
_ROWS_A_WORD = 3


class Models(NamedTuple):
    answer: Network
    document: Network
    bearing: Network
    narrowness: Network


class Plan(NamedTuple):
    """All rows are those of the whole input."""

    seen: Ints  # what the oracle and the later stages work on
    rows: Ints  # those of them that may be chosen
    answers: Ints  # best first
    chances: Floats  # for each of `seen`
    narrowness: float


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
    likely, chances = relevance.rows, relevance.answer_chances(models.answer)
    narrowness = relevance.narrowness(models.narrowness, chances) if evidence.question.is_asked else 0
    if narrowness >= _BROAD and request.encoder:
        chances = rescored(analysis, request.query, likely, chances, request.encoder)
    documents = relevance.document_chances(models.document)
    documents = documents / documents.max()
    of_likely = documents[np.searchsorted(relevance.documents, analysis.document_of[likely])]
    ranked = best_first(chances)
    is_kept = (chances >= settings.least_chance) & (of_likely >= _ANSWER_DOCUMENT_CHANCE)
    is_kept[ranked[0]] = True
    ranked = ranked[is_kept[ranked]]
    answers, stale = likely[ranked], likely[:0]
    if narrowness >= _BROAD:
        gives = relevance.row_features["gives_figure"]
        wanted, *others = versions(relevance.matches, int(answers[0]), likely, chances, gives)
        stale = np.array(others, int)
        answers = np.append(wanted, answers[~np.isin(answers, [wanted, *others])])
    else:
        answers, narrowness = answers[:0], 0

    if narrowness > _NARROW and not request.fill:
        rows, seen = answers, _passages_of(evidence, answers)
    else:
        rows = np.union1d(_bearing_rows(evidence, documents), answers)
        seen, narrowness = with_context(evidence, rows), min(narrowness, _NARROW)
    values = np.zeros(len(seen))
    is_seen = np.isin(likely, seen)
    values[np.searchsorted(seen, likely[is_seen])] = chances[is_seen]
    values[np.searchsorted(seen, answers[:1])] = chances.max()
    return Plan(seen, rows if request.fill else np.setdiff1d(rows, stale), answers, values, narrowness)


def _passages_of(evidence: Evidence, rows: Ints) -> Ints:
    starts = evidence.relevance.matches.index.passage_starts
    passages = np.unique(np.searchsorted(starts, rows, "right") - 1)
    return np.union1d(spans(starts[passages], starts[passages + 1]), with_context(evidence, rows, after=6))


def _bearing_rows(evidence: Evidence, chances: Floats) -> Ints:
    """The rows of the documents that bear on the question. To fill the budget, the next best come too."""
    analysis, request, matches = evidence.analysis, evidence.request, evidence.relevance.matches
    starts, document_of = matches.documents
    ranked = best_first(chances)
    count = np.count_nonzero(chances >= _LEAST_DOCUMENT_CHANCE)
    if request.fill:
        words = np.add.reduceat((analysis.token_counts * analysis.selectable)[matches.rows], starts)
        count = max(count, np.searchsorted(np.cumsum(words[ranked]), 3 * request.words) + 1)
    if len(analysis.sentences) > MOST_ROWS:
        sizes = np.diff(starts, append=len(matches.rows))
        count = min(count, np.searchsorted(np.cumsum(sizes[ranked]), _ROWS_A_WORD * max(request.words, 100)) + 1)
    return matches.rows[np.isin(document_of, ranked[:count])]
