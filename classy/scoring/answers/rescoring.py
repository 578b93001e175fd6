"""A second opinion on the likely answers, from a sentence encoder."""

import numpy as np

from classy.language.encoder import load_encoder
from classy.numeric.arrays import Floats, Ints, best_first
from classy.scoring.answers.matches import shares
from classy.text.analysis import Analysis

_SHORTLIST = 20
# What one standard deviation of the cosines adds to the log of a row's chance.
_ENCODER_WEIGHT = 1.0
# The two opinions overlap, so their product is too sure of itself.
_TEMPER = 0.7


def rescored(analysis: Analysis, query: str, rows: Ints, chances: Floats, encoder: str) -> Floats:
    """New `chances` for `rows`. Cosines are standardised, since each encoder has a range of its own."""
    best = best_first(chances)[:_SHORTLIST]
    vectors = load_encoder(encoder)([query, *(analysis.sentences[row].text for row in rows[best])])
    cosines = vectors[1:] @ vectors[0]
    scores = np.full(len(rows), -2.0)
    scores[best] = (cosines - cosines.mean()) / (cosines.std() + 1e-6)
    return shares((chances * np.exp(_ENCODER_WEIGHT * scores)) ** _TEMPER)
