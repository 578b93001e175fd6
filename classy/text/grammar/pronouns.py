"""Whether an "it", "they", "this", "that" or "there" finds what it stands for in its own sentence."""

from itertools import pairwise

from classy.text.grammar.cues import Cues
from classy.text.grammar.people import is_attributed_to, looks_ahead, name_runs
from classy.text.grammar.verbs import find_verb, has_verb, is_gerund, is_participle, is_plural, is_verb

_SHORT_OPENING = 6  # words


def points_outside(written: list[str], words: list[str], at: int, cues: Cues) -> bool:
    """`words` are the `written` words in lower case."""
    word, following = words[at], words[at + 1 : at + 7]
    if word in cues.complementizer:
        return _is_demonstrative(words, at, cues)
    if word in cues.locative:
        return _is_elsewhere(written, words, at, cues)
    if word in cues.demonstrative:
        if following and following[0] in cues.self_evident and (at or word != "this" or following[0] != "is"):
            return False
        if word == "those" and following and is_participle(following[0], cues):
            return False
        # A contract or a policy speaks of itself as "this Agreement".
        if following and written[at + 1].istitle() and following[0] in cues.self_naming:
            return False
        if word == "such" and not {"as", "that"}.isdisjoint(following[:4]):
            return False
        return not any(noun[:5] == later[:5] for noun in _nouns(words, at, cues).values() for later in following[:2])
    if word not in cues.plural_pronoun and word not in cues.thing_pronoun:
        return False
    if looks_ahead(words, at, cues) or (word in cues.subject_pronoun and _is_dummy(word, following, cues)):
        return False
    if word in cues.subject_pronoun and is_attributed_to(written, words, at, cues):
        return True
    nouns = _nouns(words, at, cues)
    if not nouns or not cues.plural_ending:
        return not nouns
    nouns = _within_reach(written, words, at, nouns, cues)
    if word in cues.plural_pronoun:
        is_joined = any(each in cues.coordinator for each in words[min(nouns, default=at) : at])
        return not (is_joined or any(is_plural(noun, cues) or noun in cues.organisation for noun in nouns.values()))
    people = {
        each for start, end, is_person in name_runs(written[:at], cues) if is_person for each in range(start, end)
    }
    # A name in -s is seldom a plural, unless it only has the capital of the first word.
    return all(
        place in people or (is_plural(noun, cues) and (place == 0 or written[place].islower()))
        for place, noun in nouns.items()
    )


def _nouns(words: list[str], at: int, cues: Cues) -> dict[int, str]:
    """By place: the words before `at` that may be nouns."""
    skipped, past = cues.not_nouns, cues.past_ending
    return {
        place: word
        for place, word in enumerate(words[:at])
        if word not in skipped
        and word not in cues.hedge
        and word not in cues.reporting
        and not word.isdigit()
        and not word.endswith(("ly", "gest", *past))
    }


def _within_reach(written: list[str], words: list[str], at: int, nouns: dict[int, str], cues: Cues) -> dict[int, str]:
    """The nouns that the pronoun's place in its clause lets it stand for."""
    word, verb = words[at], find_verb(written[:at], cues)
    if verb is None:
        # In "After the vote, they left", the opening phrase does not name the subject.
        is_opening = words[0] in cues.preposition and at <= _SHORT_OPENING and word in cues.subject_pronoun
        # The word before "them" is a verb, though no list has it.
        is_object = word in cues.object_pronoun - cues.subject_pronoun and at - 1 in nouns and at <= _SHORT_OPENING
        is_bare = (is_opening or is_object) and cues.joint.isdisjoint(words[1:at])
        return {} if is_bare and not any(is_gerund(each, cues) for each in words[:at]) else nouns
    if word in cues.possessive:
        is_another = not cues.appraisal.isdisjoint(words[at - 2 : at]) and words[at + 1 : at + 2] != ["own"]
    else:
        after = [each for each in words[at + 1 : at + 3] if each not in cues.adverb][:1]
        is_subject = any(is_verb(each, cues) or each in cues.plain_verb or each.endswith("s") for each in after)
        is_another = word in cues.object_pronoun and not (word in cues.subject_pronoun and is_subject)
        is_another = is_another and cues.reporting.isdisjoint(words[at - 2 : at])
    # An object is never the subject of its own clause: "Acme bought it", "Unions attacked their plan".
    is_dated = words[1] in cues.day or words[1] in cues.month
    if not (is_another and cues.joint.isdisjoint(words[:at]) and cues.reporting.isdisjoint(words[verb : at - 2])):
        return nouns
    # But it may be what the subject is of, if that is no place: "The maker of the drug withdrew it".
    phrases = [place for place in range(is_dated, verb) if words[place] in cues.preposition]
    described = {
        place
        for start, end in pairwise([*phrases, verb])
        if words[start] not in cues.place_preposition or not written[end - 1].istitle()
        for place in range(start, end)
    }
    return {
        place: noun for place, noun in nouns.items() if place in described or verb < place < at - 1 + (noun[-1] == "s")
    }


def _is_demonstrative(words: list[str], at: int, cues: Cues) -> bool:
    """Mostly "that" is a conjunction or a relative. Not so after a preposition, at the end, or before "position"."""
    if not cues.abstract:
        return False
    before, following = words[at - 1], words[at + 1 : at + 2]
    if not following or (before in cues.reporting and following[0] in cues.auxiliary):
        return True
    if following[0] in words[:at] and following[0] not in cues.stop_words:
        return False
    if before in cues.preposition:
        return before != "in" or following[0] not in cues.stop_words
    is_object = before in cues.stop_words or is_verb(before, cues) or is_gerund(before, cues)
    return is_object and before not in cues.reporting and following[0] in cues.abstract


def _is_elsewhere(written: list[str], words: list[str], at: int, cues: Cues) -> bool:
    """ "Gathered there", with no place before it; not "there is"."""
    is_question = at and words[at - 1] in cues.be and cues.determiner.intersection(words[at + 1 : at + 2])
    is_subject = (
        not at or words[at - 1] in cues.not_nouns or words[at - 1] in cues.reporting or written[at - 1].istitle()
    )
    # In "Conditions there are grim", the clause has its subject.
    if words[0] not in cues.not_nouns and at - 1 in _nouns(words, at, cues) and not has_verb(written[:at], cues):
        return True
    following = [word for word in words[at + 1 : at + 4] if word not in cues.adverb]
    if is_question or (
        following and following[0] in cues.existential and (is_subject or _has_subject(following, cues))
    ):
        return False
    return not any(
        word in cues.place or (place and written[place].istitle() and words[place - 1] in cues.preposition)
        for place, word in enumerate(words[:at])
        if word not in cues.day and word not in cues.month
    )


def _has_subject(following: list[str], cues: Cues) -> bool:
    """After "there": "is a risk" and "will be", but not "were evacuated"."""
    return len(following) > 1 and not is_verb(following[1], cues) and not is_gerund(following[1], cues)


def _is_dummy(word: str, following: list[str], cues: Cues) -> bool:
    """What follows leaves "it" nothing to stand for: "is unclear whether", "rained"; not "is expected to"."""
    if word not in cues.thing_pronoun or not following:
        return False
    if not cues.weather.isdisjoint(following[:2]) or following[0] in cues.judgement:
        return True
    if following[0] not in cues.dummy_verb:
        return False
    if not cues.judgement.isdisjoint(following[:4]) and ("to" in following or "for" in following):
        return True
    # "It has promised that" is active, and "It is a plan that" describes something.
    is_active = following[0] in cues.auxiliary and cues.be.isdisjoint(following[:3])
    if is_active or not cues.article.isdisjoint(following[1:2]):
        return False
    return not cues.question_word.isdisjoint(following[1:5])
