"""What the sentence model sees: each row's relation to the query, to its neighbours and to the whole."""

import numpy as np

from classy.language.tokens import words_of
from classy.numeric.arrays import Floats, Ints, best_first, of_best
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features
from classy.scoring.words import is_listed
from classy.text.analysis import Analysis

# Sentences on either side. In one long text, an answer lies near the question's words more often than beside them.
_REACHES = (2, 8, 30)
_MOST_QUERY_TERMS = 32
# Kinds of word that writers of summaries use more, or less, than their sources do.
WORD_CLASSES = ("article", "preposition", "auxiliary", "personal", "pronoun", "speech", "day")


def task_features(evidence: Evidence) -> Features:
    """The kind of task. Sizes are capped at those seen in training, so that a huge input is nothing strange."""
    analysis = evidence.analysis
    return {
        "documents": np.log(min(len(analysis.documents), 25)),
        "document_size": np.log(np.clip(len(analysis.sentences) / len(analysis.documents), 10, 1000)),
        "has_query": float(evidence.in_question.any()),
        "general_query": 1 - len(evidence.specifics) / max(len(evidence.asked), 1),
        "transcript": float(analysis.is_transcript),
    }


class _Neighbours:
    """Sums over the rows around each row, within its document."""

    def __init__(self, analysis: Analysis) -> None:
        self.rows = np.arange(len(analysis.sentences))
        self.first = np.searchsorted(analysis.document_of, analysis.document_of)
        self.end = np.searchsorted(analysis.document_of, analysis.document_of, "right")

    def span(self, before: int, after: int) -> tuple[Ints, Ints]:
        return np.maximum(self.rows - before, self.first), np.minimum(self.rows + after + 1, self.end)

    def total(self, values: Floats, before: int, after: int) -> Floats:
        running = np.zeros((len(values) + 1, *values.shape[1:]), np.float64)
        np.cumsum(values, 0, out=running[1:])
        low, high = self.span(before, after)
        return running[high] - running[low]

    def mean(self, values: Floats, reach: int) -> Floats:
        low, high = self.span(reach, reach)
        return self.total(values, reach, reach) / (high - low)


def _query_features(evidence: Evidence, around: _Neighbours) -> Features:
    analysis, content = evidence.analysis, evidence.analysis.content
    terms = np.flatnonzero(evidence.in_query)
    # A category's words are weaker evidence than the question's own.
    weights = evidence.rarity[terms] * np.where(evidence.in_question[terms], 1, 0.3)
    kept = best_first(weights)[:_MOST_QUERY_TERMS]
    terms, weights = terms[kept], weights[kept]
    hits = content[:, terms].toarray()
    # A word that keeps to one stretch of the text locates the answer; one that is everywhere does not.
    spread = (around.total(hits, 15, 15) > 0).mean(0)
    locating = -np.log(np.maximum(spread, 1e-3) * 0.95)
    features: Features = {
        "query": of_best(hits @ weights),
        "query_share": hits @ weights / (weights.sum() or 1),
        "query_count": np.log1p(min(len(evidence.asked), 20)),
        "title": of_best(content @ (evidence.rarity * evidence.in_title)),
    }
    spans = {f"near_{reach}": (reach, reach) for reach in _REACHES} | {"before": (20, 0), "after": (0, 20)}
    for name, span in spans.items():
        counts = around.total(hits, *span)
        features[f"query_{name}"] = of_best(counts / (counts + 1.5) @ locating)
    asked_pairs = evidence.asked_terms
    first, last = (stems[asked_pairs] for stems in analysis.term_stems)
    pair_weights = np.zeros(analysis.term_count, np.float32)
    pair_weights[asked_pairs] = (first != last) * evidence.in_question[first] * evidence.in_question[last]
    pairs = analysis.matrix @ pair_weights
    features["query_pairs"] = of_best(pairs)
    features["query_pairs_near"] = of_best(np.sqrt(around.total(pairs, 12, 12)))
    features["query_focus"] = float(np.mean(features["query_near_30"]))
    return features


def _speaker_features(evidence: Evidence, around: _Neighbours) -> Features:
    analysis = evidence.analysis
    named = np.zeros(len(analysis.sentences))
    if analysis.is_transcript:
        asked = set(words_of(evidence.request.query))
        labels = {label: words_of(label) for label in {sentence.speaker for sentence in analysis.sentences}}
        shares = {label: sum(word in asked for word in words) / (len(words) or 1) for label, words in labels.items()}
        named = np.array([shares[sentence.speaker] for sentence in analysis.sentences])
    return {"speaker_asked": named, "other_speaker_asked": named.max() - named, "speaker_near": around.mean(named, 8)}


def sentence_features(evidence: Evidence) -> Features:
    analysis, content, matrix = evidence.analysis, evidence.analysis.content, evidence.analysis.matrix
    around = _Neighbours(analysis)
    features = task_features(evidence) | _query_features(evidence, around) | _speaker_features(evidence, around)
    lengths = analysis.token_counts + 3.0
    norms = np.sqrt(content @ evidence.rarity**2) + 3

    def likeness(row_weights: Floats) -> Floats:
        """Each row's cosine, up to a constant, with the weighted sum of all the other rows."""
        scaled = row_weights / norms
        centre = content.T @ scaled * evidence.rarity**2
        return of_best(np.maximum(content @ centre - scaled * (norms - 3) ** 2, 0) / norms)

    central = likeness(np.ones(len(lengths)))
    feedback = likeness((features["query"] + features["query_near_2"] + features["query_near_8"]) ** 4)
    signature = of_best(content @ np.log1p(evidence.signature) / lengths)
    first, last = analysis.term_stems
    telling_pairs = (first != last) & analysis.has_content
    elsewhere = (analysis.document_counts - 1) / len(analysis.documents)
    repeats = np.log(np.bincount(matrix.indices, minlength=analysis.term_count).clip(1))
    rare = np.log(1e-3 / analysis.background_shares).clip(0, 7)
    pairs = analysis.term_count - len(analysis.stems)
    everywhere = len(lengths)
    sizes = around.end - around.first
    return features | {
        "length": np.log(np.minimum(lengths, 80)),
        "length_near": np.log(around.mean(lengths, 8).clip(max=80)),
        "content_share": np.diff(content.indptr) / lengths,
        "rare_words": content @ rare / lengths,
        "names": content @ analysis.is_name / lengths,
        "numbers": content @ ~analysis.is_alphabetic / lengths,
        **{name: matrix @ np.pad(is_listed(analysis, name), (0, pairs)) / lengths for name in WORD_CLASSES},
        "first": analysis.position == 0,
        "early": 1 / np.sqrt(1 + analysis.position),
        "place": (around.rows - around.first) / sizes,
        "heading": analysis.is_heading,
        "quoted": analysis.is_quoted,
        "central": central,
        "central_near": around.mean(central, 8),
        "central_document": around.mean(central, everywhere),
        "lead_likeness": likeness((analysis.position == 0).astype(float)),
        "feedback": feedback,
        "feedback_near_4": of_best(around.mean(feedback, 4)),
        "feedback_near_20": of_best(around.mean(feedback, 20)),
        "signature": signature,
        "signature_near": around.mean(signature, 8),
        "pairs_elsewhere": of_best(matrix @ (elsewhere * telling_pairs) / lengths),
        "pairs_repeated": of_best(matrix @ (repeats * telling_pairs) / lengths),
        "words_elsewhere": of_best(content @ elsewhere[: len(analysis.stems)] / lengths),
    }
