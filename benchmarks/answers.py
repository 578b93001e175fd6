"""How often the answer to a question is found and put first, beside BM25.

    python benchmarks/answers.py FOLDER [--also TASKS...] [--other CODE=TASKS...] [--encoder MODEL] [--folds N]

FOLDER holds a folder for each English set, with a tasks.jsonl that marks `answers`. The question models are fitted
anew for each fold, without its documents. `--also` names task files to learn from as well: without some that have
`references`, only the answer model is refitted. `--other` names sets in other languages, which are only scored.
"""

import argparse
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from classy.language import load_language
from classy.parallel import parallel_map
from classy.scoring.evidence import Evidence
from classy.settings import Request, Settings
from classy.summarizers.selection import Pick, cost
from classy.summarizers.summary import selection_of
from classy.summarizers.weights import load_settings
from classy.tuning.crossval import fold_of
from classy.tuning.examples import Example, load_examples
from classy.tuning.questions import fit_question_models
from classy.tuning.years import read_years

K1, B = 1.5, 0.75
JOBS = 2


def bm25(example: Example) -> list[Pick]:
    """Whole sentences by falling score, as many as fit. The sentences, stems and stop words are ours."""
    analysis, room = example.evidence.analysis, example.evidence.request.words
    lengths = np.bincount(analysis.token_rows, ~analysis.is_stop[analysis.tokens], len(analysis.sentences))
    scores = np.zeros(len(lengths))
    for stem in set(analysis.stem_terms(example.evidence.question.stems).tolist()) - {-1}:
        if holders := len(analysis.rows_holding(stem)):
            counts = np.bincount(analysis.token_rows[analysis.tokens == stem], minlength=len(lengths))
            weight = np.log(1 + (len(lengths) - holders + 0.5) / (holders + 0.5))
            scores += weight * counts / (counts + K1 * (1 - B + B * lengths / lengths.mean()))
    picks = []
    for row in np.argsort(-scores, kind="stable").tolist():
        pick = Pick(row, analysis.sentences[row].text)
        if analysis.selectable[row] and cost(analysis, pick) <= room:
            picks.append(pick)
            room -= cost(analysis, pick)
    return picks


def figures(example: Example, picks: list[Pick]) -> list[float]:
    hits = list(map(example.is_answer, picks))
    return [any(hits), any(hits[:1]), sum(cost(example.evidence.analysis, pick) for pick in picks), not picks]


def scored(example: Example, stranger: Example, settings: Settings, encoder: str) -> list[float]:
    """The last figure: the question is refused by the documents of the `stranger`."""
    analysis, request = example.evidence.analysis, example.evidence.request
    row = [*figures(example, example.picks("classy", settings)), *figures(example, bm25(example))[:2]]
    row.append(not selection_of(Evidence(stranger.evidence.analysis, request), "classy", settings).picks)
    if encoder:
        picks = selection_of(Evidence(analysis, replace(request, encoder=encoder)), "classy", settings).picks
        row += figures(example, picks)[:2]
    return row


def means(work: tuple[list[tuple[Example, int]], str], settings: Sequence[Settings]) -> list[float]:
    """Of one set's examples, each with its fold, and the encoder to try."""
    tasks, encoder = work
    topics = list({example.topic: example for example, _ in tasks}.values())
    far = {each.topic: topics[(at + len(topics) // 2) % len(topics)] for at, each in enumerate(topics)}
    rows = [scored(example, far[example.topic], settings[fold], encoder) for example, fold in tasks]
    return [fmean(column) for column in zip(*rows, strict=True)]


def examples_of(paths: Sequence[Path], code: str) -> list[Example]:
    return list(load_examples(read_years(paths), Request(), load_language(code)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--also", nargs="+", type=Path, default=[], metavar="TASKS")
    parser.add_argument("--other", nargs="+", default=[], metavar="CODE=TASKS")
    parser.add_argument("--encoder", default="")
    parser.add_argument("--folds", type=int, default=3)
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    others = {Path(path).resolve(): code for code, path in (each.split("=", 1) for each in given.other)}
    english = [path for path in sorted(given.folder.glob("*/tasks.jsonl")) if path.resolve() not in others]
    examples = examples_of(english + given.also, "en")
    folds = fold_of(examples, given.folds)
    sets = defaultdict(list)
    for example, fold in zip(examples, folds, strict=True):
        if example.answers:
            sets[example.source].append((example, fold))
    for path, code in others.items():
        foreign = examples_of([path], code)
        sets[str(path)] = list(zip(foreign, fold_of(foreign, given.folds), strict=True))
    seen = ([each for each, home in zip(examples, folds, strict=True) if home != fold] for fold in range(given.folds))
    settings = [replace(load_settings("classy"), **fit) for fit in parallel_map(fit_question_models, seen, JOBS)]

    columns = ["found", "first", "words", "refused", "BM25 found", "BM25 first", "strangers refused"]
    columns += ["encoder found", "encoder first"] * bool(given.encoder)
    print("| set |", " | ".join(columns), "|\n|" + "---|" * (len(columns) + 1))
    work = ((tasks, given.encoder * (Path(source) in english)) for source, tasks in sets.items())
    for source, row in zip(sets, parallel_map(partial(means, settings=settings), work, JOBS), strict=True):
        print(f"| {Path(source).parent.name} |", " | ".join(f"{mean:.3f}" for mean in row), "|", flush=True)


if __name__ == "__main__":
    main()
