"""The forms in which a sentence may be printed: trimmed, and behind the sentences that it leans on."""

from classy.language.lexicon import load_lexicon
from classy.language.tokens import words_of
from classy.scoring.novelty import Known
from classy.summarizers.classy.antecedents import CommonWords, antecedent_of
from classy.summarizers.classy.mentions import LEAST_DOCUMENTS
from classy.summarizers.classy.referents import Need, Referents
from classy.summarizers.classy.witnesses import OtherSources
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis
from classy.text.grammar.chance import chance_of_leaning
from classy.text.grammar.reference import Lean, leaning
from classy.text.segment import matched_quotes
from classy.text.segment.layout import is_finished
from classy.text.trim import trimmed_forms
from classy.text.trim.connectives import has_connective

_MOST_ANTECEDENTS = 2
_NEIGHBOURS = 6  # sentences on either side
# A single text is told in dialogue if more than this many of its sentences, and this share, hold quoted speech.
_DIALOGUE_FROM = 30
_DIALOGUE_SHARE = 0.2


class _Memo:
    """Filled as summarizers ask: few rows ever come near a summary."""

    def __init__(self, _: Analysis) -> None:
        self.forms: dict[tuple[int, bool], list[str]] = {}
        self.leans: dict[Pick, Lean | None] = {}
        self.needs: dict[Pick, list[Need]] = {}


def forms_of(analysis: Analysis, row: int, bold: bool = False) -> list[str]:
    """The sentence, then its trimmed forms. Quoted words are never trimmed."""
    forms, sentence = analysis.derived(_Memo).forms, analysis.sentences[row]
    if (row, bold) not in forms:
        if sentence.partial_quote:
            forms[row, bold] = [matched_quotes(sentence.text)]
        else:
            witnesses = None if bold else analysis.derived(OtherSources).besides(row)
            forms[row, bold] = [sentence.text, *trimmed_forms(sentence.text, analysis.language.code, bold, witnesses)]
    return forms[row, bold]


def lean_of(analysis: Analysis, row: int, form: str) -> Lean | None:
    """What one form of a row lacks, by its own words."""
    leans, pick = analysis.derived(_Memo).leans, Pick(row, form)
    if pick not in leans:
        leans[pick] = _lean(analysis, row, form)
    return leans[pick]


def _lean(analysis: Analysis, row: int, form: str) -> Lean | None:
    """A line without a full stop is a sentence among notes, but a headline or a scrap among prose. In a story told in
    dialogue, a whole quotation needs no speaker unless it says "I" or "you".
    """
    code = analysis.language.code
    lean = leaning(form, code, spoken=bool(analysis.sentences[row].speaker), common=analysis.derived(CommonWords))
    if not lean and form[-1].isalnum() and _is_amid_prose(analysis, row):
        return Lean.FRAGMENT
    if not lean and not analysis.sentences[row].speaker and has_connective(form, code):
        return Lean.CONTEXT
    if lean is Lean.SPEAKER and _is_dialogue(analysis):
        is_personal = not load_lexicon(code).personal.isdisjoint(words_of(form))
        return lean if is_personal or leaning(form.strip('"“”'), code) else None
    return lean


def _is_amid_prose(analysis: Analysis, row: int) -> bool:
    near = range(max(row - _NEIGHBOURS, 0), min(row + _NEIGHBOURS, len(analysis.sentences)))
    own = [analysis.sentences[each].text for each in near if analysis.document_of[each] == analysis.document_of[row]]
    return 2 * sum(map(is_finished, own)) > len(own)


def _is_dialogue(analysis: Analysis) -> bool:
    quoted = int(analysis.is_quoted.sum())
    return len(analysis.documents) == 1 and quoted > max(_DIALOGUE_FROM, _DIALOGUE_SHARE * len(analysis.sentences))


def _needs(analysis: Analysis, pick: Pick) -> list[Need]:
    """All that a form takes from earlier sentences."""
    needs = analysis.derived(_Memo).needs
    if pick not in needs:
        lean = lean_of(analysis, *pick)
        is_whole = lean not in (Lean.FRAGMENT, Lean.QUOTATION)
        row = antecedent_of(analysis, pick.row, lean) if lean and is_whole else None
        own = [Need(None if row is None else (row,))] if lean else []
        things = [] if own == [Need(None)] else analysis.derived(Referents).needs(*pick)
        needs[pick] = own + [need for need in things if not _is_met(analysis, need)]
    return needs[pick]


def _is_met(analysis: Analysis, need: Need) -> bool:
    """The reader of an update has met what old news names. That is enough only where no other thing could be meant."""
    if not analysis.known:
        return False
    if need.is_topic:
        term = analysis.word_terms.get(need.key)
        return term is not None and bool(2 * analysis.known_counts[term] > len(analysis.known.documents))
    is_plain = need.key or (need.is_guess and len(analysis.documents) < LEAST_DOCUMENTS)
    return bool(is_plain and Known(analysis).old[list(need.rows or ())].any())


def _picks(analysis: Analysis, row: int, forms: list[str]) -> list[Pick]:
    # Nobody wants a speaker's stutters back.
    return [Pick(row, form) for form in forms[bool(analysis.sentences[row].speaker and len(forms) > 1) :]]


def _unlinked(analysis: Analysis, picks: list[Pick]) -> list[Pick]:
    """A form with a connective that the next one has shed needs no closer look."""
    return picks[len(picks) > 1 and has_connective(picks[0].text, analysis.language.code) :]


def readable(analysis: Analysis, row: int, forms: list[str]) -> tuple[list[tuple[Pick, ...]], Lean | None]:
    """The forms that stand alone or, failing that, some behind their antecedents; and what those lack."""
    picks = _picks(analysis, row, forms)
    if alone := [(pick,) for pick in _unlinked(analysis, picks) if not _needs(analysis, pick)]:
        return list(alone), None
    lean = lean_of(analysis, *picks[-1]) or Lean.THING
    passages = [_passage(analysis, pick) for pick in dict.fromkeys([picks[0], picks[-1]])]
    whole = [passage for passage, is_whole in passages if is_whole]
    return [passage for passage in whole if len(passage) == min(map(len, whole))], lean


def in_context(analysis: Analysis, row: int, forms: list[str]) -> list[tuple[Pick, ...]]:
    """For an answer, which opens its summary: the `readable` forms, then those that lack context but cannot mislead.

    These are the sentence behind its nearest antecedents and, unless it may be taken to mean another thing, alone.
    """
    picks = _picks(analysis, row, forms)
    passages = [_passage(analysis, pick)[0] for pick in picks]
    shorter = [passage[-2:] for passage in passages if len(_needs(analysis, passage[-1])) == 1]
    alone = [(pick,) for pick in picks if all(need.key or need.is_guess for need in _needs(analysis, pick))]
    return list(dict.fromkeys([*readable(analysis, row, forms)[0], *passages, *shorter, *alone]))


def is_contested(analysis: Analysis, row: int, form: str) -> bool:
    """It speaks of "the deal" where the text has two."""
    return any(need.is_contested for need in _needs(analysis, Pick(row, form)))


def _passage(analysis: Analysis, pick: Pick) -> tuple[tuple[Pick, ...], bool]:
    """The pick behind its antecedents and theirs, and whether those are all that it needs."""
    passage, needs = [pick], _needs(analysis, pick)
    waiting: set[int] = set()
    is_whole = True
    while True:
        is_whole = is_whole and all(need.rows for need in needs)
        waiting.update(row for need in needs for row in need.rows or ())
        if not waiting or len(passage) > _MOST_ANTECEDENTS:
            return tuple(reversed(passage)), is_whole and not waiting
        waiting.remove(row := max(waiting))
        passage.append(earlier := _as_antecedent(analysis, row))
        # What the whole story is about cannot be mistaken, and a heading needs nothing.
        needs = [need for need in _needs(analysis, earlier) if not need.is_topic] if analysis.selectable[row] else []


def _as_antecedent(analysis: Analysis, row: int) -> Pick:
    """In its fullest form, unless it would lean by a connective."""
    sentence = analysis.sentences[row]
    if not (sentence.speaker or sentence.partial_quote or lean_of(analysis, row, sentence.text)):
        return Pick(row, sentence.text)
    first, *others = _picks(analysis, row, forms_of(analysis, row))
    return others[0] if others and lean_of(analysis, *first) and not lean_of(analysis, *others[0]) else first


def conditional(analysis: Analysis, row: int, forms: list[str]) -> list[tuple[Pick, frozenset[str]]]:
    """The forms that may stand alone once the summary has named some things, each with the keys of those things."""
    picks = _unlinked(analysis, _picks(analysis, row, forms))
    found = [(pick, frozenset(need.key for need in needs)) for pick in picks if (needs := _needs(analysis, pick))]
    return [(pick, keys) for pick, keys in found if "" not in keys]


def named(analysis: Analysis, picks: tuple[Pick, ...], keys: frozenset[str]) -> frozenset[str]:
    """Which of the things that `conditional` asks for these picks name."""
    namers = analysis.derived(Referents).namers
    return frozenset(key for key in keys if any(pick.row in namers[key] for pick in picks))


def lean_chance(analysis: Analysis, row: int, form: str) -> float:
    """The chance that a form which passes the rules still reads as leaning on its source."""
    if not analysis.position[row]:
        return 0.0
    return chance_of_leaning(form, analysis.derived(Referents).unsettled(row, form), analysis.language.code)
