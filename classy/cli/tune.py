import argparse

from classy.cli.options import add_jobs, add_language, add_terms, positive
from classy.summarizers.registry import METHODS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tunable = [name for name, method in METHODS.items() if method.family]
    parser.add_argument("tasks", nargs="+", metavar="TASKS", help="task files, or DUC or TAC topic files")
    parser.add_argument("--out", required=True, metavar="FILE", help="the weights file to write")
    parser.add_argument("--method", choices=tunable, default="classy", metavar="M", help=", ".join(tunable))
    parser.add_argument("--docs", metavar="DIR", help="NIST's documents (default: docs beside the topic file)")
    parser.add_argument("--references", metavar="DIR", help="NIST's human summaries (default: models beside it)")
    parser.add_argument("--folds", type=positive, default=5, metavar="N", help="for cross-validation (default: 5)")
    parser.add_argument("--held-out", metavar="DIR", help="write the cross-validated summaries there, as a run")
    add_terms(parser)
    add_language(parser)
    add_jobs(parser)


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.tune import tune
    from classy.render.tuning import tuning_text

    names = ("docs", "references", "held_out", "folds", "language", "aspects", "background", "jobs")
    options = {name: getattr(arguments, name) for name in names}
    print(tuning_text(tune(arguments.tasks, arguments.out, arguments.method, progress=True, **options)))
    return 0
