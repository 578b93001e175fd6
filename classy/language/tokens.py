"""Text to words, and words to integer terms."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np

from classy.language import Language
from classy.numeric.arrays import Ints

# Texts are tokenized many at a time, joined by a word that no text holds.
_BREAK = "\x00"
_TEXTS_A_BATCH = 1000
# Blanks ASCII's separators, and passes the bytes of every other character.
_ASCII = bytes(code if code > 127 or chr(code).isalnum() or chr(code) == _BREAK else 32 for code in range(256))
_OTHER_SIGN = re.compile(r"[^\w\x00-\x7f]")


def _blanked(sign: re.Match[str]) -> str:
    return sign[0] if unicodedata.category(sign[0])[0] in "LNM" else " "


def written_words(text: str) -> list[str]:
    """Runs of letters, digits and the marks that combine with them."""
    if not text.isascii():
        text = _OTHER_SIGN.sub(_blanked, unicodedata.normalize("NFC", text))
    return text.encode().translate(_ASCII).decode().split()


def words_of(text: str) -> list[str]:
    """In lower case, for looking up in lists. Stems are made from `written_words`, as case folds by language."""
    return written_words(text.lower())


def stems_of(words: Sequence[str], language: Language) -> list[str]:
    """The term for each word. Stop words stay whole, and no other word shrinks to one ("wills" is not "will")."""
    stop = language.stop_words
    folded = language.fold(words)
    return [
        # Folding or stemming can leave nothing of a word, as of a lone Russian soft sign.
        (plain if plain in stop or stem in stop else stem) or plain or word
        for word, plain, stem in zip(words, folded, language.stem(folded), strict=True)
    ]


def content_stems(text: str, language: Language) -> list[str]:
    """The terms of `text`, in order, less stop words."""
    return [stem for stem in stems_of(written_words(text), language) if stem not in language.stop_words]


def number_words(texts: Sequence[str]) -> tuple[list[str], Ints, Ints]:
    """The distinct words as written, in order of first use; then each token's word, and the text that it lies in."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__, {_BREAK: -1})
    batches, sizes = [np.empty(0, np.int32)], [np.empty(0, int)]
    for first in range(0, len(texts), _TEXTS_A_BATCH):
        batch = (text.replace(_BREAK, " ") for text in texts[first : first + _TEXTS_A_BATCH])
        words = written_words(f" {_BREAK} ".join(batch) + f" {_BREAK}")
        tokens = np.fromiter(map(numbers.__getitem__, words), np.int32, len(words))
        batches.append(tokens[tokens >= 0])
        sizes.append(np.diff(np.flatnonzero(tokens < 0), prepend=-1) - 1)
    owners = np.repeat(np.arange(len(texts), dtype=np.int32), np.concatenate(sizes))
    return list(numbers)[1:], np.concatenate(batches), owners
