"""The paragraphs of an HTML tree, as a browser would show them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lxml import etree, html

from classy.errors import ClassyError
from classy.readers.fields import ends_sentence, one_line, raised, without_note_marks

# Struck-out text is what the author no longer says.
_NOT_PROSE = "script style noscript template svg math iframe object video audio canvas select button textarea del s rt"
_BLOCK_NAMES = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure footer form "
    "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul"
)
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_FOOTNOTE_MARK = re.compile(r"\[[^\[\]]{1,30}\]")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LINE_BREAK = "\0"
_PARTING = re.compile(r"\0\s*\0|(?<=[.!?])\s*\0(?=\s*[A-Z])")


class Block(NamedTuple):
    text: str
    element: Any


def parse_html(text: str) -> Any:
    """The tree, less what is never prose."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = html.document_fromstring(text.encode(errors="replace"), parser)
    except etree.LxmlError as error:
        raise ClassyError("empty: there is no text in it") from error
    if any(problem.level_name == "FATAL" for problem in parser.error_log):
        raise ClassyError("the HTML is nested too deeply to be read whole")
    etree.strip_elements(tree, *_NOT_PROSE.split(), "strike", with_tail=False)
    for mark in list(tree.iter("sup")):
        words = mark.text_content().strip()
        if _FOOTNOTE_MARK.fullmatch(words) or mark.find(".//a") is not None:
            mark.drop_tree()
        elif mark.text:
            mark.text = raised(mark.text)
    return tree


def paragraphs(tree: Any) -> Iterator[Block]:
    """Each paragraph on one line, with the innermost block element that holds it."""
    body = tree.find("body")
    open_blocks = [tree]
    pieces: list[str] = []
    for event, element in etree.iterwalk(tree if body is None else body, events=("start", "end")):
        if element.tag in _BLOCKS:
            yield from _finished("".join(pieces), open_blocks[-1])
            pieces.clear()
            if event == "start":
                open_blocks.append(element)
            else:
                open_blocks.pop()
        if event == "start":
            pieces.append(_LINE_BREAK if element.tag == "br" else element.text or "")
        else:
            pieces.append(element.tail or "")
    if body is not None:
        yield from _finished("".join(pieces), tree)


def _finished(text: str, element: Any) -> Iterator[Block]:
    if element.tag == "pre":
        # Preformatted text is usually code, but old pages keep whole articles in it.
        parts = [part for part in _BLANK_LINE.split(text) if ends_sentence(part) and element.find("code") is None]
    else:
        parts = _PARTING.split(one_line(text)) if _LINE_BREAK in text else [text]
    for part in parts:
        if words := one_line(without_note_marks(part).replace(_LINE_BREAK, " ")):
            yield Block(words, element)
