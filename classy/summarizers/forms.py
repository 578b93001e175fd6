"""The forms in which a sentence may be printed: trimmed, and behind the sentence that it leans on."""

from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis
from classy.text.segment import matched_quotes
from classy.text.standalone import Lean, leaning, names_a_person
from classy.text.terms import written_words
from classy.text.trim import trimmed_forms

# How many sentences back a pronoun or a quotation may look.
_REACH = 6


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
    return [leaning(form, analysis.language.code, spoken=bool(analysis.sentences[row].speaker)) for form in forms]


def readable(analysis: Analysis, row: int, forms: list[str]) -> tuple[list[tuple[Pick, ...]], Lean | None]:
    """The forms that stand alone or, failing that, each behind its antecedent; and what the shortest one lacks."""
    if analysis.sentences[row].speaker and len(forms) > 1:
        # Nobody wants the stutters back.
        forms = forms[1:]
    leans = _leans(analysis, row, forms)
    alone: list[tuple[Pick, ...]] = [(Pick(row, form),) for form, lean in zip(forms, leans, strict=True) if not lean]
    if alone or leans[-1] in (Lean.FRAGMENT, Lean.QUOTATION):
        return alone, leans[-1]
    antecedent = _antecedent(analysis, row, leans[-1])
    if not antecedent:
        return [], leans[-1]
    return [(antecedent, Pick(row, form)) for form in dict.fromkeys([forms[0], forms[-1]])], leans[-1]


def _antecedent(analysis: Analysis, row: int, need: Lean) -> Pick | None:
    """The sentence that `row` leans on, in its fullest form that stands alone.

    That is the one before. A pronoun may look further back in its paragraph, across sentences that name nobody, and
    a quotation across the rest of the same speech.
    """
    code, sentences = analysis.language.code, analysis.sentences
    for earlier in range(row - 1, max(row - 1 - _REACH, -1), -1):
        same_paragraph = sentences[earlier].paragraph == sentences[row].paragraph
        if not analysis.selectable[earlier] or analysis.document_of[earlier] != analysis.document_of[row]:
            return None
        if not same_paragraph and (need is Lean.SPEAKER or earlier < row - 1):
            return None
        if need is Lean.SPEAKER and _leans(analysis, earlier, forms_of(analysis, earlier)[:1]) == [Lean.SPEAKER]:
            if leaning(sentences[row].text.strip('"“”'), code):
                return None
            continue
        if need is Lean.PERSON and not names_a_person(written_words(sentences[earlier].text), code):
            continue
        forms = forms_of(analysis, earlier)[:2]
        forms = forms[-1:] if sentences[earlier].speaker else forms
        for form, lean in zip(forms, _leans(analysis, earlier, forms), strict=True):
            if not lean and (need is Lean.CONTEXT or names_a_person(written_words(form), code)):
                return Pick(earlier, form)
        return None
    return None
