"""Fitting the oracle's two models to the terms of human summaries."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from classy.numeric.arrays import Floats
from classy.numeric.network import Network
from classy.scoring.features import stacked
from classy.scoring.oracle import LENGTH_PRIOR, promising_terms
from classy.scoring.sentence_features import sentence_features
from classy.scoring.term_features import term_features
from classy.tuning.examples import Example
from classy.tuning.networks import Sample, Shape, fit_network

SENTENCE_SHAPE = Shape(members=3, units=16, penalty=0.15, steps=2500)
TERM_SHAPE = Shape(members=3, units=32, penalty=0.04, steps=9000)
EXCERPTS = "excerpts"  # the source of made-up tasks, which count for less
# What a word, or a pair of stop words, tells of a sentence's relevance beside any other pair.
_MINOR = 0.3

_lessons: WeakKeyDictionary[Example, tuple[list[str], Floats, Floats]] = WeakKeyDictionary()


def true_oracle(example: Example) -> Floats:
    """For each term, the share of the human summaries that hold it."""
    return example.evidence.analysis.terms_in(example.texts).mean(0)


def _lesson(example: Example) -> tuple[list[str], Floats, Floats]:
    """What no fold changes: the sentence features, by name and as a table, and the true oracle."""
    if example not in _lessons:
        features = sentence_features(example.evidence)
        table = stacked(features, len(example.evidence.analysis.sentences))
        _lessons[example] = list(features), table, true_oracle(example)
    return _lessons[example]


def _importance(examples: Sequence[Example]) -> Floats:
    """A task file counts by the root of its number of topics: between all files alike and all topics alike."""
    files = {source: [each for each in examples if each.source == source] for source in {e.source for e in examples}}
    shares = {source: len({each.topic for each in tasks}) ** 0.5 / len(tasks) for source, tasks in files.items()}
    shares[EXCERPTS] = shares.get(EXCERPTS, 0) / 4
    return np.array([shares[example.source] for example in examples])


def fit_sentence_model(examples: Sequence[Example]) -> Network:
    """Its target is a row's true oracle score, as a multiple of the task's mean."""
    samples = []
    for example, importance in zip(examples, _importance(examples), strict=True):
        analysis = example.evidence.analysis
        names, table, truth = _lesson(example)
        is_word, all_stop = np.arange(analysis.term_count) < len(analysis.stems), ~analysis.has_content
        worth = truth * np.where(is_word | all_stop, _MINOR, 1) * ~(is_word & all_stop)
        scores = analysis.matrix @ worth / (analysis.token_counts + LENGTH_PRIOR)
        samples.append(Sample(table, scores / (scores.mean() or 1), np.full(len(scores), importance / len(scores))))
    return fit_network(names, samples, SENTENCE_SHAPE)


def fit_term_model(examples: Sequence[Example], sentence_model: Network) -> Network:
    samples = []
    for example, importance in zip(examples, _importance(examples), strict=True):
        _, table, truth = _lesson(example)
        relevance = sentence_model(table)
        terms = promising_terms(example.evidence, relevance)
        features = term_features(example.evidence, relevance, terms)
        weights = np.full(len(terms), importance / max(len(terms), 1))
        samples.append(Sample(stacked(features, len(terms)), truth[terms], weights))
    return fit_network(list(features), samples, TERM_SHAPE)
