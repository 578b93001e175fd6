"""`classy dedupe`: drop repeated sentences and lose no fact."""

import argparse
import sys
from pathlib import Path

from classy.cli.options import add_input, input_options
from classy.redundancy.choices import ALIGNMENTS, WEIGHTS
from classy.render.content import DEDUPE_FORMATS, dedupe_explanation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--format", choices=DEDUPE_FORMATS, default="text", help="default: text, the kept sentences")
    parser.add_argument("--explain", action="store_true", help="also print each removed sentence and what covers it")
    parser.add_argument("--alignment", choices=ALIGNMENTS, default="words", help="trees needs spaCy (default: words)")
    parser.add_argument(
        "--weight",
        choices=WEIGHTS,
        default="length",
        help="keep the shortest, the earliest or the most central sentences (default: length)",
    )
    parser.add_argument("--exact", action="store_true", help="find the best cover rather than a greedy one")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.dedupe import dedupe

    result = dedupe(
        [Path(path) for path in arguments.paths],
        alignment=arguments.alignment,
        weight=arguments.weight,
        exact=arguments.exact,
        progress=True,
        **input_options(arguments),
    )
    explained = arguments.explain and arguments.format == "text"
    sys.stdout.write((dedupe_explanation if explained else DEDUPE_FORMATS[arguments.format])(result))
    return 0
