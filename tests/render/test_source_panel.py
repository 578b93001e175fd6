import random

import lxml.html
import pytest

import classy
from classy.files import EXAMPLES
from classy.model import Document, Summary, SummarySentence, Support
from classy.render.markup import direction
from classy.render.summary import render

WRAPPED = """Flood wall fails

The river broke through the wall early on Monday, after four days of heavy
rain in the hills to the north of the town. About four hundred homes were
flooded before noon.

What to do now

- Boil all tap water.
- Stay off the bridge.
"""


def paragraphs(text):
    summary = Summary((SummarySentence(text[:5], text[:5], "a", 0, 5, 1),), documents=(Document("a", text),))
    blocks = lxml.html.fromstring(render(summary, "html")).xpath("//div[@class='text']/*")
    return [(block.tag, " ".join(block.text_content().split()[:3])) for block in blocks]


def passage(page, link):
    """What the page's script marks for a link."""
    anchor, start = link.get("href")[1:].split("-")
    pieces = page.get_element_by_id(anchor).xpath(".//*[@id]")
    inside = (each for each in pieces if int(start) <= int(each.get("id").split("-")[1]) < int(link.get("data-end")))
    return "".join(each.text_content() for each in inside)


def test_wrapped_lines_join_and_headings_stand_out():
    assert paragraphs(WRAPPED) == [
        ("h3", "Flood wall fails"),
        ("p", "The river broke"),
        ("h3", "What to do"),
        ("p", "- Boil all"),
        ("p", "- Stay off"),
    ]


def test_one_wrapped_paragraph_is_one_paragraph():
    assert paragraphs(WRAPPED.split("\n\n")[1]) == [("p", "The river broke")]


def test_a_turn_starts_with_its_speaker():
    talk = "Ann: We start.\nBob: I agree.\nAnn: Good then.\nBob: Thank you."
    assert [text for _, text in paragraphs(talk)] == talk.split("\n")


def test_every_citation_marks_exactly_its_passage():
    draw = random.Random(0)
    for _ in range(40):
        texts = {name: WRAPPED * draw.choice([1, 80]) for name in "abcdef"}
        sentences, wanted = [], []
        for _ in range(draw.randint(1, 5)):
            starts = {name: draw.randrange(len(texts[name]) - 90) for name in draw.sample("abcdef", draw.randint(1, 6))}
            own, *others = spans = [Support(name, at, at + draw.randint(5, 90)) for name, at in starts.items()]
            wanted += [texts[span.document][span.start : span.end] for span in spans]
            text = wanted[-len(spans)]
            evidence = {"also_in": tuple(starts)[1:], "support": tuple(others)}
            sentences.append(SummarySentence(text, text, own.document, own.start, own.end, 1, **evidence))
        summary = Summary(tuple(sentences), documents=tuple(Document(*item) for item in texts.items()))
        page = lxml.html.fromstring(render(summary, "html"))
        marked = [passage(page, link) for link in page.xpath("//*[@class='cites']//a")]
        assert [text.split() for text in marked] == [text.split() for text in wanted]


def test_an_explanation_puts_each_fate_in_its_place():
    summary = classy.summarize(EXAMPLES / "flood" / "day1", explain=True, words=40)
    page = lxml.html.fromstring(render(summary, "html"))
    judged = {(each.document, each.start): each for each in summary.explanation.sentences if each.start < each.end}
    pieces = {
        (article.findtext(".//h2/bdi"), int(piece.get("data-sentence"))): piece.get("data-fate")
        for article in page.iter("article")
        for piece in article.xpath(".//*[@data-fate]")
    }
    assert pieces.keys() == judged.keys()
    assert all(judged[place].reason in fate and f"{judged[place].score:.4f}" in fate for place, fate in pieces.items())
    assert all(page.get_element_by_id(link.get("href")[1:]) is not None for link in page.xpath("//*[@data-opens]"))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [("ar", "NATO 2026", "rtl"), ("en", "BBC: הגשר נסגר היום לתנועה", "rtl"), ("en", "مصر is Arabic for Egypt", "ltr")],
)
def test_direction(language, text, expected):
    assert direction(language, text) == expected
