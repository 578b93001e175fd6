import random
import sqlite3
from contextlib import closing

import pytest

import classy
from classy import Document

FIRE = "A fire closed the Norby tunnel on Monday."
CREWS = "Crews from Hollin fought the flames for hours."
FERRY = "The ferry company added night crossings."
BAKERY = "A bakery in Tarn won the national bread prize."
THREE = "The Hollin clinic has treated three drivers."
SEVEN = "The Hollin clinic has treated seven drivers."
JAILED = "Former mayor Carl Dunn was jailed for six years for bribery."
SENTENCED = "Former mayor Carl Dunn was sentenced to six years in prison for bribery."


def lines(summary):
    return summary.text.splitlines()


def test_what_had_no_room_waits_and_comes_in_instalments(state):
    news = [FIRE, CREWS, FERRY, BAKERY]
    first = classy.follow(news, state, words=9)
    assert (first.waiting, first.note) == (3, "3 sentences are waiting: add --more.")
    silent = classy.follow(news, state)
    assert (silent.text, silent.status, silent.waiting) == ("", "nothing-new", 3)
    later = [classy.follow([], state, words=9, more=True) for _ in range(4)]
    assert [each.waiting for each in later] == [2, 1, 0, 0]
    assert sorted(line for each in (first, *later) for line in lines(each)) == sorted(news)
    assert later[-1].status == "nothing-new"


def test_a_waiting_sentence_keeps_its_document(state):
    document = Document("a", f"{FIRE} {FERRY}", "Roads", "2026-03-09", {"desk": "local"})
    classy.follow(document, state, words=8)
    summary = classy.follow([], state, more=True)
    (sentence,) = summary.sentences
    assert summary.documents == (document,)
    assert document.text[sentence.start : sentence.end] == sentence.text and sentence.date == "2026-03-09"


def test_what_did_not_bear_on_the_question_waits_for_another(state):
    assert lines(classy.follow([FIRE, FERRY, BAKERY], state, "Who won the bread prize?", words=10)) == [BAKERY]
    assert lines(classy.follow([], state, "What did the ferry company add?", words=10, more=True)) == [FERRY]
    assert lines(classy.follow([], state, more=True)) == [FIRE]


def test_a_question_reaches_far_back_among_what_waits(state):
    classy.follow([FIRE, BAKERY], state, "What closed the tunnel?", words=8)
    classy.follow([f"Depot {number} shipped its crates to the quay." for number in range(1200)], state, words=8)
    assert lines(classy.follow([], state, "Who won the bread prize?", words=10, more=True)) == [BAKERY]


@pytest.fixture
def three_waits(state):
    assert lines(classy.follow(Document("a", f"{BAKERY} {THREE}"), state, "Who won the prize?", words=9)) == [BAKERY]


@pytest.mark.parametrize("name", ["a", "b"])
def test_a_waiting_fact_that_a_later_document_repeats_is_news_once(state, three_waits, name):
    summary = classy.follow(Document(name, f"{FERRY} {THREE}"), state)
    assert (lines(summary), summary.waiting) == ([FERRY, THREE], 0)
    assert not classy.follow([], state, more=True).sentences


def test_a_file_that_only_grows_brings_only_its_new_part(state, three_waits):
    summary = classy.follow(Document("a", f"{BAKERY} {THREE} {FIRE}"), state)
    assert (lines(summary), summary.waiting) == ([FIRE], 1)


@pytest.mark.parametrize("words", [3, 100])
def test_a_waiting_sentence_that_a_later_one_corrects_is_never_served(state, three_waits, words):
    summary = classy.follow(Document("b", SEVEN), state, words=words)
    assert "1 unread sentence was corrected" in summary.note
    assert lines(summary) + lines(classy.follow([], state, more=True, fill=True)) == [SEVEN]


def test_a_late_copy_of_an_older_report_corrects_nothing(state):
    classy.follow(Document("a", SEVEN, date="2026-03-10"), state, words=3)
    assert lines(classy.follow(Document("b", THREE, date="2026-03-09"), state)) == [SEVEN]


def test_sources_that_disagree_in_one_call_are_both_kept(state):
    first = classy.follow([Document("post", THREE), Document("herald", SEVEN)], state, words=7)
    (second,) = classy.follow([], state, more=True).sentences
    assert {first.text, second.text} == {THREE, SEVEN} and second.replaces is None


def test_a_retelling_is_kept_for_fill(state):
    classy.follow(SENTENCED, state)
    summary = classy.follow(f"{JAILED} {FERRY}", state)
    assert (lines(summary), summary.retold, summary.waiting) == ([FERRY], 1, 0)
    assert "--more --fill" in classy.follow([], state, more=True).note
    assert lines(classy.follow([], state, more=True, fill=True)) == [JAILED]
    assert not classy.follow([], state, more=True, fill=True).sentences


def test_what_waits_survives_another_way_of_splitting(state, three_waits):
    with closing(sqlite3.connect(state)) as database, database:
        database.execute("UPDATE statements SET stop = stop - 11, text = substr(text, 1, 26) WHERE status = 1")
    assert lines(classy.follow([], state, more=True)) == [THREE]


TOWNS = ["Alden", "Brant", "Corve", "Dunmore", "Elsby", "Farrow"]
FACTS = [
    "The flood in {} has damaged {} homes.",
    "The library in {} lends {} bicycles.",
    "The orchestra of {} has {} members.",
]


@pytest.mark.parametrize("seed", range(12))
def test_every_fact_is_shown_waiting_or_superseded(folder, state, seed):
    """Against a plain record of each fact's latest value, over random files, edits, budgets and questions."""
    draw, figures = random.Random(seed), iter(range(11, 900))
    current, shown, files = {}, [], {}

    def call(**options):
        summary = classy.follow(folder, state, **options)
        for line in lines(summary):
            assert line in current.values() and line not in shown
            shown.append(line)
        assert summary.waiting == len(set(current.values()) - set(shown))
        return summary

    for _ in range(10):
        if draw.random() < 0.7:
            name = draw.choice([*files, *(f"{town}-{len(files)}.txt" for town in TOWNS)])
            files[name] = draw.sample([(fact, town) for fact in FACTS for town in TOWNS], draw.randint(1, 6))
            for fact, town in files[name]:
                if (fact, town) not in current or draw.random() < 0.4:
                    current[fact, town] = fact.format(town, next(figures))
            (folder / name).write_text("\n\n".join(current[each] for each in files[name]))
        query = draw.choice([None, None, f"What happened in {draw.choice(TOWNS)}?", "Who won the election?"])
        call(query=query, words=draw.choice([3, 8, 20, 100]), more=draw.random() < 0.3)
    while call(words=30, more=True).sentences:
        pass
    assert set(current.values()) <= set(shown)


def test_a_change_to_what_is_still_waiting_comes_before_other_news(state):
    fee = "The Tarn harbour board {} the mooring fee {} crowns a metre.".format
    classy.follow(Document("may", f"{BAKERY} {fee('left', 'at 12')}"), state, "Who won the prize?", words=9)
    routine = [f"The {port} ferry carried timber, salt and grain to Halm." for port in TOWNS]
    news = classy.follow(Document("june", " ".join([*routine, fee("lifted", "to 19")])), state, words=25)
    assert lines(news)[0] == fee("lifted", "to 19")


def test_a_line_of_a_bulletin_is_superseded_by_the_one_that_takes_its_place(state):
    page = f"# Transit\n\n## Red line\n\nTrains are {{}}.\n\n## Notes\n\n{BAKERY} {FERRY}".format
    for day, status in enumerate(["running normally", "suspended", "delayed by snow"]):
        classy.follow(Document(f"day{day}", page(status)), state, words=1)
    trains = [line for line in lines(classy.follow([], state, more=True)) if "Trains" in line]
    assert trains == ["Trains are delayed by snow."]


def test_a_reply_corrects_the_mail_that_it_answers(state):
    plan = "The team offsite will take place on 14 April at the Lakeside Hotel. The budget is 8,000 euros."
    change = "The offsite has moved to 21 April at the Old Mill. The budget is now 9,500 euros."
    classy.follow(Document("plan", plan, "Team offsite"), state, words=1)
    classy.follow(Document("reply", change, "Re: Team offsite"), state, words=1)
    assert " ".join(lines(classy.follow([], state, more=True))) == change


def test_a_long_decision_beats_the_routine_that_is_waiting(state):
    text = (
        "Cargo traffic remains strong. The quays are sound and well kept. The Board watches dredging costs closely. "
        "The Board seeks to keep the port open all year and its accounts in balance over the longer run. "
        "In support of these goals, the Board decided to {} the target range for the mooring fee {} percent. "
        "Voting for the action were Edda Lorn and John Marsh."
    ).format
    classy.follow(Document("meeting 1", text("maintain", "at 5 to 5-1/4")), state, words=8)
    summary = classy.follow(Document("meeting 2", text("raise", "to 5-1/4 to 5-1/2")), state, words=50)
    assert "maintain" in next(each for each in summary.sentences if "raise" in each.text).replaces.text
