"""Whether one sentence says anything that another does not.

Losing news is worse than repeating it, so any doubt counts as a difference.
"""

import re
from functools import cache
from typing import NamedTuple

from classy.text.language import Language
from classy.text.terms import stems_of
from classy.text.word_classes import class_stems, synonyms, word_classes

# A figure keeps its sign, its decimal point and its currency or percent mark.
_TOKEN = re.compile(r"(?:(?<![\w-])[-−])?\d+(?:[.,:]\d+)*|[$€£¥%]|[^\s\d!-/:-@\[-`{-~‘’“”–—…«»€£¥]+")
_THOUSANDS = {mark: re.compile(rf"(?<=\d)[{mark}](?=\d{{3}}(?!\d))") for mark in ",."}
_SYMBOLS = {"%": "percent", "$": "dollars", "€": "euros", "£": "pounds"}
_MOODS = ("negation", "hedge", "future")
_LONGEST_REORDERED = 120


class Claim(NamedTuple):
    stems: tuple[str, ...]  # what carries meaning, in order, one stem standing for its synonyms
    names: frozenset[str]  # the stems of figures and capitalised words
    moods: tuple[tuple[str, str], ...]  # each negation, hedge or future, with the stem that it governs
    agents: tuple[tuple[str, str], ...]  # the stems around each "by"
    dates: frozenset[str]  # stems that can move without changing who did what


@cache
def _mood_of(code: str) -> dict[str, str]:
    return {word: mood for mood in _MOODS for word in word_classes(code)[mood]}


def claim_of(text: str, language: Language) -> Claim:
    classes, same, mood_of = word_classes(language.code), synonyms(language.code), _mood_of(language.code)
    for mark in classes["thousands_mark"]:
        text = _THOUSANDS[mark].sub("", text)
    written = [_SYMBOLS.get(word, word) for word in _TOKEN.findall(text)]
    stems: list[str] = []
    names, moods, agents, dates = set(), [], [], set()
    for word, stem in zip(written, stems_of(written, language), strict=True):
        lower, stem = word.lower(), same.get(stem, stem)
        # In mid-sentence, "May" is a month, "US" a country and "A" a label.
        is_name = word[0].isupper() and bool(stems) and lower not in classes["article"] - {"a"}
        if lower in mood_of and not is_name:
            moods.append((mood_of[lower], len(stems)))
        elif lower in classes["passive"]:
            agents.append(len(stems))
        # Without lists of its own, a language's commonest words may well be negations.
        elif lower not in classes["idle"] and (
            is_name or lower not in language.stop_words or lower in classes["contrast"] or not classes["negation"]
        ):
            stems.append(stem)
            if lower in classes["day"] or lower in classes["month"] or word in _SYMBOLS.values():
                dates.add(stem)
            if word[0].isupper() or stem[-1].isdigit():
                names.add(stem)
    padded = [*stems, ""]
    return Claim(
        tuple(stems),
        frozenset(names),
        tuple((mood, padded[at]) for mood, at in moods),
        tuple((padded[at - 1], padded[at]) for at in agents),
        frozenset(dates),
    )


def restates(new: Claim, old: Claim, code: str, slack: float = 0) -> bool:
    """`old` says all that `new` says. With `slack`, that share of the words may be missing, if none is decisive."""
    missing = set(new.stems).difference(old.stems)
    if not new.stems or len(missing) > slack * len(set(new.stems)):
        return False
    if any(stem in new.names or stem in synonyms(code) or stem in class_stems(code, "contrast") for stem in missing):
        return False
    if sorted(mood for mood, _ in new.moods) != sorted(mood for mood, _ in old.moods):
        return False
    if any(mood == "negation" and (mood, stem) not in old.moods for mood, stem in new.moods):
        return False
    return _same_roles(new, old, missing)


def _same_roles(new: Claim, old: Claim, missing: set[str]) -> bool:
    """The words stand in the same order, but for dates, a moved phrase or a change of voice."""
    ours = [stem for stem in new.stems if stem not in missing and stem not in new.dates]
    theirs = [stem for stem in old.stems if stem in set(ours)] if len(ours) < _LONGEST_REORDERED else list(old.stems)
    turned = [pair for pair in set(new.agents) ^ set(old.agents) if pair[0] in ours and pair[1] in ours]
    if _is_subsequence(ours, theirs):
        # "A was beaten by B" is not "A beat B".
        return not turned and _same_figures(new, old)
    if len(ours) >= _LONGEST_REORDERED or len(set(theirs)) < len(theirs) or not _same_figures(new, old):
        return False
    if turned:
        verb, agent = turned[0]
        active = theirs if turned[0] in new.agents else ours
        return len(turned) == 1 and active.index(agent) < active.index(verb)
    # A phrase moved from one end to the other turns the sentence like a wheel.
    return len(ours) > 3 and any(ours[at:] + ours[:at] == theirs for at in range(len(ours)))


def _same_figures(new: Claim, old: Claim) -> bool:
    """Figures and dates come in the same order, and each figure keeps a neighbour: "3 dead" is not "3 hurt, 7 dead"."""
    if not _is_subsequence([stem for stem in new.stems if stem in new.dates], list(old.stems)):
        return False
    ours, theirs = ("", *new.stems, ""), ("", *old.stems, "")
    for at, stem in enumerate(ours):
        if stem[-1:].isdigit():
            places = [place for place, other in enumerate(theirs) if other == stem]
            side = 1 if ours[at + 1] and ours[at + 1] not in new.dates else -1
            if ours[at + side] and not any(ours[at + side] in theirs[place + side :: side][:2] for place in places):
                return False
    return True


def _is_subsequence(part: list[str], whole: list[str]) -> bool:
    rest = iter(whole)
    return all(stem in rest for stem in part)


def revises(new: Claim, old: Claim) -> bool:
    """`new` speaks of what `old` does, but with another figure, negation or tense."""
    ours, theirs = ({stem for stem in claim.stems if not stem[-1].isdigit()} for claim in (new, old))
    if 2 * len(ours & theirs) < min(len(ours), len(theirs)):
        return False
    figures, earlier = set(new.stems) - ours, set(old.stems) - theirs
    return bool(figures - earlier and earlier - figures) or {m for m, _ in new.moods} != {m for m, _ in old.moods}
