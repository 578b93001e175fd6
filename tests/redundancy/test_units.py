import json

import pytest

import classy
from classy import ClassyError

STORIES = [
    ["Flames destroyed the timber warehouse.", "Voters elected a young mayor.", "Drought ruined the barley harvest."],
    ["Drought has ruined the barley harvest.", "The timber warehouse was destroyed by flames."],
    ["A young mayor was elected by the voters.", "Flames have destroyed a timber warehouse."],
]
DOCUMENTS = [" ".join(story) for story in STORIES]


@pytest.mark.parametrize("seed", range(3))
def test_planted_units_are_found_with_the_most_shared_first(seed):
    found = classy.units(DOCUMENTS, seed=seed).units
    assert set(found[0].terms) == {"flames", "destroyed", "timber", "warehouse"}
    assert {frozenset(one.text for one in unit.sentences) for unit in found} == {
        frozenset(text for story in STORIES for text in story if word in text) for word in ("timber", "mayor", "barley")
    }


def test_the_number_of_units_can_be_given(command, tmp_path):
    (tmp_path / "news.txt").write_text("\n\n".join(DOCUMENTS))
    (unit,) = json.loads(command("units", tmp_path, "--units", 1, "--format", "json").out)["units"]
    assert unit["sentences"] == [text for story in STORIES for text in story]
    assert unit["sources"][0] == {"document": "news.txt", "start": 0, "end": len(STORIES[0][0])}
    assert f"\n    {STORIES[0][0]} (news.txt)\n" in command("units", tmp_path).out


def test_the_matrices_are_those_of_the_units():
    found = classy.units(DOCUMENTS)
    assert found.topic_matrix.shape == (len(found.terms), len(found.units))
    assert found.topic_matrix.sum(axis=0) == pytest.approx(1)
    assert found.sentence_matrix.sum(axis=0) == pytest.approx(1)
    for number, unit in enumerate(found.units):
        assert found.terms[found.topic_matrix[:, number].argmax()] in unit.terms
        likeliest = found.sentence_matrix.argmax(axis=0) == number
        assert tuple(one for one, held in zip(found.sentences, likeliest, strict=True) if held) == unit.sentences


def test_the_command_exports_the_matrices(command, tmp_path):
    (tmp_path / "news.txt").write_text("Flames destroyed flames.")
    found = json.loads(command("units", tmp_path, "--units", 1, "--format", "matrices").out)
    # Counts of 2 and 1, each with a prior of 1.5.
    chances = dict(zip(found["terms"], found["topic_matrix"], strict=True))
    assert chances == {"flames": [pytest.approx(3.5 / 6)], "destroyed": [pytest.approx(2.5 / 6)]}
    assert found["sentence_matrix"] == [[1]]


def test_too_many_words_are_refused():
    with pytest.raises(ClassyError, match="at most 200,000"):
        classy.units("The dam burst. " * 70_000)


def test_stop_words_alone_give_a_note(caplog):
    assert classy.units("It is what it is.").units == ()
    assert "no content units" in caplog.text


@pytest.mark.parametrize("options", [{"count": 0}, {"count": 10**6}, {"count": 2.5}, {"seed": -1}])
def test_bad_numbers_are_refused(options):
    with pytest.raises(ClassyError, match="whole number"):
        classy.units(DOCUMENTS, **options)
