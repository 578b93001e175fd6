"""Phrases set off by commas: ages, relative clauses, appositives, examples and gerund phrases."""

from enum import Enum
from itertools import accumulate, pairwise

from classy.text.trim.claims import is_dispensable, needs_role
from classy.text.trim.cuts import QUOTED, Cut
from classy.text.trim.rules import Rules

_OLDEST = 110


class _Kind(Enum):
    RELATIVE = 1
    APPOSITIVE = 2
    GERUND = 3
    PARTICIPLE = 4
    EXAMPLES = 5
    REMARK = 6


_BOUND_BY_SCOPE = (_Kind.GERUND, _Kind.PARTICIPLE, _Kind.EXAMPLES, _Kind.REMARK)


class Clause:
    """A statement, parted at its commas.

    `masked` is `text` with its quotations blotted out; `outline` also has its asides blanked, and stops ahead of the
    full stop or the closing attribution. `bounds[i]` is the offset of the comma ahead of part i.
    """

    def __init__(self, text: str, masked: str, outline: str, rules: Rules) -> None:
        pieces = outline.split(", ")
        self.text = text
        self.masked = masked
        self.rules = rules
        self.parts = [piece.split() for piece in pieces]
        self.bounds = list(accumulate([len(piece) + 2 for piece in pieces], initial=-2))

    def age_cuts(self) -> list[Cut]:
        cuts = []
        for index in range(1, len(self.parts)):
            if self._is_age(index):
                if index + 1 == len(self.parts):
                    if self._ends_in_name(self.parts[index - 1], 2) and self.rules.has_verb(self.parts[index - 1]):
                        cuts.append(Cut(self.bounds[index], self.bounds[-1]))
                elif (joint := self._age_joint(index)) is not None:
                    cuts.append(Cut(self.bounds[index], self.bounds[index + 1] + 1 - len(joint)))
                else:
                    return []  # The ages in a list go together or not at all.
        return cuts

    def phrase_cuts(self) -> list[Cut]:
        cuts = [Cut(0, self.bounds[1] + 2)] if self._has_lead_gerund() else []
        last = len(self.parts) - 1
        for index in range(1, last + 1):
            opener = index + (index < last and self._is_age(index))
            kind = self._kind(self.parts[index - 1], self.parts[opener])
            if kind is None or (kind in _BOUND_BY_SCOPE and self._is_in_scope(index, kind)):
                continue
            if opener < last and (resumed := self._resumption(index, opener, kind)):
                if not (self._identifies_speaker(self.parts[resumed], kind) or self._gives_standing(index)):
                    cuts.append(Cut(self.bounds[index], self.bounds[resumed] + 1))
            elif index == 1 == last - 1 and self._ends_introduction(kind):
                cuts.append(Cut(self.bounds[1], self.bounds[2]))
            elif (
                self._runs_to_end(opener, kind)
                and self._closes_sentence(index, opener, kind)
                and not any(self._identifies_speaker(part, kind) for part in self.parts[max(index - 2, 0) : index])
            ):
                cuts.append(Cut(self.bounds[opener], self.bounds[-1]))
        masked = self.masked
        return [cut for cut in cuts if is_dispensable(masked[cut.start : cut.end], masked[cut.end :], self.rules)]

    def _is_in_scope(self, index: int, kind: _Kind) -> bool:
        """After "did not leave," or "if it rains," a phrase may be part of what is denied or supposed."""
        near = self.parts if kind is _Kind.EXAMPLES else self.parts[:index]
        return any(not self.rules.scope_words.isdisjoint(map(str.lower, part)) for part in near)

    def _ends_introduction(self, kind: _Kind) -> bool:
        """As in "In Dover, where the floods began, the schools closed"."""
        rules, (first, phrase, main) = self.rules, self.parts
        return (
            kind is _Kind.RELATIVE
            and rules.is_introduction(first)
            and self._ends_in_name(first[1:])
            and not rules.has_verb(first)
            and rules.has_verb(phrase)
            and rules.starts_subject(main[0])
            and rules.has_verb(self._up_to_embedding(main)[1:])
            and rules["reporting"].isdisjoint(main[:5])
        )

    def _gives_standing(self, index: int) -> bool:
        """What is said of a bill or a study may decide whether its terms or findings hold."""
        rules, phrase = self.rules, self.parts[index]
        only_dates = any(
            word in rules["origin"] and (after in rules["calendar"] or after in rules["before date"])
            for word, after in pairwise(phrase[:4])
        )
        return not (only_dates and len(phrase) <= 7) and not rules["has standing"].isdisjoint(
            self.parts[index - 1][-3:]
        )

    def _identifies_speaker(self, words: list[str], kind: _Kind) -> bool:
        """Whether the phrase tells who is speaking, of a statement for which that matters."""
        speaks = kind is _Kind.REMARK or not self.rules["speaking"].isdisjoint(words[:2] + words[-6:])
        return speaks and kind is not _Kind.GERUND and needs_role(self.text, self.rules)

    def _is_age(self, index: int) -> bool:
        part = self.parts[index]
        if len(part) > 4:
            return False
        marked = part[0] in self.rules["age"]
        number, *unit = part[marked:] or [""]
        if not (number.isdecimal() and len(number) <= 3 and 0 < int(number) <= _OLDEST):
            return False
        if unit and not (len(unit) > 1 and self.rules["age unit"].issuperset(unit)):
            return False
        before = self.parts[index - 1]
        return self._ends_in_name(before) or before[-1] in self.rules["person"]

    def _age_joint(self, index: int) -> str | None:
        """The comma stays if another phrase needs it; None if the number may belong to a list."""
        rules, before, after = self.rules, self.parts[index - 1], self.parts[index + 1]
        first = after[0]
        if self._is_predicate(index + 1, before):
            if self._starts_clause(index - 1) or before[0] in rules["coordinator"] or rules.has_verb(before):
                return ""
            return "," if self._ends_in_name(before, len(before)) else None
        if first in rules["coordinator"]:
            # "Ann Lee, 40, and Bo Kim, 42," but not "Ohio, 40, and Utah, 42".
            is_person = self._ends_in_name(before, 2) or before[-1] in rules["person"]
            if not is_person or len(after) < 2 or after[1][0].isdigit():
                return None
            return "" if self._starts_clause(index - 1) and not rules.has_verb(before) else ","
        if first in rules["subject pronoun"] or first in rules["article"] or self._kind(before, after):
            return ","
        if first in rules["preposition"] or first in rules["subordinator"]:
            # "Ann Lee, 40, of Dover, said" has one more comma to pair with.
            if index + 2 < len(self.parts) and rules.starts_predicate(self.parts[index + 2]):
                return None if rules.has_verb(after) else ","
            return "" if rules.has_verb(before) else None
        return None

    def _ends_in_name(self, words: list[str], length: int = 1) -> bool:
        return len(words) >= length and all(
            word[0].isupper() and word not in self.rules["calendar"] and not word.startswith(QUOTED)
            for word in words[-length:]
        )

    def _starts_clause(self, index: int) -> bool:
        """Whether this part goes on with the sentence, and is no phrase that still needs its closing comma."""
        if index == 0:
            return True
        rules, previous, first = self.rules, self.parts[index - 1], self.parts[index][0]
        if first in rules["coordinator"]:
            return rules.has_verb(previous)
        follows_opening = (index == 1 and rules.is_introduction(previous)) or previous[-1] in rules["reporting"]
        return follows_opening and first not in rules["relative"]

    def _is_predicate(self, index: int, subject: list[str]) -> bool:
        """After a plain subject, a last part may start with any word in -s: "The river, ..., floods"."""
        rules, part = self.rules, self.parts[index]
        return rules.starts_predicate(part) or (
            index + 1 == len(self.parts)
            and len(part) > 2
            and part[0].endswith(rules.present_suffixes)
            and part[0].isalpha()
            and part[0].islower()
            and part[0] not in rules.function_words
            and part[1] not in rules["coordinator"]
            and not rules.has_verb([*subject, part[1]])
            and (
                self._ends_in_name(subject, len(subject))
                or (len(subject) <= 3 and subject[0].lower() in rules["article"])
            )
        )

    def _kind(self, head: list[str], part: list[str]) -> _Kind | None:
        rules, first = self.rules, part[0]
        if len(part) < 2 or not first.islower() or f"{first} {part[1]}" in rules["scope phrase"]:
            return None
        if first in rules["relative"]:
            return _Kind.RELATIVE
        if first in rules["relative after date"]:
            is_date = head[-1] in rules["calendar"] or (len(head[-1]) == 4 and head[-1].isdecimal())
            return _Kind.RELATIVE if is_date else None
        if first in rules["relative after name"]:
            # The first word of a sentence has a capital without being a name.
            return _Kind.RELATIVE if self._ends_in_name(head[head is self.parts[0] :]) else None
        if first in rules["examples"]:
            return _Kind.EXAMPLES if self._is_uncounted_plural(head) else None
        if first in rules["remark"] and (part[1] in rules["clause opener"] or rules.starts_subject(part[1])):
            return _Kind.REMARK
        if first.endswith(rules.gerund_suffixes):
            return _Kind.GERUND if self._is_gerund(head, part) else None
        if first in rules["participle"]:
            return _Kind.PARTICIPLE
        if first in rules["article"] or (not rules["role"].isdisjoint(part[:3]) and self._is_bare_role(part)):
            is_anchored = self._ends_in_name(head) or (
                head[-1] in rules["person"] and len(head) == 2 and first in rules["indefinite"]
            )
            return _Kind.APPOSITIVE if is_anchored and self._is_noun_phrase(part) else None
        return None

    def _is_uncounted_plural(self, head: list[str]) -> bool:
        """After a figure, "including" says what was counted: "$5, including tax", "9 deaths, including the pilot"."""
        rules, last = self.rules, head[-1]
        return (
            last.islower()
            and last.endswith("s")
            and last not in rules.verbs
            and rules["measure"].isdisjoint(head)
            and not any(word[0] in "$£€0123456789" or word.lower() in rules["number"] for word in head[-6:])
        )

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

    def _is_gerund(self, head: list[str], part: list[str]) -> bool:
        rules = self.rules
        has_object = part[1] in rules["determiner"] or part[1] in rules["number"] or not part[1][0].isalpha()
        if part[0] in rules["not a gerund"]:
            return (has_object and part[0] in rules["gerund before object"]) or self._is_stock_phrase(part)
        if "-" in part[0] or part[1] in rules["coordinator"] or part[1] in rules["auxiliary"]:
            return False
        in_list = len(head) <= 2 or not rules["opens list"].isdisjoint(head)
        if in_list and not rules["coordinator"].isdisjoint(part) and rules["reporting"].isdisjoint(head):
            return False
        if has_object or part[1] in rules["preposition"] or part[0] in rules["plain gerund"]:
            return True
        # "a deep, booming voice" has two adjectives, and "roads, cycling paths and schools" is a list.
        last = head[-1]
        if last in rules["adjective"] or (last.islower() and last.endswith(rules.adjective_suffixes)):
            return False
        if len(head) <= 2:
            return head is self.parts[0] and head[0].lower() in rules["article"] and len(part) > 3
        is_modifier = last.islower() and (head[-2] in rules["indefinite"] or head[-2] in rules["preposition"])
        return not (is_modifier and len(part) == 2) and rules["coordinator"].isdisjoint(part[:5])

    def _is_stock_phrase(self, part: list[str]) -> bool:
        return f"{part[0]} {part[1]}" in self.rules["stock phrase"]

    def _has_lead_gerund(self) -> bool:
        """As in "Speaking in Oslo, Lee said", where the next part has its own subject and verb."""
        rules, (first, second, *_) = self.rules, self.parts
        return (
            first[0].lower() in rules["lead gerund"]
            and len(first) > 2
            and first[1] not in rules["not after lead gerund"]
            and (first[1] in rules["preposition"] or first[1] in rules["determiner"] or first[1].endswith("s"))
            and rules.verbs.isdisjoint(first)
            and rules.starts_subject(second[0])
            and rules.has_verb(self._up_to_embedding(second)[1:-1])
            and rules["coordinator"].isdisjoint(second[:4])
        )

    def _resumption(self, index: int, opener: int, kind: _Kind) -> int | None:
        """The part that goes on with the clause that the phrase interrupts."""
        rules, head, after = self.rules, self.parts[index - 1], self.parts[opener + 1]
        if kind is _Kind.REMARK:
            return None
        # "They towed the ferry, which ..., to a dock": the verb still waits for its "to" or "as".
        if kind is _Kind.RELATIVE and after[0] in rules["complement"] and after[0] not in head:
            is_awaited = not rules["takes complement"].isdisjoint(head[-5:-1]) and rules.openers.isdisjoint(head[-3:])
            return opener + 1 if is_awaited and self._starts_clause(index - 1) else None
        return self._predicate_after(index, opener, kind)

    def _predicate_after(self, index: int, opener: int, kind: _Kind) -> int | None:
        """The part with the verb of the subject that the phrase interrupts, if there is just one such part."""
        rules, parts = self.rules, self.parts
        subject = self._last_clause(parts[index - 1])
        if not subject or not self._starts_clause(index - 1) or rules.has_verb(subject[1:]):
            return None
        if not rules["expects more"].isdisjoint(map(str.lower, subject)):
            return None
        predicates = [later for later in range(opener + 1, len(parts)) if self._is_predicate(later, subject)]
        if len(predicates) != 1:
            return None
        predicate = predicates[0]
        # In "..., said Lee, head of Acme, based in Oslo", the sentence has had its verb.
        had_verb = len(subject) < len(parts[index - 1]) or (index > 1 and rules.has_verb(parts[index - 2]))
        if had_verb and self._is_participle(parts[predicate]):
            return None
        # In "Lee, who runs Acme, based in Oslo, builds ships", the verb that was found is not the subject's.
        if predicate + 1 < len(parts) and self._is_participle(parts[predicate]):
            following = parts[predicate + 1][0]
            if (
                following.islower()
                and following not in rules.function_words
                and not following.endswith(rules.gerund_suffixes)
            ):
                return None
        between = parts[opener + 1 : predicate]
        if rules.is_introduction(subject) and (between or not rules["inverts"]):
            return None
        # In "..., and Acme, whose head, Ann Lee, is away", the verb is the relative clause's own.
        if between and (
            parts[index - 1][0] in rules["coordinator"] or not rules["possessive relative"].isdisjoint(parts[opener])
        ):
            return None
        if between and kind is _Kind.APPOSITIVE and not (index == 1 and self._ends_in_name(subject, 2)):
            return None
        return predicate if all(self._continues_phrase(part, kind) for part in between) else None

    def _is_participle(self, part: list[str]) -> bool:
        rules = self.rules
        if part[0] in rules["participle"]:
            return rules["possessive"].isdisjoint(part[1:2])
        return part[0] not in rules.verbs and not rules.openers.isdisjoint(part[1:2])

    def _continues_phrase(self, part: list[str], kind: _Kind) -> bool:
        """Places and the rest of a list do; "and Kim" in "Lee, a baker, and Kim, a cook, said" is a second subject."""
        rules = self.rules
        if part[0] in rules["coordinator"] or part[0] in rules.openers or rules.has_verb(part):
            return False
        if kind in (_Kind.RELATIVE, _Kind.EXAMPLES):
            return True
        return len(part) <= 2 and self._ends_in_name(part, len(part))

    def _last_clause(self, words: list[str]) -> list[str]:
        """What follows the last "said", "said that" or "because": where the newest subject stands."""
        rules = self.rules
        for index in range(len(words) - 1, -1, -1):
            if words[index] in rules["reporting"] or words[index].lower() in rules["clause opener"]:
                return [word for word in words[index + 1 :] if word not in rules["calendar"]]
        return words

    def _runs_to_end(self, opener: int, kind: _Kind) -> bool:
        """Whether every later part hangs on the phrase: a place, the rest of its list, or a phrase of its own."""
        rules, parts = self.rules, self.parts
        for index in range(opener + 1, len(parts)):
            before, part = parts[index - 1], parts[index]
            if kind is _Kind.EXAMPLES:
                is_open = rules["coordinator"].isdisjoint(before) and not rules.has_verb(part)
                hangs = is_open and part[0] not in rules.openers and not rules["coordinator"].isdisjoint(parts[-1])
            elif self._ends_in_name(before) and part[0][0].isupper():
                # After "Rome, which is in Italy," further names may go on with the sentence's own list.
                is_list = not self._ends_in_name(parts[opener - 1])
                names = [word for word in part if not (is_list and word in rules["coordinator"])]
                hangs = self._ends_in_name(names, len(names)) and (is_list or part[-1] in rules["state"])
            else:
                own = self._kind(before, part)
                hangs = own is _Kind.RELATIVE or (own is kind is _Kind.GERUND)
            if not hangs:
                return False
        return True

    def _closes_sentence(self, index: int, opener: int, kind: _Kind) -> bool:
        """Whether the sentence is whole without its parts from `opener` on, which are no items of a list either."""
        rules, head, part = self.rules, self.parts[index - 1], self.parts[opener]
        if not rules.has_main_clause(self.parts[:index]) or not rules["expects more"].isdisjoint(head[-4:]):
            return False
        if head[-1] in rules["auxiliary"] or head[-1] in rules["clause opener"] or head[-1] in rules["coordinator"]:
            return False
        # After "said that as the ice melts," the main clause is yet to come.
        if any(word in rules["clause opener"] and after in rules["subordinator"] for word, after in pairwise(head)):
            return False
        # "It was the mayor, ..., who signed" needs its last clause.
        if " ".join(self.parts[0][:2]) in rules["cleft"] and self.parts[-1][0] in rules["cleft relative"]:
            return False
        if kind is _Kind.RELATIVE:
            return len(head) < 3 or rules.has_verb(head) or self._ends_in_name(head)
        if kind is _Kind.REMARK:
            return True
        if kind is _Kind.EXAMPLES:
            return not rules.has_verb(self._up_to_embedding(part))
        if kind is _Kind.PARTICIPLE:
            return self._is_stock_phrase(part) and not rules.has_verb(part[1:])
        if kind is _Kind.GERUND:
            # After "accused of stealing cars," a gerund with "and" in its train is the next item.
            is_item = not rules["coordinator"].isdisjoint(self.parts[-1]) and any(
                word.endswith(rules.gerund_suffixes) and word.islower() and word not in rules["plain noun"]
                for words in self.parts[:index]
                for word in words
            )
            # "pictures of Lee, the mayor, cutting the ribbon" is one phrase.
            follows_appositive = index > 1 and head[0] in rules["article"] and not rules.has_verb(head)
            is_clause = not rules.verbs.isdisjoint(self._up_to_embedding(part)) or (
                rules.is_verb(part[1]) and part[0] not in rules["plain gerund"]
            )
            return not (is_item or follows_appositive or is_clause)
        if kind is _Kind.APPOSITIVE:
            clause = self._last_clause(head)
            if len(clause) < len(head) and self._ends_in_name(clause, len(clause)):
                return not rules["reporting"].isdisjoint(head)
            return (
                part[0] in rules["indefinite"]
                and rules["coordinator"].isdisjoint(part)
                and rules.has_verb(clause)
                and not rules.is_introduction(clause)
            )
        return False

    def _up_to_embedding(self, part: list[str]) -> list[str]:
        rules = self.rules
        ends = (index for index, word in enumerate(part) if word in rules["embedding"] or word in rules["subordinator"])
        return part[: next(ends, len(part))]
