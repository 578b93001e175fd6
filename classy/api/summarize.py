"""`summarize`, and `Collection` for many questions about the same documents."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from os import PathLike
from typing import TypedDict, Unpack

from classy.api.budget import Count, count_words, within_budget
from classy.errors import ClassyError
from classy.language import hint_language, load_language
from classy.language.background import Background, corpus_background
from classy.model import Summary
from classy.numeric.threads import one_thread
from classy.readers import Sources, load_documents
from classy.settings import MOST_WORDS, Request
from classy.summarizers.registry import Method
from classy.summarizers.summary import summary_of
from classy.summarizers.weights import Weights, load_settings, method_for
from classy.text.analysis import Analysis, analyse


class Options(TypedDict, total=False):
    """The keywords of `Collection.summarize`."""

    title: str | None
    category: str | int | None
    aspects: str
    weights: Weights
    seed: int
    explain: bool
    fill: bool
    encoder: str | PathLike[str] | None
    budget: float | None
    count: Count | None


def load_background(
    corpus: Sources | Background | None, language: str = "en", encoding: str | None = None
) -> Background | None:
    """Count a corpus once, to use as the `background` of many collections."""
    if corpus is None or isinstance(corpus, Background):
        return corpus
    return corpus_background(load_documents(corpus, encoding=encoding), load_language(language))


class Collection:
    """Documents, read and analysed once.

    Each item of `documents` and `known` (what the reader has read) is a text, a Path to a file or folder, an open file,
    a dict, a data frame or a Document. `columns` names the "text", "title", "date" or "id" column of tables, and
    `encoding` that of files which are not UTF-8. `background` is a corpus against which to find signature terms, in
    place of the built-in word frequencies.
    """

    def __init__(
        self,
        documents: Sources,
        known: Sources = (),
        language: str = "en",
        *,
        columns: Mapping[str, str] | None = None,
        encoding: str | None = None,
        background: Sources | Background | None = None,
    ) -> None:
        self._language = load_language(language)
        self.documents = load_documents(documents, columns, encoding=encoding)
        self.known = load_documents(() if known is None else known, columns, encoding=encoding, allow_empty=True)
        self._background = load_background(background, language, encoding)
        hint_language(self.documents, language)

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.documents, self.known, self._language, self._background)

    def summarize(
        self,
        query: str | None = None,
        words: int | None = None,
        method: str | Method | None = None,
        *,
        title: str | None = None,
        category: str | int | None = None,
        aspects: str = "none",
        weights: Weights = None,
        seed: int = 0,
        explain: bool = False,
        fill: bool = False,
        encoder: str | PathLike[str] | None = None,
        budget: float | None = None,
        count: Count | None = None,
    ) -> Summary:
        """A summary of at most `words` words: 100 unless told, or unless there is a `budget`.

        `budget` limits what `count`, any function from a text to its size, gives for the summary's text. `fill` uses
        all the room and never refuses a question. `method` is that of `weights`, or else `classy`, unless told.
        `category` and `aspects` are those of TAC 2010's guided task.
        """
        if count is not None and budget is None:
            raise ClassyError("count needs a budget: the most that it may give for the summary")
        if words is None:
            words = Request.words if budget is None else MOST_WORDS
        category = "" if category is None else str(category)
        request = Request(query or "", title or "", category, aspects, words, seed, explain, fill, str(encoder or ""))
        if aspects != "none" and not category:
            raise ClassyError("aspects are those of a category: name one with --category")
        chosen = method_for(method, weights)
        settings = load_settings(chosen, weights)

        def of_length(words: int) -> Summary:
            return summary_of(self.analysis, replace(request, words=words), chosen, settings)

        with one_thread():
            if budget is None:
                return of_length(words)
            return within_budget(of_length, self.analysis, budget, count or count_words, words)


def summarize(
    documents: Sources,
    query: str | None = None,
    known: Sources = (),
    words: int | None = None,
    method: str | Method | None = None,
    *,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    background: Sources | Background | None = None,
    **options: Unpack[Options],
) -> Summary:
    """Summarize `documents` or, given `known` ones, what is new in them.

    `Collection` describes the input, and `Collection.summarize` the other `options`.
    """
    collection = Collection(documents, known, language, columns=columns, encoding=encoding, background=background)
    return collection.summarize(query, words, method, **options)
