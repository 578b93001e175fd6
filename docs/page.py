"""Draws page.png from the bundled example: `python docs/page.py`. Needs playwright, and Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

import classy
from classy.render.summary import render

DOCS = Path(__file__).parent
EXAMPLE = DOCS.parent / "examples" / "flood"

summary = classy.summarize(EXAMPLE / "day2", known=EXAMPLE / "day1", title="The Aldermouth flood, day 2")
trimmed_words = [len(sentence.original.split()) - len(sentence.text.split()) for sentence in summary.sentences]
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1200, "height": 760})
    page.set_content(render(summary, "html"))
    page.locator("summary").nth(trimmed_words.index(max(trimmed_words))).click()
    page.screenshot(path=DOCS / "page.png")
