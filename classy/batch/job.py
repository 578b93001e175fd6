"""The reading and writing of a run. It all happens here, so that workers need no shared file system."""

import logging
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from pathlib import Path

import classy
from classy.batch.folder import RunFolder
from classy.batch.lines import SUFFIXES, RunLines
from classy.batch.record import digest
from classy.batch.worker import Batch, Order, Recipe, Reply, failure_message
from classy.errors import ClassyError
from classy.files import RESOURCES
from classy.model import Document
from classy.progress import tracked
from classy.readers import Source, Task, load_documents
from classy.settings import Request
from classy.summarizers.registry import METHODS
from classy.summarizers.weights import weights_json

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


def open_output(path: Path, source: str) -> RunFolder | RunLines:
    """`source` names where the tasks come from, if that can be told again."""
    return RunLines(path) if path.suffix.lower() in SUFFIXES and not path.is_dir() else RunFolder(path, source)


class Job:
    """`request` holds what the tasks leave open, and their budget too unless they keep their `own_budgets`."""

    def __init__(self, recipe: Recipe, request: Request, encoding: str | None, *, own_budgets: bool) -> None:
        self._request, self._encoding, self._own_budgets = request, encoding, own_budgets
        self._recipe = _recipe_digest(recipe)
        self._needs_references = recipe.method.needs_references
        self._written = self._reused = 0
        self._failures: list[str] = []
        self._warned: set[str] = set()

    def batches(
        self,
        tasks: Iterable[Task],
        complete: Callable[[list[Task]], list[Task]],
        out: Path,
        source: str,
        progress: bool,
    ) -> Iterator[Batch]:
        """What remains to be done. A bad file or folder raises at once, before any worker starts.

        `complete` adds to some tasks what is kept apart from them.
        """
        windows = map(complete, _windows(tasks))
        opening = list(islice(windows, 2))
        self._output = open_output(out, source)
        total = sum(map(len, opening)) if len(opening) < 2 else None
        every = chain.from_iterable(map(self._by_collection, chain(opening, windows)))
        groups = groupby(tracked(every, "tasks", total, show=progress), _collection)
        return chain.from_iterable(self._batches_about(*key, group) for key, group in groups)

    def _by_collection(self, tasks: list[Task]) -> Iterator[Task]:
        groups = defaultdict(list)
        for task in tasks:
            try:
                self._output.expect(task.id, [one for one in (*task.documents, *task.known) if isinstance(one, Path)])
            except ClassyError as error:
                self.fail_entry(error)
            else:
                groups[_collection(task)].append(task)
        return chain.from_iterable(groups.values())

    def _batches_about(
        self, sources: Sequence[Source], known_sources: Sequence[Source], tasks: Iterator[Task]
    ) -> Iterator[Batch]:
        try:
            documents = load_documents(sources, encoding=self._encoding)
            known = load_documents(known_sources, encoding=self._encoding, allow_empty=True)
        except Exception as error:
            self._fail([task.id for task in tasks], failure_message(error))
            return
        collection = digest(self._recipe, _documents_digest(documents), _documents_digest(known))
        orders = (order for task in tasks if (order := self._order(task, collection, documents)))
        while some := list(islice(orders, _BATCH_ORDERS)):
            yield Batch(collection, documents, known, some)

    def _order(self, task: Task, collection: str, documents: Sequence[Document]) -> Order | None:
        """None if there is nothing to do."""
        try:
            request = replace(
                self._request,
                query=task.query,
                title=task.title,
                category=task.category,
                words=task.words if self._own_budgets and task.words else self._request.words,
                references=task.references if self._needs_references else (),
            )
            inputs = digest(collection, task.id, repr(request))
            if not self._output.holds(task.id, inputs, documents):
                return Order(task.id, inputs, request)
        except ClassyError as error:
            self._fail([task.id], str(error))
        else:
            self._reused += 1
        return None

    def store(self, reply: Reply) -> None:
        name = reply.order.task
        for warning in reply.warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                _log.warning("task %s: %s", name, warning)
        if reply.failure is not None:
            self._fail([name], reply.failure)
            return
        try:
            self._output.write(name, reply.order.inputs, reply.text)
        except ClassyError as error:
            self._fail([name], str(error))
            return
        self._written += 1
        if reply.note:
            _log.warning("task %s: %s", name, reply.note)

    def _fail(self, names: list[str], cause: str) -> None:
        _log.error("%s %s failed: %s", "task" if len(names) == 1 else "tasks", ", ".join(names), cause)
        for name in names:
            self._failures.append(f"task {name}: {cause}")
            self._output.set_aside(name)

    def fail_entry(self, error: ClassyError) -> None:
        _log.error("%s", error)
        self._failures.append(str(error))

    def finish(self) -> RunReport:
        self._output.finish()
        return RunReport(self._written, self._reused, tuple(sorted(self._failures)))


def _collection(task: Task) -> tuple[Sequence[Source], Sequence[Source]]:
    return task.documents, task.known


def _windows(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    """The tasks, some thousands at a time."""
    window: list[Task] = []
    characters = 0
    for task in tasks:
        window.append(task)
        sources = (*task.documents, *task.known)
        characters += sum(len(source.text) if isinstance(source, Document) else 500 for source in sources)
        if len(window) == _WINDOW_TASKS or characters > _WINDOW_CHARACTERS:
            yield window
            window, characters = [], 0
    if window:
        yield window


def _documents_digest(documents: Iterable[Document]) -> str:
    return digest(*(part for one in documents for part in (one.id, one.title, one.date, one.text)))


def _recipe_digest(recipe: Recipe) -> str:
    """The code and word lists count too: installed from git, they change while the version stays."""
    if recipe.method not in METHODS.values():
        # There is no telling what the user's own code depends on.
        return uuid.uuid4().hex
    files = sorted({*Path(classy.__file__).parent.rglob("*.py"), *RESOURCES.rglob("*")})
    background = recipe.background and sorted(recipe.background.counts.items())
    return digest(
        repr((recipe.version, recipe.method.name, recipe.language, background)),
        weights_json(recipe.method, recipe.settings),
        *sorted(digest(file.read_bytes()) for file in files if file.is_file()),
    )
