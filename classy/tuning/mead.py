"""Fitting MEAD as the talk does: the features first, under the cosine reranker; then each other reranker."""

import logging
from collections.abc import Sequence
from functools import cache

import numpy as np

from classy.errors import ClassyError
from classy.numeric.arrays import Floats, best_first
from classy.redundancy.wordnet import load_wordnet
from classy.scoring.mead_features import mead_features
from classy.summarizers.mead import MeadSettings, sentence_scores
from classy.tuning.examples import Example
from classy.tuning.search import search, shares

_FEATURES = ("centroid", "position", "length", "title", "query")
# Only the order among a task's better sentences matters.
_CONTENDERS = 100
_THRESHOLDS = (0.3, 0.4, 0.5, 0.6, 0.7)
# Searching the other weights as well brings no sure gain on held-out topics.
_GRID = {
    "query": (0.0, 0.25, 0.5, 1.0, 1.5, 2.0),
    "length_cutoff": (6, 9, 12, 15),
    "cosine_threshold": _THRESHOLDS,
}


def fit(examples: Sequence[Example]) -> MeadSettings:
    settings = search(examples, "mead", _regressed(examples), _GRID)
    settings = search(examples, "mead-mmr", settings, {"mmr_lambda": (0.4, 0.5, 0.6, 0.7, 0.8, 0.9)})
    settings = search(examples, "mead-novelty", settings, {"novelty_boost": (1.05, 1.1, 1.2, 1.4)})
    if _can_align(examples[0].evidence.analysis.language.code):
        settings = search(examples, "mead-aligner", settings, {"aligner_threshold": _THRESHOLDS})
    return settings


def _regressed(examples: Sequence[Example]) -> MeadSettings:
    """Least squares on each sentence's ROUGE-2 precision.

    Length and centroid pay only when they move together, which a search of one weight at a time cannot find.
    """
    covariance = np.tensordot(shares(examples), [_covariance(example) for example in examples], 1)
    weights = np.linalg.lstsq(covariance[:-1, :-1], covariance[:-1, -1])[0]
    weights = np.where(np.array(_FEATURES) == "length", weights, np.maximum(weights, 0))
    if not weights.any():
        return MeadSettings()
    return MeadSettings(**dict(zip(_FEATURES, np.round(weights / np.abs(weights).max(), 2).tolist(), strict=True)))


def _covariance(example: Example) -> Floats:
    """Of the features and, last, the precision. Kept for the other folds."""
    evidence = example.evidence
    if _covariance not in evidence.estimates:
        scores = sentence_scores(evidence, MeadSettings(query=1))
        rows = best_first(scores)[: min(_CONTENDERS, np.count_nonzero(scores))]
        features = [getattr(mead_features(evidence), name)[rows] for name in _FEATURES]
        assert example.references
        precisions = [example.references.score(evidence.analysis.sentences[row].text).precision for row in rows]
        size = len(_FEATURES) + 1
        evidence.estimates[_covariance] = (
            np.cov([*features, precisions], bias=True) if len(rows) else np.zeros((size, size))
        )
    return evidence.estimates[_covariance]


@cache
def _can_align(code: str) -> bool:
    """The other three rerankers need no WordNet, so its lack must not stop their tuning."""
    try:
        load_wordnet(code)
    except ClassyError as error:
        logging.getLogger("classy").warning("aligner_threshold is not fitted: %s", error)
        return False
    return True
