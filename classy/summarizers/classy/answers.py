"""What a question asks of the pool and of the integer program."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from classy.numeric.arrays import Bools, Ints
from classy.numeric.coverage import Coverage
from classy.scoring.evidence import Evidence

if TYPE_CHECKING:
    from classy.summarizers.classy.pool import Pool

# What holding all the things that a question lists is worth, beside a direct answer.
_FACETS = 0.6


def on_the_question(evidence: Evidence, ranked: Ints) -> Ints:
    """The direct answers and, for each thing that the question lists, the two best rows that hold it."""
    words = evidence.facets
    if not len(words):
        return evidence.answers
    holds = evidence.analysis.content[:, words].toarray()[ranked] * evidence.analysis.selectable[ranked, None]
    return np.concatenate((evidence.answers, ranked[((holds > 0) & (holds.cumsum(0) <= 2)).any(1)]))


def _answering(evidence: Evidence, pool: "Pool") -> Bools:
    """Per candidate: it is a direct answer to the question, and no trim has taken the question's words out of it."""
    asked = np.isin(pool.terms, np.flatnonzero(evidence.answer_weights))
    held = pool.holds[:, asked].sum(1)
    most = np.maximum.reduceat(held, np.flatnonzero(np.diff(pool.group_of, prepend=-1)))
    return np.isin(pool.rows, evidence.answers)[pool.group_of] & (held == most[pool.group_of])


def with_answers(problem: Coverage, evidence: Evidence, pool: "Pool", prize: float) -> Coverage:
    """A direct answer earns `prize`, once."""
    asked = np.isin(pool.terms, evidence.facets) * _FACETS * prize / max(len(evidence.facets), 1)
    weights = problem.weights + np.pad(asked, (0, len(problem.weights) - len(asked)))
    holds = np.column_stack((problem.holds, _answering(evidence, pool)))
    return replace(problem, holds=holds, weights=np.append(weights, prize))
