"""What one sentence or heading is about: whom it names, and where two of them fill one slot in different ways."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from classy.facts.clauses import verb_in
from classy.facts.reading import reading_of
from classy.facts.words import Word, texts
from classy.language import load_language
from classy.language.background import built_in_background
from classy.language.tokens import stems_of
from classy.text.grammar.reference import points_back
from classy.text.grammar.verbs import is_gerund, is_past, is_verb


class Name(NamedTuple):
    words: frozenset[str]  # less its title
    role: str  # "subject", "object", "place", "source", or the preposition before it
    honorific: str
    has_office: bool


class Slot(NamedTuple):
    word: Word
    kind: str  # "name", "date", "label" (a figure that tells things apart), "figure", "verb" or "plain"
    neighbours: frozenset[tuple[str, ...]]


class Topic:
    """Get one from `topic_of`."""

    def __init__(self, text: str, code: str) -> None:
        self.reading = reading_of(text, code)
        self.lexicon = lexicon = self.reading.lexicon
        self.words = [word._replace(kind="name") if self._is_rare_name(word) else word for word in self.reading.said]
        self.verb = verb_in(self.words, lexicon)
        clauses = self.reading.clauses
        start = min(len(clauses[0].fronted), self.verb or 0) if clauses else 0
        # Where no verb is known, the subject is taken to come first.
        opening = self.words[start : self.verb or 3]
        opening = opening[1:] if opening and opening[0].kind == "sign" else opening
        ends = (
            at for at, word in enumerate(opening) if at and (word.kind == "sign" or word.text in lexicon.preposition)
        )
        self.subject = opening[: next(ends, len(opening))]

    def _is_rare_name(self, word: Word) -> bool:
        """A first word has a capital anyway: it is a name if the language at large does not know it."""
        code = self.lexicon.code
        return word.kind == "plain" and self.reading.text[word.start].isupper() and is_rare(word.text, code)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Of the words that tell its subject: no dates, quantities or words for the kind of text."""
        lexicon = self.lexicon
        words = (word for word in self.words if word.kind in ("name", "plain") and word.text not in lexicon.structural)
        return frozenset(word.key for word in words).union(slot.word.key for slot in self.slots if slot.kind == "label")

    @cached_property
    def focus(self) -> frozenset[str]:
        """The keys of its subject and object; without a verb, all."""
        if self.verb is None:
            return self.keys
        after = self.words[self.verb + 1 :]
        end = next((at for at, word in enumerate(after) if word.text in self.lexicon.preposition), len(after))
        nouns = (word for word in after[:end] if not is_past(word.text, self.lexicon))
        return self.keys.intersection(word.key for word in (*self.subject, *nouns))

    @cached_property
    def names(self) -> list[Name]:
        lexicon, found = self.lexicon, []
        for words, is_source in ((self.words, False), (self.reading.speaker, True)):
            role, before = "source" if is_source else "object", ""
            for is_name, group in groupby(words, lambda word: word.kind == "name"):
                run = list(group)
                if not is_name:
                    links = [word.text for word in run if word.text in lexicon.preposition]
                    role = role if is_source or not links else "place" if links[-1] in lexicon.place else links[-1]
                    before = run[-1].text
                    continue
                keys = [word.key for word in run]
                start = max(
                    (at + 1 for at, key in enumerate(keys[:-1]) if key in lexicon.role or key in lexicon.honorific),
                    default=0,
                )
                honorific = keys[0] if keys[0] in lexicon.honorific else ""
                has_office = before in lexicon.role or (start > 0 and not honorific)
                found.append(
                    Name(frozenset(keys[start:]), "subject" if run[0] in self.subject else role, honorific, has_office)
                )
        return found

    @cached_property
    def is_indefinite(self) -> bool:
        """It brings in something new: "A bus crashed"."""
        return bool(self.subject) and self.subject[0].text in (*self.lexicon.indefinite, "another")

    @cached_property
    def is_past(self) -> bool:
        return self.verb is not None and self.lexicon.tenses.get(
            text := self.words[self.verb].text, is_past(text, self.lexicon)
        ) in ("past", True)

    @cached_property
    def definites(self) -> list[Word]:
        """The nouns after "the" that neither a name nor an "of" identifies."""
        found, words = [], self.reading.words
        for at, word in enumerate(words):
            if word.text in self.lexicon.article and word.text not in self.lexicon.indefinite:
                end = at + 1
                while (
                    end < len(words)
                    and words[end].kind == "plain"
                    and (end == at + 1 or not is_verb(words[end].text, self.lexicon))
                ):
                    end += 1
                if end > at + 1 and not (end < len(words) and (words[end].kind == "name" or words[end].text == "of")):
                    found += words[at + 1 : end]
        return found

    @cached_property
    def points_back(self) -> bool:
        """Only the sentences before it tell what its pronoun means, or whose words a bare quotation gives."""
        text = self.reading.text
        return points_back(text, self.lexicon.code) or (text[:1] == '"' and text.rstrip(".")[-1:] == '"')

    @cached_property
    def slots(self) -> list[Slot]:
        lexicon, words, found = self.lexicon, self.words, []
        places = [
            at
            for at, word in enumerate(words)
            if word.kind in ("name", "figure", "date", "plain") or word.text in lexicon.bound_to_article
        ]
        for number, at in enumerate(places):
            neighbours = set()
            for side, other in (("after", number - 1), ("before", number + 1)):
                if 0 <= other < len(places):
                    between = words[min(at, places[other]) + 1 : max(at, places[other])]
                    links = [word.text for word in between if word.text in lexicon.preposition or word.text == ","]
                    if "," not in links and not (links and side == "before"):
                        neighbours.add((side, words[places[other]].key, *links))
            found.append(Slot(words[at], self._kind(at), frozenset(neighbours)))
        return found

    def _kind(self, at: int) -> str:
        lexicon, word = self.lexicon, self.words[at]
        before, after = self.words[max(at - 1, 0)], texts(self.words[at + 1 : at + 2])
        if word.kind == "figure":
            is_named = (before.kind == "name" or (not at - 1 and before.kind == "plain")) and at < (self.verb or 0)
            is_label = (
                before.text.lower() in lexicon.label or before.text == "#" or is_named or not word.text[-1].isdigit()
            )
            return "label" if is_label or (after and after[0] in lexicon.dose) else "figure"
        is_action = (
            at == self.verb
            or is_past(word.text, lexicon)
            or (before.text in lexicon.auxiliary and (before.text not in lexicon.be or is_gerund(word.text, lexicon)))
        )
        return word.kind if word.kind in ("name", "date") else "verb" if is_action else "plain"


@lru_cache(4096)
def topic_of(text: str, code: str) -> Topic:
    return Topic(text, code)


@lru_cache(1024)
def heading_topic(text: str, code: str) -> Topic:
    """Capitals in a heading mark no names, so only rare words keep theirs."""
    words = text.rstrip(":").split()
    if all(word[0].isupper() for word in words if len(word) > 3 and word[0].isalpha()):
        words = [word.capitalize() if text.isupper() else word for word in words]
        words = [
            word.lower() if word.istitle() and len(word) > 1 and not is_rare(word.strip(",:"), code) else word
            for word in words
        ]
    return topic_of(" ".join(words), code)


def is_rare(word: str, code: str) -> bool:
    language = load_language(code)
    return word.isalpha() and stems_of([word], language)[0] not in built_in_background(code).counts


def same_name(one: Name, other: Name, compass: Collection[str]) -> bool:
    """ "Roy" may be "Ana Roy", but "Virginia" is not "West Virginia", nor "Mr Roy" "Mrs Roy"."""
    is_part = one.words <= other.words or other.words <= one.words
    honorifics = {one.honorific, other.honorific} - {"", "dr", "prof"}
    return is_part and len(honorifics) < 2 and (one.words ^ other.words).isdisjoint(compass)


def substitutions(
    one: Topic, other: Topic, ours: Collection[str] = (), theirs: Collection[str] = ()
) -> Iterator[tuple[Slot, Slot]]:
    """Words of one kind, beside the same word, that only their own side has, with `ours` or `theirs`."""
    added = [slot for slot in one.slots if slot.word.key not in other.reading.keys and slot.word.key not in theirs]
    gone = [slot for slot in other.slots if slot.word.key not in one.reading.keys and slot.word.key not in ours]
    for slot in added:
        for rival in gone:
            if slot.kind == rival.kind and slot.word.key != rival.word.key and slot.neighbours & rival.neighbours:
                yield slot, rival
