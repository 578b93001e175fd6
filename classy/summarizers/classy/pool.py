"""The pool: the best-scoring sentences, each in the forms in which it may be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, used_columns
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.forms import conditional, forms_of, readable
from classy.summarizers.classy.parts import best_of_each, rows_by_part
from classy.summarizers.classy.repeats import are_apart
from classy.summarizers.classy.tolls import outdated
from classy.summarizers.selection import COPY, KNOWN, OUTDATED, Pick, cost
from classy.text.analysis import Analysis

_LEAST_SENTENCES = 12
# The later stages are dense, and cubic in the pool's size.
_MOST_SENTENCES = 1000
# A document's first sentence reads well anywhere, so it gets in on a lower score.
_LEAD = 0.3


class Focus(NamedTuple):
    """What a question asks of the choice."""

    rows: Ints  # no others are chosen, though they may be printed as context
    answers: Ints  # best first; the first that fits is always chosen, and opens the summary
    values: Floats | None = None  # per row: the chance that it answers
    share: float = 0  # of a candidate's worth, how much those values decide: 0 for a broad question, 1 for a narrow one
    denial_of: Callable[[int], int | None] = lambda row: None  # the row that must follow a claim
    openings: Callable[[int], list[tuple[Pick, ...]]] = lambda row: []  # the ways to print an answer, best first

    @property
    def is_narrow(self) -> bool:
        return self.values is not None and self.share > 0.5


class Candidate(NamedTuple):
    """A row in one form, with what is printed around it: the sentences that it leans on, and its denial."""

    row: int
    picks: tuple[Pick, ...]
    words: int
    needs: frozenset[str] = frozenset()  # what an earlier sentence of the summary must have named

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
    instead: dict[int, int]  # for a copy or an outdated toll: the pooled row that stands for it
    parts: Bools  # (all rows, parts of the question): the row takes that part up
    has_answer: bool  # the first candidate is the answer, and the only one of its group

    @cached_property
    def lengths(self) -> Ints:
        return np.array([candidate.words for candidate in self.candidates])

    @cached_property
    def shortest(self) -> Ints:
        """Per group: its last candidate."""
        return np.flatnonzero(np.diff(self.group_of, append=-1))

    @cached_property
    def longest(self) -> Ints:
        """Per group: its first candidate."""
        return np.flatnonzero(np.diff(self.group_of, prepend=-1))

    @cached_property
    def rows(self) -> Ints:
        """Per group."""
        return np.array([self.candidates[index].row for index in self.shortest])

    def picks(self, chosen: Ints) -> list[Pick]:
        return [pick for index in chosen for pick in self.candidates[index].picks]

    @cached_property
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
    instead: dict[int, int] = {}
    parts = rows_by_part(evidence) if settings.reading_rules else np.zeros((len(scores), 0), bool)
    ranked = _ranked(evidence, scores, settings, focus, parts)
    later = outdated(evidence, ranked) if settings.reading_rules else {}

    def admit(row: int) -> int | None:
        """The row that stands for this one in the pool, if any does."""
        nonlocal wanted
        text = analysis.sentences[row].text
        if settings.reading_rules and text in groups and are_apart(analysis, row, groups[text][0].row):
            text = f"{row} {text}"
        if text not in groups and row in later and (last := admit(later[row])) is not None:
            reasons[row], instead[row] = OUTDATED, last
            return last
        if text not in groups:
            group = "it is too short" if sizes[row] < settings.least_terms else _group(evidence, row, settings, focus)
            if isinstance(group, str):
                reasons[row] = group
                return None
            groups[text] = group
            wanted -= group[-1].words
        elif groups[text][0].row != row:
            reasons[row], instead[row] = COPY, groups[text][0].row
        return groups[text][0].row

    for row in ranked.tolist():
        admit(row)
        if len(groups) >= (_LEAST_SENTENCES if wanted <= 0 else _MOST_SENTENCES):
            break
    candidates = [candidate for group in groups.values() for candidate in group]
    texts = [" ".join(f"{analysis.sentences[row].speaker} {text}" for row, text in each.picks) for each in candidates]
    terms, holds = used_columns(analysis.terms_in(texts), bool)
    group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups.values()])
    return Pool(candidates, group_of, terms, holds, reasons, instead, parts, bool(answer))


def _ranked(evidence: Evidence, scores: Floats, settings: ClassySettings, focus: Focus | None, parts: Bools) -> Ints:
    """The rows that may be chosen, in the order in which the pool takes them."""
    analysis = evidence.analysis
    if focus and focus.values is not None and focus.is_narrow:
        scores = focus.values
    elif settings.reading_rules:
        scores = scores * (1 + _LEAD * (analysis.position == 0))
    ranked = best_first(scores)
    if settings.reading_rules:
        first = [*best_of_each(parts, scores), *evidence.known.changes]
        ranked = ranked[np.argsort(~np.isin(ranked, first), kind="stable")]
    if focus:
        ranked = ranked[np.isin(ranked, focus.rows)]
    return ranked[(analysis.selectable & ~_old(evidence, settings))[ranked]]


def _old(evidence: Evidence, settings: ClassySettings) -> Bools:
    return evidence.known.old if settings.reading_rules else evidence.known.repeated


def _answer(evidence: Evidence, settings: ClassySettings, focus: Focus) -> Candidate | None:
    """The first answer that fits, in its fullest form."""
    analysis = evidence.analysis
    for row in focus.answers.tolist():
        if _old(evidence, settings)[row]:
            continue
        for picks in focus.openings(row):
            if (words := sum(cost(analysis, pick) for pick in picks)) <= evidence.request.words:
                return Candidate(row, picks, words)
    return None


def _candidates(analysis: Analysis, row: int, options: list[tuple[Pick, ...]], focus: Focus | None) -> list[Candidate]:
    if focus and (denial := focus.denial_of(row)) is not None:
        last = Pick(denial, forms_of(analysis, denial)[0])
        options = [picks if denial in dict(picks) else (*picks, last) for picks in options]
    return [Candidate(row, picks, sum(cost(analysis, pick) for pick in picks)) for picks in options]


def _group(evidence: Evidence, row: int, settings: ClassySettings, focus: Focus | None) -> list[Candidate] | str:
    """The row's candidates, or why it has none."""
    analysis, known = evidence.analysis, evidence.known
    forms = forms_of(analysis, row, settings.bold_trim)[: None if settings.trim else 1]
    options, lean = (
        readable(analysis, row, forms) if settings.reading_rules else ([(Pick(row, f),) for f in forms], None)
    )
    group = _candidates(analysis, row, options, focus)
    if settings.reading_rules and row not in known.changes:
        for pick, needs in conditional(analysis, row, forms):
            group += [each._replace(needs=needs) for each in _candidates(analysis, row, [(pick,)], focus)]
    if not group:
        return lean.value if lean else KNOWN
    # A trim must not cut away the only part that is news.
    sentence = analysis.sentences[row]
    if analysis.known:
        group = [each for each in group if each.text == sentence.text or not known.says(each.text, sentence.speaker)]
    if not group:
        return KNOWN
    group = [each for each in group if each.words <= evidence.request.words]
    return (group if settings.alternatives else group[-1:]) or "it is longer than the budget"
