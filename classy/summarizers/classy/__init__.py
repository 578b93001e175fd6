"""CLASSY: an oracle for the terms of a human summary, and the sentences that cover them best."""

from functools import partial

from classy.numeric.arrays import Floats
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import approximate_oracle, oracle_of
from classy.settings import ClassySettings
from classy.summarizers.classy.compose import compose
from classy.summarizers.classy.stories import by_story
from classy.summarizers.selection import Selection


def select(evidence: Evidence, settings: ClassySettings) -> Selection:
    if not settings.reading_rules:
        return _general(evidence, settings)
    return by_story(evidence, partial(_general, settings=settings))


def select_by(evidence: Evidence, weights: Floats, settings: ClassySettings) -> Selection:
    """The selection, with these chances for the terms in place of the oracle's."""
    return compose(evidence, oracle_of(evidence, weights, settings), settings)


def _general(evidence: Evidence, settings: ClassySettings) -> Selection:
    return compose(evidence, approximate_oracle(evidence, settings), settings)
