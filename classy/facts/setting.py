"""Where a sentence stands: all that may tell what it is about, as plain text."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from classy.model import Document, Sentence, Use

_BEFORE = 6
_AFTER = 2
# A dateline lies just ahead of the first sentence.
_LONGEST_DATELINE = 80


class Setting(NamedTuple):
    speaker: str = ""
    title: str = ""
    dateline: str = ""  # its place and day
    headings: tuple[str, ...] = ()  # nearest first, with the line that introduces a list
    # Nearest first, within its section: the last few sentences, its paragraph's first and its section's first.
    before: tuple[str, ...] = ()
    in_paragraph: int = 0  # how many of those share its paragraph
    after: tuple[str, ...] = ()
    date: str = ""
    document: str = ""

    @property
    def labels(self) -> tuple[object, ...]:
        return self.title, self.dateline, self.headings

    @property
    def place(self) -> tuple[object, ...]:
        """All that comes before the sentence."""
        return self.speaker, self.labels, self.before


class Surroundings:
    """The settings of one document's sentences, each found when it is asked for."""

    def __init__(self, document: Document, sentences: Sequence[Sentence]) -> None:
        self._document, self._sentences = document, sentences

    def setting(self, index: int) -> Setting:
        sentences, document = self._sentences, self._document
        own = sentences[index]
        section = bisect_right(self._headings, index - 1) - 1
        first = self._headings[section] + 1 if section >= 0 else 0
        opening = self._paragraph_starts[own.paragraph]
        places = dict.fromkeys([*range(index - 1, max(index - _BEFORE, first) - 1, -1), max(opening, first), first])
        before = [sentences[at] for at in places if at < index and sentences[at].use != Use.IGNORE]
        after = sentences[index + 1 : index + 1 + _AFTER]
        is_title = own.heading and own.text == self._title
        return Setting(
            own.speaker,
            "" if is_title else self._title,
            self._dateline,
            () if own.heading else (*self._introduction(opening, first), *self._above(section)),
            () if own.heading else tuple(each.text for each in before),
            sum(each.paragraph == own.paragraph for each in before),
            tuple(each.text for each in after if not each.heading and each.use != Use.IGNORE),
            document.date,
            document.id,
        )

    @cached_property
    def _title(self) -> str:
        first = self._sentences[0]
        return " ".join(self._document.title.split()) or (first.text if first.heading else "")

    @cached_property
    def _dateline(self) -> str:
        start = next((each.start for each in self._sentences if not each.heading and each.use != Use.IGNORE), 0)
        line = self._document.text[max(start - _LONGEST_DATELINE, 0) : start].rpartition("\n")[2]
        dateline = line.partition("(")[0].strip(" -_—–")
        place, comma, rest = dateline.partition(",")
        return place.title() + comma + rest if len(place) > 2 and place.isupper() else ""

    @cached_property
    def _headings(self) -> list[int]:
        return [at for at, sentence in enumerate(self._sentences) if sentence.heading]

    @cached_property
    def _paragraph_starts(self) -> dict[int, int]:
        return {self._sentences[at].paragraph: at for at in reversed(range(len(self._sentences)))}

    @cached_property
    def _parents(self) -> list[str]:
        """Per heading: the one above it. Levels are lost, but one that recurs stands under the last that does not."""
        texts = [self._sentences[at].text for at in self._headings]
        counts, parents, last = Counter(texts), [], ""
        for number, text in enumerate(texts):
            is_stacked = number and self._headings[number - 1] == self._headings[number] - 1
            parents.append(texts[number - 1] if is_stacked else last if counts[text] > 1 else "")
            last = text if counts[text] == 1 else last
        return parents

    def _above(self, section: int) -> list[str]:
        found = [self._sentences[self._headings[section]].text, self._parents[section]] if section >= 0 else []
        return [text for text in found if text and text != self._title]

    def _introduction(self, opening: int, first: int) -> list[str]:
        """The line with a colon that stands above a run of one-sentence paragraphs."""
        for at in range(opening - 1, max(first, opening - 2 * _BEFORE) - 1, -1):
            sentence = self._sentences[at]
            if sentence.text.endswith(":"):
                return [sentence.text]
            if self._paragraph_starts[sentence.paragraph] != at:
                break
        return []
