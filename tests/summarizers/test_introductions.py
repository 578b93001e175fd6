import pytest

import classy
from classy.summarizers.classy.introductions import introduced
from classy.summarizers.selection import Pick


def printed(documents, *rows, asked="", room=None, language="en"):
    analysis = classy.Collection(documents, language=language).analysis
    picks = [Pick(row, analysis.sentences[row].text) for row in rows]
    return [pick.text for pick in introduced(analysis, picks, asked, room)]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Dana Voss said the quay was safe.", "Voss resigned.", "[Dana] Voss resigned."),
        ("Mayor Dana Voss opened the quay.", "Voss's deputy left.", "[Mayor Dana] Voss's deputy left."),
        ("Police met former Mayor Dana Voss.", "Voss resigned.", "[Dana] Voss resigned."),
        ("Mayor Dana Voss opened the quay.", "Mayor Voss resigned.", "Mayor [Dana] Voss resigned."),
        ("Dr. Dana K. Voss examined the crew.", "Voss resigned.", "[Dana K.] Voss resigned."),
        ("Dana Voss, 54, runs the port.", "Unions blamed Voss.", "Unions blamed [Dana] Voss."),
        ("On Monday Piet van Oordt said no.", "Oordt resigned.", "[Piet van] Oordt resigned."),
        ("Premier Lin Baoshan opened the quay.", "Lin resigned.", "Lin [Baoshan] resigned."),
        (
            "The Harbour Safety Board (HSB) met.",
            "The HSB closed the quay.",
            "The HSB [Harbour Safety Board] closed the quay.",
        ),
        (
            "The Office of Coastal Works met. An OCW engineer came.",
            "",
            "An OCW [Office of Coastal Works] engineer came.",
        ),
    ],
)
def test_a_short_name_is_completed_from_its_document(first, second, expected):
    assert printed([f"{first} {second}"], 1) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Dana Voss said no. Karl Voss said yes. Voss resigned.",
        "Mayor Karl Voss opened the quay. Mrs. Voss resigned.",
        "North Arvia said it would talk. Arvia was divided long ago.",
        "Coach Michael Jordan spoke in Jordan. Jordan signed the treaty.",
        "Coach Michael Jordan spoke. Jordan closed its border.",
        "Tolby Savings Bank said it would close. Tolby lost its last branch.",
        "Analyst Henry Jordan said the move was overdue. Jordan will host the plant.",
        "Senator Mary Washington criticised the cuts. Washington imposed tariffs.",
        "Coach Mia Church said little. Church opposed Sunday matches.",
        "Mayor Dana Norby spoke. Norby said that it would close the pool.",
        "Gales hit Norby Sands. Norby was cut off.",
        "Voss spoke first. His niece Dana Voss said little. Voss resigned.",
        'Mayor Dana Voss spoke. A docker shouted "Voss must go" at the gate.',
        "The Harbour Safety Board met. The Higher School Bureau met. The HSB closed.",
        "The Port Authority met. A PA announcement was made.",
        "The National Harbour Safety Board met. The HSB closed.",
    ],
)
def test_nothing_is_added_in_doubt(text):
    last = len(classy.Collection([text]).analysis.sentences) - 1
    assert text.endswith(printed([text], last)[0])


def test_a_name_never_comes_from_another_document():
    assert printed(["Mayor Dana Voss opened the quay.", "Voss scored twice."], 1) == ["Voss scored twice."]


def test_a_person_is_in_full_once_and_short_afterwards():
    documents = ["Dana Voss said no. Voss resigned. Voss left.", "Unions praised Dana Voss. Voss said thanks."]
    assert printed(documents, 1, 2, 3) == ["[Dana] Voss resigned.", "Voss left.", "Unions praised Voss."]


def test_namesakes_are_told_apart():
    documents = [
        "Dana Voss said no. Voss resigned.",
        "Karl Voss said yes. Voss stayed.",
        "Dana Voss left. Voss said so.",
    ]
    assert printed(documents, 0, 3, 4) == ["Dana Voss said no.", "[Karl] Voss stayed.", "Dana Voss left."]


def test_an_acronym_is_spelled_out_once():
    documents = [f"The Harbour Safety Board (HSB) {did}." for did in ("met", "closed the quay")]
    assert printed(documents, 0, 1) == [documents[0], "The HSB closed the quay."]


def test_whom_the_question_names_needs_no_introduction():
    assert printed(["Dana Voss said no. Voss resigned."], 1, asked="What did Dana Voss do?") == ["Voss resigned."]


def test_dutch():
    text = "Burgemeester Ilse Varnham opende de kade. Varnham stapte op."
    assert printed([text], 1, language="nl") == ["[Burgemeester Ilse] Varnham stapte op."]


def test_added_names_count_against_the_budget():
    collection = classy.Collection(
        [
            "Gulls circled as Mayor Dana Maria Voss walked along the old stone pier in the rain with two aides on "
            "Monday morning. Voss closed the harbour ferry for repairs. The harbour ferry carries 900 people a day.",
            "The harbour ferry is closed for repairs. Repairs to the ferry will cost two million euros.",
        ]
    )
    summaries = {words: collection.summarize("Who closed the ferry?", words) for words in range(7, 45, 2)}
    assert all(summary.words <= words for words, summary in summaries.items())
    assert any("[Mayor Dana Maria] Voss" in summary.text for summary in summaries.values())
