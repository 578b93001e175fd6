"""Cross-validation by topic."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from threadpoolctl import threadpool_limits

from classy.parallel import parallel_map
from classy.progress import tracked
from classy.settings import Settings, method_named
from classy.tuning.examples import Example

Fit = Callable[[Sequence[Example]], Settings]


def tuner(method: str) -> Fit:
    return import_module(f"classy.tuning.{method_named(method).family.replace('-', '_')}").fit


def fold_of(examples: Sequence[Example], folds: int) -> list[int]:
    """Topics are dealt to the folds in turn, so that each fold has its share of each task file."""
    topics = {topic: place for place, topic in enumerate(dict.fromkeys(example.topic for example in examples))}
    return [topics[example.topic] % folds for example in examples]


def _fit_without(fold: int, fit: Fit, examples: Sequence[Example], homes: list[int]) -> Settings:
    # More threads would change the last digits, and at these sizes they gain nothing.
    with threadpool_limits(1):
        return fit([example for example, home in zip(examples, homes, strict=True) if home != fold])


def cross_validate(
    examples: Sequence[Example], fit: Fit, folds: int, jobs: int = 1, *, progress: bool = False
) -> tuple[Settings, list[Settings]]:
    """The settings fitted to all examples; and, for each example, those fitted without its topic."""
    homes = fold_of(examples, folds)
    left_out = [*range(max(homes) + 1), -1]
    fits = parallel_map(partial(_fit_without, fit=fit, examples=examples, homes=homes), left_out, jobs)
    fitted = list(tracked(fits, "fitting", len(left_out), show=progress))
    return fitted[-1], [fitted[home] for home in homes]
