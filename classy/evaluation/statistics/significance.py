"""Which runs differ: ANOVA on ranks with Tukey's HSD (Hochberg and Tamhane 1987), and paired tests for two."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np
from numpy.typing import ArrayLike, NDArray

from classy.evaluation.statistics.bootstrap import bootstrap_interval

Matrix = NDArray[np.float64]

# Scores that differ only by the order of a sum are ties.
_DECIMALS = 12


@dataclass(frozen=True)
class Comparison:
    """Two runs differ if their intervals, `mean_ranks` ± `margin`, lie apart. Then they share no letter of `groups`."""

    test: str
    topics: int
    statistic: float
    p: float
    alpha: float
    mean_ranks: dict[str, float]
    margin: float
    groups: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class PairedTests:
    """Of the first run less the second. `different` is Wilcoxon's verdict; `t_test_p` is None where t is undefined."""

    runs: tuple[str, str]
    difference: float
    interval: tuple[float, float]
    wins: int
    ties: int
    losses: int
    wilcoxon_p: float
    t_test_p: float | None
    different: bool


def _friedman(scores: Matrix) -> tuple[Matrix, float, float]:
    """Ranks within each topic, their variance, and the least p-value that so few topics allow."""
    from scipy.stats import rankdata

    ranks = rankdata(scores, axis=1)
    topics, runs = scores.shape
    return ranks, ranks.var(axis=1, ddof=1).mean(), math.exp((1 - topics) * math.lgamma(runs + 1))


def _kruskal_wallis(scores: Matrix) -> tuple[Matrix, float, float]:
    """The same for ranks among all scores."""
    from scipy.stats import rankdata

    ranks = rankdata(scores).reshape(scores.shape)
    topics, runs = scores.shape
    least = math.lgamma(runs + 1) + runs * math.lgamma(topics + 1) - math.lgamma(scores.size + 1)
    return ranks, ranks.var(ddof=1), min(1.0, math.exp(least))


TESTS: dict[str, Callable[[Matrix], tuple[Matrix, float, float]]] = {
    "friedman": _friedman,
    "kruskal-wallis": _kruskal_wallis,
}


def compare_runs(names: Sequence[str], scores: ArrayLike, test: str = "friedman", alpha: float = 0.05) -> Comparison:
    """`scores` is (topics, runs), and higher is better. Using the ranks' own variance corrects for ties."""
    from scipy.stats import chi2, studentized_range

    ranks, variance, least_p = TESTS[test](np.round(np.asarray(scores, dtype=float), _DECIMALS))
    topics, runs = ranks.shape
    means = ranks.mean(axis=0)
    statistic = float(topics * ((means - means.mean()) ** 2).sum() / variance) if variance else 0.0
    p = max(float(chi2.sf(statistic, runs - 1)), least_p)
    margin = float(studentized_range.ppf(1 - alpha, runs, np.inf)) * math.sqrt(variance / topics) / 2
    if p >= alpha:
        # Tukey's test follows only an ANOVA that found something, so no two intervals may lie apart.
        margin = max(margin, float(np.ptp(means)) / 2)
    mean_ranks = dict(zip(names, means.tolist(), strict=True))
    return Comparison(test, topics, statistic, p, alpha, mean_ranks, margin, _groups(mean_ranks, 2 * margin))


def _groups(mean_ranks: dict[str, float], reach: float) -> dict[str, tuple[str, ...]]:
    """A letter for each longest stretch of runs, best first, in which no two differ."""
    order = sorted(mean_ranks, key=lambda name: -mean_ranks[name])
    stretches: list[list[str]] = []
    for start, best in enumerate(order):
        stretch = [name for name in order[start:] if mean_ranks[best] - mean_ranks[name] <= reach]
        if not stretches or stretch[-1] != stretches[-1][-1]:
            stretches.append(stretch)
    letters = [f"{ascii_lowercase[number % 26]}{number // 26 or ''}" for number in range(len(stretches))]
    return {
        name: tuple(letter for letter, stretch in zip(letters, stretches, strict=True) if name in stretch)
        for name in mean_ranks
    }


def paired_tests(names: tuple[str, str], scores: ArrayLike, alpha: float = 0.05, seed: int = 0) -> PairedTests:
    """Two-sided tests on a (topics, 2) table."""
    from scipy.stats import ttest_1samp, wilcoxon

    first, second = np.asarray(scores, dtype=float).T
    differences = np.round(first - second, _DECIMALS)
    wins, losses = int((differences > 0).sum()), int((differences < 0).sum())
    wilcoxon_p = float(wilcoxon(differences[differences != 0]).pvalue) if wins + losses > 1 else 1.0
    t_test_p = None if wins + losses else 1.0
    if np.ptp(differences):
        t_test_p = float(ttest_1samp(differences, 0).pvalue)
    return PairedTests(
        runs=names,
        difference=float(differences.mean()),
        interval=bootstrap_interval(differences, 1 - alpha, seed=seed),
        wins=wins,
        ties=len(differences) - wins - losses,
        losses=losses,
        wilcoxon_p=wilcoxon_p,
        t_test_p=t_test_p,
        different=wilcoxon_p < alpha,
    )
