"""The earlier sentence that a pronoun, a connective or a bare quotation leans on."""

from collections.abc import Iterator

import numpy as np

from classy.language.tokens import written_words
from classy.numeric.arrays import Bools, Ints
from classy.text.analysis import Analysis
from classy.text.grammar.people import gender_of, may_bring_somebody_in, missing_person, people_in
from classy.text.grammar.reference import Lean, leaning
from classy.text.segment import matched_quotes

# How many sentences back a pronoun or a quotation may look.
_REACH = 6
# A word with a larger share of text at large is seldom a name.
_FREQUENT = 1.5e-5


class CommonWords:
    """Capitalised words that are no names: also found in lower case, or frequent and only opening sentences."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        inner = np.flatnonzero(np.diff(analysis.token_rows) == 0) + 1
        self._is_inner = np.zeros(len(analysis.stems), bool)
        self._is_inner[analysis.tokens[inner]] = True

    def __contains__(self, word: object) -> bool:
        analysis = self._analysis
        term = analysis.word_terms.get(str(word))
        if term is None or not analysis.is_name[term]:
            return term is not None
        return bool(self.only_open_sentences(np.array(term)))

    def only_open_sentences(self, stems: Ints) -> Bools:
        return ~self._is_inner[stems] & (self._analysis.background_shares[stems] > _FREQUENT)


def rows_before(analysis: Analysis, row: int, reach: int) -> Iterator[int]:
    """Nearest first, as far as they run on without a gap in the same document."""
    first = max(int(analysis.document_starts[analysis.document_of[row]]), row - reach)
    for earlier in range(row - 1, first - 1, -1):
        if analysis.whole and analysis.whole[1][row] - analysis.whole[1][earlier] != row - earlier:
            return
        yield earlier


def antecedent_of(analysis: Analysis, row: int, lean: Lean) -> int | None:
    """That is the sentence before. A pronoun may look further back, across sentences that name nobody whom it could
    stand for, and a quotation across the rest of the same speech.
    """
    code, sentence, common = analysis.language.code, analysis.sentences[row], analysis.derived(CommonWords)
    gender = ""
    if lean is Lean.PERSON:
        gender = gender_of([missing_person(written_words(sentence.text), code, common)], code)
    is_free = lean is not Lean.SPEAKER or not leaning(sentence.text.strip('"“”'), code)
    for earlier in rows_before(analysis, row, _REACH if is_free else 1):
        before = analysis.sentences[earlier]
        if not analysis.selectable[earlier]:
            return None
        if lean is Lean.CONTEXT:
            return earlier
        written = written_words(before.text)
        if lean is Lean.SPEAKER:
            if before.paragraph != sentence.paragraph:
                return None
            if leaning(matched_quotes(before.text), code) is not Lean.SPEAKER:
                return earlier if people_in(written, code, common=common) else None
        elif people_in(written, code, gender, common):
            return earlier
        elif may_bring_somebody_in(written, code, gender):
            return earlier if earlier == row - 1 else None
    return None
