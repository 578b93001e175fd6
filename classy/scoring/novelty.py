"""What the known documents say already, and what the new ones change."""

from functools import cached_property

import numpy as np

from classy.facts.claims import halves
from classy.facts.reversals import corrects
from classy.facts.sayings import MOST_COMPARISONS, Sayings
from classy.language.lexicon import synonyms, word_classes
from classy.language.tokens import words_of
from classy.numeric.arrays import Bools, Ints, best_first, entry_rows, incidence
from classy.text.analysis import Analysis

# A sentence may change a known one if they share this much of their words, counting the longer one's.
_ALIKE = 0.5
_MOST_CHANGES = 30
# How many sentences back the subject of a known pronoun may stand.
_CONTEXT = 3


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

    @cached_property
    def repeated(self) -> Bools:
        """Per row: the known documents say all of it."""
        rows = range(len(self.verbatim))
        return np.array([self.repeats(row) for row in rows], bool) if self._sayings else self.verbatim

    @property
    def old(self) -> Bools:
        """Per row: it repeats or retells the known documents."""
        return self.repeated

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
        is_rare = np.append(np.diff(sayings.postings.indptr) <= MOST_COMPARISONS, False)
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
