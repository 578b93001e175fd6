import json
import random

import pytest

import classy
from classy.evaluation.pyramid.automatic import PyramidScorer, annotated_sentences
from classy.evaluation.pyramid.ducview import (
    Contributor,
    Fragment,
    Model,
    Pyramid,
    Scu,
    read_peer_annotation,
    read_pyramid,
)

MODELS = {"A": "The ferry sank. Nobody died. It rained.", "B": "The ferry sank at dawn. Fog lay."}
TEXT = "".join(f"-----\n D9901.M.100.A.{author}\n-----\n{text}\n" for author, text in MODELS.items())


def contributor(label, start=None):
    start = TEXT.index(label) if start is None else start
    return (
        f'<contributor label="{label}"><part label="{label}" start="{start}" end="{start + len(label)}"/></contributor>'
    )


SCUS = [
    contributor("The ferry") + contributor("sank") + contributor("The ferry sank", TEXT.rindex("The ferry") - 4),
    *map(contributor, ["Nobody died", "It rained", "Fog lay"]),
]
LINES = "".join(f"<line>{line}</line>" for line in TEXT.split("\n"))
UNITS = "".join(f'<scu uid="{uid}" label="unit">{scu}</scu>' for uid, scu in enumerate(SCUS, 1))
PYRAMID = f"<pyramid><text>{LINES}</text>{UNITS}</pyramid>"
PEER = (
    f"<peerAnnotation>{PYRAMID}<annotation><text><line>It sank.</line></text>"
    f'<peerscu uid="1">{contributor("sank") * 2}</peerscu><peerscu uid="2"/>'
    f'<peerscu uid="0">{contributor("It")}</peerscu></annotation></peerAnnotation>'
)


def test_offsets_are_repaired_and_weights_count_models(tmp_path):
    (tmp_path / "a.pyr").write_text(PYRAMID)
    pyramid = read_pyramid(tmp_path / "a.pyr")
    assert [model.text for model in pyramid.models] == list(MODELS.values())
    assert [scu.weight for scu in pyramid.scus] == [2, 1, 1, 1]
    moved = pyramid.scus[0].contributors[2]
    assert (moved.model, moved.parts[0].start, moved.parts[0].text) == (1, 0, "The ferry sank")


def test_modified_score(tmp_path):
    # The average model has 2.5 SCUs, and the three heaviest weigh 4.
    for name in "100.D9901.M.100.A.6.pan", "101.D9902.M.100.A.06.pan", "D9903-A.M.100.A.6":
        (tmp_path / name).write_text(PEER)
    assert read_peer_annotation(tmp_path / name).matched == {"1"}
    assert classy.evaluate(pyramid=tmp_path).runs == {"6": {"pyramid": {"score": 2 / 4}}}
    assert len(classy.evaluate(pyramid=tmp_path).topics["6"]) == 3


@pytest.mark.parametrize("text", ["", "<other/>", PYRAMID, PEER[:99], PEER.replace('start="', 'start="x')])
def test_damaged_annotations_are_named(tmp_path, text):
    (tmp_path / "a.pan").write_text(text)
    with pytest.raises(classy.ClassyError, match=r"a\.pan"):
        read_peer_annotation(tmp_path / "a.pan")


FACTS = {
    "The ferry sank off Skerra during a storm": 4,
    "Helicopters rescued forty passengers": 3,
    "The captain was charged with negligence": 2,
    "Diesel leaked into the oyster beds": 1,
    "Insurers refused to pay compensation": 1,
}


@pytest.fixture(scope="module")
def scorer():
    scus = [
        Scu(str(uid), fact, tuple(Contributor(fact, model, (Fragment(fact, 0, 1),)) for model in range(weight)))
        for uid, (fact, weight) in enumerate(FACTS.items())
    ]
    return PyramidScorer(Pyramid((Model("", ""),) * 4, tuple(scus)))


def test_units_are_found_in_other_wordings_and_not_in_the_topics_name(scorer):
    sentences = [
        "A storm sank the Skerra ferry on Monday.",
        "Forty of the passengers were rescued by helicopter.",
        "The ferry was painted blue last spring.",
    ]
    chances = scorer.chances(sentences)
    assert (chances > 0.4).nonzero()[1].tolist() == [0, 1]
    assert chances[2].max() < 0.2
    assert scorer.worth(sentences).argsort().tolist() == [2, 1, 0]


def test_only_more_content_raises_the_score(scorer):
    draw = random.Random(0)
    sentences = [f"{fact}." for fact in FACTS]
    assert scorer.score("") == 0
    for _ in range(20):
        *some, more = draw.sample(sentences, draw.randint(2, 5))
        score = scorer.score(" ".join(some))
        assert scorer.score("\n".join(some[::-1] * 2)) == pytest.approx(score)
        assert scorer.score(" ".join([*some, more])) > score


def test_annotations_say_which_sentence_holds_a_unit(tmp_path):
    (tmp_path / "a.pan").write_text(PEER.replace("It sank.", "Gulls flew. The ferry sank"))
    assert annotated_sentences(read_peer_annotation(tmp_path / "a.pan")) == [
        ("Gulls flew.", set()),
        ("The ferry sank", {"1"}),
    ]


def test_the_command_ranks_by_pyramids_alone(command, tmp_path):
    files = {
        "D9901-AB.pyr": PYRAMID,
        "peers/D9901.M.100.A.1": "Gulls flew.",
        "peers/D9901.M.100.A.2": MODELS["A"],
        "peers/D9901.M.100.A.3": "Gulls flew. " * 60 + MODELS["A"],
        "peers/D9901.M.100.A.A": MODELS["A"],
        "peers/D9902.M.100.A.1": "It has no pyramid.",
    }
    (tmp_path / "peers").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    status, out, err = command("evaluate", tmp_path / "peers", "--auto-pyramid", tmp_path, "--format", "json")
    result = json.loads(out)
    scores = {run: metrics["auto-pyramid"]["score"] for run, metrics in result["runs"].items()}
    assert (status, result["metric"], result["ranks"]) == (0, "auto-pyramid", {"2": 1, "1": 2, "3": 2})
    assert scores["1"] < scores["A"] < scores["2"], "a person earns nothing for units that only they wrote"
    assert "1 summaries have no pyramid" in err


def test_leaving_out_full_stops_joins_no_distant_words(scorer):
    filler = "Gulls circled over the quiet harbour all day long. " * 4
    text = f"Helicopters flew. {filler} Forty came. {filler} Passengers waited. {filler} Nobody was rescued."
    for changed in text.replace(".", ""), f'"{text}"':
        assert scorer.score(changed) < 2 * scorer.score(text) < scorer.score("Helicopters rescued forty passengers.")
