"""One summary to write."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.sources import Source

# What any common file system refuses or changes. A leading dot would hide the summary.
_UNSAFE = re.compile(
    r"""[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]|^[. ]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)""", re.IGNORECASE
)
_MAX_ID_BYTES = 200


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
    """An id names a summary's file, so it must be safe as one, and unique even where letter case is ignored."""
    if not name or _UNSAFE.search(name) or len(name.encode()) > _MAX_ID_BYTES:
        raise ClassyError(f"the id {name[:60]!r} cannot name a file; use letters, digits, - and _")
    if name.casefold() in taken:
        raise ClassyError(f"duplicate id {name!r}: an earlier task has it")
    taken.add(name.casefold())
