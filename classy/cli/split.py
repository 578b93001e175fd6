"""`classy split`: one sentence a line."""

import argparse
import sys
from pathlib import Path

from classy.cli.options import add_input, input_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--trim", action="store_true", help="print the shortest safe form of each sentence")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.split import split

    lines = split([Path(path) for path in arguments.paths], trim=arguments.trim, **input_options(arguments))
    sys.stdout.writelines(f"{line}\n" for line in lines)
    return 0
