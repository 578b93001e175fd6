"""The state file of `follow`: what a reader has had, in SQLite. docs/follow.md describes the tables."""

import json
import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from classy.errors import ClassyError
from classy.model import Sentence

APPLICATION_ID = int.from_bytes(b"CLSY")
FORMAT_VERSION = 1
_DIGEST_BYTES = 16
_SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE editions (digest BLOB PRIMARY KEY, documents BLOB NOT NULL, replaced_at TEXT) WITHOUT ROWID;
    CREATE TABLE places (place TEXT PRIMARY KEY, edition BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE documents (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, sentences TEXT NOT NULL);
    CREATE TABLE sentences (
        id INTEGER PRIMARY KEY, speaker TEXT NOT NULL, text TEXT NOT NULL, use INTEGER NOT NULL,
        heading INTEGER NOT NULL, call INTEGER NOT NULL, date TEXT NOT NULL, holder INTEGER NOT NULL,
        UNIQUE (text, speaker)
    );
    CREATE VIRTUAL TABLE terms USING fts5(stems, content='', detail=none, columnsize=0, tokenize=ascii);
    CREATE TABLE progress (calls INTEGER NOT NULL, indexed_by TEXT NOT NULL);
    INSERT INTO progress VALUES (0, '')
"""
_FOREIGN = "not a state file of classy follow; name a new file with --state"
_DAMAGED = "the state file is damaged; restore a copy of it, or delete it to start afresh"


class Edition(NamedTuple):
    """One content of a file."""

    digest: bytes
    documents: tuple[bytes, ...]
    replaced_at: str | None = None  # where an edit put an end to it


class Told(NamedTuple):
    """A sentence that the reader has had."""

    id: int
    speaker: str
    text: str
    use: int
    heading: bool
    call: int  # the last call in which it was news
    date: str  # of the document that made it so
    holder: int  # the last document that held it


class State:
    """One transaction, which shuts other calls out. Unless `commit` is called, the file stays as it was.

    A dry run works on a copy in memory.
    """

    def __init__(self, path: Path, dry_run: bool = False) -> None:
        self.path = path
        self._db = sqlite3.connect(":memory:", isolation_level=None)
        try:
            with self.explained():
                self._open(dry_run)
        except BaseException:
            self.close()
            raise

    def _open(self, dry_run: bool) -> None:
        if not self.path.parent.is_dir():
            raise ClassyError(f"{self.path}: the state file's folder does not exist")
        exists = self.path.exists()
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if exists and (not self.path.is_file() or self.path.stat().st_size == 1):
            raise ClassyError(f"{self.path}: {_FOREIGN}")
        memory = self._db
        if exists or not dry_run:
            self._db = sqlite3.connect(self.path.absolute(), timeout=0.5, isolation_level=None)
            # Changes stay in memory until the commit.
            self._patiently("PRAGMA cache_spill = OFF")
            self._db.execute("BEGIN")
            self._is_ours()
            self._db.execute("ROLLBACK")
            if dry_run:
                self._db.backup(memory)
                self._db, memory = memory, self._db
            memory.close()
        self._patiently("BEGIN IMMEDIATE")
        if not self._db.execute("PRAGMA application_id").fetchone()[0]:
            for statement in _SCHEMA.split(";"):
                self._db.execute(statement)
        elif self._is_ours() and self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise ClassyError(f"{self.path}: {_DAMAGED}")

    def _is_ours(self) -> bool:
        """False for an empty file; an error for any other that this release must not touch."""
        pages, application, version = (
            self._patiently(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "application_id", "user_version")
        )
        if pages and application != APPLICATION_ID:
            raise ClassyError(f"{self.path}: {_FOREIGN}")
        if pages and version != FORMAT_VERSION:
            raise ClassyError(
                f"{self.path}: the state has format version {version}, and this release reads {FORMAT_VERSION}; "
                "install a newer classy"
            )
        return bool(pages)

    def _patiently(self, statement: str) -> sqlite3.Cursor:
        """Waits for other calls in short spells, between which Ctrl-C works."""
        announced = False
        while True:
            try:
                return self._db.execute(statement)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            if not announced:
                logging.getLogger("classy").warning("%s: waiting for another call to finish", self.path)
                announced = True

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns SQLite's errors into ours."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            causes = {sqlite3.SQLITE_NOTADB: _FOREIGN, sqlite3.SQLITE_CORRUPT: _DAMAGED}
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise ClassyError(f"{self.path}: {causes.get(code, f'the state file cannot be used: {error}')}") from error

    def commit(self) -> None:
        with self.explained():
            self._patiently("COMMIT")

    def close(self) -> None:
        self._db.close()

    def edition(self, digest: bytes) -> Edition | None:
        return self._edition("WHERE digest = ?", digest)

    def edition_at(self, place: str) -> Edition | None:
        return self._edition("JOIN places ON edition = digest WHERE place = ?", place)

    def _edition(self, condition: str, key: bytes | str) -> Edition | None:
        row = self._db.execute(f"SELECT digest, documents, replaced_at FROM editions {condition}", [key]).fetchone()
        if not row:
            return None
        digests = tuple(row[1][at : at + _DIGEST_BYTES] for at in range(0, len(row[1]), _DIGEST_BYTES))
        return Edition(row[0], digests, row[2])

    def note_editions(self, editions: Sequence[tuple[str, Edition]]) -> None:
        """Each place now holds that edition. What it held before is replaced, unless it has only moved."""
        present = {edition.digest for _, edition in editions}
        stored = {digest for (digest,) in self._db.execute("SELECT digest FROM editions WHERE replaced_at IS NULL")}
        held = dict(self._db.execute("SELECT place, edition FROM places"))
        for place, edition in editions:
            if edition.digest not in stored:
                row = edition.digest, b"".join(edition.documents)
                self._db.execute("REPLACE INTO editions VALUES (?, ?, NULL)", row)
            if place and held.get(place) != edition.digest:
                self._db.execute("REPLACE INTO places VALUES (?, ?)", (place, edition.digest))
                if place in held and held[place] not in present:
                    self._db.execute("UPDATE editions SET replaced_at = ? WHERE digest = ?", (place, held[place]))

    def has_document(self, digest: bytes) -> bool:
        return bool(self._db.execute("SELECT 1 FROM documents WHERE digest = ?", [digest]).fetchone())

    def sentence_ids(self, document: bytes | int) -> list[int]:
        """Those of the document with this digest or id."""
        row = self._db.execute("SELECT sentences FROM documents WHERE digest = :key OR id = :key", {"key": document})
        return [number for (numbers,) in row for number in json.loads(numbers)]

    @property
    def sentence_count(self) -> int:
        return self._db.execute("SELECT coalesce(max(id), 0) FROM sentences").fetchone()[0]

    def latest(self, count: int) -> list[Told]:
        return self._told("ORDER BY id DESC LIMIT ?", count)

    def verbatim(self, sentence: Sentence) -> Told | None:
        return next(iter(self._told("WHERE text = ? AND speaker = ?", sentence.text, sentence.speaker)), None)

    def holding(self, stems: Iterable[str], most: int) -> list[Told]:
        """The latest sentences that hold all of `stems`."""
        query = " ".join(f'"{_token(stem)}"' for stem in stems)
        found = "SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY rowid DESC LIMIT ?"
        return self._told(f"WHERE id IN ({found})", query, most) if query else []

    def _told(self, condition: str, *values: object) -> list[Told]:
        return list(map(Told._make, self._db.execute(f"SELECT * FROM sentences {condition}", values)))

    def begin_call(self) -> int:
        """The number of a call that brings documents."""
        self._db.execute("UPDATE progress SET calls = calls + 1")
        return self._db.execute("SELECT calls FROM progress").fetchone()[0]

    def add_document(self, digest: bytes, date: str, call: int, sentences: Iterable[Sentence]) -> None:
        self._db.execute("INSERT OR IGNORE INTO documents (digest, sentences) VALUES (?, '[]')", [digest])
        (holder,) = self._db.execute("SELECT id FROM documents WHERE digest = ?", [digest]).fetchone()
        adding = (
            "INSERT INTO sentences VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (text, speaker) DO UPDATE SET holder = excluded.holder RETURNING id"
        )
        rows = [(each.speaker, each.text, each.use, each.heading, call, date, holder) for each in sentences]
        ids = [self._db.execute(adding, row).fetchone()[0] for row in rows]
        self._db.execute(
            "UPDATE documents SET sentences = ? WHERE id = ?", (json.dumps(ids, separators=(",", ":")), holder)
        )

    def retell(self, sentence: int, call: int, date: str) -> None:
        self._db.execute("UPDATE sentences SET call = ?, date = ? WHERE id = ?", (call, date, sentence))

    def index(self, stems_of: Callable[[str], Iterable[str]], indexer: str, after: int) -> None:
        """Index the sentences whose id is above `after`; or all of them, if another `indexer` made the index."""
        if self._db.execute("SELECT indexed_by FROM progress").fetchone()[0] != indexer:
            self._db.execute("INSERT INTO terms (terms) VALUES ('delete-all')")
            self._db.execute("UPDATE progress SET indexed_by = ?", [indexer])
            after = 0
        sentences = self._db.execute("SELECT id, text FROM sentences WHERE id > ?", [after])
        rows = ((number, " ".join(map(_token, stems_of(text)))) for number, text in sentences)
        self._db.executemany("INSERT INTO terms (rowid, stems) VALUES (?, ?)", rows)


def _token(stem: str) -> str:
    """One token to FTS5, even if it is a figure such as "-3.5"."""
    return stem if stem.isalnum() else stem.encode().hex()
