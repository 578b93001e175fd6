import numpy as np
import pytest
from scipy import stats

from classy.evaluation.rouge.nouveau import fit_coefficients, nouveau_rouge
from classy.evaluation.statistics.bootstrap import bootstrap_interval
from classy.evaluation.statistics.significance import TESTS, compare_runs, paired_tests


@pytest.mark.parametrize(("test", "oracle"), [("friedman", stats.friedmanchisquare), ("kruskal-wallis", stats.kruskal)])
def test_anova_equals_scipys_with_ties(test, oracle):
    scores = np.random.default_rng(0).integers(1, 5, (30, 4)) + np.array([0, 0, 1, 1])
    comparison = compare_runs("wxyz", scores, test)
    assert (comparison.statistic, comparison.p) == pytest.approx(tuple(oracle(*scores.T)))


def test_groups_follow_the_published_critical_difference():
    # Demšar 2006, table 5: q = 2.569 for four runs at 0.05.
    comparison = compare_runs("wxyz", [[4, 3, 2, 1]] * 14)
    assert 2 * comparison.margin == pytest.approx(2.569 * (4 * 5 / (6 * 14)) ** 0.5, abs=1e-3)
    assert comparison.groups == {"w": ("a",), "x": ("a", "b"), "y": ("b", "c"), "z": ("c",)}


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("topics", [1, 2, 40])
def test_identical_runs_never_differ(test, topics):
    scores = np.random.default_rng(0).random((topics, 1)) + np.array([0, 1e-16])
    comparison, paired = compare_runs("xy", scores, test), paired_tests(("x", "y"), scores)
    assert comparison.p == paired.wilcoxon_p == paired.t_test_p == 1
    assert comparison.groups["x"] == comparison.groups["y"]
    assert not paired.different


def test_four_wins_are_too_few_and_six_enough():
    scores = [[1 + topic, 0] for topic in range(6)]
    assert compare_runs("xy", scores[:4]).groups == {"x": ("a",), "y": ("a",)}
    paired = paired_tests(("x", "y"), scores)
    assert (paired.wilcoxon_p, paired.wins, paired.different) == (2 / 64, 6, True)


def test_bootstrap_is_seeded_and_near_the_normal_interval():
    values = np.random.default_rng(0).normal(size=2000)
    assert bootstrap_interval(values) == bootstrap_interval(values) != bootstrap_interval(values, seed=1)
    assert bootstrap_interval(values) == pytest.approx(
        stats.norm.interval(0.95, values.mean(), stats.sem(values)), abs=0.006
    )


def test_nouveau_rouge_and_its_refit():
    assert nouveau_rouge(0.07, 0.10) == pytest.approx(2.65, abs=0.005)
    earlier, update = np.random.default_rng(0).random((2, 9))
    assert fit_coefficients(earlier, update, 1 - 2 * earlier + 3 * update) == pytest.approx((1, -2, 3))
