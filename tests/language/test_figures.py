import random

import pytest

from classy.language.figures import FigureWords, tokens_in


def read(text, code="en"):
    return " ".join(token.text for token in tokens_in(text, code))


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Three hundred thousand", "300000"),
        ("a dozen eggs", "12 eggs"),
        ("£2.5bn", "2500000000 pounds"),
        ("$5m for 5m of cable", "5000000 dollars for 5 m of cable"),
        ("in 1990 two ships", "in 1990 2 ships"),
        ("two hundred and fifty and ten", "250 and 10"),
        ("five and six", "5 and 6"),
        ("1,200 or 12,34 or 4.1.10 or 5.0.", "1200 or 12,34 or 4.1.10 or 5.0"),
        ("−4, +4 and 3-1", "-4 , +4 and 3-1"),
        ("AA- or C++?", "AA - or C + + ?"),
        ("Formula One", "Formula One"),
    ],
)
def test_english(text, tokens):
    assert read(text) == tokens


def test_dutch_has_other_marks():
    assert read("1.200 mensen en 2,5 miljoen", "nl") == "1200 mensen en 2500000"


def spelled(number):
    words = FigureWords.of("en")
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            joint = " and " if number % size < 100 else " "
            return f"{spelled(number // size)} {name}" + (joint + spelled(number % size) if number % size else "")
    if number < 20:
        return words.ones[number]
    return words.tens[number // 10 - 2] + (f"-{words.ones[number % 10]}" if number % 10 else "")


def test_any_number_is_read_back_from_its_words():
    chance = random.Random(0)
    for number in [*range(130), *(chance.randrange(10 ** chance.randint(3, 9)) for _ in range(300))]:
        assert read(spelled(number)) == read(spelled(number).replace("-", " ")) == read(f"{number:,}") == str(number)


def test_a_token_spans_its_text():
    text = "It cost $2 million."
    assert [text[token.start : token.end] for token in tokens_in(text, "en")][:3] == ["It", "cost", "$2 million"]
