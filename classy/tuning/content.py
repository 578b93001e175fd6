"""Fitting the content model: which source sentences carry the content units of a topic's pyramid."""

from collections.abc import Sequence

import numpy as np

from classy.numeric.arrays import best_first
from classy.numeric.network import Network
from classy.scoring.content import Content
from classy.scoring.features import stacked
from classy.scoring.oracle import approximate_oracle
from classy.settings import ClassySettings
from classy.tuning.examples import Example

# There are few pyramids, so the model is log-linear and strongly shrunk.
_PENALTY = 0.1
_LEAST_PYRAMIDS = 2


def fit_content_model(examples: Sequence[Example], settings: ClassySettings) -> Network | None:
    """None unless some examples have pyramids. `settings` holds the oracle, whose best sentences are the ones judged.

    A sentence's target is the weight of the units that it carries, for each word, as a multiple of its task's mean.
    The scorer, which was fitted to people's annotations of extracts, says which units those are.
    """
    from sklearn.linear_model import PoissonRegressor

    tables, targets, names = [], [], []
    for example in examples:
        evidence, analysis = example.evidence, example.evidence.analysis
        if not example.pyramid or not (usable := analysis.selectable & ~evidence.known.old).any():
            continue
        oracle = approximate_oracle(evidence, settings)
        rows = best_first(oracle.rows)
        rows = rows[usable[rows]]
        rows = rows[: np.searchsorted(np.cumsum(analysis.token_counts[rows]), 15 * evidence.request.words) + 1]
        features = Content(evidence, oracle, rows).features
        units = example.pyramid.worth([analysis.sentences[row].text for row in rows.tolist()])
        density = units / (analysis.token_counts[rows] + 3)
        names = list(features)
        tables.append(stacked(features, len(rows)).T)
        targets.append(density / density.mean())
    if len(tables) < _LEAST_PYRAMIDS:
        return None
    table = np.vstack(tables).astype(float)
    centre, spread = table.mean(0), np.maximum(table.std(0), 0.05)
    model = PoissonRegressor(alpha=_PENALTY, solver="newton-cholesky")
    slopes = model.fit((table - centre) / spread, np.concatenate(targets)).coef_ / spread
    # Two rectified units of opposite sign make a straight line.
    sides = np.array([1, -1], np.float32)
    hidden = np.outer(slopes, sides).astype(np.float32)
    return Network(tuple(names), hidden, np.zeros(2, np.float32), sides, float(model.intercept_ - centre @ slopes))
