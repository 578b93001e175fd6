import datetime
import json
import random
import re
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest
from markdown_it import MarkdownIt

from classy.errors import ClassyError
from classy.model import Document, Explanation, Replaced, Story, Summary, SummarySentence, Support, Verdict
from classy.render.summary import FORMATS, render
from classy.render.trims import trimmed_spans

ORIGINAL = "Meanwhile, Mayor Ilse Varnham, 58, closed\nthe bridge."
TRIMMED = "Mayor Ilse Varnham closed the bridge."
FILLER = "The rain went on all through the night and into the morning.\n\n" * 300
SUMMARY = Summary(
    (
        SummarySentence("The wall broke.", "The wall broke.", "b.txt", 0, 15, 0.5, also_in=("a.txt",)),
        SummarySentence(TRIMMED, ORIGINAL, "a.txt", len(FILLER), len(FILLER + ORIGINAL), 0.4),
    ),
    documents=(
        Document("a.txt", f"{FILLER}{ORIGINAL}\n\n{FILLER}", "Flood", "2026-03-09"),
        Document("b.txt", "The wall broke. Nobody was hurt."),
        Document("unused.txt", "Not cited."),
    ),
)
MARKUP = [
    "<script>document.title='x'</script></details><img src=x onerror=alert(1)> &amp; \"q\" <!--",
    "*a* _b_ `c` [d](e) ![f](g) <h> ~~i~~ | j \\* $k$ $heading ${note} <me@example.org> #",
    "# heading",
    "1. list",
    "2) list",
    "- item",
    "+ item",
    "> quote",
    "---",
    "[1]: target",
    "3.5 metres",
]


def everywhere(text):
    """A summary with `text` in every field that a user controls."""
    size, other = len(text), f"{text}2"
    evidence = {"also_in": (other,), "support": (Support(other, 0, size),), "replaces": Replaced(text, "unlisted")}
    sentence = SummarySentence(text, text, text, size, 2 * size, 1.0, time=text, **evidence)
    explanation = Explanation((text,), (text,), (Verdict(text, text, 0, size, 1.0, False, text),))
    documents = Document(text, text * 3, text, text), Document(other, text)
    stories = Story(1, text, (text,)), Story(2, text, (other,), told=False)
    summary = Summary((sentence,), text, "classy", text, text, "en", True, documents, explanation)
    return replace(summary, stories=stories, known=documents)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))
        self.attributes.append(dict(attributes))

    def handle_data(self, data):
        self.text += data


def test_text_cites_its_sources():
    assert render(SUMMARY) == f"The wall broke. [1, 2]\n{TRIMMED} [2]\n\n[1] b.txt\n[2] a.txt: Flood (2026-03-09)\n"


def test_markdown_cites_its_sources():
    assert render(SUMMARY, "markdown") == (
        f"# Summary\n\n- The wall broke. [1, 2]\n- {TRIMMED} [2]\n\n"
        "## Sources\n\n1. b.txt\n2. a.txt: Flood (2026-03-09)\n"
    )


def test_an_unknown_format():
    with pytest.raises(ClassyError, match="choose from text"):
        render(SUMMARY, "pdf")


@pytest.mark.parametrize("text", MARKUP)
def test_text_never_becomes_markup(text):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for to_html in (
        lambda summary: render(summary, "html"),
        lambda summary: markdown.render(render(summary, "markdown")),
        Summary._repr_html_,
    ):
        marked, plain = Parsed(to_html(everywhere(text))), Parsed(to_html(everywhere("PLAIN")))
        assert marked.tags == plain.tags
        assert marked.text.count(text) >= plain.text.count("PLAIN") > 4


@pytest.mark.parametrize("format", FORMATS)
def test_text_never_controls_the_terminal(format):
    text = "a\x1b[2J\x9b31m\x07\r\x08\u202eb"
    output = render(everywhere(text), format)
    assert not set(output) & set("\x1b\x9b\x07\r\x08\u202e")
    assert format != "json" or json.loads(output)["text"] == text


def test_output_stays_small_with_ten_thousand_documents():
    documents = tuple(Document(f"d{number}", f"The wall broke. {FILLER}") for number in range(10_000))
    sentence = replace(SUMMARY.sentences[0], document="d0", also_in=tuple(each.id for each in documents[1:]))
    verdicts = tuple(Verdict("The wall broke.", each.id, 0, 15, 0.5, each.id == "d9999", "why") for each in documents)
    summary = Summary((sentence,), documents=documents)
    assert render(summary).startswith("The wall broke. [1, 2, 3, 4, +9996]\n")
    page = render(summary, "html")
    assert page.count("<article") == 10_000 and len(page) < 500 * 10_000
    summary = replace(summary, sentences=(replace(sentence, also_in=()),))
    assert len(render(summary, "html")) < 50_000
    explained = render(replace(summary, explanation=Explanation((), (), verdicts)), "html")
    assert len(explained) < 2_000_000 and "2,000 of 10,000" in explained and "d9999" in explained


@pytest.mark.parametrize(
    ("original", "text", "struck"),
    [
        (ORIGINAL, TRIMMED, ["Meanwhile,", ", 58,"]),
        (
            "But the dam (built in 1974) held, police said.",
            "The dam held.",
            ["But", "(built in 1974)", ", police said"],
        ),
        ("``It's a well-\nknown risk,'' he said.", '"It\'s a well-known risk," he said.', []),
        ("um it 's a T_V_ .", "It's a TV.", ["um"]),
    ],
)
def test_trimmed_words(original, text, struck):
    assert [original[start:end] for start, end in trimmed_spans(original, text)] == struck


def test_what_is_not_struck_through_is_the_summary_sentence():
    draw = random.Random(0)
    for _ in range(1000):
        words = draw.choices(["the", "of", "a", "wall", "river", "said", "town"], k=draw.randint(2, 25))
        kept = [word for word in words if draw.random() < 0.8]
        left = " ".join(words)
        for start, end in reversed(trimmed_spans(left, " ".join(kept))):
            left = left[:start] + left[end:]
        assert left.split() == kept


def test_a_name_in_brackets_is_no_part_of_the_source():
    sentence = SummarySentence("[Dana] Voss quit [sic].", "Dana's rival said Voss quit [sic].", "a", 0, 34, 1)
    assert re.findall("<del>(.*?)</del>", Summary((sentence,))._repr_html_()) == ["Dana&#x27;s rival said"]


def test_a_notebook_shows_sentences_trims_and_sources():
    html = SUMMARY._repr_html_()
    assert re.findall("<del>(.*?)</del>", html) == ["Meanwhile,", ", 58,"]
    assert TRIMMED in html and "b.txt" in html and "unused.txt" not in html


UPDATE = Summary(
    (
        SummarySentence("The wall broke.", "The wall broke.", "a", 0, 15, 1, is_new=False, date="2026-03-09"),
        SummarySentence(
            "Six died.",
            "Six died.",
            "talk.srt",
            0,
            9,
            1,
            also_in=("news.srt",),
            support=(Support("news.srt", 7, 21),),
            replaces=Replaced("Four died.", "a"),
            date="2026-03-20",
            time="0:05",
        ),
        SummarySentence("Fares rise.", "Fares rise.", "b", 0, 11, 1, story=2),
    ),
    is_update=True,
    documents=(
        Document("a", "The wall broke.", date="2026-03-09"),
        Document("talk.srt", "Six died.", date="2026-03-20"),
        Document("news.srt", "Hello. Six have died.", times=((0, "0:01"), (7, "12:40"))),
        Document("b", "Fares rise."),
    ),
    waiting=3,
    retold=1,
    stories=(Story(1, "Flood", ("a",)), Story(2, "Buses", ("b",)), Story(3, "Chess final", ("c",), told=False)),
    known=(Document("a", "It rained. Four\ndied."),),
)
READERS = {
    "text": render,
    "markdown": lambda summary: Parsed(MarkdownIt().render(render(summary, "markdown"))).text,
    "html": lambda summary: Parsed(render(summary, "html").partition("<body>")[2].partition("<script>")[0]).text,
    "notebook": lambda summary: Parsed(summary._repr_html_()).text,
}


def test_an_update_in_the_terminal():
    assert render(UPDATE) == (
        "# Flood\n"
        "(2026-03-09, already known) The wall broke. [1]\n"
        "(2026-03-20) Six died. [2 at 0:05, 3 at 12:40]\n"
        "  Replaces: Four died. (earlier: a)\n\n"
        "# Buses\nFares rise. [4]\n\n"
        "No room for: Chess final\nNot shown: 3 more new sentences.\nLeft out: 1 retelling of what was known.\n\n"
        "[1] a (2026-03-09)\n[2] talk.srt (2026-03-20)\n[3] news.srt\n[4] b\nAlready read: a\n"
    )
    assert UPDATE.text == "The wall broke.\nSix died.\nFares rise."


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_every_format_tells_all_of_an_update(read):
    parts = "Flood|already known|The wall|2026-03-20|Six died|[2 at 0:05, 3 at 12:40]"
    parts += "|Replaces: Four died. (earlier: a)|Buses"
    parts += "|Fares|Chess final|3 more new sentences|1 retelling|Already read"
    assert re.search(".*".join(map(re.escape, parts.split("|"))), read(UPDATE), re.DOTALL)


@pytest.mark.parametrize(
    ("other", "shown"),
    [("2026-03-12", False), ("2026-03-13T08:00:00Z", True), ("2025", True), ("", False), ("last week", False)],
)
def test_dates_show_when_the_sources_span_more_than_a_few_days(other, shown):
    documents = Document("a", "The wall broke.", date="2026-03-09"), Document("b", "More.", date=other)
    summary = Summary((replace(UPDATE.sentences[0], is_new=True),), documents=documents)
    assert render(summary).startswith("(2026-03-09) The" if shown else "The")


def test_an_empty_summary_says_why_but_not_in_the_terminal():
    summary = replace(UPDATE, sentences=(), status="no-answer", note="Nothing mentions chess.")
    assert render(summary) == ""
    for format in ("markdown", "html", "notebook"):
        assert "No answer. Nothing mentions chess." in READERS[format](summary)


def test_json_holds_any_metadata():
    loop = []
    loop.append(loop)
    metadata = {
        "plain": [1, 2.5, None, True, {"a": "b"}],
        "day": datetime.date(2026, 3, 9),
        "numpy": (np.int64(3), np.float32(0.5), np.arange(2), np.longdouble(1)),
        "odd": [float("nan"), b"x", {2, 1}, 1j, Support, "\ud800"],
        "record": Support("a", 1, 2),
        (1, 2): loop,
    }
    summary = replace(UPDATE, documents=(replace(UPDATE.documents[0], metadata=metadata),))
    record = json.loads(render(summary, "json").encode(), parse_constant=pytest.fail)
    assert record["sources"][0]["metadata"] == {
        "plain": [1, 2.5, None, True, {"a": "b"}],
        "day": "2026-03-09",
        "numpy": [3, 0.5, [0, 1], "1.0"],
        "odd": ["nan", "b'x'", [1, 2], "1j", str(Support), "\ud800"],
        "record": {"document": "a", "start": 1, "end": 2},
        "(1, 2)": ["..."],
    }
    assert record["sentences"][1]["replaces"] == {"text": "Four died.", "document": "a"}
    assert [each["id"] for each in record["known"]] == ["a"]
