"""A document from each row of a table, whether that came as CSV or as JSON."""

import logging
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.fields import iso_dates, one_line

# The names that a column may have. A later group counts only if the table has none of an earlier one.
_NAMES = {
    "text": (
        "text body content contents article fulltext articletext articlebody bodytext maintext story transcript tekst",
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


def row_documents(rows: Iterable[Mapping[str, Any]]) -> list[Document]:
    """`rows` map roles to values. A row without text gives no document."""
    texts = [(row, text) for row in rows if (text := _text(row.get("text")))]
    written = [_cell(row.get("date")) for row, _ in texts]
    dates = iso_dates(written)
    undated = [cell for cell, date in zip(written, dates, strict=True) if cell and not date]
    if undated:
        logging.getLogger("classy").warning(
            "unclear dates, such as %r, are ignored; write them as YYYY-MM-DD", undated[0][:40]
        )
    return [
        Document(_cell(row.get("id")), text, _cell(row.get("title")), date)
        for (row, text), date in zip(texts, dates, strict=True)
    ]


def _cell(value: Any) -> str:
    return one_line(_string(value).replace("\0", ""))


def _string(value: Any) -> str:
    is_nan = isinstance(value, float) and math.isnan(value)
    return "" if value is None or is_nan or isinstance(value, dict | list) else str(value)


def _text(value: Any) -> str:
    parts = value if isinstance(value, list) else [value]
    if any(isinstance(part, dict | list) for part in parts):
        raise ClassyError("the text column holds objects, not text; name a field inside, as in --text-column body.text")
    text = "\n\n".join(map(_string, parts)).replace("\r\n", "\n").replace("\r", "\n").strip()
    if _HTML.match(text):
        from classy.readers.formats.blocks import paragraphs, parse_html

        return "\n\n".join(block.text for block in paragraphs(parse_html(text)))
    return text
