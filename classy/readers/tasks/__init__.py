"""Task files: a JSON object a line. Topic files are recognised here and passed on."""

import codecs
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_FILE_BYTES, blaming, decode, printable, read_text, refuse_above
from classy.readers.fields import iso_date
from classy.readers.formats.jsonfile import json_values
from classy.readers.sources import Source
from classy.readers.tasks.task import AnswerSpan, Task, claim_id
from classy.readers.tasks.topics import read_topics

_Report = Callable[[ClassyError], None]


def _stop(error: ClassyError) -> None:
    raise error


def read_tasks(path: Path, docs: Path | None = None, *, on_error: _Report = _stop) -> Iterator[Task]:
    """The tasks of a task file, or of a DUC or TAC topic file.

    `docs` is where a topic file's documents lie; for a task file, it replaces the file's own folder as the start of
    relative paths. A bad task in a task file raises, unless `on_error` takes the error: then reading goes on.
    """
    path, docs = Path(path), Path(docs) if docs else None
    if docs and not docs.is_dir():
        raise ClassyError(f"{docs}: no such folder of documents")
    with blaming(path), path.open("rb") as file:
        start = file.read(4096)
    first_line = start.removeprefix(codecs.BOM_UTF8).lstrip().partition(b"\n")[0].rstrip()
    if first_line.startswith(b"{") and b'"' in first_line and b"\r" not in first_line and b"\0" not in start:
        entries = _streamed_entries(path, on_error)
    else:
        text = read_text(path)
        if text.lstrip().startswith("<"):
            with blaming(path):
                tasks = read_topics(text, docs or path.parent / "docs")
            yield from tasks
            return
        entries = _parsed_entries(path, text, on_error)
    taken: set[str] = set()
    for place, entry in entries:
        try:
            with blaming(f"{path}: {place}"):
                task = _task(entry, (docs or path.parent), taken)
        except ClassyError as error:
            on_error(error)
        else:
            yield task


def _streamed_entries(path: Path, on_error: _Report) -> Iterator[tuple[str, Any]]:
    with path.open("rb") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_FILE_BYTES + 1), b""), 1):
            with blaming(f"{path}: line {number}"):
                refuse_above(len(line), MAX_FILE_BYTES, "one task")
            yield from _line_entries(path, number, line, on_error)


def _line_entries(path: Path, number: int, line: bytes | str, on_error: _Report) -> list[tuple[str, Any]]:
    try:
        with blaming(f"{path}: line {number}"):
            text = decode(line) if isinstance(line, bytes) else line
        with blaming(path):
            return [(f"line {number}", entry) for entry in json_values(text.rstrip(), number)]
    except ClassyError as error:
        on_error(error)
        return []


def _parsed_entries(path: Path, text: str, on_error: _Report) -> Iterator[tuple[str, Any]]:
    """The entries of a file that cannot be streamed: gzipped, in UTF-16, or one JSON array."""
    first_line = text.lstrip().partition("\n")[0].rstrip()
    if not first_line:
        raise ClassyError(f"{path}: the file is empty")
    if first_line == "{" or first_line.startswith("["):
        with blaming(path):
            entries = list(chain.from_iterable(v if isinstance(v, list) else [v] for v in json_values(text)))
            if not entries:
                raise ClassyError("there is no task in it")
        yield from ((f"task {number}", entry) for number, entry in enumerate(entries, 1))
    elif first_line.startswith("{") or '\n{"' in text:
        for number, line in enumerate(text.split("\n"), 1):
            yield from _line_entries(path, number, line, on_error)
    else:
        raise ClassyError(f"{path}: neither a task file (a JSON object a line) nor a DUC or TAC topic file")


def _task(entry: Any, folder: Path, taken: set[str]) -> Task:
    if not isinstance(entry, dict):
        raise ClassyError('a task must be a JSON object with "id" and "documents"')
    entry = _lower_keys(entry)
    name = _text(entry, "id").strip()
    if not name:
        raise ClassyError('the task has no "id"')
    claim_id(name, taken)
    with blaming(f"task {name}"):
        documents = tuple(_source(item, folder) for item in _list(entry, "documents"))
        if not documents:
            raise ClassyError('it has no "documents"')
        references = _list(entry, "references")
        if not all(isinstance(reference, str) for reference in references):
            raise ClassyError('"references" must be a list of texts')
        return Task(
            name,
            title=_text(entry, "title"),
            query=_text(entry, "query"),
            category=_text(entry, "category"),
            words=_words(entry),
            documents=documents,
            known=tuple(_source(item, folder) for item in _list(entry, "known")),
            references=tuple(map(printable, references)),
            answers=tuple(map(_answer, _list(entry, "answers"))),
        )


def _source(item: Any, folder: Path) -> Source:
    if isinstance(item, dict):
        item = _lower_keys(item)
        if isinstance(item.get("text"), str):
            return Document(_text(item, "id"), item["text"], _text(item, "title"), iso_date(_text(item, "date")))
        if name := _text(item, "path").strip():
            # Absolute, so that a worker elsewhere finds it and "-" is not standard input.
            return (folder / name.replace("\\", "/")).absolute()
    raise ClassyError('each document must be {"path": ...} or {"text": ...}')


def _answer(item: Any) -> AnswerSpan:
    match item:
        case {"document": str(document), "start": int(start), "end": int(end)} if 0 <= start < end:
            return AnswerSpan(document, start, end)
    raise ClassyError('each of "answers" must be {"document": ID, "start": N, "end": N}')


def _lower_keys(entry: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in entry.items()}


def _text(entry: dict[str, Any], key: str) -> str:
    value = entry.get(key)
    if isinstance(value, list | dict | bool):
        raise ClassyError(f'"{key}" must be text')
    return "" if value is None else printable(str(value))


def _list(entry: dict[str, Any], key: str) -> list[Any]:
    value = entry.get(key) or []
    return value if isinstance(value, list) else [value]


def _words(entry: dict[str, Any]) -> int | None:
    if entry.get("words") in (None, ""):
        return None
    written = str(entry["words"]).strip().removesuffix(".0")
    if not written.isdecimal() or len(written) > 9 or int(written) < 1:
        raise ClassyError(f'"words" must be a whole number above 0, not {written[:20]!r}')
    return int(written)
