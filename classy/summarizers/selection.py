"""What every method hands back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from classy.model import Story
from classy.numeric.arrays import Floats, Ints
from classy.text.analysis import Analysis

KNOWN = "it repeats what is known"
REPEAT = "it repeats a chosen sentence"
OUTSCORED = "it scores too low"
NO_ROOM = "others make better use of the words"
OVERLAP = "it has most of its words in common with a chosen sentence"
ADDS_LITTLE = "it adds too little to the summary"
COPY = "it is a copy of another sentence"
OUTDATED = "a later report says otherwise"
CONTEXT = "it is printed for the sake of the sentence beside it"


class Pick(NamedTuple):
    row: int
    text: str  # as it is to be printed, less any speaker's label


@dataclass(frozen=True)
class Selection:
    picks: list[Pick]  # in reading order
    scores: Floats  # per row
    # Why a selectable row was dropped, where it was not simply outscored; or why a pick was kept.
    reasons: dict[int, str] = field(default_factory=dict)
    # For a dropped row: the row that it repeats, or that took its place.
    instead: dict[int, int] = field(default_factory=dict)
    # Where the documents hold several stories: those, and each picked row's story by number.
    stories: tuple[Story, ...] = ()
    story_of: dict[int, int] = field(default_factory=dict)


def cost(analysis: Analysis, pick: Pick) -> int:
    """The words that a pick takes from the budget."""
    return len(pick.text.split()) + len(analysis.sentences[pick.row].speaker.split())


def joined(parts: Iterable[tuple[Ints, Selection]], size: int) -> Selection:
    """Selections from narrowed analyses, each given with its rows in the whole, as one selection of `size` rows."""
    whole = Selection([], np.zeros(size))
    for rows, part in parts:
        outer = rows.tolist()
        whole.picks.extend(Pick(outer[row], text) for row, text in part.picks)
        whole.scores[rows] = part.scores
        whole.reasons.update((outer[row], reason) for row, reason in part.reasons.items())
        whole.instead.update((outer[row], outer[other]) for row, other in part.instead.items())
    return whole
