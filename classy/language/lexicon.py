"""Small closed classes of words, by language. A class that a language does not list is empty."""

import tomllib
from functools import cache

from classy.files import RESOURCES
from classy.language import list_sections, load_language
from classy.language.tokens import stems_of

# A word in several of these counts as the last.
_FUNCTION_KINDS = ("idle", "article", "governing", "possessor", "joint", "auxiliary", "hedge", "future", "negation")


class WordClasses(dict[str, frozenset[str]]):
    def __missing__(self, name: str) -> frozenset[str]:
        return frozenset()


@cache
def _lists(code: str) -> dict[str, list[str]]:
    path = RESOURCES / code / "word_classes.toml"
    tables = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    lists = {name: [entry.replace("_", " ") for entry in entries.split()] for name, entries in tables.items()}
    if "past_ending" in lists:
        grammar = list_sections(code, "claims")
        lists["conjugations"] = " ".join(grammar["irregular verbs"]).split()
        lists["irregular_verb"] = [form for verb in lists["conjugations"] for form in verb.split(":")[1:]]
        lists["not_past"] = " ".join(grammar["not past"]).split()
    return lists


@cache
def word_classes(code: str) -> WordClasses:
    """Each class's words and phrases, in lower case."""
    return WordClasses({name: frozenset(entries) for name, entries in _lists(code).items()})


@cache
def paired(code: str, name: str) -> dict[str, str]:
    """A class whose entries read `word>value`."""
    return dict(entry.split(">") for entry in _lists(code).get(name, []))


@cache
def function_kinds(code: str) -> dict[str, str]:
    return {word: kind for kind in _FUNCTION_KINDS for word in _lists(code).get(kind, [])}


@cache
def class_stems(code: str, name: str) -> tuple[str, ...]:
    return tuple(stems_of(_lists(code).get(name, []), load_language(code)))


@cache
def numerals(code: str) -> dict[str, int]:
    values = {word: number for number, word in enumerate(_lists(code).get("numerals", []))}
    values |= {word: 10 * number for number, word in enumerate(_lists(code).get("tens", []), 2)}
    return values | {word: int(value) for word, value in paired(code, "scales").items()}


@cache
def synonyms(code: str) -> dict[str, str]:
    """For each stem that has synonyms or irregular forms, the one stem that stands for them all.

    Digits stand for numerals.
    """
    groups = [group.split("/") for group in _lists(code).get("synonyms", [])]
    groups += [verb.split(":") for verb in _lists(code).get("conjugations", [])]
    groups += [[str(number), word] for word, number in numerals(code).items()]
    heads: dict[str, str] = {}
    for group in groups:
        stems = stems_of(group, load_language(code))
        head = heads.get(stems[0], stems[0])
        heads |= {stem: head for stem in stems if stem not in heads}
    return heads


@cache
def related(code: str) -> dict[str, list[str]]:
    """For a stem of a question, those that its answer may use instead; each stands for its synonyms."""
    found: dict[str, list[str]] = {}
    for group in _lists(code).get("related", []):
        stems = [synonyms(code).get(stem, stem) for stem in stems_of(group.split("/"), load_language(code))]
        found.setdefault(stems[0], []).extend(stems[1:])
    return found
