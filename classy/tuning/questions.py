"""Fitting the four models of a question, to marked answers and to the tasks with human summaries."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from classy.numeric.arrays import Floats
from classy.numeric.network import Network
from classy.scoring.answers.document_features import document_features
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import Question, question_of
from classy.scoring.answers.question_features import bearing_features, narrowness_features
from classy.scoring.answers.relevance import Relevance
from classy.scoring.features import Features, stacked
from classy.text.analysis import Analysis, analysis_of
from classy.tuning.examples import Example
from classy.tuning.networks import Sample, Shape, fit_network

_SHAPES = {
    "answer_model": Shape(members=3, units=16, penalty=0.1, steps=3000),
    "document_model": Shape(members=2, units=8, penalty=0.1, steps=1500),
    "bearing_model": Shape(members=3, units=8, penalty=0.3, steps=900),
    "narrowness_model": Shape(members=2, units=4, penalty=1.0, steps=600),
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
        return np.where(targets, 1 / targets.sum(), 1)
    return np.full(len(targets), 1 / len(targets))


def _die(example: Example, sides: int, throw: str = "") -> int:
    """The same in every fold and every run."""
    return crc32(f"{example.id} {throw}".encode()) % sides


def _relevances(example: Example, analysis: Analysis | None = None) -> list[Relevance]:
    """Some questions come a second time without vectors, so that one model serves every language."""
    own = Relevance(Matches(analysis, example.evidence.question)) if analysis else example.evidence.relevance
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


def _bearing(example: Example, folders: _Folders) -> Iterable[Lesson]:
    strangers = [folders.other(example, "stranger", alike=alike) for alike in (True, False)]
    cases = [(None, 1, 1.0), *((analysis, 0, 0.5) for analysis in strangers if analysis)]
    for analysis, target, weight in cases:
        relevances = _relevances(example, analysis)
        relevances += [Relevance(Matches(relevances[0].matches.analysis, each)) for each in _titled(example)[1:]]
        for relevance in relevances:
            if len(relevance.rows):
                features = bearing_features(relevance.matches, relevance.row_features)
                yield Lesson(features, np.array([target], float), example.source, weight)


def _documents(example: Example, folders: _Folders) -> Iterable[Lesson]:
    """Some of a task's documents among those of other topics; and, if all are on its subject, those alone."""
    own = example.evidence.analysis
    if example.marks:
        if len(own.documents) > 1 and not _die(example, 2, "folder"):
            relevance = example.evidence.relevance
            targets = np.isin(relevance.documents, own.document_of[[mark.row for mark in example.marks]])
            yield Lesson(document_features(relevance.matches), targets.astype(float), example.source)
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
                yield Lesson(document_features(relevance.matches), targets.astype(float), example.source)


def _narrowness(example: Example, answer_model: Network) -> Iterable[Lesson]:
    relevances = _relevances(example)
    relevances += [Relevance(Matches(example.evidence.analysis, each)) for each in _titled(example)[1:]]
    for relevance in relevances:
        features = narrowness_features(relevance.matches, relevance.answer_chances(answer_model))
        yield Lesson(features, np.array([bool(example.marks)], float), example.source)
