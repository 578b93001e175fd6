"""What is said already: in the known documents, or elsewhere in the new ones."""

import re
from functools import cached_property

import numpy as np
from scipy.sparse import csc_array

from classy.numeric.arrays import Bools, entry_rows, incidence
from classy.text.analysis import Analysis
from classy.text.claims import Claim, claim_of, restates
from classy.text.terms import content_stems

_CLAUSE_BREAK = re.compile(r"; |, (?:and|but|while|en|maar) ")
# Enough to find a match where there is one; highly repetitive text would otherwise take quadratic time.
_MOST_COMPARISONS = 200


class Sayings:
    """Finds the rows of one analysis that say what a given sentence says."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._claims: dict[int, Claim] = {}

    @cached_property
    def _postings(self) -> csc_array:
        content = self._analysis.content
        return incidence(entry_rows(content), self._analysis.meanings[content.indices], content.shape).tocsc()

    def claim(self, row: int) -> Claim:
        if row not in self._claims:
            self._claims[row] = claim_of(self._analysis.sentences[row].text, self._analysis.language)
        return self._claims[row]

    def rows_saying(self, text: str, slack: float = 0, apart_from: int = -1) -> list[int]:
        """`apart_from` is the index of a document to pass over."""
        analysis = self._analysis
        claim = claim_of(text, analysis.language)
        words = [stem for stem in dict.fromkeys(claim.stems) if stem.isalpha()]
        words = [stem for stem in words if stem not in analysis.language.stop_words and stem not in claim.dates]
        terms = [analysis.meaning_terms.get(stem, -1) for stem in words]
        needed = len(terms) - int(slack * len(claim.stems))
        terms = [term for term in terms if term >= 0]
        if not terms or len(terms) < needed:
            return []
        starts, rows = self._postings.indptr, self._postings.indices
        shared = np.bincount(np.concatenate([rows[starts[term] : starts[term + 1]] for term in terms]))
        likely = np.flatnonzero(shared >= max(needed, 1))
        likely = likely[analysis.document_of[likely] != apart_from][-_MOST_COMPARISONS:].tolist()
        return [row for row in likely if restates(claim, self.claim(row), analysis.language.code, slack)]


class Known:
    """Tells which rows only repeat the known documents."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._sayings = analysis.known and Sayings(analysis.known)

    @cached_property
    def verbatim(self) -> Bools:
        """Per row: a known sentence has the very same words."""
        sentences, known = self._analysis.sentences, self._analysis.known
        if not known:
            return np.zeros(len(sentences), bool)
        read = {(sentence.speaker, sentence.text) for sentence in known.sentences}
        return np.array([(sentence.speaker, sentence.text) in read for sentence in sentences], bool)

    def says(self, text: str, speaker: str = "") -> bool:
        """Some known sentence says all that `text` does, or one does for each of its clauses."""
        sayings, known = self._sayings, self._analysis.known
        if not sayings or not known:
            return False

        def said(part: str) -> bool:
            return any(known.sentences[row].speaker == speaker for row in sayings.rows_saying(part))

        clauses = _CLAUSE_BREAK.split(text)
        # A clause of a word or two is found anywhere, and proves nothing.
        whole = len(clauses) > 1 and all(len(content_stems(each, known.language)) > 2 for each in clauses)
        return said(text) or (whole and all(map(said, clauses)))

    def repeats(self, row: int) -> bool:
        sentence = self._analysis.sentences[row]
        return bool(self.verbatim[row]) or self.says(sentence.text, sentence.speaker)
