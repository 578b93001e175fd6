import re
from pathlib import Path

import pytest

import classy

DAY = classy.Collection(Path(__file__).parents[2] / "examples" / "flood" / "day1")
COUNTS = {
    "characters": len,
    "tokens": lambda text: len(re.findall(r"\w{1,4}|\S", text)),
    "with an overhead": lambda text: 40 + len(text.split()),
    "lines": lambda text: text.count("\n") + 1,
    "faster than the text": lambda text: len(text) ** 2 / 300,
}


@pytest.mark.parametrize("count", COUNTS.values(), ids=COUNTS)
@pytest.mark.parametrize("budget", [1, 3, 30, 120, 700, 1e308])
def test_the_budget_is_never_exceeded(count, budget):
    summary = DAY.summarize(budget=budget, count=count)
    if summary.sentences:
        assert count(summary.text) <= budget
    else:
        assert summary.status == "no-room" and f"budget of {budget}" in summary.note


@pytest.mark.parametrize("budget", [400, 900, 1500])
def test_most_of_the_budget_is_used(budget):
    assert len(DAY.summarize(budget=budget, count=len, fill=True).text) > 0.8 * budget


def test_words_still_limit_when_given():
    assert 0 < DAY.summarize(words=30, budget=5000, count=len).words <= 30


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": len}, "needs a budget"),
        ({"budget": 0}, "budget must be"),
        ({"budget": "9"}, "budget must be"),
        ({"budget": 9, "count": "tokens"}, "must be a function"),
        ({"budget": 9, "count": str.split}, "must return a size, not list"),
    ],
)
def test_a_nonsensical_budget_is_named(options, cause):
    with pytest.raises(classy.ClassyError, match=cause):
        DAY.summarize(**options)
