"""What speakers say and would not write: hesitations, fillers, stutters and repeats."""

from operator import eq

from classy.text.trim.cuts import capitalize
from classy.text.trim.rules import Rules

_LONGEST_REPEAT = 4
_SHORTEST_CLAUSE = 3


def may_be_spoken(words: list[str], rules: Rules) -> bool:
    """A quick test that spares written sentences the rest. `words` are in lower case."""
    return not rules.speech_hints.isdisjoint(words) or any(map(eq, words, words[1:]))


def fluent(text: str, masked: str, rules: Rules) -> str:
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
    is_speech = not rules.speech_signs.isdisjoint(_key(token) for token in tokens if not token.isupper())
    kept = _without_fillers(tokens, is_speech, rules)
    kept = _without_stutters(kept, is_speech or len(kept) < len(tokens), rules)
    kept = _without_opening(kept, is_speech or len(kept) < len(tokens), rules)
    if len(kept) == len(tokens) or len(kept) < 2:
        return text
    last = kept.pop().rstrip(",")
    return capitalize(" ".join([*kept, last if last.endswith(".") else last + (mark or ".")]))


def _key(token: str) -> str:
    return token.removesuffix(",").lower().replace("’", "'")


def _phrase_length(tokens: list[str], index: int, phrases: frozenset[str]) -> int:
    if index + 1 < len(tokens) and f"{tokens[index].lower()} {_key(tokens[index + 1])}" in phrases:
        return 2
    return int(_key(tokens[index]) in phrases)


def _without_fillers(tokens: list[str], is_speech: bool, rules: Rules) -> list[str]:
    kept: list[str] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        key = _key(token)
        after_comma = index > 0 and tokens[index - 1][-1] == ","
        length = 0
        if key in rules["hesitation"] and (token.islower() or not kept and token.istitle() or token == "Mm-hmm,"):
            is_unit = index > 0 and tokens[index - 1][-1].isdigit()
            is_set_off = token[-1] == "," and (after_comma or not kept)
            length = not is_unit and (
                is_set_off or is_speech and (token.islower() or key not in rules["weak hesitation"])
            )
        elif after_comma and (length := _phrase_length(tokens, index, rules["spoken filler"])):
            is_last = index + length == len(tokens)
            if (
                not (is_last or tokens[index + length - 1][-1] == ",")
                or length == 1
                and (is_last or not is_speech and key != "like")
            ):
                length = 0
        if not length:
            kept.append(token)
            index += 1
            continue
        index += length
        if kept and kept[-1][-1] == "," and index < len(tokens) and _runs_on(kept[-1], tokens[index], rules):
            kept[-1] = kept[-1][:-1]
    return kept


def _runs_on(before: str, after: str, rules: Rules) -> bool:
    """Whether the comma ahead of a filler was the filler's own."""
    key = _key(before)
    return (
        key in rules.unfinished
        or rules.is_verb(key)
        and key != _key(after)
        or _key(after) in rules["auxiliary"]
        or _key(after) in rules["binds back"]
    )


def _without_stutters(tokens: list[str], is_speech: bool, rules: Rules) -> list[str]:
    keys = [_key(token) for token in tokens]
    kept = []
    index = 0
    while index < len(tokens):
        if length := _stutter_length(tokens, keys, index, is_speech, rules):
            index += length
        else:
            kept.append(tokens[index])
            index += 1
    return kept


def _stutter_length(tokens: list[str], keys: list[str], index: int, is_speech: bool, rules: Rules) -> int:
    """How many tokens from `index` on are said again at once."""
    key = keys[index]
    following = keys[index + 1 : index + 1 + _LONGEST_REPEAT]
    if not following:
        return 0
    token = tokens[index]
    is_plain = token.islower() or index == 0 or key[:2] in ("i", "i'")
    if key in rules["false start"] and is_plain and following[0].startswith(key) and token[-1] != ",":
        before = keys[index - 1] if index else ""
        is_label = before in rules["label"] or before[-1:].isdigit()
        is_common = following[0] in rules["never doubled"] or following[0] in rules["doubled in speech"]
        return int(not is_label and (is_speech or is_common) and "-" not in following[0][:3])
    if key not in following or not is_plain:
        return 0
    length = following.index(key) + 1
    again = tokens[index + length]
    if (
        not (again.islower() or key[:2] in ("i", "i'"))
        or keys[index : index + length] != keys[index + length : index + 2 * length]
    ):
        return 0
    if length == 1:
        if key in rules["never doubled"] and (token[-1] != "," or is_speech or index == 0):
            return 1
        return int(key in rules["doubled in speech"] and (index == 0 or is_speech and token[-1] != ","))
    # "On and on and on" and "more and more and more" are meant.
    phrase = keys[index : index + length]
    if (
        not rules["coordinator"].isdisjoint(phrase[1:])
        or key in rules["coordinator"]
        and not rules.subjects.intersection(phrase)
    ):
        return 0
    is_function_word = key in rules["never doubled"] or key in rules["doubled in speech"] or key in rules.unfinished
    return length if is_function_word and (is_speech or tokens[index + length - 1][-1] != ",") else 0


def _without_opening(tokens: list[str], is_speech: bool, rules: Rules) -> list[str]:
    start = 0
    while start < len(tokens) and (length := _phrase_length(tokens, start, rules["spoken opening"])):
        last = tokens[start + length - 1]
        phrase = " ".join(map(_key, tokens[start : start + length]))
        if last[-1] != "," and phrase not in rules["bare spoken opening"]:
            break
        if not is_speech and phrase in rules["written opening"] and start == 0 and last[-1] == ",":
            break
        if len(tokens) - start - length < _SHORTEST_CLAUSE:
            break
        following = _key(tokens[start + length])
        is_chained = _phrase_length(tokens, start + length, rules["spoken opening"])
        opens_clause = following in rules["subject pronoun"] or following in rules["clause start"]
        if not (is_chained or opens_clause or last[-1] == "," and rules.starts_subject(tokens[start + length])):
            break
        # "Yeah, we did" answers a question, and the rest says nothing without it.
        if phrase in rules["assent"] and len(tokens) - start - length <= _SHORTEST_CLAUSE:
            break
        start += length
    return tokens[start:]
