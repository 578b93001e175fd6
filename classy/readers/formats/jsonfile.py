"""JSON and JSON Lines, a document an object."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.formats.rows import column_key, flattened, names_for, record_roles, row_documents

# Not strict: people paste tabs and line breaks into strings.
_DECODER = json.JSONDecoder(strict=False)
_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")


def json_values(text: str, first_line: int = 1) -> Iterator[Any]:
    """Each JSON value in `text`, whether there is one or many, on a line each or spread out."""
    position = 0
    while start := _VALUE_START.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            line = first_line + error.lineno - 1
            raise ClassyError(f"line {line}, column {error.colno}: not valid JSON: {cause}") from error
        except (RecursionError, ValueError) as error:
            raise ClassyError(f"line {first_line}: the JSON is nested too deeply, or a number is too long") from error
        yield value


def read_json(text: str, columns: Mapping[str, str]) -> list[Document]:
    values = list(json_values(text))
    items = _unwrapped(values[0], columns) if len(values) == 1 else values
    items = [item for value in items for item in (value if isinstance(value, list) else [value]) if item]
    if all(isinstance(item, str) for item in items):
        return row_documents({"text": item} for item in items)
    if not all(isinstance(item, dict) for item in items):
        raise ClassyError('each document must be a JSON object, such as {"text": "..."}')
    records = [flattened(item) for item in items]
    roles = zip(records, record_roles(records, columns), strict=True)
    return row_documents({role: record[name] for role, name in names.items()} for record, names in roles)


def _unwrapped(value: Any, columns: Mapping[str, str]) -> list[Any]:
    """The rows of a file that is one value. APIs wrap them, as in {"status": "ok", "articles": [...]}."""
    if not isinstance(value, dict):
        return [value]
    groups = names_for("text", columns)
    names = set().union(*groups)
    fields = flattened(value)
    if any(column_key(name) in groups[0] and not _is_table(item) for name, item in fields.items()):
        return [value]
    tables = {name: item for name, item in fields.items() if _is_table(item)}
    with_text = {name: rows for name, rows in tables.items() if names & set(map(column_key, flattened(rows[0])))}
    if len(with_text) > 1:
        raise ClassyError(f"the documents could be under {' or '.join(map(repr, with_text))}; keep one list")
    if with_text or (len(tables) == 1 and names.isdisjoint(map(column_key, fields))):
        return list((with_text or tables).values())
    if all(isinstance(item, dict) for item in value.values()):
        return [item if "id" in map(column_key, item) else {"id": name, **item} for name, item in value.items()]
    return [value]


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)
