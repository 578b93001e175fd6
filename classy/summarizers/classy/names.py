"""What a document says of the names in it: whose surname a word is, and what an acronym stands for."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from classy.language.tokens import stems_of
from classy.summarizers.classy.words import ReadingWords
from classy.text.analysis import Analysis

_WORD = r"[A-ZÀ-Þ](?:\.(?:[A-Z]\.)*|[\w-]*(?:['’][A-Z]\w+)?)"
_LONGEST_TITLE = 3  # words
_LONGEST_NAME = 3
_RARE = 4e-6
_WELL_KNOWN = 1.5e-5
# However long a document is, a name is judged by this many of the sentences that hold it.
_MOST_SENTENCES = 12


class NameRun(NamedTuple):
    """A run of capitalised words."""

    start: int
    end: int
    title: tuple[str, ...]  # up to its last role or rank
    name: tuple[str, ...]
    before: str  # the word or the mark on either side
    after: str

    @property
    def name_start(self) -> int:
        return self.end - len(" ".join(self.name))


class Person(NamedTuple):
    name: tuple[str, ...]
    title: tuple[str, ...]  # empty unless it is known to be whole
    short: frozenset[str]  # what the document calls them by


def is_called(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Initials aside, one name ends in the other: "Dana K. Voss", "Dutch Dana Voss"."""
    shorter, longer = sorted(([part for part in name if part[-1] != "."] for name in (one, other)), key=len)
    return longer[-max(len(shorter), 2) :] == shorter or one == other


@cache
def _run(code: str) -> re.Pattern[str]:
    particles = "|".join(sorted(ReadingWords.of(code).particle)) or "(?!)"
    # Only a title as short as "Prof." runs on across its full stop.
    gap = rf"(?:(?<=\b\w\w)\.|(?<=\b\w{{3}})\.|(?<=\b\w{{4}})\.)? (?:(?:{particles})[ -]){{0,2}}"
    return re.compile(rf"(?=[A-ZÀ-Þ])(?<![\w.'’-]){_WORD}(?:{gap}{_WORD}){{0,9}}")


class Names:
    """Each name is looked into when it is first asked for."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self.words = analysis, ReadingWords.of(analysis.language.code)
        self._mentions: dict[str, list[NameRun]] = {}
        self._people: dict[tuple[int, str], Person | None] = {}
        self._acronyms: dict[tuple[int, str], str] = {}

    def is_title(self, word: str) -> bool:
        return word.lower().rstrip(".") in self.words.title

    def mentions(self, text: str) -> list[NameRun]:
        if text not in self._mentions:
            self._mentions[text] = list(self._runs(text))
        return self._mentions[text]

    def _runs(self, text: str) -> Iterator[NameRun]:
        stop, calendar = self._analysis.language.stop_words, self.words.calendar
        for run in _run(self.words.code).finditer(text):
            words, start = run[0].split(" "), run.start()
            while words and not self.is_title(words[0]) and (words[0].lower() in stop or words[0] in calendar):
                start += len(words.pop(0)) + 1
            while words and words[-1] in calendar:
                words.pop()
            if words:
                end = start + len(" ".join(words))
                cut = max((at + 1 for at, word in enumerate(words) if self.is_title(word)), default=0)
                before, after = text[max(start - 20, 0) : start].split()[-1:], text[end : end + 20].split()[:1]
                yield NameRun(start, end, tuple(words[:cut]), tuple(words[cut:]), "".join(before), "".join(after))

    def _rows_with(self, document: int, word: str) -> list[int]:
        analysis = self._analysis
        if (term := analysis.word_terms.get(word.partition("-")[0])) is None:
            return []
        rows = analysis.rows_holding(term)
        return rows[(analysis.document_of[rows] == document) & analysis.selectable[rows]][:_MOST_SENTENCES].tolist()

    def person(self, document: int, word: str) -> Person | None:
        """The one person of the document who has `word` as a first or a last name."""
        if (document, word) not in self._people:
            self._people[document, word] = self._the_one(word, self._rows_with(document, word))
        return self._people[document, word]

    def _the_one(self, word: str, rows: list[int]) -> Person | None:
        words, sentences = self.words, self._analysis.sentences
        found: list[tuple[int, NameRun]] = []
        for row in rows:
            found += [(row, each) for each in self.mentions(sentences[row].text) if word in each.name]
            # Whoever is first called by one word is not the one who is named in full later.
            if found and len(found[0][1].name) == 1:
                return None
        mentions = [mention for _, mention in found]
        full = [mention for mention in mentions if len(mention.name) > 1]
        name = min(map(self._without_lead_in, full), key=len, default=())
        given = [part.lower() for part in name if part[0].isupper() and part[-1] != "."]
        if len(name) < 2 or len(given) > _LONGEST_NAME or word not in (name[0], name[-1]) or word.isupper():
            return None
        # Two people of one name, or a "Mrs." beside her husband.
        ranks = {mention.title[-1] for mention in mentions if mention.title}
        is_married = any(rank.lower().rstrip(".") in words.spouse for rank in ranks - set(full[0].title))
        if len(ranks) > 1 or is_married or not all(is_called(mention.name, name) for mention in full):
            return None
        is_of_a_thing = not words.body.isdisjoint(given[1:]) or not words.place_word.isdisjoint(given[:1])
        if is_of_a_thing or any(map(self._is_placed, mentions)):
            return None
        # A name of words that are rare in text at large can be mistaken for little else.
        shares = self._analysis.background.shares(stems_of(given, self._analysis.language))
        if (word == name[0] or shares.max() > _RARE) and not any(self._is_personal(*each) for each in found):
            return None
        # A well-known word may mean something else here, unless the document also uses it alone of a person.
        bare = [(row, mention) for row, mention in found if len(mention.name) == 1]
        is_well_known = shares[0 if word == name[0] else -1] > _WELL_KNOWN
        if is_well_known and not any(self._is_personal(*each) for each in bare):
            return None
        short = frozenset(mention.name[0] for _, mention in bare)
        return Person(name, self._whole_title(full[0]) if full[0].name == name else (), short)

    def _without_lead_in(self, mention: NameRun) -> tuple[str, ...]:
        """Its name, less a nationality, and less a word that has a capital only because it opens the sentence."""
        name, analysis = mention.name, self._analysis
        while len(name) > 1:
            term = analysis.word_terms.get(name[0])
            is_common = term is not None and not analysis.is_name[term]
            opens = not mention.title and not mention.before and name == mention.name
            is_spare = len(name) > 2 and (is_common or name[0].endswith(self.words.nationality_ending))
            if not (is_spare or (is_common and opens) or name[0].lower() in self.words.opener):
                break
            name = name[1:]
        return name

    def _is_honorific(self, word: str) -> bool:
        return word.lower().rstrip(".") in self.words.honorific

    def _is_placed(self, mention: NameRun) -> bool:
        """As in "in Jordan" and "the Hudson"."""
        before = mention.before.lower()
        is_governed = before in self.words.article or before in self.words.place_preposition
        return is_governed and not mention.title and not mention.after.startswith(("'s", "’s"))

    def _is_personal(self, row: int, mention: NameRun) -> bool:
        """It has a title, speaks, is described as people are, or is followed by "he" or "she"."""
        words, sentences = self.words, self._analysis.sentences
        if mention.title or mention.before.lower().rstrip(",") in words.person or self.is_title(mention.before):
            return True
        if mention.after.rstrip(".,") in words.saying or (mention.before in words.saying and mention.after in ",."):
            return True
        following = re.findall(r"\w+", sentences[row].text[mention.end :].lower())
        is_described = mention.after == "," and (
            any(word.isdecimal() and len(word) < 3 for word in following[:1])
            or not words.person.isdisjoint(following[:5])
        )
        opening = [sentence.text.partition(" ")[0].lower() for sentence in sentences[row + 1 : row + 2]]
        return is_described or not words.person_pronoun.isdisjoint(following[:6] + opening)

    def _whole_title(self, mention: NameRun) -> tuple[str, ...]:
        """None of it where a word before it, such as "former", may be part of it."""
        words, before = self.words, mention.before.lower()
        opens_phrase = before[-1:] in "," or before in words.reporting or before in words.subordinator
        is_plain = len(mention.title) <= _LONGEST_TITLE and not any(map(self._is_honorific, mention.title))
        return mention.title if opens_phrase and is_plain else ()

    def spelled_out(self, document: int, acronym: str) -> str:
        """The one name in the document whose initials are the acronym, or "" if there is none or there are several."""
        if (document, acronym) not in self._acronyms:
            found = set(self._with_initials(document, acronym))
            self._acronyms[document, acronym] = found.pop() if len(found) == 1 else ""
        return self._acronyms[document, acronym]

    def _with_initials(self, document: int, acronym: str) -> Iterator[str]:
        """A name is given in full before its acronym, or beside it. Two initials alone may match by chance."""
        analysis, stop = self._analysis, self._analysis.language.stop_words
        for row in self._rows_with(document, acronym)[:1]:
            rows = range(max(analysis.document_starts[document], row - 3 * _MOST_SENTENCES), row + 1)
            text = "\n".join(analysis.sentences[each].text for each in rows if analysis.selectable[each])
            for match in _spelling(len(acronym)).finditer(text):
                parts = re.split(r"[ -]", match[1])
                end = match.end(1)
                is_defined = text.startswith((f" ({acronym})", f", or {acronym}"), end)
                before = text[max(match.start() - 20, 0) : match.start()].split(" ")[-2:][0]
                is_whole = not text[end : end + 2].istitle() and (
                    not before.istitle() or before.lower() in stop or not before.isalpha()
                )
                initials = "".join(part[0] for part in parts if part[0].isupper())
                is_name = parts[0].lower() not in stop and all(part[0].isupper() or part in stop for part in parts)
                if initials == acronym and is_name and (is_defined or (is_whole and len(acronym) > 2)):
                    yield match[1]


@cache
def _spelling(size: int) -> re.Pattern[str]:
    """Finds every run of that many capitalised words, with short words between them."""
    word = r"[A-Z][a-zà-ÿ]+"
    return re.compile(rf"\b(?=({word}(?:(?:['’]s)?[ -](?:[a-z]{{1,3}} ){{0,2}}{word}){{{size - 1}}})\b)")
