"""One function over many items, in several processes."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from classy.errors import ClassyError

T = TypeVar("T")
R = TypeVar("R")


def parallel_map(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Like `map`: lazy, and in the order of `items`. With several jobs, items and results must pickle."""
    if not isinstance(jobs, int) or jobs < 1:
        raise ClassyError(f"jobs must be a whole number above 0, not {jobs!r}")
    if jobs == 1:
        return map(function, items)
    from joblib import Parallel, delayed

    return Parallel(jobs, return_as="generator")(delayed(function)(item) for item in items)
