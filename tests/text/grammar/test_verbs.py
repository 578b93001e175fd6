import pytest

from classy.language.lexicon import load_lexicon
from classy.text.grammar.verbs import base_form, find_verb

ENGLISH = load_lexicon("en")


@pytest.mark.parametrize(
    "marked",
    [
        "The bridge *remains closed",
        "The remains *were found",
        "A retired judge *will lead it",
        "The judge *retired",
        "Three armed men *fled",
        "Three *died on Monday",
        "Flight 93 *crashed",
        "Doctors *recommend rest",
        "The will *was read",
        "United *won",
        "A hundred acres of flooded land",
        "To reduce costs",
    ],
)
def test_the_first_finite_verb(marked):
    expected = next((at for at, word in enumerate(marked.split()) if word[0] == "*"), None)
    assert find_verb(marked.replace("*", "").split(), ENGLISH) == expected


def test_base_forms():
    assert [base_form(word, ENGLISH) for word in ("rose", "risen", "roses")] == ["rise", "rise", "roses"]
