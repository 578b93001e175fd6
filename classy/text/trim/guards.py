"""What a cut must leave: the words that qualify a claim, and whatever a later word points back to."""

from itertools import pairwise

from classy.language import lexicon
from classy.language.tokens import words_of, written_words
from classy.text.grammar.people import people_in
from classy.text.grammar.verbs import is_plural
from classy.text.trim.cuts import QUOTED
from classy.text.trim.rules import Rules


class Guards(Rules):
    FILE = "trim/guards"

    qualifier = lexicon.words()
    indispensable = lexicon.words()
    blame = lexicon.words()
    contested = lexicon.words()
    interest = lexicon.words()
    partisan = lexicon.words()
    loaded = lexicon.words()
    arrangement = lexicon.words()
    remark = lexicon.words()
    pointer = lexicon.words()
    place_pointer = lexicon.words()


def is_dispensable(phrase: str, rest: str, rules: Guards) -> bool:
    """Whether, as far as lists can tell, the sentence says the same without `phrase`, which `rest` follows."""
    words = written_words(phrase)
    if not words or QUOTED in phrase or "?" in phrase:
        return False
    # A closing remark takes its own "would" with it.
    if words[0] in rules.remark:
        words = [word for word in words[1:] if word not in rules.modal] or words
    if words[0].lower() in rules.indispensable or not rules.indispensable.isdisjoint(words):
        return False
    return len(rest) < 2 or not _is_referred_to(words, written_words(rest), rules)


def _is_referred_to(words: list[str], later: list[str], rules: Guards) -> bool:
    names = {word.removesuffix("s") for word in words if word[0].isupper() and word not in rules.calendar}
    if names and not names.isdisjoint(word.removesuffix("s") for word in later):
        return True
    for before, word in pairwise(["", *later]):
        if (word in rules.pronoun or word in rules.pointer) and len(words) > 1 and _may_stand_for(word, words, rules):
            return True
        if word in rules.body and before in rules.determiner and (names or word in words):
            return True
        if word in rules.place_pointer and names and before not in rules.reporting:
            return True
    return False


def _may_stand_for(pronoun: str, words: list[str], rules: Guards) -> bool:
    """Whether the phrase brings in anything of the pronoun's kind, besides the noun that it describes."""
    if pronoun in rules.person_pronoun:
        # An appositive opens on its own noun. A lone name may be a country's, and "he" prefers the subject.
        own = 0 if words[0] in rules.relative else 3
        is_subject = pronoun in rules.subject_pronoun
        return any(
            end > own and not (is_subject and words[end - 1].istitle() and not words[end - 2].istitle())
            for end in people_in(words, rules.code)
        )
    if pronoun not in rules.possessive or words[0] not in rules.relative:
        return True
    return bool(people_in(words, rules.code)) or any(
        word in rules.indefinite or word in rules.body or (pronoun in rules.plural_pronoun and is_plural(word, rules))
        for word in words[2:]
    )


def tells_the_same(other: str, core: str, phrase: list[str], rules: Guards) -> bool:
    """Whether `other`, which states `core`, has neither `phrase` nor a qualification of its own in its place."""
    added = set(words_of(other)).difference(words_of(core))
    telling = {word.lower() for word in phrase} - rules.function_words - rules.auxiliary
    has_aside = any(other.count(mark) > core.count(mark) for mark in (", ", "(", "--", "—", ";", '"'))
    return not has_aside and added.isdisjoint(telling) and added.isdisjoint(rules.indispensable)
