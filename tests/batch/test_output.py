import contextlib
import json
import os
import random
import shutil
from pathlib import Path

import pytest

import classy
from classy.batch import folder as folder_module
from classy.batch import lines as lines_module
from classy.batch.record import RECORD

FIRST_FORMAT = Path(__file__).parent / "run-format-1"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(texts, out="out", file="tasks.jsonl"):
    Path(file).write_text("".join(f"{json.dumps({'id': name, 'text': text})}\n" for name, text in texts.items()))
    return classy.run(file, out, method="lead")


def visible(folder="out"):
    return {path.name: path.read_text("utf-8").strip() for path in Path(folder).glob("[!.]*")}


def test_the_users_files_are_neither_overwritten_nor_hidden():
    run({"edited": "It rained."})
    mine = {"edited": "My edit.", "notes": "My notes.", "broken": "Mine too.", "other": "Mine."}
    for name, text in mine.items():
        Path("out", name).write_text(text)
    report = run({"edited": "It snowed.", "notes": "It hailed.", "broken": {"path": "gone"}, "new": "It thawed."})
    assert (report.written, len(report.failures)) == (1, 3)
    assert visible() == mine | {"new": "It thawed."}
    run({"new": "It thawed."})
    assert visible() == mine | {"new": "It thawed."}


def test_links_and_hidden_files_of_the_user_stay():
    run({"a": "It rained.", "b": "It snowed."})
    Path("out/.a.old").write_text("Mine.")
    Path("out/b").rename("kept")
    Path("out/b").symlink_to("../kept")
    assert run({"b": "It hailed."}).failures
    assert (Path("out/.a.old").read_text(), Path("out/.a.old1").read_text()) == ("Mine.", "It rained.\n")
    assert (Path("out/b").is_symlink(), visible()) == (True, {"b": "It snowed."})


def test_a_removed_task_is_set_aside_but_another_files_tasks_stay():
    run({"a": "It rained.", "b": "It snowed."})
    run({"x": "It hailed."}, file="more.jsonl")
    run({"a": "It rained."}, file="renamed.jsonl")
    assert sorted(visible()) == ["a", "x"]
    run({"c": "It thawed."}, file="renamed.jsonl")
    assert sorted(visible()) == ["c", "x"]


def test_a_summary_that_a_task_reads_is_not_set_aside():
    run({"a": "It rained."})
    run({"b": {"path": "out/a"}})
    assert visible() == {"a": "It rained.", "b": "It rained."}


@pytest.mark.parametrize("name", ["../up", "a\\b", ".x", "nul", "x" * 300, "a\u202eb", "A"])
def test_only_a_folder_needs_ids_that_can_name_files(name):
    texts = {"a": "It rained.", name: "It snowed."}
    assert (len(run(texts).failures), list(visible())) == (1, ["a"])
    assert not run(texts, "out.jsonl").failures
    assert [json.loads(line)["id"] for line in Path("out.jsonl").read_text().splitlines()] == list(texts)


@pytest.mark.parametrize("out", ["out", "out.jsonl"])
def test_no_escape_reaches_the_files(out):
    run({"a": "The \x1b[31mriver \u202erose\x9b by two metres."}, out)
    text = visible()["a"] if out == "out" else json.loads(Path(out).read_text())["summary"]
    assert "river" in text
    assert text.isprintable()


def test_json_lines_resume_keep_their_order_and_are_scored():
    texts = {"b": "It rained.", "c": "It snowed.", "a": "It rained."}
    run(texts, "runs/out.jsonl")
    del texts["c"]
    report = run(texts | {"d": "It hailed."}, "runs/out.jsonl")
    assert (report.written, report.reused) == (1, 2)
    assert [json.loads(line)["id"] for line in Path("runs/out.jsonl").read_text().splitlines()] == ["b", "a", "d"]
    assert classy.evaluate("runs/out.jsonl", texts | {"d": "It hailed."}).runs["out"]["rouge-2"]["recall"] == 1
    Path("runs/out.jsonl").write_text("Mine.")
    with pytest.raises(classy.ClassyError, match="so it stays"):
        run(texts, "runs/out.jsonl")
    assert Path("runs/out.jsonl").read_text() == "Mine."


@pytest.mark.parametrize("out", ["out", "out.jsonl"])
def test_a_run_that_is_killed_at_any_write_resumes(out, monkeypatch):
    draw, real = random.Random(0), folder_module.write_atomically

    def dying(path, text):
        moment = draw.choice(["before", "after", "never"])
        if moment != "before":
            real(path, text)
        if moment != "never":
            raise KeyboardInterrupt

    for _ in range(8):
        texts = {name: f"It rained {draw.randrange(3)} times." for name in draw.sample("abcd", 3)}
        with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
            patch.setattr(folder_module if out == "out" else lines_module, "write_atomically", dying)
            run({name: f"{text[:-1]} more." for name, text in texts.items()}, out)
        assert not run(texts, out).failures
        rows = map(json.loads, Path(out).read_text().splitlines()) if out != "out" else ()
        assert (visible() if out == "out" else {row["id"]: row["summary"] for row in rows}) == texts


@pytest.fixture
def first_format():
    shutil.copytree(FIRST_FORMAT, ".", dirs_exist_ok=True)
    for path in Path("out").iterdir():
        os.utime(path, (1000, 1000))
    return visible()


def test_the_first_record_opens_and_nothing_of_its_run_is_lost(first_format):
    assert not run({"ferry": "The ferry sails again."}).failures
    assert visible() == {"ferry": "The ferry sails again."}
    assert {name: Path(f"out/.{name}.old").read_text().strip() for name in first_format} == first_format
    assert Path("out", RECORD).read_text().startswith("classy run record, format 2")


def test_beside_the_first_record_only_extracts_are_taken_for_ours(first_format):
    Path("out/notes").write_text("My notes.")
    with Path("tasks.jsonl").open("a") as tasks:
        tasks.write('{"id": "notes", "text": "It rained."}')
    report = classy.run("tasks.jsonl", "out", words=12, method="lead")
    assert (report.written, len(report.failures)) == (2, 1)
    assert visible()["notes"] == "My notes."
    assert visible()["ferry"] != first_format["ferry"]
