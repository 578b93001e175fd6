"""`classy summarize`, and what `classy follow` shares with it."""

import argparse
import logging
from pathlib import Path
from typing import Any

from classy.cli.options import add_input, add_method, input_options, method_options, positive
from classy.cli.output import write_output
from classy.model import Summary
from classy.render.summary import FORMATS, render


def add_arguments(parser: argparse.ArgumentParser, needs_paths: bool = True) -> None:
    question = parser.add_mutually_exclusive_group()
    question.add_argument("--query", metavar="Q", help="the question to answer")
    question.add_argument("--query-file", type=Path, metavar="FILE", help="a MEAD .query file with title and question")
    parser.add_argument("--title", metavar="T", help="the topic, in a few words")
    parser.add_argument("--category", metavar="C", help="a TAC 2010 category, by name or number, whose terms to add")
    parser.add_argument(
        "--known", action="append", default=[], metavar="PATH", help="what you have read already; may be repeated"
    )
    parser.add_argument("--words", type=positive, default=100, metavar="N", help="the budget (default: 100)")
    parser.add_argument("--format", choices=FORMATS, default="text", help="what to print (default: text)")
    parser.add_argument("--explain", action="store_true", help="add the terms, and each sentence's score and fate")
    add_method(parser)
    add_input(parser, needs_paths)


def summary_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """What `add_arguments` gathered, as keywords for `classy.summarize`."""
    if arguments.query_file:
        from classy.readers import read_query

        asked = read_query(arguments.query_file, arguments.encoding)
        arguments.query, arguments.title = asked.query, arguments.title or asked.title
    return {
        "documents": [Path(path) for path in arguments.paths],
        "known": [Path(path) for path in arguments.known],
        **{name: getattr(arguments, name) for name in ("query", "title", "category", "words", "explain")},
        **input_options(arguments),
        **method_options(arguments),
    }


def print_summary(summary: Summary, format: str) -> None:
    write_output(render(summary, format), format)
    if summary.note:
        logging.getLogger("classy").warning("%s", summary.note)


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.summarize import summarize

    print_summary(summarize(**summary_options(arguments)), arguments.format)
    return 0
