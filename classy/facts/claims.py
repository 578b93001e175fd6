"""Whether one sentence says anything that another does not.

Losing news is worse than repeating it, so any doubt counts as a difference.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from classy.facts.matching import Match
from classy.facts.old_tokens import tokens_of
from classy.facts.roles import Reading
from classy.language import Language
from classy.language.lexicon import WordClasses, function_kinds, synonyms, word_classes
from classy.language.tokens import stems_of
from classy.text.grammar.verbs import is_verb

# Longer sentences restate only what has the very same words.
_LONGEST_COMPARED = 120
_LONGEST_SOURCE = 8  # words
_MOST_SPLITS = 4
_CLAUSE_BREAK = re.compile(r"; |,? (?:and|but|while|en|maar) ")
_RELATIVE = re.compile(r"([^,]+), (?:which|who) ([^,]+),( .+)")


class Claim(NamedTuple):
    stems: tuple[str, ...]  # what carries meaning, in order, one stem standing for its synonyms
    names: frozenset[str]  # the stems of figures and capitalised words
    moods: tuple[tuple[str, str], ...]  # each negation, hedge or future, with the stem that it governs
    source: frozenset[str]  # who is said to say it, unless that is routine
    reading: Reading


def claim_of(text: str, language: Language) -> Claim:
    classes = word_classes(language.code)
    tokens, source = _without_source(tokens_of(text, language.code), language.code)
    reading = Reading(tokens, language)
    stems = [*(word.stem for word in reading.words), ""]
    return Claim(
        tuple(stems[:-1]),
        frozenset(word.stem for word in reading.words if word.name),
        tuple((mood, stems[at]) for mood, _, _, at in reading.moods),
        frozenset(stems_of([word for word in source if _tells_who(word, classes, language)], language)),
        reading,
    )


def key_stems(text: str, language: Language) -> set[str]:
    """The plain words among a claim's stems, found in a fraction of the time: enough to rule most matches out."""
    kinds, same, stop = function_kinds(language.code), synonyms(language.code), language.stop_words
    words = map(str.lower, _without_source(tokens_of(text, language.code), language.code)[0])
    plain = [word for word in words if word.isalpha() and word not in kinds and word not in stop]
    return {same.get(stem, stem) for stem in stems_of(plain, language)}


def _tells_who(word: str, classes: WordClasses, language: Language) -> bool:
    common = language.stop_words, classes["idle"], classes["reporting"], classes["routine_source"], classes["day"]
    return word.isalpha() and not any(word in words for words in common)


def _without_source(tokens: list[str], code: str) -> tuple[list[str], list[str]]:
    """The statement, and the words of its attribution: "police said" or "according to the mayor", at either end."""
    classes = word_classes(code)
    words = list(map(str.lower, tokens))
    if classes["reporting"].isdisjoint(words):
        return tokens, []
    comma = len(words) - 1 - words[::-1].index(",") if "," in words else 0
    start = next(at for at, word in enumerate(words) if word in classes["reporting"]) + 1
    if comma and (start == 1 or words[:2] == ["as", "reported"]):
        start = words.index(",") + 1
    else:
        day = start + (words[start : start + 1] == ["on"])
        if not classes["day"].isdisjoint(words[day : day + 1]) and words[day + 1 : day + 2] != ["'s"]:
            start = day + 1
        if words[start : start + 1] == ["that"]:
            start += 1
        elif classes["idle"].isdisjoint(words[:start]) or "according" in words[:start]:
            # "Announced a merger" reports no statement.
            start = 0
    if "according" in words[comma + 2 :]:
        comma = words.index("according", comma + 2) - 1
    for source, rest in (
        (words[comma + 1 :], tokens[: comma + (words[comma] != ",")]),
        (words[:start], tokens[start:]),
    ):
        if len(rest) > 1 and len(source) <= _LONGEST_SOURCE and _is_source(source, code):
            return rest, source
    return tokens, []


def _is_source(words: list[str], code: str) -> bool:
    """It names who speaks, and says nothing more."""
    classes, kinds = word_classes(code), function_kinds(code)
    others = [word for word in words if word not in classes["reporting"]]
    # "Reports that ..." has no speaker.
    if len(others) == len(words) or set(others) <= {"that"} or "," in words[:-1] or "that" in words[:-1]:
        return False
    return not any(
        kinds.get(word) in ("negation", "hedge", "future") or word[-1].isdigit() or is_verb(word, classes)
        for word in others
    )


def halves(text: str, code: str) -> Iterator[tuple[str, str]]:
    """The ways in which `text` may be two statements joined. A shared subject goes to both."""
    classes = word_classes(code)
    if relative := _RELATIVE.fullmatch(text):
        yield f"{relative[1]} {relative[2]}", relative[1] + relative[3]
    for joint, _ in zip(_CLAUSE_BREAK.finditer(text), range(_MOST_SPLITS), strict=False):
        left, right = text[: joint.start()].split(), text[joint.end() :]
        verb = next((at for at, word in enumerate(left) if is_verb(word, classes)), len(left))
        if is_verb(right.partition(" ")[0], classes):
            right = " ".join([*left[:verb], right])
        # A clause of a word or two is found anywhere, and proves nothing.
        if len(left) > 2 and right.count(" ") > 1:
            yield " ".join(left), right


def restates(new: Claim, old: Claim, code: str, slack: float = 0) -> bool:
    """`old` says all that `new` says. With `slack`, `new` may add that share of words, if none is decisive."""
    missing = set(new.stems).difference(old.stems)
    if not new.stems or len(missing) > slack * len(set(new.stems)):
        return False
    if new.source and old.source and not (new.source <= old.source or old.source <= new.source):
        return False
    if new.moods == old.moods and new.reading.words == old.reading.words:
        return True
    if max(len(new.stems), len(old.stems)) > _LONGEST_COMPARED or not word_classes(code)["negation"]:
        return new.stems == old.stems and new.moods == old.moods
    match = Match(new.reading, old.reading, code)
    return (
        not (missing and match.changes_a_word())
        and match.same_moods()
        and all(match.same_part(ours, theirs) for ours, theirs in match.places.items())
        and match.same_clauses()
        and not match.drops_a_head()
    )
