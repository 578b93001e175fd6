"""How common each term is in text at large."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from classy.errors import ClassyError
from classy.files import resource_lines
from classy.language import Language, load_language
from classy.language.tokens import stems_of, written_words
from classy.model import Document

# wordfreq gives shares, not counts. Its short lists stop at one word in a million, which this size makes a count of 10.
_BUILT_IN_TOKENS = 10_000_000


@dataclass(frozen=True, eq=False)
class Background:
    counts: Mapping[str, float]
    tokens: float
    # The count assumed for a term that is not listed.
    floor: float

    def shares(self, stems: Sequence[str]) -> NDArray[np.float64]:
        """Each term's share of all tokens; never zero."""
        return np.fromiter(map(self.counts.get, stems, repeat(self.floor)), np.float64, len(stems)) / self.tokens


def _by_stem(counts: Mapping[str, float], language: Language, scale: float = 1) -> dict[str, float]:
    merged: defaultdict[str, float] = defaultdict(float)
    for stem, number in zip(stems_of(list(counts), language), counts.values(), strict=True):
        merged[stem] += number * scale
    return dict(merged)


def wordfreq_counts(code: str) -> dict[str, float]:
    import wordfreq

    return _by_stem(wordfreq.get_frequency_dict(code, "small"), load_language(code), _BUILT_IN_TOKENS)


@cache
def built_in_background(code: str) -> Background:
    """From the language's bundled table of `wordfreq_counts`, if it has one."""
    counts: dict[str, float] = {}
    for line in resource_lines(f"{code}/oracle_background.txt"):
        count, *stems = line.split(" ")
        counts.update(zip(stems, repeat(float(count))))
    return Background(counts or wordfreq_counts(code), _BUILT_IN_TOKENS, floor=3)


def corpus_background(documents: Iterable[Document], language: Language) -> Background:
    counts: Counter[str] = Counter()
    for document in documents:
        counts.update(written_words(f"{document.title} {document.text}"))
    if not counts:
        raise ClassyError("the background corpus holds no words")
    return Background(_by_stem(counts, language), counts.total(), floor=0.5)
