"""The forms in which a sentence may be printed: trimmed, and behind the sentence that it leans on."""

from classy.language.lexicon import word_classes
from classy.language.tokens import words_of, written_words
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis
from classy.text.grammar.people import gender_of, may_bring_somebody_in, people_in
from classy.text.grammar.reference import Lean, is_vague, leaning
from classy.text.segment import matched_quotes
from classy.text.segment.layout import is_finished
from classy.text.trim import trimmed_forms

# How many sentences back a pronoun or a quotation may look.
_REACH = 6
# A single text is told in dialogue if more than this many of its sentences, and this share, hold quoted speech.
_DIALOGUE_FROM = 30
_DIALOGUE_SHARE = 0.2


def forms_of(analysis: Analysis, row: int, bold: bool = False) -> list[str]:
    """The sentence, then its trimmed forms. Quoted words are never trimmed."""
    if row not in analysis.forms:
        sentence = analysis.sentences[row]
        if sentence.partial_quote:
            analysis.forms[row] = [matched_quotes(sentence.text)]
        else:
            analysis.forms[row] = [sentence.text, *trimmed_forms(sentence.text, analysis.language.code)]
    return analysis.forms[row]


def lean_of(analysis: Analysis, row: int, form: str) -> Lean | None:
    """What one form of a row lacks.

    A line without a full stop is a sentence among notes, but a headline or a scrap among prose. In a story told in
    dialogue, a whole quotation needs no speaker unless it says "I" or "you".
    """
    code = analysis.language.code
    lean = leaning(form, code, spoken=bool(analysis.sentences[row].speaker))
    if not lean and form[-1].isalnum() and _is_amid_prose(analysis, row):
        return Lean.FRAGMENT
    if lean is Lean.SPEAKER and _is_dialogue(analysis):
        is_personal = not word_classes(code)["personal"].isdisjoint(words_of(form))
        return lean if is_personal or leaning(_unquoted(form), code) else None
    return lean


def _is_amid_prose(analysis: Analysis, row: int) -> bool:
    near = range(max(row - _REACH, 0), min(row + _REACH, len(analysis.sentences)))
    own = [analysis.sentences[each].text for each in near if analysis.document_of[each] == analysis.document_of[row]]
    return 2 * sum(map(is_finished, own)) > len(own)


def _is_dialogue(analysis: Analysis) -> bool:
    quoted = int(analysis.is_quoted.sum())
    return len(analysis.documents) == 1 and quoted > max(_DIALOGUE_FROM, _DIALOGUE_SHARE * len(analysis.sentences))


def _unquoted(text: str) -> str:
    return text.strip('"“”')


def readable(analysis: Analysis, row: int, forms: list[str]) -> tuple[list[tuple[Pick, ...]], Lean | None]:
    """The forms that stand alone or, failing that, each behind its antecedent; and what the shortest one lacks."""
    if analysis.sentences[row].speaker and len(forms) > 1:
        # Nobody wants the stutters back.
        forms = forms[1:]
    leans = [lean_of(analysis, row, form) for form in forms]
    alone: list[tuple[Pick, ...]] = [(Pick(row, form),) for form, lean in zip(forms, leans, strict=True) if not lean]
    need = leans[-1]
    if alone or need is None or need in (Lean.FRAGMENT, Lean.QUOTATION):
        return alone, need
    antecedent = _antecedent(analysis, row, need)
    if not antecedent:
        return [], need
    return [(antecedent, Pick(row, form)) for form in dict.fromkeys([forms[0], forms[-1]])], need


def _antecedent(analysis: Analysis, row: int, need: Lean) -> Pick | None:
    """The sentence that `row` leans on, in its fullest form that stands alone.

    That is the one before. A pronoun may look further back, across sentences that name nobody whom it could stand
    for, and a quotation across the rest of the same speech.
    """
    code, sentences = analysis.language.code, analysis.sentences
    reach = 1 if need is Lean.SPEAKER and leaning(_unquoted(sentences[row].text), code) else _REACH
    pronouns = [word for word in words_of(sentences[row].text) if word in word_classes(code)["person_pronoun"]]
    gender = gender_of(pronouns, code) if need is Lean.PERSON else ""

    def names_somebody(text: str) -> bool:
        return bool(people_in(written_words(text), code, gender))

    for earlier in range(row - 1, max(row - 1 - reach, -1), -1):
        sentence = sentences[earlier]
        if not analysis.selectable[earlier] or analysis.document_of[earlier] != analysis.document_of[row]:
            return None
        if need is Lean.SPEAKER:
            if sentence.paragraph != sentences[row].paragraph:
                return None
            if leaning(forms_of(analysis, earlier)[0], code) is Lean.SPEAKER:
                continue
        if need is Lean.PERSON and not names_somebody(sentence.text):
            if may_bring_somebody_in(written_words(sentence.text), code, gender):
                return None
            continue
        forms = forms_of(analysis, earlier)[:2]
        for form in forms[-1:] if sentence.speaker else forms:
            if not lean_of(analysis, earlier, form) and (need is Lean.CONTEXT or names_somebody(form)):
                return Pick(earlier, form)
        return None
    return None


def conditional(analysis: Analysis, row: int, forms: list[str]) -> list[tuple[Pick, frozenset[str]]]:
    """The forms that may stand alone once the summary has named some things, each with those things."""
    return []


def named(analysis: Analysis, picks: tuple[Pick, ...], keys: frozenset[str]) -> frozenset[str]:
    """Which of the things that `conditional` asks for these picks name."""
    return keys.intersection(word for pick in picks for word in words_of(pick.text))


def lean_chance(analysis: Analysis, row: int, form: str) -> float:
    """The chance that a form which passes the rules still reads as leaning on its source."""
    return 0.5 * is_vague(form, analysis.language.code)
