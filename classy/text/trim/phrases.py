"""Phrases set off by commas: their kind, where they end, and whether the sentence is whole without them."""

from enum import Enum
from itertools import pairwise

from classy.language import lexicon
from classy.text.grammar.verbs import find_verb, has_verb, is_gerund, is_plural, is_verb
from classy.text.trim.clause import Clause
from classy.text.trim.cuts import Cut
from classy.text.trim.guards import Guards, is_dispensable
from classy.text.trim.roles import is_plain_role, needs_role

_OLDEST = 110


class PhraseRules(Guards):
    FILE = "trim/phrases"

    age = lexicon.words()
    age_unit = lexicon.words()
    before_place = lexicon.words()
    relative_after_date = lexicon.words()
    not_a_gerund = lexicon.words()
    gerund_before_object = lexicon.words()
    adjective_ending = lexicon.sequence()
    lead_participle = lexicon.words()
    participle = lexicon.words()
    stock_phrase = lexicon.words()
    scope_phrase = lexicon.words()
    examples = lexicon.words()
    has_standing = lexicon.words()
    expects_more = lexicon.words()


class Kind(Enum):
    RELATIVE = 1
    APPOSITIVE = 2
    GERUND = 3
    PARTICIPLE = 4
    EXAMPLES = 5
    REMARK = 6


def phrase_cuts(clause: Clause) -> list[Cut]:
    rules, parts, bounds = clause.rules, clause.parts, clause.bounds
    cuts = [Cut(0, bounds[1] + 2)] if _has_lead_participle(clause) else []
    last = len(parts) - 1
    for index in range(1, last + 1):
        opener = index + bool(index < last and age_in(clause, index))
        kind = kind_of(clause, parts[index - 1], parts[opener])
        if kind is None or _is_in_scope(clause, index, kind) or (kind is not Kind.GERUND and needs_role(clause, index)):
            continue
        is_role = kind is Kind.APPOSITIVE and opener == index and is_plain_role(clause, index)
        if opener < last and (resumed := _predicate_after(clause, index, opener, kind)):
            # What is said of a bill or a study may decide whether its terms or findings hold.
            if rules.has_standing.isdisjoint(parts[index - 1][-3:]):
                cuts.append(Cut(bounds[index], bounds[resumed] + 1, is_safe=is_role and resumed == index + 1))
        elif _runs_to_end(clause, opener, kind) and _closes_sentence(clause, index, opener, kind):
            cuts.append(Cut(bounds[opener], bounds[-1], is_safe=is_role and index == last))
    masked = clause.masked
    return [cut for cut in cuts if is_dispensable(masked[cut.start : cut.end], masked[cut.end :], rules)]


def age_in(clause: Clause, index: int) -> int:
    """The age that this part gives of the person before it, or 0."""
    rules, part, before = clause.rules, clause.parts[index], clause.parts[index - 1]
    number, *unit = part[part[0] in rules.age :] or [""]
    if not (number.isdecimal() and len(number) <= 3 and int(number) <= _OLDEST):
        return 0
    is_age = not unit or (len(unit) > 1 and rules.age_unit.issuperset(unit))
    if not is_age or before[-1] in rules.person:
        return int(number) * is_age
    governing = next((word for word in reversed(before) if not word[0].isupper()), before[0]).lower()
    is_place = governing in rules.before_place or before[-1].lower() in rules.body or len(before[-1]) == 1
    return int(number) if rules.ends_in_name(before) and not is_place else 0


def kind_of(clause: Clause, head: list[str], part: list[str]) -> Kind | None:
    rules, first = clause.rules, part[0]
    if len(part) < 2 or not first.islower() or f"{first} {part[1]}" in rules.scope_phrase:
        return None
    if first in rules.relative:
        # Dutch sets a comma before a restrictive clause too. A sentence's first word has a capital whatever it is.
        return Kind.RELATIVE if not rules.verb_second or rules.ends_in_name(head[head is clause.parts[0] :]) else None
    if first in rules.relative_after_date:
        return Kind.RELATIVE if head[-1] in rules.calendar or (len(head[-1]) == 4 and head[-1].isdecimal()) else None
    if first in rules.examples:
        # After a figure, "including" says what was counted: "$5, including tax", "9 deaths, including the pilot".
        is_counted = any(not word[0].isalpha() or word.lower() in rules.number_word for word in head[-6:])
        return Kind.EXAMPLES if head[-1].islower() and is_plural(head[-1], rules) and not is_counted else None
    if first in rules.remark and (part[1] in rules.clause_openers or rules.starts_subject(part[1])):
        return Kind.REMARK
    if first.endswith(rules.gerund_ending):
        return Kind.GERUND if _opens_gerund_phrase(head, part, rules) else None
    if first in rules.participle:
        return Kind.PARTICIPLE
    is_bare_role = not rules.role.isdisjoint(part[:3]) and first not in rules.function_words
    is_anchored = rules.ends_in_name(head) or (
        head[-1] in rules.person and len(head) == 2 and first in rules.indefinite
    )
    if (first in rules.article or is_bare_role) and is_anchored:
        # No verb of its own: "a retired judge" and "a firm based in Oslo", but not "the firm closed".
        verb = find_verb(clause.up_to_embedding(part), rules)
        return Kind.APPOSITIVE if not verb or (part[verb] in rules.participle and first in rules.indefinite) else None
    return None


def _opens_gerund_phrase(head: list[str], part: list[str], rules: PhraseRules) -> bool:
    """Not so an adjective ("a deep, booming voice") or a noun in a list ("roads, cycling paths and schools")."""
    is_counted = part[1] in rules.number_word or not part[1][0].isalpha()
    has_object = is_counted or part[1] in rules.determiner
    if part[0] in rules.not_a_gerund:
        return (has_object and part[0] in rules.gerund_before_object) or " ".join(part[:2]) in rules.stock_phrase
    if not is_gerund(part[0], rules) or part[1] in rules.coordinator or part[1] in rules.auxiliary:
        return False
    if not (is_counted or rules.coordinator.isdisjoint(part)) and is_plural(head[-1], rules):
        return False
    is_adjective = head[-1].islower() and head[-1].endswith(rules.adjective_ending)
    is_unfinished = len(head) > 1 and head[-1].islower() and head[-2] in rules.indefinite | rules.preposition
    return has_object or part[1] in rules.preposition or not (is_adjective or (is_unfinished and len(part) == 2))


def _is_in_scope(clause: Clause, index: int, kind: Kind) -> bool:
    """After "did not leave," or "if it rains," a phrase may be part of what is denied or supposed."""
    if kind in (Kind.RELATIVE, Kind.APPOSITIVE):
        return False
    near = [word.lower() for part in clause.parts[: None if kind is Kind.EXAMPLES else index] for word in part]
    return not (clause.rules.negation.isdisjoint(near) and clause.rules.condition.isdisjoint(near))


def _has_lead_participle(clause: Clause) -> bool:
    """As in "Speaking in Oslo, Lee said", where the next part has its own subject and verb."""
    rules, (first, second, *_) = clause.rules, clause.parts
    return (
        first[0].lower() in rules.lead_participle
        and len(first) > 2
        and " ".join(first[:2]).lower() not in rules.scope_phrase
        and (first[1] in rules.preposition or first[1] in rules.determiner or is_plural(first[1], rules))
        and rules.finite.isdisjoint(first)
        and rules.starts_subject(second[0])
        and has_verb(clause.up_to_embedding(second)[1:-1], rules)
        and rules.coordinator.isdisjoint(second[:4])
    )


def _predicate_after(clause: Clause, index: int, opener: int, kind: Kind) -> int | None:
    """The part with the verb of the subject that the phrase interrupts, if there is just one such part."""
    rules, parts = clause.rules, clause.parts
    subject = clause.last_clause(parts[index - 1])
    if kind is Kind.REMARK or not subject or not clause.starts_clause(index - 1) or find_verb(subject, rules):
        return None
    predicates = [later for later in range(opener + 1, len(parts)) if clause.is_predicate(later, subject)]
    if len(predicates) != 1 or not rules.expects_more.isdisjoint(map(str.lower, subject)):
        return None
    predicate, between = parts[predicates[0]], parts[opener + 1 : predicates[0]]
    # In "..., head of Acme, based in Oslo", the verb may be a participle if the sentence can have another.
    is_participle = predicate[0] not in rules.finite and not rules.openers.isdisjoint(predicate[1:2])
    if (is_participle or predicate[0] in rules.participle) and (
        index > 1 or subject != parts[0] or parts[-1] != predicate
    ):
        return None
    if rules.is_introduction(subject) and (between or not rules.verb_second):
        return None
    # Places and the rest of a list go on with the phrase; "and Kim" in "Lee, a baker, and Kim, a cook," does not.
    is_continued = all(
        index == 1
        and part[0] not in rules.coordinator
        and part[0] not in rules.openers
        and not has_verb(part, rules)
        and (kind in (Kind.RELATIVE, Kind.EXAMPLES) or (len(part) <= 2 and rules.ends_in_name(part, len(part))))
        and (kind is not Kind.APPOSITIVE or rules.ends_in_name(subject, 2))
        for part in between
    )
    return predicates[0] if is_continued else None


def _runs_to_end(clause: Clause, opener: int, kind: Kind) -> bool:
    """Whether every later part hangs on the phrase: the rest of its list, or one more phrase of its kind."""
    rules, parts = clause.rules, clause.parts
    for before, part in pairwise(parts[opener:]):
        if kind is Kind.EXAMPLES:
            is_open = rules.coordinator.isdisjoint(before) and not has_verb(part, rules)
            hangs = is_open and part[0] not in rules.openers and not rules.coordinator.isdisjoint(parts[-1])
        elif rules.ends_in_name(before) and part[0][0].isupper():
            # After "Rome, which is in Italy," further names may go on with the sentence's own list.
            names = [word for word in part if word not in rules.coordinator]
            hangs = rules.ends_in_name(names, len(names)) and not rules.ends_in_name(parts[opener - 1])
        else:
            hangs = kind is not Kind.APPOSITIVE and kind_of(clause, before, part) is kind
        if not hangs:
            return False
    return True


def _closes_sentence(clause: Clause, index: int, opener: int, kind: Kind) -> bool:
    """Whether the sentence is whole without its parts from `opener` on, which are no items of a list either."""
    rules, head, part = clause.rules, clause.parts[index - 1], clause.parts[opener]
    latest = clause.last_clause(head)
    if not rules.has_main_clause(clause.parts[:index]) or not rules.expects_more.isdisjoint(head[-4:]):
        return False
    # After "said that as the ice melts," the main clause is yet to come.
    if any(word in rules.complementizer and after in rules.subordinator for word, after in pairwise(head)):
        return False
    if not latest or head[-1] in rules.auxiliary or head[-1] in rules.coordinator:
        return head[-1] in rules.reporting or head[-1] in rules.calendar
    if kind is Kind.APPOSITIVE:
        if len(latest) < len(head) and rules.ends_in_name(latest, len(latest)):
            return not rules.reporting.isdisjoint(head)
        is_item = part[0] not in rules.indefinite or not rules.coordinator.isdisjoint(part)
        return not is_item and has_verb(latest, rules) and not rules.is_introduction(latest)
    if kind is Kind.RELATIVE:
        return len(head) < 3 or has_verb(head, rules) or rules.ends_in_name(head)
    if kind is Kind.PARTICIPLE:
        return " ".join(part[:2]) in rules.stock_phrase and not find_verb(part, rules)
    if kind is Kind.EXAMPLES:
        return not has_verb(clause.up_to_embedding(part), rules)
    # A gerund may be the subject of a clause of its own, or the next item after "accused of stealing cars,".
    own = clause.up_to_embedding(part)
    is_subject = not rules.finite.isdisjoint(own) or any(is_verb(word, rules) for word in own[-1:])
    is_item = not rules.coordinator.isdisjoint(clause.parts[-1]) and any(is_gerund(word, rules) for word in head)
    return kind is Kind.REMARK or not (is_subject or is_item or not has_verb(head, rules))
