import random
from dataclasses import replace

import numpy as np

from classy.evaluation.pyramid.automatic import PyramidScorer
from classy.evaluation.pyramid.ducview import Contributor, Fragment, Model, Pyramid, Scu
from classy.language import load_language
from classy.model import Document
from classy.scoring.content import Content
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import approximate_oracle
from classy.settings import Request
from classy.summarizers.weights import load_settings
from classy.text.analysis import analyse
from classy.tuning.content import fit_content_model
from classy.tuning.examples import Example

NOUNS = [
    f"{a}{b}{c}" for a in ("bar", "kel", "mor", "tul", "zan") for b in "aeiou" for c in ("dok", "fim", "gat", "lup")
]


def example(seed, units_are_said):
    """Half the sentences have "said". The pyramid's units are those, or else the others."""
    draw = random.Random(seed)
    texts = [f"The {' '.join(draw.sample(NOUNS, 6))} {('said', 'fell')[at % 2]}." for at in range(24)]
    documents = [Document(str(at), " ".join(texts[at : at + 6])) for at in range(0, 24, 6)]
    units = [text[4:-6] for text in texts[not units_are_said :: 2]]
    scus = (Scu(unit, unit, (Contributor(unit, 0, (Fragment(unit, 0, len(unit)),)),)) for unit in units)
    scorer = PyramidScorer(Pyramid((Model("A", ""),), tuple(scus)))
    evidence = Evidence(analyse(documents, (), load_language("en")), Request())
    return Example(str(seed), "year", seed, evidence, (), None, None, pyramid=scorer)


def test_the_model_learns_from_the_pyramids_which_sentences_carry_units():
    settings = load_settings("classy")
    for units_are_said in (True, False):
        *lessons, unseen = (example(seed, units_are_said) for seed in range(4))
        content = Content(unseen.evidence, approximate_oracle(unseen.evidence, settings), np.arange(24))
        density = content.density(fit_content_model(lessons, settings))
        assert (density[::2].mean() > 1.2) if units_are_said else (density[::2].mean() < 0.8)


def test_without_pyramids_there_is_no_model():
    assert fit_content_model([replace(example(0, True), pyramid=None)], load_settings("classy")) is None
