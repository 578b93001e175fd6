"""The values that pass between stages, and back to the user."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from operator import itemgetter
from typing import Any, Literal, NamedTuple

Status = Literal["ok", "no-answer", "nothing-new", "no-room", "empty"]


@dataclass(frozen=True)
class Document:
    """One source. Blank lines part the paragraphs of `text`; `date` is ISO 8601, or empty."""

    id: str
    text: str
    title: str = ""
    date: str = ""
    # The caller's own. It is never read, and comes back with the summary's sources.
    metadata: Mapping[str, Any] = field(default_factory=dict, hash=False)
    # In subtitles: where each cue starts in `text`, and its time in the recording.
    times: tuple[tuple[int, str], ...] = field(default=(), repr=False)
    # The numbers of the paragraphs that the file's format sets as headings, from 0.
    headings: tuple[int, ...] = field(default=(), repr=False)

    def time_at(self, offset: int) -> str:
        """The time of the cue in which this place of `text` lies; empty without cues."""
        cues = bisect_right(self.times, offset, key=itemgetter(0))
        return self.times[cues - 1][1] if cues else ""


class Use(IntEnum):
    """CLASSY's sentence classes."""

    IGNORE = -1
    STATISTICS = 0
    SELECT = 1


class Sentence(NamedTuple):
    """A sentence of one document. `text` is `document.text[start:end]`, tidied for printing."""

    text: str
    start: int
    end: int
    use: Use = Use.SELECT
    paragraph: int = 0
    heading: bool = False
    # It starts or ends inside a quotation that runs over several sentences.
    partial_quote: bool = False
    # Who speaks, in a transcript. The label is no part of `text`.
    speaker: str = ""


def labelled(speaker: str, text: str) -> str:
    return f"{speaker}: {text}" if speaker else text


@dataclass(frozen=True)
class Support:
    """The passage of another document that says all that a chosen sentence says."""

    document: str
    start: int
    end: int


@dataclass(frozen=True)
class Replaced:
    """The known statement that a chosen sentence corrects."""

    text: str
    document: str


@dataclass(frozen=True)
class Story:
    """One of several stories in the documents. `heading` is in their words; a story that had no room is not `told`."""

    number: int
    heading: str
    documents: tuple[str, ...]
    told: bool = True


@dataclass(frozen=True)
class SummarySentence:
    """A chosen sentence with its evidence. `original` is `start:end` of the text of the document with that id."""

    text: str
    original: str
    document: str
    start: int
    end: int
    score: float
    speaker: str = ""
    # The other documents that say the same.
    also_in: tuple[str, ...] = ()
    # False for a known sentence that an update prints because the next one leans on it.
    is_new: bool = True
    # A passage for each document of `also_in`.
    support: tuple[Support, ...] = ()
    replaces: Replaced | None = None
    # Its document's date, its story's number and, in subtitles, its cue's time.
    date: str = ""
    story: int = 1
    time: str = ""

    @property
    def line(self) -> str:
        """The sentence as the summary prints it."""
        return labelled(self.speaker, self.text)


@dataclass(frozen=True)
class Verdict:
    """Why one sentence of the input was kept or dropped."""

    text: str
    document: str
    start: int
    end: int
    score: float
    kept: bool
    reason: str


@dataclass(frozen=True)
class Explanation:
    signature_terms: tuple[str, ...]
    query_terms: tuple[str, ...]
    sentences: tuple[Verdict, ...]


@dataclass(frozen=True)
class Summary:
    """`note` is None, or says why the summary is empty or does not answer the query."""

    sentences: tuple[SummarySentence, ...]
    note: str | None = None
    method: str = "classy"
    title: str = ""
    query: str = ""
    language: str = "en"
    is_update: bool = False
    documents: tuple[Document, ...] = field(default=(), repr=False)
    explanation: Explanation | None = field(default=None, repr=False)
    status: Status = "ok"
    # In an update: how many new sentences had no room, and how many were left out as retellings.
    waiting: int = 0
    retold: int = 0
    # Empty unless the documents hold several stories.
    stories: tuple[Story, ...] = ()
    known: tuple[Document, ...] = field(default=(), repr=False)

    @property
    def text(self) -> str:
        """A sentence a line."""
        return "\n".join(sentence.line for sentence in self.sentences)

    @property
    def words(self) -> int:
        return len(self.text.split())

    @property
    def sources(self) -> tuple[Document, ...]:
        """The documents that the summary cites."""
        cited = {name for sentence in self.sentences for name in (sentence.document, *sentence.also_in)}
        return tuple(document for document in self.documents if document.id in cited)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from classy.render.notebook import render_notebook

        return render_notebook(self)
