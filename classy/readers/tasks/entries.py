"""The entries of a JSON Lines file, one at a time, and of a program's own rows."""

import codecs
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from classy.errors import ClassyError
from classy.readers.decoding import MAX_FILE_BYTES, blaming, decode, read_text, refuse_above
from classy.readers.formats.jsonfile import json_values


class Entry(NamedTuple):
    """`place` is for messages. Of a line that cannot be read, `value` is the error."""

    place: str
    value: Any


def file_entries(path: Path, encoding: str | None = None) -> Iterator[Entry] | str:
    """The entries of a JSON or JSON Lines file; or the text of any other."""
    start = b""
    with blaming(path):
        # A pipe can be read only once.
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096)
    first_line = start.removeprefix(codecs.BOM_UTF8).lstrip().partition(b"\n")[0].rstrip()
    if first_line.startswith(b"{") and b'"' in first_line and b"\r" not in first_line and b"\0" not in start:
        return _line_entries(path, _streamed_lines(path), partial(decode, encoding=encoding))
    text = read_text(path, encoding)
    opening = "".join(text.lstrip()[:4096].split())[:3]
    is_array = opening.startswith(("[{", "[]")) or (opening.startswith("[") and ".json" in path.suffixes)
    if is_array or text.lstrip().partition("\n")[0].rstrip() == "{":
        with blaming(path):
            values = list(chain.from_iterable(v if isinstance(v, list) else [v] for v in json_values(text)))
        return (Entry(f"{path}: entry {number}", value) for number, value in enumerate(values, 1))
    if opening.startswith(('{"', "{'")) or '\n{"' in text:
        return _line_entries(path, text.split("\n"), str)
    return text


def row_entries(rows: Iterable[Any], name: str) -> Iterator[Entry]:
    """The entries of any iterable of mappings, or of a data frame."""
    if hasattr(rows, "to_dicts"):
        rows = rows.to_dicts()
    elif hasattr(rows, "iterrows") and hasattr(rows, "to_dict"):
        rows = rows.to_dict("records")
    if isinstance(rows, Mapping) or not isinstance(rows, Iterable):
        raise ClassyError(f"{name} must be a path or an iterable of mappings, not {type(rows).__name__}")
    return (Entry(f"{name}: entry {number}", row) for number, row in enumerate(rows, 1))


def _streamed_lines(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_FILE_BYTES + 1), b""), 1):
            with blaming(f"{path}: line {number}"):
                refuse_above(len(line), MAX_FILE_BYTES, "one line")
            yield line


def _line_entries(path: Path, lines: Iterable[Any], as_text: Callable[[Any], str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        place = f"{path}: line {number}"
        try:
            with blaming(place):
                text = as_text(line)
            with blaming(path):
                values = list(json_values(text.rstrip(), number))
        except ClassyError as error:
            values = [error]
        yield from (Entry(place, value) for value in values)
