"""The reader for each kind of file. Each is imported when the first file needs it."""

from collections.abc import Mapping
from pathlib import Path

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import decode
from classy.readers.fields import is_blank
from classy.readers.formats.kinds import REFUSALS, binary_kind, suffix_of, text_kind


def read_file(
    name: str, data: bytes, columns: Mapping[str, str], encoding: str | None, path: Path | None
) -> list[Document]:
    """The documents in a file. An id is empty unless the file gives one. Without `path`, no other file is opened."""
    if not data:
        raise ClassyError("the file is empty")
    suffix = suffix_of(name)
    if kind := binary_kind(data, suffix):
        return _read_bytes(kind, data, str(path or name), encoding)
    text = decode(data, encoding)
    if is_blank(text):
        raise ClassyError("the file is empty")
    kind = text_kind(text, suffix, bool(columns))
    if kind == "cluster" and path:
        from classy.readers.formats.mead import read_cluster

        return read_cluster(text, path, encoding)
    return _read_text(kind, text, columns)


def _read_bytes(kind: str, data: bytes, name: str, encoding: str | None) -> list[Document]:
    match kind:
        case "pdf":
            from classy.readers.formats.pdf import read_pdf

            return [read_pdf(data)]
        case "docx":
            from classy.readers.formats.word import read_docx

            return [read_docx(data)]
        case "mail":
            from classy.readers.formats.mail import read_mail

            return read_mail(name, data, encoding)
    raise ClassyError(REFUSALS[kind])


def _read_text(kind: str, text: str, columns: Mapping[str, str]) -> list[Document]:
    match kind:
        case "text":
            return [Document("", text)]
        case "pages":
            from classy.readers.formats.pages import read_pages

            return [read_pages(text)]
        case "sgml":
            from classy.readers.formats.sgml import read_sgml

            return read_sgml(text)
        case "markdown":
            from classy.readers.formats.markdown import read_markdown

            return [read_markdown(text)]
        case "html":
            from classy.readers.formats.webpage import read_html

            return [read_html(text)]
        case "feed":
            from classy.readers.formats.feed import read_feed

            return read_feed(text)
        case "subtitles":
            from classy.readers.formats.subtitles import read_subtitles

            return [read_subtitles(text)]
        case "json":
            from classy.readers.formats.jsonfile import read_json

            return read_json(text, columns)
        case "table":
            from classy.readers.formats.table import read_table

            return read_table(text, columns)
        case "docsent":
            from classy.readers.formats.mead import read_docsent

            return [read_docsent(text)]
    raise ClassyError(REFUSALS[kind])
