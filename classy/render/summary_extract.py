"""A summary as MEAD's .extract file, which lists sentences by document and number."""

from bisect import bisect_right
from functools import cache
from xml.sax.saxutils import quoteattr

from classy.language import load_language
from classy.model import Summary
from classy.readers import sentence_number
from classy.render.plain import plain_line
from classy.text.segment import segment

# MEAD names a language by three letters.
_LANGUAGES = {"en": "ENG", "nl": "DUT"}


def render_extract(summary: Summary) -> str:
    """SNO is that of a .docsent file, or else the sentence's place in its document, from 1. Trims are not shown."""
    documents = {document.id: document for document in summary.documents}

    @cache
    def starts(name: str) -> list[int]:
        return [sentence.start for sentence in segment(documents[name], load_language(summary.language))]

    def number(name: str, offset: int) -> int:
        given = sentence_number(documents[name], offset)
        return bisect_right(starts(name), offset) if given is None else given

    # One S element of a .docsent file may hold two of our sentences.
    places = dict.fromkeys((each.document, number(each.document, each.start)) for each in summary.sentences)
    language = _LANGUAGES.get(summary.language, summary.language.upper())
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f"<EXTRACT {_attributes(QID=summary.title, COMPRESSION=len(places), SYSTEM=summary.method, LANG=language)}>",
        *(f"<S {_attributes(ORDER=order, DID=name, SNO=sno)} />" for order, (name, sno) in enumerate(places, 1)),
        "</EXTRACT>",
    ]
    return "\n".join(lines) + "\n"


def _attributes(**values: object) -> str:
    return " ".join(f"{name}={quoteattr(plain_line(str(value)))}" for name, value in values.items())
