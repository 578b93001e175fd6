"""Who is said to say it: "Officials said that ...", "..., officials said Tuesday", "..., according to the ministry"."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from classy.language.lexicon import Lexicon
from classy.text.grammar.verbs import find_verb, has_verb, is_verb

_LONGEST = 12  # words


class Attribution(NamedTuple):
    """The tokens `start:end` are the frame, with its commas and its "that"; the others are the statement."""

    start: int
    end: int
    verb: str  # in lower case: "said", "alleged", "according"
    source: list[str]  # the frame's other words


def attribution_of(tokens: Sequence[str], lexicon: Lexicon) -> Attribution | None:
    """`tokens` are a sentence's words as written, each comma a token of its own, without the full stop."""
    if len(tokens) < 3 or (lexicon.reporting.isdisjoint(tokens) and tokens[0].lower() not in lexicon.reporting):
        return None
    for start, end in (_closing(tokens, lexicon), _medial(tokens, lexicon), _opening(tokens, lexicon)):
        if start < end:
            frame = [word for word in tokens[start:end] if word != "," and word not in lexicon.complementizer]
            verb = next(word for word in reversed(frame) if _reports(word, lexicon))
            frame.remove(verb)
            return Attribution(start, end, verb.lower(), frame)
    return None


def _reports(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.reporting or word.lower() in lexicon.source_preposition


def _is_frame(words: Sequence[str], lexicon: Lexicon) -> bool:
    """A source and a verb of saying, in either order, with no statement of their own."""
    if not 2 <= len(words) <= _LONGEST or words[0] in lexicon.coordinator or words[0] in lexicon.relative:
        return False
    others = [word for word in words if not _reports(word, lexicon)]
    return (
        0 < len(others) < len(words)
        and words[0] not in lexicon.subordinator
        and (words[0].lower() in lexicon.source_preposition or not has_verb(others, lexicon))
        and lexicon.complementizer.isdisjoint(others)
        and lexicon.negation.isdisjoint(map(str.lower, others))
        and lexicon.denial.isdisjoint(others)
    )


def _closing(tokens: Sequence[str], lexicon: Lexicon) -> tuple[int, int]:
    for at in range(len(tokens) - 2, max(len(tokens) - _LONGEST - 2, 1), -1):
        if tokens[at] == "," or (tokens[at] in lexicon.source_preposition and tokens[at - 1] != ","):
            frame, before = tokens[at + (tokens[at] == ",") :], tokens[:at]
            # In "Lee, who fled, said nothing", the verb has a subject already.
            awaits_verb = frame[0] in lexicon.reporting and frame[0] not in lexicon.source_preposition
            first = before[: before.index(",")] if awaits_verb and "," in before else before
            return (at, len(tokens)) if _is_frame(frame, lexicon) and has_verb(first, lexicon) else (0, 0)
    return 0, 0


def _medial(tokens: Sequence[str], lexicon: Lexicon) -> tuple[int, int]:
    """Between a subject and its verb: "The bridge, officials said, will reopen"."""
    for start, end in pairwise([at for at, token in enumerate(tokens[:-1]) if token == ","][:2]):
        opening = tokens[0].lower()
        is_subject = opening not in lexicon.preposition and not has_verb(tokens[:start], lexicon)
        if is_subject and is_verb(tokens[end + 1], lexicon) and _is_frame(tokens[start + 1 : end], lexicon):
            return start, end + 1
    return 0, 0


def _opening(tokens: Sequence[str], lexicon: Lexicon) -> tuple[int, int]:
    head = tokens[: 2 * _LONGEST]
    if tokens[0].lower() in lexicon.source_preposition:
        verb = find_verb(head, lexicon) if lexicon.verb_second else None
        end = verb or (head.index(",") + 1 if "," in head else 0)
        return (0, end) if 2 < end <= _LONGEST + 1 and has_verb(tokens[end:], lexicon) else (0, 0)
    verb = find_verb(head[:_LONGEST], lexicon)
    if verb is None or tokens[verb] not in lexicon.reporting:
        return 0, 0
    end = _statement_start(head, verb, lexicon)
    frame = [word for word in head[:end] if word not in lexicon.complementizer]
    is_plain = "," not in frame and lexicon.complementizer.isdisjoint(head[:verb]) and _is_frame(frame, lexicon)
    return (0, end) if is_plain and find_verb(tokens[end:], lexicon) else (0, 0)


def _statement_start(words: Sequence[str], verb: int, lexicon: Lexicon) -> int:
    """The word after "told reporters on Tuesday that", or after "said Tuesday"; 0 if no statement follows."""
    start = verb + 1
    for at in range(start, min(start + _LONGEST // 2, len(words))):
        if words[at] in lexicon.complementizer:
            return at + 1
        # "Announced a merger that ..." and "said the firm that ..." have other uses for their "that".
        if is_verb(words[at], lexicon) or (at == start and words[at] in lexicon.determiner):
            break
    while start < len(words) and (words[start] in lexicon.calendar or words[start] in lexicon.said_when):
        start += 1
    is_cut_short = words[start - 1] in lexicon.preposition or "'s" in words[start : start + 1]
    return start if words[verb] in lexicon.saying and not is_cut_short else 0
