"""Which sentences are chosen: those that say something, each fact once, and the last of successive tolls."""

import random

import numpy as np
import pytest

import classy
from classy.scoring.evidence import Evidence
from classy.settings import Request
from classy.summarizers.classy.parts import rows_by_part
from classy.summarizers.classy.repeats import overlaps
from classy.summarizers.classy.tolls import outdated

FIRE = "A fire at the Tolby paint factory"
REST = "Firefighters pumped foam into the burning paint store all night. Smoke closed two schools near the factory."
DATES = ["", "2026-03-01", "2026-03-02T10:00", "2025-11-30"]


def evidence(documents, query=""):
    return Evidence(classy.Collection(documents).analysis, Request(query))


def overtaken(*documents):
    found = evidence(list(documents))
    sentences = found.analysis.sentences
    return {sentences[a].text: sentences[b].text for a, b in outdated(found, np.arange(len(sentences))).items()}


def report(lead, date=""):
    return classy.Document(lead, f"{lead} {REST}", date=date)


@pytest.mark.parametrize("dates", [("2026-03-01", "2026-03-02", "2026-03-03"), ("", "", "")])
def test_the_last_toll_is_kept(dates):
    leads = [
        f"{FIRE} killed three workers.",
        "At least 12 people died in the Tolby factory fire.",
        "The death toll from the Tolby factory fire rose to 19.",
    ]
    documents = [report(lead, date) for lead, date in zip(leads, dates, strict=True)][::-1]
    assert overtaken(*documents) == dict.fromkeys(leads[:2], leads[2])
    for words in (15, 30, 40):
        text = classy.summarize(documents, words=words).text
        assert "three" not in text and "12" not in text
    assert "19" in text


@pytest.mark.parametrize(
    "other",
    [
        report(f"{FIRE} injured 40 workers."),
        report("A fire at the Norby paint factory killed nine workers."),
        report(f"{FIRE} killed a worker, 54, on 12 March."),
        classy.Document("bus", "A bus skidded off an icy mountain road, killing 14 skiers."),
        report("Two of the dead from the Tolby factory were welders.", "2026-03-02"),
    ],
)
def test_other_counts_overtake_nothing(other):
    assert overtaken(report(f"{FIRE} killed three workers.", "2026-03-01"), other) == {}


def degree(*documents, rows=(0, 1)):
    return overlaps(evidence(list(documents)), np.array(rows)).degree.max(initial=0)


def test_a_fact_in_other_words_is_one_fact():
    assert (
        degree(
            "Two lawsuits accuse the maker of the drug Calmex of hiding its risks to boost sales.",
            "The manufacturer of Calmex concealed the drug's dangers to increase sales, two lawsuits allege.",
        )
        == 1
    )


def test_two_facts_about_one_subject_are_not():
    assert (
        degree(
            "Two lawsuits accuse the maker of the drug Calmex of hiding its risks to boost sales.",
            "Doctors prescribe the drug Calmex to about four million children with sleep disorders.",
        )
        < 1
    )


def test_the_same_words_in_another_setting_are_another_fact():
    toll = "Three people were killed."
    assert degree(f"A bus crashed near Norby. {toll}", f"A factory burned down in Tolby. {toll}", rows=(1, 3)) == 0


BRIDGE = [
    "The Kestrel Bridge was closed on Monday after inspectors found deep cracks in two of its steel cables. Engineers "
    "expect repairs to the cables to take six months and to cost 14 million euros. Kestrel is painted grey. "
    "Drivers face a detour of 40 kilometres through the hills while the crossing stays shut.",
    "Inspectors closed the Kestrel Bridge on Monday because two steel cables have deep cracks. Road salt caused the "
    "corrosion, according to a laboratory report commissioned by the county last autumn. Kestrel looks old. "
    "A free ferry will carry pedestrians and cyclists across the river every half hour.",
]
PARTS = "Describe the repairs at Kestrel, the detour and the ferry."


def test_spare_words_do_not_go_to_trivia_unless_the_budget_is_to_be_filled():
    collection = classy.Collection(BRIDGE)

    def with_trivia(fill):
        texts = (collection.summarize(words=words, fill=fill).text for words in range(20, 80, 3))
        return sum("grey" in text or "looks old" in text for text in texts)

    assert with_trivia(False) == 0 < with_trivia(True)


def test_each_part_of_a_question_has_its_rows():
    found = evidence(BRIDGE, PARTS)
    assert [np.flatnonzero(part).tolist() for part in rows_by_part(found).T] == [[1], [3], [7]]
    assert rows_by_part(evidence(BRIDGE, "Describe the repairs.")).size == 0


def test_each_part_of_a_question_gets_its_sentence():
    text = classy.summarize(BRIDGE, PARTS, words=68).text
    assert all(word in text for word in ("repairs", "detour", "ferry"))


def test_a_statement_that_a_later_report_reverses_is_left_out():
    safe, unsafe = "Tap water in Tolby is safe to drink.", "Tap water in Tolby is not safe to drink."
    assert overtaken(report(unsafe, "2026-03-02"), report(safe, "2026-03-01")) == {safe: unsafe}
    assert overtaken(report(unsafe), report(safe)) == {}


@pytest.mark.parametrize("seed", range(25))
def test_any_mixture_keeps_its_budget_and_prints_no_sentence_twice(seed):
    draw = random.Random(seed)
    lines = [
        *" ".join([*BRIDGE, REST]).replace(". ", ".\n").splitlines(),
        *(f"{FIRE} killed {count} workers." for count in (3, 12)),
        "Mayor Dana Voss said that the Harbour Safety Board (HSB) would meet.",
        "Voss denied the HSB's charge.",
        "She left on 31 February.",
        "May 24, 1976: Flights begin.",
        "12 34 56",
    ]
    documents = [
        classy.Document(str(at), " ".join(draw.sample(lines, draw.randint(1, 6))), date=draw.choice(DATES))
        for at in range(draw.randint(1, 6))
    ]
    words, query = draw.choice([6, 12, 25, 40, 70]), draw.choice([None, None, PARTS, "Who denied the charge?"])
    known = draw.sample(lines, draw.choice([0, 0, 3]))
    summary = classy.summarize(documents, query, known, words, explain=True, fill=seed % 2 == 0)
    assert summary.words <= words
    assert summary.text or summary.note
    assert len({(each.document, each.start) for each in summary.sentences}) == len(summary.sentences)
    assert sum(verdict.kept for verdict in summary.explanation.sentences) == len(summary.sentences)


def test_a_toll_is_read_however_far_its_figure_stands():
    first = f"Four people lost their lives in {FIRE.lower()}."
    later = "The death toll from last week's fire at the Tolby factory has risen to six after two workers died."
    assert overtaken(report(first, "2026-03-02"), report(later, "2026-03-09")) == {first: later}


@pytest.mark.parametrize(
    ("earlier", "is_overtaken"),
    [
        ("The Tolby factory fire damaged 40 shops.", True),
        ("The number of damaged shops in Tolby stood at 40 after the factory fire.", True),
        ("The Tolby factory fire closed 40 shops.", False),
        ("The Tolby factory fire damaged 90 shops.", False),
        ("In 1953 a fire at the Tolby factory damaged 40 shops.", False),
    ],
)
def test_a_running_count_of_anything_overtakes_a_lower_count_of_the_same(earlier, is_overtaken):
    later = "The number of damaged shops in Tolby has risen to 65 since the factory fire."
    assert overtaken(report(earlier), report(later)) == ({earlier: later} if is_overtaken else {})
