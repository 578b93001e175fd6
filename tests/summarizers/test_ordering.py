from itertools import permutations

import numpy as np
import pytest

import classy
from classy.summarizers.classy.chronology import earlier

LONG = (
    "Visitors who walk along the old stone pier on a calm summer evening can watch gulls and terns and other birds "
    "of the open sea circle above the lighthouse, dive among the fishing boats, squabble over scraps near the market "
    "hall and settle at last on the roofs of the warehouses, as they have done for longer than anyone can now recall."
)


def order(*dated):
    """The summary's sentences as places in `dated`, for each order of the input. Later reports recall the first."""
    documents = [
        classy.Document(str(at), f"{text} {MAIN if at else LONG}", date=date) for at, (date, text) in enumerate(dated)
    ]
    words = sum(len(text.split()) for _, text in dated)
    shuffles = list(permutations(documents))[::5]
    summaries = (classy.summarize(list(each), words=words, fill=True) for each in shuffles)
    return {
        tuple([text for _, text in dated].index(sentence.text) for sentence in summary.sentences)
        for summary in summaries
    }


MAIN = "The Tolby ferry Marit sank in a storm off Tolby, spilling diesel and leaving its owner Norline in debt."


def test_the_main_event_opens_and_the_rest_follows_in_time():
    assert order(
        ("2026-03-02", MAIN),
        ("2026-03-09", "Divers pumped the remaining diesel out of the Marit."),
        ("2026-04-20", "A floating crane lifted the ferry from the seabed."),
        ("2026-06-01", "Welders began cutting up the rusty hull of the Marit for scrap."),
    ) == {(0, 1, 2, 3)}


def test_a_charge_comes_before_its_reply():
    assert order(
        ("", MAIN),
        ("", "Prosecutors accused Norline of forging safety certificates."),
        ("", "Norline denied through a lawyer that any certificates for the ferry were false."),
    ) == {(0, 1, 2)}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("2026-03-02", "The ferry sank on Monday."), ("2026-03-09", "Divers went down on Monday.")),
        (("2026-03-09", "The ferry was built in 1998."), ("2026-03-02", "The ferry sank on Monday.")),
        (("2026-03-09", "The ferry failed a test on Dec. 4."), ("2026-03-02", "The ferry sank on Monday.")),
        (("2026-03-09", "The ferry failed a test last month."), ("2026-03-02", "The ferry sank on Monday.")),
        (("2026-03-09", "Divers went down on Monday."), ("2026-03-02", "An inquiry will open in June.")),
        (("", "The ferry failed a test on Sept. 2."), ("", "The ferry was seized on Sept. 20.")),
    ],
)
def test_which_event_came_first(first, second):
    analysis = classy.Collection([classy.Document(text, text, date=date) for date, text in (first, second)]).analysis
    assert earlier(analysis, np.arange(2), np.zeros((2, 2))).tolist() == [[0, 1], [0, 0]]


def test_without_dates_the_report_that_knows_of_the_other_is_later():
    analysis = classy.Collection(["The ferry sank.", "Divers went down."]).analysis
    assert earlier(analysis, np.arange(2), np.array([[0, 0.6], [0, 0]])).tolist() == [[0, 1], [0, 0]]
