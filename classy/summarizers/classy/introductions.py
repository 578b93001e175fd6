"""A person or an acronym is given in full at its first mention, and short from then on.

What is added stands in square brackets, and comes from the sentence's own document. In any doubt, nothing changes.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from classy.language.tokens import words_of
from classy.summarizers.classy.names import NameRun, Names, is_called
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis

_ACRONYM = re.compile(r"[A-Z]{2,7}\b")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def introduced(analysis: Analysis, picks: list[Pick], asked: str, room: int | None = None) -> list[Pick]:
    """The picks, which are in reading order, as they are printed. The reader knows what they have `asked` about.

    With `room`, additions stop at that many words more than were saved.
    """
    reader = _Reader(analysis, picks, asked)
    printed = []
    for (row, text), mentions in zip(picks, reader.mentions, strict=True):
        edits = []
        for mention in mentions:
            if edit := reader.meets(mention, text, int(analysis.document_of[row])):
                growth = len(edit.text.split()) - len(text[edit.start : edit.end].split())
                if room is None or growth <= room:
                    edits.append(edit)
                    room = None if room is None else room - growth
        for start, end, new in reversed(edits):
            text = text[:start] + new + text[end:]
        reader.read += f" {text}"
        printed.append(Pick(row, text))
    return printed


class _Reader:
    """Whom and what the reader has met so far."""

    def __init__(self, analysis: Analysis, picks: list[Pick], asked: str) -> None:
        self._names = analysis.derived(Names)
        self.read = asked
        self.mentions = [[] if analysis.sentences[row].speaker else self._unquoted(text) for row, text in picks]
        self._all_names = {mention.name for mentions in self.mentions for mention in mentions}
        self._met: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)  # full names, by first and last word

    def _unquoted(self, text: str) -> list[NameRun]:
        quotes = [quote.span() for quote in _QUOTED.finditer(text)]
        mentions = (mention for mention in self._names.mentions(text) if mention.name)
        return [mention for mention in mentions if not any(start < mention.start < end for start, end in quotes)]

    def meets(self, mention: NameRun, text: str, document: int) -> _Edit | None:
        if acronym := _ACRONYM.match(text, mention.start):
            return self._for_acronym(acronym, text, document)
        return self._shortened(mention, document) if len(mention.name) > 1 else self._in_full(mention, text, document)

    def _meet(self, name: tuple[str, ...]) -> None:
        for word in (name[0], name[-1]):
            self._met[word].add(name)

    def _shortened(self, mention: NameRun, document: int) -> _Edit | None:
        name = mention.name
        is_known = any(is_called(met, name) for met in self._met[name[-1]])
        self._meet(name)
        if not is_known or any(map(str.islower, name)):
            return None
        # Some people go by their first name, but only the summary itself can show that the reader will follow.
        short = name[0] if name[:1] in self._all_names and name[-1:] not in self._all_names else name[-1]
        person = self._names.person(document, short)
        namesakes = (other for other in self._all_names | self._met[short] if len(other) > 1 and short in other)
        if (
            person
            and person.name == name
            and short in person.short
            and all(is_called(each, name) for each in namesakes)
        ):
            return _Edit(mention.name_start, mention.end, short)
        return None

    def _in_full(self, mention: NameRun, text: str, document: int) -> _Edit | None:
        word = mention.name[0]
        if not (person := self._names.person(document, word)) or mention.before in person.name:
            return None
        met = self._met[word]
        if all(is_called(each, person.name) for each in met) and (met or " ".join(person.name) in self.read):
            return None
        # "Jordan said that it would host the plant" is not about a Mr Jordan.
        words, following = self._names.words, words_of(text[mention.end :])
        is_a_thing = word.lower() in words.also_a_place or not words.thing_pronoun.isdisjoint(following[:3])
        if is_a_thing and not mention.title:
            return None
        self._meet(person.name)
        if word == person.name[0]:
            return _Edit(mention.end, mention.end, f" [{' '.join(person.name[1:])}]")
        title = () if mention.title or self._names.is_title(mention.before) else person.title
        return _Edit(mention.name_start, mention.name_start, f"[{' '.join((*title, *person.name[:-1]))}] ")

    def _for_acronym(self, acronym: re.Match[str], text: str, document: int) -> _Edit | None:
        short, (start, end) = acronym[0], acronym.span()
        if not (full := self._names.spelled_out(document, short)):
            return None
        is_known = full.lower() in self.read.lower()
        if text.endswith(f"{full} ({short})", 0, end + 1):
            return _Edit(start - len(full) - 2, end + 1, short) if is_known and short in self.read else None
        # A hyphen or a bracket leaves no place for an addition.
        if is_known or full in text or text.startswith(("-", ")", "/"), end):
            return None
        self.read += f" {full}"
        end += 2 * text.startswith(("'s", "’s"), end)
        return _Edit(end, end, f" [{full}]")
