"""Fitting the four models of a question, to marked answers and to the tasks with human summaries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from zlib import crc32

import numpy as np

from classy.numeric.arrays import Floats
from classy.numeric.network import Network
from classy.scoring.answers.document_features import document_features
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import KINDS, Question, question_of
from classy.scoring.answers.question_features import narrowness_features
from classy.scoring.answers.relevance import Relevance
from classy.scoring.features import Features, stacked
from classy.text.analysis import Analysis, analysis_of, narrowed
from classy.tuning.examples import Example
from classy.tuning.networks import Sample, Shape, fit_network

_SHAPES = {
    "answer_model": Shape(members=3, units=16, penalty=0.1, steps=3000),
    "document_model": Shape(members=2, units=8, penalty=0.1, steps=1500),
    "bearing_model": Shape(members=3, units=8, penalty=0.3, steps=900),
    "narrowness_model": Shape(members=3, units=8, penalty=0.3, steps=600),
}
# With fewer tasks than this of a kind, a fit is worse than the shipped model.
_LEAST_TASKS = 100
_LEAST_TOPICS = 8


class Lesson(NamedTuple):
    features: Features
    targets: Floats
    source: str
    weight: float = 1


def fit_question_models(examples: Sequence[Example]) -> dict[str, Network]:
    """By setting, those models for which there is enough to learn from."""
    asked = [each for each in examples if each.evidence.question.is_asked and len(each.evidence.relevance.rows)]
    marked = [each for each in asked if each.marks]
    if len(marked) < _LEAST_TASKS:
        return {}
    models = {"answer_model": _fitted("answer_model", (each for example in marked for each in _answers(example)))}
    broad = [each for each in asked if each.texts and not each.marks]
    # The other models learn from contrasts: with other topics' documents, and with broad questions.
    if len({each.topic for each in asked}) >= _LEAST_TOPICS and len(broad) >= _LEAST_TASKS:
        folders = _Folders(asked)
        models["bearing_model"] = _fitted("bearing_model", (each for one in asked for each in _bearing(one, folders)))
        if lessons := [each for one in asked for each in _documents(one, folders)]:
            models["document_model"] = _fitted("document_model", lessons)
        lessons = [each for one in marked + broad for each in _narrowness(one, models["answer_model"])]
        models["narrowness_model"] = _fitted("narrowness_model", lessons)
    return models


def _fitted(name: str, lessons: Iterable[Lesson]) -> Network:
    """A task file counts by the root of its size."""
    lessons = list(lessons)
    sizes = dict.fromkeys((lesson.source for lesson in lessons), 0.0)
    for lesson in lessons:
        sizes[lesson.source] += lesson.weight
    samples = [
        Sample(stacked(features, len(targets)), targets, _spread(name, targets) * weight / sizes[source] ** 0.5)
        for features, targets, source, weight in lessons
    ]
    return fit_network(list(lessons[0].features), samples, _SHAPES[name], odds=True)


def _spread(name: str, targets: Floats) -> Floats:
    """Several marked answers count as one; a folder counts as one, whatever its size."""
    if name == "answer_model":
        return np.where(targets, 1 / targets.sum(), 1) / np.sqrt(len(targets))
    return np.full(len(targets), 1 / len(targets))


def _die(example: Example, sides: int, throw: str = "") -> int:
    """The same in every fold and every run."""
    return crc32(f"{example.id} {throw}".encode()) % sides


def _relevances(
    example: Example, analysis: Analysis | None = None, question: Question | None = None
) -> list[Relevance]:
    """Some questions come a second time without vectors, so that one model serves every language."""
    own = Relevance(Matches(analysis, question)) if analysis and question else example.evidence.relevance
    if not own.matches.by_meaning or _die(example, 4):
        return [own]
    return [own, Relevance(Matches(own.matches.analysis, own.matches.question, by_meaning=False))]


def _answers(example: Example) -> Iterable[Lesson]:
    for relevance in _relevances(example):
        if (targets := np.isin(relevance.rows, [mark.row for mark in example.marks])).any():
            yield Lesson(relevance.row_features, targets.astype(float), example.source)


class _Folders:
    """Other topics' documents, to put beside a task's own or in their place."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._topics = list({example.topic: example for example in examples}.values())
        # A question that is put to many topics, such as "Who owns my data?", is no stranger to any.
        self._askers: dict[str, set[int]] = {}
        for example in examples:
            self._askers.setdefault(example.evidence.request.query, set()).add(example.topic)

    def other(self, example: Example, throw: str, *, alike: bool) -> Analysis | None:
        """Those of another topic: of the same task file if `alike`, and else of another."""
        if alike and len(self._askers[example.evidence.request.query]) > 1:
            return None
        others = [e for e in self._topics if e.topic != example.topic and (e.source == example.source) == alike]
        return others[_die(example, len(others), throw)].evidence.analysis if others else None


def _together(parts: Sequence[tuple[Analysis, int]]) -> Analysis:
    """The first so many documents of each analysis."""
    chosen = [(each, at) for each, count in parts for at in range(len(each.documents))[:count]]
    split = (each.sentences[slice(*each.document_starts[at : at + 2])] for each, at in chosen)
    return analysis_of([each.documents[at] for each, at in chosen], split, parts[0][0].language, parts[0][0].corpus)


def _titled(example: Example) -> list[Question]:
    """A task with a title is three: people also ask without one, or with nothing else."""
    request, language = example.evidence.request, example.evidence.analysis.language
    forms = [(request.query, ""), (request.title, "")] if request.title else []
    questions = (question_of(query, title, language) for query, title in forms)
    return [example.evidence.question, *(question for question in questions if question.is_asked)]


def _shortened(example: Example) -> Question:
    """People ask in fewer words than those who write test sets: keep two or three terms, names first."""
    question = example.evidence.question
    terms = [term for term in question.terms if not term.is_request]
    terms.sort(key=lambda term: _die(example, 100, term.stem) - 50 * term.is_name)
    kept = terms[: 2 + _die(example, 2, "terms")]
    dropped = {term.stem for term in question.terms if term not in kept}
    return replace(question, stems=tuple(stem for stem in question.stems if stem not in dropped), terms=tuple(kept))


def _excerpt(example: Example, analysis: Analysis, row: int) -> Analysis:
    """A short article's worth of rows around `row`."""
    size = (8, 15, 30, 60)[_die(example, 4, "size")]
    first = max(row - _die(example, size, "place"), 0)
    return narrowed(analysis, np.arange(first, min(first + size, len(analysis.sentences))))


def _bearing(example: Example, folders: _Folders) -> Iterable[Lesson]:
    """The question put to its own documents, and to those of another topic."""
    own = example.evidence.analysis
    stranger = folders.other(example, "stranger", alike=bool(_die(example, 2, "alike")))
    stranger = stranger or folders.other(example, "stranger", alike=False)
    if stranger is None:
        return
    cases = [(each, question) for question in _titled(example) for each in (own, stranger)]
    if example.marks and len(example.evidence.question.terms) > 3 and _die(example, 2, "short"):
        rows = example.marks[0].row, _die(example, len(stranger.sentences), "row")
        pair = (own, stranger) if _die(example, 2, "whole") else map(partial(_excerpt, example), (own, stranger), rows)
        cases += [(each, _shortened(example)) for each in pair]
    elif not example.marks and len(own.documents) > 1:
        mixed = _together([(own, 1 + _die(example, 6, "few")), (stranger, 25)])
        cases += [(each, question) for question in _titled(example) for each in (mixed, stranger)]
    for turn, (analysis, question) in enumerate(cases):
        is_own = analysis is own and question is example.evidence.question
        relevances = _relevances(example) if is_own else _relevances(example, analysis, question)
        for relevance in relevances:
            if len(relevance.rows):
                yield Lesson(relevance.bearing_features, np.array([1.0 - turn % 2]), example.source)


def _documents(example: Example, folders: _Folders) -> Iterable[Lesson]:
    """Some of a task's documents among those of other topics; and, if all are on its subject, those alone."""
    own = example.evidence.analysis
    if example.marks:
        if len(own.documents) > 1:
            relevance = example.evidence.relevance
            targets = np.isin(relevance.documents, own.document_of[[mark.row for mark in example.marks]])
            yield Lesson(relevance.document_features, targets.astype(float), example.source, 0.25)
        return
    if len(own.documents) < 2:
        return
    for question in _titled(example):
        features = document_features(Matches(own, question))
        yield Lesson(features, np.ones(len(features["size"])), example.source)
    for count, each in ((1, 3), (2, 10), (6, 20), (10, 2)):
        others = [folders.other(example, f"{count} {turn}", alike=True) for turn in range(3)]
        mixed = _together([(own, count), *((other, each) for other in dict.fromkeys(others) if other)])
        for question in _titled(example):
            relevance = Relevance(Matches(mixed, question, by_meaning=bool(_die(example, 4, str(count)))))
            if len(relevance.documents) > 1:
                targets = relevance.documents < min(count, len(own.documents))
                yield Lesson(relevance.document_features, targets.astype(float), example.source)


def _made_up(example: Example, throw: int) -> Question:
    """A narrow question on one sentence, for no set has any about many reports of one story."""
    analysis = example.evidence.analysis
    sentence = analysis.sentences[_die(example, len(analysis.sentences), f"sentence {throw}")]
    kind = KINDS[throw % len(KINDS)]
    terms = question_of(sentence.text, "", analysis.language).terms
    count = 4 if kind in ("other", "manner") else 1 + _die(example, 4, f"count {throw}")
    kept = tuple(sorted(terms, key=lambda term: _die(example, 100, term.stem))[:count])
    return Question("?", (*[""] * 3, *(term.stem for term in kept)), kept, kind)


def _narrowness(example: Example, answer_model: Network) -> Iterable[Lesson]:
    analysis, is_narrow = example.evidence.analysis, bool(example.marks)
    cases = [(relevance, is_narrow) for relevance in _relevances(example)]
    cases += [(Relevance(Matches(analysis, each)), is_narrow) for each in _titled(example)[1:]]
    if not is_narrow and len(analysis.documents) > 1:
        made_up = (_made_up(example, _die(example, len(KINDS), "kind") + throw) for throw in range(3))
        cases += [(Relevance(Matches(analysis, each)), True) for each in made_up if not each.is_general]
    for relevance, target in cases:
        features = narrowness_features(relevance.matches, relevance.answer_chances(answer_model))
        yield Lesson(features, np.array([target], float), example.source)
