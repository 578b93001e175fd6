"""The shapes of a clause that every kind of cut asks about."""

from functools import cached_property

from classy.language.lexicon import Lexicon
from classy.text.grammar.verbs import has_verb, is_verb


class Rules(Lexicon):
    """Each kind of cut has a subclass with its own word classes. A rule whose class is empty never fires."""

    @cached_property
    def subjects(self) -> frozenset[str]:
        return self.determiner | self.bare_subject | self.number_word

    @cached_property
    def openers(self) -> frozenset[str]:
        return self.preposition | self.subordinator | self.opener

    @cached_property
    def clause_openers(self) -> frozenset[str]:
        """A new subject follows these."""
        return self.subordinator - self.preposition

    @cached_property
    def function_words(self) -> frozenset[str]:
        return self.openers | self.subjects | self.coordinator | self.relative

    def starts_predicate(self, words: list[str]) -> bool:
        if not words:
            return False
        first = words[words[0] in self.adverb and len(words) > 1]
        return is_verb(first, self) or first in self.plain_verb

    def starts_subject(self, word: str) -> bool:
        return word in self.subjects or word[0].isupper() or word[0].isdigit()

    def is_introduction(self, words: list[str]) -> bool:
        """Whether these words, which a comma follows, lead up to a clause: "In 1990", "When it rained"."""
        return words[0].lower() in self.openers or words[0] in self.calendar

    def has_main_clause(self, parts: list[list[str]]) -> bool:
        """Not so "Lee, who resigned," nor "When the dam broke,": they still wait for their verb."""
        first = parts[0]
        is_clause = first[0].lower() not in self.subordinator and not self.auxiliary.isdisjoint(first)
        skipped = self.is_introduction(first) and not is_clause and not self.verb_second
        return any(part[0] not in self.relative and has_verb(part, self) for part in parts[skipped:])

    def ends_in_name(self, words: list[str], length: int = 1) -> bool:
        return len(words) >= length and all(
            word[0].isupper() and word not in self.calendar and "\0" not in word for word in words[-length:]
        )
