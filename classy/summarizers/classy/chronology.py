"""Which of two sentences tells the earlier event."""

from datetime import date
from itertools import pairwise

import numpy as np

from classy.language.figures import is_year
from classy.language.tokens import written_words
from classy.numeric.arrays import Floats, Ints
from classy.summarizers.classy.words import ReadingWords
from classy.text.analysis import Analysis

_MONTH, _YEAR = 30.4, 365.25  # days
# A report without a date is taken to be written now, which keeps the years and months that it looks back on in order.
_UNDATED = date(2200, 12, 31)


def earlier(analysis: Analysis, rows: Ints, told_in: Floats) -> Floats:
    """(rows, rows), up to 1: how sure it is that the first one's event came before the second one's.

    `told_in[a, b]` is how far b's document tells what a says. That decides where days do not: a report gives earlier
    events as its background, and knows nothing of later ones.
    """
    words = ReadingWords.of(analysis.language.code)
    written = [_date(analysis.documents[document].date) for document in analysis.document_of[rows].tolist()]
    texts = [analysis.sentences[row].text for row in rows.tolist()]
    days = np.array([each.toordinal() + _shift(text, each, words) for each, text in zip(written, texts, strict=True)])
    is_dated = np.array([each != _UNDATED for each in written])
    gaps = -np.subtract.outer(days, days) * np.equal.outer(is_dated, is_dated)
    return np.where(gaps != 0, gaps > 0, (3 * (told_in - told_in.T)).clip(0, 1))


def days_spanned(analysis: Analysis, rows: Ints) -> int:
    """From the first of the rows' dated documents to the last."""
    dates = {_date(analysis.documents[document].date) for document in analysis.document_of[rows].tolist()} - {_UNDATED}
    return (max(dates) - min(dates)).days if dates else 0


def _date(iso: str) -> date:
    try:
        return date.fromisoformat(iso[:10])
    except ValueError:
        return _UNDATED


def _shift(text: str, written: date, words: ReadingWords) -> float:
    """Days from the writing to the event, by the first time that the sentence names. A weekday makes it news."""
    tokens = written_words(text)
    lower = [token.lower() for token in tokens]
    if not words.news_day.isdisjoint(lower):
        return 0
    looks_ahead = not words.future.isdisjoint(lower)
    for at, (before, word) in enumerate(pairwise(["", *lower])):
        if before in words.last and word in words.days_in:
            return -float(words.days_in[word])
        if before in words.when and is_year(word) and int(word) != written.year:
            return (int(word) - written.year) * _YEAR
        if word in words.month_number and tokens[at] in words.calendar:
            near = lower[max(at - 1, 0) : at + 3]
            months = int(words.month_number[word]) - written.month
            day = next((int(each) for each in near if each.isdecimal() and len(each) < 3), 15)
            days = months * _MONTH + day - written.day
            if year := next(filter(is_year, near), ""):
                return days + (int(year) - written.year) * _YEAR
            return days % _YEAR if looks_ahead else -(-days % _YEAR)
    return 0
