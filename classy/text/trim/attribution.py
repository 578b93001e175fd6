"""Attributions: "Officials said that ...", "..., officials said Tuesday", "..., according to the ministry"."""

from itertools import pairwise
from typing import NamedTuple

from classy.text.trim.claims import Trust, stands_without_source
from classy.text.trim.cuts import QUOTED, Cut, bare_words
from classy.text.trim.rules import Rules

_LONGEST = 12
_SHORTEST_STATEMENT = 4


class Attribution(NamedTuple):
    """`end` is where the statement stops and a closing attribution starts; `cut` is None if the speaker must stay."""

    end: int
    cut: Cut | None


def find_attribution(masked: str, outline: str, rules: Rules) -> Attribution:
    """The attribution of a sentence that ends in a full stop. `outline` is `masked` with its asides blanked."""
    end = len(masked) - 1
    pieces = outline[:end].split(", ")
    parts = [piece.split() for piece in pieces]
    if len(parts) > 1 and all(parts):
        first_comma, last_comma = len(pieces[0]), end - len(pieces[-1]) - 2
        if _is_attribution(parts[-1], rules) and rules.has_main_clause(parts[:-1]):
            return Attribution(last_comma, _if_routine(masked, Cut(last_comma, end), parts[-1], rules))
        if _preposition_length(parts[0], rules) and _is_clause(parts[1], rules):
            return Attribution(end, _if_routine(masked, Cut(0, first_comma + 2), parts[0], rules))
        if len(parts) == 3 and _is_attribution(parts[1], rules) and _is_interrupted(parts[0], parts[2], rules):
            return Attribution(end, _if_routine(masked, Cut(first_comma, last_comma + 1), parts[1], rules))
    return Attribution(end, _opening(masked, rules))


def _preposition_length(words: list[str], rules: Rules) -> int:
    if words[0] in rules.attribution_tokens:
        for length in (1, 2):
            if " ".join(words[:length]).lower() in rules["attribution preposition"]:
                return length
    return 0


def _is_attribution(words: list[str], rules: Rules) -> bool:
    """A source and a verb of saying, in either order, with no statement of their own."""
    if not 2 <= len(words) <= _LONGEST:
        return False
    if _preposition_length(words, rules):
        return True
    verbs = rules["attribution verb"]
    if verbs.isdisjoint(words) or words[0] in rules["coordinator"] or words[0] in rules["relative"]:
        return False
    others = [word for word in words if word not in verbs and word not in rules["source filler"]]
    return not rules.has_verb(others) and rules["attribution complementizer"].isdisjoint(words)


def _is_clause(words: list[str], rules: Rules) -> bool:
    first = words[0]
    is_plural = first.endswith("s") and first not in rules.verbs and first not in rules.openers
    is_bare_noun = len(words) > 1 and words[1] in rules["auxiliary"] and first not in rules.openers
    return (rules.starts_subject(first) or is_plural or is_bare_noun) and rules.has_verb(words[1:])


def _is_interrupted(before: list[str], after: list[str], rules: Rules) -> bool:
    return rules.starts_predicate(after) and not rules.has_verb(before) and not rules.is_introduction(before)


def _opening(masked: str, rules: Rules) -> Cut | None:
    """An opening such as "Officials said Tuesday that", if one whole clause follows."""
    if rules.sources.isdisjoint(masked[: 6 * _LONGEST].lower().split()):
        return None
    words = masked.split(" ")
    start = _statement_start(words, rules)
    if not start or len(words) - start < _SHORTEST_STATEMENT:
        return None
    offset = len(" ".join(words[:start])) + 1
    first, *others = masked[offset:].split(", ")
    later = bare_words(masked[offset:])
    if not first.strip() or not _is_clause(first.split(), rules) or not rules.pronouns.isdisjoint(later):
        return None
    # "... and that", "... and urged", ", adding": a second statement, or a second verb of the source's.
    for word, following in pairwise(later):
        if word in rules["coordinator"] and (
            following in rules["attribution complementizer"] or rules.is_verb(following)
        ):
            return None
    if any(part.partition(" ")[0].endswith(rules.gerund_suffixes) for part in others):
        return None
    source = [word for word in words[:start] if word not in rules["attribution complementizer"]]
    return _if_routine(masked, Cut(0, offset), source, rules)


def _statement_start(words: list[str], rules: Rules) -> int:
    """The index of the word after "said Tuesday that", or after "said Tuesday"; 0 if there is none."""
    verb = next((index for index, word in enumerate(words[:_LONGEST]) if word in rules["attribution verb"]), 0)
    if not verb:
        return 0
    for index, word in enumerate(words[verb + 1 : verb + _LONGEST], verb + 1):
        if word in rules["attribution complementizer"]:
            # "said that figure was" has a demonstrative; "said that power was" cannot be told from it.
            return (
                index + 1
                if rules["mass noun"].issuperset(words[index + 1 : index + 2]) or _is_marked(words[index + 1], rules)
                else 0
            )
        if word not in rules["source filler"] and word not in rules["calendar"] and word not in rules["other source"]:
            break
    start = verb + 1
    while start < len(words) and (words[start] in rules["calendar"] or words[start] in rules["when said"]):
        start += 1
    is_dated_statement = words[start - 1] in rules["preposition"]
    return start if words[verb] in rules["attribution verb without that"] and not is_dated_statement else 0


def _is_marked(word: str, rules: Rules) -> bool:
    return bool(word) and (rules.starts_subject(word) or word.endswith("s"))


def _if_routine(masked: str, cut: Cut, attribution: list[str], rules: Rules) -> Cut | None:
    if QUOTED in masked or ";" in masked or "(" in masked[cut.start : cut.end]:
        return None
    trust = _trust(attribution[_preposition_length(attribution, rules) :], rules)
    if trust is None:
        return None
    statement = bare_words(f"{masked[: cut.start]} {masked[cut.end :]}")
    if len(statement) < _SHORTEST_STATEMENT or statement[0].lower() in rules.pronouns:
        return None
    # "Acme's spokesman said the company ...": the statement points back at its source.
    if cut.start == 0 and trust is not Trust.BYSTANDER and not rules["stand-in"].isdisjoint(statement):
        return None
    return cut if stands_without_source(statement, trust, rules) else None


def _trust(words: list[str], rules: Rules) -> Trust | None:
    """The least trust that any word of the source earns; None if it is unknown or may take a side."""
    kinds = []
    has_name = False
    for word in words:
        lowered = word.lower()
        if lowered in rules["bystander"]:
            kinds.append(Trust.BYSTANDER)
        elif lowered in rules["record keeper"]:
            kinds.append(Trust.RECORD_KEEPER)
        elif lowered in rules["other source"]:
            kinds.append(Trust.OTHER)
        elif lowered in rules["source filler"] or word in rules["calendar"] or word in rules["attribution verb"]:
            continue
        elif word[:1].isupper() and word[-1] != "," and lowered not in rules.loaded and lowered not in rules.subjects:
            has_name = True
        else:
            return None
    if not kinds:
        return None
    # One country's officials are no bystanders in another's affairs.
    return min(*kinds, Trust.RECORD_KEEPER if has_name else Trust.BYSTANDER)
