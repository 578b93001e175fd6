"""The people whom a sentence mentions, for telling what a "he" or "she" stands for."""

from collections.abc import Container, Iterator, Sequence

from classy.text.grammar.cues import Cues
from classy.text.grammar.verbs import has_verb, is_verb

_LOOK_AHEAD = 12  # words
_SUBJECT_WORDS = 5


def gender_of(words: Sequence[str], code: str) -> str:
    """That of the first word that shows one, or ""."""
    cues = Cues.of(code)
    for word in map(str.lower, words):
        if word in cues.masculine or word in cues.feminine:
            return "masculine" if word in cues.masculine else "feminine"
    return ""


def people_in(written: list[str], code: str, gender: str = "", common: Container[str] = ()) -> list[int]:
    """Where each mention of a person ends, less those that are plainly not of that `gender`.

    `common` holds words, as written, that have their capital only from opening a sentence.
    """
    return [
        end
        for start, end, is_person in name_runs(written, Cues.of(code), common)
        if is_person is not False and (not gender or gender_of(written[start:end], code) in ("", gender))
    ]


def name_runs(written: list[str], cues: Cues, common: Container[str] = ()) -> Iterator[tuple[int, int, bool | None]]:
    """Each run of names and nouns for people, and whether it is a person: None if nothing shows."""
    start, is_person, nouns = -1, False, cues.person
    for at, word in enumerate([*written, "."]):
        if start < 0 and word.islower() and word not in nouns:
            continue
        lower = word.lower()
        is_name = word[0].isupper() and _is_name(lower, cues) and (at > 0 or _opens_on_a_name(written, cues, common))
        is_noun = lower in nouns or lower in cues.honorific
        if is_noun or is_name:
            start = at if start < 0 else start
            is_person = is_person or is_noun or lower in cues.masculine or lower in cues.feminine
        elif start >= 0:
            before, last = written[start - 1].lower() if start else "", written[at - 1]
            is_placed = before in cues.place_preposition or before in cues.article
            is_placed = is_placed or (start > 1 and written[start - 2] in cues.place)
            is_body = last.lower() in cues.body or (not is_person and (last.isupper() or word in cues.body))
            yield start, at, False if is_body else True if is_person else False if is_placed else None
            start, is_person = -1, False


def _is_name(word: str, cues: Cues) -> bool:
    return not (word in cues.stop_words or word in cues.day or word in cues.month)


def _opens_on_a_name(written: list[str], cues: Cues, common: Container[str]) -> bool:
    """The first word has a capital whatever it is."""
    word, following = written[0].lower(), written[1] if len(written) > 1 else "."
    return not (
        (not following[0].isupper() and following not in cues.reporting and written[0] in common)
        or word in cues.not_nouns
        or word in cues.number_word
        or word in cues.plural
        or word in cues.participles
        or word.removesuffix("s") in cues.duration
        or (len(word) > 5 and word.endswith(cues.noun_ending))
    )


def may_bring_somebody_in(written: list[str], code: str, gender: str) -> bool:
    """Though it plainly names nobody, a later pronoun could point at it: "The pilot left", "Word came from Roy"."""
    cues = Cues.of(code)
    opening = [word.lower() for word in written[:_SUBJECT_WORDS]]
    if not cues.person_pronoun.isdisjoint(opening[:1]) and gender_of(opening, code) == gender:
        return False
    is_named = any(word.istitle() and len(word) > 1 and _is_name(word.lower(), cues) for word in written[1:])
    endings = cues.person_ending
    return is_named or not endings or any(len(word) > 4 and word.endswith(endings) for word in opening)


def missing_person(written: list[str], code: str, common: Container[str] = ()) -> str:
    """The first "he", "her" or "his" that has nobody in the sentence to stand for, or ""."""
    cues = Cues.of(code)
    words, pronouns = list(map(str.lower, written)), cues.person_pronoun
    met: set[str] = set()
    for at, word in enumerate(words):
        if word not in pronouns or (gender := gender_of([word], code)) in met:
            continue
        if not met and word in cues.subject_pronoun and is_attributed_to(written, words, at, cues):
            return word
        if at == 0:
            return word
        if looks_ahead(words, at, cues):
            people = people_in(written[1:_LOOK_AHEAD], code, gender)
        else:
            people = people_in(written[:at], code, gender, common)
        # One person is not both "he" and "she".
        if len(people) <= len(met) or (len(people) == 1 and _is_another(words, people[0], at, cues)):
            return word
        met.add(gender)
    return ""


def is_attributed_to(written: list[str], words: list[str], at: int, cues: Cues) -> bool:
    """In "..., he said", the speaker is never the one spoken of."""
    if at + 1 == len(words) or words[at + 1] not in cues.neutral_reporting or words[at - 1] in cues.subordinator:
        return False
    is_joined = words[0] in cues.joint or words[at - 1] in cues.joint or words[at - 1] in cues.reporting
    return not is_joined and has_verb(written[:at], cues)


def looks_ahead(words: list[str], at: int, cues: Cues) -> bool:
    """In "In his ruling, Judge Lee wrote", and "As they left, the guests sang", it stands for a later subject."""
    opens = at == 1 and (
        words[0] in cues.preposition if words[1] in cues.possessive else " ".join(words[:2]) in cues.anticipating
    )
    return opens and cues.subject_pronoun.isdisjoint(words[2:])


def _is_another(words: list[str], person: int, at: int, cues: Cues) -> bool:
    """In "Roy thanked him" and "Roy attacked his plan", the pronoun is not Roy."""
    between = words[person:at]
    if not 0 < len(between) <= 3 or between[0] == "s" or not cues.joint.isdisjoint(between):
        return False
    if words[at] in cues.possessive and at + 1 < len(words) and words[at + 1] not in cues.not_nouns - {"own"}:
        return words[at + 1] != "own" and not cues.appraisal.isdisjoint(between)
    is_governed = between[-1] not in cues.stop_words or (len(between) > 1 and is_verb(between[-2], cues))
    return words[at] in cues.object_pronoun and is_governed and cues.determiner.isdisjoint(between)
