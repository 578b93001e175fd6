"""CSV and TSV, a document a row."""

from collections.abc import Mapping

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.delimited import NO_DELIMITER, find_header, rows_below
from classy.readers.formats.rows import ROLES, choose_columns, column_key, names_for, row_documents


def read_table(text: str, columns: Mapping[str, str]) -> list[Document]:
    known = [set().union(*names_for(role, columns)) for role in ROLES]

    def likeness(cells: list[str]) -> tuple[int, ...]:
        keys = {column_key(cell) for cell in cells if len(cell) < 100} - {""}
        roles = [not keys.isdisjoint(names) for names in known]
        return roles[0], sum(roles), len(keys) if any(roles) else min(len(keys), 2)

    header = find_header(text, likeness)
    if header is None:
        raise ClassyError("the table is empty")
    chosen = choose_columns(header.cells, columns)
    if len(header.cells) == 1 and not text.split("\n", header.line)[-1].lstrip().startswith('"'):
        header = header._replace(delimiter=NO_DELIMITER)
    return row_documents({role: cells[at] for role, at in chosen.items()} for _, cells in rows_below(text, header))
