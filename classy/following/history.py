"""The documents and statements in a state. However long the history, the part that a call recalls stays small."""

import json
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain, groupby
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from classy import __version__
from classy.facts.setting import Setting, Surroundings
from classy.following.inputs import Arrival
from classy.following.schema import DIGITS, Status, outline_digest, packed, series_of, text_digest, wording_of
from classy.language import Language
from classy.model import Document, Sentence
from classy.numeric.arrays import Ints, incidence
from classy.numeric.nearest import nearest
from classy.scoring.novelty import date_order
from classy.text.analysis import Analysis, analysis_of, sentences_of

NEWS = (Status.WAITING, Status.RETURNED)
UNREAD = (*NEWS, Status.RETOLD)

# The latest statements that were read are recalled whatever they say: they show what the story has been about.
_LATEST = 500
_NEAREST = 4
_MOST_COPIES = 20


class Statement(NamedTuple):
    """A sentence of a stored document."""

    id: int
    document: int
    start: int
    end: int
    speaker: str
    text: str
    status: int
    call: int  # the one that brought it


class Stored(NamedTuple):
    """A stored document, less its content."""

    id: int
    call: int
    name: str
    place: str
    series: str
    date: str
    digest: bytes
    outline: bytes
    is_whole: bool  # false if only its sentences are left, from format 1


class History:
    def __init__(self, database: sqlite3.Connection, language: Language) -> None:
        self._db, self.language = database, language
        self._documents: dict[int, Document] = {}
        self.superseded = 0  # in this call
        self._stored: dict[int, Stored] = {}
        self.sentences = cache(lambda document: sentences_of(self.document(document), language))
        self._surroundings = cache(lambda document: Surroundings(self.document(document), self.sentences(document)))
        self._places = cache(
            lambda document: {(each.start, each.end): at for at, each in enumerate(self.sentences(document))}
        )

    def begin_call(self) -> int:
        """The number of a call that brings documents."""
        self._db.execute("UPDATE progress SET calls = calls + 1")
        return self._db.execute("SELECT calls FROM progress").fetchone()[0]

    def add_document(self, arrival: Arrival, call: int) -> Stored:
        document = arrival.document
        content = {name: value for name in ("text", "title", "times", "headings") if (value := getattr(document, name))}
        # The rows of a table without ids are no series: nothing says which of them is the latest.
        series = "" if arrival.is_row and not arrival.place else series_of(arrival.place)
        fields = call, document.id, arrival.place, series, document.date
        digests = text_digest(document.text), outline_digest(document.text)
        row = *fields, arrival.mark, *digests, packed(content | {"metadata": dict(document.metadata)})
        number = (
            self._db.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 1, ?)", row).lastrowid or 0
        )
        self._documents[number], self._stored[number] = document, Stored(number, *fields, *digests, True)
        return self._stored[number]

    def stored(self, document: int) -> Stored:
        if document not in self._stored:
            self._stored[document] = self.latest("id = ?", document)[0]
        return self._stored[document]

    def latest(self, condition: str, *values: object, count: int = 1) -> list[Stored]:
        """The last documents that meet an SQL condition."""
        columns = ", ".join(Stored._fields)
        query = f"SELECT {columns} FROM documents WHERE {condition} AND content NOTNULL ORDER BY id DESC LIMIT {count}"
        return list(map(Stored._make, self._db.execute(query, values)))

    def document(self, number: int) -> Document:
        if number not in self._documents:
            name, date, data = self._db.execute(
                "SELECT name, date, content FROM documents WHERE id = ?", [number]
            ).fetchone()
            try:
                content = json.loads(zlib.decompress(data))
            except zlib.error as error:
                raise sqlite3.DatabaseError from error
            content["times"] = tuple(map(tuple, content.get("times", ())))
            content["headings"] = tuple(content.get("headings", ()))
            self._documents[number] = Document(name, date=date, **content)
        return self._documents[number]

    def release(self, document: int) -> None:
        """Drop the text of a version that an edit has replaced, if no statement needs it."""
        unused = "NOT EXISTS (SELECT 1 FROM statements WHERE document = :id)"
        self._db.execute(f"UPDATE documents SET content = NULL WHERE id = :id AND {unused}", {"id": document})

    def place_of(self, statement: Statement) -> int | None:
        """Its index among its document's sentences. None if another release or language split those differently."""
        return self._places(statement.document).get((statement.start, statement.end))

    def setting_at(self, document: int, place: int | None) -> Setting | None:
        return (
            self._surroundings(document).setting(place)
            if place is not None and self.stored(document).is_whole
            else None
        )

    def setting(self, statement: Statement) -> Setting | None:
        return self.setting_at(statement.document, self.place_of(statement))

    def is_later(self, one: Statement, other: Statement) -> bool:
        """By their documents' dates; failing that by their calls; failing that by the numbers in their files' names."""
        ours, theirs = self.stored(one.document), self.stored(other.document)
        if order := date_order(ours.date, theirs.date):
            return order > 0
        if one.call != other.call:
            return one.call > other.call
        return ours.series == theirs.series and _is_next(ours.place, theirs.place)

    def add(self, document: int, call: int, sentences: Iterable[tuple[Sentence, Status]]) -> None:
        """News is due: the next summary is offered it."""
        rows = (
            (
                document,
                each.start,
                each.end,
                each.speaker,
                each.text,
                status,
                call,
                status in NEWS,
                wording_of(each.speaker, each.text),
            )
            for each, status in sentences
        )
        self._db.executemany("INSERT INTO statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", rows)

    def move(self, statement: Statement, document: int, sentence: Sentence, is_due: bool) -> None:
        """A later version of its document has it too."""
        row = document, sentence.start, sentence.end, is_due, statement.id
        self._db.execute(
            "UPDATE statements SET document = ?, start = ?, stop = ?, is_due = is_due OR ? WHERE id = ?", row
        )

    def mark(self, statements: Iterable[Statement], status: Status) -> None:
        self._db.executemany(
            "UPDATE statements SET status = ? WHERE id = ?", ((status, each.id) for each in statements)
        )

    def supersede(self, statements: Collection[Statement]) -> None:
        self.mark(statements, Status.SUPERSEDED)
        self.superseded += len(statements)

    def forget(self, statements: Iterable[Statement]) -> None:
        self._db.executemany("DELETE FROM statements WHERE id = ?", ([each.id] for each in statements))

    def clear_due(self) -> None:
        self._db.execute("UPDATE statements SET is_due = 0 WHERE is_due")

    def due(self) -> list[Statement]:
        return [each for each in self._statements("is_due") if each.status in UNREAD]

    def in_documents(self, documents: Iterable[int]) -> list[Statement]:
        return self._statements(f"document IN {_listed(documents)}")

    def worded_as(self, sentences: Iterable[Sentence]) -> list[Statement]:
        wordings = _listed(wording_of(each.speaker, each.text) for each in sentences)
        return self._statements(f"status IN {_listed(Status)} AND wording IN {wordings}")

    def count(self, statuses: Iterable[Status]) -> int:
        """Of distinct wordings."""
        query = f"SELECT count(DISTINCT wording) FROM statements WHERE status IN {_listed(statuses)}"
        return self._db.execute(query).fetchone()[0]

    def _statements(self, condition: str) -> list[Statement]:
        query = f"SELECT id, document, start, stop, speaker, text, status, call FROM statements WHERE {condition}"
        return sorted(
            map(Statement._make, self._db.execute(query)),
            key=lambda each: (each.call, each.document, each.start, each.id),
        )

    def analysis(self, statements: Sequence[Statement]) -> Analysis:
        """A row for each statement, as it is stored. Its documents have no text."""
        documents, split = [], []
        for number, group in groupby(statements, lambda each: each.document):
            stored = self.stored(number)
            documents.append(Document(stored.name, "", date=stored.date))
            split.append([Sentence(each.text, each.start, each.end, speaker=each.speaker) for each in group])
        return analysis_of(documents, split, self.language, None)

    def _index(self) -> None:
        """Give stems to the statements that have none; or to all, if another release or language made theirs."""
        indexer = f"{__version__} {self.language.code}"
        if self._db.execute("UPDATE progress SET indexed_by = :by WHERE indexed_by != :by", {"by": indexer}).rowcount:
            self._db.execute("UPDATE statements SET stems = NULL")
        if bare := self._statements("stems ISNULL"):
            analysis = self.analysis(bare)
            hashes, starts = (
                _hashes(analysis.stems)[analysis.content.indices].tobytes(),
                (4 * analysis.content.indptr).tolist(),
            )
            rows = ((hashes[start:end], each.id) for each, start, end in zip(bare, starts, starts[1:], strict=False))
            self._db.executemany("UPDATE statements SET stems = ? WHERE id = ?", rows)

    def recall(self, statements: Sequence[Statement]) -> list[Statement]:
        """The other statements, read or not, that may repeat, correct or be corrected by these."""
        self._index()
        catalogue = self._catalogue()
        ours = np.isin(catalogue.ids, [each.id for each in statements])
        is_read = catalogue.statuses == Status.READ
        found = [np.flatnonzero(is_read)[-_LATEST:]]
        stems = catalogue.holding(np.unique(catalogue.hashes[ours[catalogue.rows]]))
        weights = np.log1p(len(ours) / np.bincount(stems.indices, minlength=stems.shape[1]).clip(1))
        for among in (np.flatnonzero(is_read), np.flatnonzero(~is_read & ~ours)):
            found.append(among[nearest(stems[np.flatnonzero(ours)], stems[among], weights, _NEAREST)[1]])
            copies = among[np.isin(catalogue.wordings[among], catalogue.wordings[ours])]
            copies = copies[np.lexsort((-copies, catalogue.wordings[copies]))]
            wordings = catalogue.wordings[copies]
            found.append(copies[np.arange(len(copies)) - np.searchsorted(wordings, wordings) < _MOST_COPIES])
        return self._statements(f"id IN {_listed(catalogue.ids[np.unique(np.concatenate(found))].tolist())}")

    def backlog(self, statuses: Sequence[Status], stems: Sequence[str], size: int) -> list[Statement]:
        """About `size` statements, in whole documents: those that hold most of `stems`, and then the latest."""
        self._index()
        catalogue = self._catalogue()
        among = np.flatnonzero(np.isin(catalogue.statuses, statuses))[::-1]
        holds = catalogue.holding(np.unique(_hashes(stems)))[among]
        scores = holds @ np.log1p(len(among) / holds.sum(0).clip(1))
        order = np.lexsort((-scores.round(6), catalogue.statuses[among] == Status.RETOLD))
        documents, firsts, sizes = np.unique(catalogue.documents[among[order]], return_index=True, return_counts=True)
        order = np.argsort(firsts)
        chosen = documents[order[: np.searchsorted(np.cumsum(sizes[order]), size) + 1]]
        return [each for each in self.in_documents(chosen.tolist()) if each.status in statuses]

    def _catalogue(self) -> "_Catalogue":
        standing = f"FROM statements WHERE status != {Status.SUPERSEDED} ORDER BY id"
        numbers = chain.from_iterable(
            self._db.execute(f"SELECT id, document, status, wording, length(stems) {standing}")
        )
        ids, documents, statuses, wordings, sizes = np.fromiter(numbers, np.int64).reshape(-1, 5).T
        hashes = np.frombuffer(b"".join(chain.from_iterable(self._db.execute(f"SELECT stems {standing}"))), "<u4")
        return _Catalogue(ids, documents, statuses, wordings, np.repeat(np.arange(len(ids)), sizes // 4), hashes)


class _Catalogue(NamedTuple):
    """Every statement that still stands, in arrays; then each of their stems, as its statement's row and a hash."""

    ids: Ints
    documents: Ints
    statuses: Ints
    wordings: Ints
    rows: Ints
    hashes: Ints

    def holding(self, hashes: Ints) -> csr_array:
        """Statements by these sorted hashes, 0 or 1."""
        # Their last two bytes rule most out, faster than a search.
        likely = np.flatnonzero(np.isin(self.hashes.astype(np.uint16), hashes.astype(np.uint16), kind="table"))
        places = np.searchsorted(hashes, self.hashes[likely])
        found = np.append(hashes, -1)[places] == self.hashes[likely]
        return incidence(self.rows[likely[found]], places[found], (len(self.ids), len(hashes)))


def _hashes(stems: Sequence[str]) -> Ints:
    return np.array([zlib.crc32(stem.encode()) for stem in stems], "<u4")


def _listed(numbers: Iterable[int]) -> str:
    """As a list in SQL, which has a limit on parameters but none on this."""
    return f"({', '.join(f'{number:d}' for number in numbers)})"


def _is_next(place: str, other: str) -> bool:
    """One number differs, and is higher. Where more differ, as in 31-01 and 01-02, the order is anybody's guess."""
    pairs = zip(*(DIGITS.findall(each.partition("#")[0]) for each in (place, other)), strict=False)
    return [(len(ours), ours) > (len(theirs), theirs) for ours, theirs in pairs if ours != theirs] == [True]
