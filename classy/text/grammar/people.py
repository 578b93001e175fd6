"""Whom "he" or "she" could stand for, judged by capitals and word lists."""

from collections.abc import Iterator

from classy.language import load_language
from classy.language.lexicon import WordClasses, word_classes

_GENDERS = ("masculine", "feminine")
_LOOK_AHEAD = 12  # words
_SUBJECT_WORDS = 5


def gender_of(words: list[str], code: str) -> str:
    """That of the first word that shows one, or ""."""
    classes = word_classes(code)
    return next((gender for word in words for gender in _GENDERS if word.lower() in classes[gender]), "")


def people_in(written: list[str], code: str, gender: str = "") -> list[int]:
    """Where each mention of a person ends, less those that are plainly not of that `gender`."""
    return [
        end
        for start, end in _mentions(written, code)
        if not gender or gender_of(written[start:end], code) in ("", gender)
    ]


def _mentions(written: list[str], code: str) -> Iterator[tuple[int, int]]:
    """Runs of names and nouns for people, but not names that their neighbours show to be of a place or a body."""
    classes, stop = word_classes(code), load_language(code).stop_words
    start, has_noun = -1, False
    for at, word in enumerate([*written, "."]):
        lower = word.lower()
        is_noun = lower in classes["person"] or (
            lower not in classes["person_pronoun"] and (lower in classes["masculine"] or lower in classes["feminine"])
        )
        if is_noun or (word[0].isupper() and lower not in stop and _is_name(lower, at, classes)):
            start, has_noun = at if start < 0 else start, has_noun or is_noun
        elif start >= 0:
            before, last = written[start - 1].lower() if start else "", written[at - 1]
            is_placed = before in classes["place_preposition"] or before in classes["article"]
            is_body = last.isupper() or last.lower() in classes["body"] or word in classes["body"]
            if has_noun or not (is_placed or is_body):
                yield start, at
            start, has_noun = -1, False


def _is_name(word: str, at: int, classes: WordClasses) -> bool:
    if word in classes["day"] or word in classes["month"]:
        return False
    # The first word has a capital whatever it is.
    return at > 0 or not (
        word in classes["opener"]
        or word in classes["plural"]
        or (len(word) > 6 and word.endswith(("ing", "ed", "ly", *classes["noun_ending"])))
        or (len(word) > 4 and word.endswith(("ing", "ed")))
    )


def may_bring_somebody_in(written: list[str], code: str, gender: str) -> bool:
    """Though it plainly names nobody, a later pronoun could point at it: "The pilot left", "Word came from Roy"."""
    classes = word_classes(code)
    opening = [word.lower() for word in written[:_SUBJECT_WORDS]]
    if not classes["person_pronoun"].isdisjoint(opening[:1]) and gender_of(opening, code) == gender:
        return False
    is_named = any(word.istitle() and len(word) > 1 and _is_name(word.lower(), 1, classes) for word in written[1:])
    endings = tuple(classes["person_ending"])
    return is_named or not endings or any(len(word) > 4 and word.endswith(endings) for word in opening)


def person_is_missing(written: list[str], code: str) -> bool:
    """Some "he", "her" or "his" has nobody in the sentence to stand for."""
    classes = word_classes(code)
    words = list(map(str.lower, written))
    met: set[str] = set()
    for at, word in enumerate(words):
        if word not in classes["person_pronoun"] or (gender := gender_of([word], code)) in met:
            continue
        met.add(gender)
        # "In his ruling, Judge Lee wrote" looks ahead to its subject.
        looks_ahead = at == 1 and words[0] in classes["preposition"] and word in classes["possessive"]
        if looks_ahead and classes["subject_pronoun"].isdisjoint(words[2:_LOOK_AHEAD]):
            people = people_in(written[1:_LOOK_AHEAD], code, gender)
        else:
            people = people_in(written[:at], code, gender)
        if not people or (len(people) == 1 and _is_another(words, people[0], at, code)):
            return True
    return False


def _is_another(words: list[str], person: int, at: int, code: str) -> bool:
    """In "Roy thanked him", "him" is not Roy."""
    classes, stop = word_classes(code), load_language(code).stop_words
    is_object = words[at] in classes["object_pronoun"] and (
        words[at] not in classes["possessive"] or at + 1 == len(words) or words[at + 1] in stop - {"own"}
    )
    between = words[person:at]
    return (
        is_object
        and 0 < len(between) <= 2
        and between[0] != "s"
        and between[-1] not in stop
        and (classes["joint"].isdisjoint(between))
    )
