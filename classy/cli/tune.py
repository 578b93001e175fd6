"""classy tune"""

import argparse

from classy.cli.options import add_terms, positive
from classy.cli.output import write_output
from classy.cli.run import add_tasks, keywords
from classy.summarizers.registry import METHODS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tunable = [name for name, method in METHODS.items() if method.family]
    parser.add_argument("tasks", nargs="+", metavar="TASKS", help="task files, or DUC or TAC topic files")
    parser.add_argument("--out", required=True, metavar="FILE", help="the weights file to write")
    parser.add_argument("--method", choices=tunable, default="classy", metavar="M", help=", ".join(tunable))
    parser.add_argument("--pyramids", action="append", metavar="DIR", help="a year's .pyr files (default: beside it)")
    parser.add_argument("--folds", type=positive, default=5, metavar="N", help="for cross-validation (default: 5)")
    parser.add_argument("--held-out", metavar="PATH", help="write the cross-validated summaries there, as a run")
    add_terms(parser)
    add_tasks(parser)


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.tune import tune
    from classy.render.tuning import tuning_text

    write_output(f"{tuning_text(tune(**keywords(arguments), progress=True))}\n")
    return 0
