"""Ages set off by commas."""

from classy.text.trim.clause import Clause
from classy.text.trim.cuts import Cut
from classy.text.trim.phrase_kinds import kind_of

_OLDEST = 110


def age_cuts(clause: Clause) -> list[Cut]:
    cuts = []
    for index in range(1, len(clause.parts)):
        if is_age(clause, index):
            if index + 1 == len(clause.parts):
                if clause.ends_in_name(clause.parts[index - 1], 2) and clause.rules.has_verb(clause.parts[index - 1]):
                    cuts.append(Cut(clause.bounds[index], clause.bounds[-1]))
            elif (joint := _age_joint(clause, index)) is not None:
                cuts.append(Cut(clause.bounds[index], clause.bounds[index + 1] + 1 - len(joint)))
            else:
                return []  # The ages in a list go together or not at all.
    return cuts


def is_age(clause: Clause, index: int) -> bool:
    part = clause.parts[index]
    if len(part) > 4:
        return False
    marked = part[0] in clause.rules["age"]
    number, *unit = part[marked:] or [""]
    if not (number.isdecimal() and len(number) <= 3 and 0 < int(number) <= _OLDEST):
        return False
    if unit and not (len(unit) > 1 and clause.rules["age unit"].issuperset(unit)):
        return False
    before = clause.parts[index - 1]
    return clause.ends_in_name(before) or before[-1] in clause.rules["person"]


def _age_joint(clause: Clause, index: int) -> str | None:
    """The comma stays if another phrase needs it; None if the number may belong to a list."""
    rules, before, after = clause.rules, clause.parts[index - 1], clause.parts[index + 1]
    first = after[0]
    if clause.is_predicate(index + 1, before):
        if clause.starts_clause(index - 1) or before[0] in rules["coordinator"] or rules.has_verb(before):
            return ""
        return "," if clause.ends_in_name(before, len(before)) else None
    if first in rules["coordinator"]:
        # "Ann Lee, 40, and Bo Kim, 42," but not "Ohio, 40, and Utah, 42".
        is_person = clause.ends_in_name(before, 2) or before[-1] in rules["person"]
        if not is_person or len(after) < 2 or after[1][0].isdigit():
            return None
        return "" if clause.starts_clause(index - 1) and not rules.has_verb(before) else ","
    if first in rules["subject pronoun"] or first in rules["article"] or kind_of(clause, before, after):
        return ","
    if first in rules["preposition"] or first in rules["subordinator"]:
        # "Ann Lee, 40, of Dover, said" has one more comma to pair with.
        if index + 2 < len(clause.parts) and rules.starts_predicate(clause.parts[index + 2]):
            return None if rules.has_verb(after) else ","
        return "" if rules.has_verb(before) else None
    return None
