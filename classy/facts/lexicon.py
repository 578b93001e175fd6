"""The word classes by which statements are compared."""

import re
from functools import cached_property

from classy.language.lexicon import Lexicon, pairs, phrases, sequence, words
from classy.text.grammar.cues import Cues
from classy.text.grammar.verbs import base_form, is_gerund, is_participle, is_past

_ENDING = re.compile(r"(?:ed|ing|es|e|(?<![su])s)$")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class FactWords(Lexicon):
    """resources/en/facts.txt explains each class."""

    FILE = "facts"

    rewrite = pairs()
    bound = pairs()
    synonyms = sequence()
    opposites = phrases()
    idle = words()
    connective = words()
    time_modifier = words()
    period = words()
    clock = words()

    doubt = words()
    limit = words()
    superlative_ending = sequence()
    bound_to_article = words()
    sequel = words()
    collective = words()
    joint = words()
    additive = words()

    do = words()
    tenses = pairs()
    loose_tenses = pairs()
    ergative = words()
    mishap = words()
    decision = words()
    happening = words()
    numerical = words()
    stative = words()
    descriptive = words()
    manner = words()
    place = words()
    circumstance = words()
    complement = words()
    background = words()
    reason = words()
    compass = words()
    company_suffix = words()
    authority = words()
    office = words()
    officer = words()
    anonymous = words()

    response = words()
    post = words()
    noun_ending = sequence()
    title = words()
    ordinal = words()
    label = words()
    dose = words()
    movement = words()
    structural = words()

    def lemma(self, word: str) -> str:
        """One spelling for a word's inflections. A stemmer would go too far, and join "general" with "generator"."""
        word = base_form(word, self)
        if not self.past_ending or len(word) < 3 or word in self.not_past or word in self.not_gerund:
            return word
        if word.endswith(("ies", "ied")):
            return word[:-3] + ("y" if len(word) > 4 else "i")
        stem = _ENDING.sub("", word)
        if _SHORT.fullmatch(stem) and word[len(stem) :] not in ("", "s"):
            return stem + "e"
        return stem[:-1] if stem[-1:] == stem[-2:-1] or stem.endswith("e") else stem or word

    def key(self, word: str) -> str:
        """One spelling for a word's inflections and synonyms."""
        lemma = self.lemma(word)
        return self._heads.get(lemma, lemma)

    def form(self, word: str) -> str:
        """One spelling for synonyms that are inflected alike."""
        if self.lemma(word) not in self._heads or word in self.numerical:
            return word
        if is_past(word, self) or is_participle(word, self):
            return f"{self.key(word)}+ed"
        is_marked = word in self.plural or (word.endswith(self.plural_ending) and not word.endswith("ss"))
        return self.key(word) + ("+ing" if is_gerund(word, self) else "+s" if is_marked else "")

    @cached_property
    def _heads(self) -> dict[str, str]:
        groups = ([self.lemma(word) for word in group.split("/")] for group in self.synonyms)
        return {lemma: group[0] for group in groups for lemma in group}

    @cached_property
    def spellings(self) -> dict[str, set[str]]:
        """For a key, the words that may stand for it in a text though their stem is another."""
        found: dict[str, set[str]] = {}
        for group in (*self.synonyms, *self.conjugations):
            for word in re.split("[/:]", group):
                found.setdefault(self.key(word), set()).add(word)
        for phrase, value in self.rewrite.items():
            for word in value.split():
                found.setdefault(self.key(word), set()).add(max(phrase.split(), key=len))
        return found

    @cached_property
    def organisations(self) -> frozenset[str]:
        return Cues.of(self.code).organisation

    @cached_property
    def actors(self) -> frozenset[str]:
        """After "the", these stand for something that has a name."""
        return self.organisations | self.person | Cues.of(self.code).product

    @cached_property
    def happenings(self) -> frozenset[str]:
        return frozenset(map(self.key, self.happening))

    @cached_property
    def directions(self) -> frozenset[str]:
        return frozenset(map(self.key, self.compass))

    @cached_property
    def moving(self) -> frozenset[str]:
        return frozenset(map(self.key, self.movement))

    @cached_property
    def rewrite_starts(self) -> frozenset[str]:
        return frozenset(phrase.split()[0] for phrase in self.rewrite)

    @cached_property
    def function(self) -> frozenset[str]:
        """Words that only tie others together."""
        links = self.preposition, self.coordinator, self.subordinator, self.relative
        return self.article.union(*links, self.pronoun, self.personal, self.auxiliary, self.idle, {"'s"})

    @cached_property
    def opposed(self) -> frozenset[tuple[str, str]]:
        """Pairs of keys, either way round."""
        sides = [[list(map(self.key, side.split())) for side in line.split("/")] for line in self.opposites]
        found = {(one, other) for left, right in sides for one in left for other in right}
        return frozenset(found | {(other, one) for one, other in found})
