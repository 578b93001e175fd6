"""MEAD, as Hendrickx et al. (2009) used it: weigh each sentence's features, then go down the scores."""

from dataclasses import dataclass

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first
from classy.scoring.evidence import Evidence
from classy.scoring.mead_features import mead_features
from classy.settings import Settings, ranged
from classy.summarizers.draft import DOES_NOT_FIT, Draft, in_time_order, whole_sentences
from classy.summarizers.mead.rerankers import (
    Similarity,
    aligned_similarity,
    boosted,
    cosine_similarity,
    marginal_relevance,
)
from classy.summarizers.selection import Selection

TOO_SHORT = "it is shorter than the length cutoff"
_KEPT = "it has the best score of those that fit and overlap little"
# MMR compares the best distinct sentences: this many, and one more for each word of the budget.
_MMR_POOL = 100
# MMR only lowers the score of a near copy, which would still get in wherever there is room.
_NEAR_COPY = 0.7


@dataclass(frozen=True)
class MeadSettings(Settings):
    """The defaults are MEAD's, where it has any. docs/mead.md describes each."""

    centroid: float = ranged(1, 0, 100)
    position: float = ranged(1, 0, 100)
    length: float = ranged(0, -100, 100)
    title: float = ranged(0, 0, 100)
    query: float = ranged(0, 0, 100)
    length_cutoff: float = ranged(9, 0, 100)
    cosine_threshold: float = ranged(0.7, 0.01, 1)
    mmr_lambda: float = ranged(0.5, 0, 1)
    novelty_boost: float = ranged(1.2, 1, 10)
    aligner_threshold: float = ranged(0.7, 0.01, 1)


def cosine(evidence: Evidence, settings: MeadSettings) -> Selection:
    scores = sentence_scores(evidence, settings)
    return _select(evidence, settings, scores, cosine_similarity(evidence), settings.cosine_threshold)


def mmr(evidence: Evidence, settings: MeadSettings) -> Selection:
    scores = sentence_scores(evidence, settings)
    scores /= scores.max() or 1
    pool = _best_distinct(evidence, scores, _MMR_POOL + evidence.request.words)
    scores = marginal_relevance(scores, pool, mead_features(evidence).vectors, settings.mmr_lambda)
    return _select(evidence, settings, scores, cosine_similarity(evidence), _NEAR_COPY)


def novelty(evidence: Evidence, settings: MeadSettings) -> Selection:
    analysis = evidence.analysis
    scores = sentence_scores(evidence, settings)
    scores = boosted(scores, analysis.selectable, analysis.document_of, settings.novelty_boost)
    return _select(evidence, settings, scores, cosine_similarity(evidence), settings.cosine_threshold)


def aligner(evidence: Evidence, settings: MeadSettings) -> Selection:
    scores = sentence_scores(evidence, settings)
    return _select(evidence, settings, scores, aligned_similarity(evidence), settings.aligner_threshold)


def sentence_scores(evidence: Evidence, settings: MeadSettings) -> Floats:
    """Never negative. Sentences under the length cutoff score 0, unless all are that short."""
    features = mead_features(evidence)
    scores = (
        settings.centroid * features.centroid
        + settings.position * features.position
        + settings.title * features.title
        + settings.query * features.query
        # A penalty on length is a reward for brevity.
        + abs(settings.length) * (features.length if settings.length > 0 else 1 - features.length)
    )
    return scores * _long_enough(evidence, settings)


def _long_enough(evidence: Evidence, settings: MeadSettings) -> Bools:
    analysis = evidence.analysis
    passing = analysis.selectable & (analysis.token_counts >= settings.length_cutoff)
    return passing if passing.any() else analysis.selectable


def _best_distinct(evidence: Evidence, scores: Floats, count: int) -> Ints:
    analysis = evidence.analysis
    ranked = best_first(scores)
    firsts: dict[str, int] = {}
    for row in ranked[(analysis.selectable & ~evidence.known.old)[ranked]].tolist():
        firsts.setdefault(analysis.sentences[row].text, row)
        if len(firsts) == count:
            break
    return np.array(list(firsts.values()), int)


def _select(
    evidence: Evidence, settings: MeadSettings, scores: Floats, similarity: Similarity, threshold: float
) -> Selection:
    analysis = evidence.analysis
    # Rounding error must not decide whether a cosine of 1 reaches a threshold of 1.
    draft = Draft(evidence, lambda row, chosen: any(similarity(row, other) > threshold - 1e-9 for other in chosen))
    ranked = best_first(scores)
    long_enough = _long_enough(evidence, settings)
    short = ranked[(analysis.selectable & ~long_enough)[ranked]].tolist()
    crowded = False
    for row in ranked[long_enough[ranked]].tolist():
        crowded |= draft.offer(row, _KEPT) == DOES_NOT_FIT
        if crowded and draft.rows and draft.room < max(settings.length_cutoff, 1):
            break
    # Short sentences are no filler for the last few words, but they serve when the longer ones have run out.
    if not (crowded and draft.rows):
        for row in short:
            draft.offer(row, _KEPT)
    picks = whole_sentences(analysis, in_time_order(analysis, draft.rows))
    return Selection(picks, scores, dict.fromkeys(short, TOO_SHORT) | draft.reasons)
