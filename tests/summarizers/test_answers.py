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


HOTEL = (
    "The Heron has forty rooms. Wi-Fi costs 3 euros a day. Staff get free healthcare. Breakfast is served in the "
    "garden room. The house was built in 1874. Rewiring it will take six years."
)


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("is there wifi", "Wi-Fi"),
        ("Who gets health care?", "Staff"),
        ("How old is the house?", "1874"),
        ("Where can I eat?", "Breakfast"),
    ],
)
def test_compounds_ages_and_words_that_only_go_with_the_question_s(query, answer):
    assert answer in lines(classy.summarize(HOTEL, query))[0]


def test_an_answer_with_a_subject_of_its_own_needs_nothing_before_it():
    text = "Scans are still slow. Exporting to PDF and printing that file avoids the problem. Fonts are unchanged."
    assert lines(classy.summarize(text, "Does exporting to PDF help?"))[0].startswith("Exporting")


@pytest.mark.parametrize(
    "leaning",
    [
        "Otherwise the refund is paid by cheque.",
        "In that case the refund is paid by cheque.",
        "The rival insurer Orlo Mutual followed suit on refunds last year.",
    ],
)
@pytest.mark.parametrize("words", [18, 24, 40])
def test_a_further_answer_never_leans_on_the_wrong_sentence(leaning, words):
    before = "Customers who have moved to another country since they bought the policy must give us a bank account."
    text = f"The refund is paid within ten days. Our offices close at five. {before} {leaning}"
    found = lines(classy.summarize(text, "How is the refund paid?", words=words))
    assert "ten days" in " ".join(found) or leaning in found
    assert leaning not in found or found[found.index(leaning) - 1] == before


def test_the_items_under_a_heading_that_is_asked_about_come_together():
    text = (
        "Staff pensions\n\nOrlo Mills has had a pension plan since 1980.\n\nWho pays\n\n"
        "The employer pays 4 percent of each salary into the plan.\n\nWorkers may add up to 200 euros a month.\n\n"
        "Leaving early\n\nSavings stay invested until the age of 66."
    )
    found = classy.summarize(text, "Who pays into the pension plan?").text
    assert "4 percent" in found and "200 euros" in found


@pytest.mark.parametrize("query", ["What damage did the flood do?", "How many homes were flooded?", "flood wall"])
def test_no_answer_gives_a_count_that_a_later_report_raises(query):
    text = classy.summarize(FLOOD.parent, query).text
    assert "650" in text or query == "flood wall"
    assert "400 homes" not in text and "Three people were injured" not in text


@pytest.mark.parametrize(
    ("before", "answer", "query"),
    [
        ("Members who cancel a month ahead get it all back.", "Otherwise the deposit is lost.", "Is the deposit lost?"),
        ("Some pupils were ill in May.", "For that group, the deadline is 9 June.", "When is the deadline?"),
        ("The next step is only for units to be scrapped.", "Hold the button to wipe it.", "How do I wipe it?"),
        ("The worst fell on Trask Haulage.", "The company will cut 800 jobs.", "How many jobs will Orlo cut?"),
        ("A shed stands by the gate.", "Its roof is rotten and leaks.", "Is the roof of the house rotten?"),
    ],
)
def test_a_short_answer_comes_with_the_case_that_it_holds_in(before, answer, query):
    found = lines(classy.summarize(f"Orlo has its office in Halm. Rain is expected. {before} {answer}", query))
    assert found[:2] == [before, answer]


@pytest.mark.parametrize("step", [1, -1])
def test_without_dates_a_changed_figure_comes_before_the_one_that_it_changes(step):
    documents = [
        "The hall seats 200 people. The hire fee is 90 pounds a night.",
        "The trustees met in the hall. They raised the hire fee to 120 pounds a night.",
    ]
    text = classy.summarize(documents[::step], "How much is the hire fee?").text
    assert text.index("120 pounds") < text.index("90 pounds")


def test_two_figures_that_nothing_orders_are_both_given():
    documents = [
        "The garden is open daily. A ticket costs 11 pounds.",
        "The garden has a pond. A ticket costs 14 pounds.",
    ]
    text = classy.summarize(documents, "How much does a ticket cost?").text
    assert "11 pounds" in text and "14 pounds" in text


def test_a_name_whose_words_lie_far_apart_is_not_found():
    filler = " ".join(f"Room {number} of the museum has been painted." for number in range(220))
    text = f"The rugby team won on its tour of Wales. {filler} A gallery shows art from France."
    assert classy.summarize(text, "Who won the Tour de France?").status == "no-answer"
