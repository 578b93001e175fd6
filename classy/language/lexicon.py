"""Closed classes of words, by language. Each is declared in code, so that a mistyped name is an error.

A file holds each class under its `[name]`, and a class that a language does not list is empty. In an entry, `_` joins
the words of a phrase, `(a|b|)` is a, b or nothing, `word+` stands for a word's regular English forms, and `@name` for
another class.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from itertools import product
from typing import Any, ClassVar, Generic, Self, TypeVar

from classy.files import RESOURCES

Entries = TypeVar("Entries")

_INSTANCES: dict[tuple[type, str], Any] = {}


class _WordClass(Generic[Entries]):
    """Its entries are expanded on first use, and are a plain attribute from then on."""

    def __init__(self, collect: Callable[[list[str]], Entries], *, by_line: bool = False) -> None:
        self._collect, self._by_line = collect, by_line
        self._by_language: dict[str, Entries] = {}

    def __set_name__(self, owner: type["WordLists"], name: str) -> None:
        if any(name in vars(base) for base in owner.__mro__[1:]):
            raise TypeError(f"the word class {name} is declared twice")
        self._owner: Any = owner
        self._name = name

    def __get__(self, lists: "WordLists", owner: type | None = None) -> Entries:
        if lists.code not in self._by_language:
            self._by_language[lists.code] = self._collect(self._entries(lists))
        vars(lists)[self._name] = self._by_language[lists.code]
        return self._by_language[lists.code]

    def _entries(self, lists: "WordLists") -> list[str]:
        section = _sections(self._owner, lists.code).get(self._name, "")
        lines = [line for line in section.splitlines() if line and line[0] != "#"]
        entries: list[str] = []
        for entry in lines if self._by_line else " ".join(lines).split():
            if entry[0] == "@":
                entries += getattr(lists, entry[1:])
            elif entry.isalpha():
                entries.append(entry)
            else:
                entries += _expanded(entry.replace("_", " "))
        return entries


def words() -> _WordClass[frozenset[str]]:
    """Declares a class whose entries are parted by spaces."""
    return _WordClass(frozenset)


def phrases() -> _WordClass[frozenset[str]]:
    """Declares a class with an entry a line."""
    return _WordClass(frozenset, by_line=True)


def sequence() -> _WordClass[tuple[str, ...]]:
    """Declares a class that keeps its order."""
    return _WordClass(tuple)


def pairs() -> _WordClass[dict[str, str]]:
    """Declares a class whose entries read `word>value`."""
    return _WordClass(lambda entries: dict(entry.split(">") for entry in entries))


def _expanded(pattern: str) -> Iterable[str]:
    if pattern[-1] == "+":
        # Spellings that do not exist match nothing, and do no harm.
        word = pattern[:-1]
        stem = word[:-1] + "i" if word[-1] == "y" and word[-2] not in "aeou" else word.removesuffix("e")
        return word, word + "s", stem + "es", stem + "ed", word.removesuffix("e") + "ing"
    return map("".join, product(*(part.split("|") for part in pattern.replace(")", "(").split("("))))


@cache
def _sections(owner: Any, code: str) -> dict[str, str]:
    path = RESOURCES / code / f"{owner.FILE}.txt"
    blocks = f"\n{path.read_text('utf-8')}".split("\n[")[1:] if path.exists() else []
    sections = {name: body for name, _, body in (block.partition("]") for block in blocks)}
    if unknown := [name for name in sections if not isinstance(vars(owner).get(name), _WordClass)]:
        raise LookupError(f"{path}: {owner.__name__} declares no word class {unknown[0]!r}")
    if len(sections) < len(blocks):
        raise LookupError(f"{path}: a word class stands twice")
    return sections


class WordLists:
    """A subclass declares the classes of one file, resources/LANGUAGE/FILE.txt, and inherits those of its bases."""

    FILE: ClassVar[str]

    def __init__(self, code: str) -> None:
        self.code = code

    @classmethod
    def of(cls, code: str) -> Self:
        """The one instance for a language."""
        if (cls, code) not in _INSTANCES:
            _INSTANCES[cls, code] = cls(code)
        lists: Self = _INSTANCES[cls, code]
        return lists


class Lexicon(WordLists):
    """The grammar that every stage shares, in lower case. resources/en/lexicon.txt explains each class."""

    FILE = "lexicon"

    article = words()
    indefinite = words()
    possessive = words()
    determiner = words()
    number_word = words()
    preposition = words()
    coordinator = words()
    complementizer = words()
    subordinator = words()
    relative = words()
    adverb = words()
    opener = words()

    personal = words()
    person_pronoun = words()
    plural_pronoun = words()
    thing_pronoun = words()
    pronoun = words()
    subject_pronoun = words()
    bare_subject = words()

    be = words()
    future = words()
    modal = words()
    negated_auxiliary = words()
    auxiliary = words()
    not_finite = words()
    conjugations = sequence()
    finite_verb = words()
    plain_verb = words()
    intransitive = words()
    past_ending = sequence()
    not_past = words()
    gerund_ending = sequence()
    not_gerund = words()
    plural_ending = sequence()
    verb_second = words()

    negation = words()
    denial = words()
    condition = words()
    hedge = words()

    source_preposition = words()
    saying = words()
    neutral_reporting = words()
    reporting = words()
    said_when = words()

    weekday = sequence()
    month = words()
    day = words()
    relative_date = words()
    time_of_day = words()
    duration = words()

    honorific = words()
    role = words()
    person = words()
    plural = words()
    body = words()

    @cached_property
    def pasts(self) -> dict[str, str]:
        """Each irregular past tense, with its verb."""
        return {past: base for base, past, _ in (verb.split(":") for verb in self.conjugations)}

    @cached_property
    def participles(self) -> dict[str, str]:
        return {participle: base for base, _, participle in (verb.split(":") for verb in self.conjugations)}

    @cached_property
    def finite(self) -> frozenset[str]:
        """The finite verbs that no ending gives away."""
        third_person = (
            verb[:-1] + "ies" if verb[-1] == "y" and verb[-2] not in "aeou" else verb + "e" * (verb[-1] in "shxo") + "s"
            for verb in self.plain_verb
        )
        return (self.auxiliary - self.not_finite).union(self.finite_verb, self.pasts, third_person)

    @cached_property
    def before_noun(self) -> frozenset[str]:
        """What follows one of these is no finite verb: "a retired judge", "of armed men"."""
        return self.article | self.preposition | (self.possessive - self.finite)

    @cached_property
    def calendar(self) -> frozenset[str]:
        """Weekdays and months as they are written, so that "may" and "march" are none in English."""
        names = {*self.weekday, *self.month}
        return frozenset(map(str.capitalize, names)).union(names - self.finite - {"march"})


def load_lexicon(code: str) -> Lexicon:
    return Lexicon.of(code)
