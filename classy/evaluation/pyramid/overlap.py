"""How much of each SCU's wordings, its label and its contributors, a sentence holds.

The shipped weights were fitted to exactly these figures: after any change, run training/pyramid.py again.
"""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from classy.evaluation.pyramid.ducview import Pyramid
from classy.evaluation.rouge.tokens import tokenize

Matrix = NDArray[np.float64]

FEATURES = (
    "best wording",
    "mean wording",
    "label",
    "best wording, by rarity",
    "pooled wordings",
    "matched mass",
    "best pairs",
    "mean pairs",
    "best prefixes",
    "behind the best unit",
    "sentence covered",
    "figures missed",
    "weight",
    "wording mass",
)

# Zipf frequencies: a word counts for nothing at the first ("was"), and in full from the second down ("flood").
_COMMON, _RARE = 6.8, 4.3
# Words that begin alike are mostly kin that the stemmer keeps apart: "Europe", "European".
_PREFIX = 4


class _Table:
    """The units of some texts as columns, so that other texts can be compared with them."""

    def __init__(self, texts: Sequence[Iterable[Hashable]]) -> None:
        self.columns = {unit: column for column, unit in enumerate(dict.fromkeys(chain(*texts)))}
        self.held = self.rows(texts)

    def rows(self, texts: Sequence[Iterable[Hashable]]) -> Matrix:
        held = np.zeros((len(texts), len(self.columns)))
        for row, units in enumerate(texts):
            held[row, [self.columns[unit] for unit in units if unit in self.columns]] = 1
        return held


class Wordings:
    """A pyramid's wordings, prepared once."""

    def __init__(self, pyramid: Pyramid, language: str = "en") -> None:
        self._language = language
        texts = [
            [scu.label, *(" ".join(part.text for part in one.parts) for one in scu.contributors)]
            for scu in pyramid.scus
        ]
        self._counts = np.array([len(own) for own in texts])
        self._starts = np.cumsum(self._counts) - self._counts
        self._rarities: dict[str, float] = {}
        stems = [self._stems(text) for text in chain(*texts)]
        self._terms = _Table(stems)
        self._pairs = _Table([list(pairwise(self._content(each))) for each in stems])
        self._prefixes = _Table([[stem[:_PREFIX] for stem in self._content(each)] for each in stems])
        rarity = np.array([self._rarities[str(stem)] for stem in self._terms.columns])
        uses = np.add.reduceat(self._terms.held, self._starts)
        # The topic's own name is in many SCUs, and so tells little about any one.
        telling = rarity * np.log((len(texts) + 1) / (uses > 0).sum(axis=0)) / np.log(len(texts) + 1)
        self._by_rarity, self._by_telling = self._terms.held * rarity, self._terms.held * telling
        self._pooled = (uses / self._counts[:, None]) ** 2 * telling
        self._any_wording = (uses > 0) * rarity
        self._figures = uses / self._counts[:, None] * [str(stem)[0].isdigit() for stem in self._terms.columns]
        self._weights = np.array([scu.weight / len(pyramid.models) for scu in pyramid.scus])

    def features(self, sentences: Sequence[str]) -> Matrix:
        """(sentences, SCUs, FEATURES)."""
        stems = [self._stems(sentence) for sentence in sentences]
        terms = self._terms.rows(stems)
        told = _shares(terms, self._by_telling)
        pairs = _shares(self._pairs.rows([list(pairwise(self._content(each))) for each in stems]), self._pairs.held)
        prefixes = self._prefixes.rows([[stem[:_PREFIX] for stem in self._content(each)] for each in stems])
        pooled = _shares(terms, self._pooled)
        sizes = np.array([sum(self._rarities[stem] for stem in dict.fromkeys(each)) for each in stems])
        columns = (
            self._best(told),
            self._mean(told),
            told[:, self._starts],
            self._best(_shares(terms, self._by_rarity)),
            pooled,
            np.log1p(terms @ self._pooled.T),
            self._best(pairs),
            self._mean(pairs),
            self._best(_shares(prefixes, self._prefixes.held)),
            pooled.max(axis=1, keepdims=True) - pooled,
            terms @ self._any_wording.T / (sizes[:, None] + 1),
            np.minimum((1 - terms) @ self._figures.T, 1),
            self._weights,
            np.log1p(self._pooled.sum(axis=1)),
        )
        return np.stack(np.broadcast_arrays(*columns), axis=-1)

    def _stems(self, text: str) -> list[str]:
        from wordfreq import zipf_frequency

        stems = tokenize(text, self._language)
        for word, stem in zip(tokenize(text, self._language, stem=False), stems, strict=True):
            if stem not in self._rarities:
                frequency = zipf_frequency(word, self._language)
                self._rarities[stem] = min(max((_COMMON - frequency) / (_COMMON - _RARE), 0), 1)
        return stems

    def _content(self, stems: list[str]) -> list[str]:
        return [stem for stem in stems if self._rarities[stem] > 0.25]

    def _best(self, by_wording: Matrix) -> Matrix:
        return np.maximum.reduceat(by_wording, self._starts, axis=1)

    def _mean(self, by_wording: Matrix) -> Matrix:
        return np.add.reduceat(by_wording, self._starts, axis=1) / self._counts


def _shares(held: Matrix, weights: Matrix) -> Matrix:
    """The share of each row of `weights` that each row of `held` has."""
    return held @ weights.T / np.maximum(weights.sum(axis=1), 1e-9)
