"""What questions look up in a collection. Each part is made once, when it is first needed."""

import re
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from classy.language.tokens import stems_of
from classy.language.vectors import vectors_of
from classy.numeric.arrays import Bools, Floats, Ints
from classy.scoring.answers.question import cue_stems
from classy.text.analysis import Analysis

# A word of this `rarity` may name a thing, as "valproate" does.
RARE = 9
_PASSAGE_ROWS = 40
_SHARED_LETTERS = 4
_MOST_SPELLINGS = 200
_LONGEST_COMPOUND = 24


def rarity(shares: Floats) -> Floats:
    """How much a word tells, by its share of text at large."""
    return np.log(1e-2 / shares).clip(1, 10)


def _trigrams(stem: str) -> set[str]:
    return {f"  {stem}"[at : at + 3] for at in range(len(stem))}


class Index:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis

    def stems_in(self, row: int) -> Ints:
        """Distinct, less stop words."""
        content = self.analysis.content
        return content.indices[content.indptr[row] : content.indptr[row + 1]]

    @cached_property
    def vectors(self) -> Floats:
        """Per stem; zero if it has none."""
        places, found = vectors_of(self.analysis.stems, self.analysis.language.code)
        vectors = np.zeros((len(self.analysis.stems), found.shape[1]), np.float32)
        vectors[places] = found
        return vectors

    @cached_property
    def rarities(self) -> Floats:
        """Per stem; 0 for stop words."""
        return (rarity(self.analysis.background_shares) * ~self.analysis.is_stop).astype(np.float32)

    @cached_property
    def _listed_stems(self) -> str:
        return "\n".join(["", *self.analysis.stems, ""])

    def spelt_like(self, stem: str) -> dict[int, float]:
        """Inflections that the stemmer missed, compounds and misspellings, each with its share of letter triples."""
        if len(stem) < _SHARED_LETTERS or not stem.isalpha():
            return {}
        listed, vocabulary, opening = self._listed_stems, self.analysis.vocabulary, stem[:_SHARED_LETTERS]
        found = [stem[at:] for at in range(3, len(stem) - _SHARED_LETTERS + 1) if stem[at:] in vocabulary]
        at = 0
        while (at := listed.find(opening, at)) >= 0 and len(found) < _MOST_SPELLINGS:
            start, at = listed.rfind("\n", 0, at) + 1, listed.find("\n", at)
            found.append(listed[start:at])
        own = _trigrams(stem)
        return {vocabulary[each]: 2 * len(own & _trigrams(each)) / (len(stem) + len(each)) for each in found}

    def rows_with_halves(self, word: str) -> Ints:
        """The rows that write the word as two: "Wi-Fi" for "wifi", "COVID-19" for "COVID19"."""
        analysis = self.analysis
        cuts = range(2, len(word) - 1) if len(word) <= _LONGEST_COMPOUND else ()
        halves = stems_of([half for cut in cuts for half in (word[:cut], word[cut:])], analysis.language)
        pairs = analysis.stem_terms(halves).reshape(-1, 2)
        for first, second in pairs[(pairs >= 0).all(1) & ~analysis.is_stop[pairs].all(1)].tolist():
            places = np.flatnonzero(analysis.tokens[:-1] == first)
            if len(places := places[analysis.tokens[places + 1] == second]):
                return analysis.token_rows[places]
        return np.empty(0, int)

    def names_opening_on(self, stem: str) -> list[int]:
        """What a clipped name may stand for: "Fed" for "Federal"."""
        longer = re.findall(rf"\n({re.escape(stem)}\w+)", self._listed_stems) if len(stem) > 2 else []
        return [self.analysis.vocabulary[each] for each in longer if each in self.analysis.vocabulary]

    @cached_property
    def years(self) -> NDArray[np.str_]:
        """Per document; "" if it has no date."""
        return np.array([document.date for document in self.analysis.documents], "U4")

    @cached_property
    def signs(self) -> dict[str, Bools]:
        """Per stem: it marks an answer of that kind."""
        analysis, code = self.analysis, self.analysis.language.code
        is_year = ~analysis.is_alphabetic & (analysis.stem_lengths == 4)
        return {
            "figure": (~analysis.is_alphabetic & ~is_year) | analysis.among(cue_stems(code, "numbers")),
            "year": is_year,
            "date": is_year | analysis.among(cue_stems(code, "dates")),
            "cause": analysis.among(cue_stems(code, "because")),
        }

    @cached_property
    def is_capitalised(self) -> Bools:
        """Per word as written."""
        return np.char.isupper(np.array(self.analysis.words, "U1"))

    @cached_property
    def paragraph_of(self) -> Ints:
        """Per row: a number that rises with each paragraph."""
        analysis = self.analysis
        own = np.array([sentence.paragraph for sentence in analysis.sentences])
        return np.cumsum((np.diff(own, prepend=0) != 0) | (np.diff(analysis.document_of, prepend=0) != 0))

    @cached_property
    def passage_starts(self) -> Ints:
        """A passage is a short document, or a stretch of a long one. The last entry is the number of rows."""
        analysis = self.analysis
        places = np.arange(len(analysis.sentences)) - analysis.document_starts[analysis.document_of]
        sizes = np.diff(analysis.document_starts)[analysis.document_of]
        even = np.ceil(sizes / np.ceil(sizes / _PASSAGE_ROWS))
        return np.append(np.flatnonzero(places % even == 0), len(places))

    @cached_property
    def passage_postings(self) -> csc_array:
        """Passages by stems: BM25's saturated count of the rows that hold the stem."""
        content, starts = self.analysis.content, self.passage_starts
        sizes = np.diff(content.indptr[starts])
        shape = len(sizes), content.shape[1]
        counts = csr_array((content.data, content.indices, content.indptr[starts]), shape).tocsc()
        counts.sum_duplicates()
        counts.data /= counts.data + (0.5 + 0.5 * sizes / max(sizes.mean(), 1)).astype(np.float32)[counts.indices]
        return counts
