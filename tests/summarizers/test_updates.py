from pathlib import Path

import pytest

import classy
from classy import Document
from classy.model import Replaced
from classy.scoring.novelty import Novelty

FLOOD = Path(__file__).parents[2] / "examples" / "flood"
KNOWN = (
    "A fire closed the Norby tunnel on Monday. The fire damaged two lanes. Three drivers were treated for smoke. "
    "The tunnel was built in 1974. The tunnel will reopen on Friday. The air in the valley is safe to breathe."
)


@pytest.mark.parametrize(
    "repeat",
    [
        "On Monday, the Norby tunnel was shut by a blaze. 3 motorists were treated for smoke, police said.",
        "A fire closed the Norby tunnel on Monday, and three drivers were treated for smoke.",
        "A fire closed the Norby tunnel on Monday and three drivers were treated for smoke.",
        "A fire closed the Norby tunnel on Monday and damaged two lanes.",
        "The tunnel, which was built in 1974, will reopen on Friday.",
        "Tunnel fire latest\n\nThe mayor said that the tunnel will reopen on Friday.",
    ],
)
@pytest.mark.parametrize("words", [8, 100])
def test_repeats_are_nothing_new(repeat, words):
    summary = classy.summarize([repeat], known=[KNOWN], words=words)
    assert summary.text == ""
    assert summary.note.startswith("Nothing new")


@pytest.mark.parametrize(
    "news",
    [
        "Seven drivers were treated for smoke.",
        "The tunnel will reopen on Sunday.",
        "The tunnel will not reopen on Friday.",
        "The tunnel may reopen on Friday.",
        "The tunnel reopened on Friday.",
        "The air in the valley is unsafe to breathe.",
        "A fire closed the Norby tunnel on Monday and killed two workers.",
        "The operator denied that the fire damaged two lanes.",
        "Cancelled.",
    ],
)
@pytest.mark.parametrize("words", [12, 100])
def test_news_among_repeats_is_the_whole_update(news, words):
    summary = classy.summarize([f"{KNOWN} {news} Two lanes were damaged by the fire."], known=[KNOWN], words=words)
    assert (summary.text, summary.note) == (news, None)


def test_a_known_antecedent_comes_along_and_is_marked():
    known = "Dana Voss leads the port authority."
    summary = classy.summarize([f"{known} She resigned on Friday."], known=[known])
    assert [(each.text, each.is_new) for each in summary.sentences] == [
        (known, False),
        ("She resigned on Friday.", True),
    ]


def test_the_same_pronoun_sentence_about_someone_else_is_news():
    summary = classy.summarize(
        ["Ana Roy leads the council. She resigned on Friday."],
        known=["Dana Voss leads the port. She resigned on Friday."],
    )
    assert summary.text == "Ana Roy leads the council.\nShe resigned on Friday."


def test_no_room_is_not_nothing_new():
    summary = classy.summarize(["Seven drivers were treated for smoke."], known=[KNOWN], words=3)
    assert summary.text == ""
    assert "3 words" in summary.note


def test_news_that_misses_the_query_is_no_answer():
    text = "Three motorists were treated for smoke. The bakery won a prize."
    summary = classy.summarize([text], "How many drivers were treated?", known=[KNOWN])
    assert summary.text == ""
    assert summary.note.startswith("Nothing new")


def test_the_second_day_of_the_flood_repeats_nothing():
    summary = classy.summarize([FLOOD / "day2"], known=[FLOOD / "day1"], words=250)
    text = " ".join(sentence.text for sentence in summary.sentences if sentence.is_new)
    assert "650" in text
    assert not any(old in text for old in ("broke through", "rescued 85", "closed until Friday", "opened shelters"))


@pytest.mark.parametrize(
    "change",
    [
        "Seven people were injured.",
        "Tap water in Aldermouth is not safe to drink.",
        "The Corn Bridge is open to all traffic.",
        "All schools in Aldermouth will stay closed until Monday.",
    ],
)
@pytest.mark.parametrize("words", [20, 60])
def test_one_change_among_much_other_news_is_reported(change, words):
    helpers = ["Volunteers", "Students", "Soldiers", "Farmers", "Scouts"]
    jobs = ["cleared mud from Millgate", "brought food to Aldermouth", "pumped out flooded cellars", "dried old books"]
    others = [f"{who} {job} on Tuesday." for who in helpers for job in jobs]
    text = " ".join([*others[:12], change, *others[12:]])
    assert change in classy.summarize([text], known=[FLOOD / "day1"], words=words).text


SENTENCED = "Former mayor Carl Dunn was sentenced to six years in prison for bribery."
JAILED = "Former mayor Carl Dunn was jailed for six years for bribery."
AUDIT = "Halm council ordered an audit of building permits."


@pytest.mark.parametrize("method", ["classy", "lead", "mead"])
def test_a_retelling_is_counted_and_explained(method):
    summary = classy.summarize([JAILED, AUDIT], known=Document("monday", SENTENCED), method=method, explain=True)
    assert (summary.text, summary.retold, summary.waiting) == (AUDIT, 1, 0)
    assert summary.explanation.sentences[0].reason == f"it retells what is known: “{SENTENCED}” (monday)"


@pytest.mark.parametrize(("words", "lines"), [(100, [AUDIT, JAILED]), (12, [AUDIT])])
def test_with_fill_retellings_follow_the_news(words, lines):
    summary = classy.summarize([JAILED, AUDIT], known=SENTENCED, words=words, fill=True)
    assert summary.text.splitlines() == lines
    assert [each.is_new for each in summary.sentences] == [True, False][: len(lines)]
    assert summary.retold == 2 - len(lines)


def test_news_without_room_is_counted():
    summary = classy.summarize([AUDIT, "The Tarn ferry added night crossings in May.", KNOWN], known=KNOWN, words=9)
    assert (len(summary.sentences), summary.waiting) == (1, 1)


def test_a_correction_comes_first_and_names_the_latest_statement_that_it_replaces():
    flood = "The flood in Aldermouth has damaged {} homes.".format
    known = [Document("tuesday", flood(520), date="2026-03-10"), Document("monday", flood(400), date="2026-03-09")]
    first, second = classy.summarize(f"{AUDIT} {flood(650)}", known=known).sentences
    assert (first.text, first.replaces, second.replaces) == (flood(650), Replaced(flood(520), "tuesday"), None)


def test_what_was_overturned_and_holds_again_is_news():
    closed, opened = "The Corn Bridge is closed to all traffic.", "The Corn Bridge reopened to traffic on Tuesday."
    (sentence,) = classy.summarize(closed, known=[closed, opened]).sentences
    assert sentence.replaces.text == opened
    assert not classy.summarize(closed, known=[opened, closed]).sentences


def test_a_changed_decision_comes_before_routine_that_has_a_standing_figure():
    known = [
        "To support the port, the Harbour Board held the target range for the mooring fee at 0 to 1/4 percent.",
        "The Harbour Board aims at cargo growth of 2 percent.",
    ]
    routine = "In setting the target range for the mooring fee, the Harbour Board aims at cargo growth of 2 percent."
    decision = "Given the outlook, the Harbour Board raised the target range for the mooring fee to 1/4 to 1/2 percent."
    assert classy.summarize(f"{routine} {decision}", known=" ".join(known), words=25).text.endswith(decision[-40:])


def test_among_several_articles_familiar_background_gives_way_to_the_outcome():
    """Each new article words the background anew, so none of it is a repeat or a retelling."""
    known = [
        "The tanker Marit struck a reef off Tolby in March and spilled 900 tonnes of oil along the coast.",
        "Oil from the tanker Marit, which struck a Tolby reef in March, has fouled the coast and killed seabirds.",
    ]
    background = [
        "The old tanker Marit struck a reef near Tolby harbour in March, spilling heavy oil along 30 miles of coast.",
        "Oil spilled along the coast and killed 2,000 seabirds after the Marit, a Norline tanker, struck a Tolby reef.",
        "In March the tanker Marit, bound for Halm, struck a reef off Tolby and fouled the coast with oil.",
    ]
    leads = [
        "A court jailed Captain Ivo Renn for six years on Tuesday over the Marit spill.",
        "Insurers agreed on Wednesday to pay fishermen 40 million euros in compensation.",
        "Parliament voted on Thursday to make pilots compulsory on every large ship.",
    ]
    rest = "Ann waved. Bo left. Cy sighed. Di nodded. Ed waited. Flo smiled."
    documents = [f"{lead} {old} {rest}" for lead, old in zip(leads, background, strict=True)]
    update, afresh = (classy.summarize(documents, known=each, words=45).text for each in (known, ()))
    assert "reef" in afresh
    assert "reef" not in update and all(word in update for word in ("jailed", "compensation", "pilots"))


def test_an_update_tells_dated_events_in_their_order():
    texts = [
        ("2026-06-07", "A judge ordered Norline to be split in two on Wednesday, ending the Norline monopoly case."),
        ("2026-04-28", "Prosecutors asked on Friday for a tough remedy against the shipping firm."),
    ]
    documents = [classy.Document(date, text, date=date) for date, text in texts]
    documents.append(classy.Document("aside", "Gulls " + "and terns " * 30 + "nest on the pier."))
    summary = classy.summarize(documents, known="Norline went on trial over its ferry monopoly in 2025.", words=30)
    assert [each.date for each in summary.sentences] == ["2026-04-28", "2026-06-07"]


def test_a_rate_that_rises_to_what_another_was_is_a_change():
    target = "The Board decided today to raise its target for the overnight rate by 25 basis points to {} percent."
    lending = "In a related action, the Board approved a 25-basis point increase in the lending rate to 4 percent."
    known = [lending, target.format("3-3/4")]
    assert 0 in classy.Collection(target.format("4"), known).analysis.derived(Novelty).changes
