import pytest

from classy.text.grammar.descriptions import described, has_vague_subject
from classy.text.grammar.reference import points_back


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("The drug lowers blood pressure.", ["drug"]),
        ("The drug makers lost.", []),
        ("The company's shares fell after the new ruling.", ["company", "ruling"]),
        ("The company that runs Acme will close.", []),
        ("The study published in May found no link.", []),
        ("Shares in Altair fell after the company cut jobs.", []),
        ("Ann Lee, the mayor, resigned.", []),
        ("The economy grew.", []),
    ],
)
def test_bare_descriptions(text, nouns):
    assert [thing.noun for thing in described(text, "en")] == nouns


def test_vague_subjects():
    assert has_vague_subject("The central bank cited weak demand.", "en")
    assert not has_vague_subject("The bank of Norvia cited weak demand.", "en")


def test_a_mere_connective_does_not_point_back():
    assert not points_back("However, the pool also closed.", "en")
    assert points_back("Bolt followed suit", "en")
