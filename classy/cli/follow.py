"""`classy follow`: only what is new since the last call."""

import argparse
from functools import partial
from pathlib import Path

from classy.cli import summarize
from classy.errors import ClassyError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--state", required=True, metavar="FILE", help="what you have had so far; made on first use")
    parser.add_argument("--dry-run", action="store_true", help="print the summary, but remember nothing")
    parser.add_argument("--more", action="store_true", help="the next instalment of the news that is waiting")
    summarize.add_arguments(parser, needs_paths=False)


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.follow import follow

    if not arguments.paths and not arguments.more:
        raise ClassyError("name a PATH to follow, or ask for --more (see classy follow --help)")
    if not arguments.paths and not Path(arguments.state).exists():
        raise ClassyError(f"{arguments.state}: no such state file, so nothing can be waiting")
    deliver = partial(summarize.print_summary, format=arguments.format)
    options = summarize.summary_options(arguments)
    follow(state=arguments.state, more=arguments.more, deliver=deliver, dry_run=arguments.dry_run, **options)
    return 0
