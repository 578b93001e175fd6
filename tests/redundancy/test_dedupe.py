import json
import os
import random
import subprocess
import sys

import pytest

import classy
from classy import ClassyError

WHITTINGTON = [
    "Whittington is an attorney.",
    "Cheney shot Whittington, the attorney.",
    "Whittington, an attorney, was shot in Texas.",
    "Whittington was shot by Cheney while hunting quail.",
    "It was during a quail hunt in Texas.",
]
FACTS = {
    "A": "the old dam burst",
    "B": "the mayor resigned",
    "C": "soldiers evacuated the village",
    "D": "the railway closed",
}


def sentence(letters):
    text = " and ".join(FACTS[letter] for letter in letters)
    return f"{text[0].upper()}{text[1:]}."


def kept_letters(groups, **options):
    letters = {sentence(group): group for group in groups}
    return [letters[one.text] for one in classy.dedupe([sentence(group) for group in groups], **options).kept]


@pytest.mark.parametrize("exact", [False, True])
def test_two_whittington_sentences_cover_all_five(alignment, exact):
    result = classy.dedupe(" ".join(WHITTINGTON), alignment=alignment, exact=exact)
    in_texas, by_cheney = WHITTINGTON[2:4]
    assert result.text == f"{in_texas}\n{by_cheney}"
    assert [[(chunk.text, chunk.covered_by.text) for chunk in one.chunks] for one in result.removed] == [
        [("Whittington is an attorney", in_texas)],
        [("Cheney shot Whittington", by_cheney), ("Whittington, the attorney", in_texas)],
        [("during a quail hunt", by_cheney), ("in Texas", in_texas)],
    ]


@pytest.mark.parametrize("exact", [False, True])
def test_the_three_cases_of_the_talk(alignment, exact):
    assert kept_letters(["ABC", "BC"], alignment=alignment, exact=exact) == ["ABC"]
    assert kept_letters(["AB", "BC", "AC"], alignment=alignment, exact=exact) == ["AB", "BC"]
    assert kept_letters(["ABC", "A", "BCD"], alignment=alignment, exact=exact) == ["A", "BCD"]


def test_each_weight_prefers_its_own_cover():
    assert kept_letters(["ABC", "A", "BCD"], weight="rank") == ["ABC", "BCD"]
    assert kept_letters(["A", "ABC", "BCD"], weight="rank") == ["A", "BCD"]
    assert kept_letters(["A", "ABC", "BCD"], weight="centrality") == ["ABC", "BCD"]


@pytest.mark.parametrize("seed", range(40))
def test_every_fact_stays_and_no_kept_sentence_is_needless(seed):
    rng = random.Random(seed)
    groups = ["".join(rng.sample("ABCD", rng.randint(1, 3))) for _ in range(rng.randint(1, 8))]
    kept = kept_letters(groups, exact=seed % 4 == 0, weight=rng.choice(["length", "rank", "centrality"]))
    assert set("".join(kept)) == set("".join(groups))
    assert all(any("".join(kept).count(letter) == 1 for letter in group) for group in kept)


@pytest.mark.parametrize("seed", range(10))
def test_a_sentence_goes_just_if_one_other_has_its_roles_and_details(seed):
    rng, names = random.Random(seed), ["Ames", "Bell", "Cole"]
    events = {}
    for _ in range(12):
        agent, patient = rng.sample(names, 2)
        details = [rng.choice(["", " in Leeds", " in York"]), rng.choice(["", " on Monday", " on Friday"])]
        voice = rng.choice([f"{agent} sued {patient}", f"{patient} was sued by {agent}"])
        events[f"{voice}{''.join(details)}."] = frozenset([(agent, patient), *filter(None, details)])
    fullest = {event for event in events.values() if not any(event < other for other in events.values())}
    kept = [events[one.text] for one in classy.dedupe(list(events)).kept]
    assert set(kept) == fullest
    assert len(kept) == len(fullest)


@pytest.mark.parametrize("text", ["...", "the", "spam " * 3000, ", " * 3000 + "x", "1," * 3000], ids=len)
def test_odd_text_survives_once(text):
    assert len(classy.dedupe([text, text]).kept) == len(classy.dedupe(text).kept) == 1


def test_speakers_keep_their_own_words():
    turns = ["Ann: I agree.", "Bob: I agree.", "Ann: The roof leaks.", "Bob: It does.", "Ann: I agree.", "Bob: Fine."]
    assert classy.dedupe("\n".join(turns)).text.splitlines() == turns[:4] + turns[5:]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"alignment": "sounds"}, "words, trees"),
        ({"weight": "beauty"}, "length, rank"),
        ({"alignment": "trees", "language": "nl"}, "English only"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ClassyError, match=message):
        classy.dedupe("The dam burst.", **options)


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "story.txt"
    path.write_text(" ".join(WHITTINGTON))
    return path


def test_the_command_prints_kept_sentences_or_explains(command, story):
    assert command("dedupe", story).out.splitlines() == WHITTINGTON[2:4]
    assert "    [2] Cheney shot Whittington\n" in command("dedupe", story, "--explain").out


def test_json_has_offsets_and_names_the_cover(command, story):
    result = json.loads(command("dedupe", story, "--format", "json").out)
    for one in result["kept"] + result["removed"]:
        assert story.read_text()[one["start"] : one["end"]] == one["text"]
    assert result["removed"][1]["covered_by"] == [WHITTINGTON[3], WHITTINGTON[2]]
    assert [chunk["kept"] for chunk in result["removed"][1]["chunks"]] == [1, 0]
    assert ["hunting quail", "quail hunt"] in [[nugget["text"] for nugget in one] for one in result["concepts"]]


@pytest.mark.parametrize("name", ["dedupe", "units"])
def test_output_does_not_depend_on_the_hash_seed(story, name):
    words = [sys.executable, "-m", "classy", name, story, "--format", "json"]
    first, second = (subprocess.check_output(words, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12")
    assert first == second


@pytest.mark.parametrize("name", ["dedupe", "units"])
def test_an_empty_file_is_an_error(command, tmp_path, name):
    (tmp_path / "empty.txt").touch()
    status, out, err = command(name, tmp_path / "empty.txt")
    assert (status, out) == (2, "")
    assert "empty.txt" in err
