"""Time, memory and ROUGE beside the peers, on the same text in one run; then large inputs and batches.

    python benchmarks/speed.py [TASKS...] --peers VENV [--baseline VENV] [--only warm cold ready large others batches]

`make bench` sets up the environments: one with sumy and lede, and one with another revision of classy.
Without task files it uses the bundled example, which is too small to say much. Needs Linux or macOS.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean, median
from subprocess import PIPE
from typing import NamedTuple

from invented import article
from systems import PEERS

from classy.evaluation.rouge import References
from classy.readers import Task, load_documents, read_tasks

HERE = Path(__file__).parent
# -P keeps the current folder, which may be this checkout, off the path of another version.
MODULE = ["-P", "-m", "classy"]
CLASSY = [sys.executable, *MODULE]
MOST_TASKS = 25
# A child's peak memory starts at its parent's, so commands are started from a small process.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Bench(NamedTuple):
    """`versions` holds the Python of each version of classy, this one first."""

    tasks: list[Path]
    versions: dict[str, Path]
    peers: Path
    scratch: Path


@contextmanager
def worker(python: Path) -> Iterator[Callable[[str, dict], tuple[float, str]]]:
    """A process that stays warm. It takes a system's name and a task, and gives the seconds and the summary."""
    with subprocess.Popen([python, HERE / "systems.py"], stdin=PIPE, stdout=PIPE, text=True) as child:

        def ask(system: str, task: dict) -> tuple[float, str]:
            print(json.dumps([system, task]), file=child.stdin, flush=True)
            return tuple(json.loads(child.stdout.readline()))

        yield ask


def in_turns(systems: dict[str, Callable[[dict], tuple[float, str]]], tasks: list[dict]) -> dict[str, list]:
    """The systems take turns on each task, so that a busy moment falls on all alike."""
    turns = [[ask(task) for ask in systems.values()] for task in tasks]
    return dict(zip(systems, map(list, zip(*turns, strict=True)), strict=True))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def process(*words: object) -> tuple[float, float]:
    """A command's seconds by the clock, and its peak megabytes."""
    measured = subprocess.run([sys.executable, "-c", LAUNCHER, *map(str, words)], capture_output=True, check=True)
    spent, peak = map(float, measured.stdout.split())
    return spent, peak / (2**20 if sys.platform == "darwin" else 2**10)


def sent(task: Task) -> dict:
    def plain(sources: object) -> list[dict]:
        documents = load_documents(sources, allow_empty=True)
        return [{name: getattr(each, name) for name in ("id", "text", "title", "date")} for each in documents]

    asked = {"query": task.query, "title": task.title, "words": task.words or 100}
    return {"documents": plain(task.documents), "known": plain(task.known), **asked}


def warm(bench: Bench) -> None:
    """Nothing is kept between calls."""
    for path in bench.tasks:
        tasks = list(read_tasks(path))[:MOST_TASKS]
        tasks = [task for task in tasks if task.known] or tasks
        with ExitStack() as stack:
            versions = {name: stack.enter_context(worker(python)) for name, python in bench.versions.items()}
            peers = stack.enter_context(worker(bench.peers))
            systems = {name: partial(ask, "classy") for name, ask in versions.items()}
            systems |= {method: partial(versions["classy"], method) for method in ("classy-2010", "mead")}
            systems |= {name: partial(peers, name) for name in PEERS}
            timed = {name: runs[1:] for name, runs in in_turns(systems, [*map(sent, [tasks[-1], *tasks])]).items()}
        base = fmean(spent for spent, _ in timed["classy"])
        table(f"Warm: {len(tasks)} tasks of {path.parent.name}", "system", "ms", "times classy's", "ROUGE-2")
        for name, results in timed.items():
            spent = fmean(each for each, _ in results)
            pairs = zip(tasks, results, strict=True)
            rouge = fmean(References(task.references).score(text, words=task.words).recall for task, (_, text) in pairs)
            row(name, f"{1000 * spent:.1f}", f"{spent / base:.2f}", f"{rouge:.3f}")


def ready(bench: Bench) -> None:
    """The tasks' articles, among as many generated ones as make up the number."""
    tasks = [task for path in bench.tasks for task in read_tasks(path) if task.query and not task.known][:MOST_TASKS]
    real = list(dict.fromkeys(each.text for task in tasks for each in load_documents(task.documents)))
    draw = random.Random(3)
    table("A ready collection", "system", "articles", "first question, s", "later ones, median ms", "slowest, ms")
    for count in (1000, 1800, 10_000):
        texts = real + [article(draw) for _ in range(count - len(real))]
        folder = written(bench.scratch / str(count), texts)[0].parent
        with ExitStack() as stack:
            systems = {name: partial(stack.enter_context(worker(at)), "classy") for name, at in bench.versions.items()}
            systems["bm25s"] = partial(stack.enter_context(worker(Path(sys.executable))), "bm25s")
            timed = in_turns(systems, [{"folder": str(folder), "query": task.query} for task in tasks])
        for name, ((first, _), *later) in timed.items():
            times = [1000 * spent for spent, _ in later]
            row(name, f"{len(texts):,}", f"{first:.1f}", f"{median(times):.1f}", f"{max(times):.0f}")


def written(folder: Path, texts: list[str]) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"{number:05}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return paths


def cold(bench: Bench) -> None:
    documents = load_documents(next(read_tasks(bench.tasks[0])).documents)
    files = written(bench.scratch / "topic", [document.text for document in documents])
    commands = {
        **{name: [python, *MODULE, "summarize", *files] for name, python in bench.versions.items()},
        "sumy LexRank": [bench.peers, HERE / "systems.py", *files],
        "classy --help": [*CLASSY, "--help"],
    }
    turns = [[process(*command) for command in commands.values()] for _ in range(7)]
    table(
        f"Cold: a whole process on the first topic of {bench.tasks[0].parent.name}, median of 7", "process", "s", "MB"
    )
    for name, runs in zip(commands, zip(*turns, strict=True), strict=True):
        row(name, f"{median(spent for spent, _ in runs):.2f}", f"{runs[0][1]:.0f}")


def large(bench: Bench) -> None:
    draw = random.Random(0)
    texts = [article(draw) for _ in range(10_000)]
    today = written(bench.scratch / "today", [article(draw) for _ in range(10)])
    results = defaultdict(list)
    for count in (1000, 10_000):
        folder, book = bench.scratch / f"articles-{count}", bench.scratch / f"book-{count}.txt"
        written(folder, texts[:count])
        book.write_text("\n\n".join(texts[:count]), "utf-8")
        query = ["--query", "school money and water"]
        inputs = {
            "articles": [folder],
            "articles, a question": [folder, *query],
            "one file": [book],
            "one file, a question": [book, *query],
            "known articles": [*today, "--known", folder],
        }
        for (kind, words), (name, python) in product(inputs.items(), bench.versions.items()):
            results[kind, name].append(process(python, *MODULE, "summarize", *words))
    table("Large: `classy summarize`", "input", "version", "0.5 million words, s", "5 million, s", "MB")
    for (kind, name), ((small, _), (big, peak)) in results.items():
        row(kind, name, f"{small:.1f}", f"{big:.1f}", f"{peak:.0f}")


def others(bench: Bench) -> None:
    draw = random.Random(2)
    folders = [
        written(bench.scratch / str(count), [article(draw) for _ in range(count)])[0].parent for count in (10, 100)
    ]
    commands = {
        "split --trim": lambda folder: ["split", "--trim", folder],
        "summarize --explain --format html": lambda folder: ["summarize", folder, "--explain", "--format", "html"],
        "follow": lambda folder: ["follow", folder, "--state", f"{folder}.db"],
        "dedupe": lambda folder: ["dedupe", folder],
        "units": lambda folder: ["units", folder],
    }
    table("Other commands", "command", "10 articles, s", "100 articles, s")
    for name, words in commands.items():
        row(f"`{name}`", *(f"{process(*CLASSY, *words(folder))[0]:.2f}" for folder in folders))


def batches(bench: Bench) -> None:
    draw = random.Random(1)
    tasks = bench.scratch / "tasks.jsonl"
    with tasks.open("w", encoding="utf-8") as lines:
        for number in range(1500):
            documents = [{"text": article(draw)} for _ in range(10)]
            references = [article(draw, 5) for _ in range(4)]
            print(json.dumps({"id": f"t{number}", "documents": documents, "references": references}), file=lines)
    runs = [bench.scratch / f"run-{number}" for number in range(24)]
    for folder in runs:
        folder.mkdir()
        for number in range(1500):
            (folder / f"t{number}").write_text(article(draw, 4), "utf-8")
    commands = {
        "run, 1,500 topics": lambda jobs: ["run", tasks, "--out", bench.scratch / f"out-{jobs}"],
        "evaluate, 36,000 summaries": lambda jobs: ["evaluate", *runs, "--references", tasks],
        f"tune, {bench.tasks[-1].parent.name}": lambda jobs: [
            "tune",
            bench.tasks[-1],
            "--out",
            bench.scratch / "weights.json",
        ],
    }
    table("Batches", "command", "1 job, s", "2 jobs, s", "speed-up")
    for name, words in commands.items():
        one, two = (process(*CLASSY, *words(jobs), "--jobs", jobs)[0] for jobs in (1, 2))
        row(name, f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (warm, cold, ready, large, others, batches)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="*", type=Path, default=[HERE.parent / "examples" / "tasks.jsonl"])
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--peers", type=Path, required=True)
    parser.add_argument("--baseline", type=Path)
    arguments = parser.parse_args()
    versions = {"classy": Path(sys.executable)}
    if arguments.baseline:
        versions["baseline"] = arguments.baseline / "bin" / "python"
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](Bench(arguments.tasks, versions, arguments.peers / "bin" / "python", Path(folder)))
