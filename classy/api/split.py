"""Documents as lists of sentences."""

from collections.abc import Iterator, Mapping

from classy.language import Language, hint_language, load_language
from classy.model import Document, Sentence, Use
from classy.readers import Sources, load_documents
from classy.text.segment import segment, unwrapped


def split(
    documents: Sources, *, trim: bool = False, language: str = "en", columns: Mapping[str, str] | None = None
) -> list[str]:
    """The sentences and headings of `documents`, in order, in their own words and quotation marks.

    `trim` gives the shortest safe form of each, and leaves out datelines, bylines and boilerplate.
    """
    served = load_language(language)
    loaded = load_documents(documents, columns)
    hint_language(loaded, language)
    lines = _trimmed if trim else _verbatim
    return [line for document in loaded for line in lines(document, served) if any(map(str.isalnum, line))]


def _attributed(text: str, sentence: Sentence) -> str:
    return f"{sentence.speaker}: {text}" if sentence.speaker and sentence.use != Use.IGNORE else text


def _verbatim(document: Document, language: Language) -> Iterator[str]:
    start = 0
    for sentence in segment(document, language):
        # Starting where the last sentence ended keeps datelines and list markers.
        text = sentence.text if sentence.speaker else unwrapped(document.text[start : sentence.end])
        yield _attributed(text, sentence)
        start = sentence.end


def _trimmed(document: Document, language: Language) -> Iterator[str]:
    from classy.text.trim import trimmed_forms

    for sentence in segment(document, language):
        if sentence.use != Use.IGNORE:
            # The trimmer sees one sentence, so it cannot tell that these are someone's quoted words.
            forms = [] if sentence.heading or sentence.partial_quote else trimmed_forms(sentence.text, language.code)
            yield _attributed(forms[-1] if forms else sentence.text, sentence)
