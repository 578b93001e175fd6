"""Fitting the four models of a question, to marked answers and to the tasks with human summaries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from classy.numeric.arrays import Floats
from classy.numeric.network import Network
from classy.scoring.answers.document_features import document_features
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question import Question
from classy.scoring.answers.question_features import narrowness_features
from classy.scoring.answers.relevance import Relevance
from classy.scoring.features import Features, stacked
from classy.text.analysis import Analysis
from classy.tuning.examples import Example
from classy.tuning.networks import Sample, Shape, fit_network
from classy.tuning.ranking import Choice, fit_ranking
from classy.tuning.variants import (
    Folders,
    about_one_row,
    about_the_subject,
    die,
    echoing,
    excerpt,
    in_own_words,
    titled,
    together,
    with_subject,
)

_SHAPES = {
    "answer_model": Shape(members=3, units=32, penalty=0.008, steps=1800),
    "document_model": Shape(members=2, units=8, penalty=0.1, steps=1500),
    "bearing_model": Shape(members=3, units=8, penalty=0.3, steps=900),
    "narrowness_model": Shape(members=3, units=8, penalty=0.3, steps=600),
}
# With fewer tasks than this of a kind, a fit is worse than the shipped model.
_LEAST_TASKS = 100
_LEAST_TOPICS = 8
_MOST_OF_A_FILE = 800
_ONE_STORY = 0.08  # a cosine between documents
_SHORT_DOCUMENT = 40  # rows
# Any document may answer a short question that names nothing, such as "When does it start?", so it is half a stranger.
_FEW_TERMS, _MAY_ANSWER = 3, 0.4


class Lesson(NamedTuple):
    features: Features
    targets: Floats
    source: str
    weight: float = 1


def fit_question_models(examples: Sequence[Example]) -> dict[str, Any]:
    """By setting, those models for which there is enough to learn from."""
    asked = [each for each in examples if each.evidence.question.is_asked and len(each.evidence.relevance.rows)]
    marked = [each for each in asked if each.marks]
    if len(marked) < _LEAST_TASKS:
        return {}
    folders = Folders(asked)
    models = {"answer_model": _fitted("answer_model", (each for one in marked for each in _answers(one, folders)))}
    asked = _thinned(asked)
    marked, broad = [each for each in asked if each.marks], [each for each in asked if each.texts and not each.marks]
    # The other models learn from contrasts: with other topics' documents, and with broad questions.
    if len({each.topic for each in asked}) >= _LEAST_TOPICS and len(broad) >= _LEAST_TASKS:
        models["bearing_model"] = _fitted("bearing_model", (each for one in asked for each in _bearing(one, folders)))
        if lessons := [each for one in asked for each in _documents(one, folders)]:
            models["document_model"] = _fitted("document_model", lessons)
        lessons = [each for one in marked + broad for each in _narrowness(one, models["answer_model"])]
        models["narrowness_model"] = _fitted("narrowness_model", lessons)
    return models


def _thinned(examples: Sequence[Example]) -> list[Example]:
    """The small models of a whole question learn no more from a large task file."""
    sizes = Counter(example.source for example in examples)
    return [each for each in examples if die(each, sizes[each.source], "thin") < _MOST_OF_A_FILE]


def _fitted(name: str, lessons: Iterable[Lesson]) -> Network:
    """A task file counts by the root of its size."""
    lessons = list(lessons)
    sizes = dict.fromkeys((lesson.source for lesson in lessons), 0.0)
    for lesson in lessons:
        sizes[lesson.source] += lesson.weight
    names, tables = list(lessons[0].features), [stacked(each.features, len(each.targets)) for each in lessons]
    weighted = zip(tables, lessons, (each.weight / sizes[each.source] ** 0.5 for each in lessons), strict=True)
    if name == "answer_model":
        choices = [Choice(table, each.targets > 0, weight) for table, each, weight in weighted]
        return fit_ranking(names, choices, _SHAPES[name])
    # A folder counts as one, whatever its size.
    samples = [Sample(table, each.targets, weight * shares(np.ones(len(table.T)))) for table, each, weight in weighted]
    return fit_network(names, samples, _SHAPES[name], odds=True)


def _relevances(
    example: Example, analysis: Analysis | None = None, question: Question | None = None
) -> list[Relevance]:
    """Some questions come a second time without vectors, so that one model serves every language."""
    own = Relevance(Matches(analysis, question)) if analysis and question else example.evidence.relevance
    if not own.matches.by_meaning or die(example, 4):
        return [own]
    return [own, Relevance(Matches(own.matches.analysis, own.matches.question, by_meaning=False))]


def _answers(example: Example, folders: Folders) -> Iterable[Lesson]:
    analysis = example.evidence.analysis
    relevances = _relevances(example)
    if _is_long(example) and die(example, 2, "own words"):
        relevances.append(Relevance(Matches(analysis, in_own_words(example))))
    relevances += _among_others(example, folders)
    for relevance in relevances:
        if (targets := np.isin(relevance.rows, [mark.row for mark in example.marks])).any():
            yield Lesson(relevance.row_features, targets.astype(float), example.source)
    if not die(example, 4, "echo"):
        question, row = echoing(example)
        part = excerpt(example, analysis, row)
        if not question.is_general:
            relevance = Relevance(Matches(part, question))
            if (targets := (part.whole[1][relevance.rows] if part.whole else relevance.rows) == row).any():
                yield Lesson(relevance.row_features, targets.astype(float), example.source)


def _among_others(example: Example, folders: Folders) -> Iterable[Relevance]:
    """A short document at the head of a small folder, asked about by its subject."""
    own = example.evidence.analysis
    for throw in range(2 * (len(own.documents) == 1 and len(own.sentences) <= _SHORT_DOCUMENT)):
        others = [folders.other(example, f"{throw} {turn}", alike=True) for turn in range(3 * throw)]
        mixed = together([(own, 1), *((other, 1) for other in dict.fromkeys(others) if other)])
        yield Relevance(Matches(mixed, with_subject(example, throw + die(example, 2, "subject"))))


def _is_long(example: Example) -> bool:
    return bool(example.marks) and len(example.evidence.question.terms) > 3


def _bearing(example: Example, folders: Folders) -> Iterable[Lesson]:
    """The question put to its own documents, and to those of another topic."""
    own = example.evidence.analysis
    stranger = folders.other(example, "stranger", alike=bool(die(example, 2, "alike")))
    stranger = stranger or folders.other(example, "stranger", alike=False)
    if stranger is None:
        return
    cases = [(each, question) for question in titled(example) for each in (own, stranger)]
    if _is_long(example) and die(example, 2, "short"):
        rows = example.marks[0].row, die(example, len(stranger.sentences), "row")
        pair = (own, stranger) if die(example, 2, "whole") else map(partial(excerpt, example), (own, stranger), rows)
        cases += [(each, in_own_words(example)) for each in pair]
    elif (
        example.marks
        and len(own.sentences) <= _SHORT_DOCUMENT
        and (crowd := folders.other(example, "crowd", alike=False))
    ):
        question = with_subject(example, 0) if die(example, 2, "subject") else example.evidence.question
        cases += [(each, question) for each in (together([(own, 1), (crowd, 25)]), crowd)]
    elif not example.marks and len(own.documents) > 1:
        mixed = together([(own, 1 + die(example, 6, "few")), (stranger, 25)])
        cases += [(each, question) for question in titled(example) for each in (mixed, stranger)]
    for turn, (analysis, question) in enumerate(cases):
        is_own = analysis is own and question is example.evidence.question
        relevances = _relevances(example) if is_own else _relevances(example, analysis, question)
        for relevance in relevances:
            if len(relevance.rows):
                weight = _MAY_ANSWER if turn % 2 and len(analysis.documents) == 1 and _is_generic(question) else 1
                yield Lesson(relevance.bearing_features, np.array([1.0 - turn % 2]), example.source, weight)


def _is_generic(question: Question) -> bool:
    return len(question.terms) <= _FEW_TERMS and not any(term.is_name for term in question.terms)


def _documents(example: Example, folders: Folders) -> Iterable[Lesson]:
    """Some of a task's documents among those of other topics; and, if all are on its subject, those alone."""
    own = example.evidence.analysis
    if example.marks:
        relevance = example.evidence.relevance
        # Reports of one story all bear on a question, whichever of them answers it.
        if len(own.documents) > 1 and np.median(relevance.document_features["like_best"]) ** 2 < _ONE_STORY:
            targets = np.isin(relevance.documents, own.document_of[[mark.row for mark in example.marks]])
            yield Lesson(relevance.document_features, targets.astype(float), example.source, 0.25)
        return
    if len(own.documents) < 2:
        return
    for question in titled(example):
        features = document_features(Matches(own, question))
        yield Lesson(features, np.ones(len(features["size"])), example.source)
    for count, each in ((1, 3), (2, 10), (6, 20), (10, 2)):
        others = [folders.other(example, f"{count} {turn}", alike=True) for turn in range(3)]
        mixed = together([(own, count), *((other, each) for other in dict.fromkeys(others) if other)])
        for question in titled(example):
            relevance = Relevance(Matches(mixed, question, by_meaning=bool(die(example, 4, str(count)))))
            if len(relevance.documents) > 1:
                targets = relevance.documents < min(count, len(own.documents))
                yield Lesson(relevance.document_features, targets.astype(float), example.source)


def _narrowness(example: Example, answer_model: Network) -> Iterable[Lesson]:
    analysis, is_narrow = example.evidence.analysis, bool(example.marks)
    cases = [(relevance, is_narrow) for relevance in _relevances(example)]
    cases += [(Relevance(Matches(analysis, each)), is_narrow) for each in titled(example)[1:]]
    if _is_long(example) and not die(example, 3, "narrow"):
        cases.append((Relevance(Matches(analysis, in_own_words(example))), True))
    if not is_narrow and len(analysis.documents) > 1:
        for throw, count in enumerate((3, 6, 25, 25)):
            few = together([(analysis, count)]) if count < len(analysis.documents) else analysis
            if not (question := about_one_row(example, few, throw)).is_general:
                cases.append((Relevance(Matches(few, question)), True))
    if not is_narrow and example.evidence.request.title:
        for throw in range(3):
            few = together([(analysis, (3, 6, 25)[throw])])
            cases.append((Relevance(Matches(few, about_the_subject(example, throw))), False))
    for relevance, target in cases:
        features = narrowness_features(
            relevance.matches, relevance.row_features, relevance.answer_chances(answer_model)
        )
        yield Lesson(features, np.array([target], float), example.source)
