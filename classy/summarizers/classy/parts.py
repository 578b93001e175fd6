"""The parts of a question, each of which wants a sentence: "Describe the causes, the damage and the relief work"."""

import re

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first
from classy.scoring.evidence import Evidence
from classy.scoring.query import topic_stems
from classy.summarizers.classy.words import ReadingWords

_MOST_PARTS = 10
# A word that more of the rows hold than this is the subject, which every part shares.
_SUBJECT_FROM = 0.15
# A row takes up a part if it has this much of what the best row has of it.
_TAKES_UP = 0.7


def rows_by_part(evidence: Evidence) -> Bools:
    """(rows, parts): the row takes up that part. A question of one part has none."""
    analysis = evidence.analysis
    joints = ReadingWords.of(analysis.language.code).coordinator
    pieces = re.split(
        "|".join([r"[.?;:,](?:\s|$)", *(rf"\b{word}\b" for word in sorted(joints))]), evidence.request.query
    )
    parts = [set(topic_stems(piece, analysis.language)).intersection(evidence.specifics) for piece in pieces]
    parts = [part for part in parts if part][:_MOST_PARTS]
    if len(parts) < 2:
        return np.zeros((len(analysis.sentences), 0), bool)
    holders = np.bincount(analysis.content.indices, minlength=len(analysis.stems))
    telling = evidence.rarity * ~evidence.in_title * (holders <= max(_SUBJECT_FROM * len(analysis.sentences), 2))
    matches: Floats = analysis.content @ np.column_stack([analysis.among(list(part)) * telling for part in parts])
    matches *= (analysis.selectable & ~evidence.known.old)[:, None]
    return (matches > 0) & (matches >= _TAKES_UP * matches.max(0))


def best_of_each(parts: Bools, scores: Floats) -> Ints:
    """The two best rows for each part."""
    ranked = best_first(scores)
    return ranked[(parts[ranked] & (parts[ranked].cumsum(0) <= 2)).any(1)]
