"""The approximate oracle: for each term, the chance that a human summary holds it."""

from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, distinct
from classy.numeric.network import Network
from classy.scoring.evidence import Evidence
from classy.scoring.features import predicted
from classy.scoring.sentence_features import sentence_features
from classy.scoring.term_features import term_features
from classy.settings import ClassySettings

# Words added to a sentence's length when its worth is averaged, so that a lucky pair does not lift a tiny sentence.
LENGTH_PRIOR = 8


class Oracle(NamedTuple):
    terms: Floats  # each term's weight
    rows: Floats  # each row's score


class Estimate(NamedTuple):
    """What the fitted models say, before any setting is applied."""

    relevance: Floats  # per row
    chances: Floats  # per term; 0 for the terms of none of the most relevant rows


def approximate_oracle(evidence: Evidence, settings: ClassySettings) -> Oracle:
    if settings.sentence_model and settings.term_model:
        return oracle_of(evidence, estimate(evidence, settings.sentence_model, settings.term_model).chances, settings)
    return _mixture(evidence, settings)


def signature_terms(evidence: Evidence, threshold: float = ClassySettings.signature_threshold) -> Bools:
    return (evidence.signature > threshold) & evidence.analysis.is_alphabetic


def _mixture(evidence: Evidence, settings: ClassySettings) -> Oracle:
    """CLASSY 2010: signature, query and feedback evidence, averaged over a sentence's distinct words."""
    analysis = evidence.analysis
    signature, query = signature_terms(evidence, settings.signature_threshold), evidence.in_query
    relevant = analysis.content @ (signature | query) > 0
    if not relevant.any():
        relevant = ~relevant
    feedback = analysis.content.T @ relevant.astype(float) / relevant.sum()
    words = settings.signature_weight * signature + settings.query_weight * query + settings.feedback_weight * feedback
    words *= analysis.is_alphabetic
    scores = analysis.content @ words / np.maximum(analysis.content @ analysis.is_alphabetic, 1)
    scores *= np.where(analysis.position == 0, settings.first_sentence, 1)
    return Oracle(np.pad(words, (0, analysis.term_count - len(words))), scores)


def promising_terms(evidence: Evidence, relevance: Floats) -> Ints:
    """The terms of the most relevant rows: the only ones worth an estimate, however large the input."""
    analysis = evidence.analysis
    relevance = relevance * (analysis.selectable & ~evidence.known.old)
    rows = best_first(relevance)
    enough = np.searchsorted(np.cumsum(analysis.token_counts[rows]), 1500 + 10 * evidence.request.words)
    return distinct(analysis.matrix[rows[: enough + 1]].indices)


def estimate(evidence: Evidence, sentence_model: Network, term_model: Network) -> Estimate:
    """The sentence model finds where the answer lies; the term model takes that as its feedback."""
    key = sentence_model, term_model
    if key not in evidence.estimates:
        analysis = evidence.analysis
        relevance = predicted(sentence_model, sentence_features(evidence), len(analysis.sentences))
        terms = promising_terms(evidence, relevance)
        chances = np.zeros(analysis.term_count)
        chances[terms] = predicted(term_model, term_features(evidence, relevance, terms), len(terms)).clip(max=1)
        evidence.estimates[key] = Estimate(relevance, chances)
    return evidence.estimates[key]


def oracle_of(evidence: Evidence, chances: Floats, settings: ClassySettings) -> Oracle:
    """From each term's chance of being in a human summary."""
    analysis = evidence.analysis
    stems = len(analysis.stems)
    weights = np.array(chances, float)
    weights[:stems] *= settings.word_weight * ~analysis.is_stop
    if analysis.known:
        discounts = settings.known_discount * analysis.has_content * analysis.known_counts
        weights *= 1 - discounts / len(analysis.known.documents)
    # A term that many rows hold will be in the summary anyway, so it says less about which of them to pool.
    holders = np.bincount(analysis.matrix.indices, minlength=len(weights))
    scores = analysis.matrix @ (weights / np.sqrt(np.sqrt(holders))) / (analysis.token_counts + LENGTH_PRIOR)
    return Oracle(weights, scores)
