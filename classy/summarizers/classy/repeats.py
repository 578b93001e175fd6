"""Sentences that tell one fact, whatever their wording."""

from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, spans
from classy.scoring.evidence import Evidence

# Two sentences state one fact if this share of the shorter one's words, weighted by rarity, is in the other.
_SAME_FACT = 0.53
# One document repeats itself less often than two repeat each other.
_SAME_FACT_WITHIN = 0.62
# From this share on, they probably tell some of the same.
_SOME_OF_IT = 0.25
# Reports of one fact often differ in their figures, so these count for less.
_FIGURE_WEIGHT = 0.3
# Parallel facts of two documents differ in no more words than this.
_PARALLEL_WORDS = 4


class Overlaps(NamedTuple):
    """Pairs of places among some rows, and how far each pair tells the same: 1 for one fact, 0 for parallel ones."""

    first: Ints
    second: Ints
    degree: Floats

    def only(self, kept: Bools) -> "Overlaps":
        return Overlaps(self.first[kept], self.second[kept], self.degree[kept])


def overlaps(evidence: Evidence, rows: Ints) -> Overlaps:
    """The pairs that are worded alike.

    Parallel facts are, but each has a name of its own or, within one document,
    a figure of its own. Between documents, another figure is mostly a later count of the same thing.
    """
    analysis = evidence.analysis
    starts, ends = analysis.content.indptr[rows], analysis.content.indptr[rows + 1]
    terms, columns = np.unique(analysis.meanings[analysis.content.indices[spans(starts, ends)]], return_inverse=True)
    holds = np.zeros((len(rows), len(terms)), bool)
    holds[np.repeat(np.arange(len(rows)), ends - starts), columns] = True
    is_figure = (~analysis.is_alphabetic | analysis.in_class("numerals") | analysis.in_class("tens"))[terms]
    weights = np.sqrt(evidence.rarity[terms].clip(0)) * np.where(is_figure, _FIGURE_WEIGHT, 1)
    shared = holds * weights @ holds.T
    share = shared / np.minimum.outer(shared.diagonal(), shared.diagonal()).clip(1e-9)
    first, second = np.nonzero(np.triu(share > _SOME_OF_IT, 1))
    within = analysis.document_of[rows[first]] == analysis.document_of[rows[second]]
    degree = (share[first, second] - _SOME_OF_IT) / (np.where(within, _SAME_FACT_WITHIN, _SAME_FACT) - _SOME_OF_IT)

    differences = holds[first].astype(np.int8) - holds[second]
    telling = differences * (analysis.is_name[terms] | (is_figure & within[:, None]))
    are_alike = within | (np.count_nonzero(differences * ~is_figure, axis=1) <= _PARALLEL_WORDS)
    parallel = are_alike & (telling > 0).any(1) & (telling < 0).any(1)
    return Overlaps(first, second, degree.round(6).clip(1e-6, 1) * ~parallel).only(~parallel | (degree >= 1))
