import pytest

import classy

FERRY = "The ferry Aurora, which was built in Turku, ran aground near the harbour, spilling diesel."


def trimmed(*others):
    return classy.split([FERRY, *others], trim=True)[0]


def test_a_phrase_goes_if_another_source_leaves_it_out():
    assert trimmed("The ferry Aurora ran aground near the harbour and lost power.") == (
        "The ferry Aurora ran aground near the harbour."
    )


def test_a_phrase_that_the_other_source_has_too_stays():
    assert "spilling" in trimmed("The ferry Aurora ran aground near the harbour and was spilling diesel.")


@pytest.mark.parametrize(
    "other",
    [
        "The ferry Borealis ran aground near the harbour.",
        "The ferry Aurora never ran aground near the harbour.",
        "The ferry Aurora, a replica, ran aground near the harbour (in a film).",
    ],
)
def test_another_statement_is_no_witness(other):
    assert trimmed(other) == FERRY


def test_a_source_is_not_its_own_witness():
    text = f"{FERRY} The ferry Aurora ran aground near the harbour."
    assert classy.split([text, "A ferry, the Aurora, sails near the harbour."], trim=True)[0] == FERRY
