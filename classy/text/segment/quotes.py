"""Quotation marks: plain forms for typewriter ones, and quotations that run over several sentences."""

import re
from collections.abc import Iterable, Iterator, Sequence

from classy.model import Sentence
from classy.readers.patterns import lazy

_DOUBLE = lazy('["“”„«»]')
# Apostrophes look the same, so a single mark counts only where quoted speech would start or stop.
_SINGLE = lazy(
    r"(?:^|(?<=[:,] ))['‘](?=[A-Z])(?!(?:Tis|Twas|Kay|Cause|Til|Em)\b)|(?<=[.,?!])['’](?!\w)|['’](?=[.,](?: |$))"
)
_SINGLE_END = lazy(r"'(?<=[.,]')(?!\S)")
# Nearly every quotation is like this, and needs no closer look.
_BALANCED = lazy(r'(?:[^"]*+(?<![^ ])"\w[^"]*+(?<=[a-z.,?!])"(?![^ .,]))*+[^"]*+')
_CLOSER_OF = {'"': '"', "“": "”", "„": "“", "«": "»", "»": "«", "‘": "’", "'": "'", "”": "”"}
_OPENER_OF = {'"': '"', "”": "“", "“": "„", "»": "«", "«": "»", "’": "‘", "'": "'", "„": "„"}
_LOW_OPENER = lazy(r"(?<![^\s(:]),,(?!,) ?")
_BACKTICK_OPENER = lazy(r"(?<![^\s(\"])`(?=[^`]{1,300}')")
# In sentences. A mark that finds no partner within this distance is a stray.
_LONGEST_QUOTATION = 40
_LONGEST_QUOTED_PARAGRAPH = 12


def plain_quotes(text: str) -> str:
    """Turns ``TeX'' and ,,Dutch'' quotation marks into ordinary ones."""
    if "`" in text:
        # Three backticks alone fence code.
        if "```" not in text or "''" in text:
            text = text.replace("``", '"')
        if "`" in text:
            text = _BACKTICK_OPENER.sub("'", text)
    if ",," in text:
        text = _LOW_OPENER.sub('"', text)
    if "'" in text:
        text = text.replace("'''", "'\"").replace("''", '"')
    return text


def _marks(text: str, pattern: re.Pattern[str]) -> Iterator[tuple[int, bool]]:
    """Each mark's position, and whether it opens. Its neighbours tell more than its shape, which varies by country."""
    for match in pattern.finditer(text):
        position = match.start()
        before, after = text[position - 1 : position], text[position + 1 : position + 2]
        free_before, free_after = before in " ([", after in " )],;:?!"
        if free_before != free_after and before not in ("-", "—"):
            yield position, free_before or (after.isalpha() and before in ":'‘/")
        elif free_before:
            yield position, match[0] in "“„«" or position == 0
        else:
            yield position, after.isalnum()


def _unmatched(text: str, pattern: re.Pattern[str]) -> tuple[list[int], list[int]]:
    """The positions of the closing marks, and of the opening marks, that have no partner in `text`."""
    closing: list[int] = []
    opening: list[int] = []
    closed_by_figure = False
    for position, opens in _marks(text, pattern):
        after_figure = text[position - 1 : position].isdigit()
        if opens:
            opening.append(position)
        elif opening:
            opening.pop()
            closed_by_figure = after_figure
        elif closed_by_figure and not after_figure:
            # That was an inch mark inside the quotation, which ends here.
            closed_by_figure = False
        elif not after_figure:
            closing.append(position)
    return closing, opening


def partial_quotes(sentences: Sequence[Sentence], source: str) -> set[int]:
    """The indices of the sentences that lack a mark of the quotation that they start or end in."""
    # Most sentences hold no mark, which a test for one character finds far sooner than a pattern.
    marks = ['"', *(mark for mark in "“”„«»" if mark in source)]
    marked = sorted({index for mark in marks for index, sentence in enumerate(sentences) if mark in sentence.text})
    partial = _partial(sentences, marked, _DOUBLE)
    if ("’" in source and (".’" in source or ",’" in source)) or _SINGLE_END.search(source):
        partial |= _partial(sentences, range(len(sentences)), _SINGLE)
    return partial


def _partial(sentences: Sequence[Sentence], indices: Iterable[int], pattern: re.Pattern[str]) -> set[int]:
    partial: set[int] = set()
    opened: int | None = None
    for index in indices:
        sentence = sentences[index]
        if opened is None and pattern is _DOUBLE and sentence.text.isascii() and _BALANCED.fullmatch(sentence.text):
            continue
        closing, opening = _unmatched(sentence.text, pattern)
        if opened is not None:
            first = sentences[opened]
            if index - opened > _LONGEST_QUOTATION or sentence.speaker != first.speaker:
                opened = None
            elif closing:
                partial.update(range(opened, index + 1))
                opened = None
            elif pattern.match(sentence.text):
                # Each further paragraph of a quotation opens again, and only the last one closes.
                if index - opened <= _LONGEST_QUOTED_PARAGRAPH and sentences[index - 1].paragraph == first.paragraph:
                    partial.update(range(opened, index))
                opened = None
            elif sentence.paragraph != first.paragraph:
                opened = None
        if opening:
            opened = index
        # A single mark without a partner is more likely an apostrophe.
        if (closing or opening) and pattern is _DOUBLE:
            partial.add(index)
    return partial


def matched_quotes(text: str) -> str:
    """The text of a sentence marked `partial_quote`, or a trimmed form of it, with the marks that it lacks."""
    for pattern in (_DOUBLE, _SINGLE):
        closing, opening = _unmatched(text, pattern)
        if closing or opening:
            before = "".join(_OPENER_OF.get(text[position], "'") for position in reversed(closing))
            after = "".join(_CLOSER_OF.get(text[position], "'") for position in reversed(opening))
            return before + text + after
    return f'"{text}"'
