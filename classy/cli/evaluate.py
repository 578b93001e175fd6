"""classy evaluate"""

import argparse
from functools import partial

from classy.cli.options import add_encoding, add_jobs, add_language, positive
from classy.cli.output import write_output
from classy.cli.run import add_columns, keywords
from classy.render.evaluation import FORMATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    forms = "a folder of summaries, NIST's peers folder, JSON Lines, a summary a line, or ROUGE's XML configuration"
    parser.add_argument("runs", nargs="*", metavar="RUN", help=forms)
    several = partial(parser.add_argument, action="append")
    several("--references", metavar="PATH", help="a task file, a topic file, NIST's models folder, or a text a line")
    several("--auto-pyramid", metavar="PYRAMIDS", help="score against a folder of DUCView .pyr files, by a model")
    several("--scores", metavar="TABLE", help="compare the per-topic scores in a table instead")
    several("--pyramid", metavar="DIR", help="score a folder of DUCView peer annotations instead")
    parser.add_argument("--column", metavar="NAME", help="the score column of the table, by name or number")
    parser.add_argument("--topics", metavar="PATTERN", help="only topics whose id matches, such as '*-B'")
    parser.add_argument("--format", choices=FORMATS, default="text", help="(default: text)")
    parser.add_argument("--per-topic", action="store_true", help="list each topic's scores; JSON always does")
    add_jobs(parser)
    add_language(parser)
    add_encoding(parser)
    add_columns(parser, ("id", "summary", "references"))

    rouge = parser.add_argument_group("ROUGE (the defaults are NIST's, without jackknifing)")
    rouge.add_argument("--metrics", metavar="LIST", help="such as rouge-2,rouge-su4 (default: all)")
    rouge.add_argument("--words", type=positive, metavar="N", help="cut summaries to N words (default: the topic's)")
    rouge.add_argument("--bytes", type=positive, metavar="N", help="cut summaries to N bytes instead")
    rouge.add_argument("--cut-references", action="store_true", help="cut the references too, as Perl's -l and -b do")
    rouge.add_argument("--best", action="store_true", help="score against the best reference, not the average")
    rouge.add_argument("--jackknife", action="store_true", help="average over the ways to leave one reference out")
    rouge.add_argument("--no-stem", dest="stem", action="store_false", help="match words as they are")
    rouge.add_argument("--refit", action="append", metavar="TABLE", help="fit Nouveau-ROUGE to these human scores")

    ranking = parser.add_argument_group("ranking and significance")
    ranking.add_argument("--rank-by", metavar="METRIC", help="such as rouge-su4 or nouveau-rouge-2 (default: rouge-2)")
    ranking.add_argument("--measure", default="recall", help="recall, precision or f (default: recall)")
    ranking.add_argument("--test", default="friedman", help="the ANOVA: friedman or kruskal-wallis (default: friedman)")
    ranking.add_argument("--pair", nargs=2, metavar="RUN", help="add paired tests of these two runs")
    ranking.add_argument("--alpha", type=float, default=0.05, help="significance level (default: 0.05)")
    ranking.add_argument("--seed", type=int, default=0, metavar="N", help="of the bootstrap (default: 0)")


def execute(arguments: argparse.Namespace) -> int:
    from classy.api.evaluate import evaluate

    evaluation = evaluate(**keywords(arguments, "format", "per_topic"), progress=True)
    write_output(FORMATS[arguments.format](evaluation, arguments.per_topic), arguments.format)
    return 0
