import numpy as np
import pytest

from classy.language import load_language
from classy.model import Document
from classy.scoring.evidence import Evidence
from classy.scoring.sentence_features import WORD_CLASSES, sentence_features
from classy.scoring.words import listed_stems
from classy.settings import Request
from classy.text.analysis import analyse

TEXTS = [
    "The ferry hit the pier in fog. A baker sells warm bread. The ferry lost a propeller at the pier.",
    "Divers searched the pier for the propeller. The ferry stayed in port.",
]


def features(query=""):
    documents = [Document(str(number), text) for number, text in enumerate(TEXTS)]
    return sentence_features(Evidence(analyse(documents, [], load_language("en")), Request(query=query)))


def test_first_and_early_mark_each_document_s_opening():
    assert features()["first"].tolist() == [True, False, False, True, False]
    assert features()["early"] == pytest.approx(np.array([1, 2, 3, 1, 2]) ** -0.5)


def test_central_is_likeness_to_the_other_sentences():
    central = features()["central"]
    assert central[1] == pytest.approx(0, abs=1e-6)
    assert central.argmax() == 2 and central[2] == 1


def test_query_marks_the_rows_that_hold_its_words():
    assert features("What about the propeller?")["query"].tolist() == [0, 0, 1, 1, 0]


def test_word_classes_are_counted_by_the_oracle_s_own_lists():
    assert features()["preposition"] == pytest.approx([1 / 10, 0, 1 / 11, 1 / 10, 1 / 8])
    assert all(listed_stems(code, name) for code in ("en", "nl") for name in WORD_CLASSES)
    with pytest.raises(KeyError):
        listed_stems("en", "prepositions")
