"""The files that each browser tab has on its shelf. They are held in memory, and reached only by a secret token."""

import re
import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby

from starlette.exceptions import HTTPException

from classy.errors import ClassyError
from classy.model import Document
from classy.web.engine import Corpus

MOST_FILES = 2000
MOST_CHARACTERS = 32_000_000
MOST_SHELVES = 16
_ROW_NUMBER = re.compile(r"#\d+$")


@dataclass(frozen=True)
class File:
    name: str
    documents: tuple[Document, ...]
    known: bool = False
    uploaded: bool = False


def files_of(documents: Sequence[Document], known: bool = False) -> list[File]:
    """Documents that were read from paths, a table's rows together. Too many to list are one entry."""
    groups = groupby(documents, lambda document: _ROW_NUMBER.sub("", document.id))
    files = [File(name, tuple(group), known) for name, group in groups]
    return files if len(files) <= MOST_FILES else [File(f"{documents[0].id} and the rest", tuple(documents), known)]


class Shelf:
    def __init__(self, files: Iterable[File]) -> None:
        self._keys = count(1)
        self.files = {next(self._keys): file for file in files}

    @property
    def uploads(self) -> list[Document]:
        return [document for file in self.files.values() if file.uploaded for document in file.documents]

    def add(self, name: str, documents: Sequence[Document]) -> None:
        """A file that is there already counts once; a namesake, tomorrow's edition perhaps, gets a number."""
        texts = [document.text for document in documents]
        namesakes = (file for file in self.files.values() if file.name.startswith(name))
        if any([document.text for document in file.documents] == texts for file in namesakes):
            return
        if sum(file.uploaded for file in self.files.values()) >= MOST_FILES:
            raise ClassyError(f"{name}: the app holds at most {MOST_FILES:,} files: start it on their folder instead")
        if sum(len(document.text) for document in (*self.uploads, *documents)) > MOST_CHARACTERS:
            raise ClassyError(f"{name}: the app holds at most {MOST_CHARACTERS:,} characters of text: remove some")
        taken = {file.name for file in self.files.values()}
        free = next(each for number in count(1) if (each := name + f" ({number})" * (number > 1)) not in taken)
        renamed = (replace(each, id=each.id.replace(name, free, 1)) for each in documents)
        self.files[next(self._keys)] = File(free, tuple(renamed), uploaded=True)

    def mark(self, keys: Collection[int], known: bool) -> None:
        self.files = {key: replace(file, known=known) if key in keys else file for key, file in self.files.items()}

    def remove(self, keys: Collection[int]) -> list[Document]:
        """The uploaded documents that went."""
        gone = [self.files.pop(key) for key in keys if key in self.files]
        return [document for file in gone if file.uploaded for document in file.documents]

    def corpus(self, language: str) -> Corpus:
        def side(known: bool) -> tuple[Document, ...]:
            return tuple(each for file in self.files.values() if file.known == known for each in file.documents)

        if not (documents := side(False)):
            raise ClassyError("there is no unread document: add one, or untick one")
        return Corpus(documents, side(True), language)

    def listing(self) -> list[dict[str, object]]:
        return [{**vars(file), "key": key, "documents": len(file.documents)} for key, file in self.files.items()]


class Shelves:
    """Past `MOST_SHELVES`, the one that has been idle longest goes: one without uploads, if there is one."""

    def __init__(self, forget: Callable[[Sequence[Document]], None]) -> None:
        self._forget = forget
        self._by_token: dict[str, Shelf] = {}

    def open(self, files: Iterable[File]) -> str:
        if len(self._by_token) >= MOST_SHELVES:
            idle = min(self._by_token, key=lambda token: bool(self._by_token[token].uploads))
            self._forget(self._by_token.pop(idle).uploads)
        token = secrets.token_urlsafe()
        self._by_token[token] = Shelf(files)
        return token

    def __getitem__(self, token: str) -> Shelf:
        if token not in self._by_token:
            raise HTTPException(410, "the app no longer holds these documents: reload the page, and add them again")
        shelf = self._by_token[token] = self._by_token.pop(token)
        return shelf
