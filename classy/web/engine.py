"""The slow work behind the routes: one job at a time, and each set of documents analysed once."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from starlette.concurrency import run_in_threadpool

from classy.api.summarize import Collection
from classy.model import Document, Summary

T = TypeVar("T")

_MOST_KEPT = 16
_MOST_KEPT_CHARACTERS = 40_000_000


class Corpus(NamedTuple):
    documents: tuple[Document, ...]
    known: tuple[Document, ...]
    language: str

    @property
    def characters(self) -> int:
        return sum(len(document.text) for document in (*self.documents, *self.known))


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def warnings_heard() -> Iterator[list[str]]:
    """The library's warnings, for a reader who does not look at the terminal."""
    handler, logger = _Warnings(), logging.getLogger("classy")
    logger.addHandler(handler)
    try:
        yield handler.messages
    finally:
        logger.removeHandler(handler)


class Engine:
    def __init__(self) -> None:
        # Neither the PDF library nor an analysis, which fills as it is asked, is safe between threads.
        self._lock = threading.Lock()
        # The last used comes last. The key is the content, so only a caller who has the documents can reach them.
        self._kept: dict[Corpus, tuple[Collection, list[str]]] = {}

    async def run(self, job: Callable[[], T]) -> T:
        """The other methods are for jobs alone."""

        def locked() -> T:
            with self._lock:
                return job()

        return await run_in_threadpool(locked)

    def summarize(self, corpus: Corpus, **options: Any) -> tuple[Summary, list[str]]:
        """The summary, and the warnings about its documents."""
        kept = self._kept.pop(corpus, None)
        if not kept:
            self._make_room(corpus)
            with warnings_heard() as warnings:
                kept = Collection(*corpus), warnings
        collection, warnings = self._kept[corpus] = kept
        return collection.summarize(**options), warnings

    def forget(self, documents: Sequence[Document]) -> None:
        gone = set(documents)
        self._kept = {key: kept for key, kept in self._kept.items() if gone.isdisjoint(key.documents + key.known)}

    def _make_room(self, corpus: Corpus) -> None:
        while self._kept and (
            len(self._kept) >= _MOST_KEPT
            or sum(each.characters for each in (*self._kept, corpus)) > _MOST_KEPT_CHARACTERS
        ):
            del self._kept[next(iter(self._kept))]
