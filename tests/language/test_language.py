import pickle
import subprocess
import sys

import pytest

from classy.errors import ClassyError
from classy.language import STEMMERS, hint_language, load_language
from classy.model import Document

ENGLISH = "The council voted to rebuild the footbridge that winter storms swept away, and work should start in spring. "
FOREIGN = [
    "De gemeente heeft besloten om de brug te herbouwen, die in de winter door een zware storm werd weggeslagen. ",
    "Der Rat hat beschlossen, die Brücke wieder aufzubauen, die im Winter von einem Sturm fortgerissen wurde. ",
    "Le conseil a décidé de reconstruire la passerelle que les tempêtes ont emportée pendant cet hiver. ",
    "Совет решил восстановить пешеходный мост, который зимой снесло сильным штормом и высокой водой. ",
]


def test_stems():
    assert load_language("en").stem(["ponies", "generalization"]) == ["poni", "gener"]
    assert len(set(load_language("nl").stem(["boek", "boeken"]))) == 1


@pytest.mark.parametrize(
    ("code", "stop", "content"), [("en", "the", "fire"), ("nl", "het", "brug"), ("el", "της", "γέφυρα")]
)
def test_stop_words(code, stop, content):
    stop_words = load_language(code).stop_words
    assert stop in stop_words
    assert content not in stop_words


def test_every_served_language_has_a_stemmer_and_background_counts():
    import Stemmer
    import wordfreq

    assert set(STEMMERS) <= set(wordfreq.available_languages())
    assert set(STEMMERS.values()) <= set(Stemmer.algorithms())


def test_codes_as_people_type_them():
    assert load_language("EN-gb") == load_language("en")
    with pytest.raises(ClassyError, match=r"'ja' is not served.* nl,"):
        load_language("ja")


def test_a_language_can_go_to_a_worker():
    assert pickle.loads(pickle.dumps(load_language("en"))).stem(["cats"]) == ["cat"]


def test_english_needs_no_wordfreq():
    code = "import sys, classy.language as m; m.load_language('en'); sys.exit('wordfreq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("text", FOREIGN)
def test_one_hint_for_foreign_text(text, caplog):
    hint_language([Document("a", text * 2), Document("b", text)], "en")
    assert ["--language" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("text", "code"), [(ENGLISH * 3, "en"), ("Cancelled", "en"), ("12 34 " * 99, "en"), (FOREIGN[0] * 3, "nl")]
)
def test_no_hint_otherwise(text, code, caplog):
    hint_language([Document("a", text)], code)
    assert not caplog.messages
