"""Rows of cells as spreadsheets and scripts save them: any usual delimiter, and perhaps a title above the header."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.decoding import MAX_FILE_BYTES

DELIMITERS = ",;\t|"
# Any run of white space, without quoting.
WHITE_SPACE = " "
# Decoded text has no NUL, so with this a row is one cell.
NO_DELIMITER = "\0"
_HEADER_WITHIN_ROWS = 50
_HEADER_WITHIN_CHARACTERS = 100_000

# The line that it starts on, and its cells.
Row = tuple[int, list[str]]


class Header(NamedTuple):
    """`line` is that on which it ends, counted from 1."""

    cells: list[str]
    line: int
    delimiter: str


def find_header(
    text: str, likeness: Callable[[list[str]], tuple[int, ...] | None], delimiters: str = DELIMITERS
) -> Header | None:
    """The early row, and the delimiter, that `likeness` ranks highest. It gives None for a row that is no header."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    best = None
    for delimiter in delimiters:
        for line, cells in islice(_early_rows(text[:_HEADER_WITHIN_CHARACTERS], delimiter), _HEADER_WITHIN_ROWS):
            if (alike := likeness(cells)) is not None:
                rank = (*alike, -line, delimiter != WHITE_SPACE, len(cells))
                if best is None or rank > best[0]:
                    best = rank, Header(cells, line, delimiter)
    return best and best[1]


def _early_rows(text: str, delimiter: str) -> Iterator[Row]:
    if delimiter == WHITE_SPACE:
        rows = iter(_unquoted_rows(text, delimiter, 0))
    else:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = ((reader.line_num, cells) for cells in reader)
    # Excel's hint at the delimiter, "sep=;", is no row.
    return ((line, cells) for line, cells in rows if any(map(str.strip, cells)) and cells[0][:4].lower() != "sep=")


def rows_below(text: str, header: Header, comment: str = "") -> list[Row]:
    """The rows under `header`, as wide as it is, less empty ones, its repeats and any that open with `comment`."""
    body = "".join(text.rstrip("\x1a").split("\n", header.line)[header.line :])
    width = len(header.cells)
    rows = []
    for line, cells in _rows(body, header.delimiter, header.line):
        if cells == header.cells or not any(map(str.strip, cells)):
            continue
        if comment and f"{cells[0]} ".startswith(comment):
            continue
        if any(map(str.strip, cells[width:])):
            raise ClassyError(
                f"line {line}: more cells than columns; put text that holds {header.delimiter!r} in quotes"
            )
        rows.append((line, cells[:width] + [""] * (width - len(cells))))
    return rows


def _rows(body: str, delimiter: str, lines_above: int) -> list[Row]:
    if delimiter == WHITE_SPACE:
        return _unquoted_rows(body, delimiter, lines_above)
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    line = lines_above + 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = lines_above + reader.line_num + 1
    except csv.Error as error:
        if delimiter in ",;":
            raise ClassyError(
                f'line {line}: a quoted cell is not closed properly; inside one, write each " as ""'
            ) from error
        # With tabs, many programs quote nothing: a quotation mark is then just part of the text.
        return _unquoted_rows(body, delimiter, lines_above)
    return rows


def _unquoted_rows(body: str, delimiter: str, lines_above: int) -> list[Row]:
    parting = None if delimiter == WHITE_SPACE else delimiter
    return [(number, row.split(parting)) for number, row in enumerate(body.split("\n"), lines_above + 1)]
