"""Draws page.png from the bundled example: `python docs/page.py`. Needs playwright, and Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

import classy
from classy.render.summary import render

DOCS = Path(__file__).parent
EXAMPLE = DOCS.parent / "examples" / "flood"


def trimmed_words(summary: classy.Summary) -> list[int]:
    return [len(sentence.original.split()) - len(sentence.text.split()) for sentence in summary.sentences]


# The picture should show a trim, and not every budget calls for one.
update = classy.Collection(EXAMPLE / "day2", known=EXAMPLE / "day1")
summaries = [update.summarize(words=words, title="The Aldermouth flood, day 2") for words in range(100, 50, -5)]
summary = max(summaries, key=lambda summary: max(trimmed_words(summary)))
trims = trimmed_words(summary)
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1200, "height": 760})
    page.set_content(render(summary, "html"))
    page.locator("summary").nth(trims.index(max(trims))).click()
    page.screenshot(path=DOCS / "page.png")
