import json
import os
import subprocess
import sys
import threading

import pytest

from classy.cli.output import write_output

resource = pytest.importorskip("resource")

HOSTILE = "a\x1b[2J\x9b\u202e\u2066\x07\rb\tc\r\n"
SIZE = 300_000
WRITING = f"""
import sys
from classy import cli
from classy.cli import output

class Arguments:
    def execute(self, _):
        output.write_output("x" * {SIZE})
        return 0

cli._parse = lambda words: Arguments()
sys.exit(cli.main())
"""


def write(stdout, unbuffered="1", before=None):
    options = {"stderr": subprocess.PIPE, "text": True, "env": os.environ | {"PYTHONUNBUFFERED": unbuffered}}
    return subprocess.Popen([sys.executable, "-c", WRITING], stdout=stdout, preexec_fn=before, **options)


def test_controls_are_blanked_and_layout_is_kept(capsys):
    write_output(HOSTILE)
    assert capsys.readouterr().out == "a [2J     b\tc\r\n"


def test_json_keeps_its_values(capsys):
    write_output(json.dumps([HOSTILE], ensure_ascii=False, indent=1), "json")
    out = capsys.readouterr().out
    assert json.loads(out) == [HOSTILE] and out.replace("\n", "").isprintable()


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_short_write_is_an_error(tmp_path, unbuffered):
    with (tmp_path / "out").open("w") as file:
        call = write(file, unbuffered, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)))
    assert call.communicate()[1] == "classy: standard output cannot be written: File too large\n"
    assert call.returncode == 2


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_leaves_halfway_ends_the_command_quietly(unbuffered):
    with write(subprocess.PIPE, unbuffered) as call:
        call.stdout.read(10)
        call.stdout.close()
        assert (call.stderr.read(), call.wait()) == ("", 141)


def test_closed_output_is_an_error():
    call = write(None, before=lambda: os.close(1))
    assert (call.communicate()[1], call.returncode) == ("classy: standard output is closed\n", 2)


def test_a_non_blocking_pipe_gets_everything(monkeypatch):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    got = []
    with os.fdopen(reading) as source:
        reader = threading.Thread(target=lambda: got.append(source.read()))
        reader.start()
        with os.fdopen(writing, "w") as pipe:
            monkeypatch.setattr(sys, "stdout", pipe)
            write_output("x" * SIZE)
        reader.join()
    assert got == ["x" * SIZE]


def test_running_out_of_memory_is_one_line(command, monkeypatch):
    monkeypatch.setattr("classy.cli.split.execute", lambda _: bytearray(2**62))
    assert command("split", "a.txt") == (2, "", "classy: out of memory: give fewer or smaller documents at a time\n")
