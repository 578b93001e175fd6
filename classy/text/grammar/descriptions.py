"""Bare descriptions: "the drug" and "the new plan", but not "the drug Vioxx" or "the plan to close the mill"."""

from typing import NamedTuple

from classy.language.tokens import written_words
from classy.text.grammar.cues import Cues
from classy.text.grammar.people import name_runs
from classy.text.grammar.verbs import find_verb, has_verb, is_gerund, is_participle, is_plural, is_verb

_MARKS = ",.;:!?\"”’')"
_LONGEST = 3  # words
_LONGEST_SUBJECT = 6
_WORDS_JUDGED = 80


class Description(NamedTuple):
    noun: str  # as written
    singular: str
    is_stand_in: bool  # nouns such as "company" and "move" are mostly another word for something named before
    is_subject: bool


def described(text: str, code: str) -> list[Description]:
    """The things that `text` takes for known, and does not itself identify."""
    cues, tokens = Cues.of(code), text.split()[:_WORDS_JUDGED]
    found, definite = [], cues.definite
    for at, token in enumerate(tokens[:-1]):
        if token in definite and (head := _head(tokens, at, cues)):
            noun = tokens[head].rstrip(_MARKS).removesuffix("'s").removesuffix("’s")
            singular = _singular(noun, cues)
            if singular in cues.situational:
                continue
            following = tokens[head + 1].rstrip(_MARKS) if head + 1 < len(tokens) else ""
            # As in "Some of the experts".
            opens = at == 0 or (at == 2 and tokens[0].lower() in cues.quantifier and tokens[1] in cues.defining)
            is_subject = opens or (tokens[head] == noun and following in cues.auxiliary)
            is_subject = is_subject or (tokens[at - 1][-1] == "," and not has_verb(tokens[:at], cues))
            if not (_is_defined(tokens, head, noun, is_subject, cues) or _is_told(tokens[:at], singular, cues)):
                is_abstract = singular in cues.relational or singular.endswith(cues.abstract_ending)
                is_stand_in = singular in cues.stand_in or (is_subject and is_abstract)
                found.append(Description(noun, singular, is_stand_in, is_subject))
    return found


def _singular(noun: str, cues: Cues) -> str:
    if noun in cues.stand_in or noun in cues.situational or not is_plural(noun, cues):
        return noun
    return noun[:-3] + "y" if noun.endswith("ies") else noun[: -1 - noun.endswith(("shes", "ches", "sses"))]


def _head(tokens: list[str], article: int, cues: Cues) -> int:
    """Where the noun stands; 0 if the phrase has a name, a figure or a modifier that tells which one is meant."""
    for at in range(article + 1, min(article + 1 + _LONGEST, len(tokens))):
        word = tokens[at].rstrip(_MARKS)
        is_last = word != tokens[at] or at + 1 == len(tokens) or word.endswith(("'s", "’s"))
        is_noun = word in cues.titled or (word.islower() and word not in cues.stop_words)
        if word in cues.neutral_modifier or word.endswith(("-old", "-based")):
            if not is_last:
                continue
        elif is_noun and (is_last or _ends_phrase(tokens, at, cues)):
            return at
        break
    return 0


def _ends_phrase(tokens: list[str], at: int, cues: Cues) -> bool:
    """Whether the next word is no noun of the same phrase."""
    word, following = tokens[at], tokens[at + 1].rstrip(_MARKS)
    if following.lower() in cues.not_nouns or is_verb(following, cues) or following.endswith("ly"):
        return True
    is_known = word in cues.stand_in or word.removesuffix("s") in cues.stand_in
    # A sentence's subject must soon have its verb.
    if not is_known and (at > 1 or cues.verb_second or has_verb(tokens[at : at + 4], cues)):
        return False
    if cues.verb_second or is_plural(word, cues):
        return following.islower()
    # "The drug lowers blood pressure", but "The drug makers lost".
    later = [token.rstrip(_MARKS) for token in tokens[at + 2 : at + 4]]
    return following.endswith("s") and following == tokens[at + 1] and not has_verb(later, cues)


def _is_defined(tokens: list[str], head: int, noun: str, is_subject: bool, cues: Cues) -> bool:
    """What follows the noun tells which one is meant."""
    first, second, *_ = [*tokens[head + 1 : head + 3], "", ""]
    if tokens[head] != noun:
        # "The company, Acme, said".
        return (
            tokens[head][-1] == ","
            and first.istitle()
            and first.lower() not in cues.not_nouns
            and ("," in (first[-1], second[-1:]) or head + 3 >= len(tokens))
        )
    if first in cues.defining or is_gerund(first, cues):
        return True
    if first in cues.preposition:
        is_told = (second[:1].isupper() or first in cues.topical) and second.rstrip(_MARKS) not in cues.calendar
        return (
            is_subject or is_told or (first == "to" and second not in cues.determiner and not is_plural(second, cues))
        )
    if second not in cues.preposition or not is_participle(first, cues):
        return False
    # "The study published in May found".
    rest = " ".join(tokens[head + 2 : head + 12]).partition(",")[0].split()
    verb = find_verb(rest, cues)
    return verb is not None and cues.joint.isdisjoint(rest[:verb]) and cues.complementizer.isdisjoint(rest[:verb])


def _is_told(before: list[str], noun: str, cues: Cues) -> bool:
    """The sentence has brought the thing in: by the same noun, by a name, or just now, as in "Lee, the mayor"."""
    if not before:
        return False
    last = before[-1]
    is_apposed = len(before) > 1 and last[-1] == "," and last.istitle() and last[:-1] not in cues.calendar
    if (is_apposed and before[0].lower() not in cues.preposition) or f" {noun[:5]}" in f" {' '.join(before).lower()}":
        return True
    if noun not in cues.named_kinds and noun not in cues.national:
        return False
    words = written_words(" ".join(before))
    found = list(name_runs(words, cues))
    if noun in cues.someone:
        # Not so the subject: "Lee said the suspect had fled".
        return any(kind is not False and has_verb(words[:start], cues) for start, _, kind in found)
    # A lone first word is a name if it speaks or owns.
    is_name = not cues.saying.isdisjoint(words[1:2]) or words[1:2] == ["s"]
    # A firm that is named may own several plants or drugs.
    is_owned = noun in cues.product or noun in cues.venue
    return not is_owned and any(not is_person and (end > 1 or is_name) for _, end, is_person in found)


def has_vague_subject(text: str, code: str) -> bool:
    """Its subject belongs to something that it does not name: "The central bank", "The jury", "Side effects"."""
    cues, tokens = Cues.of(code), text.split(" ", _LONGEST_SUBJECT + 1)[: _LONGEST_SUBJECT + 1]
    if tokens[0].lower() in cues.office:
        return len(list(name_runs(written_words(text), cues))) == 1
    if tokens[0] not in cues.definite:
        return not cues.bridging.isdisjoint(map(str.lower, tokens[:2])) and _is_nameless(text, cues)
    verb = find_verb(tokens, cues, 2) or next((at for at in range(2, len(tokens)) if tokens[at].endswith("s")), 0)
    subject = [word for word in tokens[1:verb] if word not in cues.adverb]
    if not subject or subject[-1] in cues.situational or not cues.defining.isdisjoint(subject):
        return False
    if subject[-1] in cues.anonymous:
        return True
    # A nationality does not tell which company is meant.
    is_agent = subject[-1] in cues.agents or subject[-1].endswith("-old")
    words = subject[subject[-1] in cues.organisation and subject[0].endswith(cues.nationality_ending) :]
    return " ".join(words).islower() and cues.preposition.isdisjoint(words) and (is_agent or _is_nameless(text, cues))


def _is_nameless(text: str, cues: Cues) -> bool:
    return all(word in cues.calendar for word in written_words(text)[1:] if word[0].isupper())
