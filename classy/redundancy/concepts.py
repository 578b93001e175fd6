"""The bipartite graph of sentences and concepts, after Thadani and McKeown (2008)."""

import math
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from classy.errors import check_choice
from classy.language import Language
from classy.numeric.arrays import incidence
from classy.numeric.neighbours import neighbours
from classy.progress import tracked
from classy.redundancy.alignment import align
from classy.redundancy.choices import ALIGNMENTS
from classy.redundancy.trees import with_trees
from classy.redundancy.wording import Alignable, read_wordings

# How many sentences each one is aligned with.
PARTNERS = 8
# A fragment founds a concept if chance would put it in fewer than this many pairs of sentences.
CHANCE_PAIRS = 10


class Nugget(NamedTuple):
    """A concept's wording in one sentence. Its words need not be adjacent; `text` runs from the first to the last."""

    sentence: int
    words: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class ConceptGraph:
    # Each concept is a set of nuggets, from at least two sentences.
    concepts: tuple[tuple[Nugget, ...], ...]
    # Per sentence: the concepts that it holds, and the sentences that it was aligned with.
    concepts_of: tuple[tuple[int, ...], ...]
    partners: tuple[tuple[int, ...], ...]


def concept_graph(
    sentences: Sequence[str], language: Language, alignment: str = "words", *, progress: bool = False
) -> ConceptGraph:
    check_choice("alignment", alignment, ALIGNMENTS)
    wordings = read_wordings(sentences, language)
    if alignment == "trees":
        parsed = with_trees(sentences, wordings, language.code)
        wordings = list(tracked(parsed, "parsing", len(sentences), show=progress))
    builder = _Builder(wordings)
    partners: list[list[int]] = [[] for _ in sentences]
    for first, second in tracked(_pairs(wordings), "aligning", show=progress):
        if links := _links(wordings[first], wordings[second]):
            partners[first].append(second)
            partners[second].append(first)
            for fragment in _fragments(links, wordings[first], wordings[second]):
                builder.add(first, second, fragment)

    concepts = sorted(
        tuple(_nugget(row, words, sentences[row], wordings[row]) for row, words in sorted(concept.items()))
        for concept in builder.concepts.values()
    )
    concepts_of: list[list[int]] = [[] for _ in sentences]
    for number, concept in enumerate(concepts):
        for nugget in concept:
            concepts_of[nugget.sentence].append(number)
    return ConceptGraph(tuple(concepts), tuple(map(tuple, concepts_of)), tuple(map(tuple, partners)))


def _pairs(wordings: Sequence[Alignable]) -> list[tuple[int, int]]:
    """The sentences that share the most informative stems, and runs of two and three stems."""
    numbers: defaultdict[object, int] = defaultdict(count().__next__)
    rows: list[int] = []
    terms: list[int] = []
    for row, wording in enumerate(wordings):
        stems = [word.stem for word in wording.words]
        held = [*stems, *pairwise(stems), *zip(stems, stems[1:], stems[2:], strict=False)]
        rows += [row] * len(held)
        terms += map(numbers.__getitem__, held)
    matrix = incidence(np.array(rows, np.int64), np.array(terms, np.int64), (len(wordings), len(numbers)))
    ends = np.sort(neighbours(matrix, PARTNERS), axis=0).tolist()
    return sorted(set(zip(*ends, strict=True)))


def _links(first: Alignable, second: Alignable) -> dict[int, int]:
    links = align(first.words, second.words)
    return {i: j for i, j, _ in links if not first.roles or first.roles[i] * second.roles[j] >= 0}


def _fragments(links: dict[int, int], first: Alignable, second: Alignable) -> Iterator[dict[int, int]]:
    """The links, grouped where their words belong together in both sentences."""
    left = set(links)
    for start in links:
        if start in left:
            group = [start]
            left.remove(start)
            for i in group:
                joined = [k for k in first.near[i] if k in left and links[k] in second.near[links[i]]]
                left.difference_update(joined)
                group += joined
            yield {i: links[i] for i in group}


def _nugget(row: int, words: dict[int, str], sentence: str, wording: Alignable) -> Nugget:
    text = sentence[wording.spans[min(words)][0] : wording.spans[max(words)][1]].rstrip(".,;:")
    return Nugget(row, tuple(wording.words[index].form for index in sorted(words)), text)


class _Builder:
    """A concept maps each of its sentences to a nugget: word indices, with the stems that tie them to the others."""

    def __init__(self, wordings: Sequence[Alignable]) -> None:
        self.concepts: dict[int, dict[int, dict[int, str]]] = {}
        self._wordings = wordings
        self._held: list[list[int]] = [[] for _ in wordings]
        self._numbers = count()
        self._pending: deque[tuple[int, int, dict[int, int]]] = deque()
        size = max(len(wordings), 1)
        self._idf_to_join = math.log(size)
        self._idf_to_found = max(math.log(size * size / CHANCE_PAIRS), self._idf_to_join)

    def _can_join(self, row: int, fragment: Collection[int]) -> bool:
        return self._wordings[row].is_significant(fragment, self._idf_to_join)

    def _can_found(self, row: int, fragment: Collection[int]) -> bool:
        return self._wordings[row].is_significant(fragment, self._idf_to_found)

    def add(self, first: int, second: int, fragment: dict[int, int]) -> None:
        """Take in two aligned fragments. What no nugget of either sentence explains is a new concept."""
        self._pending.append((first, second, fragment))
        while self._pending:
            first, second, fragment = self._pending.popleft()
            if not self._can_join(first, fragment):
                continue
            fragment = self._compare(first, second, fragment)
            fragment = self._compare(second, first, {j: i for i, j in fragment.items()})
            if self._can_found(second, fragment):
                number = next(self._numbers)
                self.concepts[number] = {}
                self._join(number, second, fragment)
                self._join(number, first, fragment.values())

    def _compare(self, first: int, second: int, fragment: dict[int, int]) -> dict[int, int]:
        """Compare the fragment with each nugget of the first sentence, and return what is left of it."""
        for number in self._held[first]:
            nugget = self.concepts[number][first]
            common = [index for index in nugget if index in fragment]
            if not self._can_join(first, common):
                continue
            if second not in self.concepts[number]:
                if self._can_found(first, nugget.keys() - fragment.keys()):
                    if not self._can_found(first, common):
                        continue
                    self._split(number, {nugget[index] for index in common})
                self._join(number, second, [fragment[index] for index in common])
            fragment = {i: j for i, j in fragment.items() if i not in common}
        return fragment

    def _split(self, number: int, stems: set[str]) -> None:
        """The concept keeps `stems`. The rest of it is compared afresh, and may split other concepts in turn."""
        concept, rests = self.concepts[number], {}
        for row, nugget in concept.items():
            kept = {index: stem for index, stem in nugget.items() if stem in stems}
            rest = {stem: index for index, stem in nugget.items() if stem not in stems}
            if kept and self._can_join(row, rest.values()):
                concept[row], rests[row] = kept, rest
        for (first, one), (second, other) in pairwise(rests.items()):
            self._pending.append((first, second, {one[stem]: other[stem] for stem in one if stem in other}))

    def _join(self, number: int, row: int, indices: Iterable[int]) -> None:
        self.concepts[number][row] = {index: self._wordings[row].words[index].stem for index in indices}
        self._held[row].append(number)
