"""Whether two sentences give one fact two values."""

import re
from functools import cache

from classy.text.claims import Claim, claim_of
from classy.text.language import Language, list_sections
from classy.text.word_classes import word_classes

_YEAR = re.compile(r"(?:19|20)\d\d")


def contradicts(one: Claim, other: Claim, language: Language) -> bool:
    """They are the same but for a negation, one quantity, or a pair of opposites."""
    moods = [sorted(mood for mood, _ in claim.moods) for claim in (one, other)]
    if one.stems == other.stems:
        return any(sorted([*moods[side], "negation"]) == moods[1 - side] for side in (0, 1))
    if len(one.stems) != len(other.stems) or moods[0] != moods[1]:
        return False
    places = [at for at, (ours, theirs) in enumerate(zip(one.stems, other.stems, strict=True)) if ours != theirs]
    if len(places) != 1:
        return False
    at = places[0]
    pair = frozenset((one.stems[at], other.stems[at]))
    return pair in _opposites(language) or all(_is_quantity(claim, at, language) for claim in (one, other))


def _is_quantity(claim: Claim, at: int, language: Language) -> bool:
    """Not a label, as in "Route 5" or "day 12": with another figure, that speaks of another thing."""
    if not claim.stems[at][-1].isdigit() or _YEAR.fullmatch(claim.stems[at]):
        return False
    before = claim.stems[at - 1] if at else ""
    is_name = at > 1 and before in claim.names and at + 1 < len(claim.stems)
    return not is_name and before not in _label_stems(language)


@cache
def _label_stems(language: Language) -> frozenset[str]:
    words = [*list_sections(language.code, "reversals")["labels"], *sorted(word_classes(language.code)["month"])]
    return frozenset(claim_of(" ".join(words), language).stems)


@cache
def _opposites(language: Language) -> frozenset[frozenset[str]]:
    lines = list_sections(language.code, "reversals")["opposites"]
    sides = [[claim_of(side, language).stems for side in line.split("|")] for line in lines]
    return frozenset(frozenset((one, other)) for left, right in sides for one in left for other in right)
