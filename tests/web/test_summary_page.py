"""The summary page, in real browsers."""

from dataclasses import replace

import pytest
from selenium.webdriver import Keys

from classy.model import Document, Explanation, Replaced, Summary, SummarySentence, Support, Verdict
from classy.render.summary import render

ORIGINAL = "Meanwhile, Mayor Ilse Varnham, 58, closed\nthe bridge."
TRIMMED = "Mayor Ilse Varnham closed the bridge."
FILLER = "The rain went on all through the night and into the morning.\n\n" * 60
TOLLS = {f"wire{number}.txt": f"Agency {number} says that six people died." for number in range(6)}
SUMMARY = Summary(
    (
        SummarySentence("The wall broke.", "The wall broke.", "b.txt", 0, 15, 0.5, is_new=False),
        SummarySentence(TRIMMED, ORIGINAL, "a.txt", len(FILLER), len(FILLER + ORIGINAL), 0.4),
        SummarySentence(
            "Six people died.",
            "Six people died.",
            "b.txt",
            16,
            32,
            0.3,
            also_in=tuple(TOLLS),
            support=tuple(Support(name, len(FILLER), len(FILLER + toll)) for name, toll in TOLLS.items()),
            replaces=Replaced("Four people died.", "b.txt"),
        ),
    ),
    title="Flood" * 30,
    is_update=True,
    documents=(
        Document("a.txt", f"{FILLER}{ORIGINAL}\n\n{FILLER}", "Flood", "2026-03-09"),
        Document("b.txt", "The wall broke. Six people died. Shops shut."),
        Document("unused.txt", "Ducks swam by."),
        *(Document(name, f"{FILLER}{toll}") for name, toll in TOLLS.items()),
    ),
    known=(Document("b.txt", "The wall broke. Four people died."),),
    waiting=2,
)
PAGE = render(SUMMARY, "html")
WIDTHS = pytest.mark.parametrize("width", [1280, 320])


@WIDTHS
def test_every_citation_opens_its_own_passage(browser, width):
    browser.show(PAGE, width)
    assert browser.texts(".chosen") == (["The wall broke."] if width > 1000 else [])
    assert browser.texts(".badge") == ["already known", "new", "correction"]
    browser.all(".words")[1].click()
    assert browser.in_sight(".chosen") and browser.in_sight(".active .words")
    assert browser.texts(".chosen del") == ["Meanwhile,", ", 58,"]
    assert browser.one(".chosen del").value_of_css_property("text-decoration-line") == "line-through"
    assert browser.fits() and not browser.violations()
    browser.click("Close the source")
    assert not browser.texts(".panel")
    browser.click("+3")
    for link, passage in zip(
        browser.all(".correction a"), ["Six people died.", *TOLLS.values(), "Four people died."], strict=True
    ):
        link.click()
        assert browser.texts(".chosen") == [passage] and browser.in_sight(".chosen")
    assert browser.texts(".panel h2") == ["Already read: b.txt"]


@WIDTHS
def test_by_keyboard(browser, width):
    browser.show(PAGE, width)
    browser.press(Keys.TAB * 3, Keys.ENTER)
    assert browser.texts(".panel h2") == ["[2] a.txt"] and browser.in_sight(".chosen")
    browser.press(Keys.HOME)
    browser.until(lambda: not browser.in_sight(".chosen"))
    browser.press(Keys.ESCAPE)
    assert browser.focused.text == "2" and not browser.texts(".panel")
    browser.press(Keys.TAB * 5, Keys.SPACE, Keys.TAB, Keys.SPACE)
    assert browser.texts(".chosen") == [TOLLS["wire4.txt"]]


def test_a_wide_screen_is_never_half_blank(browser):
    browser.show(PAGE, 1280)
    assert browser.one(".brief").rect["x"] < 100 and browser.one(".panel").rect["width"] > 500
    browser.click("Close the source")
    brief = browser.one(".brief").rect
    assert brief["x"] + brief["width"] / 2 == pytest.approx(640, abs=10)


def test_copying_keeps_the_numbers_and_gains_nothing(browser):
    browser.show(PAGE)
    browser.click("Copy")
    browser.until(lambda: browser.texts("[data-copy]") == ["Copied"])
    assert browser.clipboard() == f"{SUMMARY.title}\n\n{render(SUMMARY)}"
    browser.all(".words")[1].click()
    browser.control("a")
    browser.control("c")
    copied = " ".join(browser.clipboard().split())
    assert f"[1] {TRIMMED} [2] Six people died. [1, 3, 4, 5, +3]" in copied and "[2] a.txt: Flood" in copied
    assert "The rain" not in copied and "Cop" not in copied


def test_print_holds_the_summary_and_no_open_source(browser, printed):
    browser.show(PAGE)
    browser.all(".words")[1].click()
    (sheet,) = printed()
    for words in (f"{TRIMMED} [2]", "[1, 3, 4, 5, +3]", "Replaces: Four people died.", "[2] a.txt: Flood"):
        assert words in sheet
    assert "The rain" not in sheet and "Copy" not in sheet


def test_a_sentences_fate_is_found_at_its_place(browser):
    verdicts = (
        Verdict("The wall broke.", "b.txt", 0, 15, 0.5, True, "it is the best"),
        Verdict("Six people died.", "b.txt", 16, 32, 0.3, True, "it is a correction"),
        Verdict("Shops shut.", "b.txt", 33, 44, 0.4, False, "it has no room"),
        Verdict("Ducks swam by.", "unused.txt", 0, 14, 0.1, False, "it scores too low"),
    )
    explanation = Explanation(tuple(f"term{number}" for number in range(300)), (), verdicts)
    browser.show(render(replace(SUMMARY, explanation=explanation), "html"))
    assert browser.texts(".fate p") == ["Kept: it is the best. Score 0.5000. Rank 1 of 4."]
    browser.all("article.open [data-fate]")[2].click()
    assert browser.texts(".fate p") == ["Dropped: it has no room. Score 0.4000. Rank 2 of 4."]
    browser.one("[aria-label='Previous sentence']").send_keys(Keys.ENTER)
    assert browser.texts(".judged") == ["Six people died."] and "a correction" in browser.one(".fate").text
    browser.click("Ducks swam by.")
    assert browser.texts(".panel h2") == ["unused.txt"] and "too low" in browser.one(".fate").text
    assert "term299" not in browser.one(".explanation").text and not browser.violations()


@pytest.mark.parametrize(("language", "text"), [("ar", "BBC: أغلقت الشرطة الجسر."), ("en", "BBC: הגשר נסגר היום.")])
def test_right_to_left(browser, language, text):
    sentence = SummarySentence(text, text, "a", 0, len(text), 1)
    browser.show(render(Summary((sentence,), language=language, documents=(Document("a", text),)), "html"))
    assert browser.one(".cites").rect["x"] < browser.one(".words").rect["x"]
    assert browser.one(".chosen").value_of_css_property("direction") == "rtl"


def test_markup_shows_as_text(browser):
    text = "<script>document.title='x'</script></article><img src=x onerror=alert(1)> &amp; \"q\" <!--"
    sentence = SummarySentence(text, text, text, 0, len(text), 1)
    browser.show(render(Summary((sentence,), title=text, documents=(Document(text, text),)), "html"))
    assert [browser.driver.title] == browser.texts(".chosen") == browser.texts(".words") == [text]


def test_a_citation_opens_where_scripts_do_not_run(browser):
    browser.show(PAGE.partition("<script>")[0])
    browser.click("3")
    assert browser.texts(":target") == [TOLLS["wire0.txt"]] and browser.in_sight(":target")


def test_the_dark_theme_is_legible(browser):
    browser.show(PAGE.replace("(prefers-color-scheme: dark)", "(min-width: 0)"))
    browser.all(".words")[1].click()
    assert "23, 25, 28" in browser.one("body").value_of_css_property("background-color") and not browser.violations()
