"""What tuning found."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from classy.evaluation.pyramid.automatic import METRIC as PYRAMID
from classy.evaluation.statistics.bootstrap import bootstrap_interval
from classy.evaluation.statistics.significance import PairedTests, paired_tests
from classy.settings import Settings
from classy.tuning.crossval import Attempt
from classy.tuning.examples import Example

# Each gives None for a task that it cannot judge.
_MEASURES: dict[str, Callable[[Example, Attempt], float | None]] = {
    "rouge-2": lambda example, made: example.rouge(made.text) if example.texts else None,
    "rouge-su4": lambda example, made: example.rouge(made.text, "rouge-su4") if example.texts else None,
    "nouveau-rouge-2": lambda example, made: example.nouveau(made.text) if example.earlier else None,
    PYRAMID: lambda example, made: example.pyramid.score(made.text) if example.pyramid else None,
    "found": lambda example, made: any(made.hits) if example.answers else None,
    "first": lambda example, made: any(made.hits[:1]) if example.answers else None,
}
_TESTED = ("rouge-2", PYRAMID, "found")


class Result(NamedTuple):
    """A mean over the tasks of one file, with its 95% interval. `part` is "initial" or "update", if it has both."""

    source: str
    weights: str
    metric: str
    mean: float
    low: float
    high: float
    part: str = ""


class Contest(NamedTuple):
    """The tuned weights against those in use, on the topics of all the files."""

    metric: str
    part: str
    tests: PairedTests


@dataclass(frozen=True)
class Tuning:
    """`settings` were fitted to all tasks. The results named "tuned" are cross-validated by topic."""

    method: str
    settings: Settings = field(repr=False)
    folds: int
    results: tuple[Result, ...]
    contests: tuple[Contest, ...]


class Scoreboard:
    """`attempts` holds, under the name of each choice of weights, an attempt at every example."""

    def __init__(self, examples: Sequence[Example], attempts: Mapping[str, Sequence[Attempt]]) -> None:
        self._examples, self._names = examples, list(attempts)
        self._scores = {
            (name, metric): list(map(measure, examples, made))
            for name, made in attempts.items()
            for metric, measure in _MEASURES.items()
        }

    def results(self) -> Iterator[Result]:
        for source in dict.fromkeys(example.source for example in self._examples):
            own = [index for index, example in enumerate(self._examples) if example.source == source]
            for part, indices in self._parts(own).items():
                for name, metric in self._scores:
                    if topics := self._by_topic(name, metric, indices):
                        mean = fmean(score for scores in topics for score in scores)
                        interval = bootstrap_interval(list(map(fmean, topics)), sizes=list(map(len, topics)))
                        yield Result(source, name, metric, mean, *interval, part)

    def contests(self) -> Iterator[Contest]:
        """The last choice of weights against the one before it."""
        names = self._names[-1], self._names[-2]
        for part, indices in self._parts(range(len(self._examples))).items():
            for metric in _TESTED:
                columns = [map(fmean, self._by_topic(name, metric, indices)) for name in names]
                if table := list(zip(*columns, strict=True)):
                    yield Contest(metric, part, paired_tests(names, table))

    def _parts(self, indices: Sequence[int]) -> dict[str, Sequence[int]]:
        updates = [index for index in indices if self._examples[index].evidence.analysis.known]
        initial = sorted(set(indices) - set(updates))
        return {"initial": initial, "update": updates} if initial and updates else {"": indices}

    def _by_topic(self, name: str, metric: str, indices: Sequence[int]) -> list[list[float]]:
        topics: dict[int, list[float]] = {}
        for index in indices:
            if (score := self._scores[name, metric][index]) is not None:
                topics.setdefault(self._examples[index].topic, []).append(score)
        return list(topics.values())
