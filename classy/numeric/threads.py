"""Keeping linear algebra on one thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy  # noqa: F401  The controller finds only libraries that are loaded.
from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)
_limiting = threading.Lock()


@contextmanager
def one_thread() -> Iterator[None]:
    """On our small matrices, threads mostly wait for each other.

    The limit holds for the whole process, so one caller at a time sets it and gives the host its own back. A second
    caller would take our limit for the host's.
    """
    if not _limiting.acquire(blocking=False):
        yield
        return
    try:
        with _controller().limit(limits=1, user_api="blas"):
            yield
    finally:
        _limiting.release()
