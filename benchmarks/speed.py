"""Time, memory and ROUGE beside the peers, on the same text in one run; then large inputs and batches.

    python benchmarks/speed.py [TASKS...] [--only warm cold large others batches]

Without task files it uses the bundled example, which is too small to say much. Needs Linux or macOS.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean, median

from invented import article
from peers import PEERS

import classy
from classy.evaluation.rouge import References
from classy.readers import Task, load_documents, read_tasks

HERE = Path(__file__).parent
CLASSY = [sys.executable, "-m", "classy"]
MOST_TASKS = 25
# A child's peak memory starts at its parent's, so commands are started from a small process.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def seconds(call: Callable[[], object]) -> tuple[float, object]:
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def process(*words: object) -> tuple[float, float]:
    """A command's seconds by the clock, and its peak megabytes."""
    measured = subprocess.run([sys.executable, "-c", LAUNCHER, *map(str, words)], capture_output=True, check=True)
    spent, peak = map(float, measured.stdout.split())
    return spent, peak / (2**20 if sys.platform == "darwin" else 2**10)


def ours(method: str, task: Task, documents: list, known: list) -> str:
    options = {"title": task.title, "category": task.category}
    return classy.summarize(documents, task.query, known, task.words or 100, method, **options).text


def warm(paths: list[Path], scratch: Path) -> None:
    """The systems take turns on each task, so that a busy moment falls on all alike. Nothing is kept between calls."""
    for path in paths:
        tasks = list(read_tasks(path))[:MOST_TASKS]
        if any(task.known for task in tasks):
            tasks = [task for task in tasks if task.known]
        calls: dict[str, list[Callable[[], str]]] = {}
        for task in tasks:
            documents, known = load_documents(task.documents), load_documents(task.known, allow_empty=True)
            systems = {name: partial(ours, name, task, documents, known) for name in ("classy", "classy-2010", "mead")}
            if known:
                systems["classy, nothing known"] = partial(ours, "classy", task, documents, [])
            texts = [document.text for document in documents]
            systems |= {name: partial(peer, texts, task.words or 100) for name, peer in PEERS.items()}
            for name, call in systems.items():
                calls.setdefault(name, []).append(call)
        peaks = {}
        for name, (first, *_) in calls.items():
            first()
            tracemalloc.start()
            first()
            peaks[name] = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
        timed = dict(
            zip(
                calls,
                zip(*([seconds(call) for call in turn] for turn in zip(*calls.values(), strict=True)), strict=True),
                strict=True,
            )
        )
        base = fmean(spent for spent, _ in timed["classy"])
        table(f"Warm: {len(tasks)} tasks of {path.parent.name}", "system", "ms", "times classy's", "MB", "ROUGE-2")
        for name, results in timed.items():
            spent = fmean(each for each, _ in results)
            pairs = zip(tasks, results, strict=True)
            rouge = fmean(References(task.references).score(text, words=task.words).recall for task, (_, text) in pairs)
            row(name, f"{1000 * spent:.1f}", f"{spent / base:.1f}", f"{peaks[name]:.0f}", f"{rouge:.3f}")


def written(folder: Path, texts: list[str]) -> list[Path]:
    folder.mkdir()
    paths = [folder / f"{number:05}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return paths


def cold(paths: list[Path], scratch: Path) -> None:
    documents = load_documents(next(read_tasks(paths[0])).documents)
    files = written(scratch / "topic", [document.text for document in documents])
    commands = {
        "classy summarize": [*CLASSY, "summarize", *files],
        "sumy LexRank": [sys.executable, HERE / "peers.py", *files],
        "classy --help": [*CLASSY, "--help"],
    }
    turns = [[process(*command) for command in commands.values()] for _ in range(7)]
    table(f"Cold: a whole process on the first topic of {paths[0].parent.name}, median of 7", "process", "s", "MB")
    for name, runs in zip(commands, zip(*turns, strict=True), strict=True):
        row(name, f"{median(spent for spent, _ in runs):.2f}", f"{runs[0][1]:.0f}")


def large(paths: list[Path], scratch: Path) -> None:
    draw = random.Random(0)
    texts = [article(draw) for _ in range(10_000)]
    today = written(scratch / "today", [article(draw) for _ in range(10)])
    results: dict[str, list[tuple[float, float]]] = {"articles": [], "one file": [], "known articles": []}
    for count in (1000, 10_000):
        folder, book = scratch / f"articles-{count}", scratch / f"book-{count}.txt"
        written(folder, texts[:count])
        book.write_text("\n\n".join(texts[:count]), "utf-8")
        for runs, words in zip(results.values(), ([folder], [book], [*today, "--known", folder]), strict=True):
            runs.append(process(*CLASSY, "summarize", *words, "--query", "school money and water"))
    table("Large: `classy summarize`", "input", "0.5 million words, s", "5 million, s", "ratio", "MB")
    for name, ((small, _), (big, peak)) in results.items():
        row(name, f"{small:.1f}", f"{big:.1f}", f"{big / small:.1f}", f"{peak:.0f}")


def others(paths: list[Path], scratch: Path) -> None:
    draw = random.Random(2)
    folders = [written(scratch / str(count), [article(draw) for _ in range(count)])[0].parent for count in (10, 100)]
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


def batches(paths: list[Path], scratch: Path) -> None:
    draw = random.Random(1)
    tasks = scratch / "tasks.jsonl"
    with tasks.open("w", encoding="utf-8") as lines:
        for number in range(1500):
            documents = [{"text": article(draw)} for _ in range(10)]
            references = [article(draw, 5) for _ in range(4)]
            print(json.dumps({"id": f"t{number}", "documents": documents, "references": references}), file=lines)
    runs = [scratch / f"run-{number}" for number in range(24)]
    for folder in runs:
        folder.mkdir()
        for number in range(1500):
            (folder / f"t{number}").write_text(article(draw, 4), "utf-8")
    commands = {
        "run, 1,500 topics": lambda jobs: ["run", tasks, "--out", scratch / f"out-{jobs}"],
        "evaluate, 36,000 summaries": lambda jobs: ["evaluate", *runs, "--references", tasks],
        f"tune, {paths[-1].parent.name}": lambda jobs: ["tune", paths[-1], "--out", scratch / "weights.json"],
    }
    table("Batches", "command", "1 job, s", "2 jobs, s", "speed-up")
    for name, words in commands.items():
        one, two = (process(*CLASSY, *words(jobs), "--jobs", jobs)[0] for jobs in (1, 2))
        row(name, f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (warm, cold, large, others, batches)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="*", type=Path, default=[HERE.parent / "examples" / "tasks.jsonl"])
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](arguments.tasks, Path(folder))
