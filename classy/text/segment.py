"""A document's sentences, with their offsets and classes."""

import re

import sentencex

from classy.model import Document, Sentence
from classy.text.language import Language


def segment(document: Document, language: Language) -> list[Sentence]:
    sentences = []
    for number, block in enumerate(re.finditer(r"\S.*(?:\n[^\S\n]*\S.*)*", document.text)):
        start = block.start()
        for piece in sentencex.segment(language.code, block[0].replace("\n", " ")):
            text = " ".join(piece.split()).replace("``", '"').replace("''", '"')
            if text:
                sentences.append(Sentence(text, start, start + len(piece.rstrip()), paragraph=number))
            start += len(piece)
    return sentences


def matched_quotes(text: str) -> str:
    """`text`, a sentence marked `partial_quote`, with the quotation marks that it lacks."""
    if text.count('"') % 2:
        return f'{text}"' if re.search(r'"\w', text) else f'"{text}'
    return text
