"""Methods made of the user's own function: of term weights, or of the choice of sentences."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, make_dataclass
from functools import cached_property
from numbers import Integral, Real
from typing import Any, Concatenate

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from classy.errors import ClassyError
from classy.numeric.arrays import Bools, Floats, Ints
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import estimate
from classy.settings import ClassySettings, Settings
from classy.summarizers.classy import select_by
from classy.summarizers.selection import Pick, Selection, cost
from classy.summarizers.weights import load_settings


class Problem:
    """One task, as arrays. A term is a stem or a pair of adjacent stems; headings count among the sentences."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._analysis = evidence, evidence.analysis
        self.query: str = evidence.request.query
        self.title: str = evidence.request.title
        self.words: int = evidence.request.words

    @cached_property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self._analysis.sentences]

    @cached_property
    def terms(self) -> list[str]:
        """The stems, then the pairs, each with a space in it."""
        stems = self._analysis.stems
        first, last = (each[len(stems) :].tolist() for each in self._analysis.term_stems)
        return stems + [f"{stems[one]} {stems[other]}" for one, other in zip(first, last, strict=True)]

    @cached_property
    def matrix(self) -> csr_array:
        """Sentences by terms, 0 or 1."""
        return self._analysis.matrix.copy()

    @cached_property
    def lengths(self) -> Ints:
        """Per sentence: the words that it takes from the budget."""
        return np.array([cost(self._analysis, Pick(*each)) for each in enumerate(self.sentences)], int)

    @cached_property
    def selectable(self) -> Bools:
        """Per sentence: a summary may hold it."""
        return self._analysis.selectable.copy()

    @cached_property
    def documents(self) -> Ints:
        """Per sentence: its document's number, from 0."""
        return self._analysis.document_of.copy()

    @cached_property
    def positions(self) -> Ints:
        """Per sentence: how many selectable ones come before it in its document."""
        return self._analysis.position.copy()

    @cached_property
    def document_counts(self) -> Ints:
        """Per term: how many documents hold it."""
        return self._analysis.document_counts.copy()

    @cached_property
    def known_counts(self) -> Ints:
        """Per term: how many of the documents that the reader knows hold it."""
        return self._analysis.known_counts.copy()

    @cached_property
    def has_content(self) -> Bools:
        """Per term: not all of its words are stop words."""
        return self._analysis.has_content.copy()

    @cached_property
    def in_query(self) -> Bools:
        """Per term: it is a query term, or a pair of them."""
        first, last = self._analysis.term_stems
        return self._evidence.in_query[first] & self._evidence.in_query[last]

    @cached_property
    def signature(self) -> Floats:
        """Per term: its log-likelihood ratio against the background; 0 for pairs and stop words."""
        return np.pad(self._evidence.signature, (0, self._analysis.term_count - len(self._analysis.stems)))

    @cached_property
    def oracle(self) -> Floats:
        """Per term: the shipped estimate of the chance that a human summary holds it."""
        settings = _shipped_settings()
        assert settings.sentence_model and settings.term_model
        return estimate(self._evidence, settings.sentence_model, settings.term_model).chances.copy()

    def terms_in(self, texts: Sequence[str]) -> csr_array:
        """Other texts by these terms, 0 or 1."""
        return self._analysis.terms_in(list(texts))


Weigh = Callable[Concatenate[Problem, ...], ArrayLike]
Choose = Callable[Concatenate[Problem, ...], Iterable[int]]


def select_by_weights(evidence: Evidence, weights: Floats) -> Selection:
    """The default method's selection, with these weights in place of its oracle's."""
    return select_by(evidence, weights, _shipped_settings())


def _shipped_settings() -> ClassySettings:
    settings = load_settings("classy")
    assert isinstance(settings, ClassySettings)
    return settings


@dataclass(frozen=True)
class ByTermWeights:
    weigh: Weigh

    def __call__(self, evidence: Evidence, settings: Settings) -> Selection:
        result = self.weigh(Problem(evidence), **vars(settings))
        count = evidence.analysis.term_count
        try:
            weights = np.asarray(result, float)
        except (TypeError, ValueError) as error:
            raise ClassyError(f"term weights must be an array of numbers, not {type(result).__name__}") from error
        if weights.shape != (count,):
            raise ClassyError(f"term weights must have the shape ({count},), one for each term, not {weights.shape}")
        if not np.all((weights >= 0) & np.isfinite(weights)):
            raise ClassyError("term weights must be finite, and not negative")
        # The selection takes them for chances.
        return select_by_weights(evidence, weights / max(weights.max(initial=0), 1))


@dataclass(frozen=True)
class BySentences:
    choose: Choose

    def __call__(self, evidence: Evidence, settings: Settings) -> Selection:
        """Takes the sentences in the order given, passing over repeats and any that do not fit."""
        analysis, room = evidence.analysis, evidence.request.words
        rows = self.choose(Problem(evidence), **vars(settings))
        picks: dict[int, Pick] = {}
        for row in rows if isinstance(rows, Iterable) else [None]:
            if isinstance(row, bool) or not isinstance(row, Integral) or not 0 <= int(row) < len(analysis.sentences):
                raise ClassyError(f"a method must give sentence numbers below {len(analysis.sentences)}, not {row!r}")
            pick = Pick(int(row), analysis.sentences[int(row)].text)
            if analysis.selectable[pick.row] and pick.row not in picks and cost(analysis, pick) <= room:
                picks[pick.row] = pick
                room -= cost(analysis, pick)
        scores = np.zeros(len(analysis.sentences))
        scores[list(picks)] = 1
        return Selection(list(picks.values()), scores)


def settings_for(function: Callable[..., Any], grid: Mapping[str, Sequence[float]]) -> type[Settings]:
    """A class of settings with a field for each keyword of `function` that `grid` names, and the same default."""
    parameters = inspect.signature(function).parameters
    fields = []
    for name, values in grid.items():
        default = parameters[name].default if name in parameters else None
        if not isinstance(default, Real) or not len(values) or not all(isinstance(one, Real) for one in values):
            raise ClassyError(f"grid: {name!r} must list numbers, and be a keyword whose default is a number")
        limits = {} if isinstance(default, bool) else {"range": (-np.inf, np.inf)}
        fields.append((name, type(default), field(default=default, metadata=limits)))
    return make_dataclass("OwnSettings", fields, bases=(Settings,), frozen=True)
