"""Which sentence of an article denies which."""

import numpy as np

from classy.facts.claim import Claim
from classy.facts.relations import denies
from classy.language.lexicon import load_lexicon
from classy.numeric.arrays import Bools, Floats
from classy.scoring.answers.index import Index
from classy.scoring.answers.question import cue_stems
from classy.text.analysis import Analysis

# A denial that does not repeat its claim ("The mayor denied it") follows within this many sentences.
_REACH = 4
# One that does may stand anywhere in an article, but not chapters away.
_FAR = 60
# Shares of the shorter sentence's words, by rarity, that a denial and a mere negation repeat of their claim.
_DENIED = 0.3
_NEGATED = 0.7


class Disputes:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._index, code = analysis, analysis.derived(Index), analysis.language.code
        lists = [cue_stems(code, name) for name in ("denial", "rejection", "claim", "report")]
        # The tokenizer parts "didn't" at its apostrophe.
        marks = [analysis.among(stems) for stems in (*lists, [*load_lexicon(code).negation, "t"])]
        denial, rejection, self._claims, reports, self._negates = map(self._rows_with, marks)
        self._tells = self._claims | reports
        self._denies = denial | (rejection & self._tells)
        # Names are left out of what a row states, as an article repeats them throughout.
        self._weights = self._index.rarities * ~np.any(marks, 0) * ~analysis.is_name
        self._sizes = analysis.content @ self._weights

    def _rows_with(self, marks: Bools) -> Bools:
        analysis = self._analysis
        found = np.zeros(len(analysis.sentences), bool)
        found[analysis.token_rows[marks[analysis.tokens]]] = True
        return found & analysis.selectable

    def denial_of(self, row: int) -> int | None:
        """The nearest row of the same document that denies what `row` claims."""
        analysis = self._analysis
        if self._denies[row]:
            return None
        first, end = analysis.document_starts[analysis.document_of[row] :][:2].tolist()
        low, high = max(first, row - _FAR), min(end, row + _FAR)
        shared = self._shared(row, low, high)
        is_negation = self._negates[low:high] & ~self._negates[row] & (shared >= _NEGATED)
        others = low + np.flatnonzero(self._denies[low:high] | is_negation)
        for other in sorted(others.tolist(), key=lambda other: (other < row, abs(other - row))):
            if not self._denies[other]:
                if denies(*(Claim(analysis.sentences[each].text, analysis.language) for each in (other, row))):
                    return other
            elif shared[other - low] >= _DENIED or self._points_at(other, row, first):
                return other
        return None

    def _points_at(self, denial: int, row: int, first: int) -> bool:
        """A bare denial is of the claims just before it or, if nothing is marked as one, of the sentence before."""
        if row < denial and self._claims[row] and self._claims[denial]:
            return True  # "The accusation" reaches back across paragraphs.
        if not 0 < denial - row <= _REACH:
            return False
        if self._tells[max(first, denial - _REACH) : denial].any():
            return bool(self._tells[row])
        if self._claims[denial] and self._claims[max(first, denial - _FAR) : denial].any():
            return False
        return row == denial - 1

    def _shared(self, row: int, low: int, high: int) -> Floats:
        """For the rows from `low` to `high`: the share of words in common with `row`. One word is a coincidence."""
        content, own = self._analysis.content, self._index.stems_in(row)
        starts = content.indptr[low : high + 1]
        stems = content.indices[starts[0] : starts[-1]]
        places = np.flatnonzero((stems[:, None] == own[self._weights[own] > 0]).any(1))
        owners = np.searchsorted(starts, places + starts[0], "right") - 1
        common = np.bincount(owners, self._weights[stems[places]], high - low)
        is_several = np.bincount(owners, minlength=high - low) > 1
        return common * is_several / np.minimum(self._sizes[low:high], self._sizes[row]).clip(1)
