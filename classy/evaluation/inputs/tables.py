"""Scores that were made elsewhere: NIST's tables, the user's own, and folders of pyramid annotations."""

import csv
import io
import logging
import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import is_assessor, is_nist_topic, parse_summary_name, run_key, visible_files
from classy.evaluation.pyramid.ducview import read_peer_annotation
from classy.evaluation.scores import Measures, Scores, select_topics
from classy.readers import read_text
from classy.readers.decoding import blaming

# Headers, less letter case, punctuation and a closing "id" or "name". Earlier ones are preferred.
_TOPIC_HEADERS = ("topic", "task", "set", "docset", "query", "document", "id")
_RUN_HEADERS = ("run", "system", "peer", "summarizer", "summariser", "method", "model")
_SCORE_HEADERS = ("score", "modifiedscore", "rouge2recall")
_UNJUDGED = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_SEPARATORS = ("\t", ";", ",", "|", " ")
_ROWS_ABOVE_DATA = 50

_Row = tuple[int, list[str]]


def read_score_table(path: Path, column: str | None = None, topics: str | None = None) -> Scores:
    """A row for each run and topic. `column` is a name or a number from 1."""
    text = read_text(path)
    with blaming(path):
        try:
            header, rows, separator = _layout(text)
        except csv.Error as error:
            raise ClassyError(f"is no table: {error}") from error
        topic, run = _find(header, _TOPIC_HEADERS)[0], _find(header, _RUN_HEADERS)[0]
        if column and "question" in header and (asked := re.fullmatch(r"q(\d)", column.lower())):
            rows = [row for row in rows if row[1][4] == asked[1]]
            score, metric = header.index("score"), asked[0]
        else:
            score = _score_column(header, rows, {topic, run}, column)
            metric = header[score]
        judgements = []
        for line, cells in rows:
            with blaming(f"line {line}"):
                if (value := _number(cells[score], separator)) is not None:
                    if not cells[run] or not cells[topic]:
                        raise ClassyError("a score without its run or its topic")
                    judgements.append((cells[run], cells[topic], value))
        if not judgements:
            raise ClassyError(f"there are no scores under {metric!r}")
    return _gather(judgements, metric, topics, path)


def read_pyramid_scores(folder: Path, topics: str | None = None) -> Scores:
    """The modified pyramid score of each .pan file in `folder`."""
    judgements = []
    for path in visible_files(folder):
        if path.suffix.lower() == ".pan":
            # DUC 2006 puts the annotator's number first.
            name = parse_summary_name(path.stem) or parse_summary_name(path.stem.partition(".")[2])
            topic, _, run = path.stem.rpartition(".")
            if not topic:
                raise ClassyError(f"{path}: name it TOPIC.RUN.pan, or as NIST does: D0601.M.250.A.15.pan")
            judgements.append((run, name.topic if name else topic, read_peer_annotation(path).modified_score))
    if not judgements:
        raise ClassyError(f"{folder}: holds no peer annotations (.pan)")
    return _gather(judgements, "pyramid", topics, folder)


def _gather(judgements: list[tuple[str, str, float]], metric: str, pattern: str | None, source: Path) -> Scores:
    wanted = select_topics({topic for _, topic, _ in judgements}, pattern)
    values: dict[tuple[str, str], list[float]] = {}
    for run, topic, value in judgements:
        if topic in wanted:
            values.setdefault((run_key(run) if is_nist_topic(topic) else run, topic), []).append(value)
    if repeated := [key for key, each in values.items() if len(each) > 1]:
        logging.getLogger("classy").warning(
            "%s: where a summary has several scores, their mean counts (%d, such as run %s on %s)",
            *(source, len(repeated), *repeated[0]),
        )
    table: dict[str, dict[str, Measures]] = {}
    for (run, topic), each in sorted(values.items()):
        table.setdefault(run, {})[topic] = {metric: {"score": fmean(each)}}
    by_nist = all(map(is_nist_topic, wanted)) and any(run.isdecimal() for run in table)
    humans = frozenset(run for run in table if by_nist and is_assessor(run))
    missing = {run: sorted(wanted - set(scored)) for run, scored in table.items() if run not in humans}
    return Scores(table, {"scores": source.name}, humans, {run: ids for run, ids in missing.items() if ids})


def _rows(text: str, separator: str) -> Iterator[_Row]:
    lines = io.StringIO(text)
    rows: Iterable[list[str]] = (
        map(str.split, lines) if separator == " " else csv.reader(lines, delimiter=separator, skipinitialspace=True)
    )
    for number, row in enumerate(rows, 1):
        # The apostrophe keeps a spreadsheet from reading a formula.
        cells = [cell.strip().removeprefix("'") for cell in row]
        if any(cells) and not cells[0].startswith("# "):
            yield number, cells


def _layout(text: str) -> tuple[list[str], list[_Row], str]:
    """The column names, the rows below them, and the separator. Titles and NIST's legends are passed over."""
    top = "\n".join(text.split("\n", _ROWS_ABOVE_DATA)[:_ROWS_ABOVE_DATA])
    for separator in _SEPARATORS:
        for line, cells in _rows(top, separator):
            if _find(cells, _TOPIC_HEADERS) and _find(cells, _RUN_HEADERS) and len(cells) > 2:
                below = [row for row in _rows(text, separator) if row[0] > line and row[1] != cells]
                return cells, _padded(below, len(cells)), separator
    for separator in _SEPARATORS:
        for line, cells in _rows(top, separator):
            if len(cells) > 2 and is_nist_topic(cells[0]):
                below = [row for row in _rows(text, separator) if row[0] >= line]
                header = _nist_header(cells)
                return header, _padded(below, len(header)), separator
    raise ClassyError("is no score table: it needs a header that names a topic, a run and a score column")


def _nist_header(cells: list[str]) -> list[str]:
    width = max(place for place, cell in enumerate(cells, 1) if cell)
    if width in (5, 6) and is_assessor(cells[1]) and is_assessor(cells[2]):
        return ["topic", "selector", "assessor", "run", *["question"] * (width - 5), "score"]
    return ["topic", "run", "score", *(f"column {place}" for place in range(4, width + 1))]


def _padded(rows: list[_Row], width: int) -> list[_Row]:
    for line, cells in rows:
        if any(cells[width:]):
            raise ClassyError(f"line {line}: has more cells than the {width} columns; quote any that hold a separator")
    return [(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _find(header: list[str], names: Iterable[str]) -> list[int]:
    plain = [_plain(cell) for cell in header]
    return [place for name in names for place, cell in enumerate(plain) if cell in (name, f"{name}id", f"{name}name")]


def _score_column(header: list[str], rows: list[_Row], taken: set[int], column: str | None) -> int:
    others = [place for place, name in enumerate(header) if name and place not in taken]
    if column is None:
        numeric = [place for place in others if any(re.match(r"[-+]?[.,]?\d", cells[place]) for _, cells in rows)]
        found = _find(header, _SCORE_HEADERS)[:1] or numeric
    else:
        found = [place for place in others if _plain(header[place]) == _plain(column) or str(place + 1) == column]
    if len(found) != 1:
        problem = "choose its score column with --column" if column is None else f"has no single column {column!r}"
        raise ClassyError(f"{problem}: it has {', '.join(header[place] for place in others)}")
    return found[0]


def _number(cell: str, separator: str) -> float | None:
    if cell.lower() in _UNJUDGED:
        return None
    if separator != ";" and re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", cell):
        raise ClassyError(f"the comma in {cell!r} may mark decimals or thousands: write it with a decimal point")
    try:
        value = float(cell.removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e100:
        raise ClassyError(f"the score {cell[:40]!r} is no number")
    return value / 100 if cell.endswith("%") else value
