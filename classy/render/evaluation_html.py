"""An evaluation as one self-contained page, with the Tukey interval plot."""

from __future__ import annotations

import math
from html import escape
from string import Template
from typing import TYPE_CHECKING

from classy.files import RESOURCES
from classy.render.evaluation_tables import Table, findings, ranking_table, title, topic_table

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation

_ROW_HEIGHT = 24


def render_html(evaluation: Evaluation, per_topic: bool = False) -> str:
    missing = [f"Missing from {run}: {', '.join(topics)}." for run, topics in evaluation.missing.items()]
    return Template((RESOURCES / "evaluation.html").read_text("utf-8")).substitute(
        title=escape(title(evaluation)),
        findings="".join(f"<li>{escape(line)}</li>" for line in findings(evaluation) + missing),
        plot=_tukey_plot(evaluation) if evaluation.comparison else _score_plot(evaluation),
        ranking=_table("Scores", ranking_table(evaluation)),
        topics=_table("Scores by topic", topic_table(evaluation)) if per_topic else "",
        signature=escape(evaluation.signature).replace("|", "|<wbr>"),
    )


def _table(heading: str, table: Table) -> str:
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in table[0])
    body = "\n".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in table[1:])
    return (
        f'<h2>{heading}</h2><div class="scrolls" role="region" aria-label="{heading}" tabindex="0">'
        f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table></div>"
    )


def _tukey_plot(evaluation: Evaluation) -> str:
    comparison = evaluation.comparison
    assert comparison
    ranks = sorted(comparison.mean_ranks.items(), key=lambda item: -item[1])
    bars = {run: (rank - comparison.margin, rank, rank + comparison.margin) for run, rank in ranks}
    return (
        "<h2>Tukey intervals</h2><p>Two runs differ if their intervals do not overlap. "
        "Choose a run to shade its interval.</p>"
        '<p class="key"><span class="chosen">● chosen</span> <span class="apart">● differs from it</span> '
        f'<span class="alike">○ no difference found</span></p>{_plot(bars, "mean rank (higher is better)")}'
    )


def _score_plot(evaluation: Evaluation) -> str:
    bars = {}
    for run, measures in evaluation.runs.items():
        low, high = evaluation.intervals[run][evaluation.metric][evaluation.measure]
        bars[run] = low, measures[evaluation.metric][evaluation.measure], high
    return f"<h2>Bootstrap intervals</h2>{_plot(bars, title(evaluation))}"


def _ticks(low: float, high: float) -> list[float]:
    """Round values, about five, within the range."""
    unit = 10 ** math.floor(math.log10((high - low) / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10) if (high - low) / (unit * factor) <= 5.5)
    return [step * number for number in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _plot(bars: dict[str, tuple[float, float, float]], axis: str) -> str:
    """Widths are percentages, so that the plot fits any screen and its text keeps its size."""
    least, most = min(map(min, bars.values())), max(map(max, bars.values()))
    padding = max((most - least) / 20, abs(most) / 1000) or 1
    left, right = least - padding, most + padding
    height = _ROW_HEIGHT * len(bars)

    def x(value: float) -> str:
        return f"{(value - left) / (right - left) * 100:.2f}%"

    shapes = [f'<rect class="band" height="{height}"/>']
    for tick in _ticks(left, right):
        shapes.append(f'<line class="grid" x1="{x(tick)}" x2="{x(tick)}" y2="{height}"/>')
        shapes.append(f'<text x="{x(tick)}" y="{height + 16}">{tick:g}</text>')
    shapes.append(f'<text x="50%" y="{height + 36}">{escape(axis)}</text>')
    for row, (run, (low, middle, high)) in enumerate(bars.items()):
        y = (row + 0.5) * _ROW_HEIGHT
        shapes.append(
            f'<g data-low="{low:.9f}" data-high="{high:.9f}">'
            f"<title>{escape(run)}: {middle:.4g} ({low:.4g} to {high:.4g})</title>"
            f'<rect y="{row * _ROW_HEIGHT}" width="100%" height="{_ROW_HEIGHT}"/>'
            f'<line x1="{x(low)}" x2="{x(high)}" y1="{y:g}" y2="{y:g}"/><circle cx="{x(middle)}" cy="{y:g}" r="4"/></g>'
        )
    names = "".join(f'<button type="button" title="{escape(run)}">{escape(run)}</button>' for run in bars)
    drawing = "\n".join(shapes)
    return (
        f'<div class="plot" style="--row: {_ROW_HEIGHT}px"><div class="names">{names}</div>'
        f'<svg role="img" aria-label="Intervals: {escape(axis)}" height="{height + 44}">{drawing}</svg></div>'
    )
