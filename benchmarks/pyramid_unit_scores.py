"""Hennig et al.'s evaluation of content units, with a pyramid's SCUs for gold units, and a clustering baseline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from pyramid_gold import Agreement, Gold, spectral_clusterings, stem_counts
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from classy.language import load_language
from classy.numeric.arrays import Floats
from classy.redundancy.units import find_units


class Units(NamedTuple):
    counts: Floats  # units by `Gold.stems`
    sentences: Sequence[frozenset[int]]  # per unit


class Match(NamedTuple):
    unit: int
    scu: int
    divergence: float
    score: Agreement


def gold_units(gold: Gold) -> Units:
    """An SCU's words are those of its contributors. One with only stop words has no distribution to compare."""
    counts = stem_counts([" ".join(scu.values()) for scu in gold.scus], gold.stems)
    worded = np.flatnonzero(counts.any(axis=1)).tolist()
    return Units(counts[worded], [frozenset(gold.scus[index]) for index in worded])


def lda_units(gold: Gold, count: int | None, seed: int = 0) -> Units:
    model, stems = find_units(gold.sentences, load_language("en"), count, seed), gold.stems
    counts = np.array([[unit[stem] for stem in stems] for unit in model.stems], float)
    holders = [frozenset(row for row, held in enumerate(model.units_of) if unit in held) for unit in range(len(counts))]
    return Units(counts, holders)


def clustered_units(gold: Gold) -> Iterator[Units]:
    """Each spectral cluster as a unit, at every depth of the recursion."""
    counts = stem_counts(gold.sentences, gold.stems)
    for clusters in spectral_clusterings(gold):
        worded = [rows for rows in clusters if counts[rows].any()]
        yield Units(np.array([counts[rows].sum(axis=0) for rows in worded]), [frozenset(rows) for rows in worded])


def divergences(found: Units, gold: Units) -> Floats:
    """Jensen-Shannon divergence in bits, from 0 to 1: found units by gold units."""
    return cdist(found.counts, gold.counts, "jensenshannon") ** 2 / np.log(2)


def match_units(found: Units, gold: Units) -> list[Match]:
    """The one-to-one matching of least divergence, closest first, each with its agreement on sentences."""
    apart = divergences(found, gold)
    matches = []
    for unit, scu in zip(*linear_sum_assignment(apart), strict=True):
        ours, theirs = found.sentences[unit], gold.sentences[scu]
        score = Agreement(len(ours & theirs) / len(ours), len(ours & theirs) / len(theirs))
        matches.append(Match(int(unit), int(scu), float(apart[unit, scu]), score))
    return sorted(matches, key=lambda match: match.divergence)


def matched_score(matches: Sequence[Match]) -> Agreement:
    """The talk's score: the mean over the matches. It does not see gold units that nothing was matched with."""
    return Agreement(*np.mean([match.score for match in matches], axis=0).tolist())


def overall_score(matches: Sequence[Match], found: Units, gold: Units) -> Agreement:
    """Over all assignments of sentences to units, so that unmatched units on either side count as wrong."""
    right = sum(len(found.sentences[match.unit] & gold.sentences[match.scu]) for match in matches)
    return Agreement(right / sum(map(len, found.sentences)), right / sum(map(len, gold.sentences)))
