"""A statement as the parts between its commas."""

from itertools import accumulate
from typing import TYPE_CHECKING

from classy.text.grammar.verbs import has_verb

if TYPE_CHECKING:
    from classy.text.trim.phrases import PhraseRules


class Clause:
    """`masked` is `text` with its quotations blotted out. `outline` also has its asides blanked, and stops ahead of
    the full stop or the closing attribution. `bounds[i]` is the offset of the comma ahead of part i.
    """

    def __init__(self, text: str, masked: str, outline: str, rules: "PhraseRules") -> None:
        pieces = outline.split(", ")
        self.text = text
        self.masked = masked
        self.rules = rules
        self.parts = [piece.split() for piece in pieces]
        self.bounds = list(accumulate([len(piece) + 2 for piece in pieces], initial=-2))

    def starts_clause(self, index: int) -> bool:
        """Whether this part goes on with the sentence, and is no phrase that still needs its closing comma."""
        if index == 0:
            return True
        rules, previous, first = self.rules, self.parts[index - 1], self.parts[index][0]
        if first in rules.coordinator:
            return has_verb(previous, rules)
        follows_opening = (index == 1 and rules.is_introduction(previous)) or previous[-1] in rules.reporting
        return follows_opening and first not in rules.relative

    def is_predicate(self, index: int, subject: list[str]) -> bool:
        """After a plain subject, a last part may start with any word in -s: "The river, ..., floods"."""
        rules, part = self.rules, self.parts[index]
        return rules.starts_predicate(part) or (
            index + 1 == len(self.parts)
            and len(part) > 2
            and part[0].endswith(rules.plural_ending)
            and part[0].isalpha()
            and part[0].islower()
            and part[0] not in rules.function_words
            and part[1] not in rules.coordinator
            and not has_verb([*subject, part[1]], rules)
            and (
                rules.ends_in_name(subject, len(subject)) or (len(subject) <= 3 and subject[0].lower() in rules.article)
            )
        )

    def last_clause(self, words: list[str]) -> list[str]:
        """What follows the last "said", "said that" or "because": where the newest subject stands."""
        rules = self.rules
        for index in range(len(words) - 1, -1, -1):
            if words[index] in rules.neutral_reporting or words[index].lower() in rules.clause_openers:
                return [word for word in words[index + 1 :] if word not in rules.calendar]
        return words

    def up_to_embedding(self, part: list[str]) -> list[str]:
        rules = self.rules
        ends = (index for index, word in enumerate(part) if word in rules.relative or word in rules.subordinator)
        return part[: next(ends, len(part))]
