"""The pool: the best-scoring sentences, each in the forms in which it may be printed."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, used_columns
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.answers import on_the_question
from classy.summarizers.classy.forms import forms_of, readable
from classy.summarizers.selection import KNOWN, REPEAT, Pick, cost

_LEAST_SENTENCES = 12
# The later stages are dense, and cubic in the pool's size.
_MOST_SENTENCES = 1000


class Focus(NamedTuple):
    """What a question asks of the choice."""

    rows: Ints  # no others are chosen, though they may be printed as antecedents
    answers: Ints  # best first; the first that can be printed is always chosen, and opens the summary
    worth: Floats | None = None  # per row: a factor for what it is worth


class Candidate(NamedTuple):
    """A sentence in one form. If it leans on an earlier sentence, that one comes first."""

    picks: tuple[Pick, ...]
    words: int

    @property
    def row(self) -> int:
        return self.picks[-1].row


@dataclass(frozen=True, eq=False)
class Pool:
    """A group is the candidates of one row, shortest last."""

    candidates: list[Candidate]
    group_of: Ints  # per candidate
    terms: Ints  # those that some candidate holds
    holds: Bools  # (candidates, terms)
    reasons: dict[int, str]  # why a row that scored well enough was turned away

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
    ranked = best_first(scores)
    if settings.reading_rules:
        first = [*on_the_question(evidence, ranked), *evidence.known.changes]
        ranked = ranked[np.argsort(~np.isin(ranked, first), kind="stable")]
    if focus:
        ranked = np.concatenate((focus.answers, ranked[np.isin(ranked, focus.rows) & ~np.isin(ranked, focus.answers)]))
    sizes = np.diff(analysis.content.indptr)
    wanted = settings.pool * evidence.request.words
    groups: dict[str, list[Candidate]] = {}
    reasons: dict[int, str] = {}
    for row in ranked[(analysis.selectable & ~evidence.known.verbatim)[ranked]].tolist():
        text = analysis.sentences[row].text
        if text in groups:
            reasons[row] = REPEAT
        elif sizes[row] < settings.least_terms and not (focus and row in focus.answers):
            reasons[row] = "it is too short"
        elif isinstance(group := _group(evidence, row, settings), str):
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
    return Pool(candidates, group_of, terms, holds, reasons)


def _group(evidence: Evidence, row: int, settings: ClassySettings) -> list[Candidate] | str:
    """The row's candidates, or why it has none."""
    analysis, known = evidence.analysis, evidence.known
    if known.repeats(row):
        return KNOWN
    forms = forms_of(analysis, row)[: None if settings.trim else 1]
    options, lean = (
        readable(analysis, row, forms) if settings.reading_rules else ([(Pick(row, f),) for f in forms], None)
    )
    # A trim must not cut away the only part that is news.
    sentence = analysis.sentences[row]
    while options and options[-1][-1].text != sentence.text and known.says(options[-1][-1].text, sentence.speaker):
        options, lean = options[:-1], None
    if not options:
        return lean.value if lean else KNOWN
    group = [Candidate(picks, sum(cost(analysis, pick) for pick in picks)) for picks in options]
    group = [candidate for candidate in group if candidate.words <= evidence.request.words]
    return (group if settings.alternatives else group[-1:]) or "it is longer than the budget"
