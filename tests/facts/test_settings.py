"""The same words are one fact only in one setting. All texts are invented."""

# ruff: noqa: E501  A case is a line.

import pytest

from classy import Document
from classy.facts.index import Facts
from classy.facts.relations import corrects, supports
from classy.language import load_language
from classy.text.analysis import analyse

# Each line is `one context | another | the sentence that follows both`.
OTHER_SUBJECT = """
A bus crashed in Tolby on Monday. | A factory burned down in Norby on Friday. | Three people were killed.
A bus crashed in Tolby on Monday. | A factory burned down in Tolby on Monday. | Three people were killed.
A bus crashed in Tolby on Monday. | A bus crashed in Norby on Monday. | Three people were killed.
A bus crashed in Tolby on Monday. | A bus crashed in Tolby on Friday. | Three people were killed.
A bus crashed in Tolby on Monday. | A lorry crashed in Tolby on Monday. | Three people were killed.
A bus crashed in Tolby town centre. | A factory burned in Tolby town centre. | Nobody was hurt.
A bus crashed in Tolby, police said. | A gas main exploded in Tolby, police said. | Nobody was hurt.
The roof collapsed at the old mill. | The ferry hit the pier. | Nobody was hurt.
Police stopped a van on the motorway. | Police raided a flat above a bakery. | Two men were arrested.
Floods hit West Virginia on Monday. | Floods hit Virginia on Monday. | Schools were closed.
An earthquake struck northern Peru. | An earthquake struck southern Chile. | Hundreds of homes were destroyed.
A fire destroyed a school in Denholm. | A bus overturned near Pirrin. | Two people were taken to Tolby General Hospital.
A man was stabbed outside a pub in Leith. | A cyclist was hit by a van in Garth. | Police are appealing for witnesses.
A man was stabbed outside a pub in Leith. | A cyclist was hit by a van in Garth. | Police have asked anyone who saw what happened or who has camera footage to contact the incident room as soon as possible.
A hiker went missing on Mount Arden on Saturday. | A kayaker disappeared off Tern Point on Tuesday. | Rescuers called off the search at dusk.
Teachers walked out in Belmouth on Tuesday. | Nurses began a strike in Harwick on Thursday. | The union wants a 6 percent pay rise.
Protesters blocked the port of Halm. | Farmers dumped manure outside the ministry. | Ten people were arrested.
The Alder bridge was inspected in May. | The Corn bridge was inspected in May. | No cracks were found.
Ansel Motors published its results. | Borro Motors published its results. | The company will cut 300 jobs.
Ansel Motors reported results in London. | Borro Foods held its annual meeting in London. | The company will cut 300 jobs.
Ansel Motors had a good year. | Borro Foods struggled in Asia. | Revenue rose 5 percent.
Apple reported its results on Monday. | Shell reported its results on Monday. | Shares fell 3 percent.
Apple unveiled a new phone. | Shell sold a refinery. | The company declined to comment.
Acme bought Borel. | Borel bought Acme. | It paid $4 million.
Acme bought Borel. | Acme bought Cintra. | The deal is worth $4 million.
Acme reported its first-quarter results. | Acme reported its second-quarter results. | Revenue rose 5 percent.
Acme published its results for 2029. | Acme published its results for 2030. | Profit fell by a tenth.
Acme recalled its sedan. | Acme recalled its truck. | The brakes can fail.
Tolby Council approved a new pool. | Tolby Council is planning a bypass. | The project will cost $2 million.
The retail division had a weak year. | The wholesale division had a weak year. | Sales fell 4 percent.
The Bank of Norland met on Thursday. | The Reserve Bank of Sudia met on Thursday. | Rates were left unchanged.
Mrs Abbot was admitted with pneumonia. | Mr Crane broke his hip. | Blood pressure was normal.
Mr Crane was admitted on Monday. | Mrs Crane was admitted on Monday. | The patient is allergic to penicillin.
A 54-year-old man presented with chest pain. | A 31-year-old woman presented with a rash. | Blood tests were normal.
Patient 1 was admitted with fever. | Patient 2 was admitted with fever. | She was discharged after three days.
The first trial tested the drug in adults. | The second trial tested the drug in infants. | The drug was well tolerated.
Zorvex was tested in adults. | Zorvex was tested in infants. | Zorvex was well tolerated.
One group received 10 mg daily. | One group received 50 mg daily. | Nausea was common.
Ibuprofen relieves arthritis pain. | Methotrexate is given for arthritis pain. | The drug can damage the liver.
Aspirin thins the blood. | Warfarin prevents clots in the blood. | It should not be taken during pregnancy.
Zorvex was given to 40 adults. | Tirolin was tested in children. | Hepatotoxicity was rare.
Metformin is used to treat diabetes. | Lisinopril is used to treat high blood pressure. | The usual dose is 10 mg a day.
Acme launched Zorvex last year. | Acme has withdrawn Tirolin. | The drug costs $300 a month.
A study followed 900 nurses in Leeds. | A study followed 400 miners in Wales. | The risk of stroke doubled.
Measles has broken out in Garth. | Cholera has been found in Garth. | Twelve cases have been confirmed.
Gil Marner is charged with arson. | Theo Sand is accused of tax fraud. | He pleaded not guilty.
Gil Marner is charged with arson. | Gil Marner is charged with fraud. | He pleaded not guilty.
Police arrested Gil Marner. | Police are questioning Theo Sand. | He denies the charges.
Roy met Kay on Monday. | Kay met Roy on Monday. | He resigned.
Gil Marner sued the bank. | Gil Marner was charged with arson. | The case was dismissed.
Acme was accused of dumping waste. | Acme was sued over unpaid wages. | Acme denied the allegations.
The court heard Lorne v Hale in June. | The court heard Birch v Orr in June. | The appeal was dismissed.
The tenant appealed against the eviction. | The landlord appealed against the fine. | The appeal was dismissed with costs.
Ms Orr moved to repair the school roof. | Ms Orr moved to sell the old library. | The motion was approved unanimously.
Clause 4 covers the lease of the shop. | Clause 9 covers the lease of the shop. | Either party may give 30 days' notice.
Ames spoke first. | Bell spoke next. | "The dam is safe."
Version 3.1 was released in May. | Version 3.2 was released in May. | The update fixes a memory leak.
"""

SAME_SUBJECT = """
A bus crashed in Tolby on Monday. | The Tolby bus crash on Monday closed the ring road. | Three people were killed.
A bus crashed in Tolby on Monday. | A bus overturned in Tolby on Monday morning. | Three people were killed.
A bus crashed in Tolby on Monday. | Investigators on Tuesday examined the bus that crashed in Tolby. | Three people were killed.
A bus crashed in Tolby on Monday. | Police are investigating Monday's bus crash in Tolby. | Three people were killed.
A bus from Leeds crashed in Tolby. | A bus crashed on the A12 in Tolby. | Three people were killed.
A bus crashed in Tolby. The road was icy. | A bus crashed in Tolby. Mayor Ana Roy visited the scene. | Three people were killed.
A bus crashed in Tolby. The bus belonged to Acme. | A bus crashed in Tolby. The bus had left Leeds. | Three people were killed.
A fire broke out at the Halm chemical plant on Tuesday. | Firefighters battled a blaze at a chemical plant in Halm on Tuesday night. | Two workers were injured.
A fire destroyed a school in Denholm. | Firefighters were called to Denholm primary school on Monday. | Nobody was hurt.
A fire closed the Norby tunnel on Monday. | The Norby tunnel will reopen on Friday. | Three drivers were treated for smoke.
An earthquake struck Tolby at dawn. | Rescuers reached Tolby after the quake. | Hundreds of homes were destroyed.
A magnitude 6.1 earthquake hit the island of Sarn on Sunday. | Sarn was shaken by a strong earthquake on Sunday. | At least 40 people were injured.
The flood in Aldermouth has damaged 400 homes. | The flood in Aldermouth has damaged 650 homes. | Schools are closed.
The Corn Bridge is closed. | The Corn Bridge is open. | Drivers should follow the signs.
Storm Edda hit the west coast overnight. | Storm Edda brought down trees and power lines. | About 20,000 homes lost power.
The Orvane ferry ran aground near Pelt Island. | Salvage crews reached the grounded Orvane ferry on Monday. | All 212 passengers were rescued.
A warehouse caught fire on the industrial estate. | Crews spent the night fighting the warehouse fire. | Nobody was hurt.
Teachers in Belmouth went on strike on Tuesday. | Belmouth schools closed on Tuesday as teachers walked out. | The union wants a 6 percent pay rise.
Norvik Steel announced a restructuring on Monday. | Norvik Steel is closing its Halm mill. | The company will cut 300 jobs.
Norvik Steel published its results on Monday. | Norvik had a strong quarter. | Revenue rose 5 percent.
Norvik Steel published its results on Monday. | Shares in Norvik Steel fell after its results. | The company will cut 300 jobs.
Ansel Motors reported its quarterly results on Monday. | Ansel Motors published quarterly earnings on Monday. | The company will cut 300 jobs.
Castor Bank has agreed to buy Finlo. | Finlo is to be taken over by Castor Bank. | The deal is worth $2 billion.
Castor Bank has agreed to buy Finlo. | Castor Bank announced the takeover of Finlo on Monday. | The deal is worth $2 billion.
Acme is recalling its Vela sedan. | Owners of the Acme Vela have been told of a recall. | The brakes can fail.
Tolby Council approved a new pool. | A new pool will be built in Tolby. | The project will cost $2 million.
The central bank met on Thursday. | The central bank ended its two-day meeting on Thursday. | Rates were left unchanged.
Zorvex was approved in Canada. | Zorvex treats epilepsy. | The drug costs $300 a month.
The HALO trial tested Zorvex in 400 adults. | Results of the HALO trial of Zorvex were published on Monday. | The drug was well tolerated.
A trial of Zorvex enrolled 400 adults with asthma. | Researchers tested Zorvex in adults with asthma. | Attacks fell by a third.
Mrs Abbot was admitted with pneumonia. | Mrs Abbot, 71, is on ward 4. | The patient is allergic to penicillin.
Measles has broken out in Garth. | Health officials are tracing a measles outbreak in Garth. | Twelve cases have been confirmed.
Metformin is used to treat diabetes. | Doctors prescribe metformin for type 2 diabetes. | The usual dose is 500 mg a day.
Gil Marner appeared in court charged with arson. | Gil Marner, 44, faced a judge on Monday over the warehouse fire. | He pleaded not guilty.
Police arrested Gil Marner on Friday. | Mr Marner appeared in court on Monday. | He denies the charges.
Gil Marner was convicted of arson on Monday. | A jury found Gil Marner guilty of arson. | He will be sentenced in May.
The Supreme Court ruled on Lorne v Hale on Monday. | Lorne v Hale was decided by the Supreme Court. | The appeal was dismissed.
Acme was sued over unpaid wages. | Former workers have sued Acme for unpaid wages. | Acme denied the allegations.
Ms Orr moved to repair the school roof. | The council debated repairs to the school roof. | The motion was approved unanimously.
Regulators opened an inquiry. | Shares rose in Tokyo. | Castor Bank bought Finlo for $2 billion.
A bus crashed in Tolby. | Rain is forecast for Norby. | A fire closed the Norby tunnel on Monday.
The library in Farrow lends 50 bicycles. | The flood in Elsby has damaged 10 homes. | The library in Corve lends 12 bicycles.
Dockers are on strike. | The weather was mild. | Norvik Steel hired 13 welders in May.
"""


def cases(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def last_claims(*documents):
    """The last sentence of each document."""
    documents = [each if isinstance(each, Document) else Document(str(at), each) for at, each in enumerate(documents)]
    analysis = analyse(documents, (), load_language("en"))
    return [Facts(analysis).claim(end - 1) for end in analysis.document_starts[1:].tolist()]


def support(*documents):
    one, other = last_claims(*documents)
    return [supports(one, other), supports(other, one)]


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(("one", "other", "sentence"), cases(OTHER_SUBJECT))
def test_the_same_words_about_another_subject(one, other, sentence, gap):
    assert support(one + gap + sentence, other + gap + sentence) == [False, False]


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(("one", "other", "sentence"), cases(OTHER_SUBJECT))
def test_two_subjects_in_one_document(one, other, sentence, gap):
    analysis = analyse([Document("a", f"{one} {sentence}{gap}{other} {sentence}")], (), load_language("en"))
    first, second = (Facts(analysis).claim(row) for row, each in enumerate(analysis.sentences) if each.text == sentence)
    assert not supports(first, second)
    assert not supports(second, first)


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(("one", "other", "sentence"), cases(SAME_SUBJECT))
def test_two_reports_of_one_event(one, other, sentence, gap):
    assert support(one + gap + sentence, other + gap + sentence) == [True, True]


def test_a_named_subject_may_act_in_another_matter():
    contexts = "Gil Marner appeared in court on Monday.", "Theo Sand was arrested for fraud."
    assert support(*(f"{context} Judge Kell refused bail." for context in contexts)) == [False, False]


@pytest.mark.parametrize(
    ("one", "other", "sentence", "same"),
    [
        ("Northfield plant", "Southport plant", "Production has stopped.", False),
        ("Adults", "Children", "Zorvex is given at 5 mg a day.", False),
        ("Q1 results", "Q2 results", "Revenue rose 5 percent.", False),
        ("Dorset Mills annual report 2022", "Dorset Mills annual report 2024", "No dividend was paid.", False),
        ("Basic plan", "Premium plan", "Support is available by telephone.", False),
        ("Bus crash in Tolby", "Factory fire in Norby", "Three people were killed.", False),
        ("Bus Crash In Tolby", "Factory Fire In Tolby", "Three people were killed.", False),
        (
            "Zorvex tablets",
            "Tirolin tablets",
            "Do not take this medicine if you are pregnant or have kidney disease.",
            False,
        ),
        ("Lease of 4 Mill Lane", "Lease of 9 Corn Street", "The tenant must give sixty days' notice.", False),
        ("Minutes of 3 March", "Minutes of 10 March", "The motion was carried.", False),
        ("Bus crash in Tolby", "Three die as Tolby bus overturns", "The road was closed for six hours.", True),
        ("Budget passes", "Taxes to rise in Tolby", "The council approved the budget on Monday.", True),
        ("Flood bulletin 1", "Flood bulletin 2", "Tap water must be boiled.", True),
        ("Road status, 3 March", "Road status, 10 March", "The Corn Bridge is closed.", True),
        ("Morning Herald", "Evening Post", "Acme bought Borel on Monday.", True),
    ],
)
def test_titles(one, other, sentence, same):
    assert support(Document("a", sentence, one), Document("b", sentence, other)) == [same, same]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Adults", "Children", False),
        ("Line 1", "Line 2", False),
        ("Dosage", "Dosage in children", False),
        ("Zorvex\n\nDosage", "Tirolin\n\nDosage", False),
        ("The following are allowed:", "The following are banned:", False),
        ("Summary", "Conclusion", True),
    ],
)
def test_headings_of_one_document(one, other, same):
    sentence = "Two tablets a day are enough."
    text = f"Guide\n\nRead this first.\n\n{one}\n\n{sentence}\n\n{other}\n\n{sentence}"
    analysis = analyse([Document("a", text)], (), load_language("en"))
    first, second = (Facts(analysis).claim(row) for row, each in enumerate(analysis.sentences) if each.text == sentence)
    assert supports(first, second) == supports(second, first) == same


@pytest.mark.parametrize(("place", "same"), [("TOLBY", True), ("NORBY", False)])
def test_datelines(place, same):
    assert support(*(f"{each} (AP) -- A fire broke out. Three people were killed." for each in ("TOLBY", place))) == [
        same,
        same,
    ]


@pytest.mark.parametrize(
    ("text", "later", "same"),
    [
        ("The port closed yesterday.", "2031-03-04", True),
        ("The port closed yesterday.", "2031-03-05", False),
        ("The port closed on Monday.", "2031-03-05", True),
        ("The port closed on Monday.", "2031-03-12", False),
        ("The port will reopen on Friday.", "2031-03-07", True),
        ("The port closed last year.", "2031-06-01", True),
        ("The port closed last year.", "2032-03-04", False),
        ("The port closed in 2029.", "2033-03-04", True),
        ("The port is closed.", "2031-09-01", True),
        ("The backup failed.", "2031-03-05", False),
        ("A bus crashed in Tolby.", "2031-03-05", True),
        ("A bus crashed in Tolby. Three people were killed.", "2031-09-01", False),
    ],
)
def test_days_are_read_from_the_date_of_the_document(text, later, same):
    assert support(Document("a", text, date="2031-03-04"), Document("b", text, date=later)) == [same, same]


def test_a_figure_corrects_only_that_of_its_own_event():
    old, same, other = last_claims(
        "A bus crashed in Tolby. Three people were killed.",
        "Police examined the bus that crashed in Tolby. Five people were killed.",
        "A factory burned in Norby. Five people were killed.",
    )
    assert corrects(same, old)
    assert not corrects(other, old)


def test_a_clause_is_stated_in_its_own_sentence_s_setting():
    old, same, other = last_claims(
        "A bus crashed in Tolby, killing three people.",
        "Police examined the bus that crashed in Tolby. Three people were killed.",
        "A factory burned in Norby. Three people were killed.",
    )
    assert supports(old, same)
    assert not supports(old, other)


@pytest.mark.parametrize(("lead", "same"), [("A flood hit Tolby.", True), ("A flood hit the valley.", False)])
def test_a_setting_may_supply_a_place(lead, same):
    old, new = last_claims(f"{lead} Tap water in Tolby is not safe.", f"{lead} Tap water is not safe.")
    assert supports(old, new) == same


@pytest.mark.parametrize(
    ("lead", "same"),
    [
        ("Zorvex is a medicine that is given to adults with severe asthma.", True),
        ("Tirolin is a medicine for adults with asthma.", False),
        ("Zorvex is a medicine for infants with asthma.", False),
    ],
)
def test_versions_of_one_text_differ_in_no_subject(lead, same):
    rest = "Read the leaflet first. Keep the box dry. You must not take more than two of the tablets on any one day."
    assert support(f"Zorvex is a medicine for adults with asthma. {rest}", f"{lead} {rest}") == [same, same]


OTHER_MATTER = """
A gunman opened fire at a mall in Dayton. | A tornado tore through a trailer park in Enid. | Governor Ana Roy ordered flags to be flown at half-staff.
Acme was hacked in May. | Borro lost a laptop in June. | Data on 40,000 UK customers was exposed.
Acme reported results. | Borro held an investor day. | Sales in China fell 12 percent.
Acme reported results. | Borro held an investor day. | European sales fell 12 percent.
Acme reported results. | Borro held an investor day. | Goldman Sachs cut its price target.
Acme agreed to buy Finlo. | Borro is to merge with Cintra. | Morgan Stanley advised on the transaction.
Acme agreed to buy Finlo. | Borro is to merge with Cintra. | The European Commission must still give its approval.
Zorvex was tested in 400 adults. | Tirolin was given to 90 children. | Grade 3 neutropenia occurred in 12% of patients.
Zorvex was tested in 400 adults. | Tirolin was given to 90 children. | An MRI scan was taken after six weeks.
Mrs Abbot has pneumonia. | Mr Crane has a broken hip. | A CT scan was ordered on Monday.
Mrs Abbot has pneumonia. | Mr Crane has a broken hip. | Dr Patel will review in two weeks.
Mrs Abbot has pneumonia. | Mr Crane has a broken hip. | ECG was normal.
Mrs Abbot has pneumonia. | Mr Crane has a broken hip. | Amoxicillin was prescribed.
Lorne sued Hale over a fence. | Birch is seeking damages from Orr. | Justice Kell dissented.
Lorne sued Hale over a fence. | Birch is seeking damages from Orr. | The Supreme Court will hear arguments in March.
Gil Marner was arrested for arson. | Theo Sand is accused of fraud. | Bail was set at $50,000.
Gil Marner was arrested for arson. | Theo Sand is accused of fraud. | A hearing at Leeds Crown Court is set for 3 May.
A woman was stabbed in Leith on Monday. | A man was shot in Leith on Monday. | Police have arrested a suspect.
A fire broke out at a school in Tolby on Monday. | A fire broke out at a hospital in Tolby on Monday. | Nobody was hurt.
A fire destroyed a school in Tolby. | A fire swept through a Tolby warehouse. | Nobody was hurt.
A car hit a tree in Tolby on Monday. | Two lorries collided in Tolby on Monday. | The road was closed for six hours.
The council voted to close the library. | The council agreed to build a pool. | The decision was unanimous.
The council met on Monday to discuss parking. | The council met on Monday to discuss schools. | Residents were angry.
Acme launched a phone on Monday. | Acme unveiled a laptop on Monday. | It costs $900.
Acme launched a phone. | Acme has begun selling a laptop. | Prices start at $900.
Tolby Hospital opened a cancer ward. | Tolby Hospital is replacing its roof. | The work cost $4 million.
The study examined coffee drinkers in Norway. | The study examined smokers in Japan. | Mortality was 12% lower.
Trial A enrolled 400 adults. | Trial B enrolled 400 adults. | The response rate was 40%.
In 2019 the firm sold its Leeds plant. | In 2023 the firm sold its York plant. | It made a loss on the sale.
"""


@pytest.mark.parametrize("gap", [" ", "\n\n"])
@pytest.mark.parametrize(("one", "other", "sentence"), cases(OTHER_MATTER))
def test_a_name_in_the_sentence_or_its_scene_does_not_make_one_matter(one, other, sentence, gap):
    assert support(one + gap + sentence, other + gap + sentence) == [False, False]
