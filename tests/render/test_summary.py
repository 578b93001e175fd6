import json
import random
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from classy.errors import ClassyError
from classy.model import Document, Explanation, Summary, SummarySentence, Verdict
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
    sentence = SummarySentence(text, text, text, len(text), 2 * len(text), 1.0, also_in=(f"{text}2",))
    explanation = Explanation((text,), (text,), (Verdict(text, text, 0, 1, 1.0, True, text),))
    documents = Document(text, text * 3, text, text), Document(f"{text}2", text)
    return Summary((sentence,), text, "classy", text, text, "en", True, documents, explanation)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))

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
    assert len(render(summary, "html")) < 20_000
    explained = render(replace(summary, explanation=Explanation((), (), verdicts)), "html")
    assert len(explained) < 1_000_000 and "2,000 of 10,000" in explained and "d9999" in explained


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


def test_a_notebook_shows_sentences_trims_and_sources():
    html = SUMMARY._repr_html_()
    assert re.findall("<del>(.*?)</del>", html) == ["Meanwhile,", ", 58,"]
    assert TRIMMED in html and "b.txt" in html and "unused.txt" not in html


@pytest.fixture(scope="module")
def browser(require):
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    require(executable, "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a summary's page, which must load nothing else and raise no error."""
    page, events, path = browser.new_page(), [], tmp_path / "page.html"
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", events.append)

    def show(summary, width):
        path.write_text(render(summary, "html"), "utf-8")
        page.set_viewport_size({"width": width, "height": 640})
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert events == [path.as_uri()]


@pytest.mark.parametrize("width", [320, 1280])
def test_a_click_shows_the_sentence_in_its_source(visit, width):
    from playwright.sync_api import expect

    page = visit(replace(SUMMARY, title="Unbroken" * 30, is_update=True), width)
    first, second = page.locator("mark").all()
    expect(second).to_be_hidden()
    page.get_by_text(TRIMMED).click()
    expect(second).to_be_in_viewport(ratio=1)
    expect(first).to_be_hidden()
    expect(second.locator("del")).to_have_text(["Meanwhile,", ", 58,"])
    expect(second.locator("del").first).to_have_css("text-decoration-line", "line-through")
    expect(page.locator(".new")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_page_works_by_keyboard(visit):
    from playwright.sync_api import expect

    page = visit(SUMMARY, 1280)
    first, second = page.locator("mark").all()
    for keys, shown in [("Tab Enter", first), ("Tab Tab Space", second)]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(shown).to_be_in_viewport()
    expect(first).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(second).to_be_hidden()
    expect(page.locator("summary").last).to_be_focused()
    expect(page.locator(".new")).to_have_count(0)


def test_a_browser_shows_markup_as_text(visit):
    page = visit(everywhere(MARKUP[0]), 320)
    page.locator("summary").first.click()
    assert page.title() == page.locator("mark").inner_text() == MARKUP[0]
