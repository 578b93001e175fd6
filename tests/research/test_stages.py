import runpy
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.stats import chi2_contingency

import classy
from classy import stages

EXAMPLES = Path(__file__).parents[2] / "examples"
TEXTS = [
    "The ferry sank off the island at dawn. Divers raised a bell from the seabed.",
    "Gulls circled the quiet harbour.",
]


def favouring(problem, word="gull"):
    return [word in term.split() for term in problem.terms]


@pytest.mark.parametrize(("word", "opening"), [("gull", "Gulls"), ("diver", "Divers"), ("ferri", "The ferry")])
def test_own_weights_decide_the_summary(word, opening):
    method = stages.own_weights(lambda problem: favouring(problem, word), name="mine")
    summary = classy.summarize(TEXTS, words=9, method=method)
    assert (summary.method, summary.text.startswith(opening)) == ("mine", True)


def test_an_own_method_keeps_its_order_and_the_budget():
    summary = classy.summarize(TEXTS, words=13, method=stages.own_method(lambda problem: [2, 2, 1, 0]))
    assert summary.text == "Gulls circled the quiet harbour.\nDivers raised a bell from the seabed."


def test_a_problems_arrays_fit_each_other():
    def check(problem):
        by_sentence = problem.lengths, problem.selectable, problem.documents, problem.positions, problem.sentences
        by_term = problem.in_query, problem.signature, problem.oracle, problem.known_counts, problem.has_content
        assert 0 < problem.oracle.max() <= 1
        assert problem.matrix.shape == (3, len(problem.terms))
        assert {len(each) for each in by_sentence} == {3}
        assert {len(each) for each in by_term} == {len(problem.terms)}
        assert [problem.terms[at] for at in np.flatnonzero(problem.in_query)] == ["ferri"]
        assert {problem.terms[at] for at in problem.terms_in(["ferries sank"]).indices} == {
            "ferri",
            "sank",
            "ferri sank",
        }
        return [0]

    assert classy.summarize(TEXTS, "Which ferry?", method=stages.own_method(check)).sentences


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        (stages.own_weights(lambda problem: [1.0]), "one for each term"),
        (stages.own_weights(lambda problem: -np.ones(len(problem.terms))), "not negative"),
        (stages.own_method(lambda problem: [9]), "below 3"),
        (stages.own_method(lambda problem: None), "sentence numbers"),
    ],
)
def test_wrong_results_are_named(method, cause):
    with pytest.raises(classy.ClassyError, match=cause):
        classy.summarize(TEXTS, method=method)


def test_an_own_method_is_tuned_saved_and_run_in_workers(tmp_path):
    def nth(problem, place=0):
        return np.flatnonzero(problem.positions == place)

    tasks = [
        {"text": f"Gulls flew {n} miles. The ferry sank {n} times.", "summary": "The ferry sank."} for n in range(8)
    ]
    method = stages.own_method(nth, grid={"place": range(2)})
    assert classy.tune(tasks, tmp_path / "nth.json", method, folds=2, jobs=2).contests[0].tests.wins == 8
    classy.run(tasks, tmp_path / "run", method=method, weights=tmp_path / "nth.json", jobs=2)
    assert (tmp_path / "run" / "1").read_text() == "The ferry sank 0 times.\n"


def test_a_changed_function_is_never_mistaken_for_the_old_one(tmp_path):
    for row in 0, 1:
        classy.run([{"documents": TEXTS}], tmp_path, method=stages.own_method(lambda problem, row=row: [row]))
    assert (tmp_path / "1").read_text().startswith("Divers")


def test_the_example(tmp_path):
    report = runpy.run_path(str(EXAMPLES / "research" / "own_weights.py"))["compare"](
        EXAMPLES / "tasks.jsonl", tmp_path
    )
    assert "consensus against classy" in report or "classy against consensus" in report
    assert "Wilcoxon" in report
    assert any(
        path.read_text() != (tmp_path / "classy" / path.name).read_text() for path in tmp_path.glob("consensus/[!.]*")
    )


def test_signature_terms_against_scipy():
    counts, background = np.array([30, 5, 65]), np.array([100, 400, 9500])
    table = [[30, 70], [100, 9900]]
    statistic = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert stages.signature_terms(counts, background, statistic - 0.01).tolist() == [True, False, False]
    assert not stages.signature_terms(counts, background, statistic + 0.01).any()


@pytest.mark.parametrize("seed", range(5))
def test_the_stages_against_brute_force(seed):
    draw = np.random.default_rng(seed)
    matrix, weights, lengths = draw.random((6, 9)) < 0.4, draw.random(9), draw.integers(1, 6, 6)
    left, values, right = np.linalg.svd(matrix, full_matrices=False)
    assert stages.lsi(csr_array(matrix), 2) == pytest.approx(left[:, :2] * values[:2] @ right[:2])

    choices = [list(rows) for size in range(7) for rows in combinations(range(6), size)]
    best = max(weights @ matrix[rows].any(0) for rows in choices if lengths[rows].sum() <= 8)
    assert weights @ matrix[stages.cover(matrix, weights, lengths, 8)].any(0) == pytest.approx(best)

    distances = draw.random((5, 5))
    shortest = min(permutations([0, 1, 3, 4]), key=lambda rest: distances[(2, *rest[:-1]), rest].sum())
    assert stages.tour(distances, first=2).tolist() == [2, *shortest]


def test_qr_and_nmf_remove_what_is_repeated():
    matrix = [[2, 2, 0], [2, 2, 0], [0, 0, 1]]
    assert [each.tolist() for each in stages.qr(matrix, [5, 5, 5], 100)] == [[0, 2], [4, 1]]
    assert stages.nmf(matrix, [[1, 1, 0]]) == pytest.approx(np.array([[0, 0, 0], [0, 0, 0], [0, 0, 1]]))
    with pytest.raises(classy.ClassyError, match=r"lengths must have the shape \(3,\)"):
        stages.qr(matrix, [5], 100)


def test_the_stages_take_empty_input():
    nothing = np.zeros((0, 3))
    results = stages.lsi(nothing, 1), stages.qr(nothing, [], 9)[0], stages.nmf(nothing, nothing)
    assert not any(map(len, (*results, stages.cover(nothing, [1, 1, 1], [], 9), stages.tour(np.zeros((0, 0))))))
