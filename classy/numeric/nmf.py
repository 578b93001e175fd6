"""Non-negative factorisation against a fixed basis."""

import numpy as np

from classy.numeric.arrays import Floats


def explained(matrix: Floats, basis: Floats, rounds: int = 30) -> Floats:
    """H @ `basis` for the H >= 0 that brings it nearest to `matrix`; both are (sentences, terms) and not negative.

    Lee and Seung's multiplicative updates, with one factor held. scikit-learn would add 0.6 s to every update summary.
    """
    target, gram = matrix @ basis.T, basis @ basis.T
    mix = np.ones_like(target)
    for _ in range(rounds):
        mix *= target / np.maximum(mix @ gram, 1e-30)
    return mix @ basis
