"""Word vectors by stem, for the languages that have a bundled table. training/vectors.py writes it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from classy.files import RESOURCES
from classy.numeric.arrays import Floats, Ints, looked_up


@cache
def _table(code: str) -> tuple[NDArray[np.bytes_], NDArray[Any]]:
    """The sorted stems, and their vectors in bytes. Both stay on disk, but for the rows that are used."""
    stems, vectors = (RESOURCES / code / name for name in ("vectors_stems.npy", "vectors.npy"))
    if not vectors.exists():
        return np.array([b" "]), np.zeros((1, 0), np.int8)
    return np.asarray(np.load(stems, mmap_mode="r")), np.asarray(np.load(vectors, mmap_mode="r"))


def vectors_of(stems: Sequence[str], code: str) -> tuple[Ints, Floats]:
    """The places of those `stems` that have a vector, and their vectors, of length 1."""
    listed, table = _table(code)
    places, rows = looked_up(stems, listed)
    vectors = table[rows].astype(np.float32)
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return places, vectors
