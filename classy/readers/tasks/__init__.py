"""Tasks: from a file with a JSON object a line, from a program's mappings, or from a DUC or TAC topic file."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.readers.decoding import blaming, printable
from classy.readers.formats.rows import column_key
from classy.readers.sources import Source
from classy.readers.tasks.columns import TASK_NAMES, Columns, key_list, list_of, text_of
from classy.readers.tasks.documents import DocumentReader
from classy.readers.tasks.entries import Entry, file_entries, row_entries
from classy.readers.tasks.task import AnswerSpan, Task, claim_id
from classy.readers.tasks.topics import read_topics

Tasks = str | os.PathLike[str] | Iterable[Mapping[str, Any]]
_Report = Callable[[ClassyError], None]

# After so many bad entries and no good one, the fault is the whole file's.
_HOPELESS = 20
# Under these keys, a list holds the sentences of one summary.
_ONE_SUMMARY = ("highlights", "abstract")


def _stop(error: ClassyError) -> None:
    raise error


def read_tasks(
    source: Tasks,
    docs: Sequence[Path] = (),
    *,
    columns: Mapping[str, str] | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    also_beside: bool = False,
    on_error: _Report = _stop,
) -> Iterator[Task]:
    """The tasks, one at a time.

    `docs` are the folders where a topic file's documents lie, or where a task file's relative paths start. They replace
    the usual place beside the file, unless `also_beside`. `columns` names the keys of any roles, and `separator` parts
    the documents in one string. A bad entry raises, unless `on_error` takes the error: then reading goes on.
    """
    for folder in docs:
        if not folder.is_dir():
            raise ClassyError(f"{folder}: no such folder of documents")
    if isinstance(source, str | os.PathLike):
        path, entries = Path(source), file_entries(Path(source), encoding)
    else:
        path, entries = Path("tasks"), row_entries(source, "tasks")
    beside = [path.parent] if also_beside or not docs else []
    if not isinstance(entries, str):
        reader = TaskReader([*docs, *beside], columns, separator)
        yield from reader.tasks(entries, str(path), on_error)
    elif entries.lstrip().startswith("<"):
        with blaming(path):
            tasks = read_topics(entries, [*docs, *(folder / "docs" for folder in beside)], encoding)
        yield from tasks
    elif entries.strip():
        raise ClassyError(f"{path}: neither a task file (a JSON object a line) nor a DUC or TAC topic file")
    else:
        raise ClassyError(f"{path}: the file is empty")


class TaskReader:
    """Makes tasks of one source's entries. If the first has no id, each is known by its number."""

    def __init__(
        self,
        folders: Sequence[Path],
        columns: Mapping[str, str] | None = None,
        separator: str | None = None,
        *,
        needs_documents: bool = True,
    ) -> None:
        named = {role: name for role, name in (columns or {}).items() if name}
        text_column = named.pop("text", None)
        # Where an entry is one article, its text is its documents.
        own_text = {"documents": f"{column_key(text_column)} {TASK_NAMES['documents']}"} if text_column else {}
        self._columns = Columns(TASK_NAMES | own_text, named)
        self._documents = DocumentReader(folders, separator, text_column)
        self._needs_documents = needs_documents
        self._numbered: bool | None = None
        self._taken: set[str] = set()
        self._ignored: set[str] = set()

    def tasks(self, entries: Iterable[Entry], name: str, on_error: _Report = _stop) -> Iterator[Task]:
        held: list[ClassyError] = []
        number = good = 0
        for number, entry in enumerate(entries, 1):
            try:
                task = self._task(entry, number)
            except ClassyError as error:
                held.append(error)
                if not good and len(held) == _HOPELESS:
                    raise held[0] from None
                task = None
            while held and (good or task):
                on_error(held.pop(0))
            if task:
                good += 1
                self._note_ignored(entry.value, name)
                yield task
        for fault in held:
            on_error(fault)
        if not number:
            raise ClassyError(f"{name}: there is no task in it")

    def _task(self, entry: Entry, number: int) -> Task:
        if isinstance(entry.value, ClassyError):
            raise entry.value
        with blaming(entry.place):
            values = self._columns.values(entry.value)
            name = text_of(values, "id").strip()
            if self._numbered is None:
                self._numbered = not name
            if not name and not self._numbered:
                raise ClassyError('the task has no "id"')
            name = name or str(number)
            claim_id(name, self._taken)
            with blaming(f"task {name}"):
                documents = self._sources(values, "documents")
                if not documents and self._needs_documents:
                    hint = f"; name their key with --documents-column: it has {key_list(entry.value)}"
                    lack = 'its "documents" are empty' if "documents" in values else f'it has no "documents"{hint}'
                    raise ClassyError(lack)
                references = list_of(values, "references")
                if self._columns.key(entry.value, "references") in _ONE_SUMMARY:
                    references = [references]
                return Task(
                    name,
                    title=text_of(values, "title"),
                    query=text_of(values, "query"),
                    category=_category(values),
                    words=_words(values),
                    documents=documents,
                    known=self._sources(values, "known"),
                    references=_texts(references),
                    answers=tuple(_answer(item) for item in list_of(values, "answers") if _is_span(item)),
                )

    def _sources(self, values: Mapping[str, Any], role: str) -> tuple[Source, ...]:
        with suppress(*() if self._needs_documents else (ClassyError,)):
            return self._documents.sources(list_of(values, role))
        return ()

    def _note_ignored(self, entry: Mapping[Any, Any], name: str) -> None:
        if self._needs_documents and (new := [key for key in self._columns.unused(entry) if key not in self._ignored]):
            self._ignored.update(new)
            logging.getLogger("classy").warning(
                "%s: not used: %s; options such as --query-column give a key its role", name, key_list(new)
            )


def _texts(items: list[Any]) -> tuple[str, ...]:
    """Each is a text, a list of its sentences, or an object with its "text"."""
    items = [item.get("text", item) if isinstance(item, Mapping) else item for item in items if item is not None]
    sentences = [item if isinstance(item, list) else [item] for item in items]
    if not all(isinstance(sentence, str) for each in sentences for sentence in each):
        raise ClassyError('"references" must be a list of texts')
    return tuple(printable(text) for text in map("\n".join, sentences) if text.strip())


def _category(values: Mapping[str, Any]) -> str:
    """A list of labels is some other scheme than TAC's."""
    return "" if isinstance(values.get("category"), list | Mapping | bool) else text_of(values, "category")


def _is_span(item: Any) -> bool:
    """Other data sets have answers too, in forms that say nothing about our documents."""
    return isinstance(item, Mapping) and "document" in item


def _answer(item: Any) -> AnswerSpan:
    match item:
        case {"document": str(document), "start": int(start), "end": int(end)} if 0 <= start < end:
            return AnswerSpan(document, start, end)
    raise ClassyError('each of "answers" must be {"document": ID, "start": N, "end": N}')


def _words(values: Mapping[str, Any]) -> int | None:
    if values.get("words") in (None, ""):
        return None
    written = str(values["words"]).strip().removesuffix(".0")
    if not written.isdecimal() or len(written) > 9 or int(written) < 1:
        raise ClassyError(f'"words" must be a whole number above 0, not {written[:20]!r}')
    return int(written)
