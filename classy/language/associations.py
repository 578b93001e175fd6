"""The words in which texts answer a question's word: "rent" draws "tenant". training/associations.py fits them."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from classy.files import RESOURCES
from classy.numeric.arrays import Floats, Ints, looked_up, spans

# These stand for any figure and any year, and for the start of a question.
FIGURE, YEAR, START = "<figure>", "<year>", "^"
UNIT = 64  # a stored weight of 1


class Associations(NamedTuple):
    """Each key's words, one key after another."""

    owners: Ints  # the key's place among those asked for
    stems: list[str]
    weights: Floats


def pair_keys(stems: Sequence[str]) -> list[str]:
    """For each stem of a question: the key of the pair that it ends."""
    return [f"{first} {second}" for first, second in pairwise([START, *stems])]


@cache
def _table(code: str) -> dict[str, NDArray[Any]]:
    """The sorted `keys`; each one's start and size among the entries; each entry's place in `keys` and weight."""
    path = RESOURCES / code / "associations.npz"
    if not path.exists():
        return {}
    with np.load(path) as stored:
        return dict(stored)


def associations_of(keys: Sequence[str], code: str) -> Associations:
    """A key is a stem, or a pair of them."""
    if not (table := _table(code)):
        return Associations(np.empty(0, int), [], np.empty(0))
    listed = table["keys"]
    places, rows = looked_up(keys, listed)
    starts, sizes = table["starts"][rows], table["sizes"][rows]
    entries = spans(starts, starts + sizes)
    stems = [stem.decode() for stem in listed[table["targets"][entries]].tolist()]
    return Associations(np.repeat(places, sizes), stems, table["weights"][entries] / np.float32(UNIT))
