"""What `dedupe` takes for a repeat, and what it must not. All sentences are invented."""

from itertools import permutations

import pytest

import classy

# Each sentence of a line says something that the others do not.
DIFFERENT = """
The storm killed 12 people. | The storm killed 21 people. | The storm killed 1.2 people. | The storm killed 120 people.
The fund lost $5 million. | The fund lost £5 million. | The fund lost $5 billion. | The fund lost 5 million.
The index moved -3 points. | The index moved 3 points. | The index moved +3 points.
The unit drew 5 mW. | The unit drew 5 MW. | The unit drew 5 kW.
The link carried 10 Mb. | The link carried 10 MB. | The link carried 10 mb.
Rates rose 2 percent. | Rates rose 2 percentage points. | Rates rose to 2 percent. | Rates fell 2 percent.
The team won 3-1. | The team won 1-3.
Fares rose from 5 to 8 euros. | Fares rose from 8 to 5 euros.
The flood killed at least 40 people. | The flood killed 40 people. | The flood killed about 40 people.
The flood hit more than 40 homes. | The flood hit fewer than 40 homes. | The flood hit 40 homes.
The crash killed 3 and injured 12. | The crash killed 12 and injured 3.
The crash killed 12 young people. | The crash killed 12 people.
The vote was held on 3 May. | The vote was held on 5 May. | The vote was held on 3 March.
Ames left before the vote. | Ames left after the vote. | Ames left during the vote.
Ames will resign. | Ames resigned. | Ames may resign. | Ames would resign. | Ames must resign.
Ames is the mayor. | Ames was the mayor. | Ames is the former mayor. | Ames is the deputy mayor.
Police arrested Jon Ames. | Police arrested Ann Ames. | Police arrested the brother of Jon Ames.
The envoy visited York. | The envoy visited New York.
Ames authored the report. | Ames authorized the report.
Police arrested the driver. | Police arrested the drivers.
The board approved the merger. | The board did not approve the merger. | The board never approved the merger.
The dam is safe. | The dam isn't safe. | The dam is unsafe. | The dam is safe? | The dam is no longer safe.
Ames did not attend. | Ames did not attend on Monday.
No ships sank. | No ships sank in the harbour. | Ships sank.
Few members voted. | A few members voted.
All flights were cancelled. | All flights were cancelled in Leeds. | Some flights were cancelled.
Ames won the first race. | Ames won the first race in Leeds.
Ames stole the money. | Ames allegedly stole the money. | Ames stole the money, police said.
Ames stole the money. | Police believe Ames stole the money. | Ames stole the money, according to police.
Ames stole the money. | Ames denied that Ames stole the money. | It is false that Ames stole the money.
Ames stole the money. | Ames stole the money in a dream. | Ames stole the money, Bell reckons.
Ames stole the money. | Ames stole the money (unconfirmed). | Ames stole the money on Monday - or not.
Police said the dam burst. | Farmers said the dam burst. | Nobody said the dam burst.
Police said on Monday the dam burst. | Police said the dam burst on Monday.
The port will close. | The port will close if the wind rises. | The port will close when the wind rises.
The dam burst. | If the dam burst and the town flooded, nobody noticed. | The town flooded.
The dam burst. | The dam burst and the town flooded, the radio announced on Monday.
The drug is effective. | The drug is effective in small doses. | The drug is effective for adults.
The vaccine worked. | The vaccine worked in mice.
The firm lost $5 million. | The firm lost $5 million before tax.
The owner fled. | Analysts figure the firm collapsed and the owner fled.
The dam burst. | The dam burst, the radio reported on Monday. | The radio reported the dam burst.
Ames hired Bell in 2001 and fired Cole in 2005. | Ames hired Cole in 2001. | Ames fired Bell in 2005.
The plan failed. | The plan failed to cut costs.
The boat sank. | The boat almost sank. | The boat nearly sank.
The plant employs 200 people in Leeds. | The plant employs 200 people.
Sales rose 5 percent. | Sales rose 5 percent in France.
The plan costs 5 dollars. | The plan costs 5 dollars per hour.
Police found a gun. | Police found a toy gun. | Police found a fake gun.
Ames sued Bell. | Bell sued Ames.
Ames sued Bell. | Ames was sued by Bell.
Ames shot. | Ames was shot.
Ames was shot by Bell in Leeds. | Bell was shot by Ames in Leeds.
The dog chased the large cat. | The large dog chased the cat.
Ames gave Bell a book. | Bell gave Ames a book. | Ames was given a book by Cole.
Ames sold the farm to Bell. | Bell sold the farm to Ames.
Ames flew from Leeds to York. | Ames flew from York to Leeds.
Ames spoke in Leeds on Monday and in York on Friday. | Ames spoke in Leeds on Friday and in York on Monday.
Ames was arrested on Monday. | Ames was arrested after the riot on Monday.
On Monday, Ames agreed to leave. | Ames agreed to leave on Monday.
Ames, a lawyer, sued Bell. | Ames sued Bell, a lawyer.
Ames, a director, resigned. | Ames is the director.
Ames is a lawyer. | The son of Ames, a lawyer, resigned.
Ames was shot and killed. | Ames killed.
Ames wanted to run and hit Bell. | Ames hit Bell.
Ames will raise taxes and cut jobs. | Ames cut jobs.
The dam burst because the town flooded. | The town flooded because the dam burst.
Ames resigned and then Bell fled. | Cole resigned and then Bell fled. | Ames resigned on Monday.
Ames visited Leeds on Monday. | Bell visited York on Friday. | Ames visited York on Friday.
Ames visited Leeds on Monday. | Ames visited York on Friday. | Ames visited Leeds on Friday.
Ames sued Bell. | Cole sued Dunn. | Ames sued Dunn. | Cole sued Bell.
Ames met Bell in Leeds by car. | Ames met Bell on Monday by train. | Ames met Bell in Leeds on Monday.
A man robbed the bank on Monday. | A man fled on Friday. | A man robbed the bank and fled.
Ames mixed bleach and water. | Ames mixed salt and ammonia. | Ames mixed bleach and ammonia.
Ames bought gold and silver for $500. | Ames bought gold for $500.
Ames and Bell won $500. | Ames won $500.
Police arrested and charged Ames. | Police arrested and charged Bell. | Police questioned and charged Ames.
Police held Ames and two men accused of fraud. | Police held Ames in May. | Cole freed Bo and two men accused of fraud.
"""

# The first sentence of a line states the others.
REPEATS = """
The storm closed the port. | The storm closed the port. | the storm closed the port | The  storm closed the port!
The storm closed the port. | The port was closed by the storm. | The port was closed.
The council has approved the budget. | The budget has been approved by the council.
The firm will close the plant in May. | The plant will be closed by the firm in May. | The firm will close the plant.
Thieves took the painting on Monday. | On Monday, the painting was taken by thieves. | Thieves took the painting Monday.
Crews rescued four people from the ship. | Four people were rescued from the ship by crews.
A fire at the plant killed three workers. | A fire killed three workers.
The firm reported a loss of $3 million in the second quarter. | The firm reported a loss of $3 million.
Acme Corp. bought the mill for $2 million. | The mill was bought by Acme Corp.
Acme owns the mill. | The mill is owned by Acme.
The storm killed 12 people in Ohio on Monday. | The storm killed twelve people on Monday. | The storm killed 12 people.
More than 1,200 people fled the town on Monday. | More than 1200 people fled the town.
Prices rose 5% in March. | Prices rose 5 per cent in March. | Prices rose 5 percent.
The board didn't approve the merger. | The board did not approve the merger.
The old bridge collapsed on Monday, killing three people. | The bridge collapsed on Monday. | The old bridge collapsed.
A large fire completely destroyed the warehouse near the river. | A fire destroyed the warehouse.
The mayor resigned on Friday after failing to win a vote. | The mayor resigned on Friday. | But the mayor resigned.
The mayor announced her resignation on Monday in Leeds. | The mayor announced her resignation on Monday.
Police said that the dam burst on Monday. | The dam burst on Monday, police said. | Police said the dam burst.
Ames, a lawyer, was shot in the chest by Bell. | Ames is a lawyer. | Bell shot Ames. | Ames was shot in the chest.
Ames, who founded the firm, resigned. | Ames founded the firm. | Ames resigned.
The storm closed the port, flooded the town and cut the power. | The storm flooded the town. | The storm cut the power.
The dam burst and the mayor resigned. | The mayor resigned and the dam burst. | The dam burst.
The storm closed schools and roads on Monday. | The storm closed roads and schools. | The storm closed roads.
The firm cut 200 jobs at the mill to save money. | The firm cut 200 jobs at the mill.
"""


def cases(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def kept(documents, **options):
    return [sentence.text for sentence in classy.dedupe(documents, **options).kept]


@pytest.mark.parametrize("sentences", cases(DIFFERENT), ids=" | ".join)
def test_different_facts_all_stay(sentences):
    for order in (sentences, sentences[::-1]):
        assert kept(order) == order


@pytest.mark.parametrize("sentences", cases(REPEATS), ids=" | ".join)
def test_repeats_go(sentences):
    assert kept(sentences, weight="rank") == sentences[:1]


def test_the_fuller_sentence_stays_wherever_it_stands():
    sentences = ["The dam burst.", "The dam burst on Monday.", "The dam burst on Monday after heavy rain."]
    for order in permutations(sentences):
        assert kept(order) == sentences[-1:]


def test_a_pronoun_means_whoever_came_before():
    assert len(kept(["Ames won. He resigned.", "Bell lost. He resigned."])) == 4
    assert kept(["Ames won. He resigned.", "Ames won. He resigned. Bell lost."]) == [
        "Ames won.",
        "He resigned.",
        "Bell lost.",
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "Police arrested Ames and charged him.",
        "The firm said it would cut its prices.",
        "The council met this week.",
        "Our sales doubled.",
        "Crops such as rice failed.",
    ],
)
def test_a_sentence_that_stands_alone_repeats_anywhere(sentence):
    assert kept(f"Cole won. {sentence} Dunn lost. {sentence}") == ["Cole won.", sentence, "Dunn lost."]


def test_a_sentence_under_two_headings_is_said_of_each():
    text = "Model Alpha\n\nThe battery lasts ten hours.\n\nModel Beta\n\nThe battery lasts ten hours."
    assert kept([text, text]) == text.split("\n\n")


def test_a_repeated_heading_stays_above_its_own_sentences():
    texts = ["Shelters\n\nKestrel School is open.", "The river is falling.", "Shelters\n\nThe town hall is full."]
    assert kept(texts) == "\n\n".join(texts).split("\n\n")


def test_a_bare_quotation_belongs_to_its_speaker():
    assert len(kept(['Ames spoke. "The dam is safe."', 'Bell spoke. "The dam is safe."'])) == 4


def test_a_pronoun_never_lands_after_the_wrong_person():
    assert kept(["Ames won. Bell lost.", "Ames won. He resigned."]) == ["Bell lost.", "Ames won.", "He resigned."]


def test_a_setting_is_covered_only_by_the_same_event():
    assert len(kept(["Police arrested Ames in Ohio.", "Agents arrested Ames. It was in Ohio."])) == 3
    assert len(kept(["Bell was born in Ohio.", "Agents arrested Ames. It was in Ohio."])) == 3


def test_other_languages_lose_only_the_same_words():
    sentences = ["De hond beet de man.", "De man beet de hond.", "De hond beet de man niet."]
    assert kept([*sentences, "De hond beet de man!"], language="nl") == sentences
