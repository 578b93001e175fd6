"""Whether a sentence can be read without the text around it, judged by its own words alone."""

import re
from collections.abc import Container
from enum import Enum

from classy.language.tokens import words_of, written_words
from classy.text.grammar.cues import Cues
from classy.text.grammar.links import (
    ends_on_a_connective,
    is_elliptic,
    loose_link,
    opens_on_a_condition,
    opens_on_a_connective,
)
from classy.text.grammar.people import missing_person
from classy.text.grammar.pronouns import points_outside
from classy.text.grammar.verbs import has_verb


class Lean(Enum):
    """What a sentence lacks. The values complete "dropped: ..." in an explanation."""

    PERSON = "its pronoun needs an earlier sentence"
    CONTEXT = "it leans on an earlier sentence"
    THING = "it speaks of something that an earlier sentence names"
    SPEAKER = "it is a quotation without its speaker"
    QUOTATION = "it is half a quotation"
    FRAGMENT = "it is a fragment or a question"


_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|„[^„“”]*[“”]')
_CLOSERS = "\"”’')]»"
_FULL_STOPS = ".!。।۔"
# Any later word has enough before it to point at.
_WORDS_JUDGED = 120
_SUBJECT_WORDS = 4


def leaning(text: str, code: str, *, spoken: bool = False, common: Container[str] = ()) -> Lean | None:
    """None if `text` stands alone, as far as it shows; whether "the drug" does depends on its document.

    In `spoken` text, "this" and "it" inside a sentence point at things in the room. `common` is as for `people_in`.
    """
    cues = Cues.of(code)
    written = written_words(text)[:_WORDS_JUDGED]
    words = list(map(str.lower, written))
    if _is_fragment(text, written, words, cues, spoken):
        return Lean.FRAGMENT
    outside = written
    if '"' in text or "“" in text or "”" in text:
        narration = _QUOTED.sub(" ", text)
        if any(mark in narration for mark in '"“”') and not re.search(r'\d"', narration):
            return Lean.QUOTATION
        outside = written_words(narration)[:_WORDS_JUDGED]
        if not outside:
            return Lean.SPEAKER
    if not cues.person_pronoun.isdisjoint(words) and (
        missing_person(written, code, common) or (outside is not written and missing_person(outside, code, common))
    ):
        return Lean.PERSON
    is_linked = opens_on_a_connective(words, cues) or ends_on_a_connective(words, cues)
    return Lean.CONTEXT if is_linked or _pointers(written, words, cues, spoken) else None


def points_back(text: str, code: str) -> bool:
    """Some word of `text` stands for something said elsewhere. A mere connective does not, and a fragment may."""
    cues = Cues.of(code)
    written = written_words(text)[:_WORDS_JUDGED]
    words = list(map(str.lower, written))
    if len(words) < 2:
        return False
    if not cues.person_pronoun.isdisjoint(words) and missing_person(written, code):
        return True
    return _pointers(written, words, cues, spoken=False, passed=cues.connective)


def lacks_its_predicate(text: str, code: str) -> bool:
    """What it says of its subject is in an earlier sentence: "Lee followed suit", "The board refused"."""
    cues, written = Cues.of(code), written_words(text)[:_WORDS_JUDGED]
    words = list(map(str.lower, written))
    links = (loose_link(written, words, at, cues) for at, word in enumerate(words) if word in cues.linking)
    return any(link in cues.null_complement or link in cues.predicate_proform for link in links)


def holds_in_one_case(text: str, code: str) -> bool:
    """It opens on a condition that an earlier sentence spells out: "Otherwise,", "For that group,"."""
    cues, words = Cues.of(code), words_of(text)
    fronted = written_words(text.partition(",")[0]) if "," in text else []
    pointing = cues.demonstrative | cues.complementizer
    is_pointing = len(fronted) <= _SUBJECT_WORDS and not pointing.isdisjoint(fronted[1:])
    return len(words) > 2 and (opens_on_a_condition(words, cues) or (is_pointing and points_back(text, code)))


def opens_pointing_back(text: str, code: str, within: int = _SUBJECT_WORDS) -> bool:
    """A pronoun or a demonstrative among its first words stands for something said earlier."""
    opening = written_words(text)[:_SUBJECT_WORDS]
    if "".join(opening[:1]).lower() in Cues.of(code).complementizer:
        return True
    has_pronoun = not referring_words(code).isdisjoint(map(str.lower, opening[:within]))
    return has_pronoun and points_back(" ".join(opening), code)


def referring_words(code: str) -> frozenset[str]:
    cues = Cues.of(code)
    return cues.person_pronoun | cues.plural_pronoun | cues.thing_pronoun | cues.demonstrative


def _pointers(written: list[str], words: list[str], cues: Cues, spoken: bool, passed: Container[str] = ()) -> bool:
    judged = words[:2] if spoken else words
    for word in cues.triggers.intersection(judged):
        at = -1
        for _ in range(judged.count(word)):
            at = judged.index(word, at + 1)
            # "IT" is a name.
            if word in cues.pointing and not written[at].isupper() and points_outside(written, words, at, cues):
                return True
            if word in cues.linking and (link := loose_link(written, words, at, cues)) and link not in passed:
                return True
    return is_elliptic(written, words, cues)


def _is_fragment(text: str, written: list[str], words: list[str], cues: Cues, spoken: bool) -> bool:
    body = text.rstrip(_CLOSERS)
    if len(words) < 3 or text.count("(") != text.count(")"):
        return True
    # Three dots break a sentence off; a fourth is its full stop.
    if body.endswith("..") and not body.endswith("...."):
        return True
    if body[-1] not in _FULL_STOPS:
        # Notes and list items lack only the stop: they have a verb, and end on a word that can end a sentence.
        is_open = any(words[-1] in each for each in (cues.article, cues.preposition, cues.joint, cues.auxiliary))
        if spoken or is_open or not body[-1].isalnum() or not has_verb(written, cues):
            return True
    if words[0] in cues.dependent and words[1] != "of" and "," not in text and len(words) < 15:
        return True
    opening = text.lstrip("\"“‘'([¡«").partition(" ")[0]
    # Dutch opens on "'s Avonds".
    is_lower = opening.islower() and text[:3] not in ("'s ", "’s ", "'t ", "’t ")
    if is_lower or opening[:1] in ",;:-–—." or (text[0] == "(" and text[-1] == ")"):
        return True
    if len(words) > 7 or spoken or not cues.past_ending or has_verb(words, cues) or words[1] in cues.determiner:
        return False
    # Any word may be the verb of a plural subject, and one in -s that of a singular one.
    return not any(word.endswith("s") or word in cues.plural or word in cues.personal for word in words)
