import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import classy
from classy.batch import worker as batch
from classy.batch.record import RECORD
from classy.summarizers.weights import load_settings, weights_json

TOWNS = ["Elmport", "Oakby", "Ashford", "Yewton", "Firsby", "Limehaven"]
WORKS = ["canal", "bridge", "harbour", "library", "station", "market", "school", "theatre"]


def article(seed):
    choose = random.Random(seed).choice
    return " ".join(
        f"The {choose(TOWNS)} council voted to repair the old {choose(WORKS)} near the {choose(WORKS)} "
        f"for {choose(range(2, 90))} million euros."
        for _ in range(8)
    )


def task(number, **more):
    return {
        "id": f"t{number}",
        "words": 40,
        "documents": [{"text": article(f"{number}{part}")} for part in "ab"],
    } | more


def summaries(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def task_file(tmp_path):
    def write(*entries):
        path = tmp_path / "tasks.jsonl"
        path.write_text("".join(f"{one if isinstance(one, str) else json.dumps(one)}\n" for one in entries))
        return path

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_each_file_is_what_summarize_gives(command, task_file, out):
    asked = {"query": "What will happen to the canal?", "title": "Repairs"}
    tasks = task_file(task(0, **asked), task(1, known=[{"text": article("1a")}]))
    assert command("run", tasks, "--out", out)[:2] == (0, "")
    expected = {
        "t0": classy.summarize([article("0a"), article("0b")], words=40, **asked),
        "t1": classy.summarize([article("1a"), article("1b")], known=[article("1a")], words=40),
    }
    assert summaries(out) == {name: f"{summary.text}\n".encode() for name, summary in expected.items()}


def test_nothing_new_is_an_empty_file_and_a_note(command, task_file, out):
    outcome = command("run", task_file(task(0, known=task(0)["documents"])), "--out", out)
    assert (outcome.status, summaries(out)) == (0, {"t0": b""})
    assert "task t0: Nothing new" in outcome.err


def test_failed_tasks_are_reported_and_the_others_finished(command, task_file, out):
    lost = task(1, documents=[{"path": "gone.txt"}])
    tasks = task_file(task(0), lost, "{oops", task(3, words=10**6), task(4, id="../up"), task(5))
    outcome = command("run", tasks, "--out", out)
    assert (outcome.status, sorted(summaries(out))) == (2, ["t0", "t5"])
    for expected in ["task t1 failed", "gone.txt", "line 3", "task t3 failed", "../up", "4 failed"]:
        assert expected in outcome.err


def test_a_fault_of_ours_fails_only_its_task(task_file, out, monkeypatch):
    real = batch.summary_of
    monkeypatch.setattr(
        batch, "summary_of", lambda one, request, *more: real(one, request, *more) if request.query else 1 / 0
    )
    report = classy.run(task_file(task(0), task(1, query="canal")), out)
    assert (report.written, len(report.failures)) == (1, 1)
    assert "ZeroDivisionError" in report.failures[0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["gone.jsonl"], "gone.jsonl: no such file"),
        (["cut.sgml"], "cut.sgml: line 1"),
        (["topics.sgml"], "docs: no such folder"),
        (["tasks.jsonl", "--docs", "gone"], "gone: no such folder"),
        (["tasks.jsonl", "--weights", "gone.json"], "gone.json"),
        (["tasks.jsonl", "--language", "xx"], "xx"),
        (["tasks.jsonl", "--jobs", "0"], "--jobs"),
        (["tasks.jsonl", "--out", "cut.sgml"], "it is a file"),
        (["tasks.jsonl", "--out", "tasks.jsonl"], "not as a run wrote it"),
        (["tasks.jsonl", "--aspects", "all"], "--categories"),
        (["tasks.jsonl", "--method", "oracle"], "needs human summaries"),
        (["tasks.jsonl", "--references", "."], "is for --method oracle"),
        (["tasks.jsonl", "--encoding", "nonsense"], "--encoding"),
    ],
)
def test_bad_input_is_one_line(command, task_file, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    task_file(task(0), task(1))
    Path("cut.sgml").write_text("<topic><num>D1</num>")
    Path("topics.sgml").write_text("<topic><num>D1</num></topic><topic><num>D2</num></topic>")
    outcome = command("run", "--out", "out", *words)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert cause in outcome.err


def test_queries_on_one_collection_share_its_analysis(task_file, out, monkeypatch):
    made, real = [], batch.analyse
    monkeypatch.setattr(batch, "analyse", lambda *given, **more: made.append(given) or real(*given, **more))
    tasks = task_file(*(task(number % 2, id=f"q{number}", query=WORKS[number % 8]) for number in range(40)))
    assert classy.run(tasks, out).written == 40
    assert len(made) == 2


def test_only_what_changed_is_done_again(task_file, tmp_path, out, monkeypatch):
    def written(**options):
        return classy.run(tasks, out, **options).written

    source = tmp_path / "a.txt"
    source.write_text(article(0))
    tasks = task_file(task(0, documents=[{"path": "a.txt"}]), task(1), task(2))
    assert [written(), written()] == [3, 0]
    first = summaries(out)

    (out / "t1").unlink()
    (out / "t2").unlink()
    assert (written(), summaries(out)) == (2, first)
    source.write_text(article(1))
    assert written() == 1
    task_file(task(1, query="canal"), task(2))
    assert written() == 1

    weights = tmp_path / "weights.json"
    stored = json.loads(weights_json("classy", load_settings("classy")))
    for rank in (0.11, 0.12):
        stored["settings"]["lsi_rank"] = rank
        weights.write_text(json.dumps(stored))
        assert written(weights=weights) == 2
    for options in [{"words": 20}, {"method": "classy-2010"}, {"seed": 1}, {"background": article(9)}]:
        assert written(**options) == 2
    monkeypatch.setattr(classy, "__version__", "99")
    assert written() == 2


def test_an_old_summary_does_not_outlive_its_failed_task(task_file, out):
    classy.run(task_file(task(0)), out)
    old = summaries(out)["t0"]
    assert classy.run(task_file(task(0, documents=[{"path": "gone.txt"}])), out).failures
    assert (summaries(out), (out / ".t0.old").read_bytes()) == ({}, old)


def test_input_is_never_overwritten(task_file, tmp_path):
    (tmp_path / "t0").write_text(article(0))
    report = classy.run(task_file(task(0, documents=[{"path": "t0"}])), tmp_path)
    assert "part of its input" in report.failures[0]
    assert (tmp_path / "t0").read_text() == article(0)


def test_a_torn_record_is_usable_and_an_unknown_one_refused(task_file, out):
    tasks = task_file(task(0), task(1))
    classy.run(tasks, out)
    (out / RECORD).write_bytes((out / RECORD).read_bytes()[:-5])
    assert [classy.run(tasks, out).written for _ in range(2)] == [1, 0]
    (out / RECORD).write_text("classy run record, format 99")
    with pytest.raises(classy.ClassyError, match="delete it"):
        classy.run(tasks, out)


def test_a_killed_parallel_run_resumes_to_the_same_bytes(task_file, tmp_path, out):
    tasks = task_file(*map(task, range(40)))
    words = [sys.executable, "-m", "classy", "run", tasks, "--out", out, "--jobs", "2"]
    with subprocess.Popen(words, stderr=subprocess.PIPE) as process:
        wait_for(lambda: summaries(out))
        process.kill()
        # This ends only once the workers, which share the pipe, have gone too.
        process.communicate(timeout=30)
    finished = len(summaries(out))
    report = classy.run(tasks, out)
    assert (report.reused, report.written) == (finished, 40 - finished)
    classy.run(tasks, tmp_path / "plain")
    assert summaries(out) == summaries(tmp_path / "plain")


@pytest.fixture
def scheduler():
    distributed = pytest.importorskip("distributed")
    places = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=2, processes=True, **places) as cluster:
        yield cluster.scheduler_address


@pytest.mark.parametrize("way", ["jobs", "scheduler"])
def test_a_killed_worker_loses_no_task(task_file, tmp_path, out, monkeypatch, request, way):
    tasks = task_file(*map(task, range(12)))
    classy.run(tasks, tmp_path / "plain")
    marker = tmp_path / "killed"

    # Nested, so that it travels by value: workers cannot import this file.
    def die_once(recipe, work):
        if work.orders[0].task == "t7" and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return batch.answer_batch(recipe, work)

    monkeypatch.setattr("classy.api.run.answer_batch", die_once)
    report = classy.run(tasks, out, **{way: 2 if way == "jobs" else request.getfixturevalue("scheduler")})
    assert marker.exists()
    assert (report.written, report.failures) == (12, ())
    assert summaries(out) == summaries(tmp_path / "plain")
    assert (out / RECORD).read_bytes() == (tmp_path / "plain" / RECORD).read_bytes()


def test_a_scheduler_address_must_make_sense(command, task_file, out):
    pytest.importorskip("distributed")
    outcome = command("run", task_file(task(0)), "--out", out, "--scheduler", "nonsense://127.0.0.1:0")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert "no Dask scheduler" in outcome.err


def test_weights_name_their_method(task_file, tmp_path, out):
    tasks, weights = task_file(task(0)), tmp_path / "weights.json"
    weights.write_text(weights_json("mead", load_settings("mead")))
    classy.run(tasks, out, weights=weights)
    assert classy.run(tasks, out, method="mead").reused == 1


def test_the_oracle_follows_the_references(out):
    wanted = ["Anglers complained about dead fish in the weir pool.", "Swans nested beside a rusty crane on Friday."]
    documents = [f"{article(0)} {sentence}" for sentence in wanted]
    for reference in wanted:
        classy.run([task(0, words=16, documents=documents, references=[reference])], out, method="oracle")
        assert (out / "t0").read_text().strip() == reference
    with pytest.raises(classy.ClassyError, match="needs human summaries"):
        classy.summarize(article(0), method="oracle")


def test_a_foreign_category_and_an_encoding(tmp_path, out, caplog):
    (tmp_path / "a.txt").write_bytes("Łódź zalała woda.".encode("cp1250"))
    rows = [{"documents": [tmp_path / "a.txt"], "category": "Sports"}]
    assert not classy.run(rows, out, encoding="cp1250", method="lead").failures
    assert (out / "1").read_text("utf-8") == "Łódź zalała woda.\n"
    assert "'Sports'" in caplog.text
