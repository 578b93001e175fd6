"""The values that pass between stages, and back to the user."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple


@dataclass(frozen=True)
class Document:
    """One source. Blank lines part the paragraphs of `text`; `date` is ISO 8601, or empty."""

    id: str
    text: str
    title: str = ""
    date: str = ""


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

    @property
    def text(self) -> str:
        """A sentence a line."""
        return "\n".join(sentence.line for sentence in self.sentences)

    @property
    def words(self) -> int:
        return len(self.text.split())

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from classy.render.notebook import render_notebook

        return render_notebook(self)
