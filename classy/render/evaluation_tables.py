"""The tables and sentences that the terminal and the HTML page share."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation
    from classy.evaluation.scores import Measures
    from classy.evaluation.statistics.significance import PairedTests

Table = list[list[str]]


def label(metric: str) -> str:
    """ROUGE-SU4 for rouge-su4. A user's own column keeps its name."""
    return metric.upper().replace("NOUVEAU", "Nouveau") if metric.startswith(("rouge-", "nouveau-rouge-")) else metric


def title(evaluation: Evaluation) -> str:
    measure = {"score": "", "f": " F"}.get(evaluation.measure, f" {evaluation.measure}")
    return label(evaluation.metric) + measure


def sections(evaluation: Evaluation) -> list[tuple[str, Evaluation]]:
    """Each ranking to show, under its heading: initial and update summaries apart, then all."""
    if not evaluation.parts:
        return [(f"Ranked by {title(evaluation)}", evaluation)]
    named = {**evaluation.parts, "all": evaluation}
    return [(f"{name.capitalize()} summaries, ranked by {title(part)}", part) for name, part in named.items()]


def metrics(evaluation: Evaluation) -> list[str]:
    return list(dict.fromkeys(metric for measures in evaluation.runs.values() for metric in measures))


def _other_metrics(evaluation: Evaluation) -> list[str]:
    return [metric for metric in metrics(evaluation) if metric != evaluation.metric]


def _cell(measures: Measures, metric: str, measure: str) -> str:
    if metric not in measures:
        return ""
    values = measures[metric]
    return f"{values.get(measure, next(iter(values.values()))):.5f}"


def ranking_table(evaluation: Evaluation) -> Table:
    """A header, then a row a run. Other metrics show the same measure as the one that ranks."""
    metric, measure, others = evaluation.metric, evaluation.measure, _other_metrics(evaluation)
    comparison = evaluation.comparison
    header = ["rank", "run", label(metric), f"{evaluation.confidence * 100:g}% interval"]
    rows = [[*header, *["groups"] * bool(comparison), *map(label, others)]]
    for run, measures in evaluation.runs.items():
        low, high = evaluation.intervals[run][metric][measure]
        row = [
            str(evaluation.ranks.get(run, "human")),
            run,
            _cell(measures, metric, measure),
            f"{low:.4f} to {high:.4f}",
        ]
        if comparison:
            row.append("".join(comparison.groups.get(run, ())))
        rows.append(row + [_cell(measures, other, measure) for other in others])
    return rows


def topic_table(evaluation: Evaluation) -> Table:
    shown = [evaluation.metric, *_other_metrics(evaluation)]
    return [["topic", "run", *map(label, shown)]] + [
        [topic, run, *(_cell(measures, metric, evaluation.measure) for metric in shown)]
        for run, topics in evaluation.topics.items()
        for topic, measures in topics.items()
    ]


def _p(value: float | None) -> str:
    if value is None:
        return "p is undefined"
    return "p < 0.0001" if value < 0.0001 else f"p = {value:.4f}"


def findings(evaluation: Evaluation) -> list[str]:
    """What the tests found, a sentence or two each."""
    lines = []
    if comparison := evaluation.comparison:
        topics = f"{comparison.topics} topic{'s' * (comparison.topics != 1)}"
        lines.append(
            f"{comparison.test.title()} test of {len(comparison.mean_ranks)} runs on {topics}: "
            f"chi-squared = {comparison.statistic:.2f}, {_p(comparison.p)}."
        )
        lines.append(
            f"Tukey's HSD on ranks, at {comparison.alpha:g}, cannot tell apart runs that share a group letter."
        )
    if evaluation.paired:
        lines += paired_findings(evaluation.paired)
    if evaluation.has_sets:
        lines.append("The sets of one topic are not independent: intervals and tests take their mean.")
    if evaluation.humans:
        lines.append("Humans wrote for some of the topics only, and are not ranked.")
    return lines


def paired_findings(paired: PairedTests) -> list[str]:
    verdict = "a significant difference" if paired.different else "no significant difference"
    return [
        f"{paired.runs[0]} against {paired.runs[1]}: {paired.difference:+.5f} "
        f"({paired.interval[0]:+.4f} to {paired.interval[1]:+.4f}); "
        f"topics won {paired.wins}, tied {paired.ties}, lost {paired.losses}.",
        f"Wilcoxon signed-rank test: {_p(paired.wilcoxon_p)}, {verdict}. Paired t-test: {_p(paired.t_test_p)}.",
    ]
