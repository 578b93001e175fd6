"""Full names and bare surnames."""

import re
from functools import cache
from typing import NamedTuple

from classy.language import Language
from classy.language.lexicon import word_classes

_CAPITALISED = r"[A-ZÀ-Þ][\w-]*"
# Faster to search for than a word boundary.
_FIRST = r"[A-ZÀ-Þ](?<!\w.)[\w-]*"
_PARTICLES = r"(?:(?:van|von|de|der|den|ten|ter|da|di|del|bin|al) ){0,2}"
_RUN = re.compile(rf"{_FIRST}(?:(?:(?<=\b\w)\.|(?<=\b\w\w)\.)? {_PARTICLES}{_CAPITALISED}){{0,6}}")
_WORD_BEFORE = re.compile(rf"({_FIRST})(?:\s[A-Z]\.)?\s{{1,3}}{_PARTICLES}$")


class Names(NamedTuple):
    introduced: frozenset[str]  # the last words of names given in full
    alone: frozenset[str]  # capitalised words that stand by themselves


def names_in(text: str, language: Language) -> Names:
    introduced, alone, common = set(), set(), _common_words(language)
    for run in _RUN.findall(text):
        words = [word for word in run.split() if word[0].isupper() and word.lower().rstrip(".") not in common]
        if len(words) > 1:
            introduced.add(words[-1])
        elif words and words[0] not in introduced:
            alone.add(words[0])
    return Names(frozenset(introduced), frozenset(alone))


def is_surname(word: str, text: str, start: int, language: Language) -> bool:
    """Where `text` first uses the word after `start`, another name comes before it."""
    at = text.find(word, start)
    before = _WORD_BEFORE.search(text[max(at - 40, start) : at]) if at > 0 else None
    return before is not None and not word.isupper() and before[1].lower() not in _common_words(language)


@cache
def _common_words(language: Language) -> frozenset[str]:
    """Words that are no part of a name, whatever their case. "Dr. Roy" is a bare surname."""
    classes = word_classes(language.code)
    return frozenset(language.stop_words).union(*(classes[name] for name in ("day", "month", "honorific", "opener")))
