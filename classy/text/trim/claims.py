"""What a cut must leave: the words that qualify a claim, and whatever a later word points back to."""

from itertools import pairwise

from classy.text.trim.cuts import QUOTED, bare_words
from classy.text.trim.rules import Rules


def is_dispensable(phrase: str, rest: str, rules: Rules) -> bool:
    """Whether the sentence says the same without `phrase`, which `rest` follows."""
    if QUOTED in phrase or "?" in phrase:
        return False
    words = bare_words(phrase)
    if not words:
        return False
    words.append(words[0].lower())
    if not (rules["qualifier"].isdisjoint(words) and rules["reporting"].isdisjoint(words)):
        return False
    return len(rest) < 2 or not _is_referred_to(words[:-1], bare_words(rest), rules)


def _is_referred_to(words: list[str], later: list[str], rules: Rules) -> bool:
    names = [word for word in words if word[0].isupper() and word not in rules["calendar"]]
    if names and not {name.removesuffix("s") for name in names}.isdisjoint(word.removesuffix("s") for word in later):
        return True
    if len(words) == 1:
        return False
    if not rules["reporting"].isdisjoint(later) and not rules["interest"].isdisjoint(words):
        return True
    for index, (before, word) in enumerate(pairwise(["", *later])):
        if word in rules.pronouns:
            if index < 4 and word in rules["subject pronoun"] and not rules["reporting"].isdisjoint(later[:index]):
                return False  # "..., said she ...": the speaker is the subject of the sentence, which stays.
            if word in rules["other pronoun"] or names or not rules["person"].isdisjoint(words):
                return True
        elif word in rules["stand-in"]:
            if before in rules["determiner"] and (names or word in words):
                return True
        elif word in rules["place pronoun"] and names and before not in rules["reporting"]:
            return True
    return False


def is_uncontested(words: list[str], rules: Rules) -> bool:
    """Whether a statement holds no doubt, blame, opinion or forecast, so that it needs no speaker."""
    lowered = [word.lower() for word in words if word not in rules["calendar"] and not word.isupper()]
    if not (
        rules["qualifier"].isdisjoint(lowered + words)
        and rules["contested"].isdisjoint(lowered)
        and rules["reporting"].isdisjoint(lowered)
    ):
        return False
    for index, word in enumerate(lowered):
        if word in rules["future"]:
            verbs = (after for after in lowered[index + 1 : index + 4] if after not in rules["before arrangement"])
            if next(verbs, "") not in rules["arrangement"]:
                return False
    return True
