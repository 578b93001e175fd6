"""What the plot of an evaluation shows, for the page and the standalone figure alike."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from classy.render.evaluation_tables import title

if TYPE_CHECKING:
    from classy.evaluation.report import Evaluation

# Intervals that touch but for rounding overlap.
_SLACK = 1e-8


class Bar(NamedTuple):
    run: str
    low: float
    middle: float
    high: float
    groups: str = ""

    def overlaps(self, other: Bar) -> bool:
        return self.high > other.low - _SLACK and self.low < other.high + _SLACK

    def __str__(self) -> str:
        return f"{self.middle:.4g} ({self.low:.4g} to {self.high:.4g})"


@dataclass(frozen=True)
class Plot:
    """`apart` and `alike` are the legend's words for a bar that is clear of the chosen one, and for one that is not."""

    heading: str
    axis: str
    apart: str
    alike: str
    bars: list[Bar]

    @cached_property
    def _range(self) -> tuple[float, float]:
        least, most = min(min(bar[1:4]) for bar in self.bars), max(max(bar[1:4]) for bar in self.bars)
        padding = max((most - least) / 15, abs(most) / 1000) or 1
        return least - padding, most + padding

    def share(self, value: float) -> float:
        """How far along the axis `value` lies, from 0 to 1."""
        left, right = self._range
        return (value - left) / (right - left)

    @cached_property
    def ticks(self) -> list[float]:
        """Round values, at most five."""
        low, high = self._range
        unit = 10 ** math.floor(math.log10((high - low) / 5))
        step = next(unit * factor for factor in (1, 2, 2.5, 5, 10, 20) if (high - low) / (unit * factor) < 5)
        return [step * number for number in range(math.ceil(low / step), math.floor(high / step) + 1)]


def plot_of(evaluation: Evaluation) -> Plot:
    """Tukey's intervals where runs were compared, and else each run's bootstrap interval."""
    if comparison := evaluation.comparison:
        bars = [
            Bar(run, rank - comparison.margin, rank, rank + comparison.margin, "".join(comparison.groups[run]))
            for run, rank in sorted(comparison.mean_ranks.items(), key=lambda item: -item[1])
        ]
        axis = f"mean rank by {title(evaluation)} (higher is better)"
        return Plot("Tukey intervals", axis, "differs from it", "no difference found", bars)
    bars = []
    for run, measures in evaluation.runs.items():
        low, high = evaluation.intervals[run][evaluation.metric][evaluation.measure]
        bars.append(Bar(run, low, measures[evaluation.metric][evaluation.measure], high))
    axis = f"{title(evaluation)}, with {evaluation.confidence * 100:g}% interval"
    return Plot("Bootstrap intervals", axis, "clear of it", "overlaps it", bars)
