"""Documents as lists of sentences."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from classy.errors import ClassyError
from classy.language import Language, hint_language, load_language
from classy.model import Document, Use, labelled
from classy.readers import Sources, load_documents
from classy.summarizers.registry import method_named
from classy.text.segment import segment, unwrapped


def split(
    documents: Sources,
    *,
    trim: bool = False,
    method: str = "classy",
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> list[str]:
    """The sentences and headings of `documents`, in order, in their own words and quotation marks.

    `trim` gives the shortest form that `method` would print, and leaves out datelines, bylines and boilerplate.
    """
    served, trimming = load_language(language), method_named(method).trimming
    if trim and trimming == "none":
        raise ClassyError(f"the method {method} does not trim: choose classy or classy-2010")
    loaded = load_documents(documents, columns, encoding=encoding)
    hint_language(loaded, language)
    lines = _trimmed(loaded, served, bold=trimming == "bold") if trim else _verbatim(loaded, served)
    return [line for line in lines if any(map(str.isalnum, line))]


def _verbatim(documents: Sequence[Document], language: Language) -> Iterator[str]:
    for document in documents:
        start = 0
        for sentence in segment(document, language):
            # Starting where the last sentence ended keeps datelines and list markers.
            text = sentence.text if sentence.speaker else unwrapped(document.text[start : sentence.end])
            yield text if sentence.use == Use.IGNORE else labelled(sentence.speaker, text)
            start = sentence.end


def _trimmed(documents: Sequence[Document], language: Language, bold: bool) -> Iterator[str]:
    from classy.text.trim import trimmed_forms

    used = [[each for each in segment(document, language) if each.use != Use.IGNORE] for document in documents]
    sources = None
    if len(documents) > 1 and not bold:
        from classy.summarizers.classy.witnesses import OtherSources
        from classy.text.analysis import analysis_of

        sources = OtherSources(analysis_of(documents, used, language, None))
    for row, sentence in enumerate(chain.from_iterable(used)):
        # The trimmer sees one sentence, so it cannot tell that these are someone's quoted words.
        is_kept = sentence.heading or sentence.partial_quote
        witnesses = sources.besides(row) if sources else None
        forms = [] if is_kept else trimmed_forms(sentence.text, language.code, bold, witnesses)
        yield labelled(sentence.speaker, forms[-1] if forms else sentence.text)
