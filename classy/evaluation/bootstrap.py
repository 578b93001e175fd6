"""Confidence intervals by resampling topics."""

import numpy as np
from numpy.typing import ArrayLike

_DRAWS_AT_ONCE = 1_000_000


def bootstrap_interval(
    values: ArrayLike, confidence: float = 0.95, resamples: int = 1000, seed: int = 0
) -> tuple[float, float]:
    """The percentile interval of the mean of per-topic values."""
    sample = np.asarray(values, dtype=float)
    generator = np.random.default_rng(seed)
    step = max(1, _DRAWS_AT_ONCE // len(sample))
    means = [
        sample[generator.integers(len(sample), size=(min(step, resamples - done), len(sample)))].mean(axis=1)
        for done in range(0, resamples, step)
    ]
    low, high = np.quantile(np.concatenate(means), [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)
