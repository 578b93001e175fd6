"""The pool: the best-scoring sentences, each in the forms in which it may be printed."""

from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Floats, best_first
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.selection import KNOWN, Pick, cost
from classy.text.analysis import Analysis
from classy.text.segment import matched_quotes
from classy.text.standalone import Lean, leaning, names_a_person
from classy.text.terms import written_words
from classy.text.trim import trimmed_forms

TOO_LONG = "it is longer than the budget"
TOO_SHORT = "it is too short"
_LEAST_POOL = 12


class Candidate(NamedTuple):
    """A sentence in one form. If it leans on the sentence before, that one comes first."""

    picks: tuple[Pick, ...]
    words: int

    @property
    def row(self) -> int:
        return self.picks[-1].row


class Pool:
    """`groups` holds each pooled row's candidates, shortest last; `reasons` says why a row was turned away."""

    def __init__(self, evidence: Evidence, scores: Floats, settings: ClassySettings) -> None:
        self._evidence, self._analysis, self._settings = evidence, evidence.analysis, settings
        self.groups: list[list[Candidate]] = []
        self.reasons: dict[int, str] = {}
        analysis, known = evidence.analysis, evidence.known
        wanted = settings.pool * evidence.request.words
        ranked = best_first(scores)
        ranked = ranked[(analysis.selectable & ~known.verbatim)[ranked]]
        sizes = np.diff(analysis.content.indptr)
        seen = set()
        for row in ranked.tolist():
            sentence = analysis.sentences[row]
            if sentence.text in seen:
                continue
            if sizes[row] < settings.least_terms:
                self.reasons[row] = TOO_SHORT
            elif group := self._candidates(row):
                seen.add(sentence.text)
                self.groups.append(group)
                wanted -= group[-1].words
                if wanted <= 0 and len(self.groups) >= _LEAST_POOL:
                    break

    def _candidates(self, row: int) -> list[Candidate]:
        analysis, budget = self._analysis, self._evidence.request.words
        if self._evidence.known.repeats(row):
            self.reasons[row] = KNOWN
            return []
        forms = self._forms(row)
        options = [(Pick(row, form),) for form in forms]
        if self._settings.reading_rules:
            options, lean = readable(analysis, row, forms)
            if lean and not options:
                self.reasons[row] = lean.value
                return []
        # A trim must not cut away the only part that is news.
        speaker = analysis.sentences[row].speaker
        if analysis.known and self._evidence.known.says(options[-1][-1].text, speaker):
            options = [picks for picks in options if not self._evidence.known.says(picks[-1].text, speaker)]
        group = [Candidate(picks, sum(cost(analysis, pick) for pick in picks)) for picks in options]
        group = [candidate for candidate in group if candidate.words <= budget]
        if not group:
            self.reasons[row] = TOO_LONG
        return group if self._settings.alternatives else group[-1:]

    def _forms(self, row: int) -> list[str]:
        return forms_of(self._analysis, row) if self._settings.trim else forms_of(self._analysis, row)[:1]


def forms_of(analysis: Analysis, row: int) -> list[str]:
    """The sentence, then its trimmed forms. Quoted words are never trimmed."""
    if row not in analysis.forms:
        sentence = analysis.sentences[row]
        if sentence.partial_quote:
            analysis.forms[row] = [matched_quotes(sentence.text)]
        else:
            analysis.forms[row] = [sentence.text, *trimmed_forms(sentence.text, analysis.language.code)]
    return analysis.forms[row]


def _leans(analysis: Analysis, row: int, forms: list[str]) -> list[Lean | None]:
    sentence = analysis.sentences[row]
    if sentence.partial_quote:
        return [Lean.QUOTATION] * len(forms)
    return [leaning(form, analysis.language.code, spoken=bool(sentence.speaker)) for form in forms]


def readable(analysis: Analysis, row: int, forms: list[str]) -> tuple[list[tuple[Pick, ...]], Lean | None]:
    """The forms that stand alone or, failing that, each behind its antecedent; and what the shortest one lacks."""
    if analysis.sentences[row].speaker and len(forms) > 1:
        # Nobody wants the stutters back.
        forms = forms[1:]
    leans = _leans(analysis, row, forms)
    alone: list[tuple[Pick, ...]] = [(Pick(row, form),) for form, lean in zip(forms, leans, strict=True) if not lean]
    if alone or leans[-1] not in (Lean.PERSON, Lean.CONTEXT):
        return alone, leans[-1]
    antecedent = _antecedent(analysis, row - 1, leans[-1])
    if not antecedent:
        return [], leans[-1]
    return [(antecedent, Pick(row, form)) for form in dict.fromkeys([forms[0], forms[-1]])], leans[-1]


def _antecedent(analysis: Analysis, row: int, need: Lean) -> Pick | None:
    """Row `row` in its fullest form that stands alone, if it can be what the next row leans on."""
    if row < 0 or not analysis.selectable[row] or analysis.document_of[row] != analysis.document_of[row + 1]:
        return None
    forms = forms_of(analysis, row)[:2]
    if analysis.sentences[row].speaker:
        forms = forms[-1:]
    for form, lean in zip(forms, _leans(analysis, row, forms), strict=True):
        if not lean and (need != Lean.PERSON or names_a_person(written_words(form), analysis.language.code)):
            return Pick(row, form)
    return None
