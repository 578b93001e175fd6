"""Nouveau-ROUGE (Conroy, Schlesinger and O'Leary 2011): ROUGE for updates, less a charge for repeating old news."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from classy.errors import ClassyError


class Coefficients(NamedTuple):
    """Of N = constant + earlier * R(AB) + update * R(BB)."""

    constant: float
    earlier: float
    update: float


# These predict responsiveness, on its scale of 1 to 5.
PUBLISHED = {
    "rouge-1": Coefficients(-0.0271, -7.3550, 13.4227),
    "rouge-2": Coefficients(0.9126, -5.4536, 21.1556),
}


def nouveau_rouge(earlier: float, update: float, coefficients: Coefficients = PUBLISHED["rouge-2"]) -> float:
    """From one summary's recall against the earlier sets' references, R(AB), and against its own set's, R(BB)."""
    return coefficients.constant + coefficients.earlier * earlier + coefficients.update * update


def fit_coefficients(earlier: Sequence[float], update: Sequence[float], human: Sequence[float]) -> Coefficients:
    """Least squares on the human scores of the same summaries."""
    design = np.column_stack([np.ones(len(human)), earlier, update])
    solution, _, rank, _ = np.linalg.lstsq(design, np.asarray(human, dtype=float))
    if rank < 3:
        raise ClassyError(f"{len(human)} judged update summaries are too few, or too alike, to fit three coefficients")
    return Coefficients(*solution.tolist())
