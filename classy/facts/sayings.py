"""Finding the sentences that say what a given one says."""

from functools import cache, cached_property

import numpy as np
from scipy.sparse import csc_array

from classy.facts.claims import Claim, claim_of, key_stems, restates
from classy.facts.old_tokens import SYMBOLS
from classy.language import Language
from classy.language.lexicon import paired, synonyms
from classy.language.tokens import content_stems
from classy.numeric.arrays import entry_rows, incidence
from classy.text.analysis import Analysis

# Enough to find a match where there is one; highly repetitive text would otherwise take quadratic time.
MOST_COMPARISONS = 200


@cache
def _supplied(language: Language) -> frozenset[str]:
    """The stems that a claim may hold though its sentence does not."""
    stems = content_stems(" ".join([*SYMBOLS.values(), *paired(language.code, "rewrite").values()]), language)
    return frozenset(synonyms(language.code).get(stem, stem) for stem in stems)


class Sayings:
    """Finds the rows of one analysis that say what a given sentence says."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._claims: dict[str, Claim] = {}
        self._terms: dict[str, list[int]] = {}

    @cached_property
    def postings(self) -> csc_array:
        """Rows by meanings, 0 or 1."""
        content = self._analysis.content
        return incidence(entry_rows(content), self._analysis.meanings[content.indices], content.shape).tocsc()

    def claim(self, text: str) -> Claim:
        if text not in self._claims:
            self._claims[text] = claim_of(text, self._analysis.language)
        return self._claims[text]

    def _terms_of(self, text: str) -> list[int]:
        """The terms that a row must hold to say `text`; -1 for each that no row holds."""
        if text not in self._terms:
            analysis = self._analysis
            stems = key_stems(text, analysis.language)
            stems = stems - _supplied(analysis.language) or stems
            self._terms[text] = [analysis.meaning_terms.get(stem, -1) for stem in stems]
        return self._terms[text]

    def has_the_words(self, text: str) -> bool:
        return -1 not in self._terms_of(text)

    def rows_saying(self, text: str, slack: float = 0, apart_from: int = -1) -> list[int]:
        """`apart_from` is the index of a document to pass over."""
        analysis, terms = self._analysis, self._terms_of(text)
        needed = len(terms) - int(slack * len(terms))
        terms = [term for term in terms if term >= 0]
        if not terms or len(terms) < needed:
            return []
        starts, rows = self.postings.indptr, self.postings.indices
        shared = np.bincount(np.concatenate([rows[starts[term] : starts[term + 1]] for term in terms]))
        likely = np.flatnonzero(shared >= max(needed, 1))
        likely = likely[analysis.document_of[likely] != apart_from][-MOST_COMPARISONS:].tolist()
        return [row for row in likely if self._says(analysis.sentences[row].text, text, slack)]

    def _says(self, old: str, new: str, slack: float) -> bool:
        return old == new or restates(self.claim(new), self.claim(old), self._analysis.language.code, slack)
