"""classy run"""

import argparse
import logging
from collections.abc import Iterable
from functools import partial
from typing import Any

from classy.cli.options import add_encoding, add_jobs, add_language, add_method, positive

_TASK_COLUMNS = ("id", "documents", "text", "known", "title", "query", "category", "references")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tasks", metavar="TASKS", help="a task file in JSON Lines, or a DUC or TAC topic file")
    parser.add_argument("--out", required=True, metavar="PATH", help="a folder, for a file a task; or a .jsonl file")
    parser.add_argument("--words", type=positive, metavar="N", help="the budget (default: each task's own, or 100)")
    add_method(parser, references=True)
    add_tasks(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="send the tasks to this Dask scheduler instead")


def add_tasks(parser: argparse.ArgumentParser) -> None:
    """How to read tasks, and what goes with them."""
    several = partial(parser.add_argument, action="append")
    several("--docs", metavar="DIR", help="a folder of documents; may be repeated (default: docs beside a topic file)")
    several("--references", metavar="DIR", help="NIST's human summaries; may be repeated (default: models beside it)")
    several("--categories", metavar="TABLE", help="a topic and its TAC category a line, for years that have none")
    parser.add_argument("--separator", metavar="TEXT", help="what parts the documents in one string (default: |||||)")
    add_language(parser)
    add_encoding(parser)
    add_jobs(parser)
    add_columns(parser, _TASK_COLUMNS)


def add_columns(parser: argparse.ArgumentParser, roles: Iterable[str]) -> None:
    group = parser.add_argument_group("keys of JSON Lines, where they have unusual names")
    for role in roles:
        group.add_argument(f"--{role}-column", metavar="KEY")


def keywords(arguments: argparse.Namespace, *others: str) -> dict[str, Any]:
    """The options that were given, less `others`, for the Python function of the same name."""
    passed = {name: value for name, value in vars(arguments).items() if name not in ("command", "execute", *others)}
    given = {name: value for name, value in passed.items() if value is not None}
    columns = {name.removesuffix("_column"): given.pop(name) for name in list(given) if name.endswith("_column")}
    return {**given, "columns": columns}


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.run import run

    report = run(**keywords(arguments), progress=True)
    if report.reused or (report.written and report.failures):
        logging.getLogger("classy").warning(
            "%s: %d written, %d already done, %d failed",
            *(arguments.out, report.written, report.reused, len(report.failures)),
        )
    return 2 if report.failures else 0
