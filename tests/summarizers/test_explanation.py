import re
from pathlib import Path

import pytest

import classy
from classy.summarizers.selection import ADDS_LITTLE, NO_ROOM, OVERLAP, REPEAT

FLOOD = Path(__file__).parents[2] / "examples" / "flood" / "day1"


@pytest.mark.parametrize("method", ["classy", "classy-2010", "mead", "lead"])
@pytest.mark.parametrize("words", [30, 100, 2000])
def test_whatever_stood_in_the_way_is_quoted_from_the_summary(method, words):
    summary = classy.summarize(FLOOD, words=words, method=method, explain=True)
    for verdict in summary.explanation.sentences:
        if verdict.reason.startswith((REPEAT, OVERLAP, NO_ROOM, ADDS_LITTLE)):
            opening, document = re.search(r"“(.*?)(?: …)?” \((.*)\)$", verdict.reason).groups()
            assert not verdict.kept
            assert any(each.text.startswith(opening) and each.document == document for each in summary.sentences)


def test_explaining_changes_nothing():
    assert classy.summarize(FLOOD, explain=True).sentences == classy.summarize(FLOOD).sentences


STRIKE = "A harbour strike halted all cargo traffic at the port of Tolby on Monday."
AGAIN = "All cargo traffic at Tolby came to a standstill on Monday because of a harbour strike."


def test_a_paraphrase_names_the_sentence_that_won():
    summary = classy.summarize([STRIKE, f"{AGAIN} Forty cargo ships are waiting offshore."], words=24, explain=True)
    won, lost = (STRIKE, AGAIN) if STRIKE in summary.text else (AGAIN, STRIKE)
    reasons = {verdict.text: verdict.reason for verdict in summary.explanation.sentences}
    assert reasons[lost].startswith(f"{OVERLAP}: “{won[:40]}")


def test_a_copy_shares_the_fate_of_its_original():
    text = (FLOOD / "radio.txt").read_text()
    summary = classy.summarize([classy.Document(name, text) for name in "ab"], words=60, explain=True)
    kept = {sentence.original for sentence in summary.sentences}
    copies = [verdict for verdict in summary.explanation.sentences if verdict.document == "b"]
    assert all(verdict.reason.startswith(REPEAT) == (verdict.text in kept) for verdict in copies if not verdict.kept)
    assert any(
        verdict.reason.startswith("it says the same as a sentence of a, which was dropped") for verdict in copies
    )
