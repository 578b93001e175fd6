"""The state file of `follow`: opening it, locking it, and refusing what is not one."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classy.errors import ClassyError
from classy.following.schema import APPLICATION_ID, FORMAT_VERSION, create, migrate

_FOREIGN = "not a state file of classy follow; name a new file with --state"
_DAMAGED = "the state file is damaged; restore a copy of it, or delete it to start afresh"


class State:
    """One transaction, which shuts other calls out. Unless `commit` is called, the file stays as it was.

    A dry run works on a copy in memory.
    """

    def __init__(self, path: Path, dry_run: bool = False) -> None:
        self.path = path
        self.db = sqlite3.connect(":memory:", isolation_level=None)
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
        memory = self.db
        if not exists and not dry_run:
            self._create()
        if exists or not dry_run:
            self.db = sqlite3.connect(self.path.absolute(), timeout=0.5, isolation_level=None)
            # Changes stay in memory until the commit.
            self._patiently("PRAGMA cache_spill = OFF")
            self.db.execute("BEGIN")
            self._is_ours()
            self.db.execute("ROLLBACK")
            if dry_run:
                self.db.backup(memory)
                self.db, memory = memory, self.db
            memory.close()
        self._patiently("BEGIN IMMEDIATE")
        if not self.db.execute("PRAGMA application_id").fetchone()[0]:
            create(self.db)
        elif self._is_ours() and self.db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise ClassyError(f"{self.path}: {_DAMAGED}")
        elif self.db.execute("PRAGMA user_version").fetchone()[0] < FORMAT_VERSION:
            migrate(self.db)

    def _create(self) -> None:
        """For its owner alone, since it holds the documents. SQLite gives the journal the same mode."""
        try:
            self.path.resolve().touch(0o600, exist_ok=False)
        except FileExistsError:
            pass  # Another call was quicker.
        except OSError as error:
            raise ClassyError(f"{self.path}: the state file cannot be made: {error.strerror}") from error

    def _is_ours(self) -> bool:
        """False for an empty file; an error for any other that this release must not touch."""
        pages, application, version = (
            self._patiently(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "application_id", "user_version")
        )
        if pages and application != APPLICATION_ID:
            raise ClassyError(f"{self.path}: {_FOREIGN}")
        if pages and not 0 < version <= FORMAT_VERSION:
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
                return self.db.execute(statement)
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
        self.db.close()
