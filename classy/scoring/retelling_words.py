"""A sentence as the retelling model sees it: the words that carry its meaning, and which of them imply which."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

from classy.facts.lexicon import FactWords
from classy.facts.words import Word
from classy.files import RESOURCES
from classy.language import Language, load_language
from classy.language.background import built_in_background
from classy.language.figures import numerals
from classy.language.lexicon import pairs, sequence, words
from classy.language.tokens import stems_of
from classy.text.grammar.verbs import base_form, is_participle, is_past

# How many of the terms that follow a mood it bears on. A limit or a negation bears on one.
_SCOPE = {"hedge": 2, "future": 2, "aim": 2}
# What is true with one of these is true without.
_SPARE_MOODS = frozenset({"all", "again", "first", "only"})
# How many terms on either side of a figure say what it counts.
_REACH = 2
# In a sentence of this many terms, "900" only rounds "over 900".
_ROUNDING = 10
_ROUNDED = "over", "nearly"
_EDIT = 3  # words
_FIGURE_WEIGHT = 6.0
_BRITISH = re.compile(r"(?<=\w{4})is(?=e[ds]?$|ing$|ation)|(?<=\w{3})our(?=s?$)|(?<=def|off|lic)enc")
_INFLECTION = re.compile(r"(?:ing|ed|ies|es|e|s|y)$")
_PEOPLE = ("ian", "an", "ese", "ish", "i")
_PLACE_ENDING = re.compile(r"(?<=\w{3})(?:e?an|ian|ia|ium|ese|ish|[aeiy]){1,2}$")


class RetellingWords(FactWords):
    """resources/en/retelling.txt explains each class."""

    FILE = "retelling"

    bounds = pairs()
    aim = words()
    contrast = pairs()
    framing = words()
    phrasal = pairs()
    restriction = words()
    measure = words()
    filler = words()
    wish = words()
    achieving = words()
    rescheduling = words()
    reply = words()
    proviso = words()
    opinion = words()
    light = words()
    alike = sequence()

    @cached_property
    def groups(self) -> dict[str, set[int]]:
        """For a key, the groups of `alike` that hold it."""
        found: dict[str, set[int]] = {}
        for number, group in enumerate(self.alike):
            for word in group.split("/"):
                found.setdefault(self.key(word), set()).add(number)
        return found

    @cached_property
    def phrasal_verbs(self) -> dict[tuple[str, str], str]:
        return {(self.lemma(phrase.split()[0]), phrase.split()[1]): verb for phrase, verb in self.phrasal.items()}

    @cached_property
    def particles(self) -> frozenset[str]:
        return frozenset(particle for _, particle in self.phrasal_verbs)

    @cached_property
    def breaks(self) -> frozenset[str]:
        return self.coordinator.union(self.subordinator, self.relative, ",;:", {"as"})

    @cached_property
    def asides(self) -> frozenset[str]:
        return self.connective.union(self.idle, self.honorific, self.company_suffix, ',"', {"that"})

    def is_empty(self, word: str) -> bool:
        """A retelling may add or drop it at will. WHO and US are no pronouns."""
        return word.lower() in self._empty and not (word.isupper() and len(word) > 1)

    @cached_property
    def _empty(self) -> frozenset[str]:
        return self.function.union(self.honorific, self.connective, self.company_suffix, self.framing)


class ContentWord(NamedTuple):
    stem: str
    kind: str  # name, figure, date or plain
    text: str
    weight: float  # its rarity in text at large
    key: str  # the fact engine's, which has its own synonyms and opposites
    role: str  # the preposition of its phrase
    is_place: bool
    phrase: int
    clause: int
    is_verb: bool
    is_noun: bool
    is_asserted: bool  # it is not only wanted, as after "urged him to"
    moods: frozenset[str]  # the negations, hedges and limits that bear on it
    is_negated: bool  # its clause has a negation


class Telling:
    def __init__(self, words: Sequence[Word], language: Language) -> None:
        self.language, self._lexicon = language, RetellingWords.of(language.code)
        self._words = words = list(_joined(words, self._lexicon))
        self._texts = {word.text for word in words}
        self._moods = list(map(self._mood, range(len(words))))
        self.moods = frozenset(filter(None, self._moods))
        self.signs = self._texts.intersection("?<>=≤≥+±")
        self.terms = list(self._terms())

    def _mood(self, at: int) -> str:
        word, lexicon = self._words[at], self._lexicon
        if word.text in lexicon.bounds:
            return lexicon.bounds[word.text]
        if word.text in lexicon.opinion:
            return "opinion"
        if word.kind in ("negation", "future", "hedge"):
            return word.kind
        phrase = " ".join(each.text for each in self._words[at : at + 2])
        return "aim" if word.text in lexicon.aim or phrase in lexicon.aim else ""

    def _terms(self) -> Iterator[ContentWord]:
        lexicon = self._lexicon
        clauses = list(accumulate(int(word.text in lexicon.breaks) for word in self._words))
        negated = {clause for clause, mood in zip(clauses, self._moods, strict=True) if mood == "negation"}
        role = earlier = before = ""
        is_wished, is_achieved = False, not self._texts.isdisjoint(lexicon.achieving)
        phrase = 0
        reach: dict[str, int] = {}
        following = [*self._words[1:], *self._words[-1:]]
        for word, after, clause, mood in zip(self._words, following, clauses, self._moods, strict=True):
            if word.text in lexicon.breaks:
                role, reach = "", {}
            elif word.text in lexicon.preposition:
                role = word.text
            is_pronoun = word.text == "1" and word.end - word.start > 1 and after.text in ("of", "another")
            if word.kind not in ("name", "figure", "date", "plain") or lexicon.is_empty(word.text) or is_pronoun:
                phrase += word.text != "'s"
            elif word.text not in lexicon.bounds:
                is_verb = word.kind == "plain" and before not in lexicon.before_noun
                is_verb &= (
                    is_past(word.text, lexicon)
                    or word.text in lexicon.finite
                    or _follows_auxiliary(word.text, before, lexicon)
                )
                # "Is a forgery" says as much as a verb.
                is_verb |= word.kind == "plain" and before in lexicon.indefinite and earlier in lexicon.be
                role, phrase = "" if is_verb else role, phrase + is_verb
                is_verb &= word.text not in lexicon.light
                for part in _parts(word.text, word.kind, not before, self.language):
                    key = word.key if part[2] == word.text else part[0]
                    yield ContentWord(
                        *part,
                        key,
                        role,
                        role in lexicon.place,
                        phrase,
                        clause,
                        is_verb,
                        before in lexicon.before_noun,
                        not is_wished and (is_achieved or before != "to"),
                        frozenset(reach),
                        clause in negated,
                    )
                    reach = {each: left - 1 for each, left in reach.items() if left > 1}
                phrase += is_verb or word.text in lexicon.light
            is_wished = (is_wished and word.text not in ",;") or (
                word.text in lexicon.wish and before not in lexicon.article
            )
            if mood:
                reach[mood] = _SCOPE.get(mood, 1)
            earlier, before = before, word.text

    @cached_property
    def places(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for at, term in enumerate(self.terms):
            found.setdefault(term.stem, []).append(at)
        return found

    @cached_property
    def measures(self) -> dict[str, set[str]]:
        """Its figures, by what they count. Ages and durations are left out: they seldom get revised."""
        found: dict[str, set[str]] = {}
        unit = None
        for term in reversed(self.terms):
            if term.kind != "figure":
                unit = term if term.kind == "plain" and term.text.rstrip("s") not in self._lexicon.duration else None
            elif unit and unit.clause == term.clause:
                found.setdefault(unit.key, set()).add(term.stem)
        return found

    @cached_property
    def is_passive(self) -> bool:
        lexicon = self._lexicon
        return any(
            one.text in lexicon.be and is_participle(other.text, lexicon) for one, other in pairwise(self._words)
        )

    def beside(self, at: int) -> list[int]:
        """The places of a term's neighbours in its clause."""
        near = range(max(at - _REACH, 0), min(at + _REACH + 1, len(self.terms)))
        return [each for each in near if each != at and self.terms[each].clause == self.terms[at].clause]

    def turns(self, other: "Telling") -> bool:
        """One has a small word, such as "up" or "before", where the other has its opposite."""
        ours, theirs = self._texts - other._texts, other._texts - self._texts
        return any(ours.intersection(pair) and theirs.intersection(pair) for pair in self._lexicon.contrast.items())

    def is_edit_of(self, other: "Telling") -> bool:
        """It is the other word for word, but in one short place."""
        ours, theirs = (
            [word.text for word in each._words if word.text not in self._lexicon.asides] for each in (self, other)
        )
        for end in (0, -1):
            while ours and theirs and ours[end] == theirs[end]:
                del ours[end], theirs[end]
        return bool(ours or theirs) and len(ours) < _EDIT and len(theirs) <= _EDIT

    def agrees(self, term: ContentWord, known: ContentWord) -> bool:
        """The known term's moods are somewhere in this sentence, and a negation bears on both or on neither."""
        kept = self.moods | _SPARE_MOODS
        if "aim" in kept or "future" in kept:
            kept |= {"aim", "future"}
        if "hedge" in kept:
            kept |= {"aim", "opinion"}
        if not self._texts.isdisjoint(self._lexicon.saying):
            kept |= {"opinion"}
        if (
            term.is_verb
            and term.is_asserted
            and not known.is_asserted
            and kept.isdisjoint(("aim", "hedge"))
            and self._texts.isdisjoint(self._lexicon.wish)
        ):
            return False
        is_denied = "negation" in term.moods and not known.is_negated
        return known.moods <= kept and not is_denied and ("negation" not in known.moods or term.is_negated)


def _joined(words: Sequence[Word], lexicon: RetellingWords) -> Iterator[Word]:
    """With one word for each phrasal verb. The fact engine's limits, such as "safe", are plain words here."""
    at = 0
    while at < len(words):
        word, verb = words[at], None
        if at + 1 < len(words) and words[at + 1].text in lexicon.particles:
            verb = lexicon.phrasal_verbs.get((lexicon.lemma(word.text), words[at + 1].text))
        if verb or (
            word.kind == "limit"
            and word.text not in lexicon.determiner
            and word.text not in load_language(lexicon.code).stop_words
        ):
            word = word._replace(text=verb or word.text, kind="plain", key=lexicon.key(verb or word.text))
        at += 2 if verb else 1
        yield word


def _follows_auxiliary(word: str, before: str, lexicon: RetellingWords) -> bool:
    """As a verb or a predicate does, but not the object of "have"."""
    return (
        before in lexicon.be
        or before in lexicon.modal
        or (before in lexicon.auxiliary and is_participle(word, lexicon))
    )


@lru_cache(50_000)
def _parts(text: str, kind: str, opens: bool, language: Language) -> list[tuple[str, str, str, float]]:
    """Each one's stem, kind, text and weight. An opening word that is no common one is taken for a name."""
    lexicon, values = RetellingWords.of(language.code), numerals(language.code)
    if kind == "figure":
        figure, unit = re.fullmatch(r"(?:about )?(.*?)(?:(?<=\d)-([^\W\d].*))?", text).groups()  # type: ignore[union-attr]
        return [(figure, kind, text, _FIGURE_WEIGHT), *(_parts(unit, "plain", False, language) if unit else ())]
    if kind == "plain" and not text.islower():
        return [(text, kind, text, _FIGURE_WEIGHT)]  # a unit, whose case counts
    found = []
    for part in [text] if kind == "date" or any(map(str.isdigit, text)) else text.split("-"):
        if kind == "plain" and part in values:
            found.append((str(values[part]), "figure", part, _FIGURE_WEIGHT))
        elif part and (part == text or part not in lexicon.function):
            (stem,) = stems_of([_american(base_form(part.lower(), lexicon))], language)
            weight = min(max(log(1e-2 / built_in_background(language.code).shares([stem])[0]), 1), 8)
            is_name = (
                opens and kind == "plain" and part not in language.stop_words and _related(stem, language.code) is None
            )
            is_name |= kind == "name" and (part == text or not part.islower())
            found.append((stem, "name" if is_name else "date" if kind == "date" else "plain", part, weight))
    return found


def _american(word: str) -> str:
    return _BRITISH.sub(lambda found: {"is": "iz", "our": "or", "enc": "ens"}[found[0]], word)


@cache
def _table(code: str) -> list[str]:
    """Its lines are sorted."""
    path = RESOURCES / code / "retelling_words.txt"
    return path.read_text("utf-8").rpartition("#")[2].splitlines()[1:] if path.exists() else []


@lru_cache(20_000)
def _related(stem: str, code: str) -> tuple[frozenset[str], frozenset[str]] | None:
    """The stems that imply a common word's, and its opposites. None for any other."""
    table = _table(code)
    at = bisect_left(table, f"{stem} ")
    own, _, rest = "".join(table[at : at + 1]).partition(" ")
    implying, _, opposite = rest.partition("|")
    return (frozenset(implying.split()), frozenset(opposite.split())) if own == stem else None


def opposes(one: ContentWord, other: ContentWord, language: Language) -> bool:
    related = _related(one.stem, language.code)
    return bool(related and other.stem in related[1]) or (one.key, other.key) in FactWords.of(language.code).opposed


def _are_akin(one: ContentWord, other: ContentWord) -> bool:
    """Of one stem. So are "approve" and "approval", but also "production" and "productivity"."""
    if one.kind != "plain" or other.kind != "plain" or one.key == other.key or one.is_verb or other.is_verb:
        return True
    shorter, longer = sorted((one.text, other.text), key=len)
    return longer.startswith(_INFLECTION.sub("", shorter))


def links_between(new: Telling, known: Telling) -> list[list[int]]:
    """For each term of `new`, the places of those in `known` that are the same or imply it."""
    links = [[at for at in known.places.get(term.stem, ()) if _are_akin(term, known.terms[at])] for term in new.terms]
    groups = RetellingWords.of(new.language.code).groups
    spare = [(there, term) for there, term in enumerate(known.terms) if term.kind == "plain"]
    for at, term in enumerate(new.terms):
        if not links[at] and term.kind == "plain":
            implying, _ = _related(term.stem, new.language.code) or (frozenset(), None)
            own = groups.get(term.key, set())
            alike = (
                (there, other)
                for there, other in spare
                if other.key == term.key or other.stem in implying or not own.isdisjoint(groups.get(other.key, ()))
            )
            links[at] = [there for there, other in alike if not opposes(term, other, new.language)]
        elif not links[at] and term.kind == "figure" and len(new.terms) >= _ROUNDING:
            links[at] = [there for word in _ROUNDED for there in known.places.get(f"{word} {term.stem}", ())]
    for at, places in _other_names(new, known):
        links[at] = links[at] or places
    for there, places in _other_names(known, new):
        for at in places:
            links[at] = links[at] or [there]
    return links


def _surname(telling: Telling, at: int) -> str:
    own, *rest = telling.terms[at : at + 2]
    return next((term.stem for term in rest if term.kind == "name" and term.phrase == own.phrase), "")


def _is_misspelt(one: str, other: str) -> bool:
    """As a name from another alphabet is: one letter inside it differs."""
    return (
        len(one) == len(other) > 5
        and (one[0], one[-1]) == (other[0], other[-1])
        and sum(map(str.__ne__, one, other)) == 1
    )


def _other_names(short: Telling, full: Telling) -> Iterator[tuple[int, list[int]]]:
    """The names in `short` that `full` has in another form: ECB for European Central Bank, German for Germany."""
    for at, term in enumerate(short.terms):
        if term.kind != "name":
            continue
        name = term.text.lower()
        root = _PLACE_ENDING.sub("", name) if name.endswith(_PEOPLE) else None
        for there, other in enumerate(full.terms):
            if (
                other.kind == "name"
                and _is_misspelt(name, other.text.lower())
                and _surname(short, at) == _surname(full, there) != ""
            ):
                yield at, [there]
            if root and other.kind == "name" and _PLACE_ENDING.sub("", other.text.lower()) == root:
                yield at, [there]
            if term.text.isupper() and len(name) > 1 and other.text[0].lower() == name[0]:
                run = full.terms[there : there + len(name)]
                if "".join(each.text[0] for each in run).lower() == name and run[-1].kind == "name":
                    yield at, list(range(there, there + len(run)))
