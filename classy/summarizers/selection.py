"""What every method hands back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from classy.model import Story
from classy.numeric.arrays import Floats
from classy.text.analysis import Analysis

KNOWN = "it repeats what is known"
REPEAT = "it repeats a chosen sentence"
OUTSCORED = "it scores too low"
NO_ROOM = "others make better use of the words"


class Pick(NamedTuple):
    row: int
    text: str  # as it is to be printed, less any speaker's label


@dataclass(frozen=True)
class Selection:
    picks: list[Pick]  # in reading order
    scores: Floats  # per row
    # Why a selectable row was dropped, where it was not simply outscored; or why a pick was kept.
    reasons: dict[int, str] = field(default_factory=dict)
    # Where the documents hold several stories: those, and each picked row's story by number.
    stories: tuple[Story, ...] = ()
    story_of: dict[int, int] = field(default_factory=dict)


def cost(analysis: Analysis, pick: Pick) -> int:
    """The words that a pick takes from the budget."""
    return len(pick.text.split()) + len(analysis.sentences[pick.row].speaker.split())
