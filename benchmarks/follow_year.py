"""Times `classy follow` over a year of daily calls on one growing folder: `python benchmarks/follow_year.py`."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from invented import article

import classy

DAYS, ARTICLES = 365, 10


def write_day(folder: Path, day: int) -> list[Path]:
    draw = random.Random(day)
    paths = [folder / f"{day:03}-{number}.txt" for number in range(ARTICLES)]
    for path in paths:
        path.write_text(article(draw, sentences=20), "utf-8")
    return paths


def timed(label: str, documents: object, state: Path, **options) -> classy.Summary:
    start = time.process_time()
    summary = classy.follow(documents, state, **options)
    print(f"{label:48} {time.process_time() - start:6.2f} s")
    return summary


with tempfile.TemporaryDirectory() as scratch:
    folder, state = Path(scratch, "news"), Path(scratch, "state.db")
    folder.mkdir()
    for day in range(1, DAYS + 1):
        today = write_day(folder, day)
        if day in (3, 30, DAYS):
            timed(f"day {day}, the whole folder", folder, state)
        elif day == 1:
            oldest = classy.follow(today, state).sentences[0].original
        else:
            classy.follow(today, state)
    timed("a day later, only its own files", write_day(folder, DAYS + 1), state)
    timed("the whole folder, nothing new", folder, state)
    timed("--more", [], state, more=True)
    assert not timed("a sentence that was shown a year ago", oldest, state).sentences
    write_day(folder, DAYS + 2)
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "classy", "follow", folder, "--state", state], check=True, capture_output=True
    )
    print(f"{'the command on the whole folder, by the clock':48} {time.perf_counter() - start:6.2f} s")
    print(f"{'state file':48} {state.stat().st_size / 2**20:6.0f} MB")
