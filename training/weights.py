"""Fit the shipped weights, and print their scores in two folds.

    python training/weights.py TASKS...

docs/tuning.md names the task files behind the shipped ones. Their order decides the folds. The model-written
questions of labels/ are added to them.
"""

import argparse
import tempfile
from pathlib import Path

from own_words import write_tasks

import classy
from classy.files import RESOURCES
from classy.render.tuning import tuning_text

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="+", metavar="TASKS", type=Path)
    given = parser.parse_args().tasks
    with tempfile.TemporaryDirectory() as folder:
        tasks = [*given, *write_tasks(Path(folder), given)]
        for method in ("classy", "mead"):
            tuning = classy.tune(
                tasks, RESOURCES / "weights" / f"{method}.json", method, folds=2, jobs=2, progress=True
            )
            print(f"{method}\n{tuning_text(tuning)}\n")
