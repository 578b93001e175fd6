"""One function over many items, in several processes or on a Dask cluster."""

import logging
import os
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from classy.errors import ClassyError

T = TypeVar("T")
R = TypeVar("R")

_ATTEMPTS = 3
_CONNECT_SECONDS = 10
# Enough to keep a worker busy, and few enough to keep memory flat.
_QUEUED_PER_THREAD = 4


def parallel_map(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `map`: lazy, and in the order of `items`.

    With several jobs, items and results must pickle, `items` may be read from another thread, and the items of a
    worker that dies are done again.
    """
    if not isinstance(jobs, int) or jobs < 1:
        raise ClassyError(f"jobs must be a whole number above 0, not {jobs!r}")
    return map(function, items) if jobs == 1 or _is_daemon() else _in_processes(function, iter(items), jobs)


def _is_daemon() -> bool:
    """The worker of a host's `multiprocessing` pool may start no processes of its own."""
    from multiprocessing import current_process

    return current_process().daemon


def _in_processes(function: Callable[[T], R], items: Iterator[T], jobs: int) -> Iterator[R]:
    from joblib import Parallel, delayed, parallel_config

    unanswered: deque[T] = deque()

    def calls() -> Iterator[Any]:
        yield from map(delayed(function), list(unanswered))
        for item in items:
            unanswered.append(item)
            yield delayed(function)(item)

    deaths = 0
    while deaths < _ATTEMPTS:
        # Named, since the host may have chosen a backend that yields no results as they come, or has only threads.
        with parallel_config("loky"):
            start = os.getpid(), str(Path.cwd())
            pool = Parallel(jobs, return_as="generator", initializer=_start_worker, initargs=start)
        try:
            for result in pool(calls()):
                unanswered.popleft()
                deaths = 0
                yield result
            return
        except BrokenExecutor:
            deaths += 1
    raise ClassyError("worker processes keep dying, perhaps for lack of memory; use fewer --jobs")


def _start_worker(parent: int, folder: str) -> None:
    """Ends the worker with its parent: otherwise it would idle for minutes, holding the output streams open.

    joblib reuses workers that began with the same arguments, so `folder` keeps relative paths right after a chdir.
    """
    os.chdir(folder)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()


def cluster_map(function: Callable[[T], R], items: Iterable[T], address: str) -> Iterator[R]:
    """`parallel_map` on the workers of a Dask scheduler, which itself reassigns the items of one that dies."""
    with _connect(address) as client:
        queued: deque[Any] = deque()
        for number, item in enumerate(items):
            if number % 100 == 0:
                threads = sum(client.nthreads().values())
                if not threads:
                    logging.getLogger("classy").warning("%s: waiting for a worker to join", address)
            # Inside a partial, Dask does not search the item for tasks of its own.
            queued.append(client.submit(partial(function, item), key=f"classy-{uuid.uuid4().hex}"))
            while len(queued) > _QUEUED_PER_THREAD * max(threads, 2):
                yield _result(queued.popleft(), address)
        while queued:
            yield _result(queued.popleft(), address)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise ClassyError('--scheduler needs Dask: pip install "dask[distributed]"') from error
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClassyError(f"{address}: no Dask scheduler answers; its address is like tcp://HOST:8786") from error


def _result(future: Any, address: str) -> Any:
    from distributed import KilledWorker

    for _ in range(_ATTEMPTS):
        try:
            return future.result()
        except KilledWorker:
            future.retry()
        except (CancelledError, OSError) as error:
            raise ClassyError(f"{address}: the scheduler was lost; run the same command to go on") from error
        except (ImportError, RuntimeError) as error:
            raise ClassyError(f"{address}: the cluster cannot run the task; is classy installed there?") from error
    raise ClassyError(f"{address}: workers keep dying on one task, perhaps for lack of memory")
