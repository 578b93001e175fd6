"""`classy follow`: only what is new since the last call."""

import argparse
from functools import partial

from classy.cli import summarize


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--state", required=True, metavar="FILE", help="what you have had so far; made on first use")
    parser.add_argument("--dry-run", action="store_true", help="print the summary, but remember nothing")
    summarize.add_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.follow import follow

    deliver = partial(summarize.print_summary, format=arguments.format)
    follow(state=arguments.state, deliver=deliver, dry_run=arguments.dry_run, **summarize.summary_options(arguments))
    return 0
