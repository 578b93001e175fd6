"""CLASSY: an oracle for the terms of a human summary, and the sentences that cover them best."""

from classy.scoring.evidence import Evidence
from classy.scoring.oracle import approximate_oracle
from classy.settings import ClassySettings
from classy.summarizers.classy.compose import compose
from classy.summarizers.selection import Selection

SETTINGS = ClassySettings


def select(evidence: Evidence, settings: ClassySettings) -> Selection:
    return compose(evidence, approximate_oracle(evidence, settings), settings)
