"""`classy split`: one sentence a line."""

import argparse
from pathlib import Path

from classy.cli.options import add_input, input_options
from classy.cli.output import write_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--trim", action="store_true", help="print the shortest safe form of each sentence")
    parser.add_argument(
        "--method", default="classy", metavar="M", help="whose trimming: classy (default), or the bolder classy-2010"
    )


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.split import split

    paths = [Path(path) for path in arguments.paths]
    lines = split(paths, trim=arguments.trim, method=arguments.method, **input_options(arguments))
    write_output("".join(f"{line}\n" for line in lines))
    return 0
