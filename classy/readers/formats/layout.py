"""From lines placed on pages to paragraphs: running heads dropped, lines joined."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.fields import ends_sentence
from classy.readers.formats.hyphens import LineJoiner

MAX_PAGES = 10_000

_NUMBER = re.compile(r"\d{1,5}")
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?i:page|pagina|p\.) ?)?(?:\d{1,5}|[ivx]{1,6})(?: ?(?:/|of|van) ?\d{1,5})?[-–—\]) ]*"
)
_PAGE_LABEL = re.compile(r"(?:^|[-–—|·•,] )(?:[Pp]age|[Pp]agina) \d{1,5}(?: of \d{1,5})?$")
_BULLET = re.compile(r"[•◦▪‣●■\uf0b7\uf0a7\x7f] ?")
_LIST_MARK = re.compile(r"(?:[-–*]|\d\d?[.)]|\([a-z\d]\)) (?=[A-Z])")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5} ?[\divx]{1,5}$")
_EDGE_ROWS = 3
_TITLE_WORDS = 30
# As shares of the page's height.
_MARGIN, _WIDE_MARGIN = 0.09, 0.2
# A gap this many times the usual distance between lines sets text apart.
_APART = 1.25
_LARGER = 1.12


class Line(NamedTuple):
    """Lengths are in points. `height` is that of the baseline; `from_edge` is a share of the page's height."""

    text: str
    left: float
    right: float
    height: float
    size: float
    from_edge: float
    # The same for a running head on every page.
    place: int = 0


class _Style(NamedTuple):
    size: float
    # The distance between the lines of a paragraph, in font sizes.
    leading: float


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        raise ClassyError(f"too large: the limit is {MAX_PAGES:,} pages; split it into smaller files")


def reflow(pages: Sequence[list[Line]], declared_title: str = "") -> tuple[str, list[str]]:
    """The title, if the first paragraph is one, and the other paragraphs."""
    if not any(pages):
        return "", []
    style = _body_style(pages)
    groups = _paragraphs(_without_running_heads(pages, style), style)
    joiner = LineJoiner(line.text for page in pages for line in page)
    texts = [joiner.join([line.text for line in group]) for group in groups]
    texts = [text[bullet.end() :] if (bullet := _BULLET.match(text)) else text for text in texts]
    if len(texts) > 1 and (texts[0] == declared_title or _is_title(texts[0], groups[0][0], groups[1][0])):
        return texts[0], list(filter(None, texts[1:]))
    return "", list(filter(None, texts))


def _is_title(text: str, first: Line, following: Line) -> bool:
    return first.size > _LARGER * following.size and not text.endswith(".") and len(text.split()) <= _TITLE_WORDS


def _body_style(pages: Sequence[list[Line]]) -> _Style:
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[round(line.size, 1)] += len(line.text)
    size = sizes.most_common(1)[0][0]
    leadings = Counter(
        round((above.height - below.height) / size, 1)
        for page in pages
        for above, below in pairwise(page)
        if 0.8 * size < above.height - below.height < 3 * size
        and _same_size(above.size, size)
        and _same_size(below.size, size)
        and not ends_sentence(above.text)
    )
    return _Style(size, leadings.most_common(1)[0][0] if leadings else 1.3)


def _same_size(one: float, other: float) -> bool:
    return max(one, other) < _LARGER * min(one, other)


def _without_running_heads(pages: Sequence[list[Line]], style: _Style) -> list[list[Line]]:
    """A running head or foot recurs at the same height, or is a page number, or stands apart in the margin."""
    edges = [list(_edge_lines(page, style)) for page in pages]
    seen_on = defaultdict(set)
    for number, edge in enumerate(edges):
        for line, apart in edge:
            for key in _recurrence_keys(line, apart, number):
                seen_on[key].add(number)
    kept = []
    for number, (page, edge) in enumerate(zip(pages, edges, strict=True)):
        dropped = set()
        for line, apart in edge:
            if line.size > _LARGER * style.size and number == 0:
                continue
            recurs = max(len(seen_on[key]) for key in _recurrence_keys(line, apart, number))
            label = not ends_sentence(line.text)
            if (
                (recurs > 1 and (apart or (label and 2 * recurs > len(pages))))
                or (_PAGE_NUMBER.fullmatch(line.text) and (apart or not line.text.isalnum()))
                or (apart and label and _is_marginal(line, page, style))
            ):
                dropped.add(line)
        kept.append([line for line in page if line not in dropped and not _CONTENTS_ENTRY.search(line.text)])
    return kept


def _is_marginal(line: Line, page: list[Line], style: _Style) -> bool:
    """Close to the edge, and plainly neither a line of the body nor its title."""
    if line.from_edge > _MARGIN or line.size > _LARGER * style.size:
        return False
    if line.size < 0.95 * style.size:
        return True
    above_title = len(page) > 1 and line is page[0] and page[1].size > _LARGER * style.size
    return (above_title and line.text[0].isupper()) or bool(_PAGE_LABEL.search(line.text))


def _edge_lines(page: list[Line], style: _Style) -> Iterator[tuple[Line, bool]]:
    """The top and bottom lines, each with whether a gap in the margin parts it from the body of the page."""
    heights = sorted({round(line.height) for line in page})
    from_edge = {round(line.height): line.from_edge for line in page}
    apart: dict[int, bool] = {}
    for rows in (heights[: _EDGE_ROWS + 1], heights[::-1][: _EDGE_ROWS + 1]):
        gaps = [abs(one - other) > _APART * style.leading * style.size for one, other in pairwise(rows)] or [True]
        for at, row in enumerate(rows[:_EDGE_ROWS]):
            set_off = any(gaps[at:2]) and from_edge[row] < _WIDE_MARGIN
            apart[row] = apart.get(row, False) or set_off
    return ((line, apart[round(line.height)]) for line in page if round(line.height) in apart)


def _recurrence_keys(line: Line, apart: bool, page: int) -> Iterator[tuple[str, int]]:
    """Keys that the same running head has on another page, where a number in it may be the page's."""
    yield line.text, line.place
    numbers = list(_NUMBER.finditer(line.text[:200]))
    for number in numbers[:1] + numbers[-2:]:
        yield f"{line.text[: number.start()]}#{int(number[0]) - page}{line.text[number.end() :]}", line.place
        # A book's heads change with the section, but begin or end with the page number.
        if apart and line.text[-1] != "." and (number.start() == 0 or number.end() == len(line.text)):
            yield f"#{int(number[0]) - page}", line.place


def _paragraphs(pages: Sequence[list[Line]], style: _Style) -> list[list[Line]]:
    groups: list[list[Line]] = []
    previous: tuple[Line, float] | None = None
    # Footnotes wait until the sentence that runs on over the page has ended.
    footnotes: list[list[Line]] = []
    for page in pages:
        body_end = len(page)
        while body_end and page[body_end - 1].size * _LARGER <= style.size:
            body_end -= 1
        body_end = body_end or len(page)
        for at, line in enumerate(page[:body_end]):
            if previous and _continues(*previous, line, style, new_page=at == 0):
                groups[-1].append(line)
            else:
                groups += [*footnotes, [line]]
                footnotes = []
            previous = line, _right_margin(page, at)
        if page[body_end:]:
            footnotes += _paragraphs([page[body_end:]], style._replace(size=0))
    return groups + footnotes


def _right_margin(page: list[Line], at: int) -> float:
    """How far the nearby lines of the same column reach."""
    line = page[at]
    nearby = page[max(at - 6, 0) : at + 7]
    return max(
        other.right
        for other in nearby
        if abs(other.left - line.left) <= 4 * line.size and _same_size(other.size, line.size)
    )


def _continues(above: Line, margin: float, line: Line, style: _Style, new_page: bool) -> bool:
    if _BULLET.match(line.text):
        return False
    ended = ends_sentence(above.text)
    mid_sentence = not ended and line.text[0].islower()
    drop = above.height - line.height
    if not new_page and abs(drop) < above.size / 2:
        return True
    if not _same_size(above.size, line.size) and not (mid_sentence and 0 < drop < 1.5 * above.size):
        return False
    same_column = not new_page and drop > 0
    if same_column and drop > _APART * style.leading * above.size:
        return mid_sentence and drop < 3 * above.size
    if mid_sentence or (above.text[-1] == "-" and above.text[-2:-1].isalnum()):
        return True
    if (ended or above.text.endswith(":")) and _LIST_MARK.match(line.text):
        return False
    if ended and same_column and line.left - above.left > 0.7 * line.size:
        return False
    # A line that had room for the next word, and to spare, was ended on purpose.
    letter = max(line.right - line.left, 0) / len(line.text)
    room = margin - above.right - letter * (len(line.text.partition(" ")[0]) + 1)
    return room < (2 * letter if ended else (margin - above.left) / 4) or _is_unfinished(above.text)


def _is_unfinished(text: str) -> bool:
    """It ends on a comma or on a short word such as "of" or "the"."""
    last = text.rpartition(" ")[2]
    return text.endswith((",", " -", " --")) or (len(last) <= 3 and last.isalpha() and last.islower())
