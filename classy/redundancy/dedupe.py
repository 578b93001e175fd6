"""Removing sentences without losing a fact, after Thadani and McKeown (2008).

The talk covers the concepts themselves, and so takes "Smith sued Jones" for "Jones sued Smith". Here what must be
covered is the parts of each claim, and the concepts tell how central a sentence is.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from classy.errors import check_choice
from classy.facts.index import Facts
from classy.facts.relations import stated_parts
from classy.facts.setting import Surroundings
from classy.language import Language
from classy.model import Document, Sentence, Use
from classy.numeric.set_cover import exact_cover, greedy_cover, indispensable
from classy.progress import tracked
from classy.redundancy.choices import ALIGNMENTS, WEIGHTS
from classy.redundancy.concepts import ConceptGraph, concept_graph
from classy.redundancy.context import needed_context
from classy.redundancy.ranks import Ranks, ranked
from classy.redundancy.results import Chunk, Concept, Deduplication, Passage, Removed, passage
from classy.text.analysis import analysis_of
from classy.text.segment import segment

# Without it, the two halves of a sentence would be cheaper than the whole, by an "and".
_WORDS_A_SENTENCE = 2
# The cover chooses among this many of the sentences that state a part.
_MOST_HOLDERS = 4
_JOINT = re.compile(r"[,;]| (?:and|but) ")


class _Sentences:
    """Every sentence of the documents: what a summary would skip as a byline or a footer may be a fact."""

    def __init__(self, documents: Sequence[Document], language: Language, progress: bool) -> None:
        split = [
            [sentence for sentence in segment(document, language) if sentence.text]
            for document in tracked(documents, "reading", show=progress)
        ]
        self.sentences: list[Sentence] = [sentence for own in split for sentence in own]
        self.passages = [passage(document, one) for document, own in zip(documents, split, strict=True) for one in own]
        surroundings = map(Surroundings, documents, split)
        places = [(around, at) for around, own in zip(surroundings, split, strict=True) for at in range(len(own))]
        every = ([sentence._replace(use=Use.SELECT) for sentence in own] for own in split)
        analysis = analysis_of(documents, every, language, None)
        self.starts = set(analysis.document_starts.tolist())
        self.facts = Facts(analysis, lambda row: Surroundings.setting(*places[row]))


class _Concepts:
    """Aligning takes half of the time, and most callers want only the sentences, so it waits until it is asked for."""

    def __init__(self, passages: Sequence[Passage], language: Language, alignment: str, progress: bool) -> None:
        check_choice("alignment", alignment, ALIGNMENTS)
        self._passages = passages
        self._align = partial(concept_graph, [each.text for each in passages], language, alignment, progress=progress)
        if alignment == "trees":
            self.graph  # noqa: B018  A missing parser is an error of this call.

    @cached_property
    def graph(self) -> ConceptGraph:
        return self._align()

    def __iter__(self) -> Iterator[Concept]:
        for nuggets in self.graph.concepts:
            yield Concept(tuple(one.text for one in nuggets), tuple(self._passages[one.sentence] for one in nuggets))


def deduplicate(
    documents: Sequence[Document],
    language: Language,
    *,
    alignment: str,
    weight: str,
    ranks: Ranks | None,
    exact: bool,
    progress: bool,
) -> Deduplication:
    check_choice("weight", weight, WEIGHTS)
    text = _Sentences(documents, language, progress)
    passages, facts = text.passages, text.facts
    places = list(range(len(passages))) if ranks is None else ranked(passages, ranks)
    # Copies are one node of the graph, so repetitive text costs little.
    original = facts.originals(sorted(range(len(passages)), key=places.__getitem__))
    nodes = sorted(set(original.values()))
    graph = _Concepts([passages[row] for row in nodes], language, alignment, progress)
    costs = _costs("rank" if ranks is not None else weight, nodes, passages, places, graph)
    holders = _holders(facts, nodes, progress)
    kept = _kept(text, original, nodes, holders, costs, exact)

    shown = {original[row]: passages[row] for row in reversed(kept)}
    removed = []
    for row in sorted(set(range(len(passages))).difference(kept)):
        claim = facts.claim(row)
        # A copy is covered by its original, all of it.
        stating = [[original[row]]] * len(claim.parts) if original[row] in shown else holders[original[row]]
        covers = (next(shown[node] for node in found if node in shown) for found in stating)
        spans = (claim.text[part.own[0].start : part.own[-1].end] if part.own else claim.text for part in claim.parts)
        removed.append(Removed(**vars(passages[row]), chunks=tuple(map(Chunk, spans, covers))))
    return Deduplication(tuple(passages[row] for row in kept), tuple(removed), graph)


def _costs(
    weight: str, nodes: Sequence[int], passages: Sequence[Passage], places: Sequence[int], concepts: _Concepts
) -> list[float]:
    """What it costs to keep each node. A central one shares many concepts with many others."""
    if weight == "length":
        return [len(passages[row].text.split()) + _WORDS_A_SENTENCE for row in nodes]
    if weight == "rank":
        return [1 + places[row] / len(places) for row in nodes]
    graph = concepts.graph
    return [1 / (1 + sum(len(graph.concepts[concept]) - 1 for concept in held)) for held in graph.concepts_of]


def _holders(facts: Facts, nodes: Sequence[int], progress: bool) -> dict[int, list[list[int]]]:
    """For each part of each node: the nodes that state it, itself first. One that must stay has one such list."""
    among = facts.among(nodes)

    def stating(row: int) -> list[list[int]]:
        claim = facts.claim(row)
        # Most sentences have a stretch whose words no other has together. They stay, and need no parsing.
        alike = (among.near(stretch, 0) for stretch in _JOINT.split(claim.text))
        if any(rows is not None and len(rows) < 2 for rows in alike):
            return [[row]]
        found = []
        for number, part in enumerate(claim.parts):
            others = (nodes[other] for other in among.nearest(claim, part) if nodes[other] != row)
            holders = (other for other in others if number in stated_parts(facts.claim(other), claim, with_source=True))
            found.append([row, *islice(holders, _MOST_HOLDERS)])
            if found[-1] == [row]:
                return [[row]]
        return found

    return {row: stating(row) for row in tracked(nodes, "comparing", show=progress)}


def _kept(
    text: _Sentences,
    original: dict[int, int],
    nodes: Sequence[int],
    holders: dict[int, list[list[int]]],
    costs: Sequence[float],
    exact: bool,
) -> list[int]:
    """The rows of a cover, and those that they need before them. Where such a row is a repeat, its twin can go."""
    number_of = {row: number for number, row in enumerate(nodes)}
    members: list[set[int]] = [set() for _ in nodes]
    # Parts that the same sentences state are one thing to cover.
    for element, stating in enumerate(dict.fromkeys(frozenset(each) for parts in holders.values() for each in parts)):
        for row in stating:
            members[number_of[row]].add(element)
    sets = list(map(frozenset, members))
    needed: set[int] = set()
    for _ in range(2):
        given = {number_of[original[row]] for row in needed}
        cover = (exact_cover if exact else greedy_cover)(sets, costs, given.union(indispensable(sets)))
        chosen = needed.union(nodes[number] for number in cover if number not in given)
        if not (context := needed_context(text.sentences, text.starts, text.facts, chosen)):
            break
        needed |= context
    return sorted(chosen | needed)
