"""A sentence's words and signs, with figures in one spelling: "twenty-five" is 25, "$2 million" 2000000 dollars."""

import re
import unicodedata
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from classy.language.lexicon import Lexicon, pairs, sequence, words

# A figure with its sign and separators, a dotted abbreviation, "'s", a word, or any other sign but a word's own period.
_TOKEN = re.compile(
    r"(?:(?<![\w)])[-+])?\d++(?:[.,:/]\d++)*+(?:(?:st|nd|rd|th)\b|(?:-\w++(?:/\d++)?)++)?|(?:[^\W\d]\.){2,}+|'s\b"
    r"|\w++(?:(?:-|'(?!s\b))\w++)*+|--|(?!(?<=[^\W\d])\.[\s,])\S"
)
_PLAIN_SIGNS = str.maketrans("‘’“”–—−‐‑", "''\"\"-----")
_LONGEST = 32  # words of a figure
_QUANTITY = re.compile(r"[-+]?\d{1,15}(?:\.\d{1,6})?")


class FigureWords(Lexicon):
    """resources/en/figures.txt explains each class."""

    FILE = "figures"

    ones = sequence()
    tens = sequence()
    scales = pairs()
    money_scales = pairs()
    currencies = pairs()
    thousands_mark = sequence()
    number_joint = words()

    @cached_property
    def numerals(self) -> dict[str, int]:
        values = {word: number for number, word in enumerate(self.ones)}
        for number, word in enumerate(self.tens, 2):
            values[word] = 10 * number
            values |= {f"{word}-{unit}": 10 * number + digit for digit, unit in enumerate(self.ones[1:10], 1)}
        return values | {word: int(value) for word, value in self.scales.items()}


class Token(NamedTuple):
    text: str
    start: int
    end: int


def numerals(code: str) -> dict[str, int]:
    """The value of each word that is a number."""
    return FigureWords.of(code).numerals


def is_figure(token: str) -> bool:
    return token[0].isdigit() or (token[0] in "-+" and token[1:2].isdigit())


def is_year(word: str) -> bool:
    """Of the last few centuries, where a year is likelier than a count."""
    return len(word) == 4 and word.isdecimal() and word[:2] in ("18", "19", "20", "21")


def tokens_in(text: str, code: str) -> list[Token]:
    """As written, less the final stop. A currency's sign becomes its name, after the figure."""
    lexicon, is_plain = FigureWords.of(code), text.isascii()
    found = _TOKEN.finditer(text if is_plain else text.translate(_PLAIN_SIGNS))
    written = [Token(each[0] if is_plain else unicodedata.normalize("NFC", each[0]), *each.span()) for each in found]
    while written and written[-1].text in ".!":
        written.pop()
    tokens: list[Token] = []
    at, values = 0, lexicon.numerals
    while at < len(written):
        token = written[at]
        # In mid-sentence, a capital makes it part of a name: "Formula One".
        if not (is_figure(token.text) or (token.text if at else token.text.lower()) in values):
            tokens.append(token)
            at += 1
            continue
        before = tokens[-1].text if tokens else ""
        figure, at = _figure(written, at, lexicon, is_money=before in lexicon.currencies)
        if before in lexicon.currencies or (before.lower() in lexicon.indefinite and token.text in lexicon.scales):
            token = tokens.pop()
        tokens.append(Token(figure, token.start, written[at - 1].end))
        if before in lexicon.currencies:
            tokens.append(tokens[-1]._replace(text=lexicon.currencies[before]))
    return tokens


def _figure(tokens: list[Token], at: int, lexicon: FigureWords, *, is_money: bool) -> tuple[str, int]:
    """The figure that starts at `at`, and the place after it."""
    first = tokens[at].text
    is_spelled = not is_figure(first)
    first = str(lexicon.numerals[first.lower()]) if is_spelled else _without_grouping(first, lexicon)
    if not _QUANTITY.fullmatch(first):
        return first, at + 1
    # `group` is what the next scale multiplies; `room` bounds what may be added to it.
    total, group, end = Decimal(0), Decimal(first), at + 1
    room = 0 if not is_spelled or group < 20 or group % 10 else 10 if group < 100 else int(group)
    for place in range(end, min(at + _LONGEST, len(tokens))):
        word = tokens[place].text
        scale = lexicon.scales.get(word) or (is_money and lexicon.money_scales.get(word.lower()))
        if scale and group:
            group, room = group * int(scale), int(scale) * is_spelled
            total, group = (total + group, Decimal(0)) if int(scale) >= 1000 else (total, group)
        elif 0 < (value := lexicon.numerals.get(word, 0)) < room and not scale:
            group, room = group + value, 10 * (value >= 20 and value % 10 == 0)
        elif word in lexicon.number_joint and room >= 100 and place == end:
            continue
        else:
            break
        end = place + 1
    return first if end == at + 1 else f"{(total + group).normalize():f}", end


def _without_grouping(figure: str, lexicon: FigureWords) -> str:
    for mark in lexicon.thousands_mark:
        decimal = "." if mark == "," else ","
        if not figure.isdigit() and re.fullmatch(
            rf"[-+]?\d{{1,3}}(?:(?:[{mark}]\d{{3}})+|\d*)(?:[{decimal}]\d+)?", figure
        ):
            return figure.replace(mark, "").replace(decimal, ".")
    return figure
