"""The pool: the best-scoring sentences, each in the forms in which it may be printed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.facts.index import Facts
from classy.numeric.arrays import Bools, Floats, Ints, best_first, renumbered, used_columns
from classy.numeric.qr import pivots
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR, Oracle
from classy.settings import ClassySettings
from classy.summarizers.classy.forms import conditional, forms_of, in_context, readable
from classy.summarizers.classy.parts import best_of_each, rows_by_part
from classy.summarizers.classy.repeats import are_apart
from classy.summarizers.classy.sections import Sections
from classy.summarizers.classy.tolls import Successors
from classy.summarizers.selection import COPY, KNOWN, OUTDATED, Pick, cost
from classy.text.grammar.reference import Lean, opens_pointing_back

_LEAST_SENTENCES = 12
# The later stages are dense, and cubic in the pool's size.
_MOST_SENTENCES = 1000
# A document's first sentence reads well anywhere, so it gets in on a lower score.
_LEAD = 0.4
# Some of the rows that QR takes will be turned away.
_SPARE = 1.2
_OPENINGS = 4


class Focus(NamedTuple):
    """What a question asks of the choice."""

    rows: Ints  # no others are chosen, though they may be printed as context
    answers: Ints  # best first; the first that fits is always chosen, and opens the summary
    values: Floats | None = None  # per row: the chance that it answers
    share: float = 0  # of a candidate's worth, how much those values decide: 0 for a broad question, 1 for a narrow one
    denial_of: Callable[[int], int | None] = lambda row: None  # the row that must follow a claim
    openings: Callable[[int], list[tuple[Pick, ...]]] = lambda row: []  # the ways to print an answer, best first
    follow_ups: Callable[[int], list[tuple[Pick, ...]]] = lambda row: []  # and to print one that comes after another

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


def build_pool(
    evidence: Evidence, oracle: Oracle, settings: ClassySettings, focus: Focus | None, factors: Floats
) -> Pool:
    """`factors`, per row, are what is left of its worth in an update."""
    analysis, by_rules = evidence.analysis, settings.reading_rules
    parts = rows_by_part(evidence) if by_rules else np.zeros((len(oracle.rows), 0), bool)
    ranked, first = _ranked(evidence, oracle.rows, settings, focus, parts)
    later = Successors(evidence, ranked) if by_rules else None
    words = settings.pool * evidence.request.words
    if settings.coverage and settings.qr_pool < settings.pool and not (focus and focus.is_narrow):
        # Working out a sentence's forms costs most, so QR says beforehand which sentences are worth it.
        ranked = np.concatenate((ranked[:first], _distinct_first(evidence, oracle, ranked[first:], settings, factors)))
        words = settings.qr_pool * evidence.request.words + analysis.token_counts[ranked[:first]].sum() / 2
    intake = _Intake(evidence, settings, focus, later)
    intake.fill(ranked, words)
    if not intake.groups:
        # Notes and lists have no sentence that passes. Their best lines still beat an empty page.
        intake = _Intake(evidence, replace(settings, least_terms=0, reading_rules=False), focus, later)
        intake.fill(ranked, words)
    groups = list(intake.groups.values())
    candidates = [candidate for group in groups for candidate in group]
    if all(candidate.needs for candidate in candidates):
        # With no other sentence to name it, the one such thing of the story cannot be mistaken either.
        candidates = [candidate._replace(needs=frozenset()) for candidate in candidates]
    texts = [" ".join(f"{analysis.sentences[row].speaker} {text}" for row, text in each.picks) for each in candidates]
    terms, holds = used_columns(analysis.terms_in(texts), bool)
    group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    return Pool(candidates, group_of, terms, holds, intake.reasons, intake.instead, parts, intake.has_answer)


def _ranked(
    evidence: Evidence, scores: Floats, settings: ClassySettings, focus: Focus | None, parts: Bools
) -> tuple[Ints, int]:
    """The rows that may be chosen, best first; and how many lead because the question or an update wants them."""
    analysis, known = evidence.analysis, evidence.known
    if not settings.reading_rules:
        ranked = best_first(scores)
        return ranked[(analysis.selectable & ~known.repeated)[ranked]], 0
    if focus and focus.values is not None and focus.is_narrow:
        scores = focus.values
    else:
        scores = scores * (1 + _LEAD * (analysis.position == 0))
    ranked = best_first(scores)
    ranked = ranked[(analysis.selectable & ~known.old)[ranked]]
    if focus:
        ranked = ranked[np.isin(ranked, focus.rows)]
    is_wanted = np.zeros(len(scores), bool)
    is_wanted[[*best_of_each(parts, scores), *known.changes]] = True
    return ranked[np.argsort(~is_wanted[ranked], kind="stable")], int(is_wanted[ranked].sum())


def _distinct_first(
    evidence: Evidence, oracle: Oracle, ranked: Ints, settings: ClassySettings, factors: Floats
) -> Ints:
    """`ranked`, but the best rows come in QR's order: each adds most to those before it."""
    analysis, budget = evidence.analysis, evidence.request.words
    lengths = analysis.token_counts[ranked[:_MOST_SENTENCES]]
    if lengths.sum() <= settings.qr_pool * budget:
        return ranked
    best = ranked[: np.searchsorted(np.cumsum(lengths), _SPARE * settings.pool * budget) + 1][:_MOST_SENTENCES]
    terms, holds = used_columns(analysis.matrix[best], np.float32)
    scale = factors[best] * (1 + _LEAD * (analysis.position[best] == 0)) / (analysis.token_counts[best] + LENGTH_PRIOR)
    kept = pivots(holds * oracle.terms[terms] * scale[:, None], lengths, _SPARE * settings.qr_pool * budget)[0]
    # Leads are much alike, so QR takes few, but one of the best is likely to be the opening.
    kept = renumbered(np.append(np.flatnonzero(analysis.position[best] == 0)[:_OPENINGS], kept))[0]
    return np.concatenate((ranked[kept], np.delete(ranked, kept)))


class _Intake:
    """Takes rows into the pool, after the answer. With `later`, an outdated row gives way to the last report, and
    headings count against the budget, even where the other reading rules are waived.
    """

    def __init__(
        self, evidence: Evidence, settings: ClassySettings, focus: Focus | None, later: Successors | None
    ) -> None:
        self._evidence, self._analysis, self._settings = evidence, evidence.analysis, settings
        self._focus, self._later = focus, later
        self._words = 0
        self._followed: set[int] = set()
        self._successors: set[int] = set()
        answer = self._answer(focus) if focus else None
        self.has_answer = answer is not None
        self.groups = {self._analysis.sentences[answer.row].text: [answer]} if answer else {}
        self.reasons: dict[int, str] = {}
        self.instead: dict[int, int] = {}

    def fill(self, ranked: Ints, words: float) -> None:
        for row in ranked.tolist():
            self._admit(row)
            if len(self.groups) >= (_LEAST_SENTENCES if self._words >= words else _MOST_SENTENCES):
                break

    def _admit(self, row: int) -> int | None:
        """The row that stands for this one in the pool, if any does."""
        if row in self.instead:
            return self._admit(self.instead[row])
        groups, text = self.groups, self._analysis.sentences[row].text
        first = groups[text][0].row if text in groups else None
        if (
            first is not None
            and first != row
            and self._settings.reading_rules
            and are_apart(self._analysis, row, first)
        ):
            text = f"{row} {text}"
            first = row if text in groups else None
        if first is not None:
            if first != row:
                self.reasons[row], self.instead[row] = COPY, first
            return first
        if self._later and row not in self._followed:
            self._followed.add(row)
            if (successor := self._later.last_of(row)) is not None and self._gives_way(row, successor):
                return self._admit(row)
        if isinstance(group := self._group(row), str):
            self.reasons[row] = group
            return None
        groups[text] = group
        self._words += group[-1].words
        return row

    def _gives_way(self, row: int, successor: int) -> bool:
        """A dated row is out of date whether or not its successor can be printed."""
        analysis = self._analysis
        is_copy = analysis.sentences[successor].text == analysis.sentences[row].text
        self._successors.update([] if is_copy else [successor])
        last = self._admit(successor)
        if last == row or (last is None and not analysis.documents[analysis.document_of[row]].date):
            return False
        self.reasons[row], self.instead[row] = COPY if is_copy else OUTDATED, successor if last is None else last
        return True

    def _answer(self, focus: Focus) -> Candidate | None:
        """The first answer that fits, in its fullest form."""
        rows = (row for row in focus.answers.tolist() if not self._evidence.known.old[row])
        ways = (self._candidate(row, picks) for row in rows for picks in focus.openings(row))
        return next((way for way in ways if way.words <= self._evidence.request.words), None)

    def _candidate(self, row: int, picks: tuple[Pick, ...], needs: frozenset[str] = frozenset()) -> Candidate:
        printed = self._analysis.derived(Sections).labelled(picks) if self._later else picks
        return Candidate(row, picks, sum(cost(self._analysis, pick) for pick in printed), needs)

    def _has_own_subject(self, row: int, text: str) -> bool:
        needs_scene = self._analysis.derived(Facts).claim(row).gist.needs_scene
        return not needs_scene and not opens_pointing_back(text, self._analysis.language.code, within=1)

    def _group(self, row: int) -> list[Candidate] | str:
        """The row's candidates, or why it has none."""
        analysis, known, settings = self._analysis, self._evidence.known, self._settings
        narrow = self._focus if self._focus and self._focus.is_narrow else None
        size = analysis.content.indptr[row + 1] - analysis.content.indptr[row]
        if size < settings.least_terms and not (
            narrow or (settings.reading_rules and analysis.derived(Sections).label(row))
        ):
            return "it is too short"
        forms = forms_of(analysis, row, settings.bold_trim)[: None if settings.trim else 1]
        options: list[tuple[tuple[Pick, ...], frozenset[str]]] = [((Pick(row, form),), frozenset()) for form in forms]
        if settings.reading_rules:
            passages, lean = readable(analysis, row, forms)
            if narrow and all(len(picks) > 1 for picks in passages):
                passages = narrow.follow_ups(row) or passages
            options = [(picks, frozenset()) for picks in passages]
            # A correction opens its update, so nothing can be named before it.
            if row not in known.changes:
                options += [((pick,), needs) for pick, needs in conditional(analysis, row, forms)]
            # What has changed is too much to lose for an opening phrase such as "In support of these goals".
            is_change = row in known.changes or row in self._successors
            if is_change and lean is Lean.CONTEXT and self._has_own_subject(row, forms[0]):
                options.append(((Pick(row, forms[0]),), frozenset()))
            if is_change and not options:
                options = [(picks, frozenset()) for picks in in_context(analysis, row, forms)]
            if lean and not options:
                return lean.value
        if self._focus and (denial := self._focus.denial_of(row)) is not None:
            last = Pick(denial, forms_of(analysis, denial)[0])
            options = [(picks if denial in dict(picks) else (*picks, last), needs) for picks, needs in options]
        group = [self._candidate(row, *option) for option in options]
        # A trim must not cut away the only part that is news.
        if analysis.known:
            group = [each for each in group if each.text == forms[0] or not known.states(row, each.text)]
        if not group:
            return KNOWN
        group = [each for each in group if each.words <= self._evidence.request.words]
        return (group if settings.alternatives else group[-1:]) or "it is longer than the budget"
