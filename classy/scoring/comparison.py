"""Each sentence of one analysis beside the few of another that are most like it."""

import re
from collections.abc import Callable
from functools import cache, cached_property

import numpy as np
from scipy.sparse import csr_array

from classy.facts.claim import Claim
from classy.facts.index import Facts, variable_stems
from classy.facts.setting import Setting
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of
from classy.numeric.arrays import (
    Bools,
    Floats,
    Ints,
    best_first,
    distinct,
    entry_rows,
    incidence,
    spans,
    totals,
    used_columns,
)
from classy.numeric.nearest import nearest
from classy.numeric.nmf import explained
from classy.scoring import subjects
from classy.scoring.retelling import Alignment, Retelling
from classy.scoring.retelling_words import Telling, links_between
from classy.text.analysis import Analysis

Settings = Callable[[int], Setting | None]

_FIGURE = re.compile(r"\d+(?:[.,/-]\d+)*")
_PARTNERS = 5
_SOURCE = 4  # words
# A short repeat of a long sentence has little overlap, but this share of its words is known.
_REPEAT = 0.6
# Reading is slow. The overlap that a pair needs to be read as a retelling, as a new figure, or as any other change:
ALIKE = 0.9
_REVISED = 0.6
_REVERSED = 1.1
# Among more known sentences than this, some figure is a loose match by chance. From twice as many, it needs _REVERSED.
_FEW_KNOWN = 60
# Between sentences of no more words than this, one synonym takes this much of the overlap.
_SHORT = 9
_SYNONYM = 0.3
# Words that more known sentences hold than this belong to a template, and say less of what a sentence is about.
_TEMPLATE = 40
_DISTINCTIVE = 0.2


class Counterparts:
    """A pair is one of our rows and a partner, a row of `other`. Only the rows `among` get partners, best first."""

    def __init__(
        self,
        analysis: Analysis,
        other: Analysis,
        among: Bools,
        settings: Settings | None = None,
        other_settings: Settings | None = None,
    ) -> None:
        self._analysis, self._other = analysis, other
        self.facts = _facts(analysis, settings)
        self.other_facts = self.facts if other is analysis else _facts(other, other_settings)
        self._telling = cache(lambda row: Telling(self.facts.claim(row).words, analysis.language))
        self._other_telling = cache(lambda row: Telling(self.other_facts.claim(row).words, analysis.language))
        self._stems = cache(self._stems_in)

        terms = analysis.stem_terms(other.stems)[other.content.indices]
        shape = len(other.sentences), len(analysis.stems)
        self._theirs = incidence(entry_rows(other.content)[terms >= 0], terms[terms >= 0], shape)
        self._weights = _rarity(analysis.background_shares)
        chosen = np.flatnonzero(among)
        # In one analysis, a row is its own best partner.
        count = _PARTNERS + (other is analysis)
        rows, self._partners = nearest(analysis.content[chosen], self._theirs, self._weights, count)
        self._rows = chosen[rows]
        self._starts = np.searchsorted(self._rows, np.arange(len(among) + 1))
        self._ours = analysis.content[self._rows]
        self._shared = csr_array(self._ours.multiply(self._theirs[self._partners]))
        self._totals = self._ours @ self._weights
        self._covers = self._shared @ self._weights / self._totals

    def _per_row(self, values: Floats) -> Floats:
        """The greatest of each row's pairs."""
        found = np.zeros(len(self._analysis.sentences))
        np.maximum.at(found, self._rows, values)
        return found

    @cached_property
    def covers(self) -> Floats:
        """Per row: the most of its words, by rarity, that one partner has."""
        return self._per_row(self._covers)

    @cached_property
    def mean_covers(self) -> Floats:
        """Per row: high only if several partners have much of it. A missing partner has nothing."""
        return totals(self._rows, self._covers, len(self._analysis.sentences)) / _PARTNERS

    @cached_property
    def _overlaps(self) -> Floats:
        """Per pair: its cover, and the share of the partner's words that the row has: 2 for the same words."""
        sizes = np.diff(self._other.content.indptr)[self._partners]
        is_short = np.maximum(sizes, np.diff(self._ours.indptr)) <= _SHORT
        return self._covers + np.diff(self._shared.indptr) / sizes + _SYNONYM * is_short

    @cached_property
    def overlaps(self) -> Floats:
        """Per row: that of its best partner."""
        return self._per_row(self._overlaps[self._best])

    @cached_property
    def _best(self) -> Ints:
        """Per pair: its row's pair that covers most."""
        return np.lexsort((-self._covers.round(6), self._rows))[self._starts[self._rows]]

    @cached_property
    def _added(self) -> csr_array:
        """Per pair: the row's words that this partner has, and the best one lacks."""
        return csr_array(self._shared > self._shared[self._best], dtype=np.float32)

    @cached_property
    def joint_covers(self) -> Floats:
        """Per row: the most that its best partner and one other have between them."""
        return self.covers + self._per_row(self._added @ self._weights / self._totals)

    @cached_property
    def may_repeat(self) -> Bools:
        """Per row: its partners lack only words that have synonyms, or the few that tell who says so."""
        analysis, content = self._analysis, self._analysis.content
        is_fixed = analysis.is_alphabetic & ~analysis.among(list(variable_stems(analysis.language)))
        held = incidence(self._rows[entry_rows(self._shared)], self._shared.indices, content.shape)
        missing = content @ is_fixed - held @ is_fixed
        saying = stems_of(list(load_lexicon(analysis.language.code).neutral_reporting), analysis.language)
        is_reported = np.bincount(analysis.token_rows, analysis.among(saying)[analysis.tokens], len(missing)) > 0
        is_alike = self.overlaps >= ALIKE
        return np.where(
            missing, is_reported & (missing <= _SOURCE) & is_alike, is_alike | (self.joint_covers >= _REPEAT)
        )

    @cached_property
    def swaps_figures(self) -> Bools:
        """Per row: it and every one of its partners have a figure that the other lacks."""
        ours, theirs = ~self._analysis.is_alphabetic, ~self._other.is_alphabetic
        fewer = np.minimum(self._ours @ ours, (self._other.content @ theirs)[self._partners])
        return self._per_row(1.0 * (fewer <= self._shared @ ours)) == 0

    def explained(self, rows: Ints) -> Floats:
        """Per row: the share of its words, by rarity, that a non-negative mix of the rows' partners accounts for."""
        analysis, other = self._analysis, self._other
        partners = distinct(self._partners[spans(self._starts[rows], self._starts[rows + 1])])
        terms, basis = used_columns(other.content[partners], np.float32)
        scale = np.sqrt(_rarity(other.background_shares[terms]), dtype=np.float32)
        ours = analysis.stem_terms([other.stems[term] for term in terms.tolist()])
        content = analysis.content[rows]
        matrix = content[:, ours.clip(0)].toarray() * (ours >= 0) * scale
        return (explained(matrix, basis * scale) * matrix).sum(1) / (content @ self._weights).clip(1)

    def partners_of(self, row: int) -> list[int]:
        return self._partners[self._starts[row] : self._starts[row + 1]].tolist()

    @cached_property
    def _revises_figures(self) -> Bools:
        """Per pair that overlaps enough: both have figures, and the row has one that the partner lacks.

        Stems would not do: "1/2 to 3/4" has all those of "1/4 to 1/2".
        """
        figures = cache(lambda text: set(_FIGURE.findall(text)))
        ours, theirs = self._analysis.sentences, self._other.sentences
        has_figures = (self._other.content @ ~self._other.is_alphabetic)[self._partners] > 0
        pairs = np.flatnonzero(
            has_figures & (self._ours @ ~self._analysis.is_alphabetic > 0) & (self._overlaps >= _REVISED)
        )
        found = np.zeros(len(self._rows), bool)
        found[pairs] = [
            not figures(ours[row].text) <= figures(theirs[partner].text)
            for row, partner in zip(self._rows[pairs].tolist(), self._partners[pairs].tolist(), strict=True)
        ]
        return found

    @cached_property
    def _may_change(self) -> Bools:
        """Per pair."""
        return self._revises_figures | (self._overlaps >= _REVERSED)

    def close_to(self, row: int) -> list[int]:
        """The partners that the row might correct."""
        pairs = slice(*self._starts[row : row + 2])
        return self._partners[pairs][self._may_change[pairs]].tolist()

    @cached_property
    def alike(self) -> list[tuple[int, int]]:
        """The pairs that may speak of one thing in different terms: new figures first, and the most alike."""
        counts, sizes = np.diff(self._shared.indptr), np.diff(self._ours.indptr)
        likeness = self._overlaps + self._revises_figures
        holders = np.bincount(self._theirs.indices, minlength=len(self._weights)).clip(1)
        telling = self._weights * np.minimum(1, _TEMPLATE / holders)
        is_distinctive = (self._shared @ telling >= _DISTINCTIVE * (self._ours @ telling)) | (sizes - counts <= 1)
        found = np.flatnonzero(self._may_change & is_distinctive)
        found = found[best_first(likeness[found])]
        ours, theirs = self._analysis.sentences, self._other.sentences
        pairs = zip(self._rows[found].tolist(), self._partners[found].tolist(), strict=True)
        return [(row, partner) for row, partner in pairs if ours[row].text != theirs[partner].text]

    def _claims(self, row: int, partner: int) -> tuple[Claim, Claim]:
        return self.facts.claim(row), self.other_facts.claim(partner)

    def corrects(self, row: int, partner: int) -> bool:
        return subjects.corrects(*self._claims(row, partner), self._other.vocabulary)

    def copies(self, row: int) -> list[int]:
        """The partners that have the very same words, and say them of the same thing."""
        text, theirs = self._analysis.sentences[row].text, self._other.sentences
        twins = (each for each in self.partners_of(row) if theirs[each].text == text)
        return [each for each in twins if subjects.is_copy(*self._claims(row, each))]

    def is_beyond_chance(self, row: int, partner: int) -> bool:
        least = np.interp(len(self._other.sentences), (_FEW_KNOWN, 2 * _FEW_KNOWN), (0, _REVERSED))
        return bool(self._overlaps[self._starts[row] + self.partners_of(row).index(partner)] >= least)

    def revises(self, row: int, partner: int) -> bool:
        """Looser than a correction: it takes up the partner's words with another figure, or turns them round."""
        claims, new, old = self._claims(row, partner), self._telling(row), self._other_telling(partner)
        is_changed = Alignment(new, old, dict(enumerate(links_between(new, old)))).revises(
            self._has_a_new_figure(row, partner)
        )
        return (is_changed or subjects.differs(*claims)) and subjects.may_be_one(*claims)

    def _has_a_new_figure(self, row: int, partner: int) -> bool:
        """No partner that is about as like it as this one has it.

        A standing "2 percent" revises nothing by standing near another percentage. But one rate may rise to what
        another was.
        """
        ours, theirs = self._analysis, self._other
        overlaps = dict(zip(self.partners_of(row), self._overlaps[self._starts[row] :], strict=False))
        others = (
            each
            for each, overlap in overlaps.items()
            if overlap >= overlaps.get(partner, 0) - _SYNONYM
            and (theirs is not ours or ours.document_of[each] != ours.document_of[row])
        )
        heard = {figure for each in others for figure in _FIGURE.findall(theirs.sentences[each].text)}
        return not heard.issuperset(_FIGURE.findall(ours.sentences[row].text))

    def retelling(self, row: int) -> tuple[Retelling, int]:
        """A row that has partners, beside the best one and those that add to it; and that partner."""
        pairs, added = range(*self._starts[row : row + 2].tolist()), self._added.indptr
        best, *others = self._partners[
            [self._best[pairs[0]], *(at for at in pairs if added[at + 1] - added[at] > 1)]
        ].tolist()
        sources = [self._other_telling(each) for each in (best, *others)]
        nearby = self._stems(int(self._other.document_of[best]))
        return Retelling(self._telling(row), sources, nearby, self._other.vocabulary), best

    def retells(self, row: int) -> int | None:
        """The partner that the row tells over in other words."""
        retelling, partner = self.retelling(row)
        return partner if retelling.holds() and self.allows(row, retelling, partner) else None

    def allows(self, row: int, retelling: Retelling, partner: int) -> bool:
        """The two speak of one thing, and the row corrects neither that partner nor one in a later document."""
        document_of = self._other.document_of
        later = [each for each in self.close_to(row) if document_of[each] > document_of[partner]]
        is_one = subjects.are_one(*self._claims(row, partner), retelling.is_specific, self._other.vocabulary)
        return is_one and not any(self.corrects(row, each) for each in (partner, *later))

    def _stems_in(self, document: int) -> frozenset[str]:
        other = self._other
        start, end = other.token_starts[other.document_starts[document : document + 2]]
        return frozenset(map(other.stems.__getitem__, np.unique(other.tokens[start:end]).tolist()))


def _rarity(shares: Floats) -> Floats:
    return np.log(1e-2 / shares).clip(1, 8)


def _facts(analysis: Analysis, settings: Settings | None) -> Facts:
    return Facts(analysis, settings) if settings else analysis.derived(Facts)
