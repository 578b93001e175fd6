"""Whether a sentence can be read without the text around it, judged by word lists alone."""

import re
from enum import Enum
from functools import cache
from itertools import pairwise

from classy.text.language import load_language
from classy.text.terms import written_words
from classy.text.word_classes import WordClasses, word_classes


class Lean(Enum):
    """What a sentence lacks. The values complete "dropped: ..." in an explanation."""

    PERSON = "its pronoun needs an earlier sentence"
    CONTEXT = "it leans on an earlier sentence"
    SPEAKER = "it is a quotation without its speaker"
    QUOTATION = "it is half a quotation"
    FRAGMENT = "it is a fragment or a question"


_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|„[^„“”]*[“”]')
_CLOSERS = "\"”’')]»"
_FULL_STOPS = ".!。।۔"
_POINTING = ("person_pronoun", "plural_pronoun", "thing_pronoun", "demonstrative", "distal")


@cache
def _triggers(code: str) -> frozenset[str]:
    """Most sentences hold none of these words, and need no closer look."""
    classes = word_classes(code)
    return frozenset({phrase.split()[-1] for name in (*_POINTING, "connective") for phrase in classes[name]})


def leaning(text: str, code: str, *, spoken: bool = False) -> Lean | None:
    """None if `text` stands alone. In `spoken` text, "this" and "it" inside a sentence point at things in the room."""
    classes = word_classes(code)
    written = written_words(text)
    words = list(map(str.lower, written))
    if _is_fragment(text, words, classes, spoken):
        return Lean.FRAGMENT
    outside = written
    if '"' in text or "“" in text or "”" in text:
        narration = _QUOTED.sub(" ", text)
        if any(mark in narration for mark in '"“”') and not re.search(r'\d"', narration):
            return Lean.QUOTATION
        outside = written_words(narration)
        if not outside:
            return Lean.SPEAKER
    if _opens_with(words, classes["opening_connective"]) and not _opens_with(words, classes["false_connective"]):
        return Lean.CONTEXT
    triggers = _triggers(code)
    if outside is not written and any(_person_is_missing(outside, at, code) for at in range(len(outside))):
        return Lean.PERSON
    for at in [at for at, word in enumerate(words) if word in triggers]:
        if _person_is_missing(written, at, code):
            return Lean.PERSON
        if not (spoken and at > 1) and _points_outside(words, at, code):
            return Lean.CONTEXT
        if _is_loose_connective(words, at, classes):
            return Lean.CONTEXT
    return None


def _opens_with(words: list[str], phrases: frozenset[str]) -> bool:
    return any(" ".join(words[:size]) in phrases for size in (1, 2, 3))


def _is_fragment(text: str, words: list[str], classes: WordClasses, spoken: bool) -> bool:
    body = text.rstrip(_CLOSERS)
    if len(words) < 3 or body[-1] not in _FULL_STOPS or body.endswith("..") or text.count("(") != text.count(")"):
        return True
    opening = text.lstrip("\"“‘'([¡«").partition(" ")[0]
    # Dutch opens on "'s Avonds".
    if (
        (opening.islower() and text[:3] not in ("'s ", "’s ", "'t ", "’t "))
        or opening[:1] in ",;:-–—."
        or (text[0] == "(" and text[-1] == ")")
    ):
        return True
    if not classes["irregular_verb"] or len(words) > 7 or spoken:
        return False
    verbs = classes["auxiliary"], classes["irregular_verb"], classes["plural"], classes["personal"]
    return not any(word.endswith(("ed", "s")) or any(word in each for each in verbs) for word in words)


def names_a_person(written: list[str], code: str) -> bool:
    """Some word is a noun for a person, or a name that is not of a day or, by the word before it, of a place or a body."""
    classes, stop = word_classes(code), load_language(code).stop_words
    placed = False
    for at, word in enumerate(written):
        lower = word.lower()
        if lower in classes["person"]:
            return True
        if word[0].isupper() and lower not in stop and lower not in classes["day"] and lower not in classes["month"]:
            # The first word has a capital whatever it is.
            if not placed and (at or not (lower.endswith(("ing", "ed", "ly")) or lower in classes["opener"])):
                return True
        else:
            placed = lower in classes["place_preposition"] or lower in classes["article"]
    return False


def _person_is_missing(written: list[str], at: int, code: str) -> bool:
    classes = word_classes(code)
    if written[at].lower() not in classes["person_pronoun"]:
        return False
    # "In his ruling, Judge Lee wrote" looks ahead to its subject.
    looks_ahead = at == 1 and written[0].lower() in classes["preposition"] and written[1] in classes["possessive"]
    if looks_ahead and classes["subject_pronoun"].isdisjoint(written[2:]):
        return not names_a_person(written[1:12], code)
    return not names_a_person(written[:at], code)


def _points_outside(words: list[str], at: int, code: str) -> bool:
    classes, stop = word_classes(code), load_language(code).stop_words
    word, following = words[at], words[at + 1 : at + 4]
    nouns = [each for each in words[:at] if each not in stop and each not in classes["day"] and not each.isdigit()]
    # In "..., they said", the speakers are never those spoken of.
    if (
        word in classes["plural_pronoun"] | classes["thing_pronoun"]
        and at + 2 == len(words)
        and words[-1] in classes["speech"]
    ):
        return True
    if word in classes["distal"]:
        # Mostly a conjunction or a relative, but not after a preposition, at the end, or before "position" or "year".
        before = words[at - 1]
        return not following or (
            (before in classes["preposition"] and following[0] not in stop)
            or (following[0] in classes["abstract"] and following[0] not in nouns)
        )
    if word in classes["plural_pronoun"]:
        endings = tuple(classes["plural_ending"])
        plural = any(each in classes["plural"] for each in words[1:at]) or any(noun.endswith(endings) for noun in nouns)
        # Where the same pronoun is also singular, any noun will do.
        plural = plural or not endings
        return not nouns or (not plural and len(nouns) < 4 and words[0] not in classes["plural"])
    if word in classes["thing_pronoun"]:
        is_dummy = bool(following) and following[0] in classes["dummy_it"]
        return not nouns and not (
            is_dummy and any(each in classes["complementizer"] for each in words[at + 3 : at + 6])
        )
    if word in classes["demonstrative"]:
        if following and following[0] in classes["self_evident"] and (at or word != "this" or following[0] not in stop):
            return False
        if word == "such" and "as" in words[at + 1 : at + 5]:
            return False
        return not any(noun[:5] == later[:5] for noun in nouns for later in following[:2])
    return False


def _is_loose_connective(words: list[str], at: int, classes: WordClasses) -> bool:
    if not any(" ".join(words[max(at - back, 0) : at + 1]) in classes["connective"] for back in range(4)):
        return False
    return not any(word in classes["coordinator"] for word in words[max(at - 3, 0) : at]) and (
        classes["not_only"].isdisjoint(map(" ".join, pairwise(words[:at])))
    )


def is_vague(text: str, code: str) -> bool:
    """It speaks of "the company" or "the study" before it names anything."""
    classes = word_classes(code)
    words = written_words(text)
    for at, word in enumerate(words[1:], 1):
        if word[0].isupper() and word.lower() not in classes["day"] and word.lower() not in classes["month"]:
            return False
        if word in classes["stand_in"] and words[at - 1].lower() in classes["definite"]:
            after = words[at + 1 : at + 2]
            return not after or not (after[0][0].isupper() or after[0] in classes["defining"])
    return False
