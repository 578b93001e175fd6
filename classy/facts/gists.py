"""What one sentence or heading is about: whom it names, what it takes for known, and the slots that its words fill."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from classy.facts.clauses import verb_in
from classy.facts.parsing import parse_of
from classy.facts.words import Word, Words, texts
from classy.language import load_language
from classy.language.background import built_in_background
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of
from classy.text.grammar.descriptions import Description, described
from classy.text.grammar.reference import points_back
from classy.text.grammar.verbs import is_gerund, is_past, is_plural

# With this many keys, two sentences are seldom alike by chance.
LONG = 7
# Where no verb is known, the subject is taken to be this many first words.
_SUBJECT_WORDS = 3
# A longer response says what it responds to.
_RESPONSE_KEYS = 5


class Name(NamedTuple):
    keys: frozenset[str]  # less its title
    role: str  # "subject", "object", "place", "source", or the preposition before it
    title: str  # an honorific, or "office"


class Slot(NamedTuple):
    word: Word
    kind: str  # "name", "title", "date", "label" (a figure that tells things apart), "dose", "figure", "verb", "plain"
    # Whether it stands "after" or "before" another word, that word's key, and the links between the two.
    neighbours: set[tuple[str, ...]]


class Gist:
    """Get one from `gist_of`."""

    def __init__(self, text: str, code: str) -> None:
        self.parse = parse_of(text, code)
        self.lexicon = lexicon = self.parse.lexicon
        self.words = words = [word for word in self.parse.said if word.text != '"']
        self.verb = verb_in(words, lexicon)
        start = min(len(self.parse.clauses[0].fronted), self.verb or 0) if self.parse.clauses else 0
        start += texts(words[start : start + 1]) == (",",)
        # A first word has a capital anyway. It is taken for a name if it is rare, or acts on something by itself.
        self.is_guessed = False
        if (
            words
            and words[0].kind == "plain"
            and text[words[0].start].isupper()
            and not is_gerund(words[0].text, lexicon)
        ):
            is_bare = (
                self.verb == 1 and not is_plural(words[0].text, lexicon) and words[1].text not in lexicon.auxiliary
            )
            acts = is_bare and any(
                (word.kind in ("name", "plain") and not word.text.endswith("ly")) or word.text in lexicon.determiner
                for word in words[2:3]
            )
            is_rare = _is_rare(words[0].text, code) and not words[0].text.endswith(lexicon.noun_ending)
            if is_rare or acts:
                words[0], self.is_guessed = words[0]._replace(kind="name"), not is_rare
        self.subject = self._noun_phrase(words[start : self.verb or _SUBJECT_WORDS])

    def _noun_phrase(self, words: Words) -> Words:
        return list(takewhile(lambda word: word.kind != "sign" and word.text not in self.lexicon.preposition, words))

    @cached_property
    def keys(self) -> frozenset[str]:
        """Of the words that tell its subject: no dates, quantities or words for the kind of text."""
        telling = (slot.word for slot in self.slots if slot.kind not in ("date", "figure", "title"))
        return frozenset(word.key for word in telling if word.text.lower() not in self.lexicon.structural)

    @cached_property
    def things(self) -> frozenset[str]:
        """The keys of its common nouns, less those that only say where."""
        found, role = set(), ""
        kinds = {slot.word: slot.kind for slot in self.slots}
        for word in self.words:
            role = word.text if word.text in self.lexicon.preposition else "" if kinds.get(word) == "verb" else role
            if (
                kinds.get(word) == "plain"
                and role not in self.lexicon.circumstance
                and word.text not in self.lexicon.anonymous
            ):
                found.add(word.key)
        return self.keys & found

    @cached_property
    def names(self) -> list[Name]:
        lexicon, found = self.lexicon, []
        for words, role in ((self.words, "object"), (self.parse.speaker, "source")):
            before = ""
            for is_name, group in groupby(words, lambda word: word.kind == "name"):
                run = list(group)
                said = [word.text.lower() for word in run]
                if is_name:
                    titles = [at + 1 for at, text in enumerate(said[:-1]) if text in lexicon.title]
                    title = (
                        said[0] if said[0] in lexicon.honorific else "office" * bool(titles or before in lexicon.role)
                    )
                    keys = frozenset(word.key for word in run[max(titles, default=0) :])
                    found.append(Name(keys, "subject" if run[0] in self.subject else role, title))
                elif role != "source" and (links := [text for text in said if text in lexicon.preposition]):
                    role = "place" if links[-1] in lexicon.place else links[-1]
                before = said[-1]
        return found

    @cached_property
    def slots(self) -> list[Slot]:
        lexicon, words = self.lexicon, self.words
        slots = {
            at: Slot(word, self._kind(at), set())
            for at, word in enumerate(words)
            if word.kind in ("name", "figure", "date", "plain") or word.text in lexicon.ordinal
        }
        for left, right in pairwise(slots):
            between = texts(words[left + 1 : right])
            if "," not in between:
                links = [text for text in between if text in lexicon.preposition]
                slots[right].neighbours.add(("after", words[left].key, *links))
                if not links:
                    slots[left].neighbours.add(("before", words[right].key))
        return list(slots.values())

    def _kind(self, at: int) -> str:
        lexicon, word, before = self.lexicon, self.words[at], self.words[max(at - 1, 0)]
        if word.kind == "name" and word.text.lower() in lexicon.title:
            return "title"
        if word.kind == "figure":
            is_named = (before.kind == "name" or (at == 1 and before.kind == "plain")) and at < (self.verb or 0)
            if is_named or before.text.lower() in lexicon.label or not word.text[-1].isdigit():
                return "label"
            return "figure" if lexicon.dose.isdisjoint(texts(self.words[at + 1 : at + 2])) else "dose"
        is_helped = before.text in lexicon.auxiliary and (
            before.text not in lexicon.be or is_gerund(word.text, lexicon)
        )
        is_action = (
            at == self.verb or is_helped or (is_past(word.text, lexicon) and before.text not in lexicon.before_noun)
        )
        return word.kind if word.kind in ("name", "date") else "verb" if is_action else "plain"

    @cached_property
    def dates(self) -> frozenset[str]:
        return frozenset(word.key for word in self.words if word.kind == "date")

    @cached_property
    def is_past(self) -> bool:
        verb = self.words[self.verb].text if self.verb else ""
        return is_past(verb, self.lexicon) or (self.lexicon.tenses | self.lexicon.loose_tenses).get(verb) == "past"

    @cached_property
    def is_running(self) -> bool:
        """It tells how things stand so far: "has damaged 400 homes", "rose to 12"."""
        is_perfect = self.verb is not None and self.words[self.verb].text in ("has", "have")
        return is_perfect or any(
            word.text in ("to", "at") and after.kind == "figure" for word, after in pairwise(self.words)
        )

    @cached_property
    def is_indefinite(self) -> bool:
        """It brings in something new: "A bus crashed"."""
        return bool(self.subject) and self.subject[0].text in (*self.lexicon.indefinite, "another")

    @cached_property
    def is_particular(self) -> bool:
        return self.is_indefinite or any(name.role != "source" for name in self.names)

    @cached_property
    def _described(self) -> list[Description]:
        return described(self.parse.text, self.lexicon.code)

    @cached_property
    def definites(self) -> frozenset[str]:
        """The keys of what it takes for known: "the fire"."""
        return frozenset(self.lexicon.key(each.noun) for each in self._described)

    @cached_property
    def points_back(self) -> bool:
        """Only the sentences before it tell what its pronoun means, or whose words a bare quotation gives."""
        text = self.parse.text
        return points_back(text, self.lexicon.code) or (text[:1] == '"' and text.rstrip(".")[-1:] == '"')

    @cached_property
    def is_about_matter(self) -> bool:
        """It speaks of "the plan" or "the case", or answers one. One firm or person may have many."""
        is_response = not self.lexicon.response.isdisjoint(texts(self.words)) and len(self.keys) <= _RESPONSE_KEYS
        return is_response or any(
            each.is_stand_in and each.singular not in self.lexicon.actors for each in self._described
        )

    @cached_property
    def leans(self) -> bool:
        return self.points_back or self.is_about_matter or any(each.is_stand_in for each in self._described)

    @cached_property
    def stands_alone(self) -> bool:
        """It names its own subject."""
        roles = [name.role for name in self.names if name.role != "source"]
        opening = self.words[self.is_guessed and len(roles) == 1 and not self.dates : self.verb or _SUBJECT_WORDS + 2]
        is_named = any(word.kind == "name" for word in opening)
        is_dated = bool(self.dates) and not self.lexicon.happenings.isdisjoint(self.keys)
        return bool(roles) and (is_named or self.is_indefinite or is_dated) and not self.leans

    @cached_property
    def is_anchored(self) -> bool:
        """It leaves little doubt which event it tells: "Acme bought Borel", "Acme shut in May", "Acme cut 300 jobs"."""
        names = [name for name in self.names if name.role != "source"]
        has_proper = any(word.kind == "name" and not word.text.isupper() for word in self.words)
        is_one = any(word.kind == "name" or word.text == "the" for word in self.subject[:1])
        units = (after.text.removesuffix("s") for word, after in pairwise(self.words) if word.kind == "figure")
        is_counted = is_one and not self.lexicon.duration.issuperset(units)
        return len(names) > 1 or (has_proper and (is_counted or (bool(self.dates) and self.is_past)))

    @cached_property
    def brought_in(self) -> frozenset[str]:
        """The keys of the things that its verb brings in: "launched a phone", "swept through a warehouse"."""
        lexicon, words = self.lexicon, self.words
        for at in range((self.verb or len(words)) + 1, min((self.verb or 0) + 4, len(words))):
            if words[at].text in lexicon.indefinite and words[at - 1].text not in ("in", "after", "during", ","):
                nouns = takewhile(lambda word: word.kind in ("plain", "name"), words[at + 1 :])
                return self.things.intersection([word.key for word in nouns][-1:])
        return frozenset()

    @cached_property
    def needs_scene(self) -> bool:
        """It is read as part of whatever comes before it: "He resigned", "Three were killed"."""
        is_count = bool(self.subject) and self.subject[0].kind in ("figure", "negation")
        return self.leans or (is_count and not self.stands_alone)


@lru_cache(4096)
def gist_of(text: str, code: str) -> Gist:
    return Gist(text, code)


@lru_cache(1024)
def heading_gist(text: str, code: str) -> Gist:
    """Where every word of a heading has a capital, only the rare ones are names."""
    words = (text.title() if text.isupper() else text).rstrip(":").split()
    calendar = load_lexicon(code).calendar
    if all(word[0].isupper() for word in words if len(word) > 3 and word[0].isalpha()):
        words = [
            word.lower() if word[1:].islower() and not (word in calendar or _is_rare(word.strip(",:"), code)) else word
            for word in words
        ]
    return gist_of(" ".join(words), code)


def _is_rare(word: str, code: str) -> bool:
    return word.isalpha() and stems_of([word], load_language(code))[0] not in built_in_background(code).counts


def substitutions(
    one: Gist, other: Gist, ours: Collection[str], theirs: Collection[str]
) -> Iterator[tuple[Slot, Slot]]:
    """Words of one kind, beside the same word, that only their own side has, with the further keys given."""
    added = [slot for slot in one.slots if slot.word.key not in other.parse.keys and slot.word.key not in theirs]
    gone = [slot for slot in other.slots if slot.word.key not in one.parse.keys and slot.word.key not in ours]
    for slot in added:
        for rival in gone:
            if slot.kind == rival.kind and slot.word.key != rival.word.key and slot.neighbours & rival.neighbours:
                yield slot, rival
