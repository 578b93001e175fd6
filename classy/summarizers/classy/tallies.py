"""Running counts of anything: "the number of flooded homes has risen to 650" overtakes "400 homes were flooded"."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

import numpy as np

from classy.language.figures import is_year, tokens_in
from classy.language.tokens import stems_of
from classy.summarizers.classy.words import ReadingWords
from classy.text.analysis import Analysis

_MOST_TALLIES = 50
# Words between a figure and the thing that it counts.
_REACH = 2


class Tally(NamedTuple):
    row: int
    counted: list[str]  # stems, with the noun last
    value: int


class Tallies:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._words = analysis, ReadingWords.of(analysis.language.code)
        is_tally, is_of = (
            analysis.among(stems_of([*each], analysis.language))[analysis.tokens]
            for each in (self._words.tally, self._words.tally_of)
        )
        rows = np.unique(analysis.token_rows[:-1][is_tally[:-1] & is_of[1:]])
        self._is_figured = analysis.content @ ~analysis.is_alphabetic > 0
        rows = rows[self._is_figured[rows]][:_MOST_TALLIES]
        self._tallies = [tally for row in rows.tolist() if (tally := self._tally_in(row))]

    def higher(self, row: int) -> Iterator[int]:
        """The rows that raise this one's count, the highest first."""
        if self._tallies and self._is_figured[row]:
            stems = self._stems(row)
            own = next((each for each in self._tallies if each.row == row), None)
            for other in sorted(self._tallies, key=lambda each: -each.value):
                counts = [own.value] if own and own.counted == other.counted else _counts(stems, other.counted)
                # "In 1953, 200 homes were flooded" tells of another flood.
                years = {stem for stem in stems if is_year(stem)} - set(self._stems(other.row))
                if counts and max(counts) < other.value and not years - set(map(str, counts)):
                    yield other.row

    def _stems(self, row: int) -> list[str]:
        analysis = self._analysis
        tokens = tokens_in(analysis.sentences[row].text, analysis.language.code)
        return stems_of([token.text for token in tokens], analysis.language)

    def _tally_in(self, row: int) -> Tally | None:
        language, stems = self._analysis.language, self._stems(row)
        tally, level = (stems_of([*each], language) for each in (self._words.tally, self._words.level))
        joints = self._words.tally_of
        openings = (at + 2 for at, (one, two) in enumerate(pairwise(stems)) if one in tally and two in joints)
        start = next(openings, len(stems))
        counted = list(takewhile(lambda stem: stem.isalpha() and stem not in language.stop_words, stems[start:]))
        values = (at for at in range(start + 1, len(stems)) if _is_count(stems[at]) and stems[at - 1] in level)
        at = next(values, None)
        return Tally(row, counted, int(stems[at])) if counted and at else None


def _is_count(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def _counts(stems: list[str], counted: list[str]) -> list[int]:
    if not set(counted) <= set(stems):
        return []
    return [int(stem) for at, stem in enumerate(stems) if _is_count(stem) and counted[-1] in stems[at + 1 :][:_REACH]]
