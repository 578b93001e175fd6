"""An evaluation's plot as a figure for a paper. It needs no stylesheet, and reads in black and white."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

from classy.render.evaluation_tables import title
from classy.render.interval_plot import Bar, Plot, plot_of
from classy.render.markup import escaped
from classy.render.plain import plain_line

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation

_INK, _FAINT, _RULE, _CHOSEN, _BAND, _APART = "#1f2328", "#5b6068", "#d9d9d9", "#14569f", "#e2ebf6", "#8f3f00"
_FONT_SIZE = 12
_LINE = 14
_GAP = 10
_PLOT_WIDTH = 420
_NAME_LETTERS = 56


def render_svg(evaluation: Evaluation, per_topic: bool = False) -> str:
    """Where there are initial and update summaries, a panel for each."""
    plots = {f"{name.capitalize()} summaries": plot_of(part) for name, part in evaluation.parts.items()}
    plots = plots or {"": plot_of(evaluation)}
    bars = [bar for plot in plots.values() for bar in plot.bars]
    left = 2 * _GAP + max(_width(line) for bar in bars for line in _name_lines(bar))
    groups = max((max(_width("groups"), _width(bar.groups)) for bar in bars if bar.groups), default=0)
    width, height, shapes = left + _PLOT_WIDTH + 2 * _GAP + groups, 0, []
    for heading, plot in plots.items():
        if heading:
            shapes.append(f'<g font-weight="bold">{_text(left, height + _GAP + _LINE / 2, heading)}</g>')
            height += _GAP + _LINE
        top = height + 2 * _GAP + _LINE
        bottom = top + sum(map(_row_height, plot.bars))
        shapes += _panel(plot, left, top, bottom)
        height = bottom + 2 * _GAP + 2 * _LINE
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'role="img" font-family="Helvetica, Arial, sans-serif" font-size="{_FONT_SIZE}">',
            f"<title>Runs by {escaped(title(evaluation))}</title>",
            f"<desc>{escaped(evaluation.signature)}</desc>",
            f'<rect width="{width}" height="{height}" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _panel(plot: Plot, left: int, top: int, bottom: int) -> Iterator[str]:
    def x(value: float) -> float:
        return round(left + plot.share(value) * _PLOT_WIDTH, 1)

    best, right, above = plot.bars[0], left + _PLOT_WIDTH, top - _GAP - _LINE / 2
    band = x(best.high) - x(best.low)
    yield f'<rect x="{x(best.low)}" y="{top}" width="{band:.1f}" height="{bottom - top}" fill="{_BAND}"/>'
    yield from _legend(plot, left, above)
    yield _line(left, bottom, right, bottom, _FAINT)
    yield _text((left + right) / 2, bottom + _GAP + 1.3 * _LINE, plot.axis, "middle")
    if best.groups:
        yield _text(right + _GAP, above, "groups", fill=_FAINT)
    for tick in plot.ticks:
        yield _line(x(tick), top, x(tick), bottom, _RULE)
        yield _text(x(tick), bottom + _GAP, f"{tick:g}", "middle")
    for bar in plot.bars:
        y, lines, (colour, fill) = top + _row_height(bar) / 2, _name_lines(bar), _colours(bar, best)
        for number, line in enumerate(lines):
            yield _text(left - _GAP, y + (number - (len(lines) - 1) / 2) * _LINE, line, "end")
        yield _line(x(bar.low), y, x(bar.high), y, colour, 2)
        yield _dot(x(bar.middle), y, colour, fill)
        if bar.groups:
            yield _text(right + _GAP, y, bar.groups)
        top += _row_height(bar)


def _name_lines(bar: Bar) -> list[str]:
    return textwrap.wrap(plain_line(bar.run), _NAME_LETTERS) or [""]


def _colours(bar: Bar, best: Bar) -> tuple[str, str]:
    if bar is best:
        return _CHOSEN, _CHOSEN
    return (_FAINT, "#fff") if bar.overlaps(best) else (_APART, _APART)


def _legend(plot: Plot, x: float, y: float) -> Iterator[str]:
    if len(plot.bars) < 2:
        return
    for words, colour, fill in (
        ("first run (shaded)", _CHOSEN, _CHOSEN),
        (plot.apart, _APART, _APART),
        (plot.alike, _FAINT, "#fff"),
    ):
        yield _dot(x + 4, y, colour, fill)
        yield _text(x + 13, y, words, fill=_FAINT)
        x += _PLOT_WIDTH / 3


def _row_height(bar: Bar) -> int:
    return len(_name_lines(bar)) * _LINE + 6


def _width(text: str) -> int:
    """Generous, since the viewer chooses the font."""

    def ems(letter: str) -> float:
        if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
            return 1
        return 0.58 if letter.isascii() and not letter.isupper() else 0.76

    return round(_FONT_SIZE * sum(map(ems, text)))


def _text(x: float, y: float, text: str, anchor: str = "start", fill: str = _INK) -> str:
    """Centred on `y` by hand: converters to PDF ignore dominant-baseline."""
    return f'<text x="{x:g}" y="{y + _FONT_SIZE / 3:g}" text-anchor="{anchor}" fill="{fill}">{escaped(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: int = 1) -> str:
    return f'<line x1="{x1:g}" y1="{y1:g}" x2="{x2:g}" y2="{y2:g}" stroke="{colour}" stroke-width="{width}"/>'


def _dot(x: float, y: float, colour: str, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="3.5" fill="{fill}" stroke="{colour}" stroke-width="1.5"/>'
