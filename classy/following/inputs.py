"""The inputs of `follow`, each with a digest, so that a file that was read before need not be parsed again."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from classy.errors import ClassyError
from classy.following.schema import DIGEST_BYTES, digest, text_digest
from classy.following.state import State
from classy.model import Document
from classy.readers import Source, Sources, load_documents, source_items
from classy.readers.decoding import STDIN, blaming, check_encoding, printable, read_bytes
from classy.readers.folders import report_skipped, walk


class Arrival(NamedTuple):
    """A document that is new, or that comes again."""

    document: Document
    # Tells it from every other document, whatever its file is called.
    mark: bytes
    # Where an edit of it would be: its file, its id, or both. Empty for a bare text, and for a row without an id.
    place: str
    # It is one of several in its file.
    is_row: bool
    in_folder: bool
    # Its file has gone back to an earlier content.
    is_restored: bool = False
    # It came before under another name, or under none.
    is_copy: bool = False


def arrivals(sources: Sources, columns: Mapping[str, str] | None, encoding: str | None, state: State) -> list[Arrival]:
    """What is new among `sources`. Notes in `state` what each file now holds."""
    check_encoding(encoding)
    files, reader = _Files(state.db), _EntryReader(columns or {}, encoding)
    found: list[Arrival] = []
    copies: list[tuple[_Entry, list[Arrival] | None]] = []
    for entry in _entries(source_items(sources, columns, encoding), state.path):
        if entry.place in files.places_seen and isinstance(entry.source, Path):
            continue
        try:
            edition, modified, held = reader.identified(entry)
            is_restored = files.was_replaced_at(edition, entry.place)
            if is_restored or not files.has(edition):
                held = reader.parsed(entry) if held is None else held
                before = files.marks_at(entry.place)
                changed = [each._replace(is_restored=is_restored) for each in held if each.mark not in before]
                if len(held) == len(changed) == 1 and not is_restored and files.knows(changed[0].mark):
                    copies.append((entry, changed))
                else:
                    found += changed
            elif files.is_written_anew(edition, entry.place, modified):
                copies.append((entry, held))
        except ClassyError as error:
            if not entry.in_folder:
                raise
            report_skipped(error)
            continue
        files.see(entry.place, edition, modified, [each.mark for each in held or ()])
    files.save()
    # One old text may be a bulletin that has come round again. Several are an archive that was copied or sent again.
    if len(copies) == 1:
        entry, held = copies[0]
        found += [each._replace(is_copy=True) for each in held or reader.parsed(entry)]
    return found


class _Files:
    """An edition is one content of a file. A place is a path, or the id of a Document."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database
        self._replaced_at = dict(database.execute("SELECT digest, replaced_at FROM editions"))
        self._held = {row[0]: row[1:] for row in database.execute("SELECT place, edition, modified FROM places")}
        self._stamps = set(self._held.values())
        self._seen: dict[bytes, bytes] = {}
        self.places_seen: dict[str, tuple[bytes, int | None]] = {}

    def has(self, edition: bytes) -> bool:
        return edition in self._replaced_at

    def knows(self, mark: bytes) -> bool:
        return bool(self._db.execute("SELECT 1 FROM documents WHERE mark = ?", [mark]).fetchone())

    def was_replaced_at(self, edition: bytes, place: str) -> bool:
        return bool(place) and self._replaced_at.get(edition) == place

    def is_written_anew(self, edition: bytes, place: str, modified: int | None) -> bool:
        """It is neither where it was, nor a file that was renamed: that keeps its time."""
        is_renamed = modified is not None and (edition, modified) in self._stamps
        return not is_renamed and self._held.get(place, (None,))[0] != edition

    def marks_at(self, place: str) -> set[bytes]:
        if place not in self._held:
            return set()
        (marks,) = self._db.execute("SELECT documents FROM editions WHERE digest = ?", self._held[place][:1]).fetchone()
        return {marks[at : at + DIGEST_BYTES] for at in range(0, len(marks), DIGEST_BYTES)}

    def see(self, place: str, edition: bytes, modified: int | None, marks: list[bytes]) -> None:
        self._seen.setdefault(edition, b"".join(marks))
        if place:
            self.places_seen[place] = edition, modified

    def save(self) -> None:
        """What a place held before is replaced, unless it has only moved."""
        for edition, marks in self._seen.items():
            if not self.has(edition):
                self._db.execute("INSERT INTO editions VALUES (?, ?, NULL)", (edition, marks))
            elif self._replaced_at[edition] in self.places_seen:
                self._db.execute("UPDATE editions SET replaced_at = NULL WHERE digest = ?", [edition])
        for place, stamp in self.places_seen.items():
            before = self._held.get(place)
            if before != stamp:
                self._db.execute("REPLACE INTO places VALUES (?, ?, ?)", (place, *stamp))
            if before and before[0] not in self._seen:
                self._db.execute("UPDATE editions SET replaced_at = ? WHERE digest = ?", (place, before[0]))


@dataclass(frozen=True)
class _Entry:
    source: Source
    name: str
    # What an edit leaves the same: a file's path, or a Document's id. Standard input and bare texts have none.
    place: str = ""
    in_folder: bool = False


def _entries(items: list[Source], state_path: Path) -> Iterator[_Entry]:
    folders = [_folder(Path(item)) for item in items if isinstance(item, os.PathLike) and item != STDIN]
    root = os.path.commonpath(folders) if folders else ""
    for number, item in enumerate(items, 1):
        if not isinstance(item, os.PathLike):
            place = printable(f"id:{item.id}") if isinstance(item, Document) and item.id else ""
            yield _Entry(item, f"text-{number}", place)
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


@dataclass(frozen=True)
class _EntryReader:
    columns: Mapping[str, str]
    encoding: str | None

    def identified(self, entry: _Entry) -> tuple[bytes, int | None, list[Arrival] | None]:
        """A digest of the content; when its file was written; and the documents, if the digest took reading them."""
        if isinstance(entry.source, Path) and entry.place:
            how = f"{sorted(self.columns.items())!r}{self.encoding or ''}".encode()
            with blaming(entry.source):
                return digest(how + read_bytes(entry.source)), entry.source.stat().st_mtime_ns, None
        held = self.parsed(entry)
        return digest(b"".join(each.mark for each in held)), None, held

    def parsed(self, entry: _Entry) -> list[Arrival]:
        """The entry's documents, named as they would be among all the inputs."""
        documents = load_documents([entry.source], self.columns, encoding=self.encoding, allow_empty=True)
        is_file, is_row = isinstance(entry.source, Path), len(documents) > 1
        alone = printable(entry.source.name) if isinstance(entry.source, Path) and entry.place else "text-1"
        found = []
        for document in documents:
            own_id, place = "", "" if is_row else entry.place
            if document.id == alone or document.id.startswith(f"{alone}#"):
                document = replace(document, id=entry.name + document.id.removeprefix(alone))
            elif is_file and not document.id.startswith("stdin"):
                own_id, place = document.id, f"{entry.place}#{document.id}"
            fields = filter(None, (document.text, document.title, document.date, own_id))
            found.append(Arrival(document, text_digest("\0".join(fields)), place, is_row, entry.in_folder))
        return found
