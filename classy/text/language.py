"""What a language brings: stop words and a stemmer."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import Stemmer

from classy.errors import ClassyError
from classy.files import resource_lines
from classy.model import Document

# Each language that PyStemmer and wordfreq share, with its stemmer. sentencex splits them all.
STEMMERS = {
    "ar": "arabic",
    "ca": "catalan",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "porter",
    "es": "spanish",
    "fa": "persian",
    "fi": "finnish",
    "fr": "french",
    "hi": "hindi",
    "hu": "hungarian",
    "id": "indonesian",
    "it": "italian",
    "lt": "lithuanian",
    "nb": "norwegian",
    "nl": "dutch",
    "pl": "polish",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sh": "serbian",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
}
_FREQUENT_WORDS = 100


@dataclass(frozen=True)
class Language:
    """`code` is also wordfreq's name for the language. Stop words are lower-case and unstemmed."""

    code: str
    stop_words: frozenset[str] = field(repr=False)

    def stem(self, words: list[str]) -> list[str]:
        # A stemmer is cheap to make, and can be neither pickled nor shared between threads.
        # Its cache only slows down a list of distinct words.
        return Stemmer.Stemmer(STEMMERS[self.code], 0).stemWords(words)


def word_list(code: str, name: str) -> frozenset[str]:
    """The words of a bundled list; none if the language has no such list."""
    return frozenset(" ".join(resource_lines(f"{code}/{name}.txt")).split())


@cache
def load_language(code: str) -> Language:
    if code not in STEMMERS:
        raise ClassyError(f"language {code!r} is not served: choose from {', '.join(STEMMERS)}")
    stop_words = word_list(code, "stop_words")
    if not stop_words:
        from wordfreq import top_n_list

        stop_words = frozenset(top_n_list(code, _FREQUENT_WORDS))
    return Language(code, stop_words)


def hint_language(documents: Sequence[Document], code: str) -> None:
    """Log a warning if English was assumed and a sample of the text plainly is not."""
    if code != "en":
        return
    sample = " ".join(document.text[:600] for document in documents[:5])
    words = re.findall(r"[^\W\d_]+", sample.lower())
    if len(words) >= 30 and sum(word in load_language("en").stop_words for word in words) < 0.1 * len(words):
        logging.getLogger("classy").warning("the text does not look like English: name its language with --language")
