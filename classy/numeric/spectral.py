"""Spectral clustering by recursive normalized cut (Shi and Malik 2000): the baseline for concepts and units."""

from collections.abc import Iterator

import numpy as np

from classy.numeric.arrays import Floats, Ints


def normalized_cut(affinity: Floats) -> tuple[Ints, Ints]:
    """The best of the cuts along the second eigenvector. `affinity` is symmetric, with a positive diagonal."""
    degrees = affinity.sum(axis=1)
    scale = degrees**-0.5
    # With the first eigenvector taken out, the second is right even when the graph falls apart.
    first = np.sqrt(degrees / degrees.sum())
    vectors = np.linalg.eigh(affinity * np.outer(scale, scale) - 2 * np.outer(first, first))[1]
    order = np.argsort(vectors[:, -1] * scale, kind="stable")
    volumes = np.cumsum(degrees[order])[:-1]
    cuts = volumes - affinity[np.ix_(order, order)].cumsum(axis=0).cumsum(axis=1).diagonal()[:-1]
    size = int(np.argmin(cuts / volumes + cuts / (degrees.sum() - volumes))) + 1
    return np.sort(order[:size]), np.sort(order[size:])


def recursive_clusterings(affinity: Floats) -> Iterator[list[Ints]]:
    """The clusters at each depth of the recursion, from one cluster to one a row."""
    clusters: list[Ints] = [np.arange(len(affinity))]
    yield clusters
    while len(clusters) < len(affinity):
        clusters = [
            rows[side]
            for rows in clusters
            for side in (normalized_cut(affinity[np.ix_(rows, rows)]) if len(rows) > 1 else (np.arange(1),))
        ]
        yield clusters
