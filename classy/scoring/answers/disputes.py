"""Which sentence of an article denies which."""

import numpy as np

from classy.facts.claim import Claim
from classy.facts.relations import denies
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of
from classy.numeric.arrays import Bools, Ints
from classy.scoring.answers.index import Index
from classy.scoring.answers.question import cue_stems
from classy.text.analysis import Analysis

# A denial that does not repeat its claim ("The mayor denied it") follows within this many sentences.
_REACH = 4
# One that does may stand anywhere in an article, but not chapters away.
_FAR = 60
# Shares of the shorter sentence's words, by rarity, that a denial and a mere negation repeat of their claim.
_DENIED = 0.3
_NEGATED = 0.5


class Disputes:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._rarities = analysis, analysis.derived(Index).rarities
        language = analysis.language
        lists = {name: cue_stems(language.code, name) for name in ("denial", "rejection", "claim")}
        lists["negation"] = stems_of([*load_lexicon(language.code).negation, "t"], language)
        denial, rejection, self._claims, self._negates = map(self._rows_with, lists.values())
        self._denies = denial | (rejection & self._claims)
        self._is_cue = analysis.among([stem for stems in lists.values() for stem in stems])

    def _rows_with(self, stems: list[str]) -> Bools:
        analysis = self._analysis
        found = np.zeros(len(analysis.sentences), bool)
        found[analysis.token_rows[analysis.among(stems)[analysis.tokens]]] = True
        return found & analysis.selectable

    def denial_of(self, row: int) -> int | None:
        """The nearest row of the same document that denies what `row` claims."""
        analysis = self._analysis
        if self._denies[row]:
            return None
        first, end = analysis.document_starts[analysis.document_of[row] :][:2]
        low, high = max(first, row - _FAR), min(end, row + _FAR)
        others = low + np.flatnonzero(self._denies[low:high] | (self._negates[low:high] & ~self._negates[row]))
        for other in sorted(others.tolist(), key=lambda other: (other < row, abs(other - row))):
            if self._is_denial(other, row, low) if self._denies[other] else self._is_negation(other, row):
                return other
        return None

    def _is_denial(self, denial: int, row: int, first: int) -> bool:
        shared = self._shared(denial, row)
        if shared >= _DENIED:
            return True
        if not 0 < denial - row <= _REACH:
            return False
        before = range(max(first, denial - _REACH), denial)
        if self._claims[before].any():
            return bool(self._claims[row]) or (row == denial - 1 and not self._denies[row])
        return row == max(before, key=lambda each: (self._shared(denial, each), each)) or row == denial - 1

    def _is_negation(self, negation: int, row: int) -> bool:
        if self._shared(negation, row) < _NEGATED:
            return False
        language, sentences = self._analysis.language, self._analysis.sentences
        return denies(Claim(sentences[negation].text, language), Claim(sentences[row].text, language))

    def _shared(self, one: int, other: int) -> float:
        """Names are left out, as an article repeats them throughout; and one word is a coincidence."""
        ones, others = self._statement(one), self._statement(other)
        common = ones[(ones[:, None] == others).any(1)]
        if len(common) < 2:
            return 0
        return self._rarities[common].sum() / min(self._rarities[ones].sum(), self._rarities[others].sum())

    def _statement(self, row: int) -> Ints:
        stems = self._analysis.derived(Index).stems_in(row)
        return stems[~self._is_cue[stems] & ~self._analysis.is_name[stems]]
