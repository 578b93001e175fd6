"""A sentence's words and marks, with figures in one spelling: "twenty-five" is 25, "$2 million" 2000000 dollars."""

import re
from decimal import Decimal
from functools import cache
from itertools import pairwise

from classy.language.lexicon import numerals, paired, word_classes

# A figure keeps its sign and its decimal point.
_TOKEN = re.compile(
    r"(?:(?<![\w-])[-−])?\d+(?:[.,:]\d+)*|'s\b|--|[$€£¥%,;:()–—]|[^\s\d!-/:-@\[-`{-~‘“”–—…«»€£¥]+",
)
_PLAIN_FIGURE = re.compile(r"\d{1,15}(?:\.\d{1,6})?")
_THOUSANDS = {mark: re.compile(rf"[{mark}](?<=\d.)(?=\d{{3}}(?!\d))") for mark in ",."}
SYMBOLS = {"%": "percent", "$": "dollars", "€": "euros", "£": "pounds"}


@cache
def _phrases(code: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{'|'.join(map(re.escape, paired(code, 'rewrite'))) or '(?!)'})\b")


def tokens_of(text: str, code: str) -> list[str]:
    classes, rewrite, values = word_classes(code), paired(code, "rewrite"), numerals(code)
    text = _phrases(code).sub(
        lambda phrase: rewrite[phrase[0]], (text.lower() if text.isupper() else text).replace("’", "'")
    )
    for mark in classes["thousands_mark"]:
        text = _THOUSANDS[mark].sub("", text)
    tokens: list[str] = []
    for before, token in pairwise(["", *_TOKEN.findall(text)]):
        if token[-1].isdigit() or token.lower() in values:
            _add_figure(tokens, token, code, after_digits=before[-1:].isdigit())
        else:
            tokens.append(token)
    for at in reversed(range(len(tokens))):
        if tokens[at] in SYMBOLS:
            tokens[at] = SYMBOLS[tokens[at]]
            if tokens[at] != "percent" and at + 1 < len(tokens) and tokens[at + 1][-1].isdigit():
                tokens[at : at + 2] = tokens[at + 1], tokens[at]
    return tokens


def _add_figure(tokens: list[str], token: str, code: str, *, after_digits: bool = False) -> None:
    classes, value = word_classes(code), numerals(code).get(token.lower())
    last = tokens[-1].lower() if tokens else ""
    if last in classes["roughly"]:
        tokens.pop()
    elif last in paired(code, "bound"):
        tokens[-1] = paired(code, "bound")[last]
    elif value and _PLAIN_FIGURE.fullmatch(last):
        before = Decimal(last)
        if token.lower() in paired(code, "scales"):
            tokens[-1] = f"{(before * value).normalize():f}"
            return
        if not after_digits and before >= 20 and before % (10 if value < 10 else 100) == 0:
            tokens[-1] = str(before + value)
            return
    elif value and last == "and" and len(tokens) > 1 and tokens[-2].endswith("00") and value < 100:
        tokens.pop()
        _add_figure(tokens, token, code)
        return
    tokens.append(token if value is None else str(value))
