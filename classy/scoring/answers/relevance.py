"""What the fitted models make of a question."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from classy.numeric.arrays import Floats, Ints
from classy.numeric.network import Network
from classy.scoring.answers.document_features import document_features
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question_features import bearing_features, narrowness_features
from classy.scoring.answers.row_features import row_features
from classy.scoring.features import Features, predicted


def _chance(model: Network, features: Features, count: int = 1) -> Floats:
    odds = predicted(model, features, count)
    return odds / (1 + odds)


@dataclass(frozen=True, eq=False)
class Relevance:
    matches: Matches

    @cached_property
    def _shortlist(self) -> tuple[Ints, Features]:
        return row_features(self.matches)

    @property
    def rows(self) -> Ints:
        """Those that may hold the answer, in rising order."""
        return self.matches.rows[self._shortlist[0]]

    @property
    def row_features(self) -> Features:
        return self._shortlist[1]

    @property
    def documents(self) -> Ints:
        """Those that were searched."""
        return self.matches.analysis.document_of[self.matches.rows[self.matches.documents[0]]]

    @cached_property
    def document_features(self) -> Features:
        return document_features(self.matches)

    @cached_property
    def bearing_features(self) -> Features:
        return bearing_features(self.matches, self.row_features, self.document_features)

    def answer_chances(self, model: Network) -> Floats:
        """For each of `rows`: the chance that it is the answer, if there is one."""
        return shares(predicted(model, self.row_features, len(self.rows)))

    def document_chances(self, model: Network) -> Floats:
        """For each of `documents`: the chance that it bears on the question."""
        count = len(self.documents)
        return _chance(model, self.document_features, count) if count > 1 else np.ones(1)

    def bearing(self, model: Network) -> float:
        """The chance that the documents bear on the question at all."""
        return float(_chance(model, self.bearing_features)[0])

    def narrowness(self, model: Network, chances: Floats) -> float:
        """The chance that it asks for a fact, and not for an account."""
        return float(_chance(model, narrowness_features(self.matches, self.row_features, chances))[0])
