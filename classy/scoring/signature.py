"""Signature terms: those more frequent here than in the background (Lin and Hovy 2000)."""

import numpy as np

from classy.numeric.arrays import Floats, Ints
from classy.text.analysis import Analysis


def log_likelihood_ratio(counts: Ints, total: float, other_counts: Floats, other_total: float) -> Floats:
    """Dunning's G for each term's 2x2 table; 0 where the term is no more frequent than in the other corpus."""
    observed = np.array([counts, total - counts, other_counts, other_total - other_counts], float)
    share = (counts + other_counts) / (total + other_total)
    expected = np.array([total * share, total * (1 - share), other_total * share, other_total * (1 - share)])
    ratios = np.divide(observed, expected, out=np.ones_like(observed), where=observed > 0)
    statistic = np.maximum(2 * (observed * np.log(ratios)).sum(0), 0)
    return np.where(counts * float(other_total) > other_counts * total, statistic, 0)


def signature_statistics(analysis: Analysis) -> Floats:
    """G for each stem; 0 for stop words."""
    size = analysis.background.tokens
    statistic = log_likelihood_ratio(
        analysis.stem_counts, len(analysis.tokens), analysis.background_shares * size, size
    )
    return statistic * ~analysis.is_stop
