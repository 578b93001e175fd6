"""How MEAD finds overlap between sentences, and the rerankers that change their scores."""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Bools, Floats, Ints
from classy.redundancy.alignment import Aligner
from classy.redundancy.wordnet import load_wordnet
from classy.scoring.evidence import Evidence
from classy.scoring.mead_features import mead_features

# Of two rows, from 0 to 1.
Similarity = Callable[[int, int], float]

_ROWS_A_BLOCK = 256


def cosine_similarity(evidence: Evidence) -> Similarity:
    vectors = mead_features(evidence).vectors

    @cache
    def vector(row: int) -> dict[int, float]:
        entries = slice(vectors.indptr[row], vectors.indptr[row + 1])
        return dict(zip(vectors.indices[entries].tolist(), vectors.data[entries].tolist(), strict=True))

    def similarity(row: int, other: int) -> float:
        first, second = vector(row), vector(other)
        return sum(first[stem] * second[stem] for stem in first.keys() & second.keys())

    return evidence.estimates.setdefault(cosine_similarity, similarity)


def aligned_similarity(evidence: Evidence) -> Similarity:
    if aligned_similarity not in evidence.estimates:
        analysis = evidence.analysis
        idf = dict(zip(analysis.stems, mead_features(evidence).idf.tolist(), strict=True))
        aligner = Aligner(analysis.language, idf, load_wordnet(analysis.language.code))
        evidence.estimates[aligned_similarity] = cache(
            lambda row, other: aligner.similarity(analysis.sentences[row].text, analysis.sentences[other].text)
        )
    return evidence.estimates[aligned_similarity]


def marginal_relevance(scores: Floats, ranked: Ints, vectors: csr_array, relevance: float) -> Floats:
    """MEAD's one-pass MMR: each score, from 0 to 1, less the row's highest cosine with one ranked above it.

    `relevance` is lambda. A row that is not in `ranked` is compared with none, and takes the full penalty.
    """
    nearest = np.ones(len(scores))
    for start in range(0, len(ranked), _ROWS_A_BLOCK):
        end = start + _ROWS_A_BLOCK
        cosines = (vectors[ranked[start:end]] @ vectors[ranked[:end]].T).toarray()
        nearest[ranked[start:end]] = np.tril(cosines, start - 1).max(1)
    return relevance * scores - (1 - relevance) * nearest


def boosted(scores: Floats, counted: Bools, document_of: Ints, boost: float) -> Floats:
    """Multiplies a score if both it and that of the sentence before are above the mean of the `counted` rows."""
    rows = np.flatnonzero(counted)
    high = scores[rows] > scores[rows].mean()
    following = rows[1:][high[1:] & high[:-1] & (np.diff(document_of[rows]) == 0)]
    result = scores.copy()
    result[following] *= boost
    return result
