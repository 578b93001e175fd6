"""The pool: the best-scoring sentences, each in the forms in which it may be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, used_columns
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.answers import on_the_question
from classy.summarizers.classy.forms import forms_of, readable
from classy.summarizers.selection import KNOWN, Pick, cost
from classy.text.analysis import Analysis

_LEAST_SENTENCES = 12
# The later stages are dense, and cubic in the pool's size.
_MOST_SENTENCES = 1000


class Focus(NamedTuple):
    """What a question asks of the choice."""

    rows: Ints  # no others are chosen, though they may be printed as context
    answers: Ints  # best first; the first that fits is always chosen, and opens the summary
    values: Floats | None = None  # per row: the chance that it answers
    share: float = 0  # of a candidate's worth, how much those values decide: 0 for a broad question, 1 for a narrow one
    denial_of: Callable[[int], int | None] = lambda row: None  # the row that must follow a claim

    @property
    def is_narrow(self) -> bool:
        return self.values is not None and self.share > 0.5


class Candidate(NamedTuple):
    """A row in one form, with what is printed around it: the sentences that it leans on, and its denial."""

    row: int
    picks: tuple[Pick, ...]
    words: int

    @property
    def text(self) -> str:
        return next(pick.text for pick in self.picks if pick.row == self.row)


@dataclass(frozen=True, eq=False)
class Pool:
    """A group is the candidates of one row, shortest last."""

    candidates: list[Candidate]
    group_of: Ints  # per candidate
    terms: Ints  # those that some candidate holds
    holds: Bools  # (candidates, terms)
    reasons: dict[int, str]  # why a row that scored well enough was turned away
    twins: dict[int, int]  # rows with the very words of a pooled row, each with that row
    has_answer: bool  # the first candidate is the answer, and the only one of its group

    @cached_property
    def lengths(self) -> Ints:
        return np.array([candidate.words for candidate in self.candidates])

    @cached_property
    def shortest(self) -> Ints:
        """Per group: its last candidate."""
        return np.flatnonzero(np.diff(self.group_of, append=-1))

    @cached_property
    def rows(self) -> Ints:
        """Per group."""
        return np.array([self.candidates[index].row for index in self.shortest])

    @property
    def uses(self) -> tuple[Ints, Bools]:
        """The rows that candidates print, antecedents too, and (rows, candidates): which prints which."""
        printed = np.array([(pick.row, index) for index, each in enumerate(self.candidates) for pick in each.picks])
        rows, places = np.unique(printed[:, 0], return_inverse=True)
        uses = np.zeros((len(rows), len(self.candidates)), bool)
        uses[places, printed[:, 1]] = True
        return rows, uses


def build_pool(evidence: Evidence, scores: Floats, settings: ClassySettings, focus: Focus | None = None) -> Pool:
    analysis = evidence.analysis
    answer = focus and _answer(evidence, settings, focus)
    groups = {analysis.sentences[answer.row].text: [answer]} if answer else {}
    sizes = np.diff(analysis.content.indptr)
    wanted = settings.pool * evidence.request.words
    reasons: dict[int, str] = {}
    twins: dict[int, int] = {}
    for row in _ranked(evidence, scores, settings, focus).tolist():
        text = analysis.sentences[row].text
        if text in groups:
            if groups[text][0].row != row:
                twins[row] = groups[text][0].row
        elif sizes[row] < settings.least_terms:
            reasons[row] = "it is too short"
        elif isinstance(group := _group(evidence, row, settings, focus), str):
            reasons[row] = group
        else:
            groups[text] = group
            wanted -= group[-1].words
            if len(groups) >= (_LEAST_SENTENCES if wanted <= 0 else _MOST_SENTENCES):
                break
    candidates = [candidate for group in groups.values() for candidate in group]
    texts = [" ".join(f"{analysis.sentences[row].speaker} {text}" for row, text in each.picks) for each in candidates]
    terms, holds = used_columns(analysis.terms_in(texts), bool)
    group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups.values()])
    return Pool(candidates, group_of, terms, holds, reasons, twins, bool(answer))


def _ranked(evidence: Evidence, scores: Floats, settings: ClassySettings, focus: Focus | None) -> Ints:
    """The rows that may be chosen, in the order in which the pool takes them."""
    ranked = best_first(focus.values if focus and focus.values is not None and focus.is_narrow else scores)
    if settings.reading_rules:
        first = [*on_the_question(evidence, ranked), *evidence.known.changes]
        ranked = ranked[np.argsort(~np.isin(ranked, first), kind="stable")]
    if focus:
        ranked = ranked[np.isin(ranked, focus.rows)]
    return ranked[(evidence.analysis.selectable & ~evidence.known.verbatim)[ranked]]


def _answer(evidence: Evidence, settings: ClassySettings, focus: Focus) -> Candidate | None:
    """The first answer that fits, in its fullest form. It is better printed without its context than lost."""
    analysis = evidence.analysis
    for row in focus.answers.tolist():
        if evidence.known.repeats(row):
            continue
        forms = _forms(analysis, row, settings)
        options = [*readable(analysis, row, forms)[0], *((Pick(row, form),) for form in forms)]
        for candidate in _candidates(analysis, row, options, focus):
            if candidate.words <= evidence.request.words:
                return candidate
    return None


def _forms(analysis: Analysis, row: int, settings: ClassySettings) -> list[str]:
    return forms_of(analysis, row)[: None if settings.trim else 1]


def _candidates(analysis: Analysis, row: int, options: list[tuple[Pick, ...]], focus: Focus | None) -> list[Candidate]:
    if focus and (denial := focus.denial_of(row)) is not None:
        options = [(*picks, Pick(denial, forms_of(analysis, denial)[0])) for picks in options]
    return [Candidate(row, picks, sum(cost(analysis, pick) for pick in picks)) for picks in options]


def _group(evidence: Evidence, row: int, settings: ClassySettings, focus: Focus | None) -> list[Candidate] | str:
    """The row's candidates, or why it has none."""
    analysis, known = evidence.analysis, evidence.known
    if known.repeats(row):
        return KNOWN
    forms = _forms(analysis, row, settings)
    options, lean = (
        readable(analysis, row, forms) if settings.reading_rules else ([(Pick(row, f),) for f in forms], None)
    )
    # A trim must not cut away the only part that is news.
    sentence = analysis.sentences[row]
    while options and options[-1][-1].text != sentence.text and known.says(options[-1][-1].text, sentence.speaker):
        options, lean = options[:-1], None
    if not options:
        return lean.value if lean else KNOWN
    group = [each for each in _candidates(analysis, row, options, focus) if each.words <= evidence.request.words]
    return (group if settings.alternatives else group[-1:]) or "it is longer than the budget"
