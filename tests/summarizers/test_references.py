# ruff: noqa: E501
import re

import pytest

import classy
from classy.language import load_language
from classy.model import Document
from classy.summarizers.classy.forms import conditional, forms_of, in_context, lean_chance, named, readable
from classy.summarizers.selection import Pick
from classy.text.analysis import analyse, narrowed
from classy.text.grammar.descriptions import described
from classy.text.grammar.reference import leaning

# A text a line. The sentence with * can be printed only behind those with >, and alone if there are none.
TEXTS = """
Doctors recommend paracetamol for mild pain. >Severe cases are often given methotrexate once a week. *The drug can cause birth defects.
Aspirin is cheap and widely sold. >Patients with a new valve usually take warfarin. Regular checks are needed. *The drug requires monthly blood tests.
>Metformin lowers blood sugar. The drug is cheap. *The drug rarely causes weight gain.
A trial in Oslo found no benefit. >A second trial enrolled 900 children. *The trial was stopped early.
A survey of nurses found high stress. >Researchers at Tarn University followed 400 doctors. *The study concluded that long shifts cause errors.
>A woman of 60 was admitted with chest pain. *The patient recovered within a week.
A man of 70 had a stroke. >A second patient had a fever. *The patient died on Friday.
Flu is spreading in the north. >Clinics have reported nine cases of measles. *The disease can be fatal in infants.
Acme raised its forecast on Monday. >Bolt Motors recalled 9,000 vans. *The company will cut 400 jobs.
>Acme reported a loss on Monday. Demand for pumps has been weak. *The company will cut 400 jobs.
Tarn Bank raised its dividend. >Regulators fined Norvik for rigging rates. *The bank's shares fell 9 percent.
Acme agreed to buy Bolt in May. >Corvid offered $2 billion for Delta Foods. *The deal needs the approval of shareholders.
Acme opened a plant in Leeds. >Acme will stop making pumps in June. *The move will cost 300 jobs.
The council met on Monday. >Members voted to close the pool. *Parents criticised the decision.
Ann Lee proposed hiring a nurse. >Tom Ray suggested closing on Saturdays. *The proposal was rejected.
A tenant sued Acme over mould. >A group of drivers sued Bolt over unpaid wages. *The lawsuit seeks $4 million.
A district court upheld the ban. >An appeals court struck down the fee. *The ruling takes effect in May.
Judge Ann Lee heard the first case. >Judge Tom Ray heard the second case. *The judge ordered a new trial.
Parliament passed a bill on rents. >Senators introduced a bill on fishing. *The bill has little support.
The Housing Act protects tenants. >Parliament passed the Assembly Act in May. *The law lets police seize loudspeakers.
The Housing Act protects tenants. >Parliament passed the Assembly Act in May. *The Act lets police seize loudspeakers.
A ferry left Oslo at noon. >A tanker ran aground off Bergen. *The vessel is leaking oil.
A bus crashed near Dover on Monday. >A train derailed near Leeds on Friday. *Three people died in the accident.
A fire destroyed a bakery in Tolby. >A fire damaged a school in Rye. *Police believe the fire was arson.
Crews repaired the north bridge. >Engineers inspected the south bridge. *The bridge will close in May.
The minister visited Oslo on Monday. >A storm closed the port of Bergen. *The city has 290,000 residents.
>Ann Lee leads the Green Party. *Voters punished her party on Sunday.
>Ann Lee unveiled a tax plan. *Tom Ray attacked her party on Monday.
>Tom Ray unveiled a tax plan. *Senator Birch criticised his proposal on Monday.
>Ann Lee spoke at the port. She thanked the crews. *She will run again in May.
>Acme applied for a licence in May. *Regulators rejected its application on Friday.
>Bolt built a mill in Leeds. *Acme bought it in May.
>A blast shook the mill on Monday. *Officials said it was an accident.
>Two sailors were found on a raft. *A helicopter flew them to Bergen.
The tour began in Oslo. >The band flew to Kirkvale on Monday. *Hundreds of fans gathered there overnight.
Coffee is dear. >Brewster raised prices in April. *Moka House followed suit on Monday.
Coffee is dear. >Brewster raised prices in April. *Moka House did the same on Monday.
Coffee is dear. >Brewster raised prices in April. *So did Moka House.
Coffee is dear. >Brewster raised prices in April. *Moka House did not.
Coffee is dear. >Brewster raised prices in April. *Moka House announced a similar increase on Monday.
Sleep matters. >Men on night shifts gained weight. *The opposite was true for women.
Sleep matters. >Men on night shifts gained weight. *The same holds for women.
Sleep matters. >Men on night shifts gained weight. *Women showed the reverse pattern.
The court sat in June. >Counsel argued that the lease had ended. *Judge Amara Kell disagreed.
The court sat in June. >Counsel asked for a delay. *Judge Amara Kell refused, citing the cost.
The court sat in June. >Counsel said that Ray took bribes. *Tom Ray denies the allegations.
The court sat in June. >Counsel said that Ray took bribes. *Tom Ray denied it.
Rules change in July. >Every street will lose its free parking. *Mill Lane is the only exception.
Rules change in July. >Acme and Bolt will lose their permits. *Both companies plan to appeal.
Rules change in July. >Two clinics will close. *The other three will stay open.
Aspirin is common. >Children must never take aspirin. *Instead, parents should give paracetamol.
Rent is due monthly. >A late payment is a breach. *Therefore the tenant must leave within ten days.
Exports rose in May. >A strike closed the port on June 3. *Ships were diverted the next day.
Exports rose in May. >Acme lost its main customer. *Acme then closed two plants.
Exports rose in May. >Acme employs 900 people in Leeds. *About half are women.
Exports rose in May. >Acme shipped 900 heaters. *Forty were faulty.
Exports rose in May. >Acme lost its main customer. *That led to 400 job cuts.
Exports rose in May. >Acme lost its main customer. *Analysts had not expected that.
Rent is due monthly. *The tenant must keep the garden tidy.
Rent is due monthly. *The government will cap rents in May.
Rent is due monthly. *The company that runs the estate will close.
Rent is due monthly. *The plan to close the mill was dropped.
Rent is due monthly. *Acme Corp said the company would close two mills.
Rent is due monthly. *There is no charge for water.
Rent is due monthly. *Ann Lee moved to Oslo and worked there for years.
Rent is due monthly. *Acme raised prices and Bolt followed suit.
Rent is due monthly. *Ann Lee agreed to sell the farm.
Rent is due monthly. *Rents rose at the same rate as wages.
Rent is due monthly. *The drug Vioxx was withdrawn in 2004.
Rent is due monthly. *A study found no link, but the study was small.
Rent is due monthly. *Judges struck down the ban on begging.
Norvia raised rates in March. >Estmark cut rates by half a point on Tuesday. *The central bank cited weak demand.
Alder Stores opened in Leeds. >Bexley Home hired Nina Holt as chief executive. *The appointment takes effect in June.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *Shares fell 12 percent.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *Investors sold the stock on Monday.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *The news sent shares down 12 percent.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *A spokesman declined to comment.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *The furniture retailer employs 900 people.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *The Swedish company employs 900 people.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *Unions fear that it will close forty shops.
Alder Stores opened in Leeds. >Bexley Home issued a profit warning. *On Monday, Fitch downgraded its debt.
Alder Stores opened in Leeds. >Bexley Home cut its prices. *Corvid soon matched the offer.
Alder Stores opened in Leeds. >Bexley Home cut its prices. *Corvid has yet to follow.
Alder Stores opened in Leeds. >Bexley Home cut its prices. *Corvid quickly followed.
Alder Stores opened in Leeds. >Bexley Home cut its prices. *Corvid is expected to follow its example.
Aspirin is cheap. >Surgeons tested a new stent in 400 patients. *The device failed in nine cases.
Aspirin is cheap. >Doctors gave fenoxaban to 400 patients. *Side effects included liver failure.
Aspirin is cheap. >Doctors gave fenoxaban to 400 patients. *The most common side effect was nausea.
Aspirin is cheap. >Doctors gave fenoxaban to 400 patients. *The recommended dose is 5 mg a day.
Aspirin is cheap. >Doctors gave fenoxaban to 400 patients. *The anticoagulant caused bleeding in nine.
Aspirin is cheap. >Doctors gave fenoxaban to 400 patients. *The results were published on Monday.
Flu is common. >Diabetes affects one adult in ten. *The condition can cause blindness.
Flu is common. >Cancer affects one adult in three. *The disease kills 9,000 people a year.
Tom Ray was acquitted on Monday. >Simon Teague was convicted of fraud. *The 45-year-old will be sentenced in June.
Tom Ray was acquitted on Monday. >Simon Teague was convicted of fraud. *The former banker will be sentenced in June.
Tom Ray was acquitted on Monday. >Simon Teague was convicted of fraud. *The jury took two hours to decide.
The High Court sat in May. >A lower court had banned the march. *The Supreme Court reversed.
The High Court sat in May. >A lower court had banned the march. *Justice Amory took a different view.
Ana Reyl defended the budget. >Dora Mint demanded an inquiry. *The opposition leader has lost twelve seats.
Floods hit Ambry. >A landslide buried Korrin. *Rescuers reached the area on Tuesday.
Floods hit Ambry. >A landslide buried Korrin. *Schools there are closed.
Floods hit Ambry. >A landslide buried Korrin. *Conditions there are grim.
Floods hit Ambry. >A landslide buried Korrin. *The disaster killed nine people.
Floods hit Ambry. >A landslide buried Korrin. *The death toll rose to nine.
Floods hit Ambry. >A landslide buried Korrin. *Nine bodies were found at the scene.
Floods hit Ambry. >A landslide buried Korrin. *Nearby villages were evacuated.
Acme held its meeting on Friday. Acme raised its dividend. *Profits fell 4 percent.
Floods hit Ambry. *Officials say there are forty tents in Korrin.
Floods hit Ambry. *Experts believe there is little hope.
Floods hit Ambry. *Rescuers fear there may be more victims.
Floods hit Ambry. *Last year there were nine floods.
Acme posted record sales. >Corvid missed its targets. *Chief executive Ann Lee will step down.
Acme posted record sales. >Corvid will stop selling vans. *Norvik will, too.
Vitamin D had no effect. >Statins cut deaths by a fifth. *Doctors now prescribe them widely.
Teachers struck on Monday. >Nurses walked out on Friday. *The union wants 9 percent.
Norvia held an election. >Estmark declared an emergency. *Troops are patrolling the capital.
Ohio banned tipping pools. >Texas capped late fees. *Utah followed in March.
A Dutch team studied sleep. >Scientists in Japan tested green tea. *The team found no benefit.
A lorry overturned on the M4. >A coach caught fire on the A38. *Police say the vehicle was stolen.
Rents rose in May. >A panel of nine met in Oslo. *Some of the experts urged caution.
Wash your hands first. *Ask the patient to sit down.
""".strip().splitlines()


def analysed(*texts, language="en"):
    return analyse([Document(str(at), text) for at, text in enumerate(texts)], (), load_language(language))


def printed(analysis, row):
    return [[pick.row for pick in option] for option in readable(analysis, row, forms_of(analysis, row))[0]]


@pytest.mark.parametrize("marked", TEXTS)
def test_a_sentence_follows_what_it_refers_to(marked):
    marks = [sentence[0] for sentence in re.split(r"(?<=\.) ", marked)]
    row, needed = marks.index("*"), [at for at, mark in enumerate(marks) if mark == ">"]
    options = printed(analysed(re.sub("[*>]", "", marked)), row)
    assert options
    for rows in options:
        assert set(needed) <= set(rows) if needed else rows == [row]


def test_dutch_descriptions():
    analysis = analysed(
        "Ahold maakte winst. Gisteren ging Blokker failliet. Het bedrijf schrapt 400 banen.", language="nl"
    )
    assert printed(analysis, 2) == [[1, 2]]


def test_the_only_such_thing_needs_only_to_be_named():
    analysis = analysed("Acme recalled 900 heaters. Two caught fire in May. The company will refund buyers.")
    [(pick, keys)] = conditional(analysis, 2, forms_of(analysis, 2))
    assert pick.row == 2
    assert named(analysis, (Pick(0, analysis.sentences[0].text),), keys) == keys
    assert not named(analysis, (Pick(1, analysis.sentences[1].text),), keys)


@pytest.mark.parametrize(
    "texts",
    [
        ["Acme recalled 900 heaters. Bolt recalled 40 vans. The company will refund buyers."],
        ["Sales are weak. Acme recalled 900 heaters. The company will refund buyers.", "Bolt recalled 40 vans."],
        ["Sales are weak. A fire closed a mill. The fire began at noon.", "A fire closed a school."],
    ],
)
def test_with_a_second_such_thing_naming_is_not_enough(texts):
    analysis = analysed(*texts)
    assert not conditional(analysis, 2, forms_of(analysis, 2))


def test_a_heading_may_name_the_thing():
    analysis = analysed("Painkillers\n\nRest helps most people.\n\nMethotrexate\n\nThe drug can cause birth defects.")
    assert printed(analysis, 3) == [[2, 3]]


def test_neighbours_across_a_cut_are_no_antecedents():
    whole = analysed("Coffee is dear. Brewster raised prices in April. Moka House followed suit on Monday.")
    assert printed(narrowed(whole, whole.position[[0, 2]]), 1) == []


def test_an_answer_stands_alone_only_if_it_cannot_mislead():
    analysis = analysed(
        "Visitors are welcome all year. Dogs must stay outside. The fee is nine euros. Cats followed suit."
    )
    assert [len(option) for option in in_context(analysis, 2, forms_of(analysis, 2))][-1] == 1
    assert all(len(option) > 1 for option in in_context(analysis, 3, forms_of(analysis, 3)))


@pytest.mark.parametrize("words", range(8, 40, 4))
def test_no_budget_parts_a_sentence_from_its_referent(words):
    text = (
        "Doctors recommend paracetamol for mild arthritis pain. Patients with severe disease are often given "
        "methotrexate by injection once a week. The drug can cause birth defects. Exercise helps most patients."
    )
    summary = classy.summarize(text, "What can cause birth defects?", words=words).text
    assert "The drug" not in summary or "once a week.\nThe drug" in summary


def test_an_update_takes_the_only_such_thing_as_known_but_not_one_of_two():
    old = "A fire closed the Norby tunnel on Monday."
    assert (
        classy.summarize(f"{old} The tunnel will reopen on Friday.", known=old).text
        == "The tunnel will reopen on Friday."
    )
    both = f"A flood closed the Tolby tunnel. {old}"
    assert "Norby" in classy.summarize(f"{both} The tunnel will reopen on Friday.", known=both).text


def test_weak_signs_raise_the_chance_of_leaning():
    analysis = analysed("Rents rose in Oslo. Wages fell in Bergen. Earlier, we had left the hearing in Bergen.")
    first, plain, tied = (lean_chance(analysis, row, analysis.sentences[row].text) for row in range(3))
    assert first == plain == 0
    assert 0.25 < tied < 1


@pytest.mark.parametrize(
    ("text", "leans"),
    [
        ("A study of 12,000 mothers in Denmark linked it to kidney problems.", True),
        ("Regulators in France banned it last year.", True),
        ("The maker of the drug withdrew it last year.", False),
    ],
)
def test_an_object_is_not_its_own_subject_however_long_that_is(text, leans):
    assert bool(leaning(text, "en")) == leans


@pytest.mark.parametrize(
    "text",
    [
        "Both have hot meals and camp beds.",
        "Neither was injured in the crash.",
        "Harbour Credit did the opposite, hoping to win customers.",
    ],
)
def test_a_missing_noun_or_deed_leans(text):
    assert leaning(text, "en")


def test_a_thing_named_without_an_article_is_a_rival():
    between = "Inspectors have spent most of a long and very wet winter at the much older Norby Pier."
    text = f"Tolby Pier reopened on Monday. {between} The pier is unsafe for visitors. Buses run as usual."
    assert "unsafe" not in classy.summarize(text, words=17).text


def test_a_named_firm_does_not_tell_which_of_its_plants_is_meant():
    assert [each.noun for each in described("The Acme Glass board voted to close the plant.", "en")] == ["plant"]
