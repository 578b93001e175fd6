"""Keeping linear algebra on one thread."""

from contextlib import AbstractContextManager
from functools import cache

import numpy  # noqa: F401  The controller finds only libraries that are loaded.
from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)


def one_thread() -> AbstractContextManager[object]:
    """Threads add in another order, which changes last digits, and on our small matrices they mostly wait."""
    return _controller().limit(limits=1)
