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


def test_stop_words_alone_give_a_note(caplog):
    assert classy.units("It is what it is.").units == ()
    assert "no content units" in caplog.text


@pytest.mark.parametrize("options", [{"count": 0}, {"count": 10**6}, {"count": 2.5}, {"seed": -1}])
def test_bad_numbers_are_refused(options):
    with pytest.raises(ClassyError, match="whole number"):
        classy.units(DOCUMENTS, **options)
