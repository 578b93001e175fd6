"""`classy units`: the content units that documents share."""

import argparse
from pathlib import Path

from classy.cli.options import add_input, input_options, positive
from classy.cli.output import write_output
from classy.render.content import UNITS_FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument(
        "--format",
        choices=UNITS_FORMATS,
        default="text",
        help="matrices is JSON with the topic and sentence matrices (default: text)",
    )
    parser.add_argument("--units", type=positive, metavar="N", help="units to look for (default: chosen from the text)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="seed of the sampler (default: 0)")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.units import units

    paths = [Path(path) for path in arguments.paths]
    result = units(paths, count=arguments.units, seed=arguments.seed, progress=True, **input_options(arguments))
    write_output(UNITS_FORMATS[arguments.format](result), "text" if arguments.format == "text" else "json")
    return 0
