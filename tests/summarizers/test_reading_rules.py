"""The rules hold whatever the weights choose, so most cases run at every budget."""

import pytest

import classy

STADIUM = (
    "The stadium opened on Friday with a sold-out match. The stadium seats thirty thousand fans. "
    "Fans praised the stadium's roof and sound. Parking costs nine dollars a day. "
    "The stadium will host concerts in summer. Two stewards were injured in a fall. The home side won by three goals."
)


def summaries(documents, query=None):
    """The lines of the summary at each budget, from one sentence's worth to more than the input."""
    collection = classy.Collection(documents)
    budgets = range(10, len(" ".join(documents).split()) + 4, 3)
    return [collection.summarize(query, words).text.splitlines() for words in budgets]


@pytest.mark.parametrize(
    "leaner",
    [
        "She signed the harbour dredging contract on Monday.",
        "Police said she signed the harbour dredging contract.",
        "This authority signed the harbour dredging contract.",
        "Two days later, the harbour dredging contract was signed.",
    ],
)
def test_a_leaning_sentence_comes_right_after_its_antecedent(leaner):
    antecedent = "Dana Voss has led the port authority for nine years."
    documents = [
        f"Gulls nest on the harbour pier. {antecedent} {leaner}",
        "Ana Roy opposed the harbour dredging. Silt blocks the harbour mouth at low tide.",
    ]
    found = [lines for lines in summaries(documents) if leaner in lines]
    assert found
    assert all(lines.index(leaner) and lines[lines.index(leaner) - 1] == antecedent for lines in found)


@pytest.mark.parametrize(
    "between", ["Ana Roy inspected the quay.", "A surveyor inspected the quay.", "A warning came from Ana Roy."]
)
def test_a_pronoun_never_skips_back_to_the_wrong_person(between):
    text = f"Dana Voss runs the port. {between} She condemned two cranes as unsafe. The cranes date from 1960."
    for lines in summaries([text]):
        for before, line in zip(["", *lines], lines, strict=False):
            assert not line.startswith("She") or before == between


def test_a_pronoun_follows_the_twin_of_its_dropped_antecedent():
    documents = [
        "Dana Voss won the bread prize. Ana Roy came second.",
        "The bread prize was won by Dana Voss. She will enter the national final.",
    ]
    assert classy.summarize(documents).text.splitlines() == [
        "Dana Voss won the bread prize.",
        "She will enter the national final.",
        "Ana Roy came second.",
    ]


def test_quotation_marks_are_always_paired():
    text = (
        'Judge Lee was blunt about the ferry. "The ferry operator ignored three warnings. The ferry operator kept no '
        'records. The ferry licence is withdrawn." An appeal is expected in May.'
    )
    assert all(" ".join(lines).count('"') % 2 == 0 for lines in summaries([text]))


def test_a_full_name_comes_before_the_surname():
    documents = [
        "Gulls nest on the pier that Dana Voss built. Voss signed the dredging contract on Monday.",
        "Port chief Dana Voss wants a deeper harbour channel. Silt blocks the harbour at low tide.",
    ]
    for lines in summaries(documents):
        text = " ".join(lines)
        assert "Dana Voss" not in text or text.index("Dana Voss") < text.index("Voss")


@pytest.mark.parametrize(
    "again",
    [
        "All cargo traffic was halted on Monday by the harbour strike.",
        "On Monday a walkout at the port stopped all cargo traffic.",
        "The harbour strike halted all cargo traffic, officials said.",
    ],
)
def test_no_fact_twice(again):
    documents = [
        "The harbour strike halted all cargo traffic on Monday. Dockers want a six percent raise.",
        f"{again} Forty ships are waiting offshore.",
    ]
    assert all(" ".join(lines).lower().count("cargo traffic") <= 1 for lines in summaries(documents)[:-3])


def test_a_loose_paraphrase_gives_way_to_other_facts():
    documents = [
        "The harbour strike halted all cargo traffic on Monday. Dockers want a six percent raise.",
        "Cargo traffic came to a standstill on Monday because of the harbour strike. Forty ships are waiting offshore.",
    ]
    assert classy.summarize(documents, words=28).text.lower().count("cargo traffic") == 1


@pytest.mark.parametrize(
    "facts",
    [
        ["Adult tickets for the ferry cost nine dollars.", "Child tickets for the ferry cost four dollars."],
        ["The storm closed the airport in Tolby.", "The storm closed the airport in Norby."],
    ],
)
def test_parallel_facts_are_both_kept(facts):
    aside = (
        "Gulls and terns and other birds of the open sea have nested on the old pier for longer than anyone can recall."
    )
    words = len(" ".join(facts).split())
    assert classy.summarize([" ".join([*facts, aside])], words=words).text.splitlines() == facts


@pytest.mark.parametrize(
    "lines",
    [
        ["Altair sued Borel in May.", "Borel sued Altair in May."],
        ["The north gate is open.", "The south gate is open.", "The east gate is not open."],
        ["He ran.", "Why?", "Nobody knew, however."],
        ["Cancelled"],
        ["Das Wasser ist nicht sicher.", "Das Wasser ist sicher."],
    ],
)
def test_short_input_comes_back_whole(lines):
    assert classy.summarize([" ".join(lines)]).text.splitlines() == lines


def test_one_text_keeps_its_order():
    for lines in summaries([STADIUM]):
        assert lines == sorted(lines, key=lambda line: STADIUM.index(line[:20]))


@pytest.mark.parametrize(
    "text",
    [
        "- milk\n- eggs\n- flour\n- two loaves of rye\n- butter",
        "| year | tonnes |\n|---|---|\n| 2020 | 14 |\n| 2021 | 19 |",
        "1 2 3 4 5 6 7 8 9 10 11 12",
        "He did. She did not. They did too. It was so.",
        "Why? Who knows? Is it so? Must it be?",
        "港は月曜日に閉鎖された。船が四十隻待っている。",
        "Порт закрыт с понедельника. Сорок судов ждут в море.",
        "?!",
    ],
)
@pytest.mark.parametrize("words", [1, 5, 100])
@pytest.mark.parametrize("known", [[], ["The port is open."]])
def test_odd_input_gives_a_summary_or_a_note(text, words, known):
    summary = classy.summarize([text], known=known, words=words)
    assert summary.words <= words
    assert summary.text or summary.note


def test_other_documents_that_say_the_same():
    documents = [
        classy.Document("first", "The council approved the harbour budget on Monday."),
        classy.Document("passive", "On Monday the harbour budget was approved by the council, officials said."),
        classy.Document("opposite", "The council blocked the harbour budget on Monday."),
        classy.Document("denial", "The council did not approve the harbour budget on Monday."),
        classy.Document("other day", "The council approved the harbour budget on Friday."),
    ]
    cited = {each.document: each.also_in for each in classy.summarize(documents).sentences}
    assert cited == {"first": ("passive",), "opposite": (), "denial": (), "other day": ()}


def test_a_line_without_a_full_stop_is_a_scrap_only_among_prose():
    line = "Stadium roof praised by stadium fans"
    assert all(line not in lines for lines in summaries([f"{STADIUM}\n\n{line}"])[:-4])
    frost = "Frost destroyed a third of the apple crop"
    assert frost in classy.summarize([frost, STADIUM], "What did the frost destroy?", words=20).text


def test_a_story_told_in_dialogue_may_quote_without_a_speaker():
    chatter = "\n\n".join(f'"I counted {count} gulls."' for count in range(40))
    key, personal = '"The lighthouse key lies under the red boat."', '"I hid the lighthouse lamp in my cellar."'
    story = f"{chatter}\n\n{key}\n\n{personal}\n\nThe tide turned at dusk."
    assert key in classy.summarize([story], words=40).text
    assert personal not in classy.summarize([story], words=40).text
    assert key not in classy.summarize([story, story.replace("dusk", "dawn")], words=40).text
