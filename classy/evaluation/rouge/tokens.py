"""Text to the tokens that ROUGE counts."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from classy.errors import ClassyError
from classy.evaluation.rouge.porter import porter_stem
from classy.files import resource_lines
from classy.language import STEMMERS, load_language

_STEMS_KEPT = 200_000
_ASCII_WORD = re.compile(r"[a-z0-9]+")
# Scripts written without spaces are scored by character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_CHARACTER = rf"[[{_UNSPACED}]&&[\p{{L}}\p{{N}}]]\p{{M}}*"
_ANY_WORD = rf"(?V1){_CHARACTER}|[[\p{{L}}\p{{N}}]--[{_UNSPACED}]][[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}]]*"
# NIST's scores break a word at an accented letter. Other scripts, which the Perl script drops, count here.
_OTHER = rf"[[\p{{L}}\p{{M}}\p{{Nd}}]--[\p{{Latin}}\p{{Common}}\p{{Inherited}}{_UNSPACED}]]"
_NIST_WORD = rf"(?V1)[a-z0-9]+|{_CHARACTER}|{_OTHER}[{_OTHER}\p{{M}}]*"


def cut(text: str, words: int | None = None, bytes: int | None = None) -> str:
    """The start of `text`: so many words between white space, or UTF-8 bytes, line ends not counted."""
    if words is not None:
        pieces = text.split(maxsplit=min(words, len(text)))
        if len(pieces) > words:
            text = text[: -len(pieces[-1])]
    if bytes is None:
        return text
    lines = []
    for line in text.splitlines():
        kept = line.strip().encode("utf-8", "replace")[:bytes]
        lines.append(kept.decode("utf-8", "ignore"))
        bytes -= len(kept)
    return "\n".join(lines)


def tokenize(text: str, language: str = "en", stem: bool = True) -> list[str]:
    """English is tokenized as NIST did. Other languages keep their accents and use their Snowball stemmer."""
    if text.isascii():
        words = _ASCII_WORD.findall(text.lower())
    else:
        import regex

        words = regex.findall(_NIST_WORD if language == "en" else _ANY_WORD, unicodedata.normalize("NFC", text).lower())
    return list(map(_stemmer(language), words)) if stem else words


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language != "en":
        if language not in STEMMERS:
            raise ClassyError(
                f"language {language!r} has no stemmer: add --no-stem, or choose from {', '.join(STEMMERS)}"
            )
        return lru_cache(_STEMS_KEPT)(lambda word: load_language(language).stem([word])[0])
    exceptions = dict(line.split() for line in resource_lines("en/rouge-exceptions.txt"))

    @lru_cache(_STEMS_KEPT)
    def stem(word: str) -> str:
        return word if len(word) <= 3 else exceptions.get(word) or porter_stem(word)

    return stem
