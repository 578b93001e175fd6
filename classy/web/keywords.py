"""The keywords that a request may give. None of them names anything on the server's disk."""

from collections.abc import Collection, Mapping
from types import UnionType
from typing import Any, NamedTuple

from classy.errors import ClassyError, check_choice


class _Kind(NamedTuple):
    types: type | UnionType
    name: str


_TEXT = _Kind(str, "text")
_WHOLE = _Kind(int, "a whole number")
_SWITCH = _Kind(bool, "true or false")
_SOURCES = _Kind(str | list | dict, "a list of texts, or of objects with a text")
_KINDS = {
    "documents": _SOURCES,
    "known": _SOURCES,
    "columns": _Kind(dict, "an object"),
    "language": _TEXT,
    "query": _TEXT,
    "title": _TEXT,
    "words": _WHOLE,
    "budget": _Kind(int | float, "a number"),
    "method": _TEXT,
    "category": _Kind(str | int, "a name or a number"),
    "aspects": _TEXT,
    "seed": _WHOLE,
    "explain": _SWITCH,
    "fill": _SWITCH,
}
_NAMING_FILES = ("weights", "background", "encoder")
_LONGEST_TEXT = 10_000


def checked(given: Mapping[str, Any], allowed: Collection[str] = tuple(_KINDS)) -> dict[str, Any]:
    """`given` less its nulls, if all the rest is allowed and of the right type."""
    keywords = {name: value for name, value in given.items() if value is not None}
    for name, value in keywords.items():
        if name in _NAMING_FILES:
            raise ClassyError(f"{name} is refused: a request can name no file, weights or model")
        check_choice("keyword", name, allowed)
        kind = _KINDS[name]
        if not isinstance(value, kind.types) or isinstance(value, bool) != (kind is _SWITCH):
            raise ClassyError(f"{name} must be {kind.name}")
        if isinstance(value, str) and kind is not _SOURCES and len(value) > _LONGEST_TEXT:
            raise ClassyError(f"{name} is over the limit of {_LONGEST_TEXT:,} characters")
        if kind is _SOURCES and any(map(_is_path, value if isinstance(value, list) else [value])):
            raise ClassyError(f"a request can name no file: give {name} as texts")
    if not all(isinstance(column, str) for column in keywords.get("columns", {}).values()):
        raise ClassyError('columns must hold names, as in {"text": "body"}')
    return keywords


def _is_path(item: object) -> bool:
    """A task file's way to name a document. Read as a dict of texts, it would be a summary of the path itself."""
    return isinstance(item, dict) and "path" in item and set(item) <= {"path", "id", "title", "date"}
