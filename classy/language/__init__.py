"""What a language brings: stop words, a stemmer and bundled lists."""

import logging
import re
from collections import defaultdict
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
    "nl": "dutch_porter",  # The newer stemmer makes "vijftig" (fifty) into "vijf" (five).
    "pl": "polish",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sh": "serbian",
    "sv": "swedish",
    "ta": "tamil",
    "tr": "turkish",
}
_OTHER_CODES = {"no": "nb", "sr": "sh"}
_FREQUENT_WORDS = 100

_SAMPLE_DOCUMENTS = 5
_SAMPLE_CHARACTERS = 400
_LEAST_SAMPLE_LETTERS = 80
# Frequent in English and, unlike "in", "a" or "was", no common word of its neighbours.
_ENGLISH_MARKERS = frozenset({"the", "and", "to", "that", "with", "this", "you", "it", "from", "are", "have", "his"})


@dataclass(frozen=True)
class Language:
    """`code` is also wordfreq's name for the language. Stop words are lower-case and unstemmed."""

    code: str
    stop_words: frozenset[str] = field(repr=False)

    def fold(self, words: Sequence[str]) -> list[str]:
        """Words as wordfreq spells them: case-folded by the language's rules, Serbian in Latin letters, and so on."""
        text = "\n".join(words)
        if self.code == "en":
            text = text.casefold()
        else:
            from wordfreq.preprocess import preprocess_text

            text = preprocess_text(text, self.code)  # type: ignore[arg-type]  # It takes a code too.
        # Python writes a small İ as i and a second dot.
        return text.replace("i\u0307", "i").split("\n") if words else []

    def stem(self, words: list[str]) -> list[str]:
        # A stemmer is cheap to make, and can be neither pickled nor shared between threads.
        # Its cache only slows down a list of distinct words.
        return Stemmer.Stemmer(STEMMERS[self.code], 0).stemWords(words)


def language_code(code: str) -> str:
    """In one spelling. Letter case and a region, as in `en-GB`, make no difference."""
    plain = re.split("[-_]", code.lower())[0]
    return _OTHER_CODES.get(plain, plain)


@cache
def load_language(code: str) -> Language:
    plain = language_code(code)
    if plain not in STEMMERS:
        raise ClassyError(f"language {code!r} is not served: choose from {', '.join(STEMMERS)}")
    stop_words = " ".join(resource_lines(f"{plain}/stop_words.txt")).split()
    if not stop_words:
        from wordfreq import top_n_list

        stop_words = top_n_list(plain, _FREQUENT_WORDS)
        # wordfreq folds the Greek final sigma, which lower-casing keeps.
        stop_words += [re.sub("σ$", "ς", word) for word in stop_words]
    return Language(plain, frozenset(stop_words))


def list_sections(code: str, name: str) -> defaultdict[str, list[str]]:
    """The lines under each `[heading]` of a language's bundled list; none if it has no such list."""
    sections: defaultdict[str, list[str]] = defaultdict(list)
    heading = ""
    for line in resource_lines(f"{code}/{name}.txt"):
        if re.fullmatch(r"\[[a-z ]+\]", line):
            heading = line[1:-1]
        else:
            sections[heading].append(line)
    return sections


def hint_language(documents: Sequence[Document], code: str) -> None:
    """Log one warning if the language is English and a sample of the text plainly is not."""
    language = load_language(code)
    if language.code != "en":
        return
    sampled = documents[:: len(documents) // _SAMPLE_DOCUMENTS + 1]
    # The middle of a document is more often prose than its start.
    middles = [(document.text, max(0, len(document.text) - _SAMPLE_CHARACTERS) // 2) for document in sampled]
    sample = " ".join(text[start : start + _SAMPLE_CHARACTERS] for text, start in middles)
    words = re.findall(r"[^\W\d_]+", sample)
    # Names and headlines belong to no language in particular.
    words = [word for word in words if not word[0].isupper()]
    if sum(map(len, words)) < _LEAST_SAMPLE_LETTERS:
        return
    markers = sum(word in _ENGLISH_MARKERS for word in words)
    stop_words = sum(word in language.stop_words for word in words)
    if markers < 0.02 * len(words) and stop_words < 0.25 * len(words) and not _reads_as_english(words):
        logging.getLogger("classy").warning(
            "the text does not look like English: name its language with --language (%s)", ", ".join(STEMMERS)
        )


def _reads_as_english(words: list[str]) -> bool:
    """Notes and tables have few function words, so look up the others."""
    from wordfreq import get_frequency_dict

    common = get_frequency_dict("en", "small")
    return sum(word in common for word in words) > 0.8 * len(words)
