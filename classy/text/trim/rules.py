"""A language's trimming patterns, expanded into sets."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from classy.files import resource_lines

_PHRASE_FILES = ("lead", "medial", "attribution")
_WORD_FILES = ("words", "phrases", "claims", "sources", "speech")


def expand(pattern: str) -> list[str]:
    """Every phrase of a pattern: `in (actual |)fact` gives "in actual fact" and "in fact"."""
    if "(" not in pattern:
        return [pattern]
    parts = pattern.replace(")", "(").split("(")
    return list(map("".join, product(*(part.split("|") for part in parts))))


def _inflect(entry: str) -> list[str]:
    """`accuse+` stands for the regular forms of "accuse". Spellings that do not exist match nothing and do no harm."""
    if entry[-1] != "+":
        return expand(entry)
    word = entry[:-1]
    stem = word[:-1] + "i" if word[-1] == "y" and word[-2] not in "aeou" else word.removesuffix("e")
    return [word, word + "s", stem + "es", stem + "ed", word.removesuffix("e") + "ing"]


def _as_tokens(words: Iterable[str]) -> frozenset[str]:
    """The words as splitting at spaces may give them, so that the quick tests need not clean each token."""
    return frozenset(form + mark for word in words for form in (word, word.capitalize()) for mark in ("", ",", "."))


def _first_words(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)


def _read(language: str) -> dict[str, frozenset[str]]:
    entries: dict[str, list[str]] = defaultdict(list)
    for name in _PHRASE_FILES + _WORD_FILES:
        heading = ""
        for line in resource_lines(f"{language}/trim/{name}.txt"):
            if line[0] == "[":
                heading = f"{name} {line[1:-1]}" if name in _PHRASE_FILES else line[1:-1]
            elif name in _PHRASE_FILES:
                entries[heading] += expand(line)
            else:
                entries[heading] += [word for entry in line.split() for word in _inflect(entry.replace("_", " "))]
    return {heading: frozenset(found) for heading, found in entries.items()}


class Rules(dict[str, frozenset[str]]):
    """The entries under each `[heading]` of a language's files. A rule whose heading is missing never fires.

    Headings in the files of phrases carry the file's name: "lead with comma". The attributes are derived sets.
    """

    def __init__(self, language: str) -> None:
        super().__init__(_read(language))
        self.verbs = self._union("verb", "auxiliary")
        self.subjects = self._union("determiner", "subject pronoun", "number")
        self.openers = self._union("preposition", "subordinator", "opener")
        self.function_words = self.openers | self.subjects | self._union("coordinator", "relative")
        self.pronouns = self._union("personal pronoun", "other pronoun")
        self.past_suffixes = tuple(self["past suffix"])
        self.present_suffixes = tuple(self["present suffix"])
        self.gerund_suffixes = tuple(self["gerund suffix"])
        self.adjective_suffixes = tuple(self["adjective suffix"])

        self.bare_leads = self._union("lead conjunction", "lead bare")
        self.bare_lead_starts = _first_words(self.bare_leads)

        self.attribution_tokens = _as_tokens(self["attribution verb"] | _first_words(self["attribution preposition"]))
        self.sources = self._union("bystander", "record keeper", "other source")
        self.agents = self._union("person", "role", "stand-in", "subject pronoun") - self["number"]
        self.scope_words = self._union("negation", "condition")
        self.people = self._union("person", "role")
        self.indispensable = self._union("qualifier", "limit", "reporting")
        self.loaded = self._union("qualifier", "reporting", "blame", "contested", "interest")
        self.partisan = self._union("blame", "interest", "speaks for a group")

        self.speech_signs = self._union("speech sign", "hesitation") - self["weak hesitation"]
        self.speech_tokens = _as_tokens(self._union("speech sign", "hesitation")) | self["false start"]
        self.hint_tokens = self.speech_tokens | _as_tokens(self["speech hint"])
        self.opening_tokens = _as_tokens(self["spoken opening"] - self["lead conjunction"])
        self.filler_starts = self["hesitation"] | _first_words(self["spoken filler"])
        self.dangling = self._union("unfinished", "article", "preposition", "coordinator", "auxiliary")
        self.unfinished = self._union("unfinished", "determiner", "preposition", "coordinator", "subordinator")

    def __missing__(self, heading: str) -> frozenset[str]:
        return frozenset()

    def _union(self, *headings: str) -> frozenset[str]:
        return frozenset().union(*(self[heading] for heading in headings))

    def is_verb(self, word: str) -> bool:
        """Whether the word can be a finite verb."""
        return word in self.verbs or (
            word.endswith(self.past_suffixes)
            and len(word) > 4
            and word.isalpha()
            and word.islower()
            and word not in self["not a verb"]
        )

    def has_verb(self, words: list[str]) -> bool:
        return not self.verbs.isdisjoint(words) or any(
            self.is_verb(word) for word in words if word.endswith(self.past_suffixes)
        )

    def starts_predicate(self, words: list[str]) -> bool:
        if not words:
            return False
        first = words[words[0] in self["adverb"] and len(words) > 1]
        return self.is_verb(first) or first in self["verb after subject"]

    def starts_subject(self, word: str) -> bool:
        return word in self.subjects or word[0].isupper() or word[0].isdigit()

    def is_introduction(self, words: list[str]) -> bool:
        """Whether these words, which a comma follows, lead up to a clause: "In 1990", "When it rained"."""
        first = words[0].lower()
        return first in self.openers or words[0] in self["calendar"]

    def has_main_clause(self, parts: list[list[str]]) -> bool:
        """Not so "Lee, who resigned," nor "When the dam broke,": they still wait for their verb."""
        first = parts[0]
        is_clause = first[0].lower() not in self["subordinator"] and not self["auxiliary"].isdisjoint(first)
        skipped = self.is_introduction(first) and not is_clause and not self["inverts"]
        return any(part[0] not in self["relative"] and self.has_verb(part) for part in parts[skipped:])


@cache
def load_rules(language: str) -> Rules:
    return Rules(language)
