"""What `dedupe` and `units` return."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from classy.model import Document, Sentence, labelled

if TYPE_CHECKING:
    from classy.numeric.arrays import Floats


@dataclass(frozen=True)
class Passage:
    """A sentence. `start:end` is its place in the text of the document with that id."""

    text: str
    document: str
    start: int
    end: int


@dataclass(frozen=True)
class Chunk:
    """A part of a removed sentence, and the first kept sentence that states it."""

    text: str
    covered_by: Passage


@dataclass(frozen=True)
class Removed(Passage):
    chunks: tuple[Chunk, ...]

    @property
    def covered_by(self) -> tuple[Passage, ...]:
        return tuple(dict.fromkeys(chunk.covered_by for chunk in self.chunks))


@dataclass(frozen=True)
class Concept:
    """Something that sentences share: each one's wording of it, and the sentences, less exact repeats."""

    nuggets: tuple[str, ...]
    sentences: tuple[Passage, ...]


@dataclass(frozen=True)
class Deduplication:
    kept: tuple[Passage, ...]
    removed: tuple[Removed, ...]
    _concepts: Iterable[Concept] = field(repr=False, compare=False)

    @cached_property
    def concepts(self) -> tuple[Concept, ...]:
        return tuple(self._concepts)

    @property
    def text(self) -> str:
        """A kept sentence a line."""
        return "\n".join(sentence.text for sentence in self.kept)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Unit:
    """A content unit: its words, likeliest first, and the sentences that hold it."""

    terms: tuple[str, ...]
    sentences: tuple[Passage, ...]


@dataclass(frozen=True)
class ContentUnits:
    """The units, and the two matrices of the sample: a column of each sums to 1, or is all 0."""

    units: tuple[Unit, ...]
    terms: tuple[str, ...] = field(repr=False)
    sentences: tuple[Passage, ...] = field(repr=False)
    # Terms by units: the chance of each term in a unit.
    topic_matrix: "Floats" = field(repr=False, compare=False)
    # Units by sentences: the share of each unit in a sentence.
    sentence_matrix: "Floats" = field(repr=False, compare=False)


def passage(document: Document, sentence: Sentence) -> Passage:
    return Passage(labelled(sentence.speaker, sentence.text), document.id, sentence.start, sentence.end)
