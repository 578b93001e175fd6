import numpy as np
import pytest
from pyramid_concept_scores import (
    clustered_concepts,
    graph_concepts,
    overlap,
    random_concepts,
    score_concepts,
)
from pyramid_gold import read_gold
from pyramid_unit_scores import (
    Units,
    divergences,
    gold_units,
    lda_units,
    match_units,
    matched_score,
    overall_score,
)

from classy.errors import ClassyError

FIRE, VOTE = "Flames destroyed the warehouse", "Voters elected a mayor"
TEXT = f"-----\nX.A\n-----\n{FIRE}.\n{VOTE}.\n-----\nX.B\n-----\n{VOTE}.\n{FIRE}.\nSnow fell."


@pytest.fixture
def gold(tmp_path):
    def contributor(label, start):
        return f'<contributor><part label="{label}" start="{start}" end="{start + len(label)}"/></contributor>'

    lines = "".join(f"<line>{line}</line>" for line in TEXT.split("\n"))
    scus = "".join(
        f"<scu>{''.join(contributor(label, start) for start in sorted({TEXT.find(label), TEXT.rfind(label)}))}</scu>"
        for label in (FIRE, VOTE, "Snow fell")
    )
    (tmp_path / "X.pyr").write_text(f"<pyramid><text>{lines}</text>{scus}</pyramid>")
    return read_gold(tmp_path)[0]


def test_contributors_are_placed_in_their_sentences(gold):
    assert gold.scus == [{0: FIRE, 3: FIRE}, {1: VOTE, 2: VOTE}, {4: "Snow fell"}]


def test_a_folder_without_pyramids_is_an_error(tmp_path):
    with pytest.raises(ClassyError, match=r"\.pyr"):
        read_gold(tmp_path)


def test_overlap_of_the_textbook_pair():
    assert overlap("ABCBDAB", "BDCABA") == 2 * 4 / 13


def test_concept_scores_by_hand(gold):
    # Two of the three edges of the first are right. The second finds its SCU taken.
    concepts = [{0: FIRE, 3: FIRE, 4: FIRE}, {0: "flames destroyed", 3: "flames destroyed"}]
    assert score_concepts(concepts, gold, 0.5) == (2 / 5, 2 / 4)
    assert score_concepts([{1: "mayor", 2: "mayor"}], gold, 0.5) == (0, 0)
    assert score_concepts([{1: "mayor", 2: "mayor"}], gold, 0) == (1, 0.5)


def test_each_method_on_an_easy_pyramid(gold):
    assert score_concepts(graph_concepts(gold, "words"), gold, 0.5).f1 == 1
    assert max(score_concepts(one, gold, 0.5).f1 for one in clustered_concepts(gold)) == 1
    assert np.mean([score_concepts(one, gold, 0.5).f1 for one in random_concepts(gold)]) < 0.7
    assert matched_score(match_units(lda_units(gold, 6), gold_units(gold))).f1 == 1


def test_unit_scores_by_hand():
    scus = Units(np.array([[1.0, 1, 0], [0, 0, 2]]), [frozenset([0, 1]), frozenset([2])])
    found = Units(np.array([[3.0, 0, 0]]), [frozenset([0])])
    # The entropy of (3/4, 1/4), less half a bit.
    assert divergences(found, scus)[0] == pytest.approx([0.8113 - 0.5, 1], abs=1e-4)
    matches = match_units(found, scus)
    assert matched_score(matches) == (1, 0.5)
    assert overall_score(matches, found, scus) == (1, 1 / 3)
