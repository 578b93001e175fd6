"""What kind of phrase follows a comma."""

from enum import Enum

from classy.text.trim.clause import Clause


class Kind(Enum):
    RELATIVE = 1
    APPOSITIVE = 2
    GERUND = 3
    PARTICIPLE = 4
    EXAMPLES = 5
    REMARK = 6


def kind_of(clause: Clause, head: list[str], part: list[str]) -> Kind | None:
    rules, first = clause.rules, part[0]
    if len(part) < 2 or not first.islower() or f"{first} {part[1]}" in rules["scope phrase"]:
        return None
    if first in rules["relative"]:
        return Kind.RELATIVE
    if first in rules["relative after date"]:
        is_date = head[-1] in rules["calendar"] or (len(head[-1]) == 4 and head[-1].isdecimal())
        return Kind.RELATIVE if is_date else None
    if first in rules["relative after name"]:
        # The first word of a sentence has a capital without being a name.
        return Kind.RELATIVE if clause.ends_in_name(head[head is clause.parts[0] :]) else None
    if first in rules["examples"]:
        return Kind.EXAMPLES if _is_uncounted_plural(clause, head) else None
    if first in rules["remark"] and (part[1] in rules["clause opener"] or rules.starts_subject(part[1])):
        return Kind.REMARK
    if first.endswith(rules.gerund_suffixes):
        return Kind.GERUND if _is_gerund(clause, head, part) else None
    if first in rules["participle"]:
        return Kind.PARTICIPLE
    if first in rules["article"] or (not rules["role"].isdisjoint(part[:3]) and _is_bare_role(clause, part)):
        is_anchored = clause.ends_in_name(head) or (
            head[-1] in rules["person"] and len(head) == 2 and first in rules["indefinite"]
        )
        return Kind.APPOSITIVE if is_anchored and _is_noun_phrase(clause, part) else None
    return None


def _is_uncounted_plural(clause: Clause, head: list[str]) -> bool:
    """After a figure, "including" says what was counted: "$5, including tax", "9 deaths, including the pilot"."""
    rules, last = clause.rules, head[-1]
    return (
        last.islower()
        and last.endswith("s")
        and last not in rules.verbs
        and rules["measure"].isdisjoint(head)
        and not any(word[0] in "$£€0123456789" or word.lower() in rules["number"] for word in head[-6:])
    )


def _is_bare_role(clause: Clause, part: list[str]) -> bool:
    rules = clause.rules
    return part[0] not in rules.openers and part[0] not in rules["coordinator"] and part[0] not in rules.subjects


def _is_noun_phrase(clause: Clause, part: list[str]) -> bool:
    """No verb of its own: "a retired judge" and "a firm based in Oslo", but not "the firm closed"."""
    rules = clause.rules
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


def _is_gerund(clause: Clause, head: list[str], part: list[str]) -> bool:
    rules = clause.rules
    has_object = part[1] in rules["determiner"] or part[1] in rules["number"] or not part[1][0].isalpha()
    if part[0] in rules["not a gerund"]:
        return (has_object and part[0] in rules["gerund before object"]) or is_stock_phrase(clause, part)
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
        return head is clause.parts[0] and head[0].lower() in rules["article"] and len(part) > 3
    is_modifier = last.islower() and (head[-2] in rules["indefinite"] or head[-2] in rules["preposition"])
    return not (is_modifier and len(part) == 2) and rules["coordinator"].isdisjoint(part[:5])


def is_stock_phrase(clause: Clause, part: list[str]) -> bool:
    return f"{part[0]} {part[1]}" in clause.rules["stock phrase"]
