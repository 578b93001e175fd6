# ruff: noqa: E501
import random
import re

import pytest

from classy.text.trim import trimmed_forms
from classy.text.trim.connectives import Connectives


def shortest(text, language="en", bold=True):
    return (trimmed_forms(text, language, bold) or [text])[-1]


def cases(table):
    """A line holds a sentence with «the text that goes» and ‹the text that comes in its place›."""
    lines = [line.strip() for line in table.strip().splitlines()]
    return [
        (re.sub("‹.*?›|[«»]", "", line), re.sub("«.*?»|[‹›]", "", line)) for line in lines if line and line[0] != "#"
    ]


WRITTEN = cases("""
    # Lead phrases
    «At the same time, »Mara Quill«, 47,» reopened the mill« (closed since May)» for the harvest.
    «But, in fact, the»‹The› mill never closed.
    «Meanwhile the»‹The› harvest went on.
    «And »eBay sold the rest.
    «It is worth noting that the»‹The› dam held.
    «Second, the»‹The› dam held.
    «However, »$40 was enough.
    «However, he»‹He› said«,» the dam held.
    «But, »Lee added, "The dam held."
    First, second and third prizes went to Oslo.
    Also killed were two sailors.
    Yet another ferry ran aground.
    But for the dam, the town would have flooded.
    However hard they tried, the pump failed.
    So many people came that the hall was closed.
    So is the mayor of the town.
    So«, too,» have the growers of Dover.
    So well that the board asked both to join.
    Well in excess of a ton was lost.
    I mean the red one on the left.
    In theory, the dam can hold a flood.
    So far, the dam has held.
    Otherwise, the dam will fail.
    Apparently, the dam held.
    Until March, the bridge is closed.
    Briefly, the pilot lost control.
    «As a result the»‹The› school closed early.
    «Finally, engineers»‹Engineers› replaced the cable.
    # Medial phrases
    The team played well«, however,» in the second half.
    The minister said «here »Tuesday that the talks would resume.
    The envoy met the mayor «here »on Monday.
    He arrived «here »Tuesday to see the mill.
    The first shop opened here on Monday.
    No snow fell here on Monday.
    The mayor«, however,» signed the order.
    The mayor«, however,» doubts the figures.
    The plan is«, of course,» costly.
    In 1990, «for example, »the mill employed 40 people.
    On Monday, the mayor«, however,» signed the order.
    It does not follow«, however,» that the dam is weak.
    No faults were found«, however,» after the test.
    The dam held; «however, »the road was lost.
    The council «also »approved a new school.
    The school was closed«, too».
    The water was too warm for trout from June 3 - June 9 and July 1 - July 4.
    The flood not only closed the road but also cut the power.
    The drug, also known as ice, is cheap.
    The dam held, however, the road was lost.
    They grow fruit, for example, apples and pears.
    Some birds, for example, gulls, are common.
    He called it new when, in fact, it was old.
    # Ages
    Ann Lee« (47)» reopened the mill.
    Ann Lee«, now 47,» reopened the mill.
    Ann Lee«, 47,» plans to sell the farm.
    The jury acquitted Ann Lee«, 47,» of the charge.
    According to Ann Lee, «47, »the farm is for sale.
    Her son, Tom, «12, »was rescued.
    Ann Lee«, 40,» and Bo Kim«, 42,» were rescued.
    The divers rescued Ann Lee«, aged 47».
    The driver«, 52,» was taken to hospital.
    The votes came from Ohio, 40, Utah, 42, and Iowa, 12.
    Ann Lee, 38, Bo Kim, 35, and Tom Ray, 50, were rescued.
    The fair runs on June 3, 10, and 17.
    # Relative clauses and appositives
    The ferry Aurora«, which was built in Turku in 1988,» ran aground near the harbour entrance.
    Acme«, which makes pumps, valves and hoses,» closed two plants.
    The prize went to Ann Lee«, who runs a bakery in Dover».
    Ann Lee«, a retired judge,» will lead the inquiry.
    Ann Lee«, director of the Dover Museum,» said she would retire.
    The river«, which rises in the hills,» floods every spring.
    The victim«, a teacher from Dover,» was taken to hospital.
    The fire broke out on Monday«, when the staff were away».
    They sell apples, which grow here, pears and plums.
    The fair was paid for by Acme, and Bolt, whose head, Ann Lee, is away.
    The senator, who was charged with fraud, resigned on Monday.
    Any driver, who is over 70, must take the test.
    The tax, which applies to incomes above $1 million, starts in May.
    "It is new," said Ann Lee, head of the Pump Trust«, based in Dover».
    The mill«, built in 1900,» burned down on Friday.
    "The roof is new," said Ann Lee«, a curator at the museum».
    "We have no money," said Ann Lee, a curator at the museum.
    The vote was rigged, said Ann Lee, the losing candidate.
    Ann Lee, a lawyer for the owner, said the fire was an accident.
    The drug, which has not been approved, is sold online.
    The treasurer, who denies the charge, was arrested on Friday.
    The memo, which police say was typed in May, names two firms.
    The offer, which expires on Friday, covers all fares.
    The report, which was later withdrawn, linked the plant to the spill.
    Ann Lee, who married Tom Ray in May, sued him in June.
    Acme, which bought a mill in May, closed it in June.
    Ann Lee, head of Acme, said the company was sold.
    He visited Rome, which he loved, and Paris.
    Ann Lee, a baker, and Bo Kim, a cook, won prizes.
    The guests were Ann Lee, a baker and two cooks.
    In Albany, New York, a man, Tom Ray, was rescued.
    After the flood in Dover, the council«, elected in May,» resigned.
    The estimate, based on a small sample, was published.
    Ann Lee«, who grew up in Dover,» opened her first shop in May.
    The company«, which employs 400 people,» will move its offices to Leeds.
    Acme, which bought Bolt in May, closed its plants.
    The two firms«, which merged in May,» employ 900 people.
    He met Ann Lee, who resigned in May, after a long quarrel.
    The plant makes pumps«, which are sold in Spain, France and Italy».
    He toured Rome, which is in Italy, Paris and Oslo.
    The mill«, which opened in May,» has one fault: the roof leaks.
    It was the growers of Dover, reacting to the tax, who began the strike.
    The man, who was later freed, was arrested for the murder.
    The study, which involved 12 patients, found that the drug cures colds.
    The owners«, who live in Spain,» sold their house in May.
    The owners, who hired two cooks, cut their pay in May.
    Ann Lee«, who coached the team,» retired on Sunday.
    The mayor announced a tax cut, which needs council approval.
    The photo, which had been doctored, shows the mayor taking cash.
    The law, which takes effect in 2030, bans street sales.
    The plan will create 400 jobs, which unions question.
    The figures are old, said Ann Lee, a chemist at Acme, who is a noted skeptic.
    # Examples and remarks
    The storm closed many roads«, including the coast highway».
    Several towns«, including Dover, Deal and Rye,» lost power.
    The crash caused nine deaths, including the pilot's.
    The ship sinks if several holds, including the aft one, are flooded.
    The mayor opened the bridge«, adding that a tunnel would follow».
    The mayor resigned, saying he had done nothing wrong.
    The firm settled the suit, saying it had obeyed the law.
    The clerk was held for fraud, saying he was framed.
    # Gerund phrases
    The quake struck at dawn«, damaging homes and cutting power».
    The storm hit the coast«, killing three people, injuring 40 and flooding roads».
    The storm«, packing winds of 90 mph,» hit the coast on Friday.
    The envoy arrived in Oslo on Monday«, accompanied by his wife».
    «Founded in 1902, the»‹The› choir has 80 members.
    Standing on the steps of St. Anne, the church that stands on the hill, Lee waved.
    Lee said that as the ice melts, hunting for seals suffers.
    When winter came early that year, fishing stopped.
    We saw pictures of Ann Lee, the mayor, cutting the ribbon.
    "It is over," rued Acme, which sold pumps and whose founder, Ann Lee, was a diver.
    Rates will rise if the boom continues, pushing up wages.
    Prices rose 2 percent, leaving out food and fuel.
    Prices rose 2 percent, adjusting for inflation.
    Citing sources in Dover, the paper said the mayor had left.
    High winds swept across the northern coast on Friday«, rattling windows in several towns».
    The storm hit the coast«, flooding roads in several towns».
    «Speaking at a fair in Dover, »Ann Lee praised the growers.
    The fund pays for roads, housing and schools in the northern districts.
    The fund paid for new roads, cycling paths and schools.
    He was accused of stealing cars, forging checks and lying to police.
    The job involves long hours, cleaning the floors and feeding the dogs.
    The dust swirled in stately, shimmering spirals.
    Behind him came Tom Ray, first mate, waving a flag, followed by Lee.
    He spoke in a deep, booming voice.
    The fare rose to $5, including tax.
    The bridge will open in May, assuming the steel arrives.
    The ship left port, allegedly carrying arms.
    The mayor signed the order, denying any pressure.
    The tour stopped in Seoul, Beijing and Tokyo.
    Raising the tax, the mayor said, would hurt farms.
    # Attributions
    The bridge will stay closed until the end of March«, officials said Tuesday».
    «Officials said Tuesday that the»‹The› bridge was closed for repairs.
    «Police said three»‹Three› people were injured in the crash.
    «According to the ministry, exports»‹Exports› rose 4 percent in May.
    Exports rose 4 percent in May«, according to the statistics bureau».
    The bridge«, officials said,» will reopen on Monday.
    Power was restored by noon«, a spokesman for the utility said in a statement».
    At least 12 people were injured«, police said».
    About 300 people were evacuated«, authorities said».
    The storm destroyed 40 homes«, officials said».
    The treasurer moved the money to a private account, prosecutors alleged.
    The treasurer took the gifts, officials said.
    The election was rigged from the start, the losing candidate said.
    The tenant started the fire, police said.
    The man had been drinking, police said.
    The factory was polluting the river, officials said.
    The rebels fired first, officials said.
    Twelve villagers were killed, officials said.
    The drug is safe, the company said.
    The bridge could collapse, officials said.
    The plant did not leak, officials said.
    We closed the bridge on Monday, officials said.
    "The bridge is closed," officials said.
    The bridge was closed, according to the lawsuit.
    The bridge was closed, according to unconfirmed reports.
    No officials said that the bridge was closed.
    Officials said they closed the bridge on Monday.
    Officials said that figure was published in May.
    Officials said the bridge was closed and urged drivers to wait.
    Officials denied that the bridge was closed.
    The fire was under control by midnight«, fire officials said».
    The board met on Monday«, a spokesman said».
    The mayor met a mobster in May, the newspaper reported.
    The crash occurred when the driver ran a red light, police said.
    The fire was started by a cigarette, officials said.
    The mayor was arrested for taking gifts, police said.
    The inmates were treated humanely, officials said.
    # Asides
    The bridge cost 4 million euros« (about $5 million)».
    The ferry sailed for Dover« -- a trip of two hours».
    They had one problem -- a leak in the roof.
    The wall is 16 miles« (26 km)» long.
    The mill« -- a landmark in the valley --» was sold in May.
    The mill«—a landmark in the valley—»‹ ›was sold in May.
    Sales doubled in May« -- a record for the firm».
    The Dover Port Trust (DPT) said DPT ships were safe.
    The drug (allegedly) cures colds.
    The drug is legal (in some states) for adults.
    Wages rose 2 percent (adjusted for inflation) last year.
    The fair opens on Monday (weather permitting).
    The plan -- if the council agrees -- will cost $2 million.
    The mayor -- critics say -- ignored the warning.
    They had one problem -- money.
    The trains run Oslo - Bergen and Rome - Milan.
    Parliament passed the Harbours (Scotland) Act in May.
    Why did the mill close?« (Lee, Dover Post).»
    Applicants need (a) a permit and (b) a map.
    # Quotations
    He said, "However, the mill, which is old, also burned (twice over)."
    He said, “The mayor, however, signed it.”
    He said, 'The mayor, however, signed it.'
    «But the»‹The› mayor said, "We also, of course, signed it."
    The mayor, however, signed it," he said.
    "The mayor, however, signed it.
    # Phrases that undo or narrow the claim
    The video, which was staged, shows soldiers looting a shop.
    The agency approved the drug, limiting its use to adults.
    The guard opened fire, mistaking the boy for a gunman.
""")

TALK = cases("""
    Gen. Augusto Pinochet«, who ruled Chile as a despot for 17 years,» has been arrested in London after Spain asked that he be extradited for the presumed ....
    Gen. Augusto Pinochet«, who ruled Chile as a despot for 17 years,» was arrested after Spain asked that he be extradited for the presumed murders.
    ... for around dlr$ 137,000 to families of those killed in last month's crash off Nova Scotia«, a spokesman for the airline said Tuesday».
    Swissair will send checks for around dlr$ 137,000 to families of those killed in last month's crash off Nova Scotia«, a spokesman for the airline said Tuesday».
    Swissair has offered to settle claims for around dlrs 137,000 to families of those killed in last month's crash off Nova Scotia«, a spokesman for the airline said Tuesday».
    Suicide bombers targeted a crowded open-air market Friday«, setting off several blasts».
""")

SAFE = cases("""
    # Connectives, unless they carry the scope of the sentence before
    «However, the»‹The› council «also »approved a new school.
    «As a result, the»‹The› school closed early.
    Instead, patients take paracetamol.
    In the meantime, residents can use the south gate.
    Therefore, the tenant must leave within ten days.
    The tenant must therefore leave within ten days.
    For example, a late payer would owe $50.
    Patients who also take warfarin should halve the dose.
    If you also have diabetes, ask your doctor.
    So the tenant can leave, the landlord must waive notice.
    # Ages, unless they are the news or may be scores
    Ann Lee«, 47,» reopened the mill.
    The driver, 14, crashed into a wall.
    Ann Lee, 101, finished the marathon.
    Ben Stokes (47) made the top score.
    Leeds United, 54, lead the table.
    Turnout in Leeds, 45, was the lowest.
    # Conversions
    The wall is 16 miles« (26 km)» long.
    The bridge cost 4 million euros« (about $5 million)».
    The firm paid $40 million« (£31 million)» for the mill.
    Keep the vials below 25 °C« (77 °F)» at all times.
    The baby weighed seven pounds« (3.2 kg)» at birth.
    Winds reached 90 mph« (145 km/h)» on the coast.
    Take 500 mg (two tablets) every six hours.
    The dose is 10 ml (5 ml for children) each day.
    The fare is $40 ($25 before noon) on most routes.
    The firm earned $4 million ($3 million) in the quarter.
    The firm paid $40 million (Canadian) for the mill.
    Sales rose 4 percent (constant currency) in the quarter.
    The installer adds the tool to the path (Windows builds).
    The mill -- a landmark in the valley -- was sold in May.
    # Roles
    Ann Lee«, a retired judge,» will lead the inquiry.
    Ann Lee«, a professor of marine biology at Tarn University,» said the reef had shrunk.
    Maria Chen«, the company's chief financial officer,» presented the results on Monday.
    Tom Ray«, a spokesman for the city,» said the road will reopen on Friday.
    Tom Ray, chief scientist at Acme, said the pill halves migraines.
    Tom Ray, a paid consultant to Acme, endorsed the pill.
    Tom Ray, a consultant to Acme, recommends the pill.
    Tom Ray, a former employee, described the plant as filthy.
    Tom Ray, the defendant's brother, gave him an alibi.
    Tom Ray, a police officer, was charged with assault.
    Ann Lee, chief executive of Acme, resigned on Monday.
    Ann Lee, a lawyer for the tenants, called the ruling a disgrace.
    Tom Ray, an unlicensed surgeon, removed the tumour.
    Tom Ray, a student, flew the jet.
    Tom Ray, the mayor of Tolby, was arrested on Monday.
    Acme Labs, a maker of vaccines, paid for the study.
    # Attributions
    The bridge will stay closed until the end of March«, officials said Tuesday».
    «Police said three»‹Three› people were injured in the crash.
    Exports rose 4 percent in May«, according to the statistics bureau».
    The plant will reopen on Monday«, the company said».
    The drug cut deaths by 40 percent, the company said.
    Sales rose 40 percent in May, the company said.
    The economy will grow 3 percent, officials said.
    The water is fit to drink, officials said.
    The firm paid all its taxes, a spokesman said.
    The tainted batch was destroyed, the company said.
    About 90,000 people attended the march, organisers said.
    The man died after falling from a van, police said.
    The prisoner died of natural causes, officials said.
    The man was holding a knife when officers opened fire, police said.
    The vaccine prevented 90 percent of infections, the health ministry said.
    The spill has been contained, the company said.
    The election was postponed for technical reasons, the government said.
    The man died in his sleep, officials said.
    The outbreak began in a laboratory, officials said.
    The ferry will resume at 9 a.m. on Friday after repairs to the dock«, the operator said».
    The fire was under control by midnight«, fire officials said».
    # Open kinds stay
    The video, which was generated by AI, shows the mayor taking a bribe.
    The ferry Aurora, which was built in Turku in 1988, ran aground.
    The vaccine, given to ferrets, prevented infection.
    High winds swept the coast on Friday, rattling windows in several towns.
    Several towns, including Dover, lost power.
""")

SPOKEN = cases("""
    «Um, so we»‹We› need «uh »a bigger battery.
    «Yeah, okay, the»‹The› case is«, you know,» made of rubber.
    «So I mean we»‹We› could drop «the »the screen.
    «We we»‹We› can put it «at the »at the bottom.
    It is«, like,» twice the price.
    I think «th »the button is «uh »too small.
    Why not the full«, uh,» test?
    We tried the tools, «um »especially the pen.
    «So, w whiteboards»‹Whiteboards› are useful.
    We know that a and c can be equal.
    We have red, «uh, »blue and green.
    «Yeah but m but the»‹The› case is too big.
    No, I think« uh»
    It has a chip «uh »so we can use
    Yeah, we did.
    No, we dropped the screen.
    Yes, the screen stays.
    Do you know the price?
    I like the red case.
    She had had enough of it.
    He said that that was very very cheap.
    We met Duran Duran in Walla Walla.
    I told you you were late.
    We drilled a 5 mm hole, «um, »near the edge.
    We think plan b begins on Monday.
    It went on and on and on.
""")

DUTCH = cases("""
    «Maar de»‹De› brug blijft dicht.
    «Kortom, de»‹De› brug blijft dicht.
    De brug blijft «echter »dicht.
    De gemeente heeft «bovendien ook »een school gebouwd.
    Jan Smit«, 47,» opende de molen« (gebouwd in 1900)» opnieuw.
    Jan Smit«, die in Delft woont,» won de prijs.
    De brug is sinds maandag afgesloten«, aldus de politie».
    Drie huizen werden ontruimd«, zo meldt de brandweer».
    Bovendien is de brug dicht.
    Daarnaast, zei hij, is de brug dicht.
    Volgens de politie is de brug afgesloten.
    De politie zei dat de brug is afgesloten.
    De weg is smal en bovendien is de brug dicht.
    Maar weinig mensen kwamen kijken.
    Wat hij ook doet, de brug blijft dicht.
    De brug is niet alleen oud, hij is ook smal.
    Mensen, die roken, worden sneller ziek.
    De penningmeester heeft het geld gestolen, aldus de politie.
    De uitslag is vervalst, zei de verliezer.
    Het middel (nog niet goedgekeurd) is te koop.
""")


@pytest.mark.parametrize(("text", "expected"), WRITTEN + TALK)
def test_bold_trimming(text, expected):
    assert shortest(text) == expected


@pytest.mark.parametrize(("text", "expected"), SAFE + SPOKEN)
def test_safe_trimming(text, expected):
    assert shortest(text, bold=False) == expected


@pytest.mark.parametrize(("text", "expected"), DUTCH)
def test_dutch(text, expected):
    assert shortest(text, "nl") == expected


def test_safe_trimming_in_dutch():
    assert (
        shortest("De brug is sinds maandag afgesloten, aldus de politie.", "nl", False)
        == "De brug is sinds maandag afgesloten."
    )
    assert (
        shortest("Jan Smit (47) opende de molen (in 1900 gebouwd).", "nl", False)
        == "Jan Smit opende de molen (in 1900 gebouwd)."
    )


def test_every_form_lacks_the_connectives_and_each_large_cut_is_offered_alone():
    text = "However, the ferry, which was built in Turku, also hit the pier, scattering gulls."
    assert trimmed_forms(text, "en", bold=True) == [
        "The ferry, which was built in Turku, hit the pier, scattering gulls.",
        "The ferry, which was built in Turku, hit the pier.",
        "The ferry hit the pier, scattering gulls.",
        "The ferry hit the pier.",
    ]


def test_rules_apply_only_in_their_own_language():
    english, dutch = "However, the mill (built in 1900) was sold.", "Maar de brug blijft echter dicht."
    assert trimmed_forms(english, "en")
    assert trimmed_forms(dutch, "nl")
    assert trimmed_forms(english, "de") == []
    assert trimmed_forms(dutch, "en") == []
    assert trimmed_forms("However, the mill was also sold.", "nl") == []


def test_there_are_as_many_connectives_as_in_the_talk():
    assert len(Connectives.of("en").lead) >= 2000
    assert len(Connectives.of("en").medial) >= 400


@pytest.mark.parametrize(("language", "table"), [("en", WRITTEN + SPOKEN), ("nl", DUTCH)])
def test_forms_of_spliced_sentences_are_distinct_ordered_subsequences(language, table):
    generator = random.Random(0)
    sentences = [text.split() for text, _ in table]
    debris = [",", "(", ")", "--", '"', ".", ";", "-", "'", "um,", "—", "()", "?", "\ud800", "²"]
    trimmed = 0
    for _ in range(4000):
        tokens = []
        for _ in range(generator.randint(1, 3)):
            source = generator.choice(sentences)
            tokens += source[generator.choice([0, generator.randrange(len(source))]) : generator.choice([None, 3, 6])]
            tokens += generator.sample(debris, generator.random() < 0.2)
        text = " ".join(tokens)
        forms = trimmed_forms(text, language, bold=generator.random() < 0.7)
        trimmed += bool(forms)
        assert len(set(forms)) == len(forms) <= 6
        assert [len(form) for form in [text, *forms]] == sorted(map(len, [text, *forms]), reverse=True)
        for form in forms:
            words = iter(re.findall(r"\w+", text.lower()))
            assert form != text
            assert form == " ".join(form.split())
            assert all(word in words for word in re.findall(r"\w+", form.lower())), (text, form)
    assert trimmed > 400


@pytest.mark.parametrize(
    "run", [",", ", ", '"', " '", "``", "“", "(", " (a b)", "7", ", 47", " -- ", "; ", " Ann, who"]
)
def test_long_runs_leave_the_sentence_whole(run):
    text = f"The mill {run * 20_000} was sold."
    assert trimmed_forms(" ".join(text.split()), "en", bold=True) == []
