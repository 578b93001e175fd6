"""Which attributions are routine: a source that takes no side, of a statement that needs nobody to vouch for it."""

from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from classy.language import lexicon
from classy.language.tokens import written_words
from classy.text.grammar.attribution import Attribution, attribution_of
from classy.text.grammar.verbs import find_verb, is_gerund, is_verb
from classy.text.trim.cuts import QUOTED, Cut
from classy.text.trim.guards import Guards

_SHORTEST_STATEMENT = 4
_VERB_GROUP = 4  # words


class SourceRules(Guards):
    FILE = "trim/sources"

    party = lexicon.words()
    responder = lexicon.words()
    record_keeper = lexicon.words()
    source_filler = lexicon.words()
    mass_noun = lexicon.words()
    event = lexicon.words()
    plain_state = lexicon.words()
    measured = lexicon.words()
    plain_adverb = lexicon.words()
    harm = lexicon.words()
    killing = lexicon.words()
    accident = lexicon.words()
    names_cause = lexicon.words()
    circumstance = lexicon.words()
    before_plain_noun = lexicon.words()

    @cached_property
    def sources(self) -> frozenset[str]:
        return self.party | self.responder | self.record_keeper


class Trust(IntEnum):
    """What a source can report without being named: arrangements, then also events, then also figures."""

    PARTY = 1
    RESPONDER = 2
    RECORD_KEEPER = 3


def may_be_routine(words: list[str], code: str) -> bool:
    """A quick test that spares most sentences the rest. `words` are in lower case."""
    rules = SourceRules.of(code)
    if (
        rules.neutral_reporting.isdisjoint(words)
        or rules.sources.isdisjoint(words)
        or not rules.blame.isdisjoint(words)
    ):
        return False
    return not all(
        each.isdisjoint(words) for each in (rules.arrangement, rules.event, rules.plain_state, rules.measured)
    )


def attribution_cuts(masked: str, outline: str, code: str) -> tuple[int, list[Cut]]:
    """Where the statement stops, and the cut of its attribution if that can go.

    The sentence ends in a full stop. `outline` is `masked` with its asides blanked.
    """
    rules, end = SourceRules.of(code), len(masked) - 1
    tokens = outline[:end].replace(", ", " , ").split()
    found = attribution_of(tokens, rules)
    if not found:
        return end, []
    cut = Cut(_offset(outline, tokens, found.start), _offset(outline, tokens, found.end))
    if found.start:
        cut = Cut(len(outline[: cut.start].rstrip()), cut.end - (found.end < len(tokens)))
    end = cut.start if found.end == len(tokens) else end
    if found.verb not in rules.neutral_reporting or any(mark in masked for mark in (QUOTED, ";")):
        return end, []
    if not (trust := _trust(found.source, rules)) or "(" in masked[cut.start : cut.end]:
        return end, []
    statement = written_words(f"{masked[: cut.start]} {masked[cut.end :]}")
    words = [word.lower() for word in statement if word not in rules.calendar and not word.isupper()]
    verb = find_verb(words, rules)
    if verb is None or _takes_a_side(words, verb, rules) or not _is_whole(statement, found, tokens, rules):
        return end, []
    names = frozenset(word.lower() for word in statement[1:] if word[0].isupper())
    is_safe = (
        rules.qualifier.isdisjoint(words) and "I" not in statement and _is_routine(words, names, verb, trust, rules)
    )
    # Whatever else a person is said to have done may be held against them.
    return end, [cut._replace(is_safe=is_safe)] if is_safe or rules.person.isdisjoint(words) else []


def _offset(outline: str, tokens: list[str], at: int) -> int:
    position = 0
    for token in tokens[:at]:
        position = outline.index(token, position) + len(token)
    return outline.index(tokens[at], position) if at < len(tokens) else len(outline) - 1


def _trust(source: list[str], rules: SourceRules) -> Trust | None:
    """The least trust that any word of the source earns; None if it is unknown or may take a side."""
    levels = []
    for word in source:
        lower = word.lower()
        if lower in rules.sources:
            higher = Trust.RESPONDER if lower in rules.responder else Trust.RECORD_KEEPER
            levels.append(Trust.PARTY if lower in rules.party else higher)
            continue
        is_name = word[0].isupper() and lower not in rules.loaded and lower not in rules.subjects
        if not (is_name or lower in rules.source_filler or word in rules.calendar):
            return None
    return min(levels, default=None)


def _is_whole(statement: list[str], found: Attribution, tokens: list[str], rules: SourceRules) -> bool:
    """Whether what is left is one clause in its usual order, which does not point back at its source."""
    if len(statement) < _SHORTEST_STATEMENT or statement[0].lower() in rules.pronoun:
        return False
    if found.start:
        return True
    if rules.verb_second or not rules.pronoun.isdisjoint(statement):
        return False
    # "Said that figure was" has a demonstrative; "said that power was" cannot be told from it.
    first = statement[0]
    is_marked = rules.starts_subject(first) or first.endswith(rules.plural_ending) or first in rules.mass_noun
    if tokens[found.end - 1] in rules.complementizer and not is_marked:
        return False
    # "... and that", "... and urged", ", adding": a second statement, or a second verb of the source's.
    return not any(
        (word in rules.coordinator and (after in rules.complementizer or is_verb(after, rules)))
        or (word == "," and is_gerund(after, rules))
        or (word in rules.article and after in rules.party)
        for word, after in pairwise(tokens[found.end :])
    )


def _takes_a_side(words: list[str], verb: int, rules: SourceRules) -> bool:
    """It blames, judges or explains. Harm lays no blame if an accident did it: "The storm destroyed the pier"."""
    if not rules.loaded.isdisjoint(words) or not rules.names_cause.isdisjoint(map(" ".join, pairwise(words))):
        return True
    if not rules.saying.isdisjoint(words):
        return True
    # How a thing was done ("humanely", "promptly") is the speaker's judgement.
    if any(word.endswith("ly") and word not in rules.plain_adverb for word in words):
        return True
    if words[verb] in rules.harm and rules.preposition.isdisjoint(words[verb + 1 : verb + 2]):
        return rules.accident.isdisjoint(words[:verb])
    return not rules.killing.isdisjoint(words) and rules.accident.isdisjoint(words)


def _is_routine(words: list[str], names: frozenset[str], verb: int, trust: Trust, rules: SourceRules) -> bool:
    """Its verb is one that this source can use without being named, and the rest says only what, when and where."""
    group = words[verb : None if rules.verb_second else verb + (_VERB_GROUP if words[verb] in rules.auxiliary else 1)]
    allowed = [rules.arrangement]
    if trust >= Trust.RESPONDER and words[verb] not in rules.future:
        allowed += [rules.event, rules.plain_state]
    if trust >= Trust.RECORD_KEEPER and words[verb] not in rules.future and any(word[0].isdigit() for word in words):
        allowed.append(rules.measured)
    if all(each.isdisjoint(group) for each in allowed):
        return False
    # A reason or a circumstance may be the very thing that the source wants believed.
    allowed += [rules.circumstance, rules.accident, names]
    others = (pair for pair in pairwise(words[verb:]) if not any(pair[1] in each for each in allowed))
    return all(
        word[0].isdigit() or ((before in rules.before_plain_noun or before[0].isdigit()) and not is_verb(word, rules))
        for before, word in others
    )
