"""Ages set off by commas."""

from classy.text.grammar.verbs import has_verb
from classy.text.trim.clause import Clause
from classy.text.trim.cuts import Cut
from classy.text.trim.phrases import age_in, kind_of

# Outside these years an age is mostly the news. A lower number may also be a score.
ORDINARY_AGES = range(18, 90)


def age_cuts(clause: Clause) -> list[Cut]:
    rules, cuts = clause.rules, []
    ages = {index: age for index in range(1, len(clause.parts)) if (age := age_in(clause, index))}
    for index in ages:
        before = clause.parts[index - 1]
        if index + 1 == len(clause.parts):
            if rules.ends_in_name(before, 2) and has_verb(before, rules):
                cuts.append(Cut(clause.bounds[index], clause.bounds[-1]))
        elif (joint := _joint(clause, index)) is not None:
            cuts.append(Cut(clause.bounds[index], clause.bounds[index + 1] + 1 - len(joint)))
        else:
            return []  # The ages in a list go together or not at all.
    return [cut._replace(is_safe=all(age in ORDINARY_AGES for age in ages.values()), is_small=True) for cut in cuts]


def _joint(clause: Clause, index: int) -> str | None:
    """The comma stays if another phrase needs it; None if the number may belong to a list."""
    rules, before, after = clause.rules, clause.parts[index - 1], clause.parts[index + 1]
    first = after[0]
    if clause.is_predicate(index + 1, before):
        if clause.starts_clause(index - 1) or before[0] in rules.coordinator or has_verb(before, rules):
            return ""
        return "," if rules.ends_in_name(before, len(before)) else None
    if first in rules.coordinator:
        # "Ann Lee, 40, and Bo Kim, 42," but not "Ohio, 40, and Utah, 42".
        is_person = rules.ends_in_name(before, 2) or before[-1] in rules.person
        if not is_person or len(after) < 2 or after[1][0].isdigit():
            return None
        return "" if clause.starts_clause(index - 1) and not has_verb(before, rules) else ","
    if first in rules.bare_subject or first in rules.article or kind_of(clause, before, after):
        return ","
    if first in rules.preposition or first in rules.subordinator:
        # "Ann Lee, 40, of Dover, said" has one more comma to pair with.
        if index + 2 < len(clause.parts) and rules.starts_predicate(clause.parts[index + 2]):
            return None if has_verb(after, rules) else ","
        return "" if has_verb(before, rules) else None
    return None
