"""The tables of a state file, and the migration of older ones. docs/follow.md describes them."""

import hashlib
import json
import re
import sqlite3
import zlib
from enum import IntEnum

APPLICATION_ID = int.from_bytes(b"CLSY")
FORMAT_VERSION = 2
DIGEST_BYTES = 16
DIGITS = re.compile(r"\d+")

_NUMBERING = re.compile(
    r"\d+|(?<![a-z])(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)(?![a-z])", re.I
)

_FILES = """
    CREATE TABLE editions (digest BLOB PRIMARY KEY, documents BLOB NOT NULL, replaced_at TEXT) WITHOUT ROWID;
    CREATE TABLE places (place TEXT PRIMARY KEY, edition BLOB NOT NULL, modified INTEGER) WITHOUT ROWID
"""
_HISTORY = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE documents (
        id INTEGER PRIMARY KEY, call INTEGER NOT NULL, name TEXT NOT NULL, place TEXT NOT NULL, series TEXT NOT NULL,
        date TEXT NOT NULL, mark BLOB NOT NULL, digest BLOB NOT NULL, outline BLOB NOT NULL, is_whole INTEGER NOT NULL,
        content BLOB
    );
    CREATE INDEX documents_by_mark ON documents (mark);
    CREATE INDEX documents_by_digest ON documents (digest);
    CREATE INDEX documents_by_place ON documents (place);
    CREATE INDEX documents_by_series ON documents (series);
    CREATE TABLE statements (
        id INTEGER PRIMARY KEY, document INTEGER NOT NULL, start INTEGER NOT NULL, stop INTEGER NOT NULL,
        speaker TEXT NOT NULL, text TEXT NOT NULL, status INTEGER NOT NULL, call INTEGER NOT NULL,
        is_due INTEGER NOT NULL, wording INTEGER NOT NULL, stems BLOB
    );
    CREATE INDEX statements_by_document ON statements (document);
    CREATE INDEX statements_by_status ON statements (status, wording);
    CREATE INDEX statements_due ON statements (id) WHERE is_due;
    CREATE INDEX statements_bare ON statements (id) WHERE stems ISNULL;
    CREATE TABLE progress (calls INTEGER NOT NULL, indexed_by TEXT NOT NULL)
"""


class Status(IntEnum):
    """Of a statement. The values are stored."""

    READ = 0
    WAITING = 1
    # Waiting, whatever was read: it was dropped and is back, is a changed title, or was shown only in part.
    RETURNED = 2
    RETOLD = 3
    SUPERSEDED = 4


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:DIGEST_BYTES]


def text_digest(text: str) -> bytes:
    return digest(" ".join(text.split()).encode())


def outline_digest(text: str) -> bytes:
    """The same for texts that differ only in their figures."""
    return text_digest(DIGITS.sub("0", text))


def wording_of(speaker: str, text: str) -> int:
    return int.from_bytes(digest(f"{speaker}\n{text}".encode())[:8], signed=True)


def series_of(place: str) -> str:
    """What `day1/roads.txt` and `day2/roads.txt` have in common. Bare texts are one series; a row keeps its id."""
    file, mark, row = place.partition("#")
    return _NUMBERING.sub("0", file) + mark + row or "-"


def packed(content: dict[str, object]) -> bytes:
    return zlib.compress(json.dumps(content, default=str, skipkeys=True).encode(), 1)


def create(database: sqlite3.Connection) -> None:
    _run(database, f"{_FILES}; {_HISTORY}; INSERT INTO progress VALUES (0, '')")


def migrate(database: sqlite3.Connection) -> None:
    """From format 1, within the caller's transaction. It kept sentences but no documents, and all of them were read."""
    sentences = {
        row[0]: row[1:] for row in database.execute("SELECT id, speaker, text, call, date, holder FROM sentences")
    }
    documents = database.execute("SELECT id, digest, sentences FROM documents ORDER BY id").fetchall()
    (calls,) = database.execute("SELECT calls FROM progress").fetchone()
    places = dict(database.execute("SELECT documents, place FROM places JOIN editions ON edition = digest"))
    _run(database, "DROP TABLE terms; DROP TABLE sentences; DROP TABLE documents; DROP TABLE progress")
    _run(database, f"ALTER TABLE places ADD COLUMN modified INTEGER; {_HISTORY}")
    database.execute("INSERT INTO progress VALUES (?, '')", [calls])
    for document, own, numbers in documents:
        held = [sentences[number] for number in dict.fromkeys(json.loads(numbers))]
        start, latest = 0, (0, "")
        for speaker, text, call, date, holder in held:
            latest = max(latest, (call, date))
            if holder == document:
                row = document, start, start + len(text), speaker, text, Status.READ, call, wording_of(speaker, text)
                database.execute("INSERT INTO statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, ?, NULL)", row)
            start += len(text) + 2
        text, place = "\n\n".join(text for _, text, *_ in held), places.get(own, "")
        name = re.split(r"^id:|[/\\]", place)[-1] or "an earlier document"
        database.execute(
            "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)",
            (
                document,
                latest[0],
                name,
                place,
                series_of(place),
                latest[1],
                own,
                own,
                outline_digest(text),
                packed({"text": text}),
            ),
        )


def _run(database: sqlite3.Connection, script: str) -> None:
    """`executescript` would commit."""
    for statement in script.split(";"):
        database.execute(statement)
