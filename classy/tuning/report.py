"""What tuning found."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import NamedTuple

from classy.evaluation.statistics.bootstrap import bootstrap_interval
from classy.settings import Settings
from classy.tuning.examples import Example

_MEASURES: dict[str, Callable[[Example, str], float]] = {
    "rouge-2": Example.rouge,
    "rouge-su4": partial(Example.rouge, metric="rouge-su4"),
    "nouveau-rouge-2": Example.nouveau,
}


class Result(NamedTuple):
    """A mean recall over the tasks of one file, with its 95% interval."""

    source: str
    weights: str
    metric: str
    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Tuning:
    """`settings` were fitted to all tasks. The results named "tuned" are cross-validated by topic."""

    method: str
    settings: Settings = field(repr=False)
    folds: int
    results: tuple[Result, ...]


def results_of(examples: Sequence[Example], summaries: Mapping[str, Sequence[str]]) -> Iterator[Result]:
    """`summaries` holds, under the name of each choice of weights, a summary for every example."""
    for source in dict.fromkeys(example.source for example in examples):
        for name, texts in summaries.items():
            pairs = [pair for pair in zip(examples, texts, strict=True) if pair[0].source == source]
            for metric, measure in _MEASURES.items():
                scores = [measure(*pair) for pair in pairs if pair[0].earlier or measure is not Example.nouveau]
                if scores:
                    yield Result(source, name, metric, fmean(scores), *bootstrap_interval(scores))
