"""Markdown: CommonMark with tables, strikethrough, footnotes and front matter."""

import re

from markdown_it import MarkdownIt

from classy.model import Document
from classy.readers.decoding import MAX_MARKUP_BYTES, refuse_above
from classy.readers.fields import iso_date
from classy.readers.formats.blocks import paragraphs, parse_html
from classy.readers.formats.outline import outlined

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]{1,40}\]:?")
_CHECKBOX = re.compile(r"\A\[[ xX]\] ")
# Without the rule for indented code, an indented paragraph is the prose that it nearly always is.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 30}).enable(["table", "strikethrough"]).disable("code")


def read_markdown(text: str) -> Document:
    refuse_above(len(text), MAX_MARKUP_BYTES, "a Markdown file")
    text = text.lstrip()
    front = _FRONT_MATTER.match(text)
    settings, body = (front[2], text[front.end() :]) if front else ("", text)
    # A no-break space after "#" is a slip of the keyboard.
    body = _FOOTNOTE_MARK.sub("", body).replace("#\xa0", "# ")
    blocks = list(paragraphs(parse_html(f"<body>{_PARSER.render(body)}")))
    title = _setting(settings, "title")
    top = "h1" if any(block.element.tag == "h1" for block in blocks) else "h2"
    if blocks and (blocks[0].text == title or (not title and blocks[0].element.tag == top)):
        title = blocks.pop(0).text
    prose = ((_CHECKBOX.sub("", block.text), block.heading) for block in blocks)
    return outlined(prose, title, iso_date(_setting(settings, "date")))


def _setting(front_matter: str, name: str) -> str:
    match = re.search(rf"^{name} ?[:=](.*)", front_matter, re.MULTILINE | re.IGNORECASE)
    value = match[1].strip() if match else ""
    return value[1:-1] if value[:1] in "\"'" and value[:1] == value[-1:] else value
