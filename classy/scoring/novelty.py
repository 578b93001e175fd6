"""What is said already: in the known documents, or elsewhere in the new ones."""

from functools import cache, cached_property

import numpy as np
from scipy.sparse import csc_array

from classy.facts.claims import Claim, claim_of, halves, key_stems, restates
from classy.facts.reversals import corrects
from classy.language import Language
from classy.language.figures import SYMBOLS
from classy.language.lexicon import paired, synonyms, word_classes
from classy.language.tokens import content_stems, words_of
from classy.numeric.arrays import Bools, Ints, best_first, entry_rows, incidence
from classy.text.analysis import Analysis

# Enough to find a match where there is one; highly repetitive text would otherwise take quadratic time.
_MOST_COMPARISONS = 200
# A sentence may change a known one if they share this much of their words, counting the longer one's.
_ALIKE = 0.5
_MOST_CHANGES = 30
# How many sentences back the subject of a known pronoun may stand.
_CONTEXT = 3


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
        likely = likely[analysis.document_of[likely] != apart_from][-_MOST_COMPARISONS:].tolist()
        return [row for row in likely if self._says(analysis.sentences[row].text, text, slack)]

    def _says(self, old: str, new: str, slack: float) -> bool:
        return old == new or restates(self.claim(new), self.claim(old), self._analysis.language.code, slack)


class Known:
    """Tells which rows only repeat the known documents, and which change what they say."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._sayings = analysis.known and Sayings(analysis.known)
        self._said: dict[tuple[str, str], bool] = {}

    @cached_property
    def verbatim(self) -> Bools:
        """Per row: a known sentence has the very same words."""
        sentences, known = self._analysis.sentences, self._analysis.known
        if not known:
            return np.zeros(len(sentences), bool)
        read = {(sentence.speaker, sentence.text) for sentence in known.sentences}
        found = np.array([(sentence.speaker, sentence.text) in read for sentence in sentences], bool)
        for row in np.flatnonzero(found[1:] & ~found[:-1]).tolist():
            found[row + 1] = not self._has_new_subject(row + 1)
        return found

    def _has_new_subject(self, row: int) -> bool:
        """It opens on a pronoun, after a sentence about something else than where the known documents say it."""
        analysis, known, sayings = self._analysis, self._analysis.known, self._sayings
        text, pronouns = analysis.sentences[row].text, word_classes(analysis.language.code)["pronoun"]
        if not (known and sayings and analysis.position[row]) or pronouns.isdisjoint(words_of(text[:20])[:1]):
            return False
        subject = [stem for stem in sayings.claim(analysis.sentences[row - 1].text).stems if stem.isalpha()][:1]
        told = sayings.rows_saying(text)
        around = (each for there in told for each in known.sentences[max(there - _CONTEXT, 0) : there + 1])
        return bool(told and subject) and not any(subject[0] in sayings.claim(each.text).stems for each in around)

    def says(self, text: str, speaker: str = "") -> bool:
        """Some known sentence says all that `text` does, or one does for each of its clauses."""
        sayings, known = self._sayings, self._analysis.known
        if not sayings or not known:
            return False

        def said(part: str) -> bool:
            if (part, speaker) not in self._said:
                rows = sayings.rows_saying(part)
                self._said[part, speaker] = any(known.sentences[row].speaker == speaker for row in rows)
            return self._said[part, speaker]

        def said_in_parts(whole: str, depth: int) -> bool:
            return said(whole) or any(
                said(left) and said_in_parts(right, depth - 1)
                for left, right in (halves(whole, known.language.code) if depth else ())
            )

        return sayings.has_the_words(text) and said_in_parts(text, 2)

    def repeats(self, row: int) -> bool:
        sentence = self._analysis.sentences[row]
        return bool(self.verbatim[row]) or (
            self.says(sentence.text, sentence.speaker) and not self._has_new_subject(row)
        )

    @cached_property
    def changes(self) -> dict[int, int]:
        """The rows that give a known statement another figure, name, date or direction, each with its known row."""
        analysis, known, sayings = self._analysis, self._analysis.known, self._sayings
        if not known or not sayings:
            return {}
        found: dict[int, int] = {}
        for row, earlier in zip(*(each.tolist() for each in self._alike(known, sayings)), strict=True):
            new, old = sayings.claim(analysis.sentences[row].text), sayings.claim(known.sentences[earlier].text)
            if corrects(new, old, analysis.language) and not self.repeats(row):
                found.setdefault(row, earlier)
        return found

    def _alike(self, known: Analysis, sayings: Sayings) -> tuple[Ints, Ints]:
        """The pairs of a fresh row and a known row that are most alike in their words."""
        analysis, same = self._analysis, synonyms(known.language.code)
        terms = np.array([known.meaning_terms.get(same.get(stem, stem), -1) for stem in analysis.stems], int)
        # Words that the known documents use all the time would pair everything with everything.
        is_rare = np.append(np.diff(sayings.postings.indptr) <= _MOST_COMPARISONS, False)
        rows, terms = entry_rows(analysis.content), terms[analysis.content.indices]
        kept = is_rare[terms] & (analysis.selectable & ~self.verbatim)[rows]
        ours = incidence(rows[kept], terms[kept], (len(analysis.sentences), len(known.stems)))
        shared = (ours.astype(np.float32) @ sayings.postings.T).tocoo()
        sizes = np.diff(analysis.content.indptr)[shared.row], np.diff(known.content.indptr)[shared.col]
        likeness = shared.data / np.maximum(*sizes)
        close = np.flatnonzero(likeness >= _ALIKE)
        close = close[np.lexsort((shared.col[close], shared.row[close]))]
        close = close[best_first(likeness[close])[:_MOST_CHANGES]]
        return shared.row[close], shared.col[close]
