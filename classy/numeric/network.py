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

    def __call__(self, features: Floats) -> Floats:
        """(features, examples) to (examples,)."""
        units = features.T @ self.hidden
        units += self.hidden_bias
        return np.exp(np.clip(np.maximum(units, 0, out=units) @ self.output + self.output_bias, -30, 30))
