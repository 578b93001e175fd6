"""A second opinion on the likely answers, from a sentence encoder."""

import numpy as np

from classy.language.encoder import load_encoder
from classy.numeric.arrays import Floats, Ints, best_first
from classy.scoring.answers.matches import shares
from classy.text.analysis import Analysis

_SHORTLIST = 20
# Fitted weights in the log of a row's chance: for that of its first one, for how well it meets each of the question's
# tokens, and for the tokens that part the rows most. Those are mostly the very words, which have been counted already.
_FIRST_OPINION, _EVERY_TOKEN, _PLAIN_TOKENS = 0.65, 2.0, -0.72


def rescored(analysis: Analysis, query: str, rows: Ints, chances: Floats, encoder: str) -> Floats:
    """New `chances` for `rows`.

    Each token of the question meets the row's most like it. Read in context, a "when" is like a date.
    """
    encode, best = load_encoder(encoder), best_first(chances)[:_SHORTLIST]
    asked = encode(query)
    # The first and the last only mark the text's ends.
    asked = asked[1:-1] if len(asked) > 2 else asked
    met = np.array([(asked @ encode(analysis.sentences[row].text).T).max(1) for row in rows[best]])
    found = _EVERY_TOKEN * _standardised(met).mean(1) + _PLAIN_TOKENS * _standardised(met @ met.std(0))
    scores = np.full(len(rows), found.min())
    scores[best] = found
    return shares(chances**_FIRST_OPINION * np.exp(scores))


def _standardised(cosines: Floats) -> Floats:
    """Over the rows, since each token and each encoder has a range of its own."""
    return (cosines - cosines.mean(0)) / (cosines.std(0) + 1e-6)
