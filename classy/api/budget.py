"""A budget in the caller's own unit, such as tokens or characters."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Real

from classy.errors import ClassyError
from classy.model import Summary
from classy.settings import MOST_WORDS
from classy.text.analysis import Analysis

Count = Callable[[str], float]

_SAMPLE_SENTENCES = 40
# Once a summary fits, this many attempts in all may go to finding a fuller one.
_ATTEMPTS = 4
_FULL = 0.9


def count_words(text: str) -> int:
    return len(text.split())


def within_budget(
    summarize: Callable[[int], Summary], analysis: Analysis, budget: float, count: Count, most_words: int
) -> Summary:
    """The fullest summary found whose text has a `count` of at most `budget`. `summarize` takes a number of words.

    Whole texts are counted, since a tokenizer's count is not the sum of its counts of the parts.
    """
    if isinstance(budget, bool) or not isinstance(budget, Real) or not 0 < budget < float("inf"):
        raise ClassyError(f"budget must be a number above 0, not {budget!r}")
    if not callable(count):
        raise ClassyError(f"count must be a function from a text to its size, not {count!r}")
    sample = "\n".join(each.text for each in analysis.sentences[:: len(analysis.sentences) // _SAMPLE_SENTENCES + 1])
    words = min(_words_for(budget, sample, _size(count, sample)), most_words)
    best, fits, too_many, attempts = None, 0, most_words + 1, 0
    while fits < words < too_many:
        summary, attempts = summarize(words), attempts + 1
        size = _size(count, summary.text) if summary.sentences else 0
        if size > budget:
            too_many = words
            words = max(min(_words_for(budget, summary.text, size), summary.words - 1), (fits + words) // 2)
            continue
        is_settled = best is not None and best.sentences and best.text == summary.text
        best, fits = summary, words
        if size >= _FULL * budget or attempts >= _ATTEMPTS or is_settled or summary.status not in ("ok", "no-room"):
            break
        hoped = min(_words_for(budget, summary.text, size), 2 * words) if size else 2 * words
        words = hoped if hoped < too_many else (words + too_many) // 2
    if best is None or best.status == "no-room":
        note = f"No sentence fits in a budget of {budget:g}; allow more."
        return replace(best or summary, sentences=(), status="no-room", note=note)
    return best


def _words_for(budget: float, text: str, size: float) -> int:
    """The words that `budget` buys at this text's rate."""
    return max(1, int(min(budget * count_words(text) / size, MOST_WORDS))) if size else MOST_WORDS


def _size(count: Count, text: str) -> float:
    size = count(text)
    if not isinstance(size, Real) or not size >= 0:
        raise ClassyError(f"count must return a size, not {type(size).__name__} {str(size)[:40]}")
    return size
