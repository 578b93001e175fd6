"""What speakers say and would not write: hesitations, fillers, stutters and repeats."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from operator import eq

from classy.language.lexicon import words
from classy.text.grammar.verbs import is_verb
from classy.text.trim.cuts import capitalize
from classy.text.trim.rules import Rules

_LONGEST_REPEAT = 4
_SHORTEST_CLAUSE = 3


class Speech(Rules):
    FILE = "trim/speech"

    hesitation = words()
    weak_hesitation = words()
    spoken_filler = words()
    weak_filler = words()
    spoken_opening = words()
    bare_spoken_opening = words()
    speech_sign = words()
    never_doubled = words()
    doubled_in_speech = words()
    false_start = words()
    vowel = words()
    label = words()
    written_opening = words()
    assent = words()
    clause_start = words()
    takes_object = words()
    object_start = words()
    speech_hint = words()
    spoken_phrase = words()
    dangling = words()
    unfinished = words()
    takes_verb = words()
    binds_back = words()

    @cached_property
    def speech_signs(self) -> frozenset[str]:
        return (self.speech_sign | self.hesitation) - self.weak_hesitation

    @cached_property
    def speech_tokens(self) -> frozenset[str]:
        return _as_tokens(self.speech_sign | self.hesitation) | self.false_start

    @cached_property
    def hint_tokens(self) -> frozenset[str]:
        return self.speech_tokens | _as_tokens(self.speech_hint)

    @cached_property
    def opening_tokens(self) -> frozenset[str]:
        return _as_tokens(self.spoken_opening - self.coordinator)

    @cached_property
    def filler_starts(self) -> frozenset[str]:
        return self.hesitation.union(phrase.partition(" ")[0] for phrase in self.spoken_filler)


def _as_tokens(entries: Iterable[str]) -> frozenset[str]:
    """The words as splitting at spaces may give them, so that the quick test need not clean each token."""
    return frozenset(form + mark for word in entries for form in (word, word.capitalize()) for mark in ("", ",", "."))


def may_be_spoken(tokens: list[str], rules: Speech) -> bool:
    """A quick test that spares written sentences the rest. `tokens` is the sentence split at its spaces."""
    if len(tokens) < 2 or not rules.hint_tokens:
        return False
    if tokens[0] in rules.opening_tokens or tokens[0].lower() == tokens[1] or any(map(eq, tokens, tokens[1:])):
        return True
    if rules.hint_tokens.isdisjoint(tokens):
        return False
    if not rules.speech_tokens.isdisjoint(tokens):
        return True
    text = " ".join(tokens).lower()
    bare = text.replace(",", "").split()
    pairs = list(pairwise(bare))
    return (
        any(phrase in text for phrase in rules.spoken_phrase)
        or any(map(eq, bare, bare[1:]))
        or len(set(pairs)) < len(pairs)
    )


def fluent(text: str, masked: str, rules: Speech) -> str:
    """The sentence as its speaker would have written it."""
    # A quotation is a single token, spaces and all.
    tokens, position = [], 0
    for token in masked.split(" "):
        tokens.append(text[position : position + len(token)])
        position += len(token) + 1
    mark = text[-1] if text[-1] in ".?!" else ""
    tokens[-1] = tokens[-1].removesuffix(mark)
    if not all(tokens):
        return text
    is_speech = not rules.speech_signs.isdisjoint([_key(token) for token in tokens if not token.isupper()])
    kept = _without_fillers(tokens, is_speech, rules)
    # A second pass finds the repeats that a broken word kept apart: "for s for".
    for _ in range(2):
        count = len(kept)
        kept = _without_stutters(kept, is_speech or count < len(tokens), rules)
        if len(kept) == count:
            break
    kept = _without_opening(kept, is_speech or len(kept) < len(tokens), mark == "?", rules)
    if len(kept) == len(tokens) or len(kept) < 2:
        return text
    last = kept.pop().rstrip(",")
    if not last:
        return text
    # No full stop makes a sentence of one that was broken off.
    is_broken_off = (
        not last[-1].isalnum()
        or last in rules.dangling
        or last != tokens[-1].rstrip(",")
        or (last.islower() and rules.vowel.isdisjoint(last) and "y" not in last)
        or kept[-1] in rules.takes_verb
    )
    if not last.endswith(".") and (mark or not is_broken_off):
        last += mark or "."
    return capitalize(" ".join([*kept, last]))


def _key(token: str) -> str:
    return token.removesuffix(",").lower().replace("’", "'")


def _phrase_length(tokens: list[str], index: int, phrases: frozenset[str]) -> int:
    if index + 1 < len(tokens) and f"{tokens[index].lower()} {_key(tokens[index + 1])}" in phrases:
        return 2
    return int(_key(tokens[index]) in phrases)


def _without_fillers(tokens: list[str], is_speech: bool, rules: Speech) -> list[str]:
    kept: list[str] = []
    index = 0
    while index < len(tokens):
        if tokens[index].rstrip(",").lower() in rules.filler_starts and (
            length := _filler_length(tokens, index, is_speech, rules)
        ):
            index += length
            if (
                kept
                and kept[-1][-1] == ","
                and index < len(tokens)
                and _runs_on(kept, tokens[index - 1], tokens[index : index + 3], rules)
            ):
                kept[-1] = kept[-1][:-1] or ","
        else:
            kept.append(tokens[index])
            index += 1
    return kept


def _filler_length(tokens: list[str], index: int, is_speech: bool, rules: Speech) -> int:
    token, key = tokens[index], _key(tokens[index])
    before = tokens[index - 1][-1] if index else ","
    if key in rules.hesitation:
        # "5 mm", "ER" and "General Um" are no hesitations.
        if before.isdigit() or token.isupper():
            return 0
        is_set_off = before == "," == token[-1] and (token.islower() or index == 0)
        is_plain = token.islower() or (
            key not in rules.weak_hesitation and (index == 0 or token[-1] == "," or not _is_name(tokens, index))
        )
        return int(is_set_off or (is_speech and is_plain))
    length = _phrase_length(tokens, index, rules.spoken_filler) if index and before == "," else 0
    if length and index + length == len(tokens):
        return length if length > 1 else 0
    is_sure = length > 1 or is_speech or key not in rules.weak_filler
    return length if length and is_sure and tokens[index + length - 1][-1] == "," else 0


def _is_name(tokens: list[str], index: int) -> bool:
    return any(token.istitle() and len(token) > 3 for token in (tokens[index - 1], *tokens[index + 1 : index + 2]))


def _runs_on(before: list[str], filler: str, after: list[str], rules: Speech) -> bool:
    """Whether the comma ahead of a filler was the filler's own, and not that of a clause or a list."""
    last, following = _key(before[-1]), _key(after[0])
    if last in rules.dangling or is_verb(last, rules) or following in rules.auxiliary or following in rules.binds_back:
        return True
    if filler[-1] != ",":
        return False
    if last in rules.unfinished and (last in rules.subordinator or following not in rules.bare_subject):
        return True
    in_list = any(token[-1] == "," or token in rules.coordinator for token in after)
    return len(before) > 1 and not in_list and following not in rules.function_words and after[0].islower()


def _without_stutters(tokens: list[str], is_speech: bool, rules: Speech) -> list[str]:
    keys = [_key(token) for token in tokens]
    kept = []
    resume = 0
    for index, key in enumerate(keys):
        if index < resume:
            continue
        if key in rules.false_start:
            resume = index + _is_false_start(tokens, keys, index, is_speech, rules)
        if resume <= index and key in keys[index + 1 : index + 1 + _LONGEST_REPEAT]:
            resume = index + _repeat_length(tokens, keys, index, is_speech, rules)
        if resume <= index:
            kept.append(tokens[index])
    return kept


def _is_false_start(tokens: list[str], keys: list[str], index: int, is_speech: bool, rules: Speech) -> bool:
    """As in "th the", but not "plan b begins", "5 m more" or "an x x-axis"."""
    token, before = tokens[index], keys[index - 1] if index else ""
    if index + 1 == len(keys) or token[-1] == "," or before in rules.label or before[-1:].isdigit():
        return False
    if not (token.islower() or (index == 0 and token != "I")):
        return False
    following = keys[index + 1]
    if is_speech and token.islower() and (index == 0 or len(token) == 2) and rules.vowel.isdisjoint(token):
        return True
    if not following.startswith(keys[index]) or "-" in following[:3]:
        return False
    if is_speech or (index == 1 and before in rules.spoken_opening and tokens[0][-1] == ","):
        return True
    # "a and c can" names things.
    is_listed = len(token) == 1 and (before in rules.coordinator or (len(before) == 1 and before != "i"))
    return not is_listed and (following in rules.never_doubled or following in rules.doubled_in_speech)


def _repeat_length(tokens: list[str], keys: list[str], index: int, is_speech: bool, rules: Speech) -> int:
    """How many tokens from `index` on are said again at once."""
    key = keys[index]
    length = keys.index(key, index + 1) - index
    phrase = keys[index : index + length]
    if phrase != keys[index + length : index + 2 * length]:
        return 0
    # A capital marks a name: "The The", "Duran Duran".
    is_plain = tokens[index + length].islower() and (index == 0 or tokens[index].islower())
    if not (
        is_plain
        or (is_speech and key in rules.never_doubled and key not in rules.article)
        or key.partition("'")[0] == "i"
    ):
        return 0
    is_unbroken = tokens[index + length - 1][-1] != ","
    if length == 1:
        if key in rules.never_doubled:
            return int(is_unbroken or is_speech or index == 0)
        return int(key in rules.doubled_in_speech and (index == 0 or (is_speech and is_unbroken)))
    # "on and on and on" is meant.
    if not rules.coordinator.isdisjoint(phrase) and rules.subjects.isdisjoint(phrase):
        return 0
    is_function_word = key in rules.never_doubled or key in rules.doubled_in_speech or key in rules.unfinished
    return length if is_function_word and (is_speech or is_unbroken) else 0


def _without_opening(tokens: list[str], is_speech: bool, is_question: bool, rules: Speech) -> list[str]:
    start = 0
    while start < len(tokens) and (length := _phrase_length(tokens, start, rules.spoken_opening)):
        end = start + length
        phrase = " ".join(map(_key, tokens[start:end]))
        has_comma = tokens[end - 1][-1] == ","
        # "Yeah, we did" answers a question, and the rest says nothing without the answer.
        if len(tokens) - end < _SHORTEST_CLAUSE + (phrase in rules.assent):
            break
        if not (has_comma or phrase in rules.bare_spoken_opening):
            break
        following = _key(tokens[end])
        # "So the tenant can leave, the landlord must agree" gives a purpose.
        if not (is_speech or has_comma or rules.modal.isdisjoint(tokens)) and any(each[-1] == "," for each in tokens):
            break
        if phrase in rules.written_opening and not (
            is_speech or start or (not has_comma and following in rules.bare_subject)
        ):
            break
        if not has_comma and phrase in rules.takes_object and following in rules.object_start:
            break
        # "So is the mayor" agrees; "So is the mayor coming?" asks.
        is_inverted = following in rules.auxiliary
        opens_clause = (
            following in rules.bare_subject or following in rules.clause_start or (is_inverted and is_question)
        )
        # "So well that" is no chain of openings.
        may_chain = is_speech or has_comma or tokens[end] not in rules.written_opening
        is_chained = may_chain and _phrase_length(tokens, end, rules.spoken_opening)
        if is_speech and tokens[end] in rules.false_start and _key(tokens[end + 1]) in rules.never_doubled:
            start = end + 1
            continue
        if not (is_chained or opens_clause or (has_comma and rules.starts_subject(tokens[end]))):
            break
        start = end
    return tokens[start:]
