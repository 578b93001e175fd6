"""The chance that a sentence leans on its context, though no rule shows it.

Each cue has its own chance of being a real tie. training/grammar_leaning.py fits these on the difference between the
first sentences of articles, which stand alone, and later ones.
"""

import json
import math
from collections.abc import Sequence
from functools import cache

from classy.files import RESOURCES
from classy.language.tokens import written_words
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import Description

WEIGHTS = RESOURCES / "weights" / "leaning.json"


def cues_in(text: str, things: Sequence[Description], code: str) -> list[str]:
    """The weak signs of leaning in a sentence that `described` these things. Those in capitals are no words."""
    cues, words = Cues.of(code), written_words(text)
    found = list(cues.weak_cue.intersection([*map(str.lower, words[:1]), *words[1:]]))
    found += {"SUBJECT" if thing.is_subject else "STAND-IN" if thing.is_stand_in else "OBJECT" for thing in things}
    return found


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text("utf-8"))["weights"]
    return weights


def chance_of_leaning(text: str, things: Sequence[Description], code: str) -> float:
    weights = _weights()
    return 1 - math.exp(-math.fsum(weights.get(cue, 0) for cue in cues_in(text, things, code)))
