from math import exp, log, sqrt

import pytest

from classy.language import load_language
from classy.language.background import Background
from classy.model import Document
from classy.scoring.evidence import Evidence
from classy.scoring.mead_features import mead_features
from classy.settings import Request
from classy.text.analysis import analyse

# "crane" is in most articles; any other word in about one of 2,000.
BACKGROUND = Background({"crane": 2000}, 1_000_000, floor=1)
COMMON, RARE = -log(1 - exp(-1)), -log(1 - exp(-0.0005))
DOCUMENTS = [Document("a", "The crane hit the crane. The barge sank.", "Barge"), Document("b", "A barge hit a pier.")]


def features(**request):
    return mead_features(Evidence(analyse(DOCUMENTS, (), load_language("en"), BACKGROUND), Request(**request)))


def test_position_and_length():
    assert features().position[1:] == pytest.approx([1, 1 / sqrt(2), 1])
    assert features().length[1:] == pytest.approx([0.1, 0.06, 0.1])


def test_centroid_by_hand():
    crane, hit, barge, once = COMMON, RARE, 1.5 * RARE, 0.5 * RARE
    sums = [2 * crane + hit, barge + once, barge + hit + once]
    assert features().centroid[1:] == pytest.approx([value / sums[2] for value in sums])


def test_query_cosine_by_hand():
    cosines = [RARE / sqrt(RARE**2 + (2 * COMMON) ** 2), 0, 1 / sqrt(3)]
    assert features(query="Describe what was hit.").query[1:] == pytest.approx([c / cosines[0] for c in cosines])
    assert not features().query.any()


def test_headlines_stand_in_for_a_title():
    assert features().title[1:] == pytest.approx([0, 1, sqrt(2 / 3)])
    assert features(title="Piers").title[1:] == pytest.approx([0, 0, 1])
