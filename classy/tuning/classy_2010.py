"""Fitting the few weights of CLASSY 2010."""

from collections.abc import Sequence

from classy.settings import ClassySettings
from classy.summarizers.weights import untuned_settings
from classy.tuning.examples import Example
from classy.tuning.search import search

_MIX = (0.05, 0.15, 0.3, 0.5, 0.8)
_GRID = {
    "signature_weight": _MIX,
    "query_weight": _MIX,
    "feedback_weight": (0.1, 0.4, 0.7, 1.0),
    "first_sentence": (1.0, 1.25, 1.5, 2.0, 3.0),
    "lsi_rank": (0.2, 0.4, 0.65, 0.9),
}


def fit_update_weight(
    examples: Sequence[Example], method: str, settings: ClassySettings, errors: float = 1
) -> ClassySettings:
    updates = [example for example in examples if example.earlier]
    return search(
        updates, method, settings, {"update_weight": (0.0, 0.25, 0.5, 0.75, 1.0)}, Example.nouveau, errors=errors
    )


def fit(examples: Sequence[Example]) -> ClassySettings:
    published = untuned_settings("classy-2010")
    assert isinstance(published, ClassySettings)
    return fit_update_weight(examples, "classy-2010", search(examples, "classy-2010", published, _GRID, rounds=2))
