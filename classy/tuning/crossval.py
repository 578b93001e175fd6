"""Cross-validation by topic."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from classy.numeric.threads import one_thread
from classy.parallel import parallel_map
from classy.progress import tracked
from classy.settings import Settings
from classy.summarizers.registry import method_named
from classy.tuning.examples import Example

Fit = Callable[[Sequence[Example]], Settings]


def tuner(method: str) -> Fit:
    return import_module(f"classy.tuning.{method_named(method).family.replace('-', '_')}").fit


def fold_of(examples: Sequence[Example], folds: int) -> list[int]:
    """Topics are dealt to the folds in turn, so that each fold has its share of each task file."""
    topics = {topic: place for place, topic in enumerate(dict.fromkeys(example.topic for example in examples))}
    return [topics[example.topic] % folds for example in examples]


class Fold(NamedTuple):
    """Settings fitted without some examples; and those examples' summaries, by index, under each choice of settings."""

    settings: Settings
    summaries: dict[int, list[str]]


def _without(fold: int, method: str, examples: Sequence[Example], homes: list[int], others: Sequence[Settings]) -> Fold:
    with one_thread():
        settings = tuner(method)([example for example, home in zip(examples, homes, strict=True) if home != fold])
        unseen = [index for index, home in enumerate(homes) if home == fold]
        choices = *others, settings
        return Fold(settings, {at: [examples[at].summary(method, each) for each in choices] for at in unseen})


def cross_validate(
    examples: Sequence[Example],
    method: str,
    folds: int,
    others: Sequence[Settings] = (),
    jobs: int = 1,
    *,
    progress: bool = False,
) -> list[Fold]:
    """The fit to all examples, which holds none out; then each fold. `others` are settings to compare with."""
    homes = fold_of(examples, folds)
    left_out = range(-1, max(homes) + 1)
    fits = parallel_map(partial(_without, method=method, examples=examples, homes=homes, others=others), left_out, jobs)
    return list(tracked(fits, "fitting", len(left_out), show=progress))
