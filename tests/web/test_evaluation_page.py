"""The evaluation page and its figure, in real browsers."""

import random
from functools import cache

import pytest
from selenium.webdriver import Keys

from classy.evaluation.report import Ranking, build_evaluation
from classy.evaluation.scores import Scores
from classy.render.evaluation_html import render_html
from classy.render.evaluation_svg import render_svg

METRICS = ["rouge-2", "rouge-1", "rouge-3", "rouge-4", "rouge-l", "rouge-w", "nouveau-rouge-2", "rouge-su4"]


@cache
def evaluation(runs, updates=()):
    draw = random.Random(0)

    def topics(level):
        return {f"t{t}": {metric: {"recall": draw.gauss(level, 0.01)} for metric in METRICS} for t in range(12)}

    names = [f"CLASSY_with_trimming_and_<signature>_terms_and_seed_{run:02}" for run in range(runs)]
    scores = {name: topics(0.1 + run / 100) for run, name in enumerate(names)}
    return build_evaluation(Scores(scores, {}, updates=frozenset(updates)), Ranking())


@pytest.mark.parametrize("width", [1280, 320])
def test_choosing_a_run_shows_which_differ(browser, width):
    groups = evaluation(8).comparison.groups
    browser.show(render_html(evaluation(8), per_topic=True), width)

    def check(chosen):
        assert browser.texts(".chosen button") == browser.texts("[aria-pressed=true]") == [chosen]
        apart = {run for run in groups if not set(groups[run]) & set(groups[chosen])}
        assert browser.one("tbody rect").rect["x"] == pytest.approx(browser.one(".chosen line[y1]").rect["x"], abs=2)
        assert apart and set(browser.texts(".apart button")) == apart

    names = browser.texts(".plot button")
    check(names[0])
    browser.press(Keys.TAB * 3, Keys.ENTER)
    check(names[1])
    browser.all(".plot svg")[-1].click()
    check(names[-1])
    cut = "return [...document.querySelectorAll(arguments[0])].some(each => each.scrollWidth > each.clientWidth + 1)"
    assert browser.fits() and not browser.run(cut, ".plot button, .scrolls:has(.ranking)")
    browser.show(render_html(evaluation(8)), width)
    assert not browser.violations()


def test_print_keeps_every_column_and_the_legend_with_the_plot(browser, printed):
    browser.show(render_html(evaluation(30)))
    sheets = printed()
    for scores in evaluation(30).runs.values():
        assert all(f"{scores[metric]['recall']:.5f}" in " ".join(sheets) for metric in METRICS)
    end = next(number for number, sheet in enumerate(sheets) if "In order of mean ROUGE-2" in sheet)
    plotted = [
        sheet
        for sheet in " \f".join(sheets[: end + 1]).partition("In order of mean ROUGE-2")[0].split("\f")
        if "CLASSY" in sheet
    ]
    assert len(plotted) > 1 and all("differs from it" in sheet and "higher is better" in sheet for sheet in plotted)


@pytest.mark.parametrize("runs", [1, 8])
def test_the_figure_stands_alone(browser, runs):
    browser.show(render_html(evaluation(runs)))
    browser.click("Download the figure (SVG)")
    figure = browser.downloaded("intervals.svg")
    assert figure == render_svg(evaluation(runs))
    browser.show(figure, suffix=".svg")
    shown = "".join(text.get_attribute("textContent") for text in browser.all("text"))
    assert all(run in shown for run in evaluation(runs).runs) and "ROUGE-2 recall" in shown
    assert browser.run(
        """const frame = document.documentElement.viewBox.baseVal;
        const boxes = [...document.querySelectorAll("text")].map(text => text.getBBox());
        return boxes.every(box => box.x >= 0 && box.y >= 0
            && box.x + box.width <= frame.width && box.y + box.height <= frame.height)"""
    )
    assert browser.one("rect").value_of_css_property("fill") == "rgb(255, 255, 255)"


def test_initial_and_update_summaries_are_drawn_apart(browser):
    both = evaluation(4, updates=("t0", "t1", "t2", "t3"))
    browser.show(render_html(both))
    assert [heading.split()[0] for heading in browser.texts("h2")] == ["Initial", "Update", "All"]
    before = browser.texts(".chosen button")
    browser.all(".plot button")[7].click()
    assert browser.texts(".chosen button") == [before[0], browser.texts(".plot button")[7], before[2]]
    assert not browser.violations()
    browser.show(render_svg(both), suffix=".svg")
    assert [text.text for text in browser.all("g text")] == ["Initial summaries", "Update summaries"]
