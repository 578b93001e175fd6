"""Small closed classes of words, by language. A class that a language does not list is empty."""

import tomllib
from functools import cache

from classy.files import RESOURCES
from classy.text.language import load_language
from classy.text.terms import stems_of


class WordClasses(dict[str, frozenset[str]]):
    def __missing__(self, name: str) -> frozenset[str]:
        return frozenset()


@cache
def _lists(code: str) -> dict[str, list[str]]:
    path = RESOURCES / code / "word_classes.toml"
    tables = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    return {name: [entry.replace("_", " ") for entry in entries.split()] for name, entries in tables.items()}


@cache
def word_classes(code: str) -> WordClasses:
    """Each class's words and phrases, in lower case."""
    return WordClasses({name: frozenset(entries) for name, entries in _lists(code).items()})


@cache
def class_stems(code: str, name: str) -> tuple[str, ...]:
    return tuple(stems_of(_lists(code).get(name, []), load_language(code)))


@cache
def synonyms(code: str) -> dict[str, str]:
    """For each stem that has synonyms, the one stem that stands for them all. Digits stand for numerals."""
    groups = [group.split("/") for group in _lists(code).get("synonyms", [])]
    groups += [[str(number), word] for number, word in enumerate(_lists(code).get("numerals", []))]
    groups += [[str(10 * number), word] for number, word in enumerate(_lists(code).get("tens", []), 2)]
    stemmed = [stems_of(group, load_language(code)) for group in groups]
    return {stem: group[0] for group in stemmed for stem in group}
