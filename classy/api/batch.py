"""What a worker does in a run: answer several requests about one collection. It needs no files."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import classy
from classy.api.summarize import Collection
from classy.errors import ClassyError
from classy.language.background import Background
from classy.model import Document
from classy.numeric.threads import one_thread
from classy.settings import Request, Settings
from classy.summarizers.summary import summary_of


@dataclass(frozen=True)
class Recipe:
    """What all the tasks of a run share."""

    method: str
    settings: Settings
    language: str
    background: Background | None
    version: str


class Order(NamedTuple):
    """`inputs` is a digest of everything that the summary depends on."""

    task: str
    inputs: str
    request: Request


class Batch(NamedTuple):
    """Batches with the same `collection` key have the same documents."""

    collection: str
    documents: list[Document]
    known: list[Document]
    orders: list[Order]


class Answer(NamedTuple):
    """`warnings` are those logged on the way: in a worker, the user would not see them."""

    order: Order
    text: str = ""
    note: str | None = None
    failure: str | None = None
    warnings: tuple[str, ...] = ()


# The latest collection of this process, for the next batch about it.
_latest: dict[str, Collection] = {}
# Dask workers have threads, and the stemmer may be used by only one at a time.
_one_at_a_time = threading.Lock()


def answer_batch(recipe: Recipe, batch: Batch) -> list[Answer]:
    if recipe.version != classy.__version__:
        raise ClassyError(f"a worker has classy {classy.__version__}; install {recipe.version} there too")
    with _one_at_a_time, one_thread():
        return [_answer(recipe, batch, order) for order in batch.orders]


def forget_collection() -> None:
    with _one_at_a_time:
        _latest.clear()


def failure_message(error: Exception) -> str:
    """A fault of ours on one task should not end a long run either."""
    return str(error) if isinstance(error, ClassyError) else f"unexpected {error!r}"


def _answer(recipe: Recipe, batch: Batch, order: Order) -> Answer:
    try:
        with _held_back_warnings() as warnings:
            if batch.collection not in _latest:
                _latest.clear()
                collection = Collection(batch.documents, batch.known, recipe.language, background=recipe.background)
                _latest[batch.collection] = collection
            summary = summary_of(_latest[batch.collection].analysis, order.request, recipe.method, recipe.settings)
    except Exception as error:
        return Answer(order, failure=failure_message(error))
    return Answer(order, summary.text and f"{summary.text}\n", summary.note, warnings=tuple(warnings))


@contextmanager
def _held_back_warnings() -> Iterator[list[str]]:
    messages: list[str] = []

    def hold(record: logging.LogRecord) -> bool:
        messages.append(record.getMessage())
        return False

    logger = logging.getLogger("classy")
    logger.addFilter(hold)
    try:
        yield messages
    finally:
        logger.removeFilter(hold)
