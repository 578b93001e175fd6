"""Of values that replace each other in dated documents, the one that the question wants."""

import numpy as np

from classy.language.figures import is_year
from classy.numeric.arrays import Floats, Ints
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question import cue_stems
from classy.scoring.features import Features

# A row states the same thing as the answer if it has this share of its words, values aside,
_SAME_WORDS = 0.6
# or if both give the figure that is asked for and it has this share of the answer's chance.
_RIVAL = 0.25
# Either way, it must match this much as well.
_AS_CLOSE = 0.85
_MOST_VERSIONS = 200
# A rival has this share of what the answer has of the question, if that asks for a figure.
_AS_FULLY, _GIVES = 0.6, 0.5


def versions(matches: Matches, answer: int, rows: Ints, chances: Floats, gives_figure: Floats) -> Ints:
    """The rows that give their own date's value for what `answer` tells, the wanted one first, and else the latest.

    `rows` are the likely answers, with their `chances`, and whether each `gives_figure` that is asked for.
    """
    analysis = matches.analysis

    def date_of(row: int) -> str:
        return analysis.documents[analysis.document_of[row]].date

    if not date_of(answer):
        return np.array([answer])
    is_figure = gives_figure > _GIVES
    likely = rows[is_figure & is_figure[rows == answer] & (chances >= _RIVAL * chances.max())].tolist()
    alike = sorted(_worded_alike(matches, answer).tolist(), key=date_of)
    alike = alike[: _MOST_VERSIONS // 2] + alike[-_MOST_VERSIONS // 2 :]
    least = _AS_CLOSE * _cover(matches, answer)
    found = [answer, *likely, *(row for row in alike if _cover(matches, row) >= least)]
    # Within one date, a like sentence is a parallel fact and no other version.
    dated = {date_of(row): row for row in reversed(found) if date_of(row)}
    asked = matches.question.stems
    dates = sorted(dated, reverse=not _wants_the_earliest(matches))
    if years := list(filter(is_year, asked)):
        # The question names its own time: an answer that says so stands, and else a document of that year gives it.
        dates.sort(key=lambda date: (date[:4] not in years, date != date_of(answer)))
        if np.isin(analysis.stem_terms(years), matches.index.stems_in(answer)).any():
            return np.array([answer])
    return np.array([dated[date] for date in dates])


def rivals(matches: Matches, answer: int, rows: Ints, features: Features) -> Ints:
    """Those of `rows` in other documents that take up the question about as fully as `answer`, with another figure."""
    analysis, own = matches.analysis, rows == answer
    gives = np.maximum(features["gives_figure"], features["gives_money"]) > _GIVES
    is_figure = matches.index.signs["figure"] | matches.index.signs["year"]
    is_figure[matches.index.stems_in(answer)] = False
    is_close = features["soft"] >= np.where(gives[own], _AS_FULLY, _AS_CLOSE) * features["soft"][own]
    is_close &= features["hard"] > 0
    wants_a_value = gives[own] | (matches.question.kind in ("", "other", "date"))
    is_elsewhere = analysis.document_of[rows] != analysis.document_of[answer]
    is_other = (analysis.content[rows] @ is_figure > 0) & (features["has_figure"] > 0)
    return rows[is_other & is_close & is_elsewhere & (features["has_figure"][own] > 0) & wants_a_value]


def revises(matches: Matches, row: int) -> bool:
    """It gives its figure as a change: "raised to 25", "is now 25"."""
    analysis, code = matches.analysis, matches.analysis.language.code
    tokens = analysis.tokens[slice(*analysis.token_starts[row : row + 2])]
    is_figure, is_level, is_limit, is_revising = (
        marks[tokens]
        for marks in (
            ~analysis.is_alphabetic,
            *(analysis.among(cue_stems(code, name)) for name in ("level", "limit", "revising")),
        )
    )
    # Not "up to 25", nor "20 to 25".
    return bool(is_revising.any() or (is_figure[2:] & is_level[1:-1] & ~(is_figure | is_limit)[:-2]).any())


def names_its_time(matches: Matches) -> bool:
    """The question is about some year, or about how things were at first."""
    return _wants_the_earliest(matches) or any(map(is_year, matches.question.stems))


def _wants_the_earliest(matches: Matches) -> bool:
    return not set(cue_stems(matches.analysis.language.code, "earliest")).isdisjoint(matches.question.stems)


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
