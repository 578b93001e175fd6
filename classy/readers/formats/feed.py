"""RSS and Atom, a document an item. Nothing that an item links to is fetched."""

import io
import re
from typing import Any

import feedparser

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_MARKUP_BYTES, refuse_above
from classy.readers.fields import iso_date, one_line
from classy.readers.formats.blocks import html_text

_ROOT = re.compile(r"<(?:\w+:)?(rss|feed|RDF)\b", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def read_feed(text: str) -> list[Document]:
    refuse_above(len(text), MAX_MARKUP_BYTES, "a feed")
    # What stands before the root could declare entities, or an encoding that the text is no longer in.
    root = _ROOT.search(text)
    # feedparser would fetch a string that looks like an address, so it gets a stream.
    stream = io.BytesIO(text[root.start() if root else 0 :].encode())
    feed = feedparser.parse(stream, sanitize_html=False, resolve_relative_uris=False)
    if not root or not re.search(rf"</(?:\w+:)?{root[1]}\s*>", text):
        raise ClassyError("the feed is never closed; is the file cut short?")
    if not feed.entries:
        raise ClassyError("empty: the feed has no items")
    return [_document(entry) for entry in feed.entries]


def _document(entry: Any) -> Document:
    title = one_line(_words(entry.get("title_detail")))
    bodies = [_words(body) for body in (*entry.get("content", ()), entry.get("summary_detail"))]
    return Document(entry.get("link", ""), max(bodies, key=len) or title, title, _date(entry))


def _words(field: Any) -> str:
    if not field or not field.value.strip():
        return ""
    if "html" not in field.type:
        return field.value if field.type.startswith("text") else ""
    # Descriptions count as HTML, but many are plain text with blank lines.
    return html_text(field.value if _TAG.search(field.value) else _BLANK_LINE.sub("<p>", field.value))


def _date(entry: Any) -> str:
    """The day as written, if that can be read: the parsed one is in UTC."""
    for name in ("published", "updated"):
        if name in entry:
            parsed = entry.get(f"{name}_parsed")
            return iso_date(entry[name]) or (iso_date("{:04}-{}-{}".format(*parsed)) if parsed else "")
    return ""
