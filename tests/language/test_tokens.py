import subprocess
import sys
import warnings

import pytest

import classy
from classy.language import load_language
from classy.language.background import built_in_background, wordfreq_counts
from classy.language.tokens import content_stems, stems_of


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("tr", "İSTANBUL IRMAK", "istanbul ırmak"),
        ("sr", "Мост је срушен и затворен", "most srušen zatvoren"),
        ("de", "Straße", "STRASSE"),
        ("ro", "ştiinţă", "știință"),
        ("ar", "مَدْرَسَة", "مدرسة"),
        ("en", "ﬁres", "Fire"),
    ],
)
def test_spellings_of_one_word_share_a_stem(code, one, other):
    assert content_stems(one, load_language(code)) == content_stems(other, load_language(code)) != []


@pytest.mark.parametrize(("code", "word"), [("ru", "ь"), ("sr", "ъ"), ("ar", "ـ"), ("en", "s")])
def test_no_stem_is_empty(code, word):
    assert all(stems_of([word], load_language(code)))


def test_a_lone_soft_sign_spoils_no_score():
    text = "Буква ь не обозначает звука. Мост закрыли после сильного шторма. Совет решил восстановить мост весной."
    with warnings.catch_warnings(action="error"):
        summary = classy.summarize(text, words=8, language="ru")
    assert summary.sentences[0].score >= 0


def test_the_bundled_background_is_wordfreq_s():
    assert built_in_background("en").counts == wordfreq_counts("en")


def test_an_english_summary_needs_no_wordfreq():
    code = "import sys, classy; classy.summarize('The mill burned. It was old.'); sys.exit('wordfreq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
