"""A document's sentences, with their offsets and classes."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from classy.errors import ClassyError
from classy.language import Language
from classy.model import Document, Sentence, Use
from classy.readers.formats.speech import Recording, Turn
from classy.text.segment.boundaries import sentence_spans
from classy.text.segment.classify import classify_line, dateline_length, debris
from classy.text.segment.layout import LIST_MARKER, is_finished, is_title_case, paragraph_spans
from classy.text.segment.quotes import matched_quotes, partial_quotes, plain_quotes
from classy.text.segment.transcript import tidy_speech, turns, with_directed_quotes

__all__ = ["LONGEST_SENTENCE", "matched_quotes", "segment", "unwrapped"]

LONGEST_SENTENCE = 50_000  # characters
_WRAPPED_HYPHEN = re.compile(r"-(?<=\w-)\r?\n[^\S\n]*(?!(?:and|or|to|en|of)\s)(?=\w)")
_CLOSING_PARAGRAPHS = 3
# What ends so only leads up to the next paragraph.
_LEADS_ON = (":", ",")


def segment(document: Document, language: Language) -> list[Sentence]:
    """Every sentence, in order. Datelines, list markers and speakers' labels lie between their offsets."""
    spoken = document.turns if isinstance(document, Recording) else turns(document.text)
    sentences = list(_speech(document, spoken, language) if spoken else _prose(document, language))
    for sentence in sentences:
        if len(sentence.text) > LONGEST_SENTENCE and sentence.use != Use.IGNORE:
            line = document.text.count("\n", 0, sentence.start) + 1
            raise ClassyError(
                f"{document.id}: the sentence at line {line} has {len(sentence.text):,} characters, over the limit "
                f"of {LONGEST_SENTENCE:,}: punctuate the text, or put each sentence on a line of its own"
            )
    sentences = _with_plain_lines_selectable(sentences)
    for index in partial_quotes(sentences, document.text):
        text, start, end, use, paragraph, heading, _, speaker = sentences[index]
        sentences[index] = Sentence(text, start, end, use, paragraph, heading, True, speaker)
    return sentences


def unwrapped(text: str) -> str:
    """`text` on one line, with single spaces."""
    if "-" in text and "\n" in text:
        text = _WRAPPED_HYPHEN.sub("-", text)
    return " ".join(text.split())


def _tidy(text: str) -> str:
    text = plain_quotes(unwrapped(text))
    return text.replace(" _ ", " -- ") if "_" in text else text


def _prose(document: Document, language: Language) -> Iterator[Sentence]:
    paragraphs = list(paragraph_spans(document.text, language))
    story_began = False
    first = True
    for number, (offset, end) in enumerate(paragraphs):
        paragraph = document.text[offset:end]
        marker = LIST_MARKER.match(paragraph)
        skipped = marker.end() if marker else dateline_length(paragraph, language, opens_story=not story_began)
        if skipped == len(paragraph):
            yield Sentence(unwrapped(paragraph), offset, end, Use.IGNORE, number)
            continue
        paragraph, offset = paragraph[skipped:], offset + skipped
        spans = list(sentence_spans(paragraph, language))
        texts = [_tidy(paragraph[start:end]) for start, end in spans]
        remaining = len(paragraphs) - number - 1
        ignored = debris(texts, language, closes_story=remaining < _CLOSING_PARAGRAPHS <= number)
        use, heading = Use.SELECT, False
        if len(texts) == 1 and not skipped and not ignored[0]:
            use, heading = classify_line(texts[0], document.title, first=first, last=not remaining)
        for (start, end), text, is_debris in zip(spans, texts, ignored, strict=True):
            own_use = Use.IGNORE if is_debris else Use.STATISTICS if text.endswith(_LEADS_ON) else use
            yield Sentence(text, offset + start, offset + end, own_use, number, heading)
            story_began = story_began or own_use == Use.SELECT
        first = first and all(ignored)


def _speech(document: Document, spoken: Sequence[Turn], language: Language) -> Iterator[Sentence]:
    number = 0
    for speaker, turn_start, turn_end in spoken:
        turn = document.text[turn_start:turn_end]
        if not speaker and not isinstance(document, Recording):
            for sentence in _prose(Document(document.id, turn, document.title), language):
                yield sentence
                number = sentence.paragraph + 1
            continue
        for left, right in paragraph_spans(turn, language):
            paragraph, offset = with_directed_quotes(turn[left:right]), turn_start + left
            for start, end in sentence_spans(paragraph, language):
                text = tidy_speech(_tidy(paragraph[start:end]))
                use = Use.SELECT if any(map(str.isalnum, text)) else Use.IGNORE
                yield Sentence(text, offset + start, offset + end, use, number, speaker=speaker)
            number += 1


def _with_plain_lines_selectable(sentences: list[Sentence]) -> list[Sentence]:
    """Unpunctuated lines are content, not headings, if they are all there is or if several follow each other."""
    uses = {sentence.use for sentence in sentences}
    if Use.STATISTICS not in uses:
        return sentences
    has_prose = any(sentence.use == Use.SELECT and is_finished(sentence.text) for sentence in sentences)
    result: list[Sentence] = []
    for use, group in groupby(sentences, lambda sentence: sentence.use):
        run = list(group)
        if use == Use.STATISTICS:
            content = {line for line in run if Use.SELECT not in uses or not line.text.endswith(_LEADS_ON)}
            if has_prose:
                content = {line for line in content if not is_title_case(line.text)}
            # At the top, a headline may have a second deck and a date under it.
            if not has_prose or len(content) > (2 if result else 3):
                run = [line._replace(use=Use.SELECT, heading=False) if line in content else line for line in run]
        result += run
    return result
