"""`classy dedupe`: drop repeated sentences and lose no fact."""

import argparse
from pathlib import Path

from classy.cli.options import add_input, input_options
from classy.cli.output import write_output
from classy.redundancy.choices import ALIGNMENTS, WEIGHTS
from classy.render.content import DEDUPE_FORMATS, dedupe_explanation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--format", choices=DEDUPE_FORMATS, default="text", help="default: text, the kept sentences")
    parser.add_argument("--explain", action="store_true", help="also print each removed sentence and what covers it")
    parser.add_argument("--alignment", choices=ALIGNMENTS, default="words", help="trees needs spaCy (default: words)")
    preference = parser.add_mutually_exclusive_group()
    preference.add_argument(
        "--weight",
        choices=WEIGHTS,
        default="length",
        help="keep the shortest, the earliest or the most central sentences (default: length)",
    )
    preference.add_argument(
        "--ranks", type=Path, metavar="FILE", help="sentences or documents to prefer, one a line, best first"
    )
    parser.add_argument("--exact", action="store_true", help="find the best cover rather than a greedy one")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.dedupe import dedupe
    from classy.readers import read_text

    lines = read_text(arguments.ranks, arguments.encoding).splitlines() if arguments.ranks else None
    result = dedupe(
        [Path(path) for path in arguments.paths],
        alignment=arguments.alignment,
        weight=arguments.weight,
        ranks=None if lines is None else list(filter(str.strip, lines)),
        exact=arguments.exact,
        progress=True,
        **input_options(arguments),
    )
    explained = arguments.explain and arguments.format == "text"
    write_output((dedupe_explanation if explained else DEDUPE_FORMATS[arguments.format])(result), arguments.format)
    return 0
