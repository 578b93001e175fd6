"""Whether one sentence states or corrects another, settings aside. All sentences are invented."""

# ruff: noqa: E501  A case is a line.

import random

import pytest

from classy.facts.claim import Claim
from classy.facts.relations import corrects, denies, restates, supports
from classy.language import load_language


def claim(text, code="en"):
    return Claim(text, load_language(code))


def pairs(table):
    """Each line is `old | new`."""
    return [tuple(line.split(" | ")) for line in table.strip().splitlines()]


REPEATS = pairs("""
Acme will open a plant in Leeds in May. | In May, Acme will open a plant in Leeds.
Regulators on Monday fined Acme $4 million. | Regulators fined Acme $4 million on Monday.
Police on Monday arrested two men. | Police arrested two men on Monday.
The FDA has approved Zorvex for migraine. | Zorvex has been approved by the FDA for migraine.
The FDA approved Zorvex for migraine on Friday. | The FDA on Friday approved Zorvex for migraine.
Acme will cut 300 jobs, the company announced on Monday. | Acme will cut 300 jobs.
Acme cut 300 jobs, the company said. | Acme cut 300 jobs.
Norway will close its last mine, the government said. | Norway will close its last mine.
The outbreak has infected 46 children, the health ministry said. | The outbreak has infected 46 children.
The outbreak has infected 46 children, according to the Health Ministry. | The outbreak has infected 46 children.
The outbreak has infected 46 children, health officials said on Monday. | The outbreak has infected 46 children.
Five people were injured, a hospital spokesman said. | Five people were injured.
Five people were injured, the fire service said. | Five people were injured.
Nobody was injured, police said. | Nobody was injured.
The bridge is closed, police said. | The bridge is closed.
Officials said that the bridge will reopen on Friday. | The bridge will reopen on Friday.
Unemployment fell to 4% in May, official figures show. | Unemployment fell to 4% in May.
Rolf Anker, 44, was jailed for six years. | Rolf Anker was jailed for six years.
In fact, the bridge is closed. | The bridge is closed.
Separately, Acme bought Borel. | Acme bought Borel.
The bridge, however, is closed. | The bridge is closed.
Acme bought Borel on Monday, and its shares rose. | Acme bought Borel on Monday.
Acme bought Borel on Monday but kept its name. | Acme bought Borel on Monday.
The storm cut power to 12,000 homes and flooded the station. | The storm cut power to 12,000 homes.
Zenaprol lowered blood pressure in older patients but caused frequent dizziness. | Zenaprol lowered blood pressure in older patients.
The judge fined Garrow $2 million and ordered it to clean the river. | The judge fined Garrow $2 million.
Thieves stole two paintings from the Aldery Museum on Sunday night. | Thieves stole two paintings from the Aldery Museum.
The tenant must give notice in writing. | The tenant must give notice in writing
Acme's revenue rose 5%. | Acme’s revenue rose 5 per cent.
The fine was €1.2m. | The fine was 1.2 million euros.
The fine was $40. | The fine was 40 dollars.
The hearing is on Sept. 3. | The hearing is on September 3.
The hearing starts at 9 a.m. | The hearing starts at 9am.
Greenway Grocers named Priya Nair as chief executive on Monday. | Greenway Grocers on Monday named Priya Nair as chief executive.
The court struck down the tax on Monday. | The court on Monday struck down the tax.
A jury awarded Tull $2 million, court records show. | A jury awarded Tull $2 million.
The number of flooded homes has risen to 650, the council said on Tuesday, after the water spread. | Even so, the number of flooded homes has risen to 650.
Mayor Ana Roy said that the dam burst. | The dam burst.
The strike halted all traffic on Monday. | The strike halted all traffic, officials said.
A fire closed the Norby tunnel on Monday. | On Monday, a fire closed the Norby tunnel.
A fire closed the Norby tunnel on Monday. | On Monday a fire closed the Norby tunnel.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was closed by a fire on Monday.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was closed on Monday by a fire.
A fire closed the Norby tunnel on Monday. | The Norby tunnel was shut on Monday.
A fire closed the Norby tunnel on Monday. | The Norby tunnel closed Monday.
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
The bridge, which was built in 1974, was closed by police. | Police closed the bridge.
The bridge, which was built in 1974, was closed by police. | The bridge was built in 1974.
Mayor Ana Roy, 58, declared an emergency at dawn. | Roy declared an emergency.
Police arrested Lee and questioned Kay. | Police questioned Kay.
Lee and Kay resigned on Friday. | Kay and Lee stepped down on Friday.
The school closed after the river rose. | After the river rose, the school closed.
The mayor's son was arrested. | The son of the mayor was arrested.
A fire at the plant killed two workers. | A fire killed two workers.
Altair bought Borel for 9 million euros. | Borel was acquired by Altair for €9 million.
The harbour strike halted all cargo traffic on Monday. | All cargo traffic was halted on Monday by the harbour strike.
The river burst its banks, flooding 400 homes. | 400 homes were flooded.
The FDA approved Zorvex on Monday. | On Monday, the FDA approved Zorvex.
The FDA approved Zorvex on Monday. | Zorvex was approved by the FDA on Monday.
The medicines agency approved Zorvex for children with epilepsy. | Zorvex was approved by the medicines agency for children with epilepsy.
Astronomers have discovered water vapour on the planet Kora-4. | Astronomers have found water vapour on the planet Kora-4.
The team decided to postpone the launch until June. | The team has decided to delay the launch until June.
Prime Minister Edda Lorn resigned on Tuesday. | Ms Lorn resigned on Tuesday.
Prime Minister Edda Lorn resigned on Tuesday. | Edda Lorn stepped down on Tuesday.
The jury convicted Rolf Anker of fraud on Friday. | Rolf Anker was convicted of fraud on Friday.
The jury convicted Rolf Anker of fraud on Friday. | On Friday, Rolf Anker was convicted of fraud by the jury.
A judge sentenced Rolf Anker to six years in prison. | Rolf Anker was sentenced to 6 years in prison.
Regulators fined Acme $4 million on Monday. | Acme was fined $4 million on Monday.
Regulators fined Acme $4 million on Monday. | Acme was fined 4,000,000 dollars by regulators.
Police charged Anker with murder. | Anker was charged with murder.
The trial enrolled 400 patients. | The trial enrolled four hundred patients.
Zorvex reduced attacks by 30%. | Zorvex cut attacks by 30 percent.
Zorvex reduces the risk of stroke by a third. | Zorvex lowers the risk of stroke by a third.
The dose is 5 mg. | The dose is 5mg.
The dose is 5 mg. | The dose is five milligrams.
Revenue rose 5% to $2.1 billion in the third quarter. | In the third quarter, revenue rose 5 percent to $2.1bn.
Revenue rose 5% in the third quarter. | Revenue increased by 5% in the third quarter.
Acme Corp. will cut 300 jobs in March. | Acme will cut 300 jobs in March.
Acme, the carmaker, will cut 300 jobs. | Acme will cut 300 jobs.
Acme will cut 300 jobs, officials said. | Acme will cut 300 jobs.
Acme will cut 300 jobs, the company said. | Acme will cut 300 jobs.
Acme said it will cut 300 jobs. | Acme said on Monday that it will cut 300 jobs.
Acme said on Monday that it will cut 300 jobs. | Acme said it will cut 300 jobs.
The bridge will reopen on Friday, the council said. | The bridge will reopen on Friday.
The bridge will reopen on March 3. | The bridge will reopen on 3 March.
The bridge will reopen on March 3rd, 2031. | The bridge will reopen on 3 March 2031.
The bridge is closed until Friday. | Until Friday, the bridge is closed.
However, the bridge is closed. | The bridge is closed.
The bridge isn't safe. | The bridge is not safe.
The U.S. raised tariffs. | The US raised tariffs.
Dr. Roy examined the patient. | Dr Roy examined the patient.
A bus crashed in Tolby on Monday, killing three people. | Three people were killed.
A bus crashed in Tolby on Monday, killing three people and injuring ten. | A bus crashed in Tolby on Monday.
Three people were killed when a bus crashed in Tolby on Monday. | A bus crashed in Tolby on Monday.
Three people were killed when a bus crashed in Tolby on Monday. | Three people were killed.
Three people were killed in the crash. | Three people died in the crash.
Three people were killed in the crash. | The crash killed three people.
Three people were killed. | Three people died.
Three people were killed and ten were injured. | Ten were injured and three people were killed.
The central bank raised interest rates on Thursday. | On Thursday the central bank raised interest rates.
The court rejected the appeal on Tuesday. | The appeal was rejected by the court on Tuesday.
The storm left 20,000 homes without power. | The storm left 20000 homes without power.
Acme recalled 40,000 cars because of a brake fault. | Acme recalled 40,000 cars.
Acme opened a factory in Leeds last year. | Last year Acme opened a plant in Leeds.
The tenant must pay the rent by the first of the month. | The rent must be paid by the tenant by the first of the month.
The landlord may inspect the flat. | The flat may be inspected by the landlord.
Acme is closing its Halm plant. | Acme is shutting its Halm factory.
Mayor Ana Roy opened the library on Saturday. | The library was opened on Saturday by Mayor Ana Roy.
Ana Roy, the mayor, opened the library. | Ana Roy opened the library.
The patient was discharged on Friday after five days. | The patient was discharged on Friday.
Acme bought Borel for $2 billion on Monday. | On Monday Acme acquired Borel for $2bn.
"The dam is safe," Roy said. | “The dam is safe,” said Roy.
""")

NEWS = pairs("""
The vote on Monday was cancelled. | The vote was cancelled on Monday.
Anker took bribes, court records show. | Anker took bribes.
Fees are set. | Fees are set according to income.
The road is closed. | The road is closed, the injured driver said from hospital after surgery.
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
The drug was approved in Europe. | The drug was approved.
The FDA approved Zorvex for adults with severe asthma. | The FDA approved Zorvex.
The FDA approved Zorvex for adults with severe asthma. | The FDA approved Zorvex for adults.
The FDA granted Zorvex conditional approval. | The FDA granted Zorvex approval.
The board provisionally approved the merger. | The board approved the merger.
The merger was approved, subject to a shareholder vote. | The merger was approved.
The merger was agreed subject to a vote. | The merger was agreed.
The judge dismissed the case without prejudice. | The judge dismissed the case.
The judge dismissed the case in part. | The judge dismissed the case.
The judge dismissed part of the case. | The judge dismissed the case.
The judge blocked the law until the appeal is heard. | The judge blocked the law.
The judge blocked the law until March. | The judge blocked the law.
The judge blocked the law for two weeks. | The judge blocked the law.
The judge blocked the law in Texas. | The judge blocked the law.
The judge temporarily blocked the law. | The judge blocked the law.
Acme closed the plant for the weekend. | Acme closed the plant.
Acme closed the plant for repairs. | Acme closed the plant.
The bridge was closed to lorries. | The bridge was closed.
The bridge reopened to pedestrians. | The bridge reopened.
The road reopened to the emergency services. | The road reopened.
The road reopened in one direction. | The road reopened.
The school reopened for 20 pupils. | The school reopened.
Power was restored to the hospital. | Power was restored.
Anker was sentenced to two years in prison, suspended. | Anker was sentenced to two years in prison.
Anker was convicted in absentia. | Anker was convicted.
Anker was arrested on suspicion of murder. | Anker was arrested for murder.
Anker was cleared of murder. | Anker was cleared.
Anker was acquitted on two counts. | Anker was acquitted.
Anker pleaded guilty to one charge. | Anker pleaded guilty.
Anker was charged with conspiracy to murder. | Anker was charged with conspiracy.
Anker was convicted, but the verdict was overturned. | Anker was convicted of fraud.
The tumour shrank in 3 patients. | The tumour shrank.
The drug caused nausea in 3 patients. | The drug caused nausea.
The drug caused tumours in the rats. | The drug caused tumours.
The drug caused liver damage at the highest dose. | The drug caused liver damage.
The drug caused liver damage at 500 mg. | The drug caused liver damage.
The drug killed cancer cells in a dish. | The drug killed cancer cells.
The drug relieved pain when taken with food. | The drug relieved pain.
The vaccine was effective against the Delta variant. | The vaccine was effective.
The vaccine failed in the elderly. | The vaccine failed.
The patient tested positive for flu. | The patient tested positive.
Take two tablets every four hours. | Take two tablets.
Take 5 mg once a day. | Take 5 mg twice a day.
Take 5 mg a day. | Take 5 mcg a day.
The patient has type 1 diabetes. | The patient has diabetes.
The patient has hepatitis B. | The patient has hepatitis.
The patient has hepatitis A. | The patient has hepatitis.
Vitamin A prevents blindness. | Vitamin D prevents blindness.
The patient is HER2+. | The patient is HER2-.
The donor has blood group O+. | The donor has blood group O.
The donor has blood group A-. | The donor has blood group A.
The low was 5°C. | The low was 5°F.
The rate is ≥ 5%. | The rate is ≤ 5%.
The margin was ±3%. | The margin was 3%.
The result was (5) million. | The result was 5 million.
The fee is US$40. | The fee is A$40.
The fee is C$40. | The fee is $40.
Acme earned $5 million before tax. | Acme earned $5 million.
Acme earned $5 million in Europe. | Acme earned $5 million.
Acme cut 300 jobs in Germany. | Acme cut 300 jobs in France.
Acme made an operating profit. | Acme made a profit.
Acme reported a loss in its Asian unit. | Acme reported a loss.
Acme bought a stake in Borel. | Acme bought Borel.
Acme agreed to buy Borel. | Acme bought Borel.
Acme filed for bankruptcy in Canada. | Acme filed for bankruptcy protection.
Acme Europe filed for bankruptcy. | Acme filed for bankruptcy.
Bank of Ireland raised rates. | Ireland raised rates.
Northern Ireland voted on Monday. | Ireland voted on Monday.
South Sudan signed the treaty. | Sudan signed the treaty.
Papua New Guinea signed the treaty. | Guinea signed the treaty.
Equatorial Guinea signed the treaty. | Guinea signed the treaty.
John Smith Jr. was arrested. | John Smith was arrested.
Vice President Roy resigned. | President Roy resigned.
Former President Roy was arrested. | President Roy was arrested.
The Ohio Supreme Court upheld the ban. | The Supreme Court upheld the ban.
The Senate committee approved the bill. | The Senate approved the bill.
The House passed the bill. | The house passed the bill on Monday.
Acme will cut up to 300 jobs. | Acme will cut 300 jobs.
Acme will cut 300 more jobs. | Acme will cut 300 jobs.
Acme cut another 300 jobs. | Acme cut 300 jobs.
The bridge closed again. | The bridge closed on Monday.
The bridge is closed. | The bridge is closed again.
Will the plant close? | The plant will close.
The plant will close? | The plant will close.
The plant will close. | The plant will close?
The plant will close in a recession. | The plant will close.
The firm will refund customers in the event of a delay. | The firm will refund customers.
The firm will pay a bonus on the completion of the sale. | The firm will pay a bonus.
The tenant shall pay the fee. | The tenant may pay the fee.
The tenant must pay the fee. | The tenant should pay the fee.
Acme says its product is safe. | Its product is safe.
Prosecutors said Anker took bribes. | Anker took bribes.
Russian officials said the town was captured. | The town was captured.
The company said the leak was stopped. | The leak was stopped.
The man was holding a knife, police said. | The man was holding a knife.
Anker took bribes, the newspaper reported. | Anker took bribes.
The dam burst, a report that proved false. | The dam burst.
The dam burst, but only in the exercise. | The dam burst.
Anker was shot by police. | Anker shot police.
The bill passed the House. | The bill passed.
The bill was defeated in the Senate. | The bill was defeated.
Roy was elected to the shortlist. | Roy was elected.
Roy resigned from the committee. | Roy resigned.
Roy resigned as chairman. | Roy resigned.
The fire was contained on the east side. | The fire was contained.
The strike ended at the Halm plant. | The strike ended.
Flights resumed to Paris. | Flights resumed.
Schools closed in Leeds. | Schools closed.
The universe is large. | The university is large.
The organ was donated. | The organization was donated.
Police found the arms. | Police found the arm.
Acme fired the director. | Acme blazed a director trail.
The patient was treated. | The patient was retreated.
Roy resigned on Monday. | Roy re-signed on Monday.
It is us. | It is US.
Lee declined the offer. | Lee dropped the offer.
The firm declined payment. | The firm decreased payment.
Three people died. | Three people were murdered.
Anker died on Monday. | Anker was killed on Monday.
""")

CORRECTIONS = pairs("""
About 400 homes in Aldermouth were flooded on Monday when the wall gave way. | The number of flooded homes has risen to 650.
Three people were injured, none of them seriously, according to the ambulance service. | Seven people were injured, according to the ambulance service.
The flood in Aldermouth has damaged 400 homes. | The flood in Aldermouth has damaged 650 homes.
The toll is 9. | The toll rose to 12.
The death toll rose to 9 on Monday. | The death toll rose to 12 on Tuesday.
The Corn Bridge is closed to all traffic. | The Corn Bridge reopened to traffic on Tuesday afternoon.
The Corn Bridge reopened to traffic on Tuesday afternoon. | The Corn Bridge is closed to all traffic.
Schools will stay closed until Friday. | Schools will stay closed until Monday.
The Board left the mooring fee unchanged at 12 crowns a metre. | Having weighed the outlook, and mindful of how long owners need to plan a season, the Board resolved to lift the mooring fee to 19 crowns a metre.
The Committee decided to maintain the target range for the federal funds rate at 0 to 1/4 percent. | The Committee decided to raise the target range for the federal funds rate to 1/4 to 1/2 percent.
road: Corn Bridge; status: open. | road: Corn Bridge; status: closed.
Three drivers were treated for smoke. | Seven drivers have now been treated for smoke.
Three people were injured. | Seven people were injured, police said.
Nine people died. | Fourteen people were killed.
The vote is on March 9. | The vote is on May 9.
The trial will begin on 3 May. | The trial will begin on 10 June.
The fee is 12 crowns. | The fee is 19 crowns.
The recommended dose is 10 mg. | The recommended dose is 20 mg.
Acme expects revenue of $4 billion. | Acme now expects revenue of $3 billion.
The meeting will be held in Leeds. | The meeting will be held in York.
Nobody was injured. | Two people were injured.
The patient is stable. | The patient is not stable.
The test was negative. | The test was positive.
The warning is in force. | The warning is no longer in force.
Tap water is safe to drink. | Tap water is not safe to drink.
Ana Roy will lead the inquiry. | Ben Roy will lead the inquiry.
The tunnel will reopen on Friday. | The tunnel reopened on Friday.
""")

OTHER_FACTS = pairs("""
Modessa will close 30 stores. | Modessa is to shut 30 shops.
The tunnel will reopen on Friday. | A fire closed the Norby tunnel on Monday.
The tunnel is closed. | The tunnel will reopen on Friday.
Three people were killed when a bus crashed. | Five people were killed when a mill burned.
Lee is ordered to stand trial, facing four years. | Lee is ordered to stand trial and will face four years.
The water is safe. | Residents said the water is not safe.
The water is safe. | The water is not safe?
Route 5 is closed. | Route 9 is closed.
Route 5 is closed. | Route 9 is open.
Order 123 shipped 40 crates. | Order 124 shipped 50 crates.
The Alden depot shipped 40 crates. | The Brant depot shipped 50 crates.
Alden shipped 40 crates. | Brant shipped 50 crates.
Three people were killed on Monday. | Five people were killed on Friday.
Three people were killed. | Five people were injured.
Unemployment rose 2 percent. | Youth unemployment rose 3 percent.
Sales rose 5 percent. | Sales rose 7 percent in France.
Sales rose 5 percent in 2029. | Sales rose 7 percent in 2030.
Sales rose 5 percent. | Profits rose 7 percent.
The water is safe. | The water is not safe for infants.
Shares rose on Monday. | Shares fell on Friday.
The north gate is closed. | The south gate is open.
The school is closed. | The library is open.
Lee sued Kay. | Kay did not sue Lee.
A bus crashed in Tolby. | A bus crashed in Norby.
Acme will cut 300 jobs. | Borro will cut 300 jobs.
Acme will cut 300 jobs. | Acme will cut 200 more jobs.
Adults take 10 mg. | Children take 5 mg.
Three men were arrested. | Two women were arrested.
road: Corn Bridge; status: open. | road: Mill Lane; status: closed.
The pool is open on Monday. | The pool is closed on Tuesday.
Three drivers were treated. | Three drivers were treated for smoke in Norby.
Lee was charged with fraud. | Lee denied fraud.
Lee took bribes. | Lee denied that he took bribes.
""")


@pytest.mark.parametrize(("old", "new"), REPEATS)
def test_repeats(old, new):
    assert restates(claim(new), claim(old))
    assert not corrects(claim(new), claim(old))


@pytest.mark.parametrize(("old", "new"), NEWS)
def test_news(old, new):
    assert not restates(claim(new), claim(old))
    assert not supports(claim(old), claim(new))


@pytest.mark.parametrize(("old", "new"), CORRECTIONS)
def test_corrections(old, new):
    assert corrects(claim(new), claim(old))


@pytest.mark.parametrize(("old", "new"), OTHER_FACTS)
def test_another_fact_corrects_nothing(old, new):
    assert not corrects(claim(new), claim(old))


def test_support_covers_the_source_too():
    plain, sourced = claim("The dam burst on Monday."), claim("The dam burst on Monday, the owner said.")
    assert restates(sourced, plain)
    assert not supports(plain, sourced)
    assert not supports(sourced, plain)


def test_a_denial_holds_both_ways_and_a_new_day_is_none():
    safe, unsafe = claim("The dam is safe."), claim("The dam is not safe.")
    assert denies(safe, unsafe)
    assert denies(unsafe, safe)
    assert not denies(claim("The road will reopen on Friday."), claim("The road reopened on Friday."))


@pytest.mark.parametrize(
    ("code", "old", "new", "same"),
    [
        ("nl", "Er zijn drie huizen ontruimd.", "Er zijn 3 huizen ontruimd.", True),
        ("nl", "De prijs steeg drie procent.", "De prijs steeg 3%.", True),
        ("nl", "De dader is gearresteerd.", "De dader is opgepakt.", True),
        ("nl", "De omzet nam af.", "De omzet nam toe.", False),
        ("nl", "De raad stemde tegen het plan.", "De raad stemde voor het plan.", False),
        ("nl", "Er is geen schade.", "Er is schade.", False),
        ("nl", "De school sluit misschien.", "De school sluit.", False),
        ("nl", "Zuid werd door Noord verslagen.", "Noord werd door Zuid verslagen.", False),
        ("de", "Das Wasser ist sicher.", "Das Wasser ist sicher!", True),
        ("de", "Das Wasser ist nicht sicher.", "Das Wasser ist sicher.", False),
    ],
)
def test_other_languages(code, old, new, same):
    assert restates(claim(new, code), claim(old, code)) == same


def test_any_string_of_words_states_itself_and_never_its_negation():
    words = " ".join(old for old, _ in REPEATS + NEWS).replace(",", " ,").replace(".", "").split()
    chance = random.Random(0)
    for _ in range(1000):
        text = "Crews " + " ".join(chance.choices(words, k=chance.randrange(14)))
        assert supports(claim(text), claim(f"{text}!")), text
        assert not supports(claim(text), claim(f"{text} never")), text
        assert not corrects(claim(text), claim(f"{text}!")), text
