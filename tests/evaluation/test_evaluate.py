import csv
import json
from pathlib import Path

import pytest

import classy
from classy.evaluation.inputs.nist import earlier_sets

OLD, NEW = "the ferry sank today", "divers raised its hull"
FILES = {
    "models/D9903-A.M.4.A.A": OLD,
    "models/D9903-A.M.4.A.B": "the ferry was late",
    "models/D9903-B.M.4.A.A": NEW,
    "peers/D9903-A.M.4.A.A": OLD,
    "peers/D9903-A.M.4.A.1": "the ferry",
    "peers/D9903-B.M.4.A.1": OLD,
    "peers/D9903-B.M.4.A.2": NEW,
    "ours/D9903A-A": OLD,
    "ours/D9903A-B": f"on Monday {NEW}",
    "ours/.state": "hidden",
}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


@pytest.fixture(autouse=True)
def layout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(FILES)


def test_a_run_among_nists_peers(command):
    status, out, err = command("evaluate", "ours", "peers", "--references", "models", "--format", "json")
    result = json.loads(out)
    assert (status, result["ranks"], result["humans"]) == (0, {"2": 1, "ours": 1, "1": 3}, ["A"])
    assert result["topics"]["ours"]["D9903-B"]["rouge-1"]["recall"] == 0.5, "cut to the four words in the names"
    assert result["runs"]["A"]["rouge-1"]["recall"] == 0.5, "not scored against its own text"
    assert result["missing"] == {"2": ["D9903-A"]}
    assert "2: missing, and counted as zero: D9903-A" in err
    assert result["runs"]["1"]["nouveau-rouge-2"]["score"] == pytest.approx(0.9126 - 5.4536 * 0.66667)


def test_nists_names():
    assert (earlier_sets("D9903A-C"), earlier_sets("D9903A")) == (["D9903A-A", "D9903A-B"], [])


def test_refit_passes_through_three_judgements():
    write({"human.csv": "topic,run,score\nD9903A-B,1,1\nD9903A-B,2,5\nD9903A-B,ours,2\n"})
    runs = classy.evaluate(["ours", "peers"], "models", refit="human.csv").runs
    assert [runs[run]["nouveau-rouge-2"]["score"] for run in ("1", "2", "ours")] == pytest.approx([1, 5, 2])


def test_runs_of_one_name_stay_apart_and_jobs_change_nothing(command):
    write({"x/run/D9903A-A": OLD, "y/run/D9903A-A.txt": OLD})
    one, two = (command("evaluate", "x/run", "y/run", "--references", "models", "--jobs", n).out for n in (1, 2))
    assert one == two
    assert "x/run against y/run" in one
    assert "no significant difference" in one


def test_names_stay_text_and_csv_reads_back(command):
    write({"=1+1/D9903A-A": OLD, "<i>/D9903A-A": NEW})
    words = "evaluate", "=1+1", "<i>", "--references", "models", "--per-topic", "--format"
    page, table = command(*words, "html").out, command(*words, "csv").out
    assert "<i>" not in page
    assert page.count("<circle") == 2
    assert {row["run"] for row in csv.DictReader(table.splitlines())} == {"'=1+1", "<i>"}
    write({"back.csv": table})
    assert classy.evaluate(scores="back.csv").runs["=1+1"]["rouge-2-recall"]["score"] == pytest.approx(0.66667 / 2)


@pytest.mark.parametrize(
    "table",
    [
        "Topic\n|  Selector\n|  |\nD9901\tA\tB\t1\t2\nD9902\tA\tB\t01\t3\n",
        "D9901 A B 1 1 2\nD9901 A B 1 2 3\n",
        "D9901\t1\t2.5\t4\t3\t\n",
        "Results\n\nSystem;Topic ID;Grade\r\n1;a;2,5\r\n;;\r\n1;b;NA\r\n",
    ],
)
def test_score_tables(table):
    write({"table": table})
    assert list(classy.evaluate(scores="table").runs["1"].values()) == [{"score": 2.5}]


@pytest.mark.parametrize(
    ("files", "words", "cause"),
    [
        ({"ours/D9977A": OLD}, "ours --references models", "D9977A: has no references"),
        ({"ours/D9903-A.txt": OLD}, "ours --references models", "a second summary"),
        ({}, "nowhere --references models", "nowhere"),
        ({}, "ours --references ours", "holds no references"),
        ({}, "ours", "--references"),
        ({}, "ours --references models --metrics bleu", "unknown metric"),
        ({}, "ours --references models --pair ours x", "cannot pair"),
        ({"t": "topic,run,a,b\nx,y,1,2"}, "--scores t", "--column: it has a, b"),
        ({"t": "topic,run,score\nx,y,good"}, "--scores t", "line 2"),
    ],
)
def test_bad_input_gets_one_line(command, files, words, cause):
    write(files)
    status, out, err = command("evaluate", *words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
