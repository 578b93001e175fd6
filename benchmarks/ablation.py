"""What each stage of `classy` is worth: ROUGE-2 recall with one thing changed, cross-validated by topic.

python benchmarks/ablation.py TASKS...
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from classy.language import load_language
from classy.settings import ClassySettings, Request
from classy.tuning.crossval import cross_validate
from classy.tuning.examples import Example, load_examples

CHANGES = {
    "`classy`": {},
    "the 2010 oracle": {"sentence_model": None, "term_model": None},
    "no trimming": {"trim": False},
    "the shortest form only": {"alternatives": False},
    "no update projection": {"update_weight": 0},
    "update weight 0.6": {"update_weight": 0.6},
    "LSI credit 1": {"lsi_credit": 1},
    "LSI credit 0.2": {"lsi_credit": 0.2},
    "QR keeps 3 budgets": {"qr_pool": 3},
    "no QR": {"qr_pool": 50},
    "knapsack, not coverage": {"coverage": False},
    "greedy, no integer program": {"nodes": 0},
    "no reading rules": {"reading_rules": False},
}


def report(name: str, examples: list[Example], write: Callable[[int], str]) -> None:
    pairs = [(example, write(index)) for index, example in enumerate(examples)]
    sources = dict.fromkeys(example.source for example in examples)
    cells = [f"{fmean(each.rouge(text) for each, text in pairs if each.source == source):.4f}" for source in sources]
    updates = [each.nouveau(text) for each, text in pairs if each.earlier]
    print(f"| {name} | {' | '.join(cells)} | {f'{fmean(updates):.2f}' if updates else ''} |", flush=True)


def forgetting(example: Example) -> Example:
    evidence = replace(example.evidence, analysis=replace(example.evidence.analysis, known=None), estimates={})
    return replace(example, evidence=evidence, _written={})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="+", type=Path)
    paths = parser.parse_args().tasks
    examples = list(load_examples(paths, Request(), load_language("en")))
    folds = cross_validate(examples, "classy", 5, jobs=2, progress=True)
    unseen = {index: fold.settings for fold in folds for index in fold.summaries}
    print(f"| | {' | '.join(path.parent.name for path in paths)} | Nouveau-ROUGE-2 |\n{'|---' * (len(paths) + 2)}|")
    for name, change in CHANGES.items():
        report(name, examples, lambda at, change=change: examples[at].summary("classy", replace(unseen[at], **change)))
    report("not told what is known", examples, lambda at: forgetting(examples[at]).summary("classy", unseen[at]))
    report("`classy-2010`", examples, lambda at: examples[at].summary("classy-2010", ClassySettings()))
