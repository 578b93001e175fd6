"""The tokens of the rows that may hold an answer."""

from collections.abc import Sequence

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, spans
from classy.scoring.answers.matches import Matches, shares

_REACH = 4


class Tokens:
    """The tokens of some rows, one row after another."""

    def __init__(self, matches: Matches, places: Ints) -> None:
        analysis, rows = matches.analysis, matches.rows[places]
        self._analysis, self.counts = analysis, analysis.token_counts[rows]
        self.starts = np.cumsum(self.counts) - self.counts
        self.owners = np.repeat(np.arange(len(rows)), self.counts)
        self.places = spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])
        self.stems = analysis.tokens[self.places]
        self.asked = analysis.stem_terms(matches.question.stems)
        self.is_asked = self.among(matches.question.stems)
        self.is_term = self.among([term.stem for term in matches.terms])
        self.weights = (matches.likeness[self.stems] ** 2 * shares(matches.locating)).max(1)
        running = np.concatenate(([0], np.cumsum(self.weights)))
        turns, first = np.arange(len(self.stems)), self.starts[self.owners]
        low, high = np.maximum(turns - _REACH, first), np.minimum(turns + _REACH + 1, first + self.counts[self.owners])
        self.density = (running[high] - running[low]).clip(max=1)  # of the question's words, around each token

    def among(self, stems: Sequence[str]) -> Bools:
        return self._analysis.among(stems)[self.stems]

    def before(self, marks: Bools) -> Bools:
        """Per token: the one before it in its row is marked."""
        shifted = np.roll(marks, 1)
        shifted[self.starts] = False
        return shifted

    def total(self, values: np.ndarray) -> Floats:
        return np.add.reduceat(values.astype(float), self.starts)

    def most(self, values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, self.starts)
