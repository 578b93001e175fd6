"""Confidence intervals by resampling topics."""

import numpy as np
from numpy.typing import ArrayLike

CONFIDENCE = 0.95
RESAMPLES = 1000
_DRAWS_AT_ONCE = 1_000_000


def bootstrap_interval(
    values: ArrayLike, confidence: float = CONFIDENCE, resamples: int = RESAMPLES, seed: int = 0, sizes: ArrayLike = 1
) -> tuple[float, float]:
    """The percentile interval of the mean of per-topic values. A value may be the mean of `sizes` summaries."""
    return bootstrap_intervals(np.reshape(values, (-1, 1)), confidence, resamples, seed, sizes)[0]


def bootstrap_intervals(
    table: ArrayLike, confidence: float = CONFIDENCE, resamples: int = RESAMPLES, seed: int = 0, sizes: ArrayLike = 1
) -> list[tuple[float, float]]:
    """An interval for each column of a (topics, measures) table, from the same resamples."""
    sample = np.asarray(table, dtype=float)
    topics = len(sample)
    generator = np.random.default_rng(seed)
    step = max(1, _DRAWS_AT_ONCE // topics)
    means = []
    for done in range(0, resamples, step):
        rows = min(step, resamples - done)
        draws = generator.integers(topics, size=(rows, topics)) + topics * np.arange(rows)[:, None]
        weights = np.bincount(draws.ravel(), minlength=draws.size).reshape(rows, topics) * np.asarray(sizes)
        means.append(weights @ sample / weights.sum(axis=1, keepdims=True))
    bounds = np.quantile(np.concatenate(means), [(1 - confidence) / 2, (1 + confidence) / 2], axis=0)
    return [(low, high) for low, high in bounds.T.tolist()]
