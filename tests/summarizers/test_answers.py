import random
from pathlib import Path

import pytest

import classy
from classy import Document

FORMAT_1 = Path(__file__).with_name("weights-format-1.json")
FLOOD = Path(__file__).parents[2] / "examples" / "flood" / "day1"
COACH = (
    "A tour coach overturned on the Varn pass early on Sunday. The coach was taking 52 skiers to Lindau. "
    "Six passengers were killed and twenty were hurt. Police blamed black ice on a sharp bend. "
    "The pass will reopen on Tuesday. The driver, Ulf Renn, has been detained. "
    "Repairs to the barrier will cost 80,000 euros."
)
OPERA = (
    "The Kessock Opera opens its season with Tosca on Friday. Soprano Mira Holt sings the title role. "
    "The orchestra has forty players. Tickets for Tosca have sold out."
)
ORCHARD = (
    "Frost has ruined a third of the apple harvest in the Aune valley. Growers lit fires between the trees. "
    "Apple prices are expected to rise by autumn. The growers have asked for loans."
)


def lines(summary):
    return [sentence.text for sentence in summary.sentences]


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How many people died?", "Six passengers"),
        ("What was the death toll?", "Six passengers"),
        ("What caused the crash?", "black ice"),
        ("Was anyone arrested?", "detained"),
        ("When does the road open again?", "Tuesday"),
        ("Who sings Tosca?", "Mira Holt"),
    ],
)
def test_the_answer_comes_first_in_any_words(query, answer):
    summary = classy.summarize([OPERA, COACH, ORCHARD], query)
    assert answer in lines(summary)[0] and summary.status == "ok"


def test_the_budget_is_a_ceiling_unless_it_is_to_be_filled():
    brief, full = (classy.summarize([OPERA, COACH, ORCHARD], "Who sings Tosca?", words=80, fill=f) for f in (0, 1))
    assert brief.words < 30 and "apple" not in brief.text
    assert full.words > 70 and lines(full)[0] == lines(brief)[0]


def test_a_broad_question_keeps_to_its_story():
    query = "Describe the flood in Aldermouth. Include its causes and the relief work."
    summary = classy.summarize([OPERA, FLOOD, ORCHARD], query)
    assert summary.words > 80 and all(Path(each.document).suffix for each in summary.sentences)


@pytest.mark.parametrize(
    ("query", "unfound"),
    [("What is the price of Ethereum?", "Ethereum"), ("Who invented the steam turbine?", "turbine")],
)
def test_no_answer_names_the_words_that_found_nothing(query, unfound):
    summary = classy.summarize([OPERA, COACH, ORCHARD], query)
    assert (summary.sentences, summary.status) == ((), "no-answer")
    assert f'"{unfound}"' in summary.note and '"price"' not in summary.note
    for options in ({"fill": True}, {"method": "lead"}):
        other = classy.summarize([OPERA, COACH, ORCHARD], query, **options)
        assert other.words > 30 and other.status == "ok" and unfound in other.note


@pytest.mark.parametrize("query", ["What happened?", "Summarize the main points.", "?"])
def test_a_general_question_is_never_refused(query):
    summary = classy.summarize(COACH, query, words=30)
    assert summary.words > 15 and summary.note is None


def test_an_answer_in_other_words_draws_no_note():
    text = (
        "Job gains have been strong. The Committee decided to raise the target range for the federal funds rate to "
        "2 percent. Household spending has picked up."
    )
    summary = classy.summarize(text, "What did the Fed do with interest rates?")
    assert "raise the target" in lines(summary)[0] and summary.note is None


def test_each_part_of_a_question_is_answered():
    text = classy.summarize([OPERA, COACH], "How many were killed and when will the pass reopen?", words=20).text
    assert text.index("Six passengers") < text.index("Tuesday")


@pytest.mark.parametrize(
    "denial",
    [
        "Orlo Foods denied the allegation.",
        "A spokesman called the report false.",
        "Orlo Foods did not sell horse meat to schools.",
    ],
)
def test_a_claim_is_never_printed_without_its_denial(denial):
    claim = "Orlo Foods sold horse meat to schools."
    if "not" not in denial:
        claim = f"A former driver alleged that {claim}"
    text = f"Orlo Foods employs 300 people in Halm. {claim} The market opens at six. {denial} Rain is expected."
    query = "Was horse meat sold to schools?"
    assert {claim, denial} <= set(lines(classy.summarize(text, query, words=25)))
    assert claim not in classy.summarize(text, query, words=len(claim.split()) + 2).text


def minutes(statement, values):
    return [
        Document(f"m{year}", f"The parish council met. {statement.format(value)}", date=f"{year}-05-01")
        for year, value in values
    ]


@pytest.mark.parametrize(
    ("query", "rent"),
    [
        ("What is the rent of an allotment?", 55),
        ("What was the allotment rent in 2003?", 30),
        ("What was the original rent of an allotment?", 20),
    ],
)
def test_of_values_that_replace_each_other_the_wanted_one_comes_first(query, rent):
    values = [(year, 20 if year < 1950 else 30 if year < 2020 else 55) for year in range(1930, 2021)]
    random.Random(0).shuffle(values)
    summary = classy.summarize(minutes("The rent of an allotment is {} pounds.", values), query)
    assert f"{rent} pounds" in lines(summary)[0]


def test_a_later_parallel_fact_replaces_nothing():
    documents = minutes("{}", [(2020, "The fare to Halm is 4 euros."), (2024, "The fare to Lindau is 9 euros.")])
    assert "4 euros" in lines(classy.summarize(documents, "What is the fare to Halm?"))[0]


def test_the_question_is_context_enough_for_the_subject_that_it_names():
    text = "The quay is old. Mayor Ana Roy came to the quay on Monday. She signed the dredging contract there at noon. "
    text = text.replace(" there at noon", " with Dunn Marine") + "Gulls nest on the crane."
    assert lines(classy.summarize(text, "Which contract did Ana Roy sign?"))[0].startswith("She signed")
    first, second, *_ = lines(classy.summarize(text, "Which woman signed the dredging contract?"))
    assert "Ana Roy" in first and second.startswith("She signed")


def test_an_answer_that_would_mislead_alone_says_how_many_words_it_needs():
    text = (
        "Doctors recommend paracetamol for mild pain. Valproate has been given to people with epilepsy for more "
        "than fifty years. The drug can cause birth defects."
    )
    query = "What can cause birth defects?"
    summary = classy.summarize(text, query, words=10)
    assert (summary.sentences, summary.status) == ((), "no-room") and "needs 19 words" in summary.note
    assert lines(classy.summarize(text, query, words=19))[0].startswith("Valproate")


def test_a_known_answer_is_nothing_new():
    summary = classy.summarize([COACH, OPERA], "Who sings the title role?", known=OPERA.split(" The orchestra")[0])
    assert (summary.sentences, summary.status) == ((), "nothing-new")


def test_a_huge_collection_gives_the_answer_without_pairing_its_words():
    draw = random.Random(0)
    words = ["".join(draw.choices("bdgklmnprt", k=4)) + "ot" for _ in range(3000)]
    noise = [" ".join(f"The {' '.join(draw.choices(words, k=6))} closed." for _ in range(30)) for _ in range(300)]
    collection = classy.Collection([*noise[:200], COACH, *noise[200:]])
    assert "Six passengers" in lines(collection.summarize("How many died in the coach crash?"))[0]
    assert collection.summarize().words > 50
    assert "matrix" not in vars(collection.analysis)


@pytest.mark.parametrize(
    ("code", "text", "query", "answer", "stranger"),
    [
        (
            "de",
            "Die Brücke in Halm ist alt. Die Brücke wurde 1911 eröffnet. Viele Radfahrer nutzen die Brücke.",
            "Wann war die Eröffnung der Brücke?",
            "1911",
            "Wer komponierte die Zauberflöte?",
        ),
        (
            "tr",
            "Köprü çok eski ve dar. İzmir limanı 1950 yılında açıldı. Balıkçılar sabah erken denize çıkar.",
            "İZMİR LİMANI ne zaman açıldı?",
            "1950",
            "Sihirli Flüt operasını kim besteledi?",
        ),
    ],
)
def test_other_languages(code, text, query, answer, stranger):
    assert answer in lines(classy.summarize(text, query, language=code))[0]
    assert classy.summarize(text, stranger, language=code).status == "no-answer"


def test_released_weights_answer_with_the_shipped_question_models():
    assert "Six passengers" in lines(classy.summarize([OPERA, COACH], "How many died?", weights=FORMAT_1))[0]


def test_classy_2010_never_refuses():
    assert classy.summarize(FLOOD, "Who invented the steam turbine?", method="classy-2010").words > 50


def test_each_of_two_joined_subjects_gets_its_sentence():
    text = classy.summarize(FLOOD, "How did the council and the army respond?", words=80).text.lower()
    assert "army" in text and "council" in text


def test_the_answer_is_from_the_document_that_the_question_means():
    fire = "A fire tore through a paint works in Halm on Tuesday. Three people were killed. Crews came from Lindau."
    coach = "The death toll from the coach crash has risen to six. The road is shut."
    summary = classy.summarize([coach, fire], "What was the death toll of the fire?")
    assert "Three people" in summary.text and "six" not in summary.text


def test_a_denial_reaches_back_to_its_accusation():
    between = " ".join(
        f"The council has built {count} homes in {place}."
        for count, place in enumerate(["Halm", "Ost", "Varn", "Lindau", "Aune"], 20)
    )
    text = f"Mayor Colin Roy took a bribe, Ruth Lee alleged. {between} Roy called the accusation a fabrication."
    assert "fabrication" in lines(classy.summarize(text, "Did the mayor take a bribe?", words=20))[1]


@pytest.mark.parametrize(
    ("rival", "meant", "answer", "query"),
    [
        (
            "Mill Lane will get new lamps.",
            "A sinkhole has opened in Ash Lane.",
            "The lane will be shut until May.",
            "Which lane will be shut?",
        ),
        (
            "The Basic plan stays as it is.",
            "Few people use the Family plan.",
            "The plan will end on 30 June.",
            "When will the plan end?",
        ),
        (
            "The first juror, Al Roy, was late.",
            "The clerk then swore in a baker, Tom Lee.",
            "The juror fainted at noon.",
            "Which juror fainted?",
        ),
        (
            "Dr Ann Roy leads the trial.",
            "Dr Eva Lee left the panel in May.",
            "Her brother works for the sponsor.",
            "Whose brother works for the sponsor?",
        ),
        (
            "Ben Roy scored twice.",
            "Tom Lee came on after the break.",
            "He was sent off for a foul.",
            "Who was sent off?",
        ),
        (
            "The Halm bridge is sound.",
            "Divers checked the Varn bridge.",
            "The bridge needs new piers.",
            "What needs new piers?",
        ),
    ],
)
def test_an_answer_follows_the_sentence_that_tells_which_one_is_meant(rival, meant, answer, query):
    text = f"{rival} Rain is expected all week. {meant} {answer} The office opens at nine."
    assert lines(classy.summarize(text, query, words=len(f"{meant} {answer}".split()) + 2)) == [meant, answer]


def test_a_pronoun_in_the_question_stands_for_the_document_s_subject():
    text = "The Tern is a folding bicycle. It comes in red and in blue. It weighs just nine kilograms with its rack."
    assert lines(classy.summarize(text, "How much does it weigh?"))[0].startswith("It weighs")


def test_an_object_that_has_a_rival_is_not_printed_alone():
    text = (
        "Shareholders approved Orlo's purchase of a dairy. Orlo has separately been trying since last spring to buy "
        "a chain of forty bakeries from the family that founded it. Regulators blocked the deal on Friday."
    )
    assert "blocked" not in classy.summarize(text, "What did regulators decide?", words=18).text


@pytest.mark.parametrize(
    ("query", "document"),
    [
        ("What was the death toll?", "fire.txt"),
        ("How old is the ship?", "wreck.md"),
        ("How long is the lease?", "lease.eml"),
    ],
)
def test_a_word_in_another_sense_draws_no_other_story_in(query, document):
    summary = classy.summarize(FLOOD.parents[1] / "mixed", query)
    assert {Path(each.document).name for each in summary.sentences} == {document} and summary.note is None
