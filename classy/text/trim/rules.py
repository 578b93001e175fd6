"""A language's trimming patterns, expanded into sets."""

from collections import defaultdict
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


class Rules(dict[str, frozenset[str]]):
    """The entries under each `[heading]` of a language's files. A rule whose heading is missing never fires.

    Headings in the files of phrases carry the file's name: "lead with comma".
    """

    def __init__(self, language: str) -> None:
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
        super().__init__((heading, frozenset(found)) for heading, found in entries.items())
        self.verbs = self["verb"] | self["auxiliary"]
        self.past_suffixes = tuple(entries["past suffix"])
        self.subjects = self["determiner"] | self["subject pronoun"] | self["number"]
        self.openers = self["preposition"] | self["subordinator"] | self["opener"]
        self.gerund_suffixes = tuple(entries["gerund suffix"])
        self.pronouns = self["personal pronoun"] | self["other pronoun"]
        self.speech_signs = self["speech sign"] | self["hesitation"] - self["weak hesitation"]
        self.speech_hints = self["speech hint"] | self["speech sign"] | self["hesitation"]
        self.unfinished = (
            self["unfinished"] | self["determiner"] | self["preposition"] | self["coordinator"] | self["subordinator"]
        )
        self.attribution_words = self["attribution verb"] | {
            phrase.partition(" ")[0] for phrase in self["attribution preposition"]
        }
        self.bare_leads = self["lead conjunction"] | self["lead bare"]
        self.bare_lead_starts = frozenset(phrase.partition(" ")[0] for phrase in self.bare_leads)

    def __missing__(self, heading: str) -> frozenset[str]:
        return frozenset()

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
        return not self.verbs.isdisjoint(words) or any(map(self.is_verb, words))

    def starts_predicate(self, words: list[str]) -> bool:
        return bool(words) and self.is_verb(words[words[0] in self["adverb"] and len(words) > 1])

    def starts_subject(self, word: str) -> bool:
        return word in self.subjects or word[0].isupper() or word[0].isdigit()

    def is_introduction(self, words: list[str]) -> bool:
        """Whether these words, which a comma follows, lead up to a clause: "In 1990", "When it rained"."""
        first = words[0].lower()
        return first in self.openers or words[0] in self["calendar"]


@cache
def load_rules(language: str) -> Rules:
    return Rules(language)
