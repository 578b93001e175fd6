"""One summary to write."""

from dataclasses import dataclass
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.sources import Source


class AnswerSpan(NamedTuple):
    """`start:end` of the text of the document with this id answers the task's query."""

    document: str
    start: int
    end: int


@dataclass(frozen=True)
class Task:
    """`documents` and `known` are for `load_documents`. `words` is None if the task sets no budget."""

    id: str
    title: str = ""
    query: str = ""
    category: str = ""
    words: int | None = None
    documents: tuple[Source, ...] = ()
    known: tuple[Source, ...] = ()
    references: tuple[str, ...] = ()
    answers: tuple[AnswerSpan, ...] = ()


def claim_id(name: str, taken: set[str]) -> None:
    if name in taken:
        raise ClassyError(f"duplicate id {name!r}: an earlier task has it")
    taken.add(name)
