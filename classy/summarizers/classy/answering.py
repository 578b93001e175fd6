"""From a question to the part of the input that bears on it, and to what it asks of the choice."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first, spans
from classy.numeric.network import Network
from classy.scoring.answers.latest import versions
from classy.scoring.answers.matches import MOST_ROWS, Matches
from classy.scoring.answers.question import Question, parts_of
from classy.scoring.answers.relevance import Relevance
from classy.scoring.answers.rescoring import rescored
from classy.scoring.evidence import Evidence
from classy.scoring.passages import with_context
from classy.settings import ClassySettings, Settings
from classy.summarizers.weights import load_settings

OFF_THE_QUESTION = "it does not bear on the question"
# A document's chance of bearing on the question, beside the best one's. It is used if that is likely; if it is
# possible and the others are shorter than so many budgets; and for a likely answer if there is some chance.
_LIKELY, _POSSIBLE, _SOME_CHANCE = 0.7, 0.35, 0.05
_CHOICE = 4
# A part of a question is answered if the documents have this chance of bearing on it.
_PART_BEARING = 0.3
# An open question has at most so many terms, so many documents that bear on it, and less than this wish for a kind.
_OPEN_TERMS, _SEVERAL, _WANTS = 2, 3, 0.5
# A document with this cosine with the likeliest one tells the same story.
_SAME_STORY = 0.25
# A row with this share of the question, restated on so many dates, is a value that is kept up to date.
_WHOLE_QUESTION, _VERSIONS = 0.5, 4
# Below this narrowness the oracle alone decides, and from the next the answer model does.
_BROAD = 0.3
_NARROW = 0.5
# Between the two, an answer is put first only if it has this chance.
_STANDS_OUT = 0.25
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
    chances = relevance.answer_chances(models.answer)
    narrowness = relevance.narrowness(models.narrowness, chances) if evidence.question.is_asked else 0
    documents = relevance.document_chances(models.document)
    documents = documents / documents.max()
    if len(documents) > 1:
        documents = np.maximum(documents, _LIKELY * (relevance.document_features["like_best"] ** 2 >= _SAME_STORY))
    found: dict[int, float] = {}
    stale: list[int] = []
    if evidence.question.wants_one_thing:
        narrowness = max(narrowness, _NARROW)
    is_open = _is_open(relevance, documents)
    if _has_versions(relevance, chances):
        narrowness, is_open = 1, False
    if narrowness < (_BROAD if chances.max() >= _STANDS_OUT and not request.fill else _NARROW):
        narrowness = 0
    else:
        found, stale = _answers(evidence, relevance, models, documents, 0 if is_open else settings.least_chance)
        if parts := parts_of(evidence.question, analysis.language):
            found = _with_parts(evidence, models, parts, found)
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


def _is_open(relevance: Relevance, documents: Floats) -> bool:
    """A few words that ask for no kind of thing, put to several reports: what those say most matters too."""
    question, features = relevance.matches.question, relevance.row_features
    wants = max(features[f"wants_{kind}"] for kind in ("figure", "date", "money", "cause"))
    is_vague = question.kind in ("other", "manner") and len(question.terms) <= _OPEN_TERMS and wants < _WANTS
    return bool(is_vague and np.count_nonzero(documents >= _LIKELY) >= _SEVERAL)


def _has_versions(relevance: Relevance, chances: Floats) -> bool:
    """Many dated documents match the question because each restates one value, not because it is broad."""
    best, question = int(chances.argmax()), relevance.matches.question
    if not question.kind or max(relevance.row_features[name][best] for name in ("soft", "telling")) < _WHOLE_QUESTION:
        return False
    return (
        len(versions(relevance.matches, int(relevance.rows[best]), relevance.rows, chances, chances * 0)) >= _VERSIONS
    )


def _answers(
    evidence: Evidence, relevance: Relevance, models: Models, documents: Floats | None, least: float
) -> tuple[dict[int, float], list[int]]:
    """The likely answers, best first, with their chances; and the rows whose value the first one replaces."""
    analysis, rows, chances = evidence.analysis, relevance.rows, relevance.answer_chances(models.answer)
    if encoder := evidence.request.encoder:
        chances = rescored(analysis, relevance.matches.question.text, rows, chances, encoder)
    is_kept = chances >= least
    if documents is not None:
        is_kept &= documents[np.searchsorted(relevance.documents, analysis.document_of[rows])] >= _SOME_CHANCE
    ranked = best_first(chances)
    best = _fullest(relevance, ranked[:3])
    gives = relevance.row_features["gives_figure"]
    wanted, *stale = versions(relevance.matches, int(rows[best]), rows, chances, gives).tolist()
    others = {int(rows[at]): float(chances[at]) for at in ranked[is_kept[ranked]] if rows[at] not in (wanted, *stale)}
    return {wanted: float(chances.max())} | others, stale


def _fullest(relevance: Relevance, places: Ints) -> int:
    """The first of these places in `relevance.rows`, unless another has all its words and more of the question's."""
    held = relevance.row_features["hard"]
    first, *others = (set(relevance.matches.index.stems_in(row).tolist()) for row in relevance.rows[places])
    fuller = (at for at, stems in zip(places[1:], others, strict=True) if first <= stems and held[at] > held[places[0]])
    return int(next(fuller, places[0]))


def _with_parts(evidence: Evidence, models: Models, parts: list[Question], whole: dict[int, float]) -> dict[int, float]:
    """Each part's best answer, in turn, before the other answers to the whole."""
    found: dict[int, float] = {}
    near = set(evidence.analysis.document_of[list(whole)].tolist())
    for part in parts:
        relevance = Relevance(Matches(evidence.analysis, part))
        if len(relevance.rows) and relevance.bearing(models.bearing) >= _PART_BEARING:
            # "And how many were hurt?" is about what the whole is about.
            documents = np.isin(relevance.documents, list(near)) * 1.0
            answers = _answers(evidence, relevance, models, documents, 0)[0]
            best = next((row for row in answers if evidence.analysis.document_of[row] in near), next(iter(answers)))
            found[best] = 1
    return found | {row: chance for row, chance in whole.items() if row not in found}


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
