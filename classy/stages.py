"""A way in for one's own idea: methods made of one function, and CLASSY's stages on plain arrays.

A matrix is sentences by terms, dense or sparse, and has no negative entry.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import issparse, sparray

from classy.errors import ClassyError
from classy.numeric.arrays import Bools, Floats, Ints
from classy.numeric.coverage import Coverage, best_choice
from classy.numeric.lsi import smoothed
from classy.numeric.nmf import explained
from classy.numeric.qr import pivots
from classy.numeric.tour import short_path
from classy.scoring.signature import log_likelihood_ratio
from classy.settings import ClassySettings, Settings
from classy.summarizers.custom import BySentences, ByTermWeights, Choose, Problem, Weigh, settings_for
from classy.summarizers.registry import METHODS, Method, Select

if TYPE_CHECKING:
    from classy.tuning.examples import Example

__all__ = ["Method", "Problem", "cover", "lsi", "nmf", "own_method", "own_weights", "qr", "signature_terms", "tour"]

Grid = Mapping[str, Sequence[float]]
Matrix: TypeAlias = ArrayLike | sparray


def own_weights(weigh: Weigh, grid: Grid | None = None, name: str | None = None) -> Method:
    """The default method, with `weigh(problem)`, a weight for each term, in place of its oracle.

    `grid` lists the values that `tune` may try for keywords of `weigh`. Weights files go by `name`, or the function's.
    """
    return replace(_method(weigh, ByTermWeights(weigh), grid, name), trimming="safe")


def own_method(choose: Choose, grid: Grid | None = None, name: str | None = None) -> Method:
    """A method that prints the sentences whose numbers `choose(problem)` gives, in that order, as far as they fit."""
    return _method(choose, BySentences(choose), grid, name)


def _method(function: Callable[..., Any], select: Select, grid: Grid | None, name: str | None) -> Method:
    if not callable(function):
        raise ClassyError(f"a method needs a function of a Problem, not {type(function).__name__}")
    name = name or str(getattr(function, "__name__", "own"))
    if name in METHODS:
        raise ClassyError(f"{name!r} is a built-in method: give yours another name")
    if not grid:
        return Method(name, select)
    method = Method(name, select, name, settings_for(function, grid))
    values = tuple((key, tuple(np.asarray(tried).tolist())) for key, tried in grid.items())
    return replace(method, fitter=_GridSearch(method, values))


@dataclass(frozen=True)
class _GridSearch:
    method: Method
    grid: tuple[tuple[str, tuple[float, ...]], ...]

    def __call__(self, examples: Sequence["Example"]) -> Settings:
        from classy.tuning.search import search

        return search(examples, self.method, self.method.settings_class(), dict(self.grid), rounds=2)


def signature_terms(
    counts: ArrayLike, background: ArrayLike, threshold: float = ClassySettings.signature_threshold
) -> Bools:
    """Which terms are more frequent in `counts` than in `background`, by a log-likelihood ratio above `threshold`.

    Each holds a count for every term of its corpus.
    """
    ours = _array("counts", counts, None)
    theirs = _array("background", background, len(ours))
    if not ours.any() or not theirs.any():
        raise ClassyError("counts and background must each count something")
    return log_likelihood_ratio(ours, ours.sum(), theirs, theirs.sum()) > threshold  # type: ignore[arg-type]


def lsi(matrix: Matrix, rank: int) -> Floats:
    """The nearest matrix of that rank, in which a sentence has credit for related terms. Some entries fall below 0."""
    return smoothed(_array("matrix", matrix, None, None), _whole("rank", rank, 1))


def qr(matrix: Matrix, lengths: ArrayLike, words: int) -> tuple[Ints, Floats]:
    """Non-negative pivoted QR: the sentences that each add most, until `words` are passed; and what each adds."""
    dense = _array("matrix", matrix, None, None)
    return pivots(dense, _lengths(lengths, len(dense)), _whole("words", words, 0))


def nmf(matrix: Matrix, known: Matrix, weight: float = 1.0) -> Floats:
    """The update projection: `matrix` less `weight` times what non-negative mixes of the `known` sentences explain."""
    dense = _array("matrix", matrix, None, None)
    basis = _array("known", known, None, dense.shape[1])
    return np.maximum(dense - weight * explained(dense, basis), 0)


def cover(matrix: Matrix, weights: ArrayLike, lengths: ArrayLike, words: int, nodes: int | None = None) -> Ints:
    """The integer program: the sentences within `words` whose terms, each paid for once, weigh most.

    The choice is optimal, unless `nodes` limits the search; 0 gives the greedy choice.
    """
    holds = _array("matrix", matrix, None, None) > 0
    count, terms = holds.shape
    nothing, no_groups = np.zeros(count), np.zeros((0, count), bool)
    worth, budget = _array("weights", weights, terms), _whole("words", words, 0)
    if not worth[holds.any(axis=0)].any():
        return np.empty(0, int)
    return best_choice(Coverage(nothing, _lengths(lengths, count), holds, worth, no_groups, budget), nodes=nodes)


def tour(distances: ArrayLike, first: int = 0, seed: int = 0) -> Ints:
    """An order of all the sentences, from `first`, with a small sum of `distances` between neighbours."""
    table = _array("distances", distances, None, None, least=-np.inf)
    if table.shape[0] != table.shape[1] or _whole("first", first, 0) >= max(len(table), 1):
        raise ClassyError(f"distances must be square, with a row for sentence {first}, not of shape {table.shape}")
    return short_path(table, first, seed) if len(table) else np.empty(0, int)


def _array(name: str, given: Any, *shape: int | None, least: float = 0) -> Floats:
    """In `shape`, None stands for any size."""
    try:
        array = np.asarray(given.toarray() if issparse(given) else given, float)
    except (TypeError, ValueError) as error:
        raise ClassyError(f"{name} must be an array of numbers") from error
    if array.ndim != len(shape) or any(size not in (None, real) for size, real in zip(shape, array.shape, strict=True)):
        raise ClassyError(f"{name} must have the shape {str(shape).replace('None', 'any')}, not {array.shape}")
    if not np.all(np.isfinite(array) & (array >= least)):
        raise ClassyError(f"{name} must be finite{', and not negative' * (least == 0)}")
    return array


def _lengths(lengths: ArrayLike, count: int) -> Ints:
    array = _array("lengths", lengths, count)
    if np.any((array < 1) | (array % 1 > 0)):
        raise ClassyError("lengths must be whole numbers above 0")
    return array.astype(int)


def _whole(name: str, value: int, least: int) -> int:
    if not isinstance(value, int | np.integer) or value < least:
        raise ClassyError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)
