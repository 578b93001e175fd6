"""Scores that were made elsewhere: NIST's tables, the user's own, and folders of pyramid annotations."""

import csv
import logging
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import (
    is_assessor,
    is_nist_topic,
    is_update,
    parse_summary_name,
    run_key,
    visible_files,
    whole_topic,
)
from classy.evaluation.inputs.nist_tables import nist_header
from classy.evaluation.pyramid.ducview import read_peer_annotation
from classy.evaluation.scores import Measures, Scores, select_topics
from classy.readers import read_text
from classy.readers.decoding import blaming
from classy.readers.delimited import DELIMITERS, WHITE_SPACE, Row, find_header, rows_below

# Headers, less letter case, punctuation and a closing "id" or "name". Earlier ones are preferred.
_TOPIC_HEADERS = ("topic", "task", "set", "docset", "query", "document", "id")
_RUN_HEADERS = ("run", "system", "peer", "summarizer", "summariser", "method", "model")
_SCORE_HEADERS = ("score", "modifiedscore", "rouge2recall", "pyramid", "jackknifedpyramid")
_UNJUDGED = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")

# A run, a topic and its score.
_Judgement = tuple[str, str, float]


def read_score_tables(
    paths: Sequence[Path],
    column: str | None = None,
    topics: str | None = None,
    encoding: str | None = None,
    preferred: str | None = None,
) -> Scores:
    """A row for each run and topic. `column` is a name or a number from 1; without it, `preferred` is, if there."""
    tables = [_read_table(path, column, preferred, encoding) for path in paths]
    metrics = list(dict.fromkeys(metric for metric, _ in tables))
    if len(set(map(_plain, metrics))) > 1:
        raise ClassyError(f"the tables give different scores, {' and '.join(metrics)}: name one with --column")
    return _gather([one for _, judgements in tables for one in judgements], metrics[0], topics, paths)


def _read_table(
    path: Path, column: str | None, preferred: str | None, encoding: str | None
) -> tuple[str, list[_Judgement]]:
    text = read_text(path, encoding)
    with blaming(path):
        try:
            header, rows, separator = _layout(text, path.name)
        except csv.Error as error:
            raise ClassyError(f"is no table: {error}") from error
        topic, run = _find(header, _TOPIC_HEADERS)[0], _find(header, _RUN_HEADERS)[0]
        if column is None and preferred and _matching(header, preferred):
            column = preferred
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
    return metric, judgements


def read_pyramid_scores(folders: Sequence[Path], topics: str | None = None) -> Scores:
    """The modified pyramid score of each peer annotation in the folders."""
    judgements = []
    for folder in folders:
        if not (found := list(_annotated(folder))):
            raise ClassyError(f"{folder}: holds no peer annotations, named like D0801-A.M.100.A.15 or TOPIC.RUN.pan")
        judgements += found
    return _gather(judgements, "pyramid", topics, folders)


def _annotated(folder: Path) -> Iterator[_Judgement]:
    for path in visible_files(folder):
        # TAC's names end in the run's; DUC 2006 puts the annotator's number first.
        is_pan = path.suffix.lower() == ".pan"
        stem = path.stem if is_pan else path.name
        name = parse_summary_name(stem) or parse_summary_name(stem.partition(".")[2])
        topic, _, run = stem.rpartition(".")
        if is_pan and not topic:
            raise ClassyError(f"{path}: name it TOPIC.RUN.pan, or as NIST does: D0601.M.250.A.15.pan")
        if is_pan or (path.suffix.lower() != ".pyr" and (name or is_nist_topic(topic))):
            yield name.author if name else run, name.topic if name else topic, read_peer_annotation(path).modified_score


def _gather(judgements: list[_Judgement], metric: str, pattern: str | None, sources: Sequence[Path]) -> Scores:
    wanted = select_topics({topic for _, topic, _ in judgements}, pattern)
    values: dict[tuple[str, str], list[float]] = {}
    for run, topic, value in judgements:
        if topic in wanted:
            values.setdefault((run_key(run) if is_nist_topic(topic) else run, topic), []).append(value)
    if repeated := [key for key, each in values.items() if len(each) > 1]:
        logging.getLogger("classy").warning(
            "%s: where a summary has several scores, their mean counts (%d, such as run %s on %s)",
            *(", ".join(map(str, sources)), len(repeated), *repeated[0]),
        )
    table: dict[str, dict[str, Measures]] = {}
    for (run, topic), each in sorted(values.items()):
        table.setdefault(run, {})[topic] = {metric: {"score": fmean(each)}}
    by_nist = all(map(is_nist_topic, wanted)) and any(run.isdecimal() for run in table)
    humans = frozenset(run for run in table if by_nist and is_assessor(run))
    missing = {run: sorted(wanted - set(scored)) for run, scored in table.items() if run not in humans}
    return Scores(
        table,
        {"scores": ",".join(source.name for source in sources)},
        humans,
        {run: ids for run, ids in missing.items() if ids},
        {topic: whole_topic(topic) for topic in wanted},
        frozenset(filter(is_update, wanted)),
    )


def _layout(text: str, file_name: str) -> tuple[list[str], list[Row], str]:
    """The column names, the rows below them, and the separator. Titles and NIST's legends are passed over."""

    def likeness(cells: list[str]) -> tuple[int, ...] | None:
        if len(cells) < 3 or cells[0].startswith("# ") or cells[0] == "#":
            return None
        if _find(cells, _TOPIC_HEADERS) and _find(cells, _RUN_HEADERS):
            return (1,)
        return (0,) if is_nist_topic(cells[0].strip()) else None

    header = find_header(text, likeness, DELIMITERS + WHITE_SPACE)
    if header is None:
        raise ClassyError("is no score table: it needs a header that names a topic, a run and a score column")
    if likeness(header.cells) == (0,):
        header = header._replace(cells=nist_header(header.cells, file_name), line=header.line - 1)
    rows = [(line, _bare(cells)) for line, cells in rows_below(text, header, comment="# ")]
    return _bare(header.cells), rows, header.delimiter


def _bare(cells: list[str]) -> list[str]:
    # The apostrophe keeps a spreadsheet from reading a formula.
    return [cell.strip().removeprefix("'") for cell in cells]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _find(header: list[str], names: Iterable[str]) -> list[int]:
    plain = [_plain(cell) for cell in header]
    return [place for name in names for place, cell in enumerate(plain) if cell in (name, f"{name}id", f"{name}name")]


def _matching(header: list[str], name: str) -> list[int]:
    """The columns of that name; failing those, the ones that have it as a word, as in "overall responsiveness"."""
    exact = [place for place, cell in enumerate(header) if _plain(cell) == _plain(name)]
    return exact or [
        place for place, cell in enumerate(header) if name.casefold() in re.split(r"[\W_]+", cell.casefold())
    ]


def _score_column(header: list[str], rows: list[Row], taken: set[int], column: str | None) -> int:
    others = [place for place, name in enumerate(header) if name and place not in taken]
    if column is None:
        numeric = [place for place in others if any(re.match(r"[-+]?[.,]?\d", cells[place]) for _, cells in rows)]
        found = _find(header, _SCORE_HEADERS)[:1] or numeric
    else:
        found = [place for place in others if str(place + 1) == column] or _matching(header, column)
        found = [place for place in found if place in others]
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
