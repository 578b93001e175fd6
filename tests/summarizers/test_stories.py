from itertools import groupby
from pathlib import Path

import pytest

import classy

FLOOD = list(classy.Collection(Path(__file__).parents[2] / "examples" / "flood" / "day1").documents)
STRIKE = [
    classy.Document(
        "strike-1",
        "Pilots at Norvik Air began a strike over pensions on Monday, grounding 200 flights. The pilots' union wants "
        "the airline to restore its pension fund. Norvik Air offered refunds to 30,000 stranded passengers.",
    ),
    classy.Document(
        "strike-2",
        "Norvik Air cancelled most flights as its pilots went on strike. Talks between the airline and the union about "
        "pensions broke down at the weekend. Passengers queued for hours at the ticket desks.",
    ),
]
FOSSIL = classy.Document(
    "fossil",
    "Quarry workers have unearthed the skeleton of a giant marine reptile near Kelda. Palaeontologists believe that "
    "the fossil is 150 million years old. A museum will display the skeleton next spring.",
    title="Giant reptile skeleton found in quarry",
)
CHESS = classy.Document(
    "chess",
    "Mira Solberg won the national chess championship after a tense rook endgame. Solberg, a schoolgirl, beat three "
    "grandmasters during the tournament. The chess federation awarded a scholarship to the young champion.",
)
MIXED = [FLOOD[0], STRIKE[0], FOSSIL, *FLOOD[1:], CHESS, STRIKE[1]]


def test_stories_are_found_largest_first():
    found = [set(story.documents) for story in classy.summarize(MIXED, words=150).stories]
    assert found == [{each.id for each in FLOOD}, {"strike-1", "strike-2"}, {"fossil"}, {"chess"}]


@pytest.mark.parametrize("words", [5, 20, 30, 45, 60, 80, 100, 150, 400, 2000])
def test_each_story_is_in_one_piece_or_named_as_left_out(words):
    summary = classy.summarize(MIXED, words=words)
    assert summary.words <= words
    told = [story for story in summary.stories if story.told]
    assert [number for number, _ in groupby(s.story for s in summary.sentences)] == [story.number for story in told]
    assert all(s.document in summary.stories[s.story - 1].documents for s in summary.sentences)
    if words >= 80:
        assert len(told) == 4
    if told:
        assert all(story.heading in summary.note for story in summary.stories if not story.told)


def test_headings_are_short_and_in_the_sources_words():
    _, strike, fossil, chess = classy.summarize(MIXED, words=150).stories
    assert fossil.heading == FOSSIL.title
    assert "Norvik Air" in strike.heading and "Solberg" in chess.heading
    assert all(phrase.lower() in CHESS.text.lower() for phrase in chess.heading.split(", "))
    assert len(chess.heading.split()) <= 8


def test_the_text_stays_bare_sentences():
    summary = classy.summarize(MIXED, words=150)
    assert summary.text.splitlines() == [sentence.text for sentence in summary.sentences]


@pytest.mark.parametrize("documents", [FLOOD, STRIKE, ["The port is closed.", "Forty ships wait.", "Talks resume."]])
def test_one_story_is_not_split(documents):
    assert classy.summarize(documents, words=40).stories == ()


def test_a_question_or_the_published_method_finds_no_stories():
    assert classy.summarize(MIXED, "Why are the pilots on strike?").stories == ()
    assert classy.summarize(MIXED, method="classy-2010").stories == ()


def test_an_update_passes_over_stories_without_news():
    summary = classy.summarize(MIXED, known=[*FLOOD, FOSSIL])
    assert [story.documents for story in summary.stories] == [("strike-1", "strike-2"), ("chess",)]


def test_beyond_the_clustered_sample_documents_join_the_nearest_story(monkeypatch):
    monkeypatch.setattr("classy.scoring.stories._MOST_CLUSTERED", 3)
    found = [set(story.documents) for story in classy.summarize([*FLOOD, *STRIKE]).stories]
    assert found == [{each.id for each in FLOOD}, {"strike-1", "strike-2"}]


def test_shared_places_make_no_story():
    crash = (
        "A coach overturned on an icy bend between Harwick and Norby on Monday, police said. Nineteen passengers were "
        "taken to Harwick hospital. Traffic is being diverted through Norby while investigators examine the brakes."
    )
    cup = (
        "Harwick beat Norby to win the county cup for the first time in decades. A young striker scored twice in the "
        "second half. The Norby goalkeeper was sent off before a record crowd."
    )
    assert len(classy.summarize([crash, cup, CHESS]).stories) == 3


def test_a_few_everyday_words_join_no_stories():
    summary = classy.summarize(Path(__file__).parents[2] / "examples" / "mixed", words=90)
    assert [len(story.documents) for story in summary.stories] == [1, 1, 1, 1]
