"""Which reader a file goes to: by its content where that is unmistakable, else by its suffix."""

import re
from collections.abc import Mapping
from pathlib import Path

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import decode
from classy.readers.formats.jsonfile import read_json
from classy.readers.formats.markup import root_name
from classy.readers.formats.mead import read_cluster, read_docsent
from classy.readers.formats.sgml import read_sgml

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd",
    "html": ".html .htm .xhtml",
    "json": ".json .jsonl .ndjson",
    "table": ".csv .tsv .tab",
    "pdf": ".pdf",
    "docx": ".docx",
    "code": ".css .js .svg .py .sh .ipynb",
}
_BY_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BY_ROOT = {"doc": "sgml", "docstream": "sgml", "docsent": "docsent", "cluster": "cluster", "html": "html"}
_HTML_FRAGMENTS = {"head", "meta", "title", "body", "main", "article", "section", "div", "p", "h1", "h2"}
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_REFUSALS = {
    "code": "code or a drawing, not a document",
    "cluster": "a MEAD cluster only names other files; give its .docsent files",
    "rtf": "RTF is not read; save it as DOCX or text",
    "xml": "this kind of XML or SGML is not read; save it as text, HTML or JSON",
}


def read_file(
    name: str, data: bytes, columns: Mapping[str, str], encoding: str | None, path: Path | None
) -> list[Document]:
    """The documents in a file. An id is empty unless the file gives one. Without `path`, no other file is opened."""
    if not data:
        raise ClassyError("the file is empty")
    suffix = Path(name.lower().removesuffix(".gz")).suffix
    named = _BY_SUFFIX.get(suffix)
    if named == "pdf" or data.startswith(b"%PDF-"):
        from classy.readers.formats.pdf import read_pdf

        return [read_pdf(data)]
    if named == "docx" or (data.startswith(b"PK\x03\x04") and b"word/" in data):
        from classy.readers.formats.word import read_docx

        return [read_docx(data)]
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ClassyError("a binary Office file or an archive; unpack it, or save it as DOCX, CSV or text")
    text = decode(data, encoding)
    if not text.strip():
        raise ClassyError("the file is empty")
    kind = _kind(text, named, columns, suffix)
    if kind == "cluster" and path:
        return read_cluster(text, path, encoding)
    return _read_text_format(kind, text, columns)


def _kind(text: str, named: str | None, columns: Mapping[str, str], suffix: str) -> str:
    root = root_name(text)
    if root in _BY_ROOT:
        return _BY_ROOT[root]
    if named:
        return named
    if root in _HTML_FRAGMENTS:
        return "html"
    if root and (suffix in (".xml", ".sgml", ".query", ".extract") or text.startswith("<?xml")):
        return "xml"
    if text.startswith("{\\rtf"):
        return "rtf"
    if _JSON_START.match(text):
        return "json"
    return "table" if columns and not suffix else "text"


def _read_text_format(kind: str, text: str, columns: Mapping[str, str]) -> list[Document]:
    match kind:
        case "text":
            return [Document("", text)]
        case "sgml":
            return read_sgml(text)
        case "markdown":
            from classy.readers.formats.markdown import read_markdown

            return [read_markdown(text)]
        case "html":
            from classy.readers.formats.webpage import read_html

            return [read_html(text)]
        case "json":
            return read_json(text, columns)
        case "table":
            from classy.readers.formats.table import read_table

            return read_table(text, columns)
        case "docsent":
            return [read_docsent(text)]
    raise ClassyError(_REFUSALS[kind])
