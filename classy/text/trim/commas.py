"""Phrases set off by commas: ages, relative clauses, appositives and gerund phrases."""

from enum import Enum
from itertools import accumulate

from classy.text.trim.claims import is_dispensable
from classy.text.trim.cuts import QUOTED, Cut
from classy.text.trim.rules import Rules

_OLDEST = 110


class _Kind(Enum):
    RELATIVE = 1
    APPOSITIVE = 2
    GERUND = 3
    PARTICIPLE = 4


class Clause:
    """The stretch `start:end` of a sentence, parted at its commas.

    `outline` is `masked` with the asides blanked. `bounds[i]` is the offset of the comma ahead of part i.
    """

    def __init__(self, masked: str, outline: str, start: int, end: int, rules: Rules) -> None:
        pieces = outline[start:end].split(", ")
        self.masked = masked
        self.rules = rules
        self.parts = [piece.split() for piece in pieces]
        self.bounds = list(accumulate([len(piece) + 2 for piece in pieces], initial=start - 2))

    def age_cuts(self) -> list[Cut]:
        cuts = []
        for index in range(1, len(self.parts)):
            if self._is_age(index):
                if index + 1 == len(self.parts):
                    if self._ends_in_name(self.parts[index - 1], 2) and self.rules.has_verb(self.parts[index - 1]):
                        cuts.append(Cut(self.bounds[index], self.bounds[-1]))
                elif (joint := self._age_joint(index)) is not None:
                    cuts.append(Cut(self.bounds[index], self.bounds[index + 1] + 1 - len(joint)))
        return cuts

    def phrase_cuts(self) -> list[Cut]:
        cuts = [Cut(self.bounds[0] + 2, self.bounds[1] + 2)] if self._has_lead_gerund() else []
        last = len(self.parts) - 1
        for index in range(1, last + 1):
            opener = index + (index < last and self._is_age(index))
            kind = self._kind(self.parts[index - 1], self.parts[opener])
            if kind is None:
                continue
            if opener == last:
                if self._closes_sentence(index, kind):
                    cuts.append(Cut(self.bounds[opener], self.bounds[-1]))
            elif predicate := self._predicate_after(index, opener, kind):
                cuts.append(Cut(self.bounds[index], self.bounds[predicate] + 1))
        return [
            cut for cut in cuts if is_dispensable(self.masked[cut.start : cut.end], self.masked[cut.end :], self.rules)
        ]

    def _is_age(self, index: int) -> bool:
        part = self.parts[index]
        if len(part) > 4:
            return False
        marked = part[0] in self.rules["age"]
        number, *unit = part[marked:] or [""]
        if not (number.isdecimal() and len(number) <= 3 and 0 < int(number) <= _OLDEST):
            return False
        if unit:
            return (
                len(unit) > 1 and self.rules["age unit"].issuperset(unit) and self._ends_in_name(self.parts[index - 1])
            )
        before = self.parts[index - 1]
        return self._ends_in_name(before) or marked and before[-1] in self.rules["person"]

    def _age_joint(self, index: int) -> str | None:
        """The comma stays if the next phrase needs it; None if the number may belong to a list."""
        rules, before, after = self.rules, self.parts[index - 1], self.parts[index + 1]
        if rules.starts_predicate(after):
            return "" if self._stands_first(index - 1) or self.parts[index - 1][0] in rules["coordinator"] else ","
        first = after[0]
        if first in rules["coordinator"]:
            # "Ann Lee, 40, and Bo Kim, 42," but not "Ohio, 40, and Utah, 42" nor "Rooms A, 12, and 14".
            is_person = self._ends_in_name(before, 2) or before[-1] in rules["person"]
            return "" if is_person and len(after) > 1 and not after[1][0].isdigit() else None
        if first in rules["relative"] or first in rules["article"] or first in rules["subject pronoun"]:
            return ","
        if first in rules["preposition"] or first in rules["subordinator"]:
            # "Ann Lee, 40, of Dover, said" has one more comma to pair with.
            return "," if index + 2 < len(self.parts) else ""
        return "," if first.islower() and self._ends_in_name(before, 2) else None

    def _ends_in_name(self, words: list[str], length: int = 1) -> bool:
        return len(words) >= length and all(
            word[0].isupper() and word not in self.rules["calendar"] and not word.startswith(QUOTED)
            for word in words[-length:]
        )

    def _stands_first(self, index: int) -> bool:
        """Whether no phrase that still needs a closing comma opens at this part."""
        if index == 0:
            return True
        return (
            index == 1 and self.rules.is_introduction(self.parts[0]) and self.parts[1][0] not in self.rules["relative"]
        )

    def _kind(self, head: list[str], part: list[str]) -> _Kind | None:
        rules, first = self.rules, part[0]
        if len(part) < 2 or not first.islower():
            return None
        if first in rules["relative"] or first in rules["relative after name"] and self._ends_in_name(head):
            return _Kind.RELATIVE
        if first.endswith(rules.gerund_suffixes):
            return _Kind.GERUND if self._is_gerund(part) else None
        if first in rules["participle"]:
            return _Kind.PARTICIPLE
        if first in rules["article"] or (not rules["role"].isdisjoint(part[:3]) and self._is_bare_role(part)):
            return _Kind.APPOSITIVE if self._ends_in_name(head) and self._is_noun_phrase(part) else None
        return None

    def _is_bare_role(self, part: list[str]) -> bool:
        rules = self.rules
        return part[0] not in rules.openers and part[0] not in rules["coordinator"] and part[0] not in rules.subjects

    def _is_noun_phrase(self, part: list[str]) -> bool:
        """No verb of its own: "a retired judge" and "a firm based in Oslo", but not "the firm closed"."""
        rules = self.rules
        for index, word in enumerate(part):
            if word in rules["embedding"]:
                break
            if (
                index > 1
                and rules.is_verb(word)
                and (word not in rules["participle"] or part[0] not in rules["indefinite"])
            ):
                return False
        return True

    def _is_gerund(self, part: list[str]) -> bool:
        rules = self.rules
        has_object = part[1] in rules["determiner"] or part[1] in rules["number"] or not part[1][0].isalpha()
        if part[0] in rules["not a gerund"]:
            return has_object and part[0] in rules["gerund before object"]
        if "-" in part[0] or part[1] in rules["coordinator"] or part[1] in rules["auxiliary"]:
            return False
        # "roads, cycling paths and schools" is a list.
        return has_object or part[1] in rules["preposition"] or rules["coordinator"].isdisjoint(part[:5])

    def _has_lead_gerund(self) -> bool:
        """ "Speaking in Oslo, Lee said": the next part has its own subject and verb."""
        rules, (first, second, *_) = self.rules, self.parts
        return (
            first[0].lower() in rules["lead gerund"]
            and len(first) > 2
            and first[1] not in rules["not after lead gerund"]
            and (first[1] in rules["preposition"] or first[1] in rules["determiner"] or first[1].endswith("s"))
            and rules.verbs.isdisjoint(first)
            and rules.starts_subject(second[0])
            and rules.has_verb(second[1:-1])
            and rules["coordinator"].isdisjoint(second[:4])
        )

    def _predicate_after(self, index: int, opener: int, kind: _Kind) -> int | None:
        """The part with the verb of the subject that the phrase interrupts, if there is just one such part."""
        rules, parts = self.rules, self.parts
        head = parts[index - 1]
        if not (self._stands_first(index - 1) or head[0] in rules["coordinator"] and rules.has_verb(parts[index - 2])):
            return None
        subject = self._last_clause(head)
        if not subject or rules.has_verb(subject[1:]) or not rules["expects more"].isdisjoint(map(str.lower, subject)):
            return None
        predicates = [later for later in range(opener + 1, len(parts)) if rules.starts_predicate(parts[later])]
        if len(predicates) != 1:
            return None
        between = parts[opener + 1 : predicates[0]]
        if rules.is_introduction(subject) and not (rules["inverts"] and not between):
            return None
        if between and kind is _Kind.APPOSITIVE and not (len(subject) <= 5 and self._ends_in_name(subject, 2)):
            return None
        # Only places and the rest of a list may lie between; "Lee, a baker, and Kim, a cook, said" has two subjects.
        for part in between:
            if part[0] in rules["coordinator"] or rules.has_verb(part) or rules["calendar"].issuperset(part):
                return None
            if part[0].islower() and (kind is not _Kind.RELATIVE or part[0] in rules.openers):
                return None
            if kind is not _Kind.RELATIVE and len(part) > 2:
                return None
        return predicates[0]

    def _last_clause(self, words: list[str]) -> list[str]:
        """What follows the last "said", "said that" or "because": where the newest subject stands."""
        rules = self.rules
        for index in range(len(words) - 1, -1, -1):
            if words[index] in rules["reporting"] or words[index].lower() in rules["clause opener"]:
                return words[index + 1 :]
        return words

    def _closes_sentence(self, index: int, kind: _Kind) -> bool:
        """Whether the sentence is whole without its last part, which is no item of a list either."""
        rules, head, part = self.rules, self.parts[index - 1], self.parts[-1]
        earlier = [word for words in self.parts[:index] for word in words]
        if not rules.has_verb(earlier) or not rules["expects more"].isdisjoint(head):
            return False
        if rules.is_introduction(self.parts[0]) and not any(map(rules.has_verb, self.parts[1:index])):
            return False
        if rules.is_verb(head[-1]) and head[-1] in rules["auxiliary"] or head[-1] in rules.openers:
            return False
        if kind is _Kind.RELATIVE:
            return rules.has_verb(head) or index > 1 and rules.starts_predicate(head) or len(head) < 3
        if kind is _Kind.GERUND:
            # After "accused of stealing cars," a gerund is the next item; after "did not leave," it is denied too.
            return (
                rules["auxiliary"].isdisjoint(self._up_to_embedding(part))
                and not any(
                    word.endswith(rules.gerund_suffixes) and word.islower() and word not in rules["plain noun"]
                    for word in earlier
                )
                and rules["negation"].isdisjoint(earlier)
            )
        if kind is _Kind.APPOSITIVE:
            is_speaker = not rules["reporting"].isdisjoint(head[-5:])
            if is_speaker:
                return rules["interest"].isdisjoint(part) and not rules["reporting"].isdisjoint(earlier[-5:])
            subject = self._last_clause(head)
            return (
                part[0] in rules["indefinite"]
                and rules["coordinator"].isdisjoint(part)
                and rules.has_verb(subject)
                and not rules.is_introduction(subject)
            )
        return False

    def _up_to_embedding(self, part: list[str]) -> list[str]:
        rules = self.rules
        ends = (index for index, word in enumerate(part) if word in rules["embedding"] or word in rules["subordinator"])
        return part[: next(ends, len(part))]
