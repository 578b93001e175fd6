"""An evaluation as a terminal table, JSON, CSV, an HTML page or a figure."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from classy.render.evaluation_html import render_html
from classy.render.evaluation_svg import render_svg
from classy.render.evaluation_tables import Table, findings, ranking_table, sections, topic_table
from classy.render.plain import plain_line

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation

FORMAT_VERSION = 1


def render_text(evaluation: Evaluation, per_topic: bool = False) -> str:
    blocks = []
    for heading, part in sections(evaluation):
        blocks += [[heading], _aligned(ranking_table(part)), findings(part)]
    if per_topic:
        blocks.append(_aligned(topic_table(evaluation)))
    blocks.append([evaluation.signature])
    return "\n\n".join("\n".join(map(plain_line, block)) for block in blocks if block) + "\n"


def _aligned(table: Table) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in table]


def render_json(evaluation: Evaluation, per_topic: bool = True) -> str:
    """Always with each topic's scores."""
    content = _rounded(vars(evaluation))
    for part in content["parts"].values():
        part["topics"] = sorted({topic for topics in part["topics"].values() for topic in topics})
        del part["parts"]
    return json.dumps({"format": FORMAT_VERSION, **content}, indent=1, ensure_ascii=False) + "\n"


def _rounded(value: Any) -> Any:
    """Ten digits drop the noise of sums, which differs between machines, and keep the smallest p-values."""
    if isinstance(value, float):
        return float(f"{value:.10g}")
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(each) for each in value]
    return _rounded(vars(value)) if hasattr(value, "__dict__") else value


def render_csv(evaluation: Evaluation, per_topic: bool = False) -> str:
    """A row a run; or a row for each run and topic, which `--scores` reads back."""
    rows = _topic_rows(evaluation) if per_topic else _run_rows(evaluation)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows([_csv_cell(row.get(column, "")) for column in columns] for row in rows)
    return output.getvalue()


def _column(metric: str, measure: str) -> str:
    return metric if measure == "score" else f"{metric}-{measure}"


def _topic_rows(evaluation: Evaluation) -> list[dict[str, object]]:
    return [
        {"run": run, "topic": topic}
        | {_column(metric, measure): value for metric, values in scores.items() for measure, value in values.items()}
        for run, topics in evaluation.topics.items()
        for topic, scores in topics.items()
    ]


def _run_rows(evaluation: Evaluation) -> list[dict[str, object]]:
    """The columns of a part have its name in front."""
    rows = _run_cells(evaluation)
    for name, part in evaluation.parts.items():
        for run, cells in _run_cells(part).items():
            rows[run] |= {f"{name}-{column}": value for column, value in cells.items()}
    return [{"run": run, **cells, "signature": evaluation.signature} for run, cells in rows.items()]


def _run_cells(evaluation: Evaluation) -> dict[str, dict[str, object]]:
    groups = evaluation.comparison.groups if evaluation.comparison else {}
    rows = {}
    for run, scores in evaluation.runs.items():
        row: dict[str, object] = {"rank": evaluation.ranks.get(run, ""), "groups": "".join(groups.get(run, ()))}
        for metric, values in scores.items():
            for measure, value in values.items():
                name = _column(metric, measure)
                row[name] = value
                row[f"{name}-low"], row[f"{name}-high"] = evaluation.intervals[run][metric][measure]
        rows[run] = row
    return rows


def _csv_cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, str):
        text = plain_line(value)
        return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "'")) else text
    return _rounded(value)


FORMATS: dict[str, Callable[[Evaluation, bool], str]] = {
    "text": render_text,
    "json": render_json,
    "csv": render_csv,
    "html": render_html,
    "svg": render_svg,
}
