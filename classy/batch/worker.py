"""What a worker does in a run: answer several requests about one collection. It needs no files."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import classy
from classy.errors import ClassyError
from classy.language import hint_language, load_language
from classy.language.background import Background
from classy.model import Document
from classy.numeric.threads import one_thread
from classy.render.plain import plain_line
from classy.settings import Request, Settings
from classy.summarizers.registry import Method
from classy.summarizers.summary import summary_of
from classy.text.analysis import Analysis, analyse


@dataclass(frozen=True)
class Recipe:
    """What all the tasks of a run share."""

    method: Method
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


class Reply(NamedTuple):
    """`warnings` are those logged on the way: in a worker, the user would not see them."""

    order: Order
    text: str = ""
    note: str | None = None
    failure: str | None = None
    warnings: tuple[str, ...] = ()


# The latest collection of this process, for the next batch about it.
_latest: dict[str, Analysis] = {}
# Dask workers have threads, and the stemmer may be used by only one at a time.
_one_at_a_time = threading.Lock()


def answer_batch(recipe: Recipe, batch: Batch) -> list[Reply]:
    if recipe.version != classy.__version__:
        raise ClassyError(f"a worker has classy {classy.__version__}; install {recipe.version} there too")
    with _one_at_a_time, one_thread():
        return [_answer(recipe, batch, order) for order in batch.orders]


def forget_collection() -> None:
    with _one_at_a_time:
        _latest.clear()


def run_text(summary: str) -> str:
    """A sentence a line, with nothing that would steer the terminal on which the file is shown."""
    return "\n".join(map(plain_line, summary.split("\n")))


def failure_message(error: Exception) -> str:
    """A fault of ours on one task should not end a long run either."""
    return str(error) if isinstance(error, ClassyError) else f"unexpected {error!r}"


def _answer(recipe: Recipe, batch: Batch, order: Order) -> Reply:
    try:
        with _held_back_warnings() as warnings:
            if batch.collection not in _latest:
                _latest.clear()
                hint_language(batch.documents, recipe.language)
                language = load_language(recipe.language)
                _latest[batch.collection] = analyse(batch.documents, batch.known, language, recipe.background)
            summary = summary_of(_latest[batch.collection], order.request, recipe.method, recipe.settings)
    except Exception as error:
        return Reply(order, failure=failure_message(error))
    return Reply(order, run_text(summary.text), summary.note, warnings=tuple(warnings))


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
