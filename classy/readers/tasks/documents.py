"""A task's documents: paths, texts, articles, or one text with separators."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import printable
from classy.readers.fields import iso_date
from classy.readers.formats.rows import column_key, names_for
from classy.readers.sources import Source
from classy.readers.tasks.columns import key_list, plain, text_of

# Multi-News is given out with one or the other.
_SEPARATORS = re.compile(r"\|{5}|story_separator_special_tag")
_FILE_NAME = re.compile(r"[\w.~:-]*(?:[/\\][\w.~/\\-]*|\.[A-Za-z]\w{1,4})", re.ASCII)
_LONGEST_NAME = 200


class DocumentReader:
    """Relative paths start at the first of `folders` that has them. `text_column` is the key of an article's text."""

    def __init__(self, folders: Sequence[Path], separator: str | None, text_column: str | None) -> None:
        self._folders, self._separator = folders, separator
        named = {"text": text_column or ""}
        self._names = {
            role: [name for group in names_for(role, named) for name in sorted(group, key=lambda name: name != role)]
            for role in ("text", "title", "date", "id")
        }
        self._names["date"].append("time")

    def sources(self, items: list[Any]) -> tuple[Source, ...]:
        return tuple(source for item in items for source in self._sources(item))

    def _sources(self, item: Any) -> Iterator[Source]:
        if isinstance(item, str):
            yield from self._texts(item)
        elif isinstance(item, Mapping):
            yield from self._articles({column_key(str(key)): plain(value) for key, value in item.items()})
        elif isinstance(item, list):
            yield Document("", _joined(item))
        elif isinstance(item, os.PathLike):
            yield self._path(os.fspath(item))
        elif isinstance(item, Document):
            yield item
        elif item is not None:
            raise ClassyError('each document must be a text, {"text": ...} or {"path": ...}')

    def _texts(self, text: str) -> Iterator[Document]:
        name = text.strip()
        if 0 < len(name) < _LONGEST_NAME and (_FILE_NAME.fullmatch(name) or os.path.exists(self._path(name))):  # noqa: PTH110
            raise ClassyError(f'a string is a document\'s text; for a file, write {{"path": "{name}"}}')
        for part in text.split(self._separator) if self._separator else _SEPARATORS.split(text):
            if part.strip():
                yield Document("", printable(re.sub(" ?NEWLINE_CHAR ?", "\n", part).strip()))

    def _articles(self, record: dict[str, Any]) -> Iterator[Source]:
        fields = {
            role: next((record[name] for name in names if record.get(name) is not None), None)
            for role, names in self._names.items()
        }
        if not isinstance(record.get("text"), str) and (name := text_of(record, "path").strip()):
            yield self._path(name)
        elif fields["text"] is None and record.keys().isdisjoint(self._names["text"]):
            cause = f'a document has no "text" or "path", only {key_list(record)}'
            raise ClassyError(f"{cause}; name its text with --text-column")
        elif isinstance(fields["text"], list) and all(isinstance(value, list) for value in record.values()):
            # Arrow turns a list of objects into an object of lists.
            for number in range(len(fields["text"])):
                yield from self._articles({key: plain(row[number]) for key, row in record.items() if row[number:]})
        else:
            text = _joined(fields["text"]) if isinstance(fields["text"], list) else text_of(fields, "text")
            yield Document(text_of(fields, "id"), text, text_of(fields, "title"), iso_date(text_of(fields, "date")))

    def _path(self, name: str) -> Path:
        # Absolute, so that a worker elsewhere finds it and "-" is not standard input.
        paths = [(folder / name.replace("\\", "/")).absolute() for folder in self._folders]
        return next(filter(os.path.exists, paths), paths[0]) if paths[1:] else paths[0]


def _joined(parts: list[Any]) -> str:
    """A document that comes as its sentences or paragraphs."""
    if not all(isinstance(part, str) for part in parts):
        raise ClassyError("a document that is a list must be a list of texts")
    return printable("\n\n".join(parts))
