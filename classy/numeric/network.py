"""A fitted feed-forward network, as plain numbers."""

from dataclasses import dataclass

import numpy as np

from classy.numeric.arrays import Floats


@dataclass(frozen=True, eq=False)
class Network:
    """One layer of rectified units, then an exponential: an estimate of something that cannot be negative."""

    features: tuple[str, ...]
    hidden: Floats  # (features, units)
    hidden_bias: Floats  # (units,)
    output: Floats  # (units,)
    output_bias: float

    def __post_init__(self) -> None:
        units = self.output.shape
        if len(units) != 1 or self.hidden.shape != (len(self.features), *units) or self.hidden_bias.shape != units:
            raise ValueError("its layers do not fit each other")
        if not all(
            np.all(np.abs(part) < 1e6) for part in (self.hidden, self.hidden_bias, self.output, self.output_bias)
        ):
            raise ValueError("it holds a number that no fit can give")

    def __call__(self, features: Floats) -> Floats:
        """(features, examples) to (examples,)."""
        units = features.T @ self.hidden
        units += self.hidden_bias
        return np.exp(np.clip(np.maximum(units, 0, out=units) @ self.output + self.output_bias, -30, 30))
