"""Whether two sentences give one fact two values."""

import re
from functools import cache

from classy.facts.claims import Claim, claim_of
from classy.language import Language, list_sections
from classy.language.lexicon import word_classes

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


def corrects(new: Claim, old: Claim, language: Language) -> bool:
    """Looser than `contradicts`: `new` takes up a clause of `old`, with another figure, date, name, mood or direction.

    It may add words. Where it drops more than one, it speaks of something else.
    """
    shared = set(new.stems).intersection(old.stems)
    clauses = {word.clause for word in old.reading.words if word.stem in shared}
    gone = {word.stem for word in old.reading.words if word.clause in clauses} - shared - language.stop_words
    if len(shared) < 2 or len(gone - old.names) > 1 or len(gone & old.names) > len(new.names - shared):
        return False
    ours, theirs = (
        {(mood if mood in ("negation", "future") else "hedge", stem) for mood, stem in claim.moods if stem in shared}
        for claim in (new, old)
    )
    if ours != theirs and not gone:
        return True
    added, dropped = _slots(new, old, language), _slots(old, new, language)
    return any(
        kind == other_kind and (kind or frozenset((stem, other)) in _opposites(language))
        for stem, kind, neighbours in added
        for other, other_kind, others in dropped
        if not kind or neighbours & others
    )


def _slots(claim: Claim, other: Claim, language: Language) -> list[tuple[str, str, set[tuple[int, str]]]]:
    """The words that `other` lacks: each stem, what kind of value it is, and its neighbours."""
    stems, others = (*claim.stems, ""), set(other.stems)
    return [
        (
            word.stem,
            "date" if word.date else "figure" if word.stem[-1].isdigit() else "name" if word.name else "",
            {(step, stems[at + step]) for step in (-1, 1) if stems[at + step]},
        )
        for at, word in enumerate(claim.reading.words)
        if word.stem not in others and (not word.name or word.stem not in language.stop_words)
    ]
