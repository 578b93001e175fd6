"""What each stage of `classy` is worth: ROUGE-2 recall with one thing changed, cross-validated by topic.

python benchmarks/ablation.py TASKS...

All rows but the first use the whole budget, as `--fill` does.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from classy.language import load_language
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings, Request
from classy.summarizers.registry import METHODS
from classy.tuning.crossval import cross_validate
from classy.tuning.examples import Example, load_examples
from classy.tuning.years import read_years

CHANGES = {
    "`classy --fill`": {},
    "the 2010 oracle": {"sentence_model": None, "term_model": None},
    "no trimming": {"trim": False},
    "bold trimming": {"bold_trim": True},
    "LSI credit 1": {"lsi_credit": 1},
    "no QR": {"qr_pool": 50},
    "greedy, no integer program": {"nodes": 0},
    "no reading rules": {"reading_rules": False},
}


def report(name: str, examples: list[Example], write: Callable[[int], str]) -> None:
    pairs = [(example, write(index)) for index, example in enumerate(examples)]
    sources = dict.fromkeys(example.source for example in examples)
    cells = [f"{fmean(each.rouge(text) for each, text in pairs if each.source == source):.4f}" for source in sources]
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def filling(example: Example, fill: bool) -> Example:
    request = replace(example.evidence.request, fill=fill)
    return replace(example, evidence=Evidence(example.evidence.analysis, request), _picks={})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="+", type=Path)
    paths = parser.parse_args().tasks
    examples = list(load_examples(read_years(paths), Request(), load_language("en")))
    folds = cross_validate(examples, METHODS["classy"], 5, jobs=2, progress=True)
    unseen = {index: fold.settings for fold in folds for index in fold.attempts}
    print(f"| | {' | '.join(path.parent.name for path in paths)} |\n{'|---' * (len(paths) + 1)}|")
    report("`classy`", examples, lambda at: filling(examples[at], False).summary("classy", unseen[at]))
    examples = [filling(example, True) for example in examples]
    for name, change in CHANGES.items():
        report(name, examples, lambda at, change=change: examples[at].summary("classy", replace(unseen[at], **change)))
    report("`classy-2010`", examples, lambda at: examples[at].summary("classy-2010", ClassySettings()))
