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
_SET_OFF = re.compile(r"[,(—–-](?:(?<![,-])|(?<=,) |(?<=-)-|(?<= -) )")


class OtherSources:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    def besides(self, row: int) -> Witnesses | None:
        """The witnesses for a row's sentence; None if there can be none, which spares trimming its longest search."""
        text = self._analysis.sentences[row].text
        if len(self._analysis.documents) < 2 or not (marks := len(_SET_OFF.findall(text))):
            return None
        others = [other for other in self._like(text) if len(_SET_OFF.findall(other)) < marks]
        return partial(self._stating, others, row) if others else None

    @cached_property
    def _texts(self) -> list[str]:
        return sorted([sentence.text for sentence in self._analysis.sentences])

    def _like(self, text: str) -> list[str]:
        if len(self._texts) <= _SEARCHED_WHOLE:
            return self._texts
        opening = " ".join(text.partition(", ")[0].partition(" (")[0].split(" ", _OPENING)[:_OPENING])
        start = bisect_left(self._texts, f"{opening} ")
        return self._texts[start : min(bisect_left(self._texts, f"{opening}!"), start + _MOST_WITNESSES)]

    def _stating(self, others: list[str], row: int, junction: str, statement: str) -> list[str]:
        # Comparing claims is dear, and few statements get that far.
        likely = [text for text in others if junction in text and f"{junction}," not in text]
        if not likely:
            return []
        analysis, facts = self._analysis, self._analysis.derived(Facts)
        rows = facts.restating(facts.claim(row, statement))
        texts = (
            analysis.sentences[each].text for each in rows if analysis.document_of[each] != analysis.document_of[row]
        )
        return [text for text in texts if text in likely]
