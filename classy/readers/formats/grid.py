"""A table inside a document, as a paragraph a row: a cell means nothing without its row and its column's name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from classy.readers.fields import ends_sentence

# In characters. Without a header, longer cells are there to lay out a page.
_LONGEST_PLAIN_CELL = 200
_LONGEST_NAME = 80
_PLAIN_STOP = re.compile(r"(?<=[a-z]{4})\.$")
MAX_SPAN = 100


class Cell(NamedTuple):
    """One that spans several places stands in each, as the same object."""

    text: str
    is_header: bool = False


def row_paragraphs(rows: Sequence[Sequence[Cell]]) -> list[tuple[str, list[str]]] | None:
    """Each row's paragraph, as in "Road: Mill Lane; Status: closed.", with its cells. None if it only lays out text."""
    rows = [row for row in rows if any(cell.text for cell in row)]
    full = [row for row in rows if len(_filled(row)) > 1]
    if not full:
        return None
    if len(full) > 1 and _heads_figures(full[0], full[1:]):
        rows = [[cell._replace(is_header=True) for cell in row] if row is full[0] else row for row in rows]
    has_header = any(cell.is_header for row in rows for cell in row)
    if not has_header and any(len(cell.text) > _LONGEST_PLAIN_CELL for row in rows for cell in row):
        return None
    return list(_paragraphs(rows))


def _filled(row: Sequence[Cell]) -> dict[int, Cell]:
    """The cells that hold text, each at its first place."""
    return {at: cell for at, cell in enumerate(row) if cell.text and (at == 0 or cell is not row[at - 1])}


def _heads_figures(first: Sequence[Cell], others: Sequence[Sequence[Cell]]) -> bool:
    """A row of names over a column of figures is a header, even if nothing marks it."""
    if len(first) < 3 or not _are_names(first) or any(map(_has_digit, first)):
        return False
    return any(all(at < len(row) and _has_digit(row[at]) for row in others) for at in range(len(first)))


def _has_digit(cell: Cell) -> bool:
    return any(map(str.isdigit, cell.text))


def _are_names(row: Sequence[Cell]) -> bool:
    return all(len(cell.text) <= _LONGEST_NAME for cell in row)


def _paragraphs(rows: Sequence[Sequence[Cell]]) -> Iterator[tuple[str, list[str]]]:
    names: dict[int, list[str]] = {}
    in_header = False
    for number, row in enumerate(rows, 1):
        cells = _filled(row)
        texts = [cell.text for cell in cells.values()]
        marked = all(cell.is_header for cell in cells.values())
        if len(cells) == 1 and (0 in cells) and (marked or len(row) == 1 or row[0] is row[1]):
            yield texts[0], texts  # A heading across the table.
            in_header = False
        elif marked and number < len(rows) and _are_names(row) and (in_header or not (names and _is_total(row))):
            names = names if in_header else {}
            for at, cell in enumerate(row):
                if cell.text and cell.text not in names.setdefault(at, []):
                    names[at].append(cell.text)
            in_header = True
        else:
            fields = [_named(" ".join(names.get(at, ())), cell.text) for at, cell in cells.items()]
            if not names and len(fields) > 1 and row[0].is_header and not marked:
                fields[:2] = [_named(*fields[:2])]
            yield _joined(fields), texts
            in_header = False


def _is_total(row: Sequence[Cell]) -> bool:
    """Totals are set in bold, as headers are."""
    return any(map(_has_digit, row))


def _named(name: str, value: str) -> str:
    return f"{name.rstrip(': ')}: {value}" if name else value


def _joined(fields: list[str]) -> str:
    """Closed with a stop, so that the row is not taken for a heading."""
    *leading, last = fields
    parts = [field if field.endswith((":", ";")) else _PLAIN_STOP.sub("", field) + ";" for field in leading]
    return " ".join([*parts, last if ends_sentence(last) else f"{last.rstrip(',;:')}."])
