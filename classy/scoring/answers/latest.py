"""Of values that replace each other in dated documents, the one that the question wants."""

import numpy as np

from classy.numeric.arrays import Floats, Ints
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question import cue_stems

# A row states the same thing as the answer if it has this share of its words, values aside,
_SAME_WORDS = 0.6
# or if both give the figure that is asked for and it has this share of the answer's chance.
_RIVAL = 0.25
# Either way, it must match this much as well.
_AS_CLOSE = 0.85
_MOST_VERSIONS = 200


def versions(matches: Matches, answer: int, rows: Ints, chances: Floats, gives_figure: Floats) -> Ints:
    """The rows that give their own date's value for what `answer` tells, the wanted one first, and else the latest.

    `rows` are the likely answers, with their `chances`, and whether each `gives_figure` that is asked for.
    """
    analysis = matches.analysis

    def date_of(row: int) -> str:
        return analysis.documents[analysis.document_of[row]].date

    if not date_of(answer):
        return np.array([answer])
    is_figure = gives_figure > 0.5
    rivals = rows[is_figure & is_figure[rows == answer] & (chances >= _RIVAL * chances.max())].tolist()
    alike = sorted(_worded_alike(matches, answer).tolist(), key=date_of)
    alike = alike[: _MOST_VERSIONS // 2] + alike[-_MOST_VERSIONS // 2 :]
    least = _AS_CLOSE * _cover(matches, answer)
    found = [answer, *rivals, *(row for row in alike if _cover(matches, row) >= least)]
    # Within one date, a like sentence is a parallel fact and no other version.
    dated = {date_of(row): row for row in reversed(found) if date_of(row)}
    asked = matches.question.stems
    dates = sorted(dated, reverse=set(cue_stems(analysis.language.code, "earliest")).isdisjoint(asked))
    if years := [stem for stem in asked if len(stem) == 4 and stem.isdigit()]:
        # The question names its own time: an answer that says so stands, and else a document of that year gives it.
        dates.sort(key=lambda date: (date[:4] not in years, date != date_of(answer)))
        if np.isin(analysis.stem_terms(years), matches.index.stems_in(answer)).any():
            return np.array([answer])
    return np.array([dated[date] for date in dates])


def _cover(matches: Matches, row: int) -> float:
    return float(matches.likeness[matches.index.stems_in(row)].max(0, initial=0) ** 2 @ shares(matches.telling))


def _worded_alike(matches: Matches, answer: int) -> Ints:
    analysis, index = matches.analysis, matches.index
    stems = matches.index.stems_in(answer)
    is_value = index.signs["figure"][stems] | index.signs["date"][stems]
    # A name is the value only where one is asked for. Elsewhere, another name makes another fact.
    names = analysis.is_name[stems] & ~is_value
    is_value |= names & (matches.question.kind in ("person", "place"))
    frame = stems[~is_value | np.isin(stems, matches.stems)]
    if not len(frame):
        return np.empty(0, int)
    holders = [analysis.rows_holding(stem) for stem in frame]
    rows, places = np.unique(np.concatenate(holders), return_inverse=True)
    held = np.bincount(places, np.repeat(shares(index.rarities[frame]), list(map(len, holders))))
    return rows[(held >= _SAME_WORDS) & analysis.selectable[rows]]
