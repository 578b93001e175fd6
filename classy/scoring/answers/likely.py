"""The rows that are likely to answer a question and each of its parts."""

from typing import NamedTuple

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first
from classy.numeric.network import Network
from classy.scoring.answers.latest import names_its_time, revises, rivals, versions
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import parts_of
from classy.scoring.answers.relevance import Relevance
from classy.scoring.answers.rescoring import rescored

# A part of a question is answered if the documents have this chance of bearing on it.
_PART_BEARING = 0.3
# A row that has no word like the question's, and does not follow one that has, needs this chance.
_UNMATCHED_CHANCE = 0.04
_SOME_MATCH = 0.2
# A document's chance of bearing on the question, beside the best one's: it is likely to, or it may hold an answer.
LIKELY, _SOME_BEARING = 0.7, 0.05
# An answer from a document that is not likely to needs this share of the best one's chance, times that document's.
_ELSEWHERE = 0.06
# Another document's figure needs this share of the best one's chance; or, if it is given as a change, only this.
_RIVAL_CHANCE, _CHANGE_CHANCE = 0.2, 0.01
_SHORT_SECTION = 7  # rows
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
    rival: int | None  # the row that gives another figure than the first, where no date settles it


def likely_answers(relevance: Relevance, models: Models, encoder: str, documents: Floats, least: float) -> Likely:
    """Beside the best, only rows that have the chance `least`. `documents` holds each of `relevance.documents`' own."""
    analysis = relevance.matches.analysis
    whole = _likely(relevance, models.answer, encoder, documents, least)
    near, found = analysis.document_of[list(whole.chances)], {}
    for part in parts_of(relevance.matches.question, analysis.language):
        own = Relevance(Matches(analysis, part))
        if len(own.rows) and own.bearing(models.bearing) >= _PART_BEARING:
            # "And how many were hurt?" is about what the whole is about.
            rows = _likely(own, models.answer, encoder, 1.0 * np.isin(own.documents, near), 0).chances
            found[next((row for row in rows if analysis.document_of[row] in near), next(iter(rows)))] = 1.0
    others = {row: chance for row, chance in whole.chances.items() if row not in found}
    return whole._replace(chances=found | others)


def _likely(relevance: Relevance, model: Network, encoder: str, documents: Floats, least: float) -> Likely:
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
    is_kept |= _in_its_section(relevance, best)
    owners = matches.analysis.document_of[rows]
    bearing = documents[np.searchsorted(relevance.documents, owners)]
    if bearing[best] <= LIKELY:
        # The answer lies outside the likeliest story, which then counts only as far as that answer may be wrong.
        bearing = np.where(owners == owners[best], 1, bearing * (1 - chances[best]))
    is_elsewhere = (owners != owners[best]) & (bearing < LIKELY)
    is_kept &= (bearing >= _SOME_BEARING) & ~(
        is_elsewhere & (chances * bearing < _ELSEWHERE * chances[best] * bool(least))
    )
    best, rival = _with_rival(relevance, best, chances)
    wanted, *stale = versions(matches, int(rows[best]), rows, chances, features["gives_figure"]).tolist()
    others = {int(rows[at]): float(chances[at]) for at in best_first(chances) if is_kept[at]}
    others = {row: chance for row, chance in others.items() if row not in (wanted, *stale)}
    if rival is None or rival in (wanted, *stale):
        return Likely({wanted: float(chances.max())} | others, stale, None)
    return Likely({wanted: float(chances.max()), rival: float(chances.max()) / 2} | others, stale, rival)


def _with_rival(relevance: Relevance, best: int, chances: Floats) -> tuple[int, int | None]:
    """The place of the answer, and the row that gives another document's figure for it. A change of it comes first."""
    matches, rows = relevance.matches, relevance.rows
    found = np.flatnonzero(np.isin(rows, rivals(matches, int(rows[best]), rows, relevance.row_features)))
    found = found[best_first(chances[found])]
    documents = matches.analysis.documents
    for place in found[chances[found] >= _CHANGE_CHANCE * chances[best]].tolist():
        ours, theirs = (documents[matches.analysis.document_of[rows[each]]].date for each in (best, place))
        is_later = theirs >= ours or not theirs
        if is_later and revises(matches, rows[place]) and not (revises(matches, rows[best]) or names_its_time(matches)):
            return place, int(rows[best])
        if chances[place] >= _RIVAL_CHANCE * chances[best]:
            return best, int(rows[place])
    return best, None


def _fullest(relevance: Relevance, places: Ints) -> int:
    """The first of these places in `relevance.rows`, unless another has all its words and more of the question's."""
    held = relevance.row_features["hard"]
    first, *others = (set(relevance.matches.index.stems_in(row).tolist()) for row in relevance.rows[places])
    fuller = (at for at, stems in zip(places[1:], others, strict=True) if first <= stems and held[at] > held[places[0]])
    return int(next(fuller, places[0]))


def _in_its_section(relevance: Relevance, best: int) -> Bools:
    """Per row: it stands with the `best` under a heading that takes up the question, as the items of a list do."""
    analysis, row = relevance.matches.analysis, int(relevance.rows[best])
    start, end = analysis.document_starts[analysis.document_of[row] :][:2]
    near = np.arange(max(start, row - _SHORT_SECTION), min(end, row + _SHORT_SECTION + 1))
    heads = near[analysis.is_heading[near]]
    first, last = heads[heads < row].max(initial=-1), heads[heads > row].min(initial=end)
    is_apt = relevance.row_features["heading"][best] >= _SOME_MATCH and first > start and last - first <= _SHORT_SECTION
    return (relevance.rows > first) & (relevance.rows < last) & is_apt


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
