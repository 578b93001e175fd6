"""An evaluation as one self-contained page, with the Tukey interval plot."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from classy.render.evaluation_svg import render_svg
from classy.render.evaluation_tables import Table, findings, metrics, ranking_table, sections, title, topic_table
from classy.render.interval_plot import Bar, Plot, plot_of
from classy.render.markup import escaped, page

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation

# As many as fit a sheet of paper beside the runs' names.
_METRICS_PER_TABLE = 5


def render_html(evaluation: Evaluation, per_topic: bool = False) -> str:
    heading = f"Runs by {title(evaluation)}"
    parts = [f"<h1>{escaped(heading)}</h1>"]
    parts += [
        f"<p>Missing from {_name(run)}: {escaped(', '.join(lost))}.</p>" for run, lost in evaluation.missing.items()
    ]
    for name, part in sections(evaluation):
        # The whole is drawn alone here, since each part has a figure of its own above it.
        parts += _section(name if evaluation.parts else "", replace(part, parts={}))
    if per_topic:
        parts.append(f"<h2>Scores by topic</h2>{_tables('Scores by topic', topic_table(evaluation))}")
    parts.append(f'<p class="signature">{escaped(evaluation.signature).replace("|", "|<wbr>")}</p>')
    body = "\n".join(parts)
    return page(heading, f'<main class="alone evaluation">{body}</main>', "evaluation.js")


def _section(name: str, evaluation: Evaluation) -> Iterator[str]:
    ranking, tag = ranking_table(evaluation), "h3" if name else "h2"
    main = len(ranking[0]) - len(metrics(evaluation)) + 1
    if name:
        yield f'<h2 class="part">{escaped(name)}</h2>'
    yield f"<ul>{''.join(f'<li>{escaped(line)}</li>' for line in findings(evaluation))}</ul>"
    yield _figure(evaluation, tag)
    yield f"<{tag}>Scores</{tag}><p>In order of mean {escaped(title(evaluation))}.</p>"
    yield _table(name or "Scores", [row[:main] for row in ranking], "ranking")
    yield _tables(name or "Scores", [row[:2] + row[main:] for row in ranking])


def _name(run: str) -> str:
    return escaped(run).replace("_", "_<wbr>")


def _tables(name: str, table: Table) -> str:
    """A wide table in parts, each with the first two columns."""
    return "".join(
        _table(f"{name}, from {table[0][start]}", [row[:2] + row[start : start + _METRICS_PER_TABLE] for row in table])
        for start in range(2, len(table[0]), _METRICS_PER_TABLE)
    )


def _table(name: str, table: Table, kind: str = "metrics") -> str:
    """The second column names the run."""
    head = "".join(f'<th scope="col">{escaped(cell)}</th>' for cell in table[0])
    body = "\n".join(
        f'<tr><td>{escaped(first)}</td><th scope="row">{_name(run)}</th>'
        f"{''.join(f'<td>{escaped(cell)}</td>' for cell in rest)}</tr>"
        for first, run, *rest in table[1:]
    )
    return (
        f'<div class="scrolls" role="region" aria-label="{escaped(name)}" tabindex="0">'
        f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table></div>'
    )


def _figure(evaluation: Evaluation, tag: str) -> str:
    """A table, so that names can wrap on a phone, and the legend and the axis repeat on each printed page."""
    plot, file = plot_of(evaluation), b64encode(render_svg(evaluation).encode(errors="replace")).decode()
    order = (
        "<p>Two runs differ if their intervals do not overlap. The test works on ranks, so this plot is in order of "
        "mean rank, and the table below in order of mean score. The two can disagree: a run that wins a few topics "
        "by far gains more in score than in rank.</p>"
    )
    key = (
        f'<span class="chosen">● chosen</span> <span class="apart">● {plot.apart}</span> '
        f'<span class="alike">○ {plot.alike}</span>'
    )
    ticks = "".join(f'<span style="left:{plot.share(tick):.2%}">{tick:g}</span>' for tick in plot.ticks)
    groups = '<th scope="col" class="groups">groups</th>' * bool(evaluation.comparison)
    rows = "\n".join(_row(plot, bar) for bar in plot.bars)
    return (
        f'<div class="kicker"><{tag}>{plot.heading}</{tag}><a class="button" download="intervals.svg" '
        f'href="data:image/svg+xml;base64,{file}">Download the figure (SVG)</a></div>'
        f'{order * bool(evaluation.comparison)}<p class="on-screen">Choose a run to shade its interval.</p>'
        f'<table class="plot">'
        f'<thead><tr><td colspan="{2 + bool(groups)}" class="key">{key * (len(plot.bars) > 1)}</td></tr>'
        f'<tr><th scope="col">run</th><th scope="col" class="axis">{escaped(plot.axis)}'
        f'<div class="ticks" aria-hidden="true">{ticks}</div></th>{groups}</tr></thead><tbody>{rows}</tbody></table>'
    )


def _band(plot: Plot, bar: Bar) -> tuple[str, str]:
    return f"{plot.share(bar.low):.2%}", f"{plot.share(bar.high) - plot.share(bar.low):.2%}"


def _row(plot: Plot, bar: Bar) -> str:
    low, middle, high, *ticks = (f"{plot.share(value):.2%}" for value in (bar.low, bar.middle, bar.high, *plot.ticks))
    best = plot.bars[0]
    kind = "chosen" if bar is best else "alike" if bar.overlaps(best) else "apart"
    alike = " ".join(str(row) for row, other in enumerate(plot.bars) if bar.overlaps(other))
    (x, width), own = _band(plot, best), " ".join(_band(plot, bar))
    band = f'<rect x="{x}" width="{width}" height="100%"/>'
    grid = "".join(f'<line class="grid" x1="{tick}" x2="{tick}" y2="100%"/>' for tick in ticks)
    return (
        f'<tr class="{kind}" data-band="{own}" data-alike="{alike}"><th scope="row">'
        f'<button type="button" aria-pressed="{str(bar is best).lower()}">{_name(bar.run)}</button></th>'
        f'<td class="axis"><svg role="img"><title>{bar}</title>{band}{grid}'
        f'<line x1="{low}" x2="{high}" y1="50%" y2="50%"/><circle cx="{middle}" cy="50%" r="4"/></svg></td>'
        + f'<td class="groups">{bar.groups}</td>' * bool(bar.groups)
        + "</tr>"
    )
