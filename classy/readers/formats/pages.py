"""Text with form feeds, as pdftotext writes it. Its lines are placed on pages, and then read as a PDF's are."""

import re
from collections import Counter
from collections.abc import Iterator

from classy.model import Document
from classy.readers.fields import LIGATURES, one_line
from classy.readers.formats.layout import Line, check_page_count, reflow

# A typewriter's measures, in points.
_SIZE, _LETTER, _ROW = 10, 6, 12
_EDGE_ROWS = 3
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
# Raised in print, after a stop or above its note.
_NOTE_MARK = re.compile(r"(?:(?<=[a-z]{4}\.)|(?<=\)\.))\d\d?(?= [A-Z]|\n)|(?<=\n\n)\d\d?(?=\n\n? *[A-Z])")
# In characters.
_NARROWEST_COLUMN, _GUTTER_DRIFT = 25, 6
_LEAST_COLUMN_ROWS = 4


def read_pages(text: str) -> Document:
    check_page_count(text.count("\f"))
    text = _NOTE_MARK.sub("", text.translate(LIGATURES))
    pages = [_lines(page.expandtabs().split("\n")) for page in text.split("\f")]
    title, paragraphs = reflow([page for page in pages if page])
    return Document("", "\n\n".join(paragraphs), title)


def _lines(rows: list[str]) -> list[Line]:
    filled = [number for number, row in enumerate(rows) if row.strip()]
    edges = {*filled[:_EDGE_ROWS], *filled[-_EDGE_ROWS:]}
    ordered = [(number, row, words) for number, row in _in_reading_order(rows) if (words := one_line(row))]
    # pdftotext makes one line of two where it mends a word, and letters differ in width: most lines count as full.
    lengths = sorted(len(words) for *_, words in ordered)
    full = lengths[len(lengths) * 3 // 4] if lengths else 0
    lines = []
    for number, row, words in ordered:
        left = (len(row) - len(row.lstrip())) * _LETTER
        right = left + min(len(words), full) * _LETTER
        lines.append(Line(words, left, right, -number * _ROW, _SIZE, 0 if number in edges else 0.5))
    return lines


def _in_reading_order(rows: list[str]) -> Iterator[tuple[int, str]]:
    """With -layout, two columns stand side by side. The right one follows the left, up to a row that spans both."""
    gutter = _gutter(rows)
    if gutter is None:
        yield from enumerate(rows)
        return
    filled = [number for number, row in enumerate(rows) if row.strip()]
    # A running head or foot is one line, even if it has a part above each column.
    margins = {one for one, beside in (filled[:2], filled[:-3:-1]) if abs(one - beside) > 1}
    right: list[tuple[int, str]] = []
    for number, row in enumerate(rows):
        cut = None if number in margins else _cut(row, gutter)
        if cut is None:
            yield from right
            right = []
            yield number, row
        else:
            yield number, row[:cut]
            right.append((number, " " * cut + row[cut:]))
    yield from right


def _gutter(rows: list[str]) -> int | None:
    """Where the right column starts, if many rows have a line of prose on both sides of one gap."""
    starts: Counter[int] = Counter()
    for row in rows:
        gaps = list(_GAP.finditer(row))
        if len(gaps) == 1 and min(len(row[: gaps[0].start()].strip()), len(row) - gaps[0].end()) >= _NARROWEST_COLUMN:
            starts[gaps[0].end()] += 1
    near = {start: sum(starts[start + step] for step in range(-1, 2)) for start in starts}
    best = max(near, key=near.__getitem__, default=None)
    least = max(_LEAST_COLUMN_ROWS, sum(bool(row.strip()) for row in rows) / 8)
    return best if best is not None and near[best] >= least else None


def _cut(row: str, gutter: int) -> int | None:
    """Where a row's right half starts; None if its text runs through the gutter."""
    if len(row.rstrip()) <= gutter or not row[: gutter - _GUTTER_DRIFT].strip():
        return len(row) if row[: gutter - _GUTTER_DRIFT].strip() else 0
    gaps = [gap for gap in _GAP.finditer(row) if gap.start() - _GUTTER_DRIFT <= gutter <= gap.end() + _GUTTER_DRIFT]
    return min((gap.end() for gap in gaps), key=lambda end: abs(end - gutter), default=None)
