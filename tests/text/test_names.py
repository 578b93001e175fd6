import pytest

from classy.language import load_language
from classy.text.grammar.names import is_surname, names_in

ENGLISH = load_language("en")


@pytest.mark.parametrize(
    ("text", "introduced", "alone"),
    [
        ("Dana Voss met Roy on Monday.", {"Voss"}, {"Roy"}),
        ("Dana Voss resigned, and Voss's deputy took over.", {"Voss"}, set()),
        ("On Monday Voss met Dr. Roy.", set(), {"Voss", "Roy"}),
        ("The prize went to Piet van der Berg and Ana K. Roy.", {"Berg", "Roy"}, set()),
    ],
)
def test_names(text, introduced, alone):
    assert names_in(text, ENGLISH) == (introduced, alone)


def test_a_surname_follows_another_name_at_its_first_use():
    text = "In Tolby, Dana Voss opened the mill. Voss then left Tolby."
    assert is_surname("Voss", text, 0, ENGLISH)
    assert not is_surname("Tolby", text, 0, ENGLISH)
