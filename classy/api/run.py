"""`run`: a summary for every task of a task file or topic file."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, islice
from os import PathLike
from pathlib import Path

import classy
from classy.api.batch import Answer, Batch, Order, Recipe, answer_batch, failure_message, forget_collection
from classy.api.summarize import load_background
from classy.batch.folder import RunFolder, digest
from classy.errors import ClassyError
from classy.files import RESOURCES
from classy.language import load_language
from classy.language.background import Background
from classy.model import Document
from classy.parallel import cluster_map, parallel_map
from classy.progress import tracked
from classy.readers import Source, Sources, Task, load_documents, read_tasks
from classy.settings import Request
from classy.summarizers.weights import Weights, load_settings, weights_json

# How far to read ahead for tasks on the same documents.
_WINDOW_TASKS, _WINDOW_CHARACTERS = 2_000, 20_000_000
# More requests about one collection than this are spread over the workers.
_BATCH_ORDERS = 16

_log = logging.getLogger("classy")


@dataclass(frozen=True)
class RunReport:
    """`reused` counts the summaries that an earlier run had finished. `failures` has a line for each failed task."""

    written: int
    reused: int
    failures: tuple[str, ...]


def run(
    tasks: str | PathLike[str],
    out: str | PathLike[str],
    *,
    docs: str | PathLike[str] | None = None,
    method: str = "classy",
    weights: Weights = None,
    words: int | None = None,
    language: str = "en",
    aspects: str = "none",
    background: Sources | Background | None = None,
    seed: int = 0,
    fill: bool = False,
    encoder: str | PathLike[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> RunReport:
    """Write a file into `out` for each task, named by its id, with a sentence a line.

    `words` replaces the tasks' own budgets. The work goes to `jobs` processes, or to the Dask cluster at `scheduler`.
    A task that fails is logged and listed in the report, and the others are finished. Summaries already in `out` are
    kept if nothing that they depend on has changed.
    """
    request = Request(aspects=aspects, seed=seed, fill=fill, encoder=str(encoder or ""))
    request = request if words is None else replace(request, words=words)
    code = load_language(language).code
    recipe = Recipe(method, load_settings(method, weights), code, load_background(background, code), classy.__version__)
    job = _Job(Path(tasks), Path(out), recipe, request, own_budgets=words is None)
    batches = job.batches(Path(docs) if docs else None, progress)
    work = partial(answer_batch, recipe)
    try:
        for answers in cluster_map(work, batches, scheduler) if scheduler else parallel_map(work, batches, jobs):
            for answer in answers:
                job.store(answer)
    finally:
        forget_collection()
    return job.finish()


class _Job:
    """The reading and writing of a run. It all happens here, so that workers need no shared file system."""

    def __init__(self, tasks: Path, out: Path, recipe: Recipe, request: Request, *, own_budgets: bool) -> None:
        self._tasks, self._out, self._request, self._own_budgets = tasks, out, request, own_budgets
        self._recipe = _recipe_digest(recipe)
        self._written = self._reused = 0
        self._failures: list[str] = []
        self._warned: set[str] = set()

    def batches(self, docs: Path | None, progress: bool) -> Iterator[Batch]:
        """The tasks that remain to be done. A bad file or folder raises at once, before any worker starts."""
        windows = _windows(read_tasks(self._tasks, docs, on_error=self._fail_line))
        opening = list(islice(windows, 2))
        self._folder = RunFolder(self._out)
        total = sum(map(len, opening)) if len(opening) < 2 else None
        every = tracked(chain.from_iterable(chain(opening, windows)), "tasks", total, show=progress)
        tasks = filter(self._spares_its_input, every)
        return chain.from_iterable(self._batches_about(*key, group) for key, group in groupby(tasks, _collection))

    def _batches_about(
        self, sources: Sequence[Source], known_sources: Sequence[Source], tasks: Iterator[Task]
    ) -> Iterator[Batch]:
        try:
            documents, known = load_documents(sources), load_documents(known_sources, allow_empty=True)
        except Exception as error:
            self._fail([task.id for task in tasks], failure_message(error))
            return
        collection = digest(self._recipe, _documents_digest(documents), _documents_digest(known))
        orders = (order for task in tasks if (order := self._order(task, collection)))
        while some := list(islice(orders, _BATCH_ORDERS)):
            yield Batch(collection, documents, known, some)

    def _order(self, task: Task, collection: str) -> Order | None:
        """None if there is nothing to do."""
        words = task.words if self._own_budgets and task.words else self._request.words
        try:
            request = replace(self._request, query=task.query, title=task.title, category=task.category, words=words)
        except ClassyError as error:
            self._fail([task.id], str(error))
            return None
        inputs = digest(collection, task.id, repr(request))
        if self._folder.holds(task.id, inputs):
            self._reused += 1
            return None
        return Order(task.id, inputs, request)

    def _spares_its_input(self, task: Task) -> bool:
        target = self._out / task.id
        if not target.is_file():
            return True
        paths = [source for source in (self._tasks, *task.documents, *task.known) if isinstance(source, Path)]
        suspects = (path.resolve() for path in paths if path.name.casefold() == task.id.casefold() or path.is_dir())
        if any(target.resolve().is_relative_to(path) for path in suspects):
            self._fail_line(ClassyError(f"task {task.id}: {target} is part of its input; choose another --out"))
            return False
        return True

    def store(self, answer: Answer) -> None:
        name = answer.order.task
        for warning in answer.warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                _log.warning("task %s: %s", name, warning)
        if answer.failure is not None:
            self._fail([name], answer.failure)
            return
        try:
            self._folder.write(name, answer.order.inputs, answer.text)
        except ClassyError as error:
            self._fail([name], str(error))
            return
        self._written += 1
        if answer.note:
            _log.warning("task %s: %s", name, answer.note)

    def _fail(self, names: list[str], cause: str) -> None:
        _log.error("%s %s failed: %s", "task" if len(names) == 1 else "tasks", ", ".join(names), cause)
        for name in names:
            self._failures.append(f"task {name}: {cause}")
            self._folder.set_aside(name)

    def _fail_line(self, error: ClassyError) -> None:
        _log.error("%s", error)
        self._failures.append(str(error))

    def finish(self) -> RunReport:
        self._folder.remove_drafts()
        return RunReport(self._written, self._reused, tuple(sorted(self._failures)))


def _collection(task: Task) -> tuple[Sequence[Source], Sequence[Source]]:
    return task.documents, task.known


def _windows(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    """The tasks, some thousands at a time, with those on the same documents brought together."""
    groups = defaultdict(list)
    count = characters = 0
    for task in tasks:
        groups[_collection(task)].append(replace(task, references=()))
        count += 1
        sources = (*task.documents, *task.known)
        characters += sum(len(source.text) if isinstance(source, Document) else 500 for source in sources)
        if count == _WINDOW_TASKS or characters > _WINDOW_CHARACTERS:
            yield list(chain.from_iterable(groups.values()))
            groups.clear()
            count = characters = 0
    if groups:
        yield list(chain.from_iterable(groups.values()))


def _documents_digest(documents: Iterable[Document]) -> str:
    return digest(*(part for one in documents for part in (one.id, one.title, one.date, one.text)))


def _recipe_digest(recipe: Recipe) -> str:
    """The code and word lists count too: installed from git, they change while the version stays."""
    files = sorted({*Path(classy.__file__).parent.rglob("*.py"), *RESOURCES.rglob("*")})
    background = recipe.background and sorted(recipe.background.counts.items())
    return digest(
        repr((recipe.version, recipe.method, recipe.language, background)),
        weights_json(recipe.method, recipe.settings),
        *sorted(digest(file.read_bytes()) for file in files if file.is_file()),
    )
