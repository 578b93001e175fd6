"""`tune`: fit a method's weights to tasks that have human summaries or marked answers."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from classy.api.summarize import load_background
from classy.batch.folder import RunFolder
from classy.batch.job import open_output
from classy.batch.lines import RunLines
from classy.batch.record import digest
from classy.batch.worker import run_text
from classy.errors import ClassyError
from classy.evaluation.inputs.categories import Categories, CategorySources
from classy.evaluation.inputs.places import Place, Places, paths_of
from classy.files import write_atomically
from classy.language import load_language
from classy.progress import tracked
from classy.readers import Sources
from classy.readers.tasks import Tasks
from classy.settings import Request
from classy.summarizers.registry import METHODS, Method, method_named
from classy.summarizers.weights import load_settings, untuned_settings, weights_json
from classy.tuning.crossval import cross_validate
from classy.tuning.examples import load_examples
from classy.tuning.report import Scoreboard, Tuning
from classy.tuning.years import Year, read_years


def tune(
    tasks: Tasks | Iterable[Place],
    out: Place | None = None,
    method: str | Method = "classy",
    *,
    docs: Places | None = None,
    references: Places | None = None,
    pyramids: Places | None = None,
    categories: CategorySources | None = None,
    columns: Mapping[str, str] | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    held_out: Place | None = None,
    folds: int = 5,
    language: str = "en",
    aspects: str = "none",
    background: Sources | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Tuning:
    """Fit weights to task files, NIST topic files or an iterable of mappings, and write them to `out`.

    `docs`, `references` and `pyramids` are NIST's folders, one or several; by default `docs`, `models` and `pyramids`
    beside each topic file. `held_out` takes the cross-validated summaries, as the `out` of `run` does.
    """
    chosen = method_named(method)
    if not chosen.family:
        raise ClassyError(f"the method {chosen.name} has no weights to tune")
    if not isinstance(folds, int) or folds < 2:
        raise ClassyError(f"folds must be 2 or more, not {folds!r}")
    request, sources = Request(aspects=aspects), _sources(tasks)
    if out is not None:
        _check_destination(Path(out), [source for source in sources if isinstance(source, Path)])
    supplied = Categories(categories, load_language(language), aspects, encoding)
    folders = map(paths_of, (docs, references, pyramids))
    years = read_years(sources, *folders, categories=supplied, columns=columns, separator=separator, encoding=encoding)
    supplied.note_if_unused()
    if not chosen.learns_from_answers and not any(task.references for year in years for task in year.tasks):
        raise ClassyError(f"the method {chosen.name} learns from references, and these tasks have only answers")
    output = None if held_out is None else _opened(Path(held_out), years)
    corpus = load_background(background, language, encoding)
    loading = load_examples(years, request, load_language(language), background=corpus, encoding=encoding)
    examples = list(tracked(loading, "analysing", show=progress))
    folds = min(folds, len({example.topic for example in examples}))
    if folds < 2:
        names = ", ".join(year.source for year in years)
        raise ClassyError(f"{names}: tuning needs at least two topics that share no document")

    untuned, shipped = untuned_settings(chosen), load_settings(chosen)
    others = {"untuned": untuned} | ({"shipped": shipped} if chosen in METHODS.values() else {})
    whole, *parts = cross_validate(examples, chosen, folds, list(others.values()), jobs, progress=progress)
    made = {index: attempts for part in parts for index, attempts in part.attempts.items()}
    by_weights = zip(*(made[index] for index in range(len(examples))), strict=True)
    attempts = dict(zip([*others, "tuned"], by_weights, strict=True))
    board = Scoreboard(examples, attempts)
    tuning = Tuning(chosen.name, whole.settings, folds, tuple(board.results()), tuple(board.contests()))
    # Last, so that an interrupt at any time before leaves the old weights.
    if out is not None:
        write_atomically(Path(out), weights_json(chosen, whole.settings))
    if output:
        for example, attempt in zip(examples, attempts["tuned"], strict=True):
            output.write(example.id, digest("held out"), run_text(attempt.text))
        output.finish()
    return tuning


def _sources(tasks: Any) -> list[Tasks]:
    if isinstance(tasks, str | os.PathLike):
        return [Path(tasks)]
    if hasattr(tasks, "columns") or isinstance(tasks, Mapping):
        return [tasks]
    items = list(tasks)
    if not all(isinstance(item, str | os.PathLike) for item in items):
        return [items]
    if not items:
        raise ClassyError("there are no tasks to tune on")
    return list(dict.fromkeys(map(Path, items)))


def _check_destination(out: Path, inputs: list[Path]) -> None:
    """Better now than after minutes of fitting."""
    if out.is_dir() or not out.parent.is_dir():
        raise ClassyError(f"{out}: cannot be written: name a file in a folder that exists")
    if out.resolve() in [path.resolve() for path in inputs]:
        raise ClassyError(f"{out}: is one of the task files: name another file for the weights")


def _opened(held_out: Path, years: Sequence[Year]) -> RunFolder | RunLines:
    ids = [task.id for year in years for task in year.tasks]
    if len(set(ids)) < len(ids):
        raise ClassyError(f"{held_out}: cannot hold the summaries, as two task files use the same id")
    output = open_output(held_out, "held out")
    for name in ids:
        output.expect(name)
        if isinstance(output, RunFolder):
            output.check_ownership(name)
    return output
