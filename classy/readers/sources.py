"""From whatever the user names to documents with unique ids."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.contents import check_sentence_length, documents_in, file_id
from classy.readers.decoding import STDIN, blaming, check_encoding, printable, read_bytes
from classy.readers.fields import is_blank, one_line
from classy.readers.folders import report_skipped, walk


@dataclass(frozen=True)
class Missing:
    """Stands for a document that a task names but that was not found, so that only this task fails."""

    message: str


class DataFrame(Protocol):
    @property
    def columns(self) -> Any: ...


Source = str | Path | Document | Missing | Mapping[Any, Any] | IO[str] | IO[bytes] | DataFrame
Sources = Source | Iterable[Source]


class _Found(NamedTuple):
    document: Document
    # The folders above a file whose name is its id. They tell it from a namesake.
    folders: tuple[str, ...] = ()


def load_documents(
    sources: Sources,
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    allow_empty: bool = False,
) -> list[Document]:
    """Read paths, texts, documents, dicts, data frames and open files. A `str` is always text, never a path.

    `columns` names the "text", "title", "date" or "id" column of tables, and `encoding` that of the files which are
    not Unicode. An unreadable file is an error, but in a folder it is logged and skipped. An empty list or table gives
    no documents; to find no text in anything else is an error, unless `allow_empty`.
    """
    check_encoding(encoding)
    items = source_items(sources, columns, encoding)
    loader = _Loader(columns or {}, encoding)
    found = [one for number, item in enumerate(items, 1) for one in loader.load(item, number)]
    documents = _with_unique_ids(found)
    if documents or allow_empty or not items:
        return documents
    if paths := [str(item) for item in items if isinstance(item, Path)]:
        raise ClassyError(f"{', '.join(paths)}: empty: no readable document there")
    raise ClassyError("the input is empty: there is no text to read")


def source_items(sources: object, columns: Mapping[str, str] | None = None, encoding: str | None = None) -> list[Any]:
    """`sources` as a list in which data frames, dicts and open files have become documents."""
    items = list(sources) if isinstance(sources, list | tuple) else [sources]
    if all(isinstance(item, str | Document | os.PathLike | Missing) for item in items):
        return items
    from classy.readers.objects import with_documents

    return with_documents(sources, columns or {}, encoding)


class _Loader:
    def __init__(self, columns: Mapping[str, str], encoding: str | None) -> None:
        self._columns = columns
        self._encoding = encoding
        self._read: set[object] = set()

    def load(self, source: object, number: int) -> Iterator[_Found]:
        if isinstance(source, Missing):
            raise ClassyError(source.message)
        if isinstance(source, os.PathLike):
            yield from self._path(Path(source))
        elif isinstance(source, str | Document):
            document = Document("", source) if isinstance(source, str) else source
            if not isinstance(document.text, str):
                raise ClassyError(f"document {document.id}: its text is {type(document.text).__name__}, not str")
            if not is_blank(document.text):
                with blaming(document.id or f"text-{number}"):
                    check_sentence_length(document.text)
                yield _Found(_cleaned(document, f"text-{number}"))
        else:
            raise ClassyError(
                f"document {number} is {type(source).__name__}: give a str, a Path, a Document, a dict or an open file"
            )

    def _path(self, path: Path) -> Iterator[_Found]:
        with blaming(path):
            files = list(walk(path)) if path != STDIN and path.is_dir() else None
        if files is None:
            yield from self._file(path, "stdin" if path == STDIN else path.name, path.parent)
        for file in files or ():
            try:
                yield from self._file(file, file.relative_to(path).as_posix(), path)
            except ClassyError as error:
                report_skipped(error)

    def _file(self, path: Path, name: str, folder: Path) -> Iterator[_Found]:
        with blaming(path):
            status = None if path == STDIN else path.stat()
            identity = (status.st_dev, status.st_ino or path) if status else path
            if identity in self._read:
                return
            documents = documents_in(path.name, read_bytes(path), self._columns, self._encoding, path)
        self._read.add(identity)
        folders = folder.absolute().parts[1:]
        for number, document in enumerate(documents, 1):
            yield _Found(_cleaned(document, file_id(name, number, len(documents))), () if document.id else folders)


def _cleaned(document: Document, fallback_id: str) -> Document:
    name = "" if document.id is None else one_line(str(document.id))
    title, date = str(document.title or ""), str(document.date or "")
    name, text, title, date = map(printable, (name or fallback_id, document.text, title, date))
    return replace(document, id=name, text=text, title=title, date=date)


def _with_unique_ids(found: list[_Found]) -> list[Document]:
    """Equal documents count once. Namesakes get their folders in front or, failing that, a number behind."""
    # The metadata is not compared: it may hold anything.
    found = list({replace(one.document, metadata={}): one for one in found}.values())
    namesakes = defaultdict(list)
    for one in found:
        namesakes[one.document.id].append(one.folders)
    depths = {name: _depth_to_differ(folders) for name, folders in namesakes.items()}
    documents: dict[str, Document] = {}
    repeats: dict[str, int] = defaultdict(lambda: 1)
    for document, folders in found:
        depth = depths[document.id]
        name = base = printable("/".join([*folders[-depth:], document.id])) if depth else document.id
        while name in documents:
            repeats[base] += 1
            name = f"{base}#{repeats[base]}"
        documents[name] = document if name == document.id else replace(document, id=name)
    return list(documents.values())


def _depth_to_differ(paths: list[tuple[str, ...]]) -> int:
    distinct = len(set(paths))
    depth = 0
    while distinct > 1 and (depth == 0 or len({path[-depth:] for path in paths}) < distinct):
        depth += 1
    return depth
