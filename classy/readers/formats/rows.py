"""A document from each row of a table, whether that came as CSV, as JSON or from a program."""

import logging
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.fields import NO_DATE, iso_dates, one_line

# The names that a column may have. A later group counts only if the table has none of an earlier one.
_NAMES = {
    "text": (
        "text body content contents article fulltext articletext articlebody bodytext maintext pagecontent story "
        "transcript tekst",
        "contenttext",
        "contenthtml",
        "document abstract description message comment comments review reviewtext post note notes summary inhoud",
    ),
    "title": ("title titel", "headline heading kop", "subject"),
    "date": (
        "date datum",
        "published publishedat publisheddate publishdate publicationdate datepublished pubdate",
        "datetime timestamp created createdat",
    ),
    "id": ("id", "docid docno documentid articleid"),
}
_GROUPS = {role: [set(group.split()) for group in groups] for role, groups in _NAMES.items()}
_NOT_IN_A_NAME = re.compile(r"[\s_\-\ufeff]+")
_HTML = re.compile(r"\s*<(?:p|div|h[1-6]|article|html)\b[^<>]*>", re.IGNORECASE)
_MAX_LISTED = 30
_MAX_DEPTH = 4
ROLES = tuple(_NAMES)


def column_key(name: str) -> str:
    """What is left of a column's name without letter case and spacing."""
    return _NOT_IN_A_NAME.sub("", name).casefold()


def names_for(role: str, columns: Mapping[str, str]) -> list[set[str]]:
    """The keys that a column in this role may have, in groups, the likeliest first."""
    return [{column_key(columns[role])}] if columns.get(role) else _GROUPS[role]


def choose_columns(header: Sequence[str], columns: Mapping[str, str]) -> dict[str, int]:
    """The position in `header` of each role's column. Only the text column has to exist."""
    if unknown := sorted(columns.keys() - _NAMES.keys()):
        raise ClassyError(f"there is no {unknown[0]!r} column to name; choose from {', '.join(_NAMES)}")
    keys = [column_key(name) for name in header]
    chosen = {}
    for role in _NAMES:
        groups = ([at for at, key in enumerate(keys) if key in group] for group in names_for(role, columns))
        matches = next(filter(None, groups), [])
        matches = [at for at in matches if header[at] == columns.get(role)] or matches
        if len(matches) == 1:
            chosen[role] = matches[0]
        elif matches:
            raise _unclear(f"the {role} could be in {_listed(header[at] for at in matches)}", role, header)
        elif columns.get(role):
            raise _unclear(f"there is no column {columns[role]!r}", role, header)
        elif role == "text":
            raise _unclear("no column is named as the text", role, header)
    return chosen


def _unclear(cause: str, role: str, header: Sequence[str]) -> ClassyError:
    return ClassyError(f"{cause}; name one with --{role}-column; the columns are {_listed(header)}")


def _listed(names: Iterable[str]) -> str:
    shown = [repr(one_line(name)[:40]) for name in names if name.strip()]
    return ", ".join(shown[:_MAX_LISTED]) + (", ..." if len(shown) > _MAX_LISTED else "")


def flattened(record: Mapping[Any, Any], depth: int = 1) -> dict[str, Any]:
    """Nested fields get dotted names."""
    flat: dict[str, Any] = {}
    for name, value in record.items():
        if isinstance(value, dict) and depth < _MAX_DEPTH:
            flat |= {f"{name}.{inner}": item for inner, item in flattened(value, depth + 1).items()}
        else:
            flat[str(name)] = value
    return flat


def record_roles(records: Sequence[Mapping[Any, Any]], columns: Mapping[str, str]) -> list[dict[str, str]]:
    """For each flat record, the name of its field in each role. Records may spell one name in several ways."""
    keys = {name: column_key(name) for name in dict.fromkeys(name for record in records for name in record)}
    header = {key: name for name, key in keys.items()}
    roles = {role: list(header)[at] for role, at in choose_columns(list(header.values()), columns).items()}
    chosen = [(role, name) for role, wanted in roles.items() for name, key in keys.items() if key == wanted]
    return [{role: name for role, name in chosen if name in record} for record in records]


def row_documents(rows: Iterable[Mapping[str, Any]]) -> list[Document]:
    """A document for each row, which maps roles to values. Where there is only a title, that is the text."""
    rows = list(rows)
    written = [_cell(row.get("date")) for row in rows]
    dates = iso_dates(written)
    undated = [cell for cell, date in zip(written, dates, strict=True) if cell and not (date or NO_DATE.match(cell))]
    if undated:
        logging.getLogger("classy").warning(
            "unclear dates, such as %r, are ignored; write them as YYYY-MM-DD", undated[0][:40]
        )
    titles = [_cell(row.get("title")) for row in rows]
    return [
        Document(_cell(row.get("id")), _text(row.get("text")) or title, title, date)
        for row, title, date in zip(rows, titles, dates, strict=True)
    ]


def _cell(value: Any) -> str:
    return one_line(_string(value).replace("\0", ""))


def _string(value: Any) -> str:
    if isinstance(value, float):
        # A data frame makes floats of the numbers in a column that has a gap.
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return "" if value is None or isinstance(value, dict | list) else str(value)


def _text(value: Any) -> str:
    parts = value if isinstance(value, list | tuple) else [value]
    if any(isinstance(part, bytes) for part in parts):
        raise ClassyError("the text column holds bytes, not text; decode them first")
    if any(isinstance(part, dict | list) for part in parts):
        raise ClassyError("the text column holds objects, not text; name a field inside, as in --text-column body.text")
    text = "\n\n".join(map(_string, parts)).replace("\r\n", "\n").replace("\r", "\n").strip()
    if _HTML.match(text):
        from classy.readers.formats.blocks import html_text

        return html_text(text)
    return text
