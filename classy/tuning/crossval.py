"""Cross-validation by topic."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from classy.numeric.threads import one_thread
from classy.parallel import parallel_map
from classy.progress import tracked
from classy.settings import Settings
from classy.summarizers.registry import Method
from classy.summarizers.weights import untuned_settings
from classy.tuning.examples import Example


def fold_of(examples: Sequence[Example], folds: int) -> list[int]:
    """Topics are dealt to the folds in turn, so that each fold has its share of each task file."""
    topics = {topic: place for place, topic in enumerate(dict.fromkeys(example.topic for example in examples))}
    return [topics[example.topic] % folds for example in examples]


class Attempt(NamedTuple):
    """A summary, and for each of its sentences whether it holds a marked answer."""

    text: str
    hits: list[bool]


class Fold(NamedTuple):
    """Settings fitted without some examples; and, by index, an attempt at those under each choice of settings."""

    settings: Settings
    attempts: dict[int, list[Attempt]]


def _without(
    fold: int, method: Method, examples: Sequence[Example], homes: list[int], others: Sequence[Settings]
) -> Fold:
    seen = [example for example, home in zip(examples, homes, strict=True) if home != fold]
    usable = [example for example in seen if example.texts or method.learns_from_answers]
    unseen = {index: examples[index] for index, home in enumerate(homes) if home == fold}
    with one_thread():
        settings = method.fit(usable) if usable else untuned_settings(method)
        attempts = {
            index: [Attempt(example.summary(method, each), example.hits(method, each)) for each in (*others, settings)]
            for index, example in unseen.items()
        }
    return Fold(settings, attempts)


def cross_validate(
    examples: Sequence[Example],
    method: Method,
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
