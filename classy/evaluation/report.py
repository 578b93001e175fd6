"""From per-topic scores to the result of an evaluation: means, intervals, ranking and significance."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from classy import __version__
from classy.errors import ClassyError
from classy.evaluation.scores import Measures, Scores
from classy.evaluation.statistics.bootstrap import RESAMPLES, bootstrap_intervals
from classy.evaluation.statistics.significance import TESTS, Comparison, PairedTests, compare_runs, paired_tests

Intervals = dict[str, dict[str, tuple[float, float]]]


@dataclass(frozen=True)
class Evaluation:
    """`runs["ours"]["rouge-2"]["recall"]` is a mean over topics; `intervals` and `topics` are keyed alike.

    `runs` lists the systems best first by `metric` and `measure`, then the `humans`, who have no rank. The sets of
    one topic are not independent, so intervals and tests take them together; `has_sets` says whether there are any.
    Where there are both kinds, `parts` has an evaluation of the "initial" summaries and one of the "update" summaries.
    """

    signature: str
    metric: str
    measure: str
    confidence: float
    runs: dict[str, Measures]
    ranks: dict[str, int]
    humans: tuple[str, ...]
    missing: dict[str, list[str]]
    comparison: Comparison | None
    paired: PairedTests | None
    intervals: dict[str, Intervals] = field(repr=False)
    topics: dict[str, dict[str, Measures]] = field(repr=False)
    has_sets: bool = False
    parts: dict[str, "Evaluation"] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Ranking:
    """How to rank and compare. Without `metric`: ROUGE-2 if it was scored, else the first metric."""

    metric: str | None = None
    measure: str = "recall"
    test: str = "friedman"
    pair: Sequence[str] | None = None
    alpha: float = 0.05
    seed: int = 0

    def __post_init__(self) -> None:
        if self.measure not in ("recall", "precision", "f"):
            raise ClassyError(f"unknown measure {self.measure!r}: choose from recall, precision, f")
        if self.test not in TESTS:
            raise ClassyError(f"unknown test {self.test!r}: choose from {', '.join(TESTS)}")
        if not 1e-6 <= self.alpha <= 0.5:
            raise ClassyError(f"alpha must lie between 0.000001 and 0.5, not {self.alpha!r}")
        if not isinstance(self.seed, int) or self.seed < 0:
            raise ClassyError(f"seed must be a whole number from 0, not {self.seed!r}")


def build_evaluation(scores: Scores, ranking: Ranking) -> Evaluation:
    whole = _evaluation(scores, ranking)
    parts = {"initial": scores.part(updates=False), "update": scores.part(updates=True)}
    scored = {
        name: {run for run in part.topics if part.values(run, whole.metric, whole.measure)}
        for name, part in parts.items()
    }
    if not all(scored.values()):
        return whole
    ranking = replace(ranking, metric=whole.metric)
    rankings = {
        name: ranking if set(ranking.pair or ()) <= scored[name] else replace(ranking, pair=None) for name in parts
    }
    return replace(whole, parts={name: _evaluation(part, rankings[name]) for name, part in parts.items()})


def _evaluation(scores: Scores, ranking: Ranking) -> Evaluation:
    summaries = {run: _means(scores, run, ranking) for run in scores.topics}
    available = {metric: list(values) for means, _ in summaries.values() for metric, values in means.items()}
    metric = ranking.metric or ("rouge-2" if "rouge-2" in available else next(iter(available)))
    if metric not in available:
        raise ClassyError(f"cannot rank by {metric!r}: the scores are {', '.join(available)}")
    measure = ranking.measure if ranking.measure in available[metric] else "score"
    key = {run: round(means[metric][measure], 12) for run, (means, _) in summaries.items() if metric in means}
    order = sorted(key, key=lambda run: (run in scores.humans, -key[run], run))
    systems = [run for run in order if run not in scores.humans]
    comparison = paired = None
    if len(systems) > 1 and (table := _shared_topics(scores, systems, metric, measure)):
        comparison = compare_runs(systems, table, ranking.test, ranking.alpha)
    pair = ranking.pair or (systems if len(systems) == 2 and comparison else None)
    if pair:
        if len(pair) != 2 or not set(pair) <= set(order):
            raise ClassyError(f"cannot pair {' and '.join(map(repr, pair))}: name two of {', '.join(order)}")
        if table := _shared_topics(scores, pair, metric, measure):
            paired = paired_tests((pair[0], pair[1]), table, ranking.alpha, ranking.seed)
    return Evaluation(
        signature=_signature(scores, ranking),
        metric=metric,
        measure=measure,
        confidence=1 - ranking.alpha,
        runs={run: summaries[run][0] for run in order},
        ranks={run: 1 + sum(key[other] > key[run] for other in systems) for run in systems},
        humans=tuple(order[len(systems) :]),
        missing=scores.missing,
        comparison=comparison,
        paired=paired,
        intervals={run: summaries[run][1] for run in order},
        topics={run: scores.topics[run] for run in order},
        has_sets=any(len(scores.by_story(dict.fromkeys(own, 0))) < len(own) for own in scores.topics.values()),
    )


def _means(scores: Scores, run: str, ranking: Ranking) -> tuple[Measures, Intervals]:
    measures = {metric: list(values) for each in scores.topics[run].values() for metric, values in each.items()}
    means: Measures = {metric: {} for metric in measures}
    intervals: Intervals = {metric: {} for metric in measures}
    # Drawing the resamples costs more than using them, so columns of one shape share theirs.
    shapes: dict[tuple[int, ...], dict[tuple[str, str], list[float]]] = {}
    for metric, names in measures.items():
        for name in names:
            values = scores.values(run, metric, name)
            means[metric][name] = fmean(values.values())
            stories = scores.by_story(values).values()
            shapes.setdefault(tuple(map(len, stories)), {})[metric, name] = list(map(fmean, stories))
    for sizes, columns in shapes.items():
        table = list(zip(*columns.values(), strict=True))
        bounds = bootstrap_intervals(table, 1 - ranking.alpha, seed=ranking.seed, sizes=sizes)
        for (metric, name), interval in zip(columns, bounds, strict=True):
            intervals[metric][name] = interval
    return means, intervals


def _shared_topics(scores: Scores, runs: Sequence[str], metric: str, measure: str) -> list[list[float]]:
    columns = [scores.values(run, metric, measure) for run in runs]
    shared = [topic for topic in columns[0] if all(topic in column for column in columns)]
    if not shared:
        logging.getLogger("classy").warning("no topic has a score for each run, so they are not tested")
    stories = [scores.by_story({topic: column[topic] for topic in shared}).values() for column in columns]
    return [list(map(fmean, row)) for row in zip(*stories, strict=True)]


def _signature(scores: Scores, ranking: Ranking) -> str:
    settings = {
        "classy": __version__,
        "topics": len({topic for topics in scores.topics.values() for topic in topics}),
        **scores.settings,
        "test": ranking.test,
        "alpha": ranking.alpha,
        "resamples": RESAMPLES,
        "seed": ranking.seed,
    }
    spelled = {name: ("no", "yes")[value] if isinstance(value, bool) else value for name, value in settings.items()}
    return "|".join(f"{name}:{value}" for name, value in spelled.items())
