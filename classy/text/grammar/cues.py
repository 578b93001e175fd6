"""The words by which a sentence leans on its context. resources/en/reference.txt explains each class."""

from collections import defaultdict
from functools import cached_property

from classy.language import load_language
from classy.language.lexicon import Lexicon, pairs, sequence, words


class Cues(Lexicon):
    FILE = "reference"

    masculine = words()
    feminine = words()
    object_pronoun = words()
    anticipating = words()
    appraisal = words()
    place_preposition = words()
    person_ending = sequence()
    noun_ending = sequence()

    demonstrative = words()
    self_evident = words()
    self_naming = words()
    abstract = words()
    amount = words()
    dummy_verb = words()
    weather = words()
    judgement = words()
    question_word = words()
    locative = words()
    existential = words()

    opening_connective = words()
    condition_link = words()
    turning_aside = words()
    false_connective = words()
    correlative = pairs()
    quantifier = words()
    before_quantifier = words()
    dependent = words()
    connective = words()
    closing_connective = words()
    not_only = words()
    predicate_proform = words()
    proform = words()
    open_link = words()
    completing = words()
    subject_link = words()
    pair_link = words()
    time_shift = words()
    null_complement = words()
    dating = words()
    joint = words()

    definite = words()
    defining = words()
    topical = words()
    neutral_modifier = words()
    situational = words()
    organisation = words()
    venue = words()
    place = words()
    national = words()
    product = words()
    someone = words()
    stand_in = words()
    relational = words()
    titled = words()
    office = words()
    anonymous = words()
    bridging = words()
    nationality_ending = sequence()
    abstract_ending = sequence()
    kin = sequence()
    weak_cue = words()

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return load_language(self.code).stop_words

    @cached_property
    def not_nouns(self) -> frozenset[str]:
        return self.stop_words.union(
            self.day, self.month, self.duration, self.amount, self.opener, self.adverb, self.finite, self.preposition
        )

    @cached_property
    def named_kinds(self) -> frozenset[str]:
        return self.organisation | self.venue | self.place | self.product | self.someone

    @cached_property
    def agents(self) -> frozenset[str]:
        """Even one story has several of each."""
        return self.organisation | self.someone | self.person

    @cached_property
    def kindred(self) -> dict[str, list[str]]:
        return {word: group for group in (entry.split("/") for entry in self.kin) for word in group}

    @cached_property
    def links(self) -> dict[str, list[list[str]]]:
        """The phrases that may point outside a sentence, each under its least common word."""
        found = defaultdict(list)
        everyday = self.before_noun | self.finite | self.complementizer | self.duration | self.number_word
        for phrase in self.connective | self.proform | self.open_link | self.subject_link | self.pair_link:
            parts = phrase.split()
            telling = [word for word in parts if word not in everyday] or parts
            found[telling[-1]].append(parts)
        return dict(found)

    @cached_property
    def pointing(self) -> frozenset[str]:
        return self.demonstrative | self.complementizer | self.locative | self.plural_pronoun | self.thing_pronoun

    @cached_property
    def linking(self) -> frozenset[str]:
        return self.time_shift.union(self.null_complement, self.links)

    @cached_property
    def triggers(self) -> frozenset[str]:
        """A word that is none of these needs no closer look."""
        return self.pointing | self.linking
