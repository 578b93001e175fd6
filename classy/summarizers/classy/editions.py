"""Documents of one title and different dates, such as bulletins, statements and a mail thread."""

import re
from collections import defaultdict
from functools import cached_property
from itertools import pairwise

from classy.language.tokens import words_of
from classy.numeric.arrays import Ints
from classy.summarizers.classy.sections import Sections, content_terms
from classy.text.analysis import Analysis

_REPLY_MARKS = re.compile(r"^(?:\w{2,3}: ?)+")
# A sentence's next version keeps this share of the longer one's words.
_REWORDED = 0.6
_MOST_EDITIONS = 4
_MOST_ROWS = 300


class Editions:
    """Finds a sentence's last version among the `usable` rows."""

    def __init__(self, analysis: Analysis, usable: Ints) -> None:
        self._analysis, self._usable = analysis, usable

    @cached_property
    def _later(self) -> dict[int, list[int]]:
        """For a document: its last few editions, latest first."""
        analysis, by_title = self._analysis, defaultdict(list)
        for index, document in enumerate(analysis.documents):
            start, end = analysis.document_starts[index : index + 2]
            if document.date and start < end:
                title = document.title or analysis.sentences[start].text * bool(analysis.is_heading[start])
                by_title[" ".join(words_of(_REPLY_MARKS.sub("", title)))].append((document.date, index))
        by_title.pop("", None)
        found: dict[int, list[int]] = {}
        for dated in by_title.values():
            last = sorted(dated, reverse=True)[:_MOST_EDITIONS]
            found |= {index: [other for then, other in last if then > date] for date, index in dated}
        return found

    def last_of(self, row: int) -> int | None:
        analysis = self._analysis
        for document in self._later.get(int(analysis.document_of[row]), ()):
            others = self._usable[analysis.document_of[self._usable] == document][:_MOST_ROWS].tolist()
            likeness, other = max(((self._likeness(row, other), other) for other in others), default=(0, 0))
            if likeness:
                return other
        return None

    def _likeness(self, row: int, other: int) -> float:
        """0 unless they are versions of one statement."""
        analysis, sections = self._analysis, self._analysis.derived(Sections)
        ours, theirs = content_terms(analysis, row), content_terms(analysis, other)
        shared = set(ours) & set(theirs)
        if not shared or sections.label(row) != sections.label(other):
            return 0
        words = [{stem for stem in stems if analysis.is_alphabetic[stem]} for stems in (ours, theirs)]
        share = len(words[0] & words[1]) / max(*map(len, words), 1)
        # "A shop opened in Tolby" is not replaced by "A shop opened in Norby".
        are_parallel = all(analysis.is_name[list(own - shared)].any() for own in words)
        is_reworded = share >= _REWORDED and not are_parallel
        has_one_subject = bool(sections.label(row)) and ours[0] == theirs[0]
        # "14 April" and "21 April", said of the same thing.
        units = self._units(ours) & self._units(theirs)
        has_new_figure = (
            bool(units and (words[0] & words[1]) - units) and set(ours) - words[0] != set(theirs) - words[1]
        )
        has_new_figure = has_new_figure and not (are_parallel and share >= _REWORDED)
        return share * (is_reworded or has_one_subject or has_new_figure)

    def _units(self, stems: list[int]) -> set[int]:
        """The words that follow a figure."""
        is_word = self._analysis.is_alphabetic
        return {stem for before, stem in pairwise(stems) if is_word[stem] and not is_word[before]}
