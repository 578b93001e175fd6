"""The app, in real browsers."""

import threading

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

import classy
from classy.files import EXAMPLES
from classy.readers import load_documents
from classy.web.app import Served
from classy.web.engine import Engine

FLOOD = EXAMPLES / "flood"
BRIDGE = "The council closed the old bridge over the river on Monday after engineers found cracks."
FERRY = "A free ferry will carry people across the river from Tuesday until the repairs are done."


def settle(browser):
    browser.until(lambda: browser.one("main").get_attribute("aria-busy") == "false")


def answer(browser):
    settle(browser)
    return "\n".join(browser.texts(".words"))


@pytest.fixture
def enter(browser, address):
    def enter(width=1400, address=address):
        browser.visit(address, width)
        settle(browser)

    yield enter
    browser.run("sessionStorage.clear()")


@pytest.mark.parametrize("width", [1400, 360])
def test_the_example_by_mouse(browser, enter, width):
    enter(width)
    assert not browser.violations()
    browser.click("Try an example")
    assert answer(browser) == classy.summarize(FLOOD, "Were there cracks in the wall?").text
    assert browser.in_sight(".words") and browser.fits()
    browser.click("What is new on day 2?")
    assert answer(browser) == classy.summarize(FLOOD / "day2", known=FLOOD / "day1").text
    browser.all(".words")[1].click()
    assert browser.in_sight(".chosen") and browser.fits() and not browser.violations()
    browser.click("Close the source")
    browser.click("Nederlands")
    assert answer(browser) == classy.summarize(EXAMPLES / "nl", "Wat is er in Elzerveen gebeurd?", language="nl").text


@pytest.mark.parametrize("width", [1400, 360])
def test_pasting_asking_and_checking_by_keyboard(browser, enter, width):
    enter(width)
    browser.press(Keys.TAB * 6)
    for text in (BRIDGE, FERRY):
        browser.press(Keys.ENTER, text)
        assert text == FERRY or not browser.violations()
        browser.press(Keys.TAB, Keys.TAB, Keys.ENTER)
        assert text in answer(browser)
    browser.press(Keys.TAB, Keys.SPACE)
    assert answer(browser) == FERRY and browser.focused.accessible_name == "Already read: pasted.txt"
    browser.press(Keys.SPACE, Keys.TAB * 6, "Why was the bridge closed?", Keys.TAB * 2, "15", Keys.ENTER)
    assert answer(browser) == BRIDGE
    browser.press(Keys.TAB * 6, Keys.ENTER)
    assert browser.texts(".chosen") == [BRIDGE] and browser.in_sight(".chosen")
    browser.press(Keys.ESCAPE)
    assert browser.focused.text == "1" and not browser.texts(".panel")


def test_a_bad_file_is_named_and_the_rest_are_used(browser, enter, tmp_path):
    enter()
    (tmp_path / "<i>broken.pdf").write_text("%PDF-1.4 and no more")
    (tmp_path / "bridge.txt").write_text(BRIDGE)
    browser.one("#files").send_keys("\n".join(map(str, tmp_path.iterdir())))
    assert answer(browser) == BRIDGE
    assert [line.split(":")[0] for line in browser.texts("#skipped li")] == ["<i>broken.pdf"]
    browser.run(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "ferry.txt"));
        dataTransfer.items.add(new File([new Uint8Array(32e6 + 1)], "huge.txt"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))""",
        FERRY,
    )
    assert FERRY in answer(browser) and browser.texts("#skipped li")[1] == "huge.txt: over the limit of 32 MB"
    assert not browser.violations()
    browser.click("Remove bridge.txt")
    assert answer(browser) == FERRY
    browser.driver.refresh()
    assert answer(browser) == FERRY
    browser.click("Tick all")
    assert not answer(browser) and "no unread document" in browser.one("#trouble").text
    browser.click("Remove all")
    assert not answer(browser) and browser.in_sight("#welcome h1")


def test_a_dropped_folder_and_an_example_beside_it(browser, enter):
    if browser.driver.name != "chrome":
        pytest.skip("only Chromium's driver can drag a folder")
    enter()
    dragged = {"items": [], "files": [str(FLOOD / "day1")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.driver.execute_cdp_cmd("Input.dispatchDragEvent", {"type": step, "x": 700, "y": 600, "data": dragged})
    assert browser.until(lambda: answer(browser)) == classy.summarize(FLOOD / "day1").text
    browser.click("Nederlands")
    browser.until(lambda: len(browser.driver.window_handles) == 2)
    assert browser.texts("#list label") == sorted(f"day1/{path.name}" for path in (FLOOD / "day1").iterdir())
    own, example = browser.driver.window_handles
    browser.driver.switch_to.window(example)
    assert "Elzerveen" in browser.until(lambda: browser.texts("#answer h1"))[0]
    browser.driver.close()
    browser.driver.switch_to.window(own)


def test_served_paths_language_saving_and_printing(browser, enter, serving, printed):
    documents = load_documents(EXAMPLES / "nl" / "dag1")
    with serving(Served(documents, warnings=["skipped scan.pdf: no text"])) as address:
        enter(address=address)
        assert (
            browser.texts("#skipped li") == ["scan.pdf: no text"] and "under Language" in browser.one("#trouble").text
        )
        Select(browser.one("select")).select_by_visible_text("Dutch")
        expected = classy.summarize(documents, language="nl").text
        assert answer(browser) == expected and not browser.texts("#trouble")
        (sheet,) = printed()
        assert expected.split("\n")[0][:30] in sheet and "Paste text" not in sheet and "Summarize" not in sheet
        browser.click("Save as a page")
        saved = browser.downloaded("summary.html")
        assert all(
            name.startswith(address)
            for name in browser.run("return performance.getEntriesByType('resource').map(each => each.name)")
        )
    browser.click("Summarize")
    assert not answer(browser) and "does not answer" in browser.one("#trouble").text
    browser.show(saved)
    assert "\n".join(browser.texts(".words")) == expected


def test_long_work_shows_progress(browser, enter, monkeypatch):
    enter()
    seen, summarize = threading.Event(), Engine.summarize
    monkeypatch.setattr(Engine, "summarize", lambda *given, **options: seen.wait(60) and summarize(*given, **options))
    browser.click("Try an example")
    try:
        browser.until(lambda: browser.in_sight("progress") and "Summarizing 8 documents" in browser.one("#work").text)
    finally:
        seen.set()
    assert answer(browser) and not browser.texts("#work")
