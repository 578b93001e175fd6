"""Word alignment as a maximum-weight bipartite matching, after Hendrickx et al. (2009)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from classy.language import Language
from classy.language.tokens import stems_of, words_of
from classy.redundancy.wordnet import WordNet

# Among equally heavy matchings, the one that keeps neighbours together wins.
_NEIGHBOUR = 1e-6


class WeightedWord(NamedTuple):
    form: str
    stem: str
    weight: float


class Link(NamedTuple):
    """Two aligned words, by position, and the evidence that they mean the same, from 0 to 1."""

    first: int
    second: int
    evidence: float


def align(first: Sequence[WeightedWord], second: Sequence[WeightedWord], wordnet: WordNet | None = None) -> list[Link]:
    """The one-to-one links of the greatest total evidence times weight, in the order of `first`.

    Without `wordnet`, only identical stems are evidence.
    """
    edges = _edges(first, second, wordnet)
    rows, columns = sorted({i for i, _ in edges}), sorted({j for _, j in edges})
    if len(rows) == len(columns) == len(edges):
        return [Link(i, j, evidence) for (i, j), evidence in edges.items()]

    import numpy as np
    from scipy.optimize import linear_sum_assignment

    gains = np.zeros((len(first), len(second)))
    for (i, j), evidence in edges.items():
        neighbours = ((i - 1, j - 1) in edges) + ((i + 1, j + 1) in edges)
        gains[i, j] = evidence * (first[i].weight + second[j].weight) + _NEIGHBOUR * (1 + neighbours)
    matched = zip(*(side.tolist() for side in linear_sum_assignment(gains, maximize=True)), strict=True)
    return [Link(i, j, edges[i, j]) for i, j in matched if (i, j) in edges]


def _edges(
    first: Sequence[WeightedWord], second: Sequence[WeightedWord], wordnet: WordNet | None
) -> dict[tuple[int, int], float]:
    if wordnet is None:
        places: dict[str, list[int]] = {}
        for j, word in enumerate(second):
            places.setdefault(word.stem, []).append(j)
        return {(i, j): 1.0 for i, word in enumerate(first) for j in places.get(word.stem, ())}
    return {
        (i, j): evidence
        for i, one in enumerate(first)
        for j, other in enumerate(second)
        if (evidence := 1.0 if one.stem == other.stem else wordnet.relatedness(one.form, other.form))
    }


class Aligner:
    """Compares sentences: `Aligner(language, idf, load_wordnet("en")).similarity(one, other)`.

    `idf` is keyed by stem, as `Analysis.stems` spells them. A stem that it lacks counts as the rarest.
    """

    def __init__(self, language: Language, idf: Mapping[str, float], wordnet: WordNet | None = None) -> None:
        self._language = language
        self._idf = idf
        self._rarest = max(idf.values(), default=1.0)
        self._wordnet = wordnet
        self._words: dict[str, list[WeightedWord]] = {}

    def words(self, sentence: str) -> list[WeightedWord]:
        """The words of `sentence`, less stop words."""
        if sentence not in self._words:
            forms = [form for form in words_of(sentence) if form not in self._language.stop_words]
            stemmed = zip(forms, stems_of(forms, self._language), strict=True)
            self._words[sentence] = [
                WeightedWord(form, stem, self._idf.get(stem, self._rarest)) for form, stem in stemmed
            ]
        return self._words[sentence]

    def similarity(self, one: str, other: str) -> float:
        """The IDF-weighted share of both sentences' words that align, from 0 to 1."""
        first, second = self.words(one), self.words(other)
        total = sum(word.weight for word in first + second)
        links = align(first, second, self._wordnet)
        aligned = sum(evidence * (first[i].weight + second[j].weight) for i, j, evidence in links)
        return min(1.0, aligned / total) if total else 0.0
