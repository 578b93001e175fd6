"""`tune`: fit a method's weights to tasks that have human summaries."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from classy.api.summarize import load_background
from classy.errors import ClassyError
from classy.files import write_atomically
from classy.language import load_language
from classy.progress import tracked
from classy.readers import Sources
from classy.settings import Request
from classy.summarizers.registry import method_named
from classy.summarizers.weights import load_settings, settings_class, weights_json
from classy.tuning.crossval import cross_validate
from classy.tuning.examples import Example, load_examples
from classy.tuning.report import Tuning, results_of

Place = str | PathLike[str]


def tune(
    tasks: Place | Iterable[Place],
    out: Place | None = None,
    method: str = "classy",
    *,
    docs: Place | None = None,
    references: Place | None = None,
    held_out: Place | None = None,
    folds: int = 5,
    language: str = "en",
    aspects: str = "none",
    background: Sources | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Tuning:
    """Fit weights to task files or NIST topic files, and write them to `out`.

    `docs` and `references` are NIST's folders; by default `docs` and `models` beside each topic file. `held_out` is a
    folder for the cross-validated summaries, laid out as a run.
    """
    if not method_named(method).family:
        raise ClassyError(f"the method {method} has no weights to tune")
    if not isinstance(folds, int) or folds < 2:
        raise ClassyError(f"folds must be 2 or more, not {folds!r}")
    paths = [Path(tasks)] if isinstance(tasks, str | PathLike) else [Path(path) for path in tasks]
    if out is not None:
        _check_destination(Path(out), paths)
    loading = load_examples(
        paths,
        Request(aspects=aspects),
        load_language(language),
        docs=Path(docs) if docs else None,
        models=Path(references) if references else None,
        background=load_background(background, language),
    )
    examples = list(tracked(loading, "analysing", show=progress))
    folds = min(folds, len({example.topic for example in examples}))
    if folds < 2:
        raise ClassyError(f"{', '.join(map(str, paths))}: tuning needs at least two topics that share no document")
    if held_out is not None and len({example.id.casefold() for example in examples}) < len(examples):
        raise ClassyError(f"{held_out}: cannot hold the summaries, as two task files use the same id")

    untuned, shipped = settings_class(method)(), load_settings(method)
    others = {"untuned": untuned} | ({"shipped": shipped} if shipped != untuned else {})
    whole, *parts = cross_validate(examples, method, folds, list(others.values()), jobs, progress=progress)
    if out is not None:
        write_atomically(Path(out), weights_json(method, whole.settings))
    written = {index: texts for part in parts for index, texts in part.summaries.items()}
    columns = zip(*(written[index] for index in range(len(examples))), strict=True)
    summaries = dict(zip([*others, "tuned"], columns, strict=True))
    if held_out is not None:
        _write_run(Path(held_out), examples, summaries["tuned"])
    return Tuning(method, whole.settings, folds, tuple(results_of(examples, summaries)))


def _check_destination(out: Path, inputs: list[Path]) -> None:
    """Better now than after minutes of fitting."""
    if out.is_dir() or not out.parent.is_dir():
        raise ClassyError(f"{out}: cannot be written: name a file in a folder that exists")
    if out.resolve() in [path.resolve() for path in inputs]:
        raise ClassyError(f"{out}: is one of the task files: name another file for the weights")


def _write_run(folder: Path, examples: list[Example], summaries: Iterable[str]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ClassyError(f"{folder}: cannot be made: {error.strerror}") from error
    for example, summary in zip(examples, summaries, strict=True):
        write_atomically(folder / example.id, summary and f"{summary}\n")
