"""Connectives, and words that stand for an earlier statement: "however", "followed suit", "the opposite"."""

from itertools import pairwise, takewhile

from classy.text.grammar.cues import Cues
from classy.text.grammar.verbs import find_verb, is_gerund, is_participle, is_verb

_SHORT_CLAUSE = 9  # words


def _opens_with(words: list[str], phrases: frozenset[str]) -> bool:
    first, second, third = words[:3]
    return first in phrases or f"{first} {second}" in phrases or f"{first} {second} {third}" in phrases


def opens_on_a_connective(words: list[str], cues: Cues) -> bool:
    return _opens_with(words, cues.opening_connective) and not _opens_with(words, cues.false_connective)


def opens_on_a_condition(words: list[str], cues: Cues) -> bool:
    return _opens_with(words, cues.condition_link)


def ends_on_a_connective(words: list[str], cues: Cues) -> bool:
    links = cues.closing_connective
    return (words[-1] in links or " ".join(words[-2:]) in links) and cues.joint.isdisjoint(words)


def is_elliptic(written: list[str], words: list[str], cues: Cues) -> bool:
    """Its subject lacks a noun ("Five have left", "The second failed"), or its auxiliary a verb ("Lee did not")."""
    at = int(words[0] in cues.before_quantifier)
    if words[at] in cues.quantifier or words[at].isdigit():
        after = [*words[at + 1 : at + 3], ""]
        # Not "Two armed men".
        is_sure = after[0] in cues.auxiliary or (words[0] not in cues.definite and after[0] in cues.plain_verb)
        if is_sure or (is_verb(after[0], cues) and (after[1] in cues.not_nouns or not is_participle(after[0], cues))):
            return len(words[at]) != 4 or words[at].isalpha()
    if len(words) > _SHORT_CLAUSE or cues.verb_second:
        return False
    last = written[-1 - (words[-1] in cues.negation or words[-1] == "t")]
    is_stranded = last in cues.auxiliary or f"{last}'t" in cues.auxiliary or last == "to"
    return (
        is_stranded
        and not cues.verb_second
        and len(words) <= _SHORT_CLAUSE
        and not _follows_a_clause(written, -1, cues)
    )


def _follows_a_clause(written: list[str], at: int, cues: Cues) -> bool:
    """An earlier clause of the same sentence may hold what is meant."""
    before = written[:at]
    verb = find_verb(before, cues)
    return verb is not None and (before[0].lower() in cues.joint or not cues.joint.isdisjoint(before[verb:]))


def loose_link(written: list[str], words: list[str], at: int, cues: Cues) -> str:
    """The linking phrase at this word, unless the sentence itself holds what it links to."""
    word = words[at]
    if word in cues.time_shift and words[at - 1].removesuffix("s") in cues.duration:
        is_dated = "than" in words[at : at + 2] or any(each in cues.joint or each in cues.day for each in words[:at])
        return "" if is_dated else word
    if word in cues.null_complement and _lacks_its_object(written, at, cues):
        return word
    for parts in cues.links.get(word, ()):
        start = at - len(parts) + 1 + parts[::-1].index(word)
        if words[start : start + len(parts)] == parts and _is_loose(written, words, start, " ".join(parts), cues):
            return " ".join(parts)
    return ""


def _lacks_its_object(written: list[str], at: int, cues: Cues) -> bool:
    """ "Judge Kell disagreed", "The board refused on Monday"."""
    rest = [word for word in written[at + 1 : at + 4] if word not in cues.calendar and word not in cues.dating]
    is_last = not rest or rest[0] in cues.joint or rest[0] in cues.connective or rest[0].endswith(cues.gerund_ending)
    return is_last and written[at - 1].lower() not in cues.determiner and not _follows_a_clause(written, at, cues)


def _is_loose(written: list[str], words: list[str], start: int, phrase: str, cues: Cues) -> bool:
    end = start + phrase.count(" ") + 1
    if not written[end - 1].islower() and end > 1:
        return False  # Part of a name.
    if (
        cues.correlative.get(phrase) in words[end : end + 6]
        or " ".join(words[start : end + 1]) in cues.false_connective
    ):
        return False
    rest = takewhile(lambda word: not (is_verb(word, cues) or is_gerund(word, cues)), words[end : end + 3])
    if phrase in cues.open_link and not cues.completing.isdisjoint(rest):
        return False
    if phrase in cues.subject_link:
        return all(word in cues.article or word in cues.quantifier for word in words[:start])
    if phrase in cues.pair_link:
        names = sum(
            word.lower() not in cues.not_nouns
            for word, after in pairwise(written[: start + 1])
            if word.istitle() > after.istitle()
        )
        return names < 2 and cues.coordinator.isdisjoint(words[:start])
    if phrase in cues.connective and (
        not cues.joint.isdisjoint(words[max(start - 3, 0) : start])
        or not cues.not_only.isdisjoint(map(" ".join, pairwise(words[:start])))
    ):
        return False
    return not _follows_a_clause(written, start, cues)
