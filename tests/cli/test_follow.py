import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import classy

FIRE = "A fire closed the Norby tunnel on Monday."
FERRY = "The ferry company added night crossings."
# Stops at the given moment and says so, to be killed or overtaken there.
PAUSING = """
import sqlite3, sys, classy
from pathlib import Path

folder, state, moment = sys.argv[1:]

def pause(*_):
    print("paused", flush=True)
    sys.stdin.readline()

def connect(*arguments, connect=sqlite3.connect, **options):
    database = connect(*arguments, **options)

    def watch(statement):
        if statement.strip().startswith(moment):
            pause()

    database.set_trace_callback(watch)
    return database

sqlite3.connect = connect
print(classy.follow(Path(folder), state, deliver=pause if moment == "delivery" else None).text)
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.txt").write_text(FIRE)
    return tmp_path


def start(*words, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, *words], text=True, **pipes | streams)


def test_the_command_takes_summarize_options_and_notes_nothing_new(command, folder):
    words = "follow", folder, "--state", folder / "state.db"
    assert command(*words, "--dry-run").out == f"{FIRE} [1]\n\n[1] a.txt\n"
    assert json.loads(command(*words, "--query", "fire", "--words", 20, "--format", "json").out)["text"] == FIRE
    status, out, err = command(*words)
    assert (status, out) == (0, "") and err.startswith("classy: Nothing new")


@pytest.mark.parametrize("format", ["json", "markdown", "html"])
def test_an_empty_folder_has_nothing_new(command, tmp_path, format):
    status, out, _ = command("follow", tmp_path, "--state", tmp_path / "state.db", "--format", format, "--explain")
    assert status == 0 and "Nothing new" in out


@pytest.mark.parametrize(("moment", "has_history"), [("CREATE", False), ("delivery", True), ("COMMIT", True)])
def test_a_killed_call_loses_nothing(folder, moment, has_history):
    state = folder / "state.db"
    if has_history:
        classy.follow(folder, state)
    (folder / "b.txt").write_text(FERRY)
    with start("-c", PAUSING, folder, state, moment) as call:
        assert call.stdout.readline() == "paused\n"
        call.kill()
    assert call.returncode == -signal.SIGKILL
    assert classy.follow(folder, state).text == (FERRY if has_history else f"{FIRE}\n{FERRY}")
    assert not classy.follow(folder, state).sentences


def test_a_second_call_waits_and_reports_only_what_the_first_did_not(folder):
    state = folder / "state.db"
    with start("-c", PAUSING, folder, state, "delivery") as first:
        assert first.stdout.readline() == "paused\n"
        (folder / "b.txt").write_text(FERRY)
        second = start("-m", "classy", "follow", folder, "--state", state, "--format", "json")
        notice = second.stderr.readline()
        assert first.communicate("\n")[0] == f"{FIRE}\n"
    assert json.loads(second.communicate()[0])["text"] == FERRY
    assert "waiting for another call" in notice


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_not_remembered(folder):
    state = folder / "state.db"
    with Path("/dev/full").open("w") as full:
        call = start("-m", "classy", "follow", folder, "--state", state, stdout=full)
        assert "No space left" in call.communicate()[1]
    assert call.returncode != 0
    assert classy.follow(folder, state).text == FIRE


def test_more_needs_no_path_but_a_state(command, folder):
    state = folder / "state.db"
    assert command("follow", "--state", state, "--more").status == 2 and not state.exists()
    assert "--more" in command("follow", folder, "--state", state, "--words", 3).err
    assert command("follow", "--state", state).status == 2
    assert command("follow", "--state", state, "--more").out.startswith(FIRE)
