"""Sentences whose subject stands only in their heading: "Trains are suspended", under "Blue line"."""

from collections import Counter
from itertools import pairwise

import numpy as np

from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis

_LONGEST_HEADING = 6  # words
# Longer sections are prose, which names its own subjects.
_LONGEST_SECTION = 12  # sentences


def content_terms(analysis: Analysis, row: int) -> list[int]:
    """In order, less stop words."""
    tokens = analysis.tokens[analysis.token_starts[row] : analysis.token_starts[row + 1]]
    return tokens[~analysis.is_stop[tokens]].tolist()


class Sections:
    """A heading names a subject if its document has sections of the same pattern: "Red line" and "Blue line", or two
    that speak of "the owner". Each document is looked at when one of its rows is first asked about.
    """

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis.whole[0] if analysis.whole else analysis
        self._rows = analysis.whole[1] if analysis.whole else None
        self._headings: dict[int, dict[int, int]] = {}

    def _in_whole(self, row: int) -> int:
        return row if self._rows is None else int(self._rows[row])

    def _heading_of(self, row: int) -> int | None:
        document = int(self._analysis.document_of[row])
        if document not in self._headings:
            self._headings[document] = self._find(document)
        return self._headings[document].get(row)

    def label(self, row: int) -> str:
        """The heading that the row needs, or ""."""
        heading = self._heading_of(self._in_whole(row))
        return "" if heading is None else self._analysis.sentences[heading].text.rstrip(":")

    def labelled(self, picks: list[Pick] | tuple[Pick, ...]) -> list[Pick]:
        """Each with the heading that it needs, in brackets. That heading is then not printed by itself."""
        needed = {self._heading_of(self._in_whole(row)) for row, _ in picks}
        return [
            Pick(row, f"[{label}] {text}" if (label := self.label(row)) else text)
            for row, text in picks
            if self._in_whole(row) not in needed
        ]

    def _find(self, document: int) -> dict[int, int]:
        analysis = self._analysis
        start, end = analysis.document_starts[document : document + 2].tolist()
        heads = (start + np.flatnonzero(analysis.is_heading[start:end])).tolist()
        if len(heads) < 2 or analysis.is_transcript:
            return {}
        sections = {
            head: [row for row in range(head + 1, after) if analysis.selectable[row] and content_terms(analysis, row)]
            for head, after in pairwise([*heads, end])
            if 1 < after - head <= _LONGEST_SECTION + 1 and analysis.token_counts[head] <= _LONGEST_HEADING
        }
        # The title names the subject of all sections, and so tells none from another.
        title = set(content_terms(analysis, start)) if heads[0] == start else set()
        if title and len(heads) > 2:
            sections.pop(start, None)
        wording = {head: content_terms(analysis, head) for head in sections}
        in_headings = Counter(stem for stems in wording.values() for stem in set(stems))
        subjects = {head: {content_terms(analysis, row)[0] for row in rows} - title for head, rows in sections.items()}
        in_sections = Counter(stem for stems in subjects.values() for stem in stems)
        found: dict[int, int] = {}
        for head, rows in sections.items():
            own = {stem for stem in wording[head] if in_headings[stem] == 1}
            is_of_a_series = 0 < len(own) < len(set(wording[head]))
            for row in rows:
                stems = content_terms(analysis, row)
                if own and own.isdisjoint(stems) and (is_of_a_series or in_sections[stems[0]] > 1):
                    found[row] = head
        return found
