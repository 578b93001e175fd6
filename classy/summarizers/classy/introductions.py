"""A person or an acronym is given in full at its first mention, and short from then on.

What is added stands in square brackets, and comes from the sentence's own document. In any doubt, nothing changes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from classy.summarizers.classy.words import ReadingWords
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis

_WORD = r"[A-ZÀ-Þ](?:\.(?:[A-Z]\.)*|[\w-]*(?:['’][A-Z]\w+)?)"
_ACRONYM = re.compile(r"[A-Z]{2,7}")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_LONGEST_TITLE = 3  # words
_LONGEST_NAME = 3
# However long a document is, this many of its mentions of a word are weighed.
_MOST_MENTIONS = 40


class _Mention(NamedTuple):
    """A run of capitalised words."""

    start: int
    end: int
    title: tuple[str, ...]  # up to its last role or rank
    name: tuple[str, ...]
    before: str  # the word or the mark on either side
    after: str


class _Person(NamedTuple):
    name: tuple[str, ...]
    title: tuple[str, ...]  # empty unless it is known to be whole
    short: frozenset[str]  # what the document calls them by


class _Names:
    """What each document says of the names in it, found as asked."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self.words = analysis, ReadingWords.of(analysis.language.code)
        self._people: dict[tuple[int, str], _Person | None] = {}
        self._titles = self.words.role | self.words.honorific | self.words.title

    @cached_property
    def _run(self) -> re.Pattern[str]:
        particles = "|".join(sorted(self.words.particle)) or "(?!)"
        # Only a title as short as "Prof." runs on across its full stop.
        gap = rf"(?:(?<=\b\w\w)\.|(?<=\b\w{{3}})\.|(?<=\b\w{{4}})\.)? (?:(?:{particles})[ -]){{0,2}}"
        return re.compile(rf"(?<![\w.'’-]){_WORD}(?:{gap}{_WORD})*")

    def mentions(self, text: str) -> Iterator[_Mention]:
        stop = self._analysis.language.stop_words
        for run in self._run.finditer(text):
            words, start = run[0].split(" "), run.start()
            while words and (words[0].lower() in stop or words[0] in self.words.calendar):
                start += len(words.pop(0)) + 1
            while words and words[-1] in self.words.calendar:
                words.pop()
            if words:
                end = start + len(" ".join(words))
                cut = max(
                    (at + 1 for at, word in enumerate(words) if word.lower().rstrip(".") in self._titles), default=0
                )
                before, after = text[max(start - 20, 0) : start].split()[-1:], text[end : end + 20].split()[:1]
                yield _Mention(start, end, tuple(words[:cut]), tuple(words[cut:]), "".join(before), "".join(after))

    def _sentences_with(self, document: int, word: str) -> list[str]:
        analysis = self._analysis
        if (term := analysis.word_terms.get(word.partition("-")[0])) is None:
            return []
        rows = analysis.rows_holding(term)
        rows = rows[(analysis.document_of[rows] == document) & analysis.selectable[rows]]
        return [analysis.sentences[row].text for row in rows[:_MOST_MENTIONS].tolist()]

    def person(self, document: int, word: str) -> _Person | None:
        """The one person of the document who has `word` as a first or a last name."""
        if (document, word) not in self._people:
            texts = self._sentences_with(document, word)
            found = [each for text in texts for each in self.mentions(text) if word in each.name]
            self._people[document, word] = self._the_one(word, found)
        return self._people[document, word]

    def _the_one(self, word: str, mentions: list[_Mention]) -> _Person | None:
        words = self.words
        full = [each for each in mentions if len(each.name) > 1]
        if not full or full[0] is not mentions[0]:
            return None
        first = full[0]
        name = min((self._trimmed(each) for each in full), key=len)
        given = [part for part in name if part[0].isupper() and part[-1] != "."]
        if len(name) < 2 or len(given) > _LONGEST_NAME or word not in (name[0], name[-1]) or word.isupper():
            return None
        # Two people of one name, a "Mrs." beside her husband, or a place or a firm that is called the same.
        ranks = {each.title[-1] for each in mentions if each.title}
        if (
            any(_unlike(each.name, name) for each in full)
            or len(ranks) > 1
            or not words.body.isdisjoint(map(str.lower, name))
        ):
            return None
        if any(
            not each.title
            and each.before.lower() in words.article | words.place_preposition
            and each.after[:2] not in ("'s", "’s")
            for each in mentions
        ):
            return None
        if not any(self._is_of_a_person(each) for each in mentions):
            return None
        # "Former" or "his rival's" would be part of the title.
        before = first.before.lower()
        is_whole = not before or before in words.preposition | words.reporting | words.subordinator or before[-1] == ","
        is_whole = (
            is_whole
            and len(first.title) <= _LONGEST_TITLE
            and first.name == name
            and words.honorific.isdisjoint(each.lower().rstrip(".") for each in first.title)
        )
        return _Person(
            name, first.title * is_whole, frozenset(each.name[0] for each in mentions if len(each.name) == 1)
        )

    def _trimmed(self, mention: _Mention) -> tuple[str, ...]:
        """Its name, less a nationality or a first word that has a capital only because it opens the sentence."""
        name, analysis = mention.name, self._analysis
        while len(name) > 1:
            term = analysis.word_terms.get(name[0])
            is_common = term is not None and not analysis.is_name[term]
            opens = not mention.title and not mention.before and name == mention.name
            if not (
                (is_common and (opens or len(name) > 2))
                or (len(name) > 2 and name[0].endswith(self.words.nationality_ending))
            ):
                break
            name = name[1:]
        return name

    def _is_of_a_person(self, mention: _Mention) -> bool:
        before, after, words = mention.before.lower(), mention.after.rstrip(".,"), self.words
        return (
            bool(mention.title)
            or before in words.person
            or before in self._titles
            or after in words.saying
            or (before in words.saying and mention.after[:1] in ",.")
        )

    def spelled_out(self, document: int, acronym: str) -> str:
        """The one name in the document whose initials are the acronym, or "" if there is none or there are several."""
        analysis = self._analysis
        stop, found = analysis.language.stop_words, set()
        joint = r"(?:['’]s)?[ -](?:[a-z]{1,3} |& ){0,2}"
        initials = joint.join(rf"{letter}[a-zà-ÿ]+" for letter in acronym)
        rows = range(*analysis.document_starts[document : document + 2])
        text = "\n".join(analysis.sentences[row].text for row in rows if analysis.selectable[row])
        for match in re.finditer(rf"\b{initials}\b(?! [A-Z])", text):
            parts, before = match[0].split(), text[max(match.start() - 20, 0) : match.start()].split(" ")[-2:][0]
            is_defined = text.startswith((f" ({acronym})", f", or {acronym}"), match.end())
            is_whole = not before.istitle() or before.lower() in stop or before[-1] in ".,s"
            if (
                all(part[0].isupper() or part in stop or part == "&" for part in parts)
                and parts[0].lower() not in stop
                and (is_defined or (is_whole and len(acronym) > 2))
            ):
                found.add(match[0])
        return found.pop() if len(found) == 1 else ""


def _unlike(mentioned: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """Initials aside, the mention does not end in the name."""
    ours, theirs = ([part for part in each if part[-1] != "."] for each in (name, mentioned))
    return theirs[-len(ours) :] != ours


def introduced(analysis: Analysis, picks: list[Pick], asked: str, room: int | None = None) -> list[Pick]:
    """The picks, in reading order, as they are printed. What the question has `asked` about is known to the reader.

    With `room`, additions stop at that many words more than were saved.
    """
    names = analysis.derived(_Names)
    met: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    spelled: set[str] = set()
    summary = " ".join(pick.text for pick in picks)
    printed: list[Pick] = []
    for row, text in picks:
        document, edits = int(analysis.document_of[row]), []
        quotes = [quote.span() for quote in _QUOTED.finditer(text)]
        told = " ".join([asked, *(pick.text for pick in printed)])
        for mention in () if analysis.sentences[row].speaker else names.mentions(text):
            if not mention.name or any(start < mention.start < end for start, end in quotes):
                continue
            if _ACRONYM.fullmatch(mention.name[-1]) or _ACRONYM.fullmatch(mention.name[0]):
                edit = _for_acronym(names, document, mention, text, told, spelled)
            else:
                edit = _for_person(names, document, mention, f"{told} {text[: mention.start]}", summary, met)
            if edit:
                start, end, new = edit
                growth = len(new.split()) - len(text[start:end].split())
                if room is None or growth <= room:
                    edits.append(edit)
                    room = room if room is None else room - growth
        for start, end, new in reversed(edits):
            text = text[:start] + new + text[end:]
        printed.append(Pick(row, text))
    return printed


def _for_person(
    names: _Names,
    document: int,
    mention: _Mention,
    told: str,
    summary: str,
    met: defaultdict[str, set[tuple[str, ...]]],
) -> tuple[int, int, str] | None:
    start, word = mention.end - len(" ".join(mention.name)), mention.name[-1]
    if len(mention.name) > 1:
        is_known = mention.name in met[word]
        for each in (word, mention.name[0]):
            met[each].add(mention.name)
        person = names.person(document, word) if is_known else None
        if not person or person.name != mention.name or any(map(str.islower, mention.name)):
            return None
        short = [
            each for each in person.short | {word} if (found := names.person(document, each)) and each in found.short
        ]
        # Anybody else of that name would make the short form unclear.
        others = (
            each.name
            for each in names.mentions(summary)
            if len(short) == 1 and short[0] in each.name and len(each.name) > 1
        )
        return (
            (start, mention.end, short[0])
            if len(short) == 1 and not any(_unlike(other, person.name) for other in others)
            else None
        )
    if not (person := names.person(document, word)):
        return None
    is_known = (
        any(not _unlike(each, person.name) or not _unlike(person.name, each) for each in met[word])
        and len(met[word]) == 1
    )
    if is_known or (not met[word] and " ".join(person.name) in told):
        return None
    met[word].add(person.name)
    if word == person.name[0]:
        return mention.end, mention.end, f" [{' '.join(person.name[1:])}]"
    if mention.before in person.name:
        return None
    title = () if mention.title or mention.before in names.words.person else person.title
    return start, start, f"[{' '.join((*title, *person.name[:-1]))}] "


def _for_acronym(
    names: _Names, document: int, mention: _Mention, text: str, told: str, spelled: set[str]
) -> tuple[int, int, str] | None:
    acronym = mention.name[0] if _ACRONYM.fullmatch(mention.name[0]) else mention.name[-1]
    if not (full := names.spelled_out(document, acronym)):
        return None
    is_known = acronym in spelled or full in told
    if (at := text.find(f"{full} ({acronym})")) >= 0 and at < mention.start <= at + len(full) + 2:
        spelled.add(acronym)
        return (at, mention.end + 1, acronym) if is_known and acronym in told else None
    spelled.add(acronym)
    if is_known or full in text:
        return None
    end = text.index(acronym, mention.start) + len(acronym)
    end += 2 * text.startswith(("'s", "’s"), end)
    return end, end, f" [{full}]"
