"""Progress of long jobs, on stderr."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def tracked(items: Iterable[T], label: str, total: int | None = None, *, show: bool = True) -> Iterable[T]:
    """`items`, with a bar once the job has lasted two seconds. A log file gets an update every ten."""
    if not show:
        return items
    from tqdm import tqdm

    return tqdm(items, label, total, delay=2, mininterval=0.1 if sys.stderr.isatty() else 10)
