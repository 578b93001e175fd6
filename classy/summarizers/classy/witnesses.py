"""The other sources that make a statement, by which trimming learns what they leave out of it."""

import re
from bisect import bisect_left
from functools import cached_property, partial

from classy.facts.index import Facts
from classy.text.analysis import Analysis
from classy.text.trim import Witnesses

# Among more sentences than this, a witness is sought only among those that open on the same words.
_SEARCHED_WHOLE = 100
_OPENING = 4  # words
_MOST_WITNESSES = 20
_SET_OFF = re.compile(r", [a-z]|[(—–]|--| - ")


class OtherSources:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def besides(self, row: int) -> Witnesses | None:
        """The witnesses for a row's sentence; None if there can be none, which spares trimming its longest search."""
        analysis = self._analysis
        text = analysis.sentences[row].text
        if len(analysis.documents) < 2 or not _SET_OFF.search(text):
            return None
        own = self._document_of[row]
        rows = (
            range(len(analysis.sentences)) if len(analysis.sentences) <= _SEARCHED_WHOLE else self._opening_like(text)
        )
        others = {analysis.sentences[each].text for each in rows if self._document_of[each] != own} - {text}
        return partial(self._stating, others, row) if others else None

    @cached_property
    def _document_of(self) -> list[int]:
        return self._analysis.document_of.tolist()

    @cached_property
    def _sorted(self) -> list[tuple[str, int]]:
        return sorted((sentence.text, row) for row, sentence in enumerate(self._analysis.sentences))

    def _opening_like(self, text: str) -> list[int]:
        opening = " ".join(text.partition(", ")[0].partition(" (")[0].split(" ", _OPENING)[:_OPENING]) + " "
        start = bisect_left(self._sorted, (opening,))
        return [row for other, row in self._sorted[start : start + _MOST_WITNESSES] if other.startswith(opening)]

    def _stating(self, others: set[str], row: int, junction: str, statement: str) -> list[str]:
        # Comparing claims is dear, and few statements get that far.
        likely = [text for text in others if junction in text and f"{junction}," not in text]
        if not likely:
            return []
        facts = self._analysis.derived(Facts)
        rows = (
            each
            for each in facts.restating(facts.claim(row, statement))
            if self._document_of[each] != self._document_of[row]
        )
        return [text for each in rows if (text := self._analysis.sentences[each].text) in likely]
