"""Where a phrase set off by commas ends, and whether the sentence is whole without it."""

from itertools import pairwise

from classy.text.trim.ages import is_age
from classy.text.trim.claims import is_dispensable, needs_role
from classy.text.trim.clause import Clause
from classy.text.trim.cuts import Cut
from classy.text.trim.phrase_kinds import Kind, is_stock_phrase, kind_of

_BOUND_BY_SCOPE = (Kind.GERUND, Kind.PARTICIPLE, Kind.EXAMPLES, Kind.REMARK)


def phrase_cuts(clause: Clause) -> list[Cut]:
    cuts = [Cut(0, clause.bounds[1] + 2)] if _has_lead_gerund(clause) else []
    last = len(clause.parts) - 1
    for index in range(1, last + 1):
        opener = index + (index < last and is_age(clause, index))
        kind = kind_of(clause, clause.parts[index - 1], clause.parts[opener])
        if kind is None or (kind in _BOUND_BY_SCOPE and _is_in_scope(clause, index, kind)):
            continue
        if opener < last and (resumed := _resumption(clause, index, opener, kind)):
            if not (_identifies_speaker(clause, clause.parts[resumed], kind) or _gives_standing(clause, index)):
                cuts.append(Cut(clause.bounds[index], clause.bounds[resumed] + 1))
        elif index == 1 == last - 1 and _ends_introduction(clause, kind):
            cuts.append(Cut(clause.bounds[1], clause.bounds[2]))
        elif (
            _runs_to_end(clause, opener, kind)
            and _closes_sentence(clause, index, opener, kind)
            and not any(_identifies_speaker(clause, part, kind) for part in clause.parts[max(index - 2, 0) : index])
        ):
            cuts.append(Cut(clause.bounds[opener], clause.bounds[-1]))
    masked = clause.masked
    return [cut for cut in cuts if is_dispensable(masked[cut.start : cut.end], masked[cut.end :], clause.rules)]


def _is_in_scope(clause: Clause, index: int, kind: Kind) -> bool:
    """After "did not leave," or "if it rains," a phrase may be part of what is denied or supposed."""
    near = clause.parts if kind is Kind.EXAMPLES else clause.parts[:index]
    return any(not clause.rules.scope_words.isdisjoint(map(str.lower, part)) for part in near)


def _ends_introduction(clause: Clause, kind: Kind) -> bool:
    """As in "In Dover, where the floods began, the schools closed"."""
    rules, (first, phrase, main) = clause.rules, clause.parts
    return (
        kind is Kind.RELATIVE
        and rules.is_introduction(first)
        and clause.ends_in_name(first[1:])
        and not rules.has_verb(first)
        and rules.has_verb(phrase)
        and rules.starts_subject(main[0])
        and rules.has_verb(clause.up_to_embedding(main)[1:])
        and rules["reporting"].isdisjoint(main[:5])
    )


def _gives_standing(clause: Clause, index: int) -> bool:
    """What is said of a bill or a study may decide whether its terms or findings hold."""
    rules, phrase = clause.rules, clause.parts[index]
    only_dates = any(
        word in rules["origin"] and (after in rules["calendar"] or after in rules["before date"])
        for word, after in pairwise(phrase[:4])
    )
    return not (only_dates and len(phrase) <= 7) and not rules["has standing"].isdisjoint(clause.parts[index - 1][-3:])


def _identifies_speaker(clause: Clause, words: list[str], kind: Kind) -> bool:
    """Whether the phrase tells who is speaking, of a statement for which that matters."""
    speaks = kind is Kind.REMARK or not clause.rules["speaking"].isdisjoint(words[:2] + words[-6:])
    return speaks and kind is not Kind.GERUND and needs_role(clause.text, clause.rules)


def _has_lead_gerund(clause: Clause) -> bool:
    """As in "Speaking in Oslo, Lee said", where the next part has its own subject and verb."""
    rules, (first, second, *_) = clause.rules, clause.parts
    return (
        first[0].lower() in rules["lead gerund"]
        and len(first) > 2
        and first[1] not in rules["not after lead gerund"]
        and (first[1] in rules["preposition"] or first[1] in rules["determiner"] or first[1].endswith("s"))
        and rules.verbs.isdisjoint(first)
        and rules.starts_subject(second[0])
        and rules.has_verb(clause.up_to_embedding(second)[1:-1])
        and rules["coordinator"].isdisjoint(second[:4])
    )


def _resumption(clause: Clause, index: int, opener: int, kind: Kind) -> int | None:
    """The part that goes on with the clause that the phrase interrupts."""
    rules, head, after = clause.rules, clause.parts[index - 1], clause.parts[opener + 1]
    if kind is Kind.REMARK:
        return None
    # "They towed the ferry, which ..., to a dock": the verb still waits for its "to" or "as".
    if kind is Kind.RELATIVE and after[0] in rules["complement"] and after[0] not in head:
        is_awaited = not rules["takes complement"].isdisjoint(head[-5:-1]) and rules.openers.isdisjoint(head[-3:])
        return opener + 1 if is_awaited and clause.starts_clause(index - 1) else None
    return _predicate_after(clause, index, opener, kind)


def _predicate_after(clause: Clause, index: int, opener: int, kind: Kind) -> int | None:
    """The part with the verb of the subject that the phrase interrupts, if there is just one such part."""
    rules, parts = clause.rules, clause.parts
    subject = clause.last_clause(parts[index - 1])
    if not subject or not clause.starts_clause(index - 1) or rules.has_verb(subject[1:]):
        return None
    if not rules["expects more"].isdisjoint(map(str.lower, subject)):
        return None
    predicates = [later for later in range(opener + 1, len(parts)) if clause.is_predicate(later, subject)]
    if len(predicates) != 1:
        return None
    predicate = predicates[0]
    # In "..., said Lee, head of Acme, based in Oslo", the sentence has had its verb.
    had_verb = len(subject) < len(parts[index - 1]) or (index > 1 and rules.has_verb(parts[index - 2]))
    if had_verb and _is_participle(clause, parts[predicate]):
        return None
    # In "Lee, who runs Acme, based in Oslo, builds ships", the verb that was found is not the subject's.
    if predicate + 1 < len(parts) and _is_participle(clause, parts[predicate]):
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
    if between and kind is Kind.APPOSITIVE and not (index == 1 and clause.ends_in_name(subject, 2)):
        return None
    return predicate if all(_continues_phrase(clause, part, kind) for part in between) else None


def _is_participle(clause: Clause, part: list[str]) -> bool:
    rules = clause.rules
    if part[0] in rules["participle"]:
        return rules["possessive"].isdisjoint(part[1:2])
    return part[0] not in rules.verbs and not rules.openers.isdisjoint(part[1:2])


def _continues_phrase(clause: Clause, part: list[str], kind: Kind) -> bool:
    """Places and the rest of a list do; "and Kim" in "Lee, a baker, and Kim, a cook, said" is a second subject."""
    rules = clause.rules
    if part[0] in rules["coordinator"] or part[0] in rules.openers or rules.has_verb(part):
        return False
    if kind in (Kind.RELATIVE, Kind.EXAMPLES):
        return True
    return len(part) <= 2 and clause.ends_in_name(part, len(part))


def _runs_to_end(clause: Clause, opener: int, kind: Kind) -> bool:
    """Whether every later part hangs on the phrase: a place, the rest of its list, or a phrase of its own."""
    rules, parts = clause.rules, clause.parts
    for index in range(opener + 1, len(parts)):
        before, part = parts[index - 1], parts[index]
        if kind is Kind.EXAMPLES:
            is_open = rules["coordinator"].isdisjoint(before) and not rules.has_verb(part)
            hangs = is_open and part[0] not in rules.openers and not rules["coordinator"].isdisjoint(parts[-1])
        elif clause.ends_in_name(before) and part[0][0].isupper():
            # After "Rome, which is in Italy," further names may go on with the sentence's own list.
            is_list = not clause.ends_in_name(parts[opener - 1])
            names = [word for word in part if not (is_list and word in rules["coordinator"])]
            hangs = clause.ends_in_name(names, len(names)) and (is_list or part[-1] in rules["state"])
        else:
            own = kind_of(clause, before, part)
            hangs = own is Kind.RELATIVE or (own is kind is Kind.GERUND)
        if not hangs:
            return False
    return True


def _closes_sentence(clause: Clause, index: int, opener: int, kind: Kind) -> bool:
    """Whether the sentence is whole without its parts from `opener` on, which are no items of a list either."""
    rules, head, part = clause.rules, clause.parts[index - 1], clause.parts[opener]
    if not rules.has_main_clause(clause.parts[:index]) or not rules["expects more"].isdisjoint(head[-4:]):
        return False
    if head[-1] in rules["auxiliary"] or head[-1] in rules["clause opener"] or head[-1] in rules["coordinator"]:
        return False
    # After "said that as the ice melts," the main clause is yet to come.
    if any(word in rules["clause opener"] and after in rules["subordinator"] for word, after in pairwise(head)):
        return False
    # "It was the mayor, ..., who signed" needs its last clause.
    if " ".join(clause.parts[0][:2]) in rules["cleft"] and clause.parts[-1][0] in rules["cleft relative"]:
        return False
    if kind is Kind.RELATIVE:
        return len(head) < 3 or rules.has_verb(head) or clause.ends_in_name(head)
    if kind is Kind.REMARK:
        return True
    if kind is Kind.EXAMPLES:
        return not rules.has_verb(clause.up_to_embedding(part))
    if kind is Kind.PARTICIPLE:
        return is_stock_phrase(clause, part) and not rules.has_verb(part[1:])
    if kind is Kind.GERUND:
        # After "accused of stealing cars," a gerund with "and" in its train is the next item.
        is_item = not rules["coordinator"].isdisjoint(clause.parts[-1]) and any(
            word.endswith(rules.gerund_suffixes) and word.islower() and word not in rules["plain noun"]
            for words in clause.parts[:index]
            for word in words
        )
        # "pictures of Lee, the mayor, cutting the ribbon" is one phrase.
        follows_appositive = index > 1 and head[0] in rules["article"] and not rules.has_verb(head)
        is_clause = not rules.verbs.isdisjoint(clause.up_to_embedding(part)) or (
            rules.is_verb(part[1]) and part[0] not in rules["plain gerund"]
        )
        return not (is_item or follows_appositive or is_clause)
    if kind is Kind.APPOSITIVE:
        latest = clause.last_clause(head)
        if len(latest) < len(head) and clause.ends_in_name(latest, len(latest)):
            return not rules["reporting"].isdisjoint(head)
        return (
            part[0] in rules["indefinite"]
            and rules["coordinator"].isdisjoint(part)
            and rules.has_verb(latest)
            and not rules.is_introduction(latest)
        )
    return False
