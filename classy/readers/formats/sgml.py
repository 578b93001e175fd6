"""Newswire as NIST and the LDC give it out: AQUAINT, AQUAINT-2, Gigaword, KBP, Financial Times and LA Times."""

import re
from collections.abc import Iterator, Set

from classy.model import Document
from classy.readers.decoding import decode
from classy.readers.fields import ends_sentence, iso_date, join_paragraphs
from classy.readers.formats.markup import Element, elements, field, plain, without, without_comments

_BREAK = re.compile(r"</?[Pp](?:\s[^<>]*)?>|&(?:HT|QL|QC|QR);")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_INDENT = re.compile(r"\n(?=[ \t])")
_FT_PREFIX = re.compile(r"FT \d\d? [A-Z]{3} \d\d / ?")
_DAY_IN_ID = re.compile(r"[A-Z_]+((?:19|20)\d{6})\.")
_DAY_IN_LA_ID = re.compile(r"LA(\d\d)(\d\d)(\d\d)-")
_RELEASE = re.compile(r"\.LDC\d{4}[A-Z]\d+$", re.IGNORECASE)
_START = re.compile(
    rb"""<DOC(?:\s*>\s*(?:(?:<DOCID>[^<]*</DOCID>\s*)?<DOCNO>|<DOCID>)\s*|\s[^<>]{0,200}?\bid\s*=\s*["']?)([^\s<>"']+)""",
    re.IGNORECASE,
)


def without_release(name: str) -> str:
    """An id less the LDC's catalogue number, which KBP files and some topic files put after it."""
    return _RELEASE.sub("", name)


def read_sgml(text: str) -> list[Document]:
    return [_document(element) for element in elements(without_comments(text), "DOC", strict=True)]


def pick_documents(data: bytes, ids: Set[str], encoding: str | None = None) -> Iterator[Document]:
    """The documents of a bulk file that have one of these upper-case ids. The others are not parsed."""
    for start in _START.finditer(data):
        name = start[1].decode("latin-1").upper()
        if name in ids or without_release(name) in ids:
            following = _START.search(data, start.end())
            yield from read_sgml(decode(data[start.start() : following.start() if following else None], encoding))


def _document(element: Element) -> Document:
    markup = element.content
    name = element.get("id") or field(markup, "DOCNO") or field(markup, "DOCID")
    title = field(markup, "HEADLINE") or field(markup, "HEAD") or field(markup, "HL") or field(markup, "TITLE")
    if prefix := _FT_PREFIX.match(title):
        title = title[prefix.end() :]
    return Document(name, _body(markup, "TEXT") or _body(markup, "GRAPHIC"), title, _date(markup, name))


def _body(markup: str, name: str) -> str:
    body = "\n\n".join(element.content for element in elements(markup, name))
    for aside in ("ANNOTATION", "TABLE"):
        body = without(body, f"<{aside}>", f"</{aside}>")
    blocks = _BLANK_LINE.split(plain(_BREAK.sub("\n\n", body)))
    return join_paragraphs(paragraph for block in blocks for paragraph in _split_at_indents(block))


def _split_at_indents(block: str) -> list[str]:
    """An indent starts a paragraph, unless it is just the margin of every line."""
    block = block.strip()
    parts = _INDENT.split(block)
    if len(parts) <= block.count("\n") or all(map(ends_sentence, parts)):
        return parts
    return [block]


def _date(markup: str, name: str) -> str:
    # Ids come first: AQUAINT writes some of its DATE_TIME fields month first.
    if match := _DAY_IN_ID.match(name):
        return iso_date(match[1])
    if match := _DAY_IN_LA_ID.match(name):
        return iso_date(f"19{match[3]}{match[1]}{match[2]}")
    written = field(markup, "DATE_TIME") or field(markup, "DATETIME") or field(markup, "DATE")
    return iso_date(f"19{written}" if name.startswith("FT") and len(written) == 6 else written)
