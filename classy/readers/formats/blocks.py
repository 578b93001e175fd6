"""The paragraphs of an HTML tree, as a browser would show them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from lxml import etree, html

from classy.errors import ClassyError
from classy.readers.fields import ends_sentence, one_line, raised, without_note_marks
from classy.readers.formats.apparatus import HEADINGS, drop_apparatus
from classy.readers.formats.grid import MAX_SPAN, Cell, row_paragraphs

# Struck-out text is what the author no longer says.
_NOT_PROSE = "script style noscript template svg math iframe object video audio canvas select button textarea del s rt"
_BLOCK_NAMES = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure footer form "
    "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul"
)
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_FOOTNOTE_MARK = re.compile(r"\[[^\[\]]{1,30}\]")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_INVISIBLE = re.compile(r"display: ?none|visibility: ?hidden")
_LINE_BREAK = "\0"
_PARTING = re.compile(r"\0\s*\0|(?<=[.!?])\s*\0(?=\s*[A-Z])")
_ITEM = re.compile(r"(?:\d{1,2}[.)]|[-*–]) |[•◦▪‣●■·]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_LONGEST_ITEM = 8  # words, of one that cannot be a wrapped line


class Block(NamedTuple):
    text: str
    element: Any
    # Of a table's row, whose text also has the names of the columns.
    cells: Sequence[str] = ()
    heading: bool = False
    # The share of its letters that are in links.
    linked: float = 0.0


@dataclass
class _Run:
    """The text between two edges of blocks."""

    pieces: list[str] = field(default_factory=list)
    linked: list[str] = field(default_factory=list)
    bold: set[str] = field(default_factory=set)

    def add(self, text: str | None, in_link: bool) -> None:
        if text:
            self.pieces.append(text)
            if in_link:
                self.linked.append(text)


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
    drop_apparatus(tree)
    for mark in list(tree.iter("sup")):
        words = mark.text_content().strip()
        if _FOOTNOTE_MARK.fullmatch(words) or mark.find(".//a") is not None:
            mark.drop_tree()
        elif mark.text:
            mark.text = raised(mark.text)
    return tree


def drop_hidden(tree: Any) -> None:
    for element in tree.xpath("body//*[@hidden or @style]"):
        if element.get("hidden") is not None or _INVISIBLE.search(element.get("style")):
            element.drop_tree()


def html_text(markup: str) -> str:
    """All the paragraphs of a piece of HTML, with blank lines between them."""
    if "<" not in markup and "&" not in markup:
        return one_line(markup)
    blocks = paragraphs(parse_html(f"<body>{markup}"))
    return "\n\n".join(block.text for block in blocks if block.element.tag != "figcaption")


def paragraphs(tree: Any, line_break: str = " ") -> Iterator[Block]:
    """Each paragraph, with the innermost block element that holds it. `line_break` stands for a <br> within one."""
    body = tree.find("body")
    root = tree if body is None else body
    open_blocks = [tree]
    run, open_links = _Run(), 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS:
            yield from _finished(run, open_blocks[-1], line_break)
            run = _Run()
            if event == "start":
                open_blocks.append(element)
            else:
                open_blocks.pop()
        elif element.tag == "a" and element.get("href"):
            open_links += 1 if event == "start" else -1
        elif element.tag in ("b", "strong") and event == "start":
            run.bold.add(one_line(element.text_content()))
        if event == "end":
            run.add(element.tail, open_links > 0)
        elif element.tag == "table" and (rows := _table_rows(element)):
            yield from rows
            walk.skip_subtree()
        else:
            run.add(_LINE_BREAK if element.tag == "br" else element.text, open_links > 0)
    if body is not None:
        yield from _finished(run, tree, line_break)


def _finished(run: _Run, element: Any, line_break: str) -> Iterator[Block]:
    text = "".join(run.pieces)
    if not text or text.isspace():
        return
    if element.tag == "pre":
        # Preformatted text is usually code, but old pages keep whole articles in it.
        parts = [part for part in _BLANK_LINE.split(text) if ends_sentence(part) and element.find("code") is None]
    else:
        parts = _PARTING.split(one_line(text)) if _LINE_BREAK in text else [text]
    linked = _letters("".join(run.linked)) / max(_letters(text), 1) if run.linked else 0.0
    for part in parts:
        lines = list(filter(None, map(one_line, without_note_marks(part).split(_LINE_BREAK))))
        # Where the line ends are kept, they speak for themselves.
        joined = line_break == " " and element.tag not in HEADINGS
        if joined and len(lines) > 1 and lines[0] in run.bold and _heads(lines):
            yield Block(lines.pop(0), element, heading=True)
        for group in _items(lines) if joined else [lines]:
            if group:
                yield Block(line_break.join(group), element, heading=element.tag in HEADINGS, linked=linked)


def _letters(text: str) -> int:
    return len(_NOT_LETTERS.sub("", text))


def _heads(lines: list[str]) -> bool:
    """Whether a bold first line heads prose. Above a mere value, as in "Opening hours / 9 to 5", it is its label."""
    if lines[0].endswith((":", ",")) or lines[1][0].islower():
        return False
    return ends_sentence(lines[-1]) or lines[-1].endswith(":") or bool(_ITEM.match(lines[1]))


def _items(lines: list[str]) -> Iterator[list[str]]:
    """The lines, parted where they make a list. A single marker may be a wrapped line's first word."""
    starts = [at for at, line in enumerate(lines) if _ITEM.match(line)]
    if len(starts) < 2:
        yield lines
        return
    last = starts[-1]
    if last + 1 < len(lines) and lines[last + 1][0].isupper() and lines[last].count(" ") < _LONGEST_ITEM:
        starts.append(last + 1)
    for start, end in pairwise([0, *starts, len(lines)]):
        yield lines[start:end]


def _table_rows(table: Any) -> list[Block]:
    """No rows, for a table that only lays out the page."""
    if table.get("role") == "presentation" or table.xpath("boolean(.//table | .//h1 | .//h2 | .//h3 | .//td/p[3])"):
        return []
    if table.find(".//th") is None and not "".join(table.xpath(".//text()[not(ancestor::a)]")).strip():
        return []  # A menu.
    grid: list[dict[int, Cell]] = [{} for _ in table.iter("tr")]
    for number, row in enumerate(table.iter("tr")):
        at = 0
        for element in row.iterchildren("td", "th"):
            text = " ".join(block.text for block in paragraphs(element))
            cell = Cell(text, element.tag == "th" or row.getparent().tag == "thead")
            while at in grid[number]:
                at += 1
            for covered in grid[number : number + _span(element, "rowspan")]:
                covered.update(dict.fromkeys(range(at, at + _span(element, "colspan")), cell))
    rows = row_paragraphs([[row.get(at, Cell("")) for at in range(max(row) + 1)] for row in grid if row])
    if not rows:
        return []
    captions = [block for caption in table.iterchildren("caption") for block in paragraphs(caption)]
    return captions + [Block(text, table, cells) for text, cells in rows]


def _span(cell: Any, name: str) -> int:
    written = cell.get(name, "").strip()[:9]
    return min(max(int(written), 1), MAX_SPAN) if written.isdecimal() else 1
