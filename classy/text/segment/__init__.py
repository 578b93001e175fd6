"""A document's sentences, with their offsets and classes."""

import logging
from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from classy.language import Language
from classy.model import Document, Sentence, Use
from classy.readers.contents import LONGEST_SENTENCE
from classy.readers.formats.outline import heading_spans
from classy.readers.formats.speech import Recording, Turn
from classy.readers.patterns import lazy
from classy.text.segment.boundaries import sentence_spans
from classy.text.segment.classify import PLAIN_ENDS, boilerplate, classify_line, dateline_length, debris, is_teaser
from classy.text.segment.layout import LIST_MARKER, QUESTION_LABEL, is_finished, is_title_case, paragraph_spans
from classy.text.segment.passages import side_matter
from classy.text.segment.quotes import matched_quotes, partial_quotes
from classy.text.segment.transcript import tidy_speech, turns, with_directed_quotes
from classy.text.segment.wording import HASH, Wording, unwrapped

__all__ = ["matched_quotes", "segment", "unwrapped"]

_CLOSING_PARAGRAPHS = 3
# What ends so only leads up to the next paragraph, or is a teaser that was cut off.
_UNFINISHED = (":", ",", "[…]", "[...]")
_LEADING_HASH = lazy(rf"(?:{HASH}|\[{HASH}\]|\({HASH}\))(?::| -)? (?=[A-Z(]|[a-z]+(?:\(\w+\))?:)")
# Looking up an enum's member, or calling a named tuple's class, is a tenth of the time per sentence.
_IGNORE, _STATISTICS, _SELECT = Use.IGNORE, Use.STATISTICS, Use.SELECT
_new = tuple.__new__


def segment(document: Document, language: Language) -> list[Sentence]:
    """Every sentence, in order. Datelines, list markers and speakers' labels lie between their offsets."""
    spoken = document.turns if isinstance(document, Recording) else turns(document.text)
    sentences = _speech(document, spoken, language) if spoken else _prose(document, language)
    if len(document.text) > LONGEST_SENTENCE:
        sentences = [one if len(one.text) <= LONGEST_SENTENCE else _passed_over(one, document) for one in sentences]
    sentences = _with_plain_lines_selectable(sentences)
    if document.headings:
        sentences = _with_known_headings(sentences, document)
    for index in partial_quotes(sentences, document.text):
        sentence = sentences[index]
        sentences[index] = _new(Sentence, (*sentence[:6], True, sentence.speaker))
    return sentences


def _passed_over(sentence: Sentence, document: Document) -> Sentence:
    """The readers refuse a text with no stop or line end in it. This one has some, but none that ends a sentence."""
    if sentence.use != _IGNORE:
        line = document.text.count("\n", 0, sentence.start) + 1
        logging.getLogger("classy").warning(
            "%s: skipped the sentence at line %d: it is over the limit of %s characters",
            *(document.id, line, f"{LONGEST_SENTENCE:,}"),
        )
    return sentence._replace(use=_IGNORE)


def _prose(document: Document, language: Language) -> list[Sentence]:
    source = document.text
    # Taken off as they are read, so that their memory serves the sentences.
    paragraphs = deque(paragraph_spans(source, language))
    patterns, wording = boilerplate(language.code), Wording(source, language.code)
    closing = max(len(paragraphs) - _CLOSING_PARAGRAPHS, _CLOSING_PARAGRAPHS)
    sentences: list[Sentence] = []
    story_began = was_asked = False
    first = True
    for number in range(len(paragraphs)):
        offset, end = paragraphs.popleft()
        paragraph = source[offset:end]
        label = QUESTION_LABEL.match(paragraph) if paragraph[0] in "QA" else None
        # With no question before it, "A." is an initial.
        asks = bool(label and label["asks"])
        if label and (asks or was_asked):
            skipped, was_asked = label.end(), asks
        else:
            skipped = 0 if "A" <= paragraph[0] <= "Z" else _marker_length(paragraph)
            skipped = skipped or dateline_length(paragraph, language, opens_story=not story_began)
        if skipped == len(paragraph):
            sentences.append(Sentence(unwrapped(paragraph), offset, end, _IGNORE, number))
            continue
        teases = skipped and is_teaser(paragraph, skipped, patterns)
        if skipped:
            paragraph, offset = paragraph[skipped:], offset + skipped
        spans = sentence_spans(paragraph, language)
        texts = [paragraph] if len(spans) == 1 else [paragraph[start:end] for start, end in spans]
        if tidy := wording.for_paragraph(paragraph):
            texts = list(map(tidy, texts))
        ignored = range(len(texts)) if teases else debris(paragraph, texts, patterns, number >= closing)
        use, heading = _SELECT, False
        if len(texts) == 1 and not (skipped or ignored) and (first or not texts[0].endswith(PLAIN_ENDS)):
            use, heading = classify_line(texts[0], document.title, first=first, last=not paragraphs)
        for at, text in enumerate(texts):
            start, end = spans[at]
            own_use = use
            if at in ignored:
                own_use = _IGNORE
            elif text[-1] != "." and (text.endswith(_UNFINISHED) or (asks and text[-1] == "?")):
                own_use, heading = _STATISTICS, heading or (asks and len(texts) == 1)
            elif use:
                story_began = True
            sentences.append(_new(Sentence, (text, offset + start, offset + end, own_use, number, heading, False, "")))
        first = first and len(ignored) == len(texts)
    if aside := side_matter(document, sentences, language):
        return [one._replace(use=_IGNORE, heading=False) if one.paragraph in aside else one for one in sentences]
    return sentences


def _marker_length(paragraph: str) -> int:
    """A list's marker, and the commit that opens a line of a log."""
    length = marker.end() if (marker := LIST_MARKER.match(paragraph)) else 0
    return commit.end() if (commit := _LEADING_HASH.match(paragraph, length)) else length


def _speech(document: Document, spoken: Sequence[Turn], language: Language) -> list[Sentence]:
    wording = Wording(document.text, language.code)
    sentences: list[Sentence] = []
    number = 0
    for speaker, turn_start, turn_end in spoken:
        turn = document.text[turn_start:turn_end]
        if not speaker and not isinstance(document, Recording):
            sentences += _prose(Document(document.id, turn, document.title), language)
            number = sentences[-1].paragraph + 1 if sentences else 0
            continue
        for left, right in paragraph_spans(turn, language):
            paragraph, offset = with_directed_quotes(turn[left:right]), turn_start + left
            tidy = wording.for_paragraph(paragraph) or str
            for start, end in sentence_spans(paragraph, language):
                text = tidy_speech(tidy(paragraph[start:end]))
                use = _SELECT if any(map(str.isalnum, text)) else _IGNORE
                sentences.append(
                    _new(Sentence, (text, offset + start, offset + end, use, number, False, False, speaker))
                )
            number += 1
    return sentences


def _with_known_headings(sentences: list[Sentence], document: Document) -> list[Sentence]:
    """What the format sets as a heading is one, unless nothing else is left to select."""
    starts = [sentence.start for sentence in sentences]
    result = sentences.copy()
    for start, end in heading_spans(document):
        for at in range(bisect_left(starts, start), bisect_left(starts, end)):
            if result[at].end <= end and result[at].use != _IGNORE:
                result[at] = result[at]._replace(use=_STATISTICS, heading=True)
    return result if any(sentence.use == _SELECT for sentence in result) else sentences


def _with_plain_lines_selectable(sentences: list[Sentence]) -> list[Sentence]:
    """Unpunctuated lines are content, not headings, if they are all there is or if several follow each other."""
    uses = set(map(attrgetter("use"), sentences))
    if Use.STATISTICS not in uses:
        return sentences
    has_prose = any(sentence.use == Use.SELECT and is_finished(sentence.text) for sentence in sentences)
    result: list[Sentence] = []
    for use, group in groupby(sentences, attrgetter("use")):
        run = list(group)
        if use == Use.STATISTICS:
            content = {line for line in run if Use.SELECT not in uses or not line.text.endswith(_UNFINISHED)}
            if has_prose:
                content = {line for line in content if not is_title_case(line.text) and line.text != line.text.upper()}
            # At the top, a headline may have a second deck and a date under it.
            if not has_prose or len(content) > (2 if result else 3):
                run = [line._replace(use=Use.SELECT, heading=False) if line in content else line for line in run]
        result += run
    return result
