import classy

COMING = "The harbour board will vote on the new Tolby ferry contract on Monday, its chairman Tom Orr said."
BACKGROUND = "The Tolby ferry carries 3,000 islanders to the mainland, and its contract is worth nine million pounds."
LATER = [
    "Islanders marched on the harbour office in Tolby to protest at the cost of the new ferry contract.",
    "Crews of the Tolby ferry threatened a strike over pay and hours in the new contract with the harbour board.",
]


def summary(first_date):
    reports = [classy.Document("first", f"{COMING} {BACKGROUND}", date=first_date)]
    reports += [classy.Document(str(number), text, date="2026-03-20") for number, text in enumerate(LATER)]
    return classy.summarize(reports, words=58).text


def test_an_announcement_gives_way_once_later_reports_are_in():
    assert "will vote" in summary("2026-03-21")
    assert "will vote" not in summary("2026-03-01")
