import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import classy
from classy import ClassyError

FIRE = "A fire closed the Norby tunnel on Monday."
THREE = "Three drivers were treated for smoke."
SEVEN = "Seven drivers were treated for smoke."
FERRY = "The ferry company added night crossings."


def _execute(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


SPOILERS = {
    "text": (lambda path: path.write_text("My notes.\n" * 50), "not a state file"),
    "one byte": (lambda path: path.write_text("\n"), "not a state file"),
    "other database": (lambda path: (path.unlink(), _execute(path, "CREATE TABLE mine (x)")), "not a state file"),
    "newer": (lambda path: _execute(path, "PRAGMA user_version = 99"), "format version 99"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "overwritten": (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"x" * 4096), "damaged"),
    "table dropped": (lambda path: _execute(path, "DROP TABLE places"), "cannot be used"),
}


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize("kind", SPOILERS)
def test_a_foreign_damaged_or_newer_file_is_refused_untouched(state, kind, dry_run):
    spoil, message = SPOILERS[kind]
    classy.follow(FIRE, state)
    spoil(state)
    before = state.read_bytes()
    with pytest.raises(ClassyError, match=f"state.db: .*{message}"):
        classy.follow(FERRY, state, dry_run=dry_run)
    assert state.read_bytes() == before
    assert list(state.parent.iterdir()) == [state]


def test_a_state_path_that_cannot_be_a_file(folder):
    for path, message in [(folder, "not a state file"), (folder / "absent" / "state.db", "folder does not exist")]:
        with pytest.raises(ClassyError, match=message):
            classy.follow(FIRE, path)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_new_state_is_for_its_owner_alone_and_an_old_one_keeps_its_mode(state):
    classy.follow(FIRE, state)
    assert state.stat().st_mode & 0o777 == 0o600
    state.chmod(0o640)
    classy.follow(FERRY, state)
    assert state.stat().st_mode & 0o777 == 0o640


@pytest.fixture
def format_1(state):
    """Never regenerate the fixture: it stands for users' files. Its two calls had FIRE and THREE, then SEVEN."""
    return Path(shutil.copy(Path(__file__).with_name("follow-format-1.db"), state))


def test_all_that_a_state_of_format_1_holds_counts_as_read(format_1):
    assert classy.follow([], format_1, more=True).status == "nothing-new"
    with closing(sqlite3.connect(format_1)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
    assert classy.follow(f"A blaze shut the Norby tunnel on Monday. {SEVEN} {FERRY}", format_1).text == FERRY
    (flip,) = classy.follow(f"{FERRY} {THREE}", format_1).sentences
    assert (flip.text, flip.replaces.text) == (THREE, SEVEN)


def test_a_migration_is_part_of_its_call(format_1):
    before = format_1.read_bytes()
    assert classy.follow(f"{FIRE} {FERRY}", format_1, dry_run=True).text == FERRY
    with pytest.raises(ZeroDivisionError):
        classy.follow(FERRY, format_1, deliver=lambda _: 1 / 0)
    assert format_1.read_bytes() == before
