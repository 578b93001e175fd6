"""An evaluation's plot as a figure for a paper. It needs no stylesheet, and reads in black and white."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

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
_NAME_LETTERS = 40


def render_svg(evaluation: Evaluation, per_topic: bool = False) -> str:
    plot = plot_of(evaluation)
    names = [textwrap.wrap(plain_line(bar.run), _NAME_LETTERS) or [""] for bar in plot.bars]
    left = 2 * _GAP + max(_width(line) for lines in names for line in lines)
    right = left + _PLOT_WIDTH
    grouped = any(bar.groups for bar in plot.bars)
    width = right + 2 * _GAP + grouped * max(_width(text) for text in ["groups", *(bar.groups for bar in plot.bars)])
    top = 2 * _GAP + _LINE
    bottom = top + sum(_row_height(lines) for lines in names)
    height = bottom + 2 * _GAP + 2 * _LINE

    def x(value: float) -> float:
        return round(left + plot.share(value) * _PLOT_WIDTH, 1)

    best = plot.bars[0]
    band = x(best.high) - x(best.low)
    shapes = [
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<rect x="{x(best.low)}" y="{top}" width="{band:.1f}" height="{bottom - top}" fill="{_BAND}"/>',
        *_legend(plot, left, _GAP + _LINE / 2),
        _line(left, bottom, right, bottom, _FAINT),
        _text((left + right) / 2, bottom + _GAP + 1.7 * _LINE, plot.axis, "middle"),
        *[_text(right + _GAP, _GAP + _LINE / 2, "groups", fill=_FAINT)] * grouped,
    ]
    for tick in plot.ticks:
        shapes += [_line(x(tick), top, x(tick), bottom, _RULE), _text(x(tick), bottom + _GAP, f"{tick:g}", "middle")]
    for bar, lines in zip(plot.bars, names, strict=True):
        y = top + _row_height(lines) / 2
        colour, fill = _colours(bar, best)
        shapes += [_text(left - _GAP, y + (n - (len(lines) - 1) / 2) * _LINE, s, "end") for n, s in enumerate(lines)]
        shapes += [_line(x(bar.low), y, x(bar.high), y, colour, 2), _dot(x(bar.middle), y, colour, fill)]
        shapes += [_text(right + _GAP, y, bar.groups)] * grouped
        top += _row_height(lines)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'role="img" font-family="Helvetica, Arial, sans-serif" font-size="{_FONT_SIZE}">',
            f"<title>{plot.heading}: {escaped(plot.axis)}</title>",
            f"<desc>{escaped(evaluation.signature)}</desc>",
            *shapes,
            "</svg>\n",
        ]
    )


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


def _row_height(lines: list[str]) -> int:
    return len(lines) * _LINE + 6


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
