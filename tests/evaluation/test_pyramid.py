import pytest

import classy
from classy.evaluation.pyramid.ducview import read_peer_annotation, read_pyramid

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
    for name in "100.D9901.M.100.A.6.pan", "101.D9902.M.100.A.06.pan":
        (tmp_path / name).write_text(PEER)
    assert read_peer_annotation(tmp_path / name).matched == {"1"}
    assert classy.evaluate(pyramid=tmp_path).runs == {"6": {"pyramid": {"score": 2 / 4}}}


@pytest.mark.parametrize("text", ["", "<other/>", PYRAMID, PEER[:99], PEER.replace('start="', 'start="x')])
def test_damaged_annotations_are_named(tmp_path, text):
    (tmp_path / "a.pan").write_text(text)
    with pytest.raises(classy.ClassyError, match=r"a\.pan"):
        read_peer_annotation(tmp_path / "a.pan")
