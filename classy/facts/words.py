"""A sentence's words as they are compared. Spellings are made alike only where they cannot differ in meaning."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from classy.facts.lexicon import FactWords
from classy.language.figures import Token, is_figure, tokens_in

Kind = Literal["name", "figure", "date", "negation", "hedge", "future", "limit", "plain", "function", "sign"]

_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_DAY_NUMBER = re.compile(r"([0-3]?\d)(?:st|nd|rd|th)?")
_HOUR = re.compile(r"\d\d?:\d\d")
_LONGEST_SYMBOL = 4  # letters of a unit whose case counts: mW, MW


class Word(NamedTuple):
    text: str  # in lower case, unless it is a name or a unit
    form: str  # the same for synonyms that are inflected alike
    key: str  # the same for all synonyms and inflections
    kind: Kind
    start: int
    end: int


Words = list[Word]


def texts(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple([word.text for word in words])


def forms(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple([word.form for word in words])


def wording(words: Words, lexicon: FactWords) -> tuple[str, ...]:
    """The forms in their order, less what no reader would miss: the "on" of a weekday, and most commas."""
    kept = []
    for word, following in zip(words, (*texts(words[1:]), ""), strict=False):
        is_comma = word.text == "," and following not in lexicon.relative and not following.endswith(("ing", "ed"))
        if not (is_comma or (word.text == "on" and following in lexicon.weekday)):
            kept.append("a" if word.text == "an" else word.form)
    return tuple(kept)


def content(words: Iterable[Word]) -> Words:
    """Those that say what the sentence is about."""
    return [word for word in words if word.kind in ("name", "figure", "date", "plain")]


def supplied(text: str, before: Word) -> Word:
    """A function word that the sentence leaves unsaid."""
    return Word(text, text, text, "function", before.start, before.start)


def is_time(words: Words, lexicon: FactWords) -> bool:
    """Whether the words only say when."""
    others = [word.text for word in words if word.kind != "date"]
    return len(others) < len(words) and lexicon.time_modifier.issuperset(others)


def read_words(text: str, lexicon: FactWords) -> Words:
    tokens = list(_rewritten(tokens_in(text.lower() if _is_shouted(text) else text, lexicon.code), lexicon))
    words: Words = []
    for at, (written, start, end) in enumerate(tokens):
        before, following = words[-1].text if words else "", tokens[at + 1].text if at + 1 < len(tokens) else ""
        if is_figure(written):
            if before in lexicon.bound:
                written, start = f"{lexicon.bound[before]} {written}", words.pop().start
            words.append(Word(written, written, written, "figure", start, end))
        elif words and words[-1].kind == "figure" and _is_unit(written, lexicon):
            words.append(Word(written, written, written, "plain", start, end))
        else:
            opens = not words or (before in '":(' and (len(words) == 1 or before != "("))
            word = Word(*_spelled(written, opens, opens and following.istitle(), lexicon), start, end)
            # "5 mg" is "5 milligrams".
            words.append(word._replace(form=word.form.removesuffix("+s")) if before[-1:].isdigit() else word)
    return _with_dates(words, lexicon)


def _is_shouted(text: str) -> bool:
    return text.isupper() and text.count(" ") > 2


def _is_unit(written: str, lexicon: FactWords) -> bool:
    return (
        len(written) <= _LONGEST_SYMBOL
        and not written.islower()
        and written.isalpha()
        and written not in lexicon.calendar
    )


def _rewritten(tokens: list[Token], lexicon: FactWords) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        token, size = tokens[at], 1
        lower = token.text if at else token.text.lower()
        value = f"{lower[:-3]} not" if lower.endswith("n't") else ""
        if lower in lexicon.rewrite_starts:
            for length in range(1, 5):
                if found := lexicon.rewrite.get(
                    " ".join([lower, *(each.text for each in tokens[at + 1 : at + length])])
                ):
                    value, size = found, min(length, len(tokens) - at)
        at += size
        if value:
            yield from (Token(text, token.start, tokens[at - 1].end) for text in value.split())
        else:
            yield token


@lru_cache(20_000)
def _spelled(written: str, opens: bool, before_name: bool, lexicon: FactWords) -> tuple[str, str, str, Kind]:
    """A word's text, form, key and kind. The capital that `opens` a sentence makes no name by itself."""
    lower = written.lower()
    if not any(map(str.isalnum, written)):
        return written, written, written, "sign"
    if written in lexicon.calendar or lower in lexicon.day or written in lexicon.period:
        # "Sept" is "September".
        key = (
            max((month for month in lexicon.month if month.startswith(lower)), key=len)
            if lower in lexicon.month
            else lower
        )
        return written if lower in lexicon.modal else lower, key, key, "date"
    if written[1:] != lower[1:] and "-" not in written:
        name = written.replace(".", "")
        return name, name, name, "name"
    kind = _kind(lower, lexicon)
    if written != lower and written != "I" and (not opens or (before_name and kind == "plain")):
        return written, lower, lexicon.key(lower), "name"
    return (lower, lexicon.form(lower), lexicon.key(lower), kind) if kind == "plain" else (lower, lower, lower, kind)


def _kind(word: str, lexicon: FactWords) -> Kind:
    if word in lexicon.negation or word in lexicon.denial:
        return "negation"
    if word in lexicon.future:
        return "future"
    if word in lexicon.hedge or word in lexicon.modal or word in lexicon.condition:
        return "hedge"
    if word in lexicon.function:
        return "function"
    return "limit" if word in lexicon.limit or word in lexicon.determiner else "plain"


def _with_dates(words: Words, lexicon: FactWords) -> Words:
    """Years, hours, the days of a month and "last week" are dates too."""
    for at, word in enumerate(words):
        if word.kind != "figure" and word.text not in lexicon.duration:
            continue
        before, after = words[max(at - 1, 0)], words[min(at + 1, len(words) - 1)]
        if word.kind != "figure":
            dated = [at - 1, at] if before.text in lexicon.relative_date or before.text == "this" else []
        elif after.text in lexicon.clock:
            dated = [at, at + 1]
        elif (day := _DAY_NUMBER.fullmatch(word.text)) and any(
            each.kind == "date" and each.key in lexicon.month for each in (before, after)
        ):
            words[at], dated = word._replace(text=day[1], form=day[1], key=day[1]), [at]
        else:
            counts = after.kind == "plain" and after.text.endswith(lexicon.plural_ending)
            is_year = _YEAR.fullmatch(word.text) and before.text not in lexicon.label and not counts
            dated = [at] if is_year or _HOUR.fullmatch(word.text) else []
        for place in dated:
            words[place] = words[place]._replace(kind="date")
    return words
