"""The rows that are likely to answer a question and each of its parts."""

from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first
from classy.numeric.network import Network
from classy.scoring.answers.latest import versions
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import parts_of
from classy.scoring.answers.relevance import Relevance
from classy.scoring.answers.rescoring import rescored

# A part of a question is answered if the documents have this chance of bearing on it.
_PART_BEARING = 0.3
# A row that has no word like the question's, and does not follow one that has, needs this chance.
_UNMATCHED_CHANCE = 0.04
_SOME_MATCH = 0.2
# A row with this share of the question, restated on so many dates, is a value that is kept up to date.
_WHOLE_QUESTION, _VERSIONS = 0.5, 4


class Models(NamedTuple):
    answer: Network
    document: Network
    bearing: Network
    narrowness: Network


class Likely(NamedTuple):
    chances: dict[int, float]  # by row, in the order in which they may open the summary
    stale: list[int]  # the rows whose value the first one replaces


def likely_answers(relevance: Relevance, models: Models, encoder: str, documents: Bools, least: float) -> Likely:
    """Beside the best, only rows of these of `relevance.documents` that have the chance `least`."""
    analysis = relevance.matches.analysis
    whole = _likely(relevance, models.answer, encoder, documents, least)
    near, found = analysis.document_of[list(whole.chances)], {}
    for part in parts_of(relevance.matches.question, analysis.language):
        own = Relevance(Matches(analysis, part))
        if len(own.rows) and own.bearing(models.bearing) >= _PART_BEARING:
            # "And how many were hurt?" is about what the whole is about.
            rows = _likely(own, models.answer, encoder, np.isin(own.documents, near), 0).chances
            found[next((row for row in rows if analysis.document_of[row] in near), next(iter(rows)))] = 1.0
    return Likely(found | {row: chance for row, chance in whole.chances.items() if row not in found}, whole.stale)


def _likely(relevance: Relevance, model: Network, encoder: str, documents: Bools, least: float) -> Likely:
    matches, rows, features = relevance.matches, relevance.rows, relevance.row_features
    chances = relevance.answer_chances(model)
    if encoder:
        chances = rescored(matches.analysis, matches.question.text, rows, chances, encoder)
    ranked = best_first(chances)
    best = _fullest(relevance, ranked[:3])
    for place in _joined(relevance, ranked, best):
        chances[place] = max(chances[place], chances[best] / 2)
    is_matched = np.maximum(features["soft"], features["before"]) >= _SOME_MATCH
    is_kept = chances >= np.where(is_matched, least, _UNMATCHED_CHANCE * bool(least))
    is_kept &= documents[np.searchsorted(relevance.documents, matches.analysis.document_of[rows])]
    wanted, *stale = versions(matches, int(rows[best]), rows, chances, features["gives_figure"]).tolist()
    others = {int(rows[at]): float(chances[at]) for at in best_first(chances) if is_kept[at]}
    others = {row: chance for row, chance in others.items() if row not in (wanted, *stale)}
    return Likely({wanted: float(chances.max())} | others, stale)


def _fullest(relevance: Relevance, places: Ints) -> int:
    """The first of these places in `relevance.rows`, unless another has all its words and more of the question's."""
    held = relevance.row_features["hard"]
    first, *others = (set(relevance.matches.index.stems_in(row).tolist()) for row in relevance.rows[places])
    fuller = (at for at, stems in zip(places[1:], others, strict=True) if first <= stems and held[at] > held[places[0]])
    return int(next(fuller, places[0]))


def _joined(relevance: Relevance, ranked: Ints, best: int) -> list[int]:
    """For each of "the council and the army" that the `best` row leaves out: the likeliest that has it."""
    matches = relevance.matches
    holds = matches.hard[np.searchsorted(matches.rows, relevance.rows)] > 0
    missing = [column for column, term in enumerate(matches.terms) if term.is_joined and not holds[best, column]]
    return [place for column in missing for place in ranked[holds[ranked, column]][:1].tolist()]


def has_versions(relevance: Relevance, chances: Floats) -> bool:
    """Many dated documents match the question because each restates one value, not because it is broad."""
    best, matches, features = int(chances.argmax()), relevance.matches, relevance.row_features
    if not matches.question.kind or max(features["soft"][best], features["telling"][best]) < _WHOLE_QUESTION:
        return False
    return len(versions(matches, int(relevance.rows[best]), relevance.rows, chances, chances * 0)) >= _VERSIONS
