"""The parts of a document that a page holds, as paragraphs and headings."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from classy.language import STEMMERS, load_language
from classy.model import Document
from classy.text.segment import segment

Span = tuple[int, int]

_PART_WORD = re.compile(r"\S*\s*")


class ExcerptBlock(NamedTuple):
    start: int
    end: int
    heading: bool = False


def around(text: str, span: Span, reach: int) -> Span:
    """`span` with the whole words that lie within `reach` characters of it."""
    start, end = span
    left, right = max(0, start - reach), min(len(text), end + reach)
    if left and (part := _PART_WORD.match(text, left, start)):
        left = part.end()
    if right < len(text) and (part := _PART_WORD.match(text[end:right][::-1])):
        right -= part.end()
    return left, right


def merged(text: str, spans: Iterable[Span]) -> list[Span]:
    """In order, with those joined that no word parts."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and (start <= result[-1][1] or text[result[-1][1] : start].isspace()):
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result


def blocks(document: Document, excerpt: Span, language: str) -> list[ExcerptBlock]:
    """The excerpt, all of it, parted as the summarizer parts it: a line end that only wraps the text is no break."""
    offset, end = excerpt
    text = document.text[offset:end]
    if "\n" not in text.strip():
        return [ExcerptBlock(offset, end)]
    sentences = segment(
        Document(document.id, text, document.title), load_language(language if language in STEMMERS else "en")
    )
    starts = {0: bool(sentences) and sentences[0].heading and not offset}
    for last, sentence in pairwise(sentences):
        if sentence.paragraph != last.paragraph:
            # A list marker, a dateline or a speaker's label lies between two sentences, and opens the new paragraph.
            line_end = text.find("\n", last.end, sentence.start)
            is_cut = sentence is sentences[-1] and end < len(document.text)
            starts[sentence.start if line_end < 0 else line_end] = sentence.heading and not is_cut
    return [ExcerptBlock(offset + left, offset + right, starts[left]) for left, right in pairwise([*starts, len(text)])]
