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
    assert "&lt;i&gt;" in page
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


def recall(result, run, metric="rouge-1"):
    return result.runs[run][metric]["recall"]


def test_sets_of_one_topic_are_tested_as_one_and_updates_apart(command):
    gains = {"A": 1, "B": -2, "C": -4}
    rows = [
        f"D99{topic:02}-{letter},{run},{10 + (gain + topic / 100) * (run == 1)}"
        for topic in range(4)
        for letter, gain in gains.items()
        for run in (1, 2)
    ]
    write({"t.csv": "\n".join(["topic,run,score", *rows])})
    result = classy.evaluate(scores="t.csv", pair=("1", "2"))
    initial, update = result.parts["initial"], result.parts["update"]
    assert (initial.ranks, update.ranks) == ({"1": 1, "2": 2}, {"2": 1, "1": 2})
    assert (update.paired.difference, update.paired.losses) == (pytest.approx(-2.985), 4)
    # Four topics that all agree give 2 / 2^4. As eight sets, they would seem to differ.
    assert (update.paired.wilcoxon_p, result.comparison.topics) == (0.125, 4)
    low, high = update.intervals["1"]["score"]["score"]
    assert 7 <= low < high <= 7.03
    text = command("evaluate", "--scores", "t.csv").out
    assert text.index("Initial summaries") < text.index("Update summaries")
    first = next(csv.DictReader(command("evaluate", "--scores", "t.csv", "--format", "csv").out.splitlines()))
    assert (first["run"], first["initial-rank"], first["update-rank"]) == ("2", "2", "1")


def test_an_update_belongs_to_the_story_that_it_knows():
    tasks = [
        {"id": "monday", "documents": ["It sank."], "references": OLD},
        {"id": "tuesday", "documents": ["It rose."], "known": ["It sank."], "references": NEW},
    ]
    result = classy.evaluate({name: {"monday": OLD, "tuesday": NEW} for name in "ab"}, tasks)
    assert (result.comparison.topics, list(result.parts["update"].topics["a"])) == (1, ["tuesday"])


@pytest.mark.parametrize(
    ("row", "default", "responsiveness"),
    [
        ("D0801-A 1 0.31 4 5 B 0.32 2 3", ("pyramid", 0.31), 3),
        ("D0801-A C 19 B 0.72 4 5", ("jackknifed-pyramid", 0.72), 5),
        ("D0901-B 1 0.31 4 5 B C 0.32 7 8", ("pyramid", 0.31), 8),
        ("D0901-B C 19 B C 0.72 9 10", ("jackknifed-pyramid", 0.72), 10),
    ],
)
def test_tacs_manual_tables_are_known_by_name(row, default, responsiveness):
    write({"manual": row})
    run = row.split()[1]
    assert classy.evaluate(scores="manual").runs[run] == {default[0]: {"score": default[1]}}
    result = classy.evaluate(scores="manual", column="Responsiveness")
    assert result.runs[run] == {"responsiveness": {"score": responsiveness}}


def test_an_unknown_manual_table_is_not_guessed_at():
    write({"manual.model.A": "D0901-A C 19 0.72"})
    with pytest.raises(classy.ClassyError, match="--column"):
        classy.evaluate(scores="manual.model.A")


def test_refit_takes_responsiveness():
    write({"peers/D9903-B.M.4.A.3": "the hull"})
    write({"manual.peer.B": "".join(f"D9903-B {run} 0.3 4 5 B C 0.3 7 {run * run}\n" for run in (1, 2, 3))})
    runs = classy.evaluate("peers", "models", refit="manual.peer.B").runs
    assert [runs[run]["nouveau-rouge-2"]["score"] for run in "123"] == pytest.approx([1, 4, 9])


def see(text):
    return f'<html><body bgcolor="white">\n<a name="1">[1]</a> <a href="#1" id=1>{text}</a>\n</body></html>'


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {
                "mine.jsonl": '{"id": "b", "summary": "divers"}\n{"id": "a", "summary": "the ferry"}\n',
                "gold.jsonl": f'{{"id": "a", "references": ["{OLD}"]}}\n{{"id": "b", "summary": "{NEW}"}}',
            },
            "mine.jsonl --references gold.jsonl",
        ),
        ({"mine.txt": "the <n> ferry\r\ndivers\r\n", "gold": f"{OLD}\n{NEW}"}, "mine.txt --references gold"),
        (
            {"mine": "the ferry\ndivers", "one": f"{OLD}\n\n", "two": f"\n{NEW}\n"},
            "mine --references one --references two",
        ),
        (
            {"mine.jsonl": f'{{"x": "the ferry", "y": "{OLD}"}}\n{{"x": "divers", "y": "{NEW}"}}'},
            "mine.jsonl --references mine.jsonl --summary-column x --references-column y",
        ),
        (
            {"mine/D9901": "the ferry", "mine/D9902": "divers", "x/D9901.M.9.A.A": OLD, "y/D9902.M.9.A.A": NEW},
            "mine --references x --references y --language en-GB",
        ),
        (
            {
                "mine/D9901A": "the ferry",
                "mine/D9902A": "divers",
                "y/topics": "<topic><num>D9901A</num></topic><topic><num>D9902A</num></topic>",
                **{f"y/models/D990{n}.M.9.A.A": text for n, text in enumerate([OLD, NEW, OLD], 1)},
            },
            "mine --references y/topics",
        ),
        (
            {
                **{f"c/p/{n}": see(text) for n, text in enumerate(["the ferry", "divers"])},
                **{f"c/m/{n}": see(text) for n, text in enumerate([OLD, NEW])},
                "c/config.xml": '<ROUGE-EVAL version="1.55">'
                + "".join(
                    f'<EVAL ID="{n}"><PEER-ROOT>\np\n</PEER-ROOT><MODEL-ROOT>c/m</MODEL-ROOT><INPUT-FORMAT TYPE="SEE">'
                    f'</INPUT-FORMAT><PEERS><P ID="mine">{n}</P></PEERS><MODELS><M ID="A">{n}</M></MODELS></EVAL>'
                    for n in range(2)
                )
                + "</ROUGE-EVAL>",
            },
            "c/config.xml",
        ),
    ],
)
def test_every_form_of_input_gives_the_same_score(command, files, words):
    write(files)
    status, out, err = command("evaluate", *words.split(), "--format", "json")
    assert (status, err) == (0, "")
    assert json.loads(out)["runs"]["mine"]["rouge-1"]["recall"] == (2 / 4 + 1 / 4) / 2


def test_python_mappings():
    references = {1: OLD, 2: [NEW]}
    mine = {1: ["the", "ferry"], 2: classy.summarize("Divers.", method="lead")}
    assert recall(classy.evaluate(mine, references), "run") == 0.375
    named = classy.evaluate({"mine": mine, "copy": references}, references)
    assert (named.ranks, recall(named, "copy")) == ({"copy": 1, "mine": 2}, 1)
    rows = [{"id": 2, "summary": "divers"}, {"id": 1, "summary": "the ferry"}]
    assert recall(classy.evaluate(rows, [{"summary": OLD}, {"summary": NEW}]), "run") == 0.375


@pytest.mark.parametrize(
    ("files", "words", "cause"),
    [
        ({"a": "x\n", "b": "x\ny\n"}, "a --references b", "has 1 summaries for the 2"),
        ({"a": "x\n", "b": "x\ny\n"}, "a --references a --references b", "b: has 2 references"),
        ({"a": "x\ny\n"}, "a --references models", "no order to follow"),
        ({"a": '{"id": "D9903-A", "text": "x"}'}, "a --references models", "--summary-column"),
        ({"a": '{"id": "D9903-A", "summary": "x"}\n' * 2}, "a --references models", "line 2 (D9903-A): a second"),
        ({"a": '{"id": "D9903-A", "summary": "x"}\n{"id'}, "a --references models", "line 2"),
        ({"y/t": "<topic><num>D9903A</num></topic>"}, "ours --references y/t", "no models folder"),
        ({"c": '<ROUGE-EVAL><EVAL ID="1"><M ID="A">gone</M></EVAL></ROUGE-EVAL>'}, "c", "gone: no such file"),
        ({}, "ours --auto-pyramid models", "holds no pyramids"),
    ],
)
def test_inputs_that_do_not_fit_get_one_line(command, files, words, cause):
    test_bad_input_gets_one_line(command, files, words, cause)
