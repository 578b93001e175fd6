"""The inputs of `follow`, each with a digest, so that a file that was read before need not be parsed again."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from classy.errors import ClassyError
from classy.following.state import Edition, State
from classy.model import Document
from classy.readers import Source, Sources, load_documents
from classy.readers.decoding import STDIN, blaming, printable, read_bytes
from classy.readers.folders import report_skipped, walk


@dataclass(frozen=True)
class Arrival:
    """A document that the reader has not had, or one that an edit has brought back."""

    document: Document
    digest: bytes
    # The documents that its file held before this edit.
    replaces: tuple[bytes, ...]
    restored: bool


def arrivals(sources: Sources, columns: Mapping[str, str] | None, state: State) -> list[Arrival]:
    """What is new among `sources`. Notes in `state` what each file now holds."""
    found: dict[bytes, Arrival] = {}
    editions: list[tuple[str, Edition]] = []
    for entry in _entries(sources, state.path):
        try:
            digest, documents = _identified(entry, columns)
            edition, before = state.edition(digest), state.edition_at(entry.place)
            restored = bool(edition and entry.place and edition.replaced_at == entry.place)
            if documents is None and (restored or not edition):
                documents = _parsed(entry, columns)
        except ClassyError as error:
            if not entry.in_folder:
                raise
            report_skipped(error)
            continue
        digests = [_text_digest(document) for document in documents or ()]
        replaces = before.documents if before else ()
        unchanged = set(replaces)
        for document, own in zip(documents or (), digests, strict=True):
            if own not in found and own not in unchanged and (restored or not state.has_document(own)):
                found[own] = Arrival(document, own, replaces, restored)
        editions.append((entry.place, edition or Edition(digest, tuple(digests))))
    state.note_editions(editions)
    return list(found.values())


@dataclass(frozen=True)
class _Entry:
    source: Source
    name: str
    # What an edit leaves the same: a file's path, or a Document's id. Standard input and bare texts have none.
    place: str = ""
    in_folder: bool = False


def _entries(sources: Sources, state_path: Path) -> Iterator[_Entry]:
    several = isinstance(sources, Iterable) and not isinstance(sources, str | bytes | Mapping)
    items: list[Source] = list(sources) if several else [sources]  # type: ignore[arg-type, list-item]
    folders = [_folder(Path(item)) for item in items if isinstance(item, os.PathLike) and item != STDIN]
    root = os.path.commonpath(folders) if folders else ""
    for number, item in enumerate(items, 1):
        if not isinstance(item, os.PathLike):
            named = isinstance(item, Document) and item.id
            yield _Entry(item, f"text-{number}", printable(f"id:{item.id}") if named else "")  # type: ignore[union-attr]
            continue
        path = Path(item)
        with blaming(path):
            in_folder = path != STDIN and path.is_dir()
            is_stream = not in_folder and (path == STDIN or not path.is_file())
            files = list(walk(path)) if in_folder else [path]
        if is_stream:
            yield _Entry(path, "")
            continue
        folder = _folder(path)
        for file in files:
            if not _is_state(file, state_path):
                place = os.path.join(folder, *file.parts[len(path.parts) - (not in_folder) :])  # noqa: PTH118
                name = place.removeprefix(root).lstrip(os.sep).replace(os.sep, "/")
                yield _Entry(file, name, printable(place), in_folder)


def _folder(path: Path) -> str:
    with blaming(path):
        return os.path.realpath(path if path.is_dir() else path.parent)


def _is_state(file: Path, state: Path) -> bool:
    """It must not even be opened: to close any handle on a file gives up the process's lock on it."""
    try:
        return file.name == f"{state.name}-journal" or file.samefile(state)
    except OSError:
        return False


def _identified(entry: _Entry, columns: Mapping[str, str] | None) -> tuple[bytes, list[Document] | None]:
    """A digest of the content; and the documents, if they had to be read to get it."""
    if isinstance(entry.source, Path) and entry.place:
        with blaming(entry.source):
            return _digest(repr(sorted((columns or {}).items())).encode() + read_bytes(entry.source)), None
    documents = _parsed(entry, columns)
    return _digest(b"".join(map(_text_digest, documents))), documents


def _parsed(entry: _Entry, columns: Mapping[str, str] | None) -> list[Document]:
    """The entry's documents, named as they would be among all the inputs."""
    documents = load_documents([entry.source], columns, allow_empty=True)
    alone = printable(entry.source.name) if isinstance(entry.source, Path) else "text-1"
    return [
        replace(document, id=entry.name + document.id.removeprefix(alone))
        if entry.name and (document.id == alone or document.id.startswith(f"{alone}#"))
        else document
        for document in documents
    ]


def _text_digest(document: Document) -> bytes:
    return _digest(" ".join(document.text.split()).encode())


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]
