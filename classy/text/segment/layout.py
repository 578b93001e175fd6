"""Paragraphs: which line ends part the text, and which only wrap it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from classy.language import Language
from classy.readers.fields import FINAL_MARKS
from classy.readers.patterns import lazy
from classy.text.segment.abbreviations import load_abbreviations
from classy.text.segment.boundaries import CLOSERS, Span

# In an interview or a list of questions.
QUESTION_LABEL = lazy(r"(?:(?P<asks>Q\d{0,2}[:.]|Question:|QUESTION:)|A\d{0,2}[:.]|Answer:|ANSWER:)\s+")
LIST_MARKER = lazy(
    r"""(?: [•◦▪‣●■·] | --(?!-)
          | [-_](?=[A-Z][a-z ])(?![^_\n]{1,200}_)
          | (?:[-*+_–—] | \d{1,2}[.)] | \(\d{1,2}\) | \(?[a-h]\))(?=\s) )\s*""",
    re.VERBOSE,
)

_BLANK_LINES = lazy(r"\n[^\S\n]*\n\s*")
_LINE_END = lazy(r"\n(?![^\S\n]*[a-z](?!\)))[^\S\n]*")
_FIRST_WORDS = lazy(r"(\S{1,40})\s?(\S?)")
_RULE = lazy(r"[-=_*~#]{3,200}\s{0,9}$", re.MULTILINE)
_GOES_ON = lazy(r"[a-z]{1,20}[ ,.;—]")
_NARROWEST_WRAP = 35
_WIDEST_WRAP = 140
# A block this long without a full stop is not one wrapped sentence.
_LONGEST_WRAPPED_SENTENCE = 2000


def is_finished(text: str) -> bool:
    """Whether `text` ends in a sentence-final mark, perhaps inside quotation marks or brackets."""
    return text.rstrip(CLOSERS + "“« ").endswith(FINAL_MARKS)


def is_title_case(text: str) -> bool:
    long_words = [word for word in text.split() if len(word) > 4 and word[0].isalpha()]
    return bool(long_words) and all(word[0].isupper() for word in long_words)


def paragraph_spans(text: str, language: Language) -> list[Span]:
    """The offsets of paragraphs, headings and list items, without the white space around them."""
    spans: list[Span] = []
    for start, end in _blocks(text):
        if text.find("\n", start, end) < 0:
            spans.append((start, end))
            continue
        block = text[start:end]
        for left, right in pairwise([0, *_breaks(block, language), len(block)]):
            piece = block[left:right]
            if piece.strip():
                spans.append((start + right - len(piece.lstrip()), start + left + len(piece.rstrip())))
    return spans


def _blocks(text: str) -> Iterator[Span]:
    """What blank lines part, unless they fall in mid-sentence, as at a page break or in double-spaced text."""
    start, last = 0, len(text)
    # Stripping would copy the text.
    while last and text[last - 1].isspace():
        last -= 1
    while start < last and text[start].isspace():
        start += 1
    for gap in _BLANK_LINES.finditer(text, start, last):
        end, after = gap.span()
        while (final := text[end - 1]).isspace():
            end -= 1
        cut_short = final != "." and end - start > 30 and (final.isalpha() or final == ",")
        if not (cut_short and not text[start].islower() and _GOES_ON.match(text, after)):
            yield start, end
            start = after
    if start < last:
        yield start, last


def _dangles(line: str, language: Language) -> bool:
    """Whether a line ends where no heading or sentence can."""
    word = line[-30:].rsplit(None, 1)[-1] if line else ""
    if word.endswith("."):
        return word[:-1] in load_abbreviations(language.code).leading
    return word.rstrip(CLOSERS).endswith(",") or word in language.stop_words


def _breaks(block: str, language: Language) -> Iterator[int]:
    """The line starts, in order, at which the writer meant to begin afresh."""
    lines = block.split("\n")
    if len(lines) > 2 and not any(mark in block for mark in FINAL_MARKS):
        dangling = sum(_dangles(line.strip(), language) for line in lines)
        if len(block) > _LONGEST_WRAPPED_SENTENCE or dangling <= 0.2 * len(lines):
            yield from (line_end.end() for line_end in re.finditer("\n", block))
            return
    width = max(_NARROWEST_WRAP, sorted(map(len, lines))[len(lines) * 9 // 10])
    start = 0
    in_list = bool(LIST_MARKER.match(block))
    for line_end in _LINE_END.finditer(block):
        end, after = line_end.span()
        line_start = block.rfind("\n", 0, end) + 1
        line = block[line_start:end].strip()
        # Wrapping would have put the next word on this line.
        short = len(line) < 0.7 * width and len(line) + len(block[after : after + 40].split(None, 1)[0]) < width
        item = LIST_MARKER.match(block, after)
        # Wrapping may bring the dash of an aside to the start of a line.
        may_be_aside = item and block[after] in "-_–—" and not (in_list and _is_next_item(line, block, item))
        if item and (short or not may_be_aside or line.endswith((":", ";")) or is_finished(line)):
            parted = not (block[after].isdigit() and _dangles(line, language))
        elif block[after].islower() or _dangles(line, language):
            parted = False
        elif _RULE.match(block, after) or _RULE.match(line) or _opens_turn(line, block, after):
            parted = True
        elif is_finished(line):
            parted = short or width > _WIDEST_WRAP
        elif line_start <= start or is_finished(block[max(0, line_start - 12) : line_start].rstrip()):
            parted = _stands_alone(line, block, after, short, language) and not (in_list and line_end[0] != "\n")
            if parted and line_start > start:
                yield line_start
        else:
            parted = False
        if parted:
            yield after
            start, in_list = after, bool(item)


def _opens_turn(line: str, block: str, after: int) -> bool:
    label = block[after] in "QA" and QUESTION_LABEL.match(block, after)
    return bool(label and (is_finished(line) or ":" in label[0]))


def _is_next_item(line: str, block: str, marker: re.Match[str]) -> bool:
    return line.startswith(marker[0]) or block[marker.end() : marker.end() + 1].isupper()


def _stands_alone(line: str, block: str, after: int, short: bool, language: Language) -> bool:
    """Whether an unpunctuated line that starts a sentence is whole, like a headline, and not wrapped."""
    following = _FIRST_WORDS.match(block, after)
    if not following or following[1].lstrip("\"'`“‘(")[:1].islower():
        return False
    if short:
        return True
    # "The" before a capital may be part of a name.
    opener = following[1] in load_abbreviations(language.code).openers and following[1] != "I"
    return (opener and following[2].islower()) or (after < len(line) + 9 and _is_headline(line, following[1], opener))


def _is_headline(line: str, following: str, before_opener: bool) -> bool:
    """A first line as long as the wrapped ones below it shows itself by its capitals, or by a dateline after it."""
    dateline = len(following) > 5 and following.isupper()
    return line.isupper() or (is_title_case(line) and (before_opener or dateline))
