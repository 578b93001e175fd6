"""classy run"""

import argparse
import logging

from classy.cli.options import add_jobs, add_language, add_method, method_options, positive


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tasks", metavar="TASKS", help="a task file, or a DUC or TAC topic file")
    parser.add_argument("--out", required=True, metavar="DIR", help="the folder for the summaries, a file a task")
    parser.add_argument("--docs", metavar="DIR", help="the folder of documents (default: docs beside a topic file)")
    parser.add_argument("--words", type=positive, metavar="N", help="the budget (default: each task's own, or 100)")
    add_method(parser)
    add_language(parser)
    add_jobs(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="send the tasks to this Dask scheduler instead")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.run import run

    options = {name: getattr(arguments, name) for name in ("docs", "words", "language", "jobs", "scheduler")}
    report = run(arguments.tasks, arguments.out, **options, **method_options(arguments), progress=True)
    if report.reused or (report.written and report.failures):
        logging.getLogger("classy").warning(
            "%s: %d written, %d already done, %d failed",
            *(arguments.out, report.written, report.reused, len(report.failures)),
        )
    return 2 if report.failures else 0
