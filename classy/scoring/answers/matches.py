"""How well each row holds each of a question's terms: in the same word, or in one that is spelt or meant alike."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from classy.language.figures import is_year
from classy.language.tokens import stems_of
from classy.language.vectors import vectors_of
from classy.numeric.arrays import Bools, Floats, Ints, best_first, spans
from classy.scoring.answers.hints import term_hints
from classy.scoring.answers.index import Index, rarity
from classy.scoring.answers.question import Question, cue_groups, cue_stems
from classy.text.analysis import Analysis

_MOST_TERMS = 24
_REQUEST_WEIGHT = 0.3
# Unrelated words reach this cosine, and no other word is as good as the question's own.
_CHANCE_COSINE = 0.08
_MOST_LIKENESS = 0.9
# Input up to this size is searched row by row. In larger input, only the best passages are.
MOST_ROWS = 3000
_PASSAGE_ROWS = 1000
_NEIGHBOURS = 6
_NEIGHBOUR_FROM = 0.4
# The strongest hint stands in for a term as a word of this likeness does.
_HINT = 0.6


class Matches:
    """`rows` are those worth searching, in rising order. Arrays by row are by place in `rows`."""

    def __init__(self, analysis: Analysis, question: Question, *, by_meaning: bool = True) -> None:
        self.analysis, self.question, self.index = analysis, question, analysis.derived(Index)
        telling = rarity(analysis.background.shares([term.stem for term in question.terms]))
        telling *= np.where([term.is_request for term in question.terms], _REQUEST_WEIGHT, 1)
        kept = np.sort(best_first(telling)[:_MOST_TERMS])
        self.terms = [question.terms[at] for at in kept]
        self.telling = telling[kept].astype(np.float32)
        stems = [term.stem for term in self.terms]
        self.stems = analysis.stem_terms(stems)  # -1 for one that the documents lack
        places, vectors = vectors_of(stems, analysis.language.code)
        self.by_meaning = by_meaning and vectors.shape[1] > 0
        self.vectors = np.zeros((len(stems), vectors.shape[1]), np.float32)
        self.vectors[places] = vectors * by_meaning
        self.hints = term_hints(self.index, question, stems) * by_meaning
        self.likeness = self._likeness()
        size = len(analysis.sentences)
        self.rows = np.arange(size) if size <= MOST_ROWS else self._best_passages()
        self.content = analysis.content if size <= MOST_ROWS else analysis.content[self.rows]
        self.soft = self._by_row(self.likeness)
        for column, documents in self._dated.items():
            self.soft[documents[analysis.document_of[self.rows]], column] = 1
        for column in np.flatnonzero(self.stems < 0).tolist():
            self.soft[np.isin(self.rows, self.index.rows_with_halves(self.terms[column].word)), column] = 1
        self._match_idioms()
        self.hard = (self.soft == 1).astype(np.float32)

    def _likeness(self) -> Floats:
        """(stems, terms), from 0 to 1."""
        likeness = self.index.vectors @ (self.vectors.T / (1 - _CHANCE_COSINE))
        likeness -= _CHANCE_COSINE / (1 - _CHANCE_COSINE)
        for column in np.flatnonzero(~self.vectors.any(1)).tolist():
            alike = self.index.spelt_like(self.terms[column].stem)
            likeness[list(alike), column] = list(alike.values())
        for column, term in enumerate(self.terms):
            if term.is_name and self.stems[column] < 0:
                likeness[self.index.names_opening_on(term.stem), column] = 1
        np.clip(likeness, 0, _MOST_LIKENESS, out=likeness)
        held = np.flatnonzero(self.stems >= 0)
        likeness[self.stems[held], held] = 1
        # "Health care" finds "healthcare".
        joined = stems_of([one.word + two.word for one, two in pairwise(self.terms)], self.analysis.language)
        for column, stem in enumerate(self.analysis.stem_terms(joined).tolist()):
            if stem >= 0:
                likeness[stem, column : column + 2] = 1
        return likeness

    @cached_property
    def _dated(self) -> dict[int, Bools]:
        """For each term that is a year: the documents of that year, all of whose rows count as holding it."""
        years = {at: term.stem for at, term in enumerate(self.terms) if is_year(term.stem)}
        return {column: self.index.years == year for column, year in years.items()}

    def _match_idioms(self) -> None:
        """In "death toll", "toll" is no fee; and "lost their lives" has no word that is like either."""
        analysis, code = self.analysis, self.analysis.language.code
        deaths = cue_stems(code, "death")
        if all(term.stem not in deaths for term in self.terms):
            return
        idioms = [[stem] for stem in deaths] + cue_groups(code, "death_idioms")
        tells = np.zeros(len(self.rows), bool)
        for stems in map(analysis.stem_terms, idioms):
            if stems.min() >= 0:
                tells |= np.all([np.isin(self.rows, analysis.rows_holding(stem)) for stem in stems], 0)
        columns = [at for at, term in enumerate(self.terms) if [term.stem] in idioms]
        self.soft[:, columns] = np.maximum(self.soft[:, columns], _MOST_LIKENESS * tells[:, None])

    def _by_row(self, likeness: Floats) -> Floats:
        starts = self.content.indptr
        filled = np.flatnonzero(np.diff(starts))
        best = np.zeros((len(self.rows), likeness.shape[1]), np.float32)
        if len(filled):
            best[filled] = np.maximum.reduceat(likeness[self.content.indices], starts[filled])
        return best

    def _best_passages(self) -> Ints:
        """By BM25, in which a term's nearest words stand in for it. Only the postings of those are read."""
        postings, starts = self.index.passage_postings, self.index.passage_starts
        scores = np.zeros(len(starts) - 1, np.float32)
        likeness = np.maximum(self.likeness, _HINT * self.hints.clip(max=1))
        stems, columns = np.divmod(np.flatnonzero(likeness > _NEIGHBOUR_FROM), len(self.terms))
        for column, weight in enumerate(np.sqrt(self.telling * self.locating)):
            near, held = stems[columns == column], np.zeros_like(scores)
            for stem in near[best_first(likeness[near, column])[:_NEIGHBOURS]]:
                found = slice(*postings.indptr[stem : stem + 2])
                passages = postings.indices[found]
                counts = (0.3 + postings.data[found]) * likeness[stem, column] ** 2
                held[passages] = np.maximum(held[passages], counts)
            if column in self._dated:
                held[self._dated[column][self.analysis.document_of[starts[:-1]]]] = 1
            scores += weight * held
        best = np.flatnonzero(scores >= np.partition(scores, -min(len(scores), 400))[-min(len(scores), 400)])
        best = best[np.argsort(-scores[best], kind="stable")]
        best = np.sort(best[: np.searchsorted(np.cumsum(starts[best + 1] - starts[best]), _PASSAGE_ROWS) + 1])
        return spans(starts[best], starts[best + 1])

    @cached_property
    def holders(self) -> Ints:
        """Per term: how many rows of the whole input hold it."""
        starts = self.analysis.postings.indptr
        return np.where(self.stems >= 0, starts[self.stems + 1] - starts[self.stems], 0)

    @cached_property
    def locating(self) -> Floats:
        """Per term: inverse sentence frequency."""
        weights = np.where([term.is_request for term in self.terms], _REQUEST_WEIGHT, 1)
        return (weights * np.log((len(self.analysis.sentences) + 2) / (self.holders + 1))).astype(np.float32)

    @cached_property
    def documents(self) -> tuple[Ints, Ints]:
        """Where each document starts in `rows`, and each row's place among those documents."""
        return runs(self.analysis.document_of[self.rows])

    @cached_property
    def close(self) -> Floats:
        """`soft`, with little credit for a distant word."""
        return self.soft**2

    @cached_property
    def hinted(self) -> Floats:
        """(rows, terms), from 0 to 1: how much of what would answer the term a row has."""
        return 1 - np.exp(-(self.content @ self.hints))

    def nearby(self, values: Floats, offset: int) -> Floats:
        """Each row's `values` at that distance from it; 0 beyond its passage."""
        places = (np.arange(len(self.rows)) + offset).clip(0, len(self.rows) - 1)
        document_of = self.documents[1]
        is_near = (self.rows[places] - self.rows == offset) & (document_of[places] == document_of)
        return values[places] * is_near[:, None]


def runs(values: Ints) -> tuple[Ints, Ints]:
    """Where each run of equal values starts, and each value's run."""
    opens = np.diff(values, prepend=-1) != 0
    return np.flatnonzero(opens), np.cumsum(opens) - 1


def shares(weights: Floats) -> Floats:
    return weights / (weights.sum() or 1)


def cosines(ones: Floats, others: Floats, slack: float = 1e-9) -> Floats:
    """Along the last axis. `slack` keeps short vectors from scoring high."""
    return (ones * others).sum(-1) / (np.linalg.norm(ones, axis=-1) * np.linalg.norm(others, axis=-1) + slack)
