"""ROUGE (Lin 2004) with the numbers of ROUGE-1.5.5 as NIST ran it: stemmed, stop words kept."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, partial
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classy.errors import ClassyError
from classy.evaluation.rouge.lcs import UnionLcs
from classy.evaluation.rouge.tokens import cut, tokenize

# ROUGE-L needs memory for the product of the two lengths.
MAX_TOKENS = 20_000

Sentences = list[list[str]]


def _ngrams(tokens: list[str], n: int) -> Iterable[Hashable]:
    return tokens if n == 1 else zip(*(tokens[start:] for start in range(n)), strict=False)


def _skip_bigrams(tokens: list[str]) -> Iterable[Hashable]:
    # ROUGE-1.5.5 leaves out the last token's unigram.
    return chain(tokens[:-1], *(zip(tokens, tokens[gap + 1 :], strict=False) for gap in range(5)))


# The units that each metric counts. They run across sentence ends.
METRICS: dict[str, Callable[[list[str]], Iterable[Hashable]]] = {
    **{f"rouge-{n}": partial(_ngrams, n=n) for n in (1, 2, 3, 4)},
    "rouge-l": partial(_ngrams, n=1),
    "rouge-su4": _skip_bigrams,
}


class Score(NamedTuple):
    recall: float
    precision: float
    f: float


class Overlap(NamedTuple):
    """What a summary shares with each reference, the size of each, and its own size."""

    hits: list[int]
    sizes: list[int]
    size: int

    def without(self, reference: int) -> "Overlap":
        hits, sizes = list(self.hits), list(self.sizes)
        del hits[reference], sizes[reference]
        return Overlap(hits, sizes, self.size)

    def score(self, *, best: bool = False, jackknife: bool = False) -> Score:
        """Counts pooled over the references, or those of the one with the best recall.

        Jackknifing averages over the ways of leaving one reference out, if there are several.
        """
        count = len(self.hits)
        if jackknife and count > 1:
            scores = [self.without(reference).score(best=best) for reference in range(count)]
            return Score(*(sum(values) / count for values in zip(*scores, strict=True)))
        hits, size = sum(self.hits), sum(self.sizes)
        if best:
            hits, size = max(zip(self.hits, self.sizes, strict=True), key=lambda pair: pair[0] / max(pair[1], 1))
            count = 1
        if not hits:
            return Score(0.0, 0.0, 0.0)
        # ROUGE-1.5.5 rounds recall and precision before it takes F.
        recall, precision = round(hits / size, 5), round(hits / (self.size * count), 5)
        return Score(recall, precision, round(recall * precision / (0.5 * precision + 0.5 * recall), 5))


class _Units:
    """The references' units of one metric, numbered from 1. Number 0 stands for every other unit."""

    def __init__(self, references: list[list[Hashable]]) -> None:
        self._numbers = {unit: number for number, unit in enumerate(dict.fromkeys(chain(*references)), 1)}
        self.numbered = [self.number(units) for units in references]
        self.counts = np.array([self.count(numbers) for numbers in self.numbered])
        self.sizes = [len(units) for units in references]

    def number(self, units: Iterable[Hashable]) -> NDArray[np.intp]:
        return np.fromiter(map(self._numbers.get, units, repeat(0)), np.intp)

    def count(self, numbers: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.bincount(numbers, minlength=len(self._numbers) + 1)


class References:
    """The human summaries of one topic, prepared once for each metric that is asked for. A line is a sentence."""

    def __init__(self, texts: Iterable[str], *, language: str = "en", stem: bool = True) -> None:
        self._tokenize = partial(tokenize, language=language, stem=stem)
        self._references = [self.sentences(text) for text in texts]
        if not self._references or not all(any(sentences) for sentences in self._references):
            raise ClassyError("a reference summary has no words" if self._references else "no reference summaries")
        self._units: dict[str, _Units] = {}

    def score(self, summary: str, metric: str = "rouge-2", words: int | None = None) -> Score:
        """With NIST's defaults. The summary is cut to `words`; the references stay whole."""
        return self.overlap(self.sentences(cut(summary, words)), metric).score()

    def sentences(self, text: str) -> Sentences:
        sentences = [self._tokenize(line) for line in text.splitlines()]
        if sum(map(len, sentences)) > MAX_TOKENS:
            raise ClassyError(f"a summary has more than {MAX_TOKENS:,} words, the most that can be scored")
        return sentences

    def overlap(self, summary: Sentences, metric: str) -> Overlap:
        units = self._units.get(metric) or self._prepare(metric)
        numbers = units.number(METRICS[metric](list(chain(*summary))))
        available = self._subsequence_counts(summary, units) if metric == "rouge-l" else units.counts
        return Overlap(np.minimum(available, units.count(numbers)).sum(axis=1).tolist(), units.sizes, len(numbers))

    def _prepare(self, metric: str) -> _Units:
        if metric not in METRICS:
            raise ClassyError(f"unknown metric {metric!r}: choose from {', '.join(METRICS)}")
        self._units[metric] = _Units([list(METRICS[metric](list(chain(*text)))) for text in self._references])
        return self._units[metric]

    @cached_property
    def _lcs(self) -> UnionLcs:
        return UnionLcs(list(chain(*self._references)))

    def _subsequence_counts(self, summary: Sequence[Sequence[str]], units: _Units) -> NDArray[np.intp]:
        covered = np.split(self._lcs.covered(summary), np.cumsum(units.sizes[:-1], dtype=np.intp))
        return np.array([units.count(numbers[mask]) for numbers, mask in zip(units.numbered, covered, strict=True)])
