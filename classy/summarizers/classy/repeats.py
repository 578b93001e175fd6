"""Sentences that tell one fact, whatever their wording."""

from typing import NamedTuple

import numpy as np

from classy.facts.index import Facts
from classy.facts.relations import same_setting
from classy.language.figures import numerals
from classy.language.vectors import vectors_of
from classy.numeric.arrays import Bools, Floats, Ints, spans
from classy.scoring.answers.index import rarity
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.sections import Sections
from classy.text.analysis import Analysis

# Two sentences state one fact if this share of the shorter one's words, weighted by rarity, is in the other.
_SAME_FACT = 0.54
# One document repeats itself less often than two repeat each other.
_SAME_FACT_WITHIN = 0.63
# From this share on, they may tell some of the same.
_SOME_OF_IT = 0.22
# Reports of one fact often differ in their figures, so these count for less.
_FIGURE_WEIGHT = 0.3
# Longer sentences tell one fact in many wordings. How much of their content units two have in common is foretold by the
# log of the weight of their shared words, by the share of words that have a near synonym there, and by a shared figure.
_BY_WEIGHT, _BY_SYNONYMS, _BY_FIGURE = 0.19, 0.33, 0.06
_SOME_UNITS, _SAME_UNITS = 0.42, 0.69
# The cosines of two words' vectors from which they are related, and as good as the same.
_RELATED, _SYNONYMS = 0.3, 0.8
# Parallel facts of two documents differ in no more words than this.
_PARALLEL_WORDS = 4
# A sentence of no more content words can be true of many events: "Three people were killed."
_SHORT = 4
_LEAST_ROWS = 20
# Two sentences of this degree are better not printed together.
CLOSE = 0.6


class Overlaps(NamedTuple):
    """Pairs of places among some rows, and how far each pair tells the same: 1 for one fact, 0 for parallel ones."""

    first: Ints
    second: Ints
    degree: Floats

    def only(self, kept: Bools) -> "Overlaps":
        return Overlaps(self.first[kept], self.second[kept], self.degree[kept])

    def exclusions(self, uses: Bools) -> Bools:
        """(pairs, candidates): it prints one of the pair. `uses` is (rows, candidates)."""
        return uses[self.first] | uses[self.second]


def overlaps(evidence: Evidence, rows: Ints) -> Overlaps:
    """The pairs that are worded alike.

    Parallel facts are too, but each has a name of its own, another setting or, within one document, a figure of its
    own. Between documents, another figure is mostly a later count of the same thing.
    """
    analysis = evidence.analysis
    starts, ends = analysis.content.indptr[rows], analysis.content.indptr[rows + 1]
    terms, columns = np.unique(analysis.content.indices[spans(starts, ends)], return_inverse=True)
    holds = np.zeros((len(rows), len(terms)), bool)
    holds[np.repeat(np.arange(len(rows)), ends - starts), columns] = True
    is_figure = (~analysis.is_alphabetic | analysis.among(list(numerals(analysis.language.code))))[terms]
    # In a few sentences, a word is not common for being used twice.
    weights = np.sqrt(evidence.rarity[terms] + np.log1p(_LEAST_ROWS / len(analysis.sentences)))
    weights *= np.where(is_figure, _FIGURE_WEIGHT, 1)
    shared = holds * weights @ holds.T
    share = shared / np.minimum.outer(shared.diagonal(), shared.diagonal()).clip(1e-9)
    first, second = np.nonzero(np.triu(share > _SOME_OF_IT, 1))
    within = analysis.document_of[rows[first]] == analysis.document_of[rows[second]]

    near = _nearness(analysis, terms, holds, ~is_figure & ~analysis.is_name[terms])
    loose, telling = (
        _share_near(holds * each, near, first, second) for each in (weights, rarity(analysis.background_shares[terms]))
    )
    # A near synonym counts for half.
    alike = (share[first, second] + loose) / 2
    by_words = (alike - _SOME_OF_IT) / (np.where(within, _SAME_FACT_WITHIN, _SAME_FACT) - _SOME_OF_IT)
    one_figure = (holds[first] & holds[second] & is_figure & (analysis.stem_lengths[terms] > 1)).any(1)
    units = _BY_WEIGHT * np.log1p(shared[first, second]) + _BY_SYNONYMS * telling + _BY_FIGURE * one_figure
    by_units = (units - _SOME_UNITS) / (_SAME_UNITS - _SOME_UNITS)
    degree = np.maximum(by_words, by_units).round(6).clip(1e-6, 1)

    close = np.flatnonzero(degree > CLOSE)
    own = holds[first[close]].astype(np.int8) - holds[second[close]]
    marks = own * (analysis.is_name[terms] | (is_figure & within[close, None]))
    is_alike = np.count_nonzero(own * ~is_figure, axis=1) <= _PARALLEL_WORDS * (1 + within[close])
    degree[close[is_alike & (marks > 0).any(1) & (marks < 0).any(1)]] = 0
    for pair in close.tolist():
        degree[pair] *= not are_apart(analysis, int(rows[first[pair]]), int(rows[second[pair]]))
    return Overlaps(first, second, degree)


def are_apart(analysis: Analysis, row: int, other: int) -> bool:
    """Two sentences that are worded alike are two facts: they need different headings, or are short and set apart."""
    labels = {analysis.derived(Sections).label(each) for each in (row, other)}
    if len(labels - {""}) > 1:
        return True
    starts = analysis.content.indptr
    if max(starts[row + 1] - starts[row], starts[other + 1] - starts[other]) > _SHORT:
        return False
    facts = analysis.derived(Facts)
    return not same_setting(facts.claim(row), facts.claim(other))


def _nearness(analysis: Analysis, terms: Ints, holds: Bools, has_synonyms: Bools) -> Floats:
    """(rows, terms): 1 where the row holds the term, and less where it holds only a word of like meaning."""
    words = np.flatnonzero(has_synonyms)
    places, vectors = vectors_of([analysis.stems[term] for term in terms[words].tolist()], analysis.language.code)
    words, near = words[places], holds.astype(np.float32)
    alike = ((vectors @ vectors.T - _RELATED) / (_SYNONYMS - _RELATED)).clip(0, 1)
    for row, held in enumerate(holds[:, words]):
        near[row, words] = alike[held].max(0, initial=0)
    return near


def _share_near(weighted: Floats, near: Floats, first: Ints, second: Ints) -> Floats:
    """Per pair: how much of the lighter row's weight is near the other row."""
    sizes, found = weighted.sum(1).clip(1e-9), weighted @ near.T
    lighter = sizes[first] <= sizes[second]
    return np.where(lighter, found[first, second] / sizes[first], found[second, first] / sizes[second])
