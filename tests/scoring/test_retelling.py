import pytest

import classy

# None of these is among the pairs that the model was fitted to.
RETOLD = [
    (
        "Former mayor Carl Dunn was sentenced to six years in prison.",
        "Former mayor Carl Dunn was jailed for six years.",
    ),
    ("The World Health Organization declared an emergency on Friday.", "The WHO declared an emergency on Friday."),
    ("The WHO declared an emergency on Friday.", "The World Health Organization declared an emergency on Friday."),
    ("Norvik Steel will cut 800 jobs at its Halm plant.", "Norvik Steel will lay off 800 workers at its Halm plant."),
    (
        "Castor Bank has agreed to buy Finlo for $2 billion.",
        "Castor Bank has agreed to acquire Finlo in a $2 billion deal.",
    ),
    ("Germany banned the export of sea eels in May.", "In May, a German ban was imposed on exports of sea eels."),
    ("A judge dismissed the suit against Norvik Steel.", "A judge threw out the lawsuit against Norvik Steel."),
    ("Rolf Eke was found guilty of fraud on Friday.", "Rolf Eke was convicted on Friday of fraud."),
    ("Modessa will close 30 stores by Christmas.", "By Christmas, Modessa will shut 30 shops."),
    ("Rescuers freed 14 miners from the Tarn mine.", "Fourteen miners were rescued from the Tarn mine."),
    ("Dalby Town sacked its manager, Rolf Eke.", "Rolf Eke has been dismissed as manager of Dalby Town."),
    ("House prices in Tarn rose by 4 percent last year.", "Tarn house prices climbed 4 percent last year."),
    (
        "Police arrested two men over the theft of a Vermeer.",
        "Two men have been detained by police for stealing a Vermeer.",
    ),
]
NEWS = [
    ("Rolf Eke was sentenced to six years in prison.", "Rolf Eke was jailed for nine years."),
    ("Rolf Eke was sentenced to six years in prison.", "Ana Roy was jailed for six years."),
    ("Rolf Eke was sentenced to six years in prison.", "Rolf Eke was not jailed for six years."),
    ("Rolf Eke may be sentenced to six years in prison.", "Rolf Eke was jailed for six years."),
    ("Rolf Eke was charged with attempted murder in Tarn.", "In Tarn, Rolf Eke has been accused of murder."),
    ("Tarn closed its harbour on Monday.", "The harbour of Tarn was shut on Friday."),
    ("Castor Bank has agreed to buy Finlo for $2 billion.", "Castor Bank has acquired Finlo for $2 billion."),
    ("Castor Bank will buy Finlo for $2 billion.", "Finlo will acquire Castor Bank for $2 billion."),
    (
        "The Tarn crash killed three people and injured seven.",
        "Seven people died and three were hurt in the Tarn crash.",
    ),
    ("The ferry now sails from Tarn to Halm.", "The ferry now travels to Tarn from Halm."),
    ("House prices in Tarn rose by 4 percent last year.", "Tarn house prices dropped 4 percent last year."),
    ("Up to 500 jobs will be cut at Norvik Steel.", "Norvik Steel will shed 500 jobs."),
    ("The union accepted the pay offer in principle.", "The pay offer has been approved by the union."),
    ("The air in the Tarn valley is safe to breathe.", "Air in the Tarn valley is unsafe to breathe."),
    ("The Tarn mill bought barley. The brewery bought oats.", "The Tarn mill purchased oats."),
    ("Alden won the Tarn cup. Brant lost its match.", "Alden and Brant won the Tarn cup."),
    (
        "A fire closed the Norby tunnel on Monday.",
        "A blaze shut the Norby tunnel on Monday and trapped several lorries.",
    ),
    ("A fire damaged two lanes. Three drivers were hurt.", "Three drivers were hurt and damaged two lanes."),
    (
        "Production at the Tarn mill rose 7 percent last year.",
        "Productivity at the Tarn mill rose 7 percent last year.",
    ),
    ("Zorvex is approved for children with severe asthma.", "Zorvex has been cleared for children."),
    (
        "Staff may work from home on Fridays with their manager's written consent.",
        "Staff may work from home on Fridays.",
    ),
    ("The storm damaged the roof of the Tarn school.", "The storm damaged the roof of the Tarn school and the gym."),
    ("The Tarn clinic treats patients with diabetes.", "The Tarn clinic treats pregnant patients with diabetes."),
    ("Norvik Steel must publish its accounts by June.", "Norvik Steel may publish its accounts by June."),
    ("Norvik Steel should publish its accounts by June.", "Norvik Steel has to publish its accounts by June."),
    ("The tenant must pay for repairs to the roof.", "The landlord must pay for roof repairs."),
    ("Norvik Steel's revenue rose 5 percent in 2024.", "Profit at Norvik Steel climbed 5 percent in 2024."),
    ("Rolf Eke was arrested in Tarn on Monday for fraud.", "Rolf Eke was charged with fraud in Tarn on Monday."),
    ("Rolf Eke was charged with fraud on Monday.", "On Monday Rolf Eke was found guilty of fraud."),
    ("The Tarn crash injured three people on Monday.", "Three people died in the Tarn crash on Monday."),
    ("Norvik Steel suspended its Halm project on Monday.", "Norvik Steel scrapped its Halm project on Monday."),
    ("The Tarn council left the parking fee at 3 euros.", "The Tarn council cut the parking fee to 3 euros."),
    ("Norvik Steel cut its staff by 500.", "Norvik Steel reduced its staff to 500."),
    ("Zorvex reduces the risk of stroke.", "Zorvex eliminates the risk of stroke."),
    ("Zorvex is linked to liver damage.", "Zorvex causes liver damage."),
    ("The rent is 900 euros a month.", "The rent is 900 euros a week."),
    ("Tarn imports 40 percent of its grain.", "Tarn exports 40 percent of its grain."),
    ("The fire damaged the Tarn library.", "The blaze destroyed the Tarn library."),
    ("Some flights from Tarn were cancelled.", "All Tarn flights have been cancelled."),
    (
        "Two men fled from Tarn jail on Friday evening.",
        "Two men fled from Tarn jail through a sewer on Friday evening.",
    ),
    ("Shareholders called on chief executive Rolf Eke to resign.", "Chief executive Rolf Eke resigned."),
    ("The regulator asked Borex to recall the Zentra heater.", "Borex recalled the Zentra heater."),
    ("Unions demanded the dismissal of Norvik Steel's chairman.", "Norvik Steel's chairman was dismissed."),
    ("Prosecutors asked the court to sentence Eke to six years in prison.", "Eke was jailed for six years."),
    ("Norvik Steel raised money to build a plant in Halm.", "Norvik Steel has built a plant in Halm."),
    ("Police arrested Rolf Eke in Tarn.", "Police shot Rolf Eke in Tarn."),
    ("Dalby Town sacked its manager, Rolf Eke.", "Has Rolf Eke been dismissed as manager of Dalby Town?"),
]


@pytest.mark.parametrize(("known", "new"), RETOLD)
def test_a_retelling_is_left_out(known, new):
    summary = classy.summarize(new, known=known)
    assert (summary.text, summary.status) == ("", "nothing-new")


@pytest.mark.parametrize(("known", "new"), NEWS)
def test_a_near_miss_is_news(known, new):
    assert classy.summarize(new, known=known).text == new


def test_the_same_words_about_another_case_are_news():
    sentence = "The judge imposed a sentence of six years in prison."
    known = f"Rolf Eke was convicted of fraud at Tarn Crown Court. {sentence}"
    assert (
        sentence
        in classy.summarize(f"Ana Roy was convicted of arson at Halm Crown Court. {sentence}", known=known).text
    )


def test_citations_and_dedupe_stay_strict():
    pair = list(RETOLD[0])
    assert len(classy.dedupe(pair).kept) == 2
    assert not any(sentence.also_in for sentence in classy.summarize(pair).sentences)


def test_a_language_without_a_list_of_negations_has_no_retellings():
    known, new = "Le pont de Tarn est ouvert aux camions.", "Le pont de Tarn n'est plus ouvert aux camions."
    assert classy.summarize(new, known=known, language="fr").text == new
