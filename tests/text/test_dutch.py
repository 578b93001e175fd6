from pathlib import Path

import pytest

import classy
from classy.language import load_language
from classy.scoring.query import topic_stems
from classy.text.grammar.reference import Lean, leaning

EXAMPLE = Path(__file__).parents[2] / "examples" / "nl"
DUTCH = load_language("nl")


@pytest.mark.parametrize(
    ("text", "lean"),
    [
        ("Er zijn drie huizen ontruimd.", None),
        ("Het ziekenhuis krijgt een nieuwe vleugel.", None),
        ("Dit jaar sluit de haven.", None),
        ("Wethouder Bakker zei dat hij de weg sluit.", None),
        ("Bewoners zeggen dat ze blijven.", None),
        ("Vorige week zei hij dat de weg dicht blijft.", Lean.PERSON),
        ("Zijn advocaat gaat in beroep.", Lean.CONTEXT),
        ("Dit plan kost veel geld.", Lean.CONTEXT),
        ("Ze willen een nieuwe brug.", Lean.CONTEXT),
        ("Daarbij zijn geen scheuren gevonden.", Lean.CONTEXT),
        ("De school blijft echter open.", Lean.CONTEXT),
    ],
)
def test_what_a_sentence_leans_on(text, lean):
    assert leaning(text, "nl") == lean


def test_request_words_are_no_query_terms():
    assert topic_stems("Geef een overzicht en beschrijf de schade.", DUTCH) == DUTCH.stem(["schade"])


@pytest.mark.parametrize("method", ["classy", "mead"])
def test_the_example(method):
    first = classy.summarize([EXAMPLE / "dag1"], "Wat is de oorzaak?", language="nl", method=method)
    assert "oorzaak" in first.text
    update = classy.summarize([EXAMPLE / "dag2"], known=[EXAMPLE / "dag1"], language="nl", method=method)
    assert "waterleiding" in update.text
    assert "dertig meter" not in update.text
    assert "zes weken" not in update.text
