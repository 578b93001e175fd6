"""Attributions: "Officials said that ...", "..., officials said Tuesday", "..., according to the ministry"."""

from typing import NamedTuple

from classy.text.trim.claims import is_uncontested
from classy.text.trim.cuts import QUOTED, Cut, bare_words
from classy.text.trim.rules import Rules

_LONGEST = 12
_SHORTEST_STATEMENT = 4


class Attribution(NamedTuple):
    """`end` is where the statement stops and a closing attribution starts; `cut` is None if the speaker must stay."""

    end: int
    cut: Cut | None = None


def find_attribution(masked: str, outline: str, end: int, rules: Rules) -> Attribution:
    """`end` is the offset of the sentence's final mark."""
    pieces = outline[:end].split(", ")
    parts = [piece.split() for piece in pieces]
    if len(parts) > 1 and all(parts):
        comma = end - len(pieces[-1]) - 2
        if _is_attribution(parts[-1], rules) and any(map(rules.has_verb, parts[:-1])) and _is_whole(parts[:-1], rules):
            return Attribution(comma, _if_routine(masked, Cut(comma, end), parts[-1], rules))
        second = len(pieces[0])
        if _after_preposition(parts[0], rules) and rules.starts_subject(parts[1][0]) and rules.has_verb(parts[1]):
            return Attribution(end, _if_routine(masked, Cut(0, second + 2), parts[0], rules))
        if len(parts) == 3 and _is_attribution(parts[1], rules) and _is_interrupted(parts[0], parts[2], rules):
            return Attribution(end, _if_routine(masked, Cut(second, comma + 1), parts[1], rules))
    return Attribution(end, _opening(masked, rules))


def _after_preposition(words: list[str], rules: Rules) -> list[str]:
    for length in (1, 2):
        if " ".join(words[:length]).lower() in rules["attribution preposition"]:
            return words[length:]
    return []


def _is_attribution(words: list[str], rules: Rules) -> bool:
    """A source and a verb of saying, in either order, with no statement of their own."""
    if len(words) > _LONGEST or len(words) < 2:
        return False
    if _after_preposition(words, rules):
        return True
    verbs = rules["attribution verb"]
    if verbs.isdisjoint(words) or words[0] in rules["coordinator"] or words[0] in rules["relative"]:
        return False
    others = [word for word in words if word not in verbs and word not in rules["source filler"]]
    return not rules.has_verb(others) and rules["attribution complementizer"].isdisjoint(words)


def _is_whole(parts: list[list[str]], rules: Rules) -> bool:
    """Not so "Lee, who resigned," nor "When the dam broke,": they still wait for their verb."""
    main = parts[1:] if rules.is_introduction(parts[0]) and not rules["inverts"] else parts
    return any(
        rules.has_verb(part) and part[0] not in rules["relative"] and part[0] not in rules["participle"]
        for part in main
    )


def _is_interrupted(before: list[str], after: list[str], rules: Rules) -> bool:
    return rules.starts_predicate(after) and not rules.has_verb(before) and not rules.is_introduction(before)


def _opening(masked: str, rules: Rules) -> Cut | None:
    """ "Officials said Tuesday that", if a whole clause follows and nothing else hangs on the verb."""
    words = masked.split(" ", 2 * _LONGEST)
    verb = next((index for index, word in enumerate(words[:_LONGEST]) if word in rules["attribution verb"]), 0)
    if not verb or not rules["attribution complementizer"]:
        return None
    start = verb + 1
    for index in range(start, min(start + 7, len(words) - 1)):
        if words[index] in rules["attribution complementizer"]:
            if _is_source(words[:index], rules) is not None and rules["source filler"].union(
                rules["calendar"]
            ).issuperset(words[start:index]):
                start = index + 1
            break
    if start == verb + 1:
        if words[verb] not in rules["attribution verb without that"]:
            return None
        while start < len(words) and (words[start] in rules["calendar"] or words[start] in rules["when said"]):
            start += 1
    statement = words[start:]
    if len(statement) < _SHORTEST_STATEMENT or not statement[0]:
        return None
    first = statement[0]
    is_plural = first.endswith("s") and first.isalpha() and first not in rules.verbs and first not in rules.openers
    if not (rules.starts_subject(first) or is_plural):
        return None
    offset = len(" ".join(words[:start])) + 1
    later = bare_words(masked[offset:])
    if not rules.has_verb(masked[offset:].partition(", ")[0].split()[1:]) or not rules.pronouns.isdisjoint(later):
        return None
    for index, word in enumerate(later[:-1]):
        # "... and that", "... and urged": a second statement, or a second verb of the source's.
        if word in rules["coordinator"] and (
            later[index + 1] in rules["attribution complementizer"]
            or rules.starts_predicate(later[index + 1 : index + 3])
        ):
            return None
    if any(part.partition(" ")[0].endswith(rules.gerund_suffixes) for part in masked[offset:].split(", ")[1:]):
        return None
    source = [word for word in words[:start] if word not in rules["attribution complementizer"]]
    return _if_routine(masked, Cut(0, offset), source, rules)


def _if_routine(masked: str, cut: Cut, attribution: list[str], rules: Rules) -> Cut | None:
    is_neutral = _is_source(_after_preposition(attribution, rules) or attribution, rules)
    if is_neutral is None or QUOTED in masked or "(" in masked[cut.start : cut.end] or ";" in masked:
        return None
    statement = bare_words(masked[: cut.start] + " " + masked[cut.end :])
    if len(statement) < _SHORTEST_STATEMENT or not is_uncontested(statement, rules):
        return None
    if statement[0].lower() in rules.pronouns:
        return None
    # "The airline said the company ...": the source is what the statement is about.
    if not is_neutral and (
        rules["routine"].isdisjoint(statement) or not rules["stand-in"].isdisjoint(statement) and cut.start == 0
    ):
        return None
    if not rules["killing"].isdisjoint(statement) and rules["accident"].isdisjoint(statement):
        return None
    return cut


def _is_source(words: list[str], rules: Rules) -> bool | None:
    """True for a bystander, False for a source that may speak of routine events only, None for any other."""
    neutral = other = named = False
    for index, word in enumerate(words):
        lowered = word.lower()
        if lowered in rules["neutral source"]:
            neutral = True
        elif lowered in rules["other source"]:
            other |= lowered not in rules["source filler"] or not neutral
        elif lowered in rules["source filler"] or word in rules["calendar"] or word in rules["attribution verb"]:
            continue
        elif (
            word[0].isupper()
            and lowered not in rules["contested"]
            and lowered not in rules["qualifier"]
            and lowered not in rules.subjects
            and word[-1] != ","
        ):
            named = True
        else:
            return None
    if not (neutral or other):
        return None
    return (
        neutral
        and not named
        and not any(word.lower() in rules["other source"] - rules["source filler"] for word in words)
    )
