"""What a cut must leave: the words that qualify a claim, and whatever a later word points back to."""

from enum import IntEnum
from itertools import pairwise

from classy.text.trim.cuts import QUOTED, bare_words
from classy.text.trim.rules import Rules


class Trust(IntEnum):
    """How much a source can report without being named; sources.txt has the classes."""

    OTHER = 1
    RECORD_KEEPER = 2
    BYSTANDER = 3


def is_dispensable(phrase: str, rest: str, rules: Rules) -> bool:
    """Whether the sentence says the same without `phrase`, which `rest` follows."""
    if QUOTED in phrase or "?" in phrase:
        return False
    words = bare_words(phrase)
    if not words:
        return False
    # A closing remark takes its own "would" with it.
    if words[0] in rules["remark"]:
        words = [word for word in words[1:] if word not in rules["reported future"]] or words
    if words[0].lower() in rules.indispensable or not rules.indispensable.isdisjoint(words):
        return False
    return len(rest) < 2 or not _is_referred_to(words, bare_words(rest), rules)


def _is_referred_to(words: list[str], later: list[str], rules: Rules) -> bool:
    names = [word for word in words if word[0].isupper() and word not in rules["calendar"]]
    if names and not {name.removesuffix("s") for name in names}.isdisjoint(word.removesuffix("s") for word in later):
        return True
    if len(words) == 1:
        return False
    for index, (before, word) in enumerate(pairwise(["", *later])):
        if word in rules.pronouns:
            if index < 4 and word in rules["subject pronoun"] and not rules["reporting"].isdisjoint(later[:index]):
                return False  # "..., said she ...": the speaker is the subject of the sentence, which stays.
            if _may_stand_for(word, words, rules):
                return True
        elif word in rules["stand-in"]:
            if before in rules["determiner"] and (names or word in words):
                return True
        elif word in rules["place pronoun"] and names and before not in rules["reporting"]:
            return True
    return False


def _may_stand_for(pronoun: str, words: list[str], rules: Rules) -> bool:
    """Whether the phrase mentions anything of the pronoun's kind."""
    # A name after "in" or "the" is no person.
    has_agent = any(
        word[0].isupper() and not before[:1].isupper() and before not in rules["before place"]
        for before, word in pairwise(["", *words])
        if word not in rules["calendar"]
    )
    if pronoun in rules["personal pronoun"]:
        return has_agent or not rules.people.isdisjoint(words[3 if words[0] in rules["article"] else 0 :])
    has_owner = has_agent or not rules["indefinite"].isdisjoint(words) or not rules["stand-in"].isdisjoint(words)
    if pronoun in rules["owner pronoun"] and words[0] in rules["impersonal relative"]:
        return has_owner
    if pronoun in rules["plural owner pronoun"] and words[0] in rules["relative"]:
        return has_owner or any(
            word[-1] == "s" or word in rules.people or word in rules["plural sign"] for word in words
        )
    return True


def stands_without_source(words: list[str], trust: Trust, rules: Rules) -> bool:
    """Whether a statement is a plain report, with no doubt, blame, opinion or forecast in it."""
    lowered = [word.lower() for word in words if word not in rules["calendar"] and not word.isupper()]
    if not (rules.loaded.isdisjoint(lowered) and rules["qualifier"].isdisjoint(words)):
        return False
    verb = next((index for index, word in enumerate(lowered) if index and rules.is_verb(word)), None)
    if verb is None or _forecasts(lowered, rules) or _blames(lowered, verb, rules):
        return False
    # How a thing was done ("humanely", "promptly") is the speaker's judgement.
    if any(word.endswith("ly") and word.islower() and word not in rules["plain adverb"] for word in words):
        return False
    subject = lowered[:verb]
    has_auxiliary = lowered[verb] in rules["auxiliary"]
    verbs = lowered[verb : None if rules["verb comes last"] else verb + 1 + 3 * has_auxiliary]
    if lowered[verb] in rules["future"] or not rules["routine"].isdisjoint(verbs):
        return True
    if any(
        word in rules["routine without object"] and (not after or after in rules.openers or after in rules["routine"])
        for word, after in pairwise([*lowered[verb:], ""][: len(verbs) + 1])
    ):
        return True
    # Whatever else a person or a body is said to have done may be held against them.
    if not rules.agents.isdisjoint(subject) or any(word[0].isupper() for word in words[1:verb]):
        return False
    if words[0].lower() not in rules.subjects and verb == 1 and not has_auxiliary and not words[0].endswith("s"):
        return False
    has_figure = any(word[0].isdigit() or word in rules["number"] for word in lowered)
    is_state = has_auxiliary and not rules["plain state"].isdisjoint(verbs)
    return trust >= Trust.RECORD_KEEPER and (has_figure or is_state)


def _forecasts(words: list[str], rules: Rules) -> bool:
    for index, word in enumerate(words):
        if word in rules["future"]:
            verbs = (after for after in words[index + 1 : index + 4] if after not in rules["before arrangement"])
            if next(verbs, "") not in rules["arrangement"]:
                return True
    return False


def _blames(words: list[str], verb: int, rules: Rules) -> bool:
    """Harm lays no blame if an accident did it: "The storm destroyed the pier", "Two were killed in the crash"."""
    for index, (word, after) in enumerate(pairwise(words)):
        if f"{word} {after}" in rules["names blame"]:
            return True
        if word in rules["circumstance"] and not rules.agents.isdisjoint(words[index + 1 : index + 4]):
            return True
    is_active = rules["passive"].isdisjoint(words[verb : verb + 3])
    harms = (
        word in rules["harm"] and after not in rules["preposition"] for word, after in pairwise([*words[verb:], ""])
    )
    if is_active and any(harms):
        return rules["accident"].isdisjoint(words[:verb])
    return not rules["killing"].isdisjoint(words) and rules["accident"].isdisjoint(words)


def needs_role(text: str, rules: Rules) -> bool:
    """Whether the reader must know who the speaker is: the sentence lays blame, or says "we"."""
    return not rules.partisan.isdisjoint(bare_words(text.lower().replace("``", " ").replace("“", " ")))
