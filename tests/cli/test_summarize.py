import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from classy.readers import load_documents, read_tasks

EXAMPLES = Path(__file__).parents[2] / "examples"
DAY1, DAY2 = EXAMPLES / "flood" / "day1", EXAMPLES / "flood" / "day2"


def test_json_keeps_the_contract_and_its_offsets_hold(command):
    summary = json.loads(command("summarize", DAY1, "--words", 60, "--format", "json").out)
    texts = {document.id: document.text for document in load_documents(DAY1)}
    assert 30 < summary["words"] == len(summary["text"].split()) <= 60
    assert summary["note"] is None and summary["explanation"] is None
    for sentence in summary["sentences"]:
        assert sentence.keys() >= {"text", "original", "document", "start", "end", "score", "speaker", "also_in"}
        assert texts[sentence["document"]][sentence["start"] : sentence["end"]] == sentence["original"]


def test_known_may_be_repeated(command):
    known = [word for path in sorted(DAY1.iterdir()) for word in ("--known", path)]
    update = command("summarize", DAY2, *known, "--words", 300)
    assert update == command("summarize", DAY2, "--known", DAY1, "--words", 300)
    news = [line for line in update.out.splitlines() if not line.startswith("(already known)")]
    assert "650" in update.out and not any("opened shelters" in line for line in news)


def test_the_note_goes_to_stderr(command):
    status, out, err = command("summarize", DAY1, "--known", DAY1)
    assert (status, out) == (0, "") and err.startswith("classy: Nothing new")


def test_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"A fire closed the tunnel.")))
    assert command("summarize", "-").out == "A fire closed the tunnel. [1]\n\n[1] stdin\n"


def test_explain_judges_every_sentence(command):
    words = "summarize", DAY1, "--query", "Which shelters are open?", "--explain"
    summary = json.loads(command(*words, "--format", "json").out)
    verdicts = summary["explanation"]["sentences"]
    assert "shelters" in summary["explanation"]["query_terms"]
    assert sum(verdict["kept"] for verdict in verdicts) == len(summary["sentences"])
    text = command(*words).out
    assert all(verdict["text"] in text and verdict["reason"] in text for verdict in verdicts)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["absent.txt"], "absent.txt"),
        ([DAY1, "--known", "absent.txt"], "absent.txt"),
        ([DAY1, "--words", "0"], "--words"),
        ([DAY1, "--format", "pdf"], "--format"),
        ([DAY1, "--category", "nonsense"], "nonsense"),
    ],
)
def test_bad_input_gets_one_line(command, words, cause):
    status, out, err = command("summarize", *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


@pytest.mark.parametrize("name", ["summarize", "follow"])
def test_help_loads_no_numpy(name):
    call = subprocess.run([sys.executable, "-Ximporttime", "-m", "classy", name, "--help"], capture_output=True)
    assert b"--query" in call.stdout and b"argparse" in call.stderr and b"numpy" not in call.stderr


def test_the_example_tasks_run(command, tmp_path):
    assert command("run", EXAMPLES / "tasks.jsonl", "--out", tmp_path).status == 0
    assert all((tmp_path / task.id).read_text() for task in read_tasks(EXAMPLES / "tasks.jsonl"))
