"""Options that several commands share."""

import argparse
from pathlib import Path
from typing import Any

from classy.settings import ASPECTS
from classy.summarizers.registry import METHODS

COLUMNS = ("text", "title", "date", "id")


def positive(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {value!r}")
    return int(value)


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", default="en", metavar="CODE", help="language of the text (default: en)")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="the encoding of files that are not UTF-8, such as cp1250")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="processes to use (default: 1)")


def add_input(parser: argparse.ArgumentParser, required: bool = True) -> None:
    """The paths to read, and how to read them."""
    count = "+" if required else "*"
    parser.add_argument("paths", nargs=count, metavar="PATH", help="a file, a folder, or - for standard input")
    add_language(parser)
    add_encoding(parser)
    for column in COLUMNS:
        parser.add_argument(f"--{column}-column", metavar="NAME", help=f"the {column} column of CSV, TSV or JSON rows")


def input_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """What `add_input` gathered, as keywords for a Python function."""
    named = {column: getattr(arguments, f"{column}_column") for column in COLUMNS}
    columns = {column: name for column, name in named.items() if name}
    return {"language": arguments.language, "columns": columns, "encoding": arguments.encoding or None}


def add_terms(parser: argparse.ArgumentParser) -> None:
    """Where query terms and signature terms come from."""
    parser.add_argument("--aspects", choices=ASPECTS, default="none", help="a category's aspects to add to its terms")
    parser.add_argument("--background", type=Path, metavar="PATH", help="your own corpus, for finding signature terms")


def add_method(parser: argparse.ArgumentParser, *, references: bool = False) -> None:
    """How to summarize, whatever the input."""
    names = [name for name, method in METHODS.items() if references or not method.needs_references]
    parser.add_argument(
        "--method", choices=names, metavar="M", help=f"{', '.join(names)} (default: that of --weights, or classy)"
    )
    parser.add_argument("--weights", metavar="FILE", help="weights from classy tune")
    parser.add_argument("--fill", action="store_true", help="use the whole budget, for content, and never refuse")
    parser.add_argument("--encoder", metavar="MODEL", help="a sentence encoder, by hub name or folder, to find answers")
    add_terms(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for ordering, and for the random method")


def method_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """What `add_method` gathered, as keywords for a Python function."""
    names = ("method", "weights", "fill", "encoder", "aspects", "background", "seed")
    return {name: getattr(arguments, name) for name in names}
