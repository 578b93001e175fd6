"""What a program has in hand: data frames, dicts and open files. No library of theirs is imported."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PureWindowsPath
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.contents import documents_in, file_id
from classy.readers.decoding import MAX_FILE_BYTES, blaming, check_encoding, printable, unpacked
from classy.readers.formats.rows import ROLES, column_key, flattened, names_for, record_roles, row_documents


def read_documents(
    name: str, data: bytes, columns: Mapping[str, str] | None = None, *, encoding: str | None = None
) -> list[Document]:
    """The documents in a file that is in memory. `name` gives its format, ids and date; the disk is never touched."""
    check_encoding(encoding)
    with blaming(name):
        documents = documents_in(PureWindowsPath(name).name, unpacked(data), columns or {}, encoding)
    return [
        replace(document, id=document.id or file_id(name, number, len(documents)))
        for number, document in enumerate(documents, 1)
    ]


def with_documents(sources: object, columns: Mapping[str, str], encoding: str | None) -> list[Any]:
    """Each of `sources`, or the documents in it if it is a data frame, a dict or an open file."""
    if isinstance(sources, Mapping) and not _is_record(sources, columns):
        return list(_named(sources, columns, encoding))
    single = isinstance(sources, str | bytes | Mapping) or _is_file(sources) or _is_table(sources)
    given: Iterable[Any] = sources if isinstance(sources, Iterable) and not single else [sources]
    items: list[Any] = []
    for are_records, group in groupby(given, lambda item: isinstance(item, Mapping) and not _is_columns(item, columns)):
        if are_records:
            items += _record_documents(list(group), columns)
            continue
        for item in group:
            items += _expanded(item, len(items) + 1, columns, encoding)
    return items


def _expanded(item: Any, number: int, columns: Mapping[str, str], encoding: str | None) -> Iterable[Any]:
    if isinstance(item, str | Document | os.PathLike):
        return [item]
    if _is_file(item):
        return _file_documents(item, f"text-{number}", columns, encoding)
    if isinstance(item, Mapping) or _is_table(item):
        return _record_documents(_records(item, columns), columns)
    return [item]


def _is_file(item: object) -> bool:
    return callable(getattr(item, "read", None))


def _is_table(item: object) -> bool:
    """A data frame or one of its columns, of pandas, Polars or Arrow. Their columns are attributes: ask the type."""
    return any(hasattr(type(item), method) for method in ("notna", "to_dicts", "to_pydict"))


def _records(table: Any, columns: Mapping[str, str]) -> list[dict[Any, Any]]:
    if isinstance(table, Mapping):
        return [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]
    if not hasattr(type(table), "notna"):
        return table.to_dicts() if hasattr(table, "to_dicts") else table.to_pylist()
    if table.ndim == 1:
        table = table.to_frame(columns.get("text") or "text")
    if any(name is not None and name not in table.columns for name in table.index.names):
        table = table.reset_index()
    elif table.index.dtype.kind in "OM":
        role = "date" if table.index.dtype.kind == "M" else "id"
        if not _has_role(table.columns, role, columns):
            table = table.assign(**{role: list(table.index)})
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _has_role(names: Iterable[Any], role: str, columns: Mapping[str, str], groups: int | None = None) -> bool:
    return not set().union(*names_for(role, columns)[:groups]).isdisjoint(column_key(str(name)) for name in names)


def _is_record(item: Mapping[Any, Any], columns: Mapping[str, str]) -> bool:
    """Whether its keys name fields, and not documents. "notes" or "summary" alone could be either."""
    names = flattened(item)
    if any(_has_role(names, role, columns, 1 if role == "text" else None) for role in ROLES):
        return True
    only_documents = all(isinstance(value, str | Mapping | Document) or _is_file(value) for value in item.values())
    return not only_documents and _has_role(names, "text", columns)


def _is_columns(item: Mapping[Any, Any], columns: Mapping[str, str]) -> bool:
    lengths = {len(value) if isinstance(value, list | tuple) else None for value in item.values()}
    return len(lengths) == 1 and None not in lengths and _is_record(item, columns)


def _record_documents(records: Sequence[Mapping[Any, Any]], columns: Mapping[str, str]) -> list[Document]:
    """The fields that have no role become the metadata."""
    if not records:
        return []
    flat = [flattened(record) for record in records]
    roles = record_roles(flat, columns)
    rows = (
        {role: _plain(record[name]) for role, name in names.items()} for record, names in zip(flat, roles, strict=True)
    )
    documents = []
    for document, record, names in zip(row_documents(rows), records, roles, strict=True):
        metadata = {str(name): value for name, value in record.items() if str(name) not in names.values()}
        if isinstance(metadata.get("metadata"), Mapping):
            inner = metadata.pop("metadata")
            metadata |= inner
        documents.append(replace(document, metadata=metadata))
    return documents


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value


def _named(item: Mapping[Any, Any], columns: Mapping[str, str], encoding: str | None) -> Iterator[Document]:
    for name, value in item.items():
        if isinstance(value, str):
            documents = [Document("", value)]
        elif isinstance(value, Document):
            documents = [value]
        elif isinstance(value, Mapping):
            documents = _record_documents([value], columns)
        elif _is_file(value):
            documents = _file_documents(value, str(name), columns, encoding)
        else:
            raise ClassyError(
                f"document {name!r} is {type(value).__name__}: give a dict of ids and texts, or one with a 'text' key"
            )
        for number, document in enumerate(documents, 1):
            yield replace(document, id=file_id(str(name), number, len(documents)))


def _file_documents(file: Any, nameless: str, columns: Mapping[str, str], encoding: str | None) -> list[Document]:
    name = getattr(file, "name", None)
    name = PureWindowsPath(name).name.strip("<>") if name and isinstance(name, str | os.PathLike) else nameless
    with blaming(name):
        try:
            data = file.read(MAX_FILE_BYTES + 1)
        except UnicodeError as error:
            raise ClassyError(
                f"it is not in {getattr(error, 'encoding', 'that encoding')}; open it with 'rb'"
            ) from error
        except ValueError as error:
            raise ClassyError(f"cannot be read: {error}") from error
        # A pipe or a socket gives only what it has.
        while data and len(data) <= MAX_FILE_BYTES and (more := file.read(MAX_FILE_BYTES + 1)):
            data += more
    if isinstance(data, str):
        return read_documents(name, printable(data).encode(), columns, encoding="utf-8")
    return read_documents(name, data or b"", columns, encoding=encoding)
