"""Latent semantic indexing."""

import numpy as np

from classy.numeric.arrays import Floats


def smoothed(matrix: Floats, rank: int) -> Floats:
    """The nearest matrix of that rank to `matrix` (sentences, terms): a sentence gains credit for related terms.

    Sentences are far fewer than terms, so this works from their Gram matrix and not from a full SVD.
    """
    ideas = np.linalg.eigh(matrix @ matrix.T)[1][:, -rank:]
    return ideas @ (ideas.T @ matrix)
