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
def test_two_whittington_sentences_cover_all_four(alignment, exact):
    result = classy.dedupe(" ".join(WHITTINGTON), alignment=alignment, exact=exact)
    in_texas, by_cheney = WHITTINGTON[2:4]
    assert result.text == f"{in_texas}\n{by_cheney}"
    assert [[(chunk.text, chunk.covered_by.text) for chunk in one.chunks] for one in result.removed] == [
        [("Whittington is an attorney", in_texas)],
        [("Cheney shot Whittington", by_cheney), ("Whittington, the attorney", in_texas)],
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


def test_ranks_from_outside_choose_the_cover():
    assert kept_letters(["AB", "BC", "AC"], ranks=[sentence("AC"), sentence("BC")]) == ["BC", "AC"]
    assert kept_letters(["AB", "BC", "AC"], ranks={sentence("AB"): 0.5, sentence("AC"): 2}) == ["AB", "AC"]
    copies = [classy.Document(name, "The dam burst.") for name in "abc"]
    assert [one.document for one in classy.dedupe(copies, ranks=["b"]).kept] == ["b"]


def test_no_rank_costs_a_fact():
    assert kept_letters(["A", "AB"], ranks=[sentence("A")]) == ["AB"]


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
        ({"ranks": ["The dyke burst."]}, "neither a sentence"),
        ({"ranks": {"The dam burst.": "first"}}, "must be a number"),
        ({"ranks": "The dam burst."}, "must be a list"),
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


def test_the_command_reads_ranks_from_a_file(command, tmp_path):
    (tmp_path / "story.txt").write_text("Ames sued Bell.\n\nBell was sued by Ames.")
    (tmp_path / "ranks.txt").write_text("Bell was sued by Ames.\n\n")
    assert (
        command("dedupe", tmp_path / "story.txt", "--ranks", tmp_path / "ranks.txt").out == "Bell was sued by Ames.\n"
    )


@pytest.mark.parametrize("format", ["text", "json"])
@pytest.mark.parametrize("name", ["dedupe", "units"])
def test_no_escape_reaches_the_terminal(command, tmp_path, name, format):
    (tmp_path / "a.txt").write_text("The dam \x1b[2Jburst \u202eon the river. The river dam flooded the town.")
    out = command(name, tmp_path / "a.txt", "--format", format).out
    assert "burst" in out
    assert not {"\x1b", "\u202e"} & set(out)


def test_json_has_offsets_and_names_the_cover(command, story):
    result = json.loads(command("dedupe", story, "--format", "json").out)
    for one in result["kept"] + result["removed"]:
        assert story.read_text()[one["start"] : one["end"]] == one["text"]
    assert result["removed"][1]["covered_by"] == [WHITTINGTON[3], WHITTINGTON[2]]
    assert [chunk["kept"] for chunk in result["removed"][1]["chunks"]] == [1, 0]
    assert [nugget["text"] for nugget in result["concepts"][0]][:2] == [
        "Whittington is an attorney",
        "Whittington, the attorney",
    ]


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
