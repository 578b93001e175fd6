import random

import pytest

from classy.facts.claims import claim_of, restates
from classy.facts.reversals import corrects
from classy.language import load_language
from classy.language.figures import tokens_of

ENGLISH = load_language("en")


def pairs(table):
    """Each line is `old | new`."""
    return [tuple(line.split(" | ")) for line in table.strip().splitlines()]


def says(old, new, slack=0, language=ENGLISH):
    return restates(claim_of(new, language), claim_of(old, language), language.code, slack)


REPEATS = pairs("""
A fire closed the Norby tunnel on Monday. | On Monday, a fire closed the Norby tunnel.
A fire closed the Norby tunnel on Monday. | On Monday a fire closed the Norby tunnel.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was closed by a fire on Monday.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was closed on Monday by a fire.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was shut on Monday.
A fire closed the Norby tunnel on Monday. | The Norby tunnel closed Monday.
A fire closed the Norby tunnel on Monday. | A blaze shut down the tunnel at Norby.
A fire closed the Norby tunnel on Monday. | A fire has closed the tunnel.
A fire closed the Norby tunnel on Monday. | A fire closed the Norby tunnel on Monday, police said.
A fire closed the Norby tunnel on Monday. | The mayor said on Tuesday that a fire closed the Norby tunnel on Monday.
A fire closed the Norby tunnel on Monday. | According to the road agency, a fire closed the Norby tunnel.
A fire closed the Norby tunnel on Monday. | A fire closed the Norby tunnel according to the road agency.
A fire closed the Norby tunnel on Monday. | A FIRE CLOSED THE NORBY TUNNEL ON MONDAY.
A fire began in the port on Monday night. | On Monday night a fire broke out in the port.
The mill was built in Tolby in 1974. | In 1974 the mill was built in Tolby.
A fire closed the tunnel. | The tunnel was closed because of a fire.
A fire closed the tunnel. | A fire closed the tunnel, a spokesman told reporters.
A fire closed the tunnel. | As reported earlier, a fire closed the tunnel.
Roy, the mayor, said that the dam burst. | The dam burst.
The dam is safe, officials said. | Police say the dam is safe.
The dam is safe, Mayor Ana Roy said. | The dam is safe, said Roy.
Medics treated three drivers for smoke. | Three drivers were treated for smoke.
Three drivers were treated for smoke. | 3 motorists have been treated for smoke.
The fire killed twenty-five people. | 25 people died in the fire.
The fire killed twenty-five people. | Twenty five people were killed by the blaze.
The firm cut two hundred and fifty jobs. | The company cut 250 jobs.
The bridge cost $1.5 million. | The bridge cost 1,500,000 dollars.
Prices rose by six per cent in May. | In May, prices went up 6%.
About 1,200 people left the town. | Some 1200 people left the town.
More than 40 ships are waiting. | Over forty ships are waiting.
The road won't reopen. | The road will not reopen.
The road may reopen in June. | The road could reopen in June.
The council will close the pool. | The pool will be closed by the council.
The council did not approve the budget. | The budget was not approved by the council.
Three people were injured, none of them seriously. | Three people were hurt.
The bridge, which was built in 1974, was closed by police. | Police closed the bridge.
The bridge, which was built in 1974, was closed by police. | The bridge was built in 1974.
Mayor Ana Roy, 58, declared an emergency at dawn. | Roy declared an emergency.
Police arrested Lee and questioned Kay. | Police questioned Kay.
Lee and Kay resigned on Friday. | Kay and Lee stepped down on Friday.
The school closed after the river rose. | After the river rose, the school closed.
Trains run from Leeds to York. | Trains run to York from Leeds.
The mayor's son was arrested. | The son of the mayor was arrested.
A fire at the plant killed two workers. | A fire killed two workers.
Altair bought Borel for 9 million euros. | Borel was acquired by Altair for €9 million.
Dockers want a six percent raise. | Dockers demand a raise of 6 percent.
The harbour strike halted all cargo traffic on Monday. | All cargo traffic was halted on Monday by the harbour strike.
The river burst its banks, flooding 400 homes. | 400 homes were flooded.
""")

NEWS = pairs("""
Three drivers were treated. | Seven drivers were treated.
The bridge cost 5 million dollars. | The bridge cost 5 billion dollars.
The bridge cost $5 million. | The bridge cost £5 million.
The bridge cost 5 million dollars. | The bridge cost 5 dollars.
The firm cut twenty-five jobs. | The firm cut five jobs.
The gap is 30 metres wide. | The gap is 30 feet wide.
The low was -4 degrees. | The low was 4 degrees.
The rate is 2.5 percent. | The rate is 25 percent.
Prices rose by 5 percent. | Prices rose to 5 percent.
The toll rose from 3 to 5. | The toll rose to 3 from 5.
Three people died and seven were injured. | Seven people died and three were injured.
Three people died and seven were injured. | Three people were injured.
The ferry carried 3 cars and 40 passengers. | The ferry carried 40 cars and 3 passengers.
The mill closed in 1974. | The mill closed in 1975.
The mill closed on Monday morning. | The mill closed on Monday night.
The heating is off. | The heating is on.
Some schools are closed. | Schools are closed.
Reports that the dam burst are wrong. | The dam burst.
Unemployment is 5 percent. | Unemployment was 5 percent.
The vote is on Friday. | The vote was on Friday.
Forty people were hurt. | At least forty people were hurt.
The tunnel will reopen on Friday. | The tunnel will reopen on Sunday.
The tunnel will reopen on Friday. | The tunnel will reopen by Friday.
The vote is on March 9. | The vote is on May 9.
The vote moved from Monday to Friday. | The vote moved from Friday to Monday.
Lee spoke on Monday and Kay spoke on Friday. | Lee spoke on Friday.
Ana Roy will lead the inquiry. | Ben Roy will lead the inquiry.
The dam is safe, the union said. | The dam is safe, the owner said.
The water is safe to drink. | The water is not safe to drink.
The water isn't safe to drink. | The water is safe to drink.
The water is safe to drink. | The water is no longer safe to drink.
The water is safe to drink. | The water is unsafe to drink.
Lee was charged but Kay was not charged. | Kay was charged but Lee was not charged.
The tunnel will reopen on Friday. | The tunnel reopened on Friday.
Talks resume on Thursday. | Talks resumed on Thursday.
Roy is the mayor. | Roy was the mayor.
The bridge is being repaired. | The bridge has been repaired.
The plant may close. | The plant will close.
The plant may close. | The plant must close.
The plant will close if sales fall. | The plant will close.
The council plans to close the pool. | The council closed the pool.
The council failed to approve the budget. | The council approved the budget.
The union threatened to halt the trains. | The union halted the trains.
Lee was accused of taking bribes. | Lee took bribes.
Lee took bribes, prosecutors alleged. | Lee took bribes.
Lee took bribes. | Lee denied that he took bribes.
Lee denied that the firm dumped waste. | The firm dumped waste.
Engineers doubt that the dam is safe. | The dam is safe.
The boat almost sank. | The boat sank.
Shares rose on Monday. | Shares fell on Monday.
The council voted for the plan. | The council voted against the plan.
The power is on. | The power is off.
Altair bought Borel. | Borel bought Altair.
Altair bought Borel. | Altair was bought by Borel.
Rovers beat United on Saturday. | On Saturday United beat Rovers.
Lee killed Kay. | Lee died.
Lee arrested Kay. | Lee was arrested.
Lee's lawyer sued Kay. | Kay's lawyer sued Lee.
Trains run from Leeds to York. | Trains run to Leeds from York.
The mayor's son was arrested. | The mayor was arrested.
The son of the mayor was arrested. | The mayor was arrested.
The deputy mayor resigned. | The mayor resigned.
The school bus was destroyed. | The school was destroyed.
Police arrested Lee and questioned Kay. | Police arrested Kay.
Police arrested Lee and questioned Kay. | Police arrested Lee and Kay.
Police arrested Lee and questioned Kay. | Lee questioned Kay.
Lee won and Kay lost. | Lee lost.
Lee said Kay resigned. | Lee resigned.
Lee resigned after Kay was arrested. | Kay was arrested after Lee resigned.
Lee resigned after Kay was arrested. | Lee was arrested.
The firm announced a merger. | The firm announced a loss.
The road is closed. | The road is closed, the injured driver said from hospital after surgery.
""")


@pytest.mark.parametrize(("old", "new"), REPEATS)
def test_repeats(old, new):
    assert says(old, new)


@pytest.mark.parametrize(("old", "new"), NEWS)
def test_news(old, new):
    assert not says(old, new)


def test_slack_allows_a_further_detail_but_no_other_word():
    old = "The city council approved the harbour budget on Monday."
    assert says(old, "The city council approved the annual harbour budget on Monday.", 0.25)
    assert not says(old, "The city council blocked the harbour budget on Monday.", 0.25)
    assert not says(old, "The city council approved the school budget on Monday.", 0.25)
    assert not says(old, "The city council approved the harbour budget on Friday.", 0.25)


def test_a_language_without_lists_restates_only_the_same_words():
    german = load_language("de")
    assert says("Das Wasser ist sicher.", "Das Wasser ist sicher!", language=german)
    assert not says("Das Wasser ist nicht sicher.", "Das Wasser ist sicher.", language=german)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("three hundred thousand", ["300000"]),
        ("a dozen eggs", ["12", "eggs"]),
        ("£2.5bn", ["2500000000", "pounds"]),
        ("in 1990 two ships", ["in", "1990", "2", "ships"]),
    ],
)
def test_figures(text, tokens):
    assert tokens_of(text, "en") == tokens


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("Three drivers were treated for smoke.", "Seven drivers have now been treated for smoke.", True),
        ("The Corn Bridge is closed to traffic.", "The Corn Bridge reopened to traffic on Tuesday.", True),
        ("Tap water is safe to drink.", "Tap water is not safe to drink.", True),
        ("Three drivers were treated for smoke.", "Three drivers were treated for smoke in Norby.", False),
        ("Three drivers were treated for smoke.", "Seven schools stayed shut.", False),
    ],
)
def test_corrections(old, new, changed):
    assert corrects(claim_of(new, ENGLISH), claim_of(old, ENGLISH), ENGLISH) == changed


def test_any_string_of_words_restates_itself_and_never_its_negation():
    words = " ".join(old for old, _ in REPEATS + NEWS).replace(",", " ,").split()
    chance = random.Random(0)
    for _ in range(1500):
        text = "Crews " + " ".join(chance.choices(words, k=chance.randrange(14)))
        if claim_of(text, ENGLISH).stems and not claim_of(text, ENGLISH).source:
            assert says(text, text), text
            assert not says(text, f"{text} never"), text
