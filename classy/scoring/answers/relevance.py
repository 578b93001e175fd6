"""What the fitted models make of a question."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints
from classy.numeric.network import Network
from classy.scoring.answers.document_features import document_features
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question_features import bearing_features, narrowness_features
from classy.scoring.answers.row_features import row_features
from classy.scoring.features import Features, predicted

# A word is held by one that is this like it.
_HELD = 0.7
# What is left of a row's chance in a document about something else.
_UNANCHORED = 0.001
# And if a figure or a date is asked for and it has none. Questions that copy their text teach this too little.
_NO_FIGURE = 0.4
# And if it has none of the question's words, where another has the whole. Questions written to be hard teach too much.
_OTHER_WORDS, _WHOLE = 0.3, 0.99
# What is left of the chance of an answer, if names that no document holds are this share of the question.
_ABSENT, _MAIN_SHARE = 0.15, 0.5
_MANY_ROWS = 200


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

    @cached_property
    def _anchoring(self) -> Floats:
        """For each of `rows`: less than 1 if other documents hold more of what the question is placed by."""
        matches, (starts, document_of) = self.matches, self.matches.documents
        weights = matches.telling * [term.is_anchor for term in matches.terms]
        held = (np.maximum.reduceat(matches.soft, starts) >= _HELD) @ weights
        return np.maximum(held / (held.max() or 1), _UNANCHORED ** (1 / 3))[document_of[self._shortlist[0]]] ** 3

    def answer_chances(self, model: Network) -> Floats:
        """For each of `rows`: the chance that it is the answer, if there is one."""
        features = self.row_features
        lacks = features["lacks_kind"] * (1 - features["has_year"]) * (features["asks_figure"] or features["asks_date"])
        is_outdone = (features["hard"] == 0) & (features["hard"].max() >= _WHOLE) & ~features["has_pronoun"]
        odds = predicted(model, features, len(self.rows)) * self._anchoring
        return shares(odds * _NO_FIGURE**lacks * _OTHER_WORDS**is_outdone)

    def document_chances(self, model: Network) -> Floats:
        """For each of `documents`: the chance that it bears on the question."""
        count = len(self.documents)
        return _chance(model, self.document_features, count) if count > 1 else np.ones(1)

    def bearing(self, model: Network) -> float:
        """The chance that the documents bear on the question at all."""
        matches = self.matches
        # Among many documents, some passage has a question's other words by chance. That does not make up for a name.
        is_name = np.array([term.is_name and not term.word.isupper() for term in matches.terms])
        absent = shares(matches.telling) @ (is_name & ((matches.soft.max(0) < _HELD) | self._is_torn(is_name)))
        doubt = _ABSENT if absent >= _MAIN_SHARE and len(matches.rows) > _MANY_ROWS else 1
        return float(_chance(model, self.bearing_features)[0]) * doubt

    def _is_torn(self, is_name: Bools) -> Bools:
        """Per term: it is part of a name such as "Tour de France", whose words all occur, but never together."""
        matches, stems = self.matches, self.matches.question.stems
        stop_words, is_torn = matches.analysis.language.stop_words, np.zeros(len(is_name), bool)
        for pair in map(list, pairwise(np.flatnonzero(is_name).tolist())):
            first, last = (stems.index(matches.terms[each].stem) for each in pair)
            is_one_name = last - first <= 2 and stop_words.isdisjoint(stems[first:last])
            held = matches.soft[:, pair] >= _HELD
            is_torn[pair] |= is_one_name and held.any(0).all() and not held.all(1).any()
        return is_torn

    def narrowness(self, model: Network, chances: Floats) -> float:
        """The chance that it asks for a fact, and not for an account."""
        return float(_chance(model, narrowness_features(self.matches, self.row_features, chances))[0])
