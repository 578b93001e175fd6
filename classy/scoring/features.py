"""Named features, as the fitted models take them."""

from typing import Any

import numpy as np

from classy.errors import ClassyError
from classy.numeric.arrays import Floats
from classy.numeric.network import Network

# By name: a number or a truth value for each row or term, or one for them all.
Features = dict[str, Any]


def stacked(features: Features, count: int) -> Floats:
    """(features, count), in the order given."""
    table = np.empty((len(features), count), np.float32)
    for row, values in zip(table, features.values(), strict=True):
        row[:] = values
    return table


def predicted(model: Network, features: Features, count: int) -> Floats:
    if unknown := [name for name in model.features if name not in features]:
        raise ClassyError(f"weights: the feature {unknown[0]!r} is unknown; write the file again with classy tune")
    return model(stacked({name: features[name] for name in model.features}, count))
