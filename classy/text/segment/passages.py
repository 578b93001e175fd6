"""Runs of paragraphs that are no part of the story, though their sentences look like any other."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from classy.language import Language
from classy.model import Document, Sentence, Use
from classy.readers.patterns import lazy
from classy.text.segment.classify import boilerplate
from classy.text.segment.layout import is_finished

# In sentences.
_LONGEST_NOTICE, _NEAR_THE_EDGE = 12, 2
_LONGEST_TITLE = 25  # words
_LONGEST_ENTRY = 6  # paragraphs, where a PDF's hanging indents have parted it
_CITATION = lazy(r"^(?:\[\d+\]|\S+, [A-Z]\.)|\. \(?\d{4}[a-z]?\)?[.,]|\d[-–]\d+\.$|://|\b(?:doi|arXiv|pp)\b|, \d{4}\.$")
_YEAR_OR_LINK = lazy(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|://|\bdoi\b")


def side_matter(document: Document, sentences: Sequence[Sentence], language: Language) -> set[int]:
    """The paragraphs that are a cookie notice or a list of references."""
    found: set[int] = set()
    if "ookie" in document.text:
        found |= _cookie_notice(document, sentences, language)
    headings = boilerplate(language.code).reference_headings
    for at, sentence in enumerate(sentences):
        may_head = len(sentence.text) < 30 and sentence.paragraph not in found
        if may_head and sentence.text.lower().strip("0123456789. :") in headings:
            found.update(_references(map(sentences.__getitem__, range(at, len(sentences))), language))
    return found


def _cookie_notice(document: Document, sentences: Sequence[Sentence], language: Language) -> set[int]:
    """A notice stands above or below a text on something else. A privacy policy says the same, but as its story."""
    patterns = boilerplate(language.code)
    on_cookies = {one.paragraph for one in sentences if "cookie" in one.text.lower()}
    speaks = patterns["addressing"].search
    notice = {one.paragraph for one in sentences if one.paragraph in on_cookies and speaks(one.text)}
    # The lines beside it may speak of choices and consent, and not of cookies.
    beside = notice | {number + step for number in notice for step in (-2, -1, 1, 2)}
    notice |= {one.paragraph for one in sentences if one.paragraph in beside and patterns["consent"].search(one.text)}
    inside = [one for one in sentences if one.paragraph in notice]
    story = [one for one in sentences if one.paragraph not in notice and one.use == Use.SELECT]
    if not story or len(inside) > _LONGEST_NOTICE or not any(patterns["cookies"].search(one.text) for one in inside):
        return set()
    if any(patterns["privacy"].search(text) for text in (document.title, *(one.text for one in story))):
        return set()
    prose = [one.paragraph for one in story if is_finished(one.text)]
    middle = prose[_NEAR_THE_EDGE : len(prose) - _NEAR_THE_EDGE]
    return set() if middle and any(middle[0] < number < middle[-1] for number in notice) else notice


def _references(sentences: Iterable[Sentence], language: Language) -> Iterator[int]:
    """From the heading on, up to the next prose. An entry has a year or a link, and stops after its parts."""
    paragraphs = groupby(sentences, attrgetter("paragraph"))
    heading, rest = next(paragraphs)
    if len(list(rest)) > 1:
        return
    waiting = [heading]
    for number, group in paragraphs:
        text = " ".join(one.text for one in group)
        dated = _YEAR_OR_LINK.search(text)
        # The title of a work reads like a sentence, but is short and has no year in it.
        if _is_prose(text, language) and (dated or text.count(" ") >= _LONGEST_TITLE):
            return
        waiting.append(number)
        if dated:
            yield from waiting
            waiting = []
        elif len(waiting) > _LONGEST_ENTRY:
            return


def _is_prose(text: str, language: Language) -> bool:
    words = text.split()
    plain = sum(map(str.islower, words)) > 0.6 * len(words)
    connected = sum(word.lower() in language.stop_words for word in words) > 0.25 * len(words)
    return plain and connected and is_finished(text) and not _CITATION.search(text)
