"""TAC's categories, from the tasks or, for a year that has none, from the user's table."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import topic_key, whole_topic
from classy.evaluation.inputs.places import Places, paths_of
from classy.language import Language
from classy.readers import Task, read_text
from classy.readers.decoding import blaming
from classy.readers.delimited import DELIMITERS, WHITE_SPACE, find_header, rows_below
from classy.readers.formats.jsonfile import json_values
from classy.readers.formats.rows import column_key
from classy.scoring.query import category_stems

CategorySources = Places | Mapping[str, str | int]

_TOPIC_HEADERS = ("topic", "topicid", "id", "task", "taskid", "num")
_log = logging.getLogger("classy")


class Categories:
    """`sources` map topics to categories. A topic's category holds for each of its sets, and over the task's own."""

    def __init__(self, sources: CategorySources | None, language: Language, aspects: str, encoding: str | None) -> None:
        self._language, self._aspects = language, aspects
        self._is_known = cache(self._knows)
        self._table: dict[str, str] = {}
        self._seen: set[str] = set()
        self._foreign: set[str] = set()
        self._is_used = False
        if isinstance(sources, Mapping):
            self._add(sources.items())
        for path in [] if isinstance(sources, Mapping) else paths_of(sources):
            text = read_text(path, encoding)
            with blaming(path):
                self._add(self._pairs(text, path))

    def applied(self, tasks: list[Task], source: str) -> list[Task]:
        """The tasks with their categories. One that is not TAC's, as a data set may have, is dropped."""
        done = [replace(task, category=self._category(task, source)) for task in tasks]
        if self._aspects != "none" and source not in self._seen:
            lacking = [task.id for task in done if not task.category]
            if len(lacking) == len(done):
                raise ClassyError(f"{source}: --aspects needs TAC categories, and no task has one; see --categories")
            if lacking:
                _log.warning(
                    "%s: %d tasks have no category, and so no aspects: %s first", source, len(lacking), lacking[0]
                )
        self._seen.add(source)
        return done

    def note_if_unused(self) -> None:
        if self._table and not self._is_used:
            _log.warning("--categories names none of the tasks: its topics are like %s", min(self._table))

    def _category(self, task: Task, source: str) -> str:
        for name in topic_key(task.id), whole_topic(task.id), task.id.rpartition("-")[0]:
            if name in self._table:
                self._is_used = True
                return self._table[name]
        if self._is_known(task.category):
            return task.category
        if source not in self._foreign:
            self._foreign.add(source)
            _log.warning("%s: categories that are not TAC's, such as %r, are not used", source, task.category[:40])
        return ""

    def _knows(self, category: str) -> bool:
        try:
            category_stems(category, "none", self._language)
        except ClassyError:
            return False
        return True

    def _add(self, pairs: Any) -> None:
        for topic, category in pairs:
            name, category = topic_key(str(topic).strip()), str(category).strip()
            with blaming(f"topic {topic}"):
                category_stems(category, "none", self._language)
                if category and self._table.setdefault(name, category) != category:
                    raise ClassyError(f"it has two categories, {self._table[name]} and {category}")

    def _pairs(self, text: str, path: Path) -> Iterator[tuple[str, str]]:
        if text.lstrip().startswith("{"):
            for entry in json_values(text):
                cells = [str(key) for key in entry] if isinstance(entry, dict) else []
                if places := _named_columns(cells):
                    yield entry[cells[places[0]]], entry[cells[places[1]]]
                else:
                    yield from ((key, entry[key]) for key in cells)
            return

        def likeness(cells: list[str]) -> tuple[int, ...] | None:
            if _named_columns(cells):
                return (1,)
            return (0,) if len(cells) > 1 and not cells[0].startswith("#") and cells[1].strip() else None

        header = find_header(text, likeness, DELIMITERS + WHITE_SPACE)
        if header is None:
            raise ClassyError("is no table of categories: give a topic and its category a line, as in D0801A,2")
        topic, category = _named_columns(header.cells) or (0, 1)
        if not _named_columns(header.cells):
            header = header._replace(cells=["?"] * len(header.cells), line=header.line - 1)
        yield from ((cells[topic], cells[category]) for _, cells in rows_below(text, header, comment="#"))


def _named_columns(cells: list[str]) -> tuple[int, int] | None:
    keys = [column_key(cell) for cell in cells]
    topic = next((keys.index(name) for name in _TOPIC_HEADERS if name in keys), None)
    return (topic, keys.index("category")) if topic is not None and "category" in keys else None
