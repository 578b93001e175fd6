"""Average-link clustering."""

import numpy as np

from classy.numeric.arrays import Floats, Ints, renumbered


def linked_groups(likeness: Floats, least: float) -> Ints:
    """Each point's group, numbered by first use. Groups merge, closest first, while their mean likeness is `least`.

    `likeness` is (points, points) and symmetric. Two groups that are each other's closest stay so whatever else merges
    (Bruynooghe 1978), so each round merges all such pairs at once.
    """
    group_of = np.arange(len(likeness))
    sums, sizes = np.array(likeness, float), np.ones(len(likeness))
    while True:
        means = np.round(sums / np.outer(sizes, sizes), 9)
        np.fill_diagonal(means, -np.inf)
        groups, closest = np.arange(len(sizes)), means.argmax(1)
        gone = np.flatnonzero((closest[closest] == groups) & (closest < groups) & (means[groups, closest] >= least))
        if not len(gone):
            return renumbered(group_of)[1]
        hosts = closest[gone]
        sums[hosts] += sums[gone]
        sums[:, hosts] += sums[:, gone]
        sizes[hosts] += sizes[gone]
        kept = np.delete(groups, gone)
        groups[gone] = hosts
        group_of, sums, sizes = np.searchsorted(kept, groups[group_of]), sums[np.ix_(kept, kept)], sizes[kept]
