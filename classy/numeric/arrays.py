"""Array types, and helpers that several stages share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Bools = NDArray[np.bool_]
Ints = NDArray[np.integer]
Floats = NDArray[np.floating]


def distinct(values: Ints) -> Ints:
    """`np.unique`, which hashes and is several times slower than sorting at these sizes."""
    return _without_repeats(np.sort(values))


def _without_repeats(ordered: Ints) -> Ints:
    return ordered[np.concatenate(([True], ordered[1:] != ordered[:-1]))] if len(ordered) else ordered


def renumbered(values: Ints) -> tuple[Ints, Ints]:
    """The distinct values, which are not negative, in order of first use; and each value's place among those."""
    numbers = np.empty(values.max(initial=-1) + 1, np.int32)
    turns = np.arange(len(values))
    numbers[values] = len(values)
    np.minimum.at(numbers, values, turns.astype(np.int32))
    firsts = values[numbers[values] == turns]
    numbers[firsts] = turns[: len(firsts)]
    return firsts, numbers[values]


def looked_up(keys: Sequence[str], listed: NDArray[np.bytes_]) -> tuple[Ints, Ints]:
    """The places of those `keys` that the sorted `listed` holds, and their places there.

    No listed key may fill the width, so that a longer one that is cut to it matches none.
    """
    wanted = np.array("\n".join(keys).encode().split(b"\n")[: len(keys)], listed.dtype)
    rows = np.searchsorted(listed, wanted).clip(max=len(listed) - 1)
    places = np.flatnonzero(listed[rows] == wanted)
    return places, rows[places]


def spans(starts: Ints, ends: Ints) -> Ints:
    """The numbers from each start up to its end, one range after another."""
    sizes = ends - starts
    return np.arange(sizes.sum()) + np.repeat(ends - np.cumsum(sizes), sizes)


def incidence(rows: Ints, columns: Ints, shape: tuple[int, int]) -> csr_array:
    """A matrix with 1 at each given place, however often it is given."""
    # In place, since for a large input these keys are the largest array there is.
    width = max(shape[1], 1)
    keys: Ints = rows.astype(np.int64)
    keys *= width
    keys += columns
    keys.sort()
    keys = _without_repeats(keys)
    starts = np.searchsorted(keys, np.arange(shape[0] + 1) * width).astype(np.int32)
    keys -= np.repeat(np.arange(shape[0]) * width, np.diff(starts))
    return csr_array((np.ones(len(keys), np.float32), keys.astype(np.int32), starts), shape=shape)


def entry_rows(matrix: csr_array) -> Ints:
    """The row of each stored entry."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def used_columns(matrix: csr_array, dtype: type = float) -> tuple[Ints, NDArray[Any]]:
    """The columns that hold an entry, and a dense matrix of just those."""
    columns = distinct(matrix.indices)
    dense = np.zeros((matrix.shape[0], len(columns)), dtype)
    dense[entry_rows(matrix), np.searchsorted(columns, matrix.indices)] = matrix.data
    return columns, dense


def totals(places: Ints, values: Floats, size: int) -> Floats:
    """For each of `size` places, the sum of the values that name it."""
    return np.bincount(places, values, size).astype(float, copy=False)


def of_best(values: Floats) -> Floats:
    """As shares of the largest, if that is above 0."""
    return values / (values.max(initial=0) or 1)


def best_first(scores: Floats) -> Ints:
    """Indices by falling score. Ties, and differences as small as rounding error, go to the earlier one."""
    return np.argsort(-np.round(scores / (np.abs(scores).max(initial=0) or 1), 6), kind="stable")
