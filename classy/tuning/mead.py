"""Fitting MEAD as the talk does: the features first, under the cosine reranker; then each other reranker."""

import logging
from collections.abc import Sequence
from functools import cache

from classy.content.wordnet import load_wordnet
from classy.errors import ClassyError
from classy.summarizers.mead import MeadSettings
from classy.tuning.examples import Example
from classy.tuning.search import search

_THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7)
# Only the weights' ratios matter, so the centroid's stays 1.
_FEATURES = {
    "query": (0.0, 0.25, 0.5, 1.0, 1.5, 2.0),
    "length": (-1.0, -0.75, -0.5, -0.25, 0.0, 0.25),
    "position": (0.0, 0.25, 0.5, 1.0, 2.0),
    "title": (0.0, 0.25, 0.5, 1.0),
    "length_cutoff": (6, 9, 12, 15),
    "cosine_threshold": _THRESHOLDS,
}


def fit(examples: Sequence[Example]) -> MeadSettings:
    settings = search(examples, "mead", MeadSettings(), _FEATURES, rounds=2)
    settings = search(examples, "mead-mmr", settings, {"mmr_lambda": (0.4, 0.5, 0.6, 0.7, 0.8, 0.9)})
    settings = search(examples, "mead-novelty", settings, {"novelty_boost": (1.05, 1.1, 1.2, 1.4)})
    if examples and _can_align(examples[0].evidence.analysis.language.code):
        settings = search(examples, "mead-aligner", settings, {"aligner_threshold": _THRESHOLDS})
    return settings


@cache
def _can_align(code: str) -> bool:
    """The other three rerankers need no WordNet, so its lack must not stop their tuning."""
    try:
        load_wordnet(code)
    except ClassyError as error:
        logging.getLogger("classy").warning("aligner_threshold is not fitted: %s", error)
        return False
    return True
