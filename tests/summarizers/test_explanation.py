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
GULLS = "Gulls and terns and other birds of the sea have nested on an old stone pier for as long as anyone recalls."


def reasons(words):
    documents = [f"{STRIKE} {GULLS}", f"{AGAIN} Forty cargo ships are waiting outside the harbour. {GULLS}"]
    summary = classy.summarize(documents, words=words, explain=True)
    return summary, [(verdict.text, verdict.reason) for verdict in summary.explanation.sentences if not verdict.kept]


def test_a_paraphrase_names_the_sentence_that_won():
    summary, dropped = reasons(24)
    won, lost = (STRIKE, AGAIN) if STRIKE in summary.text else (AGAIN, STRIKE)
    assert dict(dropped)[lost].startswith(f"{OVERLAP}: “{won[:40]}")


def test_a_copy_of_a_dropped_sentence_is_not_said_to_repeat_the_summary():
    summary, dropped = reasons(32)
    assert GULLS not in summary.text
    said = [reason for text, reason in dropped if text == GULLS]
    assert len(said) == 2 and not any("chosen" in reason.partition(":")[0] for reason in said)
    assert any("which was dropped" in reason for reason in said)
