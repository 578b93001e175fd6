"""docs/research.md's walk, on invented years in NIST's layouts."""

import gzip
import json
import random
import re
import shlex
import signal
from pathlib import Path

import pytest

import classy
import classy.batch.job
from classy.tuning.years import read_years

MANUAL = Path(__file__).parents[2] / "docs" / "research.md"
TOPICS = 6


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode("latin-1"))


def invent(year):
    """People copy each document's last sentence, which no untuned method favours."""
    draw, folder, short = random.Random(year), f"tac{year}", f"{year % 100:02}"

    def sentence():
        return (
            f"The harbour fire {' '.join(''.join(draw.choices('bdgklmnprt', k=3)) + 'ot' for _ in range(20))} closed."
        )

    topics, bulk = [], []
    for number in range(1, TOPICS + 1):
        topic, sets = f"D{short}{number:02}", []
        for letter in "AB":
            stories = {
                f"AFP_ENG_{year}01{number:02}.0{ord(letter)}{n}": [sentence() for _ in range(5)] for n in range(4)
            }
            for name, sentences in stories.items():
                body = "".join(f"<P>\n{text}\n</P>\n" for text in sentences)
                document = f'<DOC id="{name}" type="story">\n<TEXT>\n{body}</TEXT>\n</DOC>\n'
                bulk.append(document)
                if year < 2011:
                    write(f"{folder}/docs/{topic}A/{topic}A-{letter}/{name}", document)
            ids = "".join(f'<doc id = "{name}{".LDC2009T13" * (year == 2011)}" />\n' for name in stories)
            sets.append(f'<docset{letter} id = "{topic}A-{letter}">\n{ids}</docset{letter}>')
            lasts, firsts = ["\n".join(text[at] for text in stories.values()) for at in (-1, 0)]
            for author in "AB":
                write(f"{folder}/models/{topic}-{letter}.M.100.A.{author}", lasts)
            write(f"{folder}/peers/{topic}-{letter}.M.100.A.1", firsts)
        category = ' category = "2"' * (year > 2009)
        topics.append(f'<topic id = "{topic}A"{category}>\n<title> Harbour fire </title>\n{"".join(sets)}</topic>\n')
    opening = f'<?xml version="1.0" encoding="ISO-8859-1"?>\n<TACtaskdata year="{year}" track="SUMMARIZATION">\n'
    write(f"{folder}/topics.xml", f"{opening}{''.join(topics)}</TACtaskdata>")
    if year == 2011:
        write(f"gigaword/afp_eng/afp_eng_{year}01.gz", gzip.compress("".join(bulk).encode()))


@pytest.fixture(autouse=True)
def years(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for year in 2008, 2009, 2011:
        invent(year)
    write("categories.csv", "".join(f"D{year:02}{n:02},attacks\n" for year in (8, 9) for n in range(1, TOPICS + 1)))


def test_the_manuals_walk(command):
    block = re.search(r"```sh\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    commands = [shlex.split(line, comments=True)[1:] for line in block.replace("\\\n", "").splitlines()]
    assert len(commands) <= 4
    commands[0] += ["--folds", "2"]
    tuning, *_, ranking = outcomes = [command(*words) for words in commands]
    assert [outcome.status for outcome in outcomes] == [0] * len(commands)
    assert "tac2009/topics.xml, update summaries" in tuning.out
    assert "tuned against shipped" in tuning.out.split("\n\n")[-1]
    assert "Update summaries" in ranking.out
    for part in json.loads(command(*commands[-1], "--format", "json").out)["parts"].values():
        assert (part["ranks"]["tuned"], part["comparison"]["topics"]) == (1, TOPICS)
        assert part["paired"]["runs"] == ["tuned", "shipped"]
        assert part["paired"]["different"]


def test_each_year_finds_its_own_folders_in_any_order():
    for year in "2008", "2009":
        Path(f"tac{year}/docs").rename(f"docs{year}")
    Path("tac2008/models").rename("models2008")
    files = [Path("tac2008/topics.xml"), Path("tac2009/topics.xml")]
    for year in read_years(files, [Path("docs2009"), Path("docs2008")], [Path("models2008")]):
        for task in year.tasks:
            assert task.references[0].split("\n")[0] in task.documents[0].read_text()


def test_pyramids_beside_a_year_are_used():
    text = Path("tac2008/models/D0801-A.M.100.A.A").read_text().split("\n")[0]
    lines = "".join(f"<line>{line}</line>" for line in ("-----", "D0801-A.M.100.A.A", "-----", text))
    unit = f'<scu uid="1" label="{text}"><contributor><part label="{text}" start="30" end="40"/></contributor></scu>'
    write("tac2008/manual/pyramids/D0801-A-AB.pyr", f"<pyramid><text>{lines}</text>{unit}</pyramid>")
    method = classy.stages.own_method(lambda problem, place=0: [place], grid={"place": (0, 4)})
    results = classy.tune("tac2008/topics.xml", method=method, folds=2).results
    means = {result.weights: result.mean for result in results if result.metric == "auto-pyramid"}
    assert means["untuned"] < 0.3 < 0.7 < means["tuned"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (None, "tac2008/topics.xml: --aspects needs TAC categories"),
        ("D0801 weather", "topic D0801: category: 'weather' is not one of"),
        ("D0801,1\nD0801A,2", "two categories"),
    ],
)
def test_aspects_need_true_categories(command, table, cause):
    write("table", table or "")
    more = ["--categories", "table"] if table else []
    outcome = command("tune", "tac2008/topics.xml", "--aspects", "all", "--out", "w.json", *more)
    assert (outcome.status, cause in outcome.err) == (2, True)


@pytest.mark.parametrize("table", ["D0801A 3", "Category;Topic\r\n3;d0801", '{"D0801": 3}', "# 2008\nD0801\t3\n"])
def test_supplied_categories_reach_the_method(table, monkeypatch):
    write("table", table)
    seen = {}
    real = classy.batch.job.Order
    monkeypatch.setattr("classy.batch.job.Order", lambda *given: seen.setdefault(given[0], real(*given)))
    classy.run("tac2008/topics.xml", "out", categories="table", method="lead")
    assert [seen[name].request.category for name in ("D0801A-A", "D0801A-B", "D0802A-A")] == ["3", "3", ""]


def test_an_interrupt_keeps_the_old_weights(command, monkeypatch):
    """scikit-learn catches an interrupt that comes while it fits a network."""
    from sklearn.neural_network import MLPRegressor

    def interrupted(*_):
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(MLPRegressor, "_backprop", interrupted)
    write("w.json", "old")
    assert command("tune", "tac2008/topics.xml", "--out", "w.json").status == 130
    assert Path("w.json").read_text() == "old"


def test_held_out_summaries_spare_the_users_files():
    write("mine/D0801A-B", "My notes.")
    with pytest.raises(classy.ClassyError, match="so it stays"):
        classy.tune("tac2008/topics.xml", "w.json", held_out="mine")
    assert (Path("mine/D0801A-B").read_text(), Path("w.json").exists()) == ("My notes.", False)
