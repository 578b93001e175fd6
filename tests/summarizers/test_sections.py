"""Sentences under parallel headings, and documents that are editions of one another."""

import pytest

import classy


def bulletin(red, blue, date=""):
    text = f"Transit status\n\nRed line\n\nTrains are {red}.\n\nBlue line\n\nTrains are {blue}."
    return classy.Document(f"bulletin {date}", text, date=date)


NOTES = (
    "Platform notes\n\nBilling\n\nThe owner is Karim Aziz. Invoices go out on Fridays.\n\n"
    "Search\n\nThe owner is Lena Fischer. Search indexes are rebuilt nightly.\n\nHiring\n\nTwo engineers start in May."
)


@pytest.mark.parametrize("words", [5, 8, 11, 100])
def test_a_sentence_comes_with_the_heading_that_is_its_subject(words):
    summary = classy.summarize([bulletin("running normally", "suspended")], words=words)
    assert summary.sentences and summary.words <= words
    assert set(summary.text.splitlines()) <= {
        "[Red line] Trains are running normally.",
        "[Blue line] Trains are suspended.",
    }


def test_only_sentences_that_another_section_could_claim_are_labelled():
    lines = classy.summarize([NOTES]).text.splitlines()
    assert [line for line in lines if "[" in line] == [
        "[Billing] The owner is Karim Aziz.",
        "[Search] The owner is Lena Fischer.",
    ]
    assert "[Search] The owner is Lena Fischer." in classy.summarize([NOTES], "Is Lena Fischer the owner?").text


def test_the_same_words_under_two_headings_are_two_facts():
    assert classy.summarize([bulletin("suspended", "suspended")]).text.count("suspended") == 2


@pytest.mark.parametrize("step", [1, -1])
def test_the_latest_edition_stands(step):
    editions = [
        bulletin("running normally", "suspended", "2026-02-01"),
        bulletin("suspended", "running normally", "2026-02-02"),
    ]
    assert classy.summarize(editions[::step]).text.splitlines() == [
        "[Red line] Trains are suspended.",
        "[Blue line] Trains are running normally.",
    ]


def test_a_reply_s_new_figures_replace_the_old_and_the_rest_stays():
    first = "The team offsite will take place on 14 April. The budget is 8,000 euros. A bus leaves the office at dawn."
    reply = "The offsite has moved to 21 April at the Old Mill. The budget is now 9,500 euros."
    mail = [
        classy.Document("first", first, "Team offsite", "2026-03-03"),
        classy.Document("reply", reply, "Re: Team offsite", "2026-03-10"),
    ]
    text = classy.summarize(mail).text
    assert all(each in text for each in ("21 April", "9,500", "bus")) and "14 April" not in text and "8,000" not in text


def test_other_news_of_an_earlier_edition_stays():
    weeks = [
        classy.Document(town, f"A new shop opened in {town} on Monday.", "Weekly news", date)
        for town, date in (("Tolby", "2026-03-02"), ("Norby", "2026-03-09"))
    ]
    assert len(classy.summarize(weeks).sentences) == 2
