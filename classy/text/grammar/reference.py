"""Whether a sentence can be read without the text around it, judged by word lists alone."""

import re
from enum import Enum
from functools import cache
from itertools import pairwise

from classy.language import load_language
from classy.language.lexicon import WordClasses, load_lexicon, paired, word_classes
from classy.language.tokens import written_words
from classy.text.grammar.people import person_is_missing
from classy.text.grammar.verbs import is_verb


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
_SUBJECT_REACH = 100  # characters
# Any later word has enough before it to point at.
_WORDS_JUDGED = 120
_POINTING = ("plural_pronoun", "thing_pronoun", "demonstrative", "distal")


@cache
def _last_words(code: str, *names: str) -> frozenset[str]:
    """Most sentences hold none of these, and need no closer look."""
    return frozenset({phrase.split()[-1] for name in names for phrase in word_classes(code)[name]})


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
    if not classes["person_pronoun"].isdisjoint(words) and (
        person_is_missing(written, code) or (outside is not written and person_is_missing(outside, code))
    ):
        return Lean.PERSON
    if _opens_on_a_link(words, code) or _ends_on_a_link(words, classes):
        return Lean.CONTEXT
    pointing, linking = _last_words(code, *_POINTING), _last_words(code, "connective", "time_shift")
    for at, word in enumerate(words[:_WORDS_JUDGED]):
        if word in pointing and not (spoken and at > 1) and _points_outside(words, at, code):
            return Lean.CONTEXT
        if word in linking and _is_loose_connective(words, at, classes):
            return Lean.CONTEXT
    return None


def _opens_with(words: list[str], phrases: frozenset[str]) -> bool:
    return words[0] in phrases or " ".join(words[:2]) in phrases or " ".join(words[:3]) in phrases


def _opens_on_a_link(words: list[str], code: str) -> bool:
    classes = word_classes(code)
    if _opens_with(words, classes["opening_connective"]):
        is_completed = paired(code, "correlative").get(words[0]) in words[1:5]
        return not (is_completed or _opens_with(words, classes["false_connective"]))
    # Not "Two armed men".
    has_verb = words[1] in classes["auxiliary"] or (
        words[2] in classes["governing"] and is_verb(words[1], load_lexicon(code))
    )
    return words[0] in classes["quantifier"] and has_verb


def _ends_on_a_link(words: list[str], classes: WordClasses) -> bool:
    links = classes["closing_connective"]
    return (words[-1] in links or " ".join(words[-2:]) in links) and classes["joint"].isdisjoint(words)


def _is_fragment(text: str, words: list[str], classes: WordClasses, spoken: bool) -> bool:
    body = text.rstrip(_CLOSERS)
    if len(words) < 3 or text.count("(") != text.count(")"):
        return True
    # Three dots break a sentence off; a fourth is its full stop.
    if body.endswith("..") and not body.endswith("...."):
        return True
    if body[-1] not in _FULL_STOPS and (spoken or not _lacks_only_a_stop(body, words, classes)):
        return True
    if words[0] in classes["subordinator"] and words[1] != "of" and "," not in text and len(words) < 15:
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


def _lacks_only_a_stop(body: str, words: list[str], classes: WordClasses) -> bool:
    """As in notes and list items: it has a verb, and ends on a word that can end a sentence."""
    open_ends = classes["article"], classes["governing"], classes["joint"], classes["auxiliary"]
    return (
        body[-1].isalnum()
        and not any(words[-1] in each for each in open_ends)
        and any(is_verb(word, load_lexicon("en")) for word in words[1:])
    )


@cache
def _not_nouns(code: str) -> frozenset[str]:
    classes = word_classes(code)
    return frozenset(load_language(code).stop_words).union(classes["day"], classes["month"], classes["opener"])


def _points_outside(words: list[str], at: int, code: str) -> bool:
    classes, stop = word_classes(code), load_language(code).stop_words
    word, following = words[at], words[at + 1 : at + 4]
    if word in classes["distal"]:
        # Mostly a conjunction or a relative, but not after a preposition, at the end, or before "position" or "year".
        before = words[at - 1]
        return not following or (
            (before in classes["preposition"] and following[0] not in stop)
            or (following[0] in classes["abstract"] and following[0] not in words[:at])
        )
    common = _not_nouns(code)
    nouns = [each for each in words[:at] if each not in common and not each.isdigit() and each[-2:] != "ly"]
    # In "After the vote, they left", the opening phrase does not name the subject.
    if word in classes["subject_pronoun"] and words[0] in classes["preposition"] and classes["past_ending"]:
        nouns = (
            nouns
            if any(is_verb(each, load_lexicon(code)) or each.endswith("ing") for each in words[:at]) or at > 6
            else []
        )
    # In "..., they said", the speakers are never those spoken of.
    if (
        at + 2 == len(words)
        and words[-1] in classes["speech"]
        and (word in classes["plural_pronoun"] or word in classes["thing_pronoun"])
    ):
        return True
    if word in classes["plural_pronoun"]:
        endings = tuple(classes["plural_ending"])
        plural = any(each in classes["plural"] for each in words[1:at]) or any(noun.endswith(endings) for noun in nouns)
        # Where the same pronoun is also singular, any noun will do.
        plural = plural or not endings
        return not nouns or (not plural and len(nouns) < 4 and words[0] not in classes["plural"])
    if word in classes["thing_pronoun"]:
        return not nouns and not _stands_for_nothing(words[at + 1 : at + 7], classes)
    if word in classes["demonstrative"]:
        if following and following[0] in classes["self_evident"] and (at or word != "this" or following[0] not in stop):
            return False
        if word == "such" and "as" in words[at + 1 : at + 5]:
            return False
        return not any(noun[:5] == later[:5] for noun in nouns for later in following[:2])
    return False


def _stands_for_nothing(following: list[str], classes: WordClasses) -> bool:
    """What follows makes "it" a dummy: "is unclear whether", "is hard to", "rained"; not "is expected to"."""
    if not classes["weather"].isdisjoint(following[:2]):
        return True
    if not following or following[0] not in classes["dummy_it"]:
        return False
    if not classes["judgement"].isdisjoint(following[:4]) and ("to" in following or "for" in following):
        return True
    # "It has promised that" is active, and "It is a plan that" describes something.
    is_active = following[0] not in ("is", "was", "s") and following[0] in classes["auxiliary"]
    if (is_active and classes["be"].isdisjoint(following[:3])) or not classes["article"].isdisjoint(following[1:2]):
        return False
    return not classes["complementizer"].isdisjoint(following[1:5])


def _is_loose_connective(words: list[str], at: int, classes: WordClasses) -> bool:
    if words[at] in classes["time_shift"]:
        is_dated = "than" in words[at : at + 2] or any(
            word in classes["joint"] or word in classes["day"] for word in words[:at]
        )
        return words[at - 1].removesuffix("s") in classes["duration"] and not is_dated
    if not any(" ".join(words[max(at - back, 0) : at + 1]) in classes["connective"] for back in range(4)):
        return False
    return not any(word in classes["coordinator"] for word in words[max(at - 3, 0) : at]) and (
        classes["not_only"].isdisjoint(map(" ".join, pairwise(words[:at])))
    )


def is_vague(text: str, code: str) -> bool:
    """It speaks of "the company" or "the study" before it names anything."""
    classes = word_classes(code)
    words = written_words(text[:_SUBJECT_REACH])
    for at, word in enumerate(words[1:], 1):
        if word[0].isupper() and word.lower() not in classes["day"] and word.lower() not in classes["month"]:
            return False
        if word.removesuffix("s") in classes["stand_in"] and words[at - 1].lower() in classes["definite"]:
            after = words[at + 1 : at + 2]
            return not after or not (after[0][0].isupper() or after[0] in classes["defining"])
    return False


def points_back(text: str, code: str) -> bool:
    """Some word of `text` points outside it, whether or not it is a whole sentence."""
    return leaning(text.rstrip(".?!:; ") + ".", code) in (Lean.PERSON, Lean.CONTEXT)
