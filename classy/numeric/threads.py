"""Keeping linear algebra on one thread."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

import numpy  # noqa: F401  The controller finds only libraries that are loaded.
from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)
_lock = threading.Lock()
_limit = ExitStack()
_callers = 0


@contextmanager
def one_thread() -> Iterator[None]:
    """Threads add in another order, which changes last digits, and on our small matrices they mostly wait.

    The limit holds for the whole process, so the first caller sets it and the last gives the host its own back.
    """
    global _callers
    with _lock:
        if not _callers:
            _limit.enter_context(_controller().limit(limits=1, user_api="blas"))
        _callers += 1
    try:
        yield
    finally:
        with _lock:
            _callers -= 1
            if not _callers:
                _limit.close()
