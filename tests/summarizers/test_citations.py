"""A citation covers every word of its sentence, and says where."""

import pytest

import classy
from classy import Document
from classy.language import load_language
from classy.summarizers.citations import support_of
from classy.summarizers.selection import Pick
from classy.text.analysis import analyse


def passages(printed, *texts):
    """For the first sentence of the first text, printed so."""
    analysis = analyse([Document(str(at), text) for at, text in enumerate(texts)], (), load_language("en"))
    (support,) = support_of(analysis, [Pick(0, printed or analysis.sentences[0].text)])
    return [texts[int(each.document)][each.start : each.end] for each in support]


def test_the_passage_is_recorded():
    other = "Rain fell all day. On Monday the Corn Bridge was closed by police. Buses ran late."
    assert passages("", "Police closed the Corn Bridge on Monday.", other) == [other[19:66]]


@pytest.mark.parametrize(
    "other",
    [
        "The council approved the harbour budget on Monday.",
        "The council approved the annual harbour budget.",
        "The union said the council approved the annual harbour budget on Monday.",
        "The council did not approve the annual harbour budget on Monday.",
    ],
)
def test_every_word_must_be_covered(other):
    assert passages("", "The council approved the annual harbour budget on Monday.", other) == []


def test_two_sentences_in_a_row_may_cover_two_clauses():
    text, both = "Acme bought Borel and Cintra hired Roy.", "Acme bought Borel. Cintra hired Roy."
    assert passages("", text, both, "Acme bought Borel. It rained. It snowed. Cintra hired Roy.") == [both]


def test_a_trimmed_sentence_is_cited_for_what_is_left():
    whole, trimmed = "Dana Voss, 58, resigned on Friday.", "Dana Voss resigned on Friday."
    assert passages("", whole, trimmed) == []
    assert passages(trimmed, whole, trimmed, whole) == [trimmed, whole]


def test_a_name_added_in_brackets_costs_no_citation():
    assert passages("[Dana] Voss resigned on Friday.", *["Voss resigned on Friday."] * 2) == [
        "Voss resigned on Friday."
    ]


def test_a_title_that_has_no_place_in_the_text_is_no_passage():
    documents = [Document("a", "Acme bought Borel."), Document("b", "Shares rose.", "Acme bought Borel")]
    assert not any(sentence.also_in for sentence in classy.summarize(documents).sentences)


@pytest.mark.parametrize("method", ["classy", "mead"])
def test_only_a_report_of_the_same_event_is_cited(method):
    leads = "A bus crashed in Tolby.", "The Tolby bus crash closed the road.", "A factory burned in Norby."
    documents = [Document(str(at), f"{lead} Three people were killed.") for at, lead in enumerate(leads)]
    summary = classy.summarize(documents, method=method)
    cited = [{each.document, *each.also_in} for each in summary.sentences if each.text.startswith("Three")]
    assert {"0", "1"} in cited
    assert all(each in ({"0", "1"}, {"2"}) for each in cited)


def test_whole_input_keeps_a_sentence_with_its_own_subject():
    documents = ["A bus crashed in Tolby. A mill burned in Norby.", "A bus crashed in Tolby. Three people were killed."]
    assert "A bus crashed in Tolby.\nThree people were killed." in classy.summarize(documents).text


def test_whole_input_puts_no_other_name_between_a_sentence_and_its_antecedent():
    lead = "Holloway Haulage lost its biggest customer in August."
    documents = [f"{lead} Its rival Dray Freight posted a profit.", f"{lead} The firm has called in administrators."]
    assert f"{lead}\nThe firm has" in classy.summarize(documents).text


@pytest.mark.parametrize("between", ["Profit fell sharply.", "Management cut costs.", "Sales fell. Costs rose."])
def test_texts_from_one_template_do_not_cite_each_other(between):
    texts = [
        f"{firm} published its results on Monday. {between} The chief executive resigned." for firm in ("Acme", "Borex")
    ]
    summary = classy.summarize(texts)
    assert summary.text.count("resigned") == 2
    assert not any(sentence.also_in for sentence in summary.sentences)


def test_titles_tell_apart_texts_that_name_nothing():
    text = "A breach is punished by a fine. Appeals must be lodged within a month."
    acts = [classy.Document(title, text, title) for title in ("Harbour Mooring Act", "Street Trading Act")]
    assert not any(sentence.also_in for sentence in classy.summarize(acts).sentences)


def test_he_is_the_one_person_that_both_reports_name():
    served = "He had spent nine years in prison."
    reports = [f"The High Court freed Tom Orr on Monday. {served}", f"Tom Orr was freed by the High Court. {served}"]
    assert classy.summarize(reports).text.count(served) == 1
