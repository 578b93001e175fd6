"""CSV and TSV, a document a row."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_FILE_BYTES
from classy.readers.formats.rows import choose_columns, column_key, names_for, row_documents

_DELIMITERS = ",;\t|"
# Decoded text has no NUL, so with this a row is one cell.
_NO_DELIMITER = "\0"
_EXCEL_HINT = re.compile(r'\A"?sep=."?(?=\n)', re.IGNORECASE)
_HEADER_WITHIN_ROWS = 30
_HEADER_WITHIN_CHARACTERS = 100_000

_Row = tuple[int, list[str]]


def read_table(text: str, columns: Mapping[str, str]) -> list[Document]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    text = _EXCEL_HINT.sub("", text).rstrip("\x1a")
    delimiter, header_line, header = _find_header(text[:_HEADER_WITHIN_CHARACTERS], columns)
    chosen = choose_columns(header, columns)
    body = "".join(text.split("\n", header_line)[header_line:])
    if len(header) == 1 and not body.lstrip().startswith('"'):
        delimiter = _NO_DELIMITER
    rows = []
    for line, cells in _body_rows(body, delimiter, header_line):
        if any(cell.strip() for cell in cells[len(header) :]):
            raise ClassyError(f"line {line}: more cells than columns; put text that holds {delimiter!r} in quotes")
        if cells != header:
            rows.append({role: cells[at] for role, at in chosen.items() if at < len(cells)})
    return row_documents(rows)


def _find_header(start: str, columns: Mapping[str, str]) -> tuple[str, int, list[str]]:
    """The delimiter, and the early row that it best splits into column names. A title may stand above that row."""
    known = [set().union(*names_for(role, columns)) for role in ("text", "title", "date", "id")]

    def likeness(cells: list[str]) -> tuple[bool, int, int]:
        keys = {column_key(cell) for cell in cells if len(cell) < 100} - {""}
        roles = [not keys.isdisjoint(names) for names in known]
        return roles[0], sum(roles), len(keys) if any(roles) else min(len(keys), 2)

    best = None
    for delimiter in _DELIMITERS:
        for line, cells in islice(_rows(start, delimiter), _HEADER_WITHIN_ROWS):
            rank = (*likeness(cells), -line, len(cells))
            if best is None or rank > best[0]:
                best = rank, (delimiter, line, cells)
    if best is None:
        raise ClassyError("the table is empty")
    return best[1]


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, cells) for cells in reader if any(cell.strip() for cell in cells))


def _body_rows(body: str, delimiter: str, lines_above: int) -> list[_Row]:
    """Each row with the line that it starts on."""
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
        return [(number, row.split(delimiter)) for number, row in enumerate(body.split("\n"), lines_above + 1)]
    return rows
