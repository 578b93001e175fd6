"""Coordinate search over a grid of settings."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from classy.numeric.arrays import Floats
from classy.settings import Settings
from classy.summarizers.registry import Method
from classy.tuning.examples import Example

S = TypeVar("S", bound=Settings)


def shares(examples: Sequence[Example]) -> Floats:
    """Each example's weight in a mean in which every task file counts the same."""
    sizes = Counter(example.source for example in examples)
    return np.array([1 / (sizes[example.source] * len(sizes)) for example in examples])


def search(
    examples: Sequence[Example],
    method: str | Method,
    start: S,
    grid: Mapping[str, Sequence[Any]],
    measure: Callable[[Example, str], float] = Example.rouge,
    rounds: int = 1,
    errors: float = 1,
) -> S:
    """`start`, with each setting of `grid` in turn moved to its best value.

    A move must gain more than `errors` standard errors: most smaller gains are luck, and are lost on new topics.
    """
    if len(examples) < 2:
        return start
    weights = shares(examples)

    def scores(settings: S) -> Floats:
        return np.array([measure(example, example.summary(method, settings)) for example in examples])

    def sure_gain(settings: S, base: Floats) -> float:
        gains = scores(settings) - base
        return float(weights @ gains - errors * np.linalg.norm(weights * (gains - weights @ gains)))

    best = start
    for name in [*grid] * rounds:
        base = scores(best)
        options = [best, *(replace(best, **{name: value}) for value in grid[name])]
        best = options[int(np.argmax([sure_gain(option, base) for option in options]))]
    return best
