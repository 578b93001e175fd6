from itertools import product

import numpy as np
import pytest

from classy.numeric import coverage
from classy.numeric.coverage import Coverage, best_choice


def random_problem(seed, items=11, terms=25):
    draw = np.random.default_rng(seed)
    return Coverage(
        values=draw.normal(0.2, 0.5, items),
        lengths=draw.integers(3, 30, items),
        holds=draw.random((items, terms)) < 0.25,
        weights=draw.random(terms),
        exclusive=draw.random((4, items)) < 0.2,
        budget=int(draw.integers(30, 90)),
    )


def worth(problem, chosen):
    return problem.values[chosen].sum() + problem.weights[problem.holds[chosen].any(0)].sum()


def is_allowed(problem, chosen):
    return problem.lengths[chosen].sum() <= problem.budget and (problem.exclusive[:, chosen].sum(1) <= 1).all()


def brute_force(problem):
    choices = map(np.flatnonzero, product((0, 1), repeat=len(problem.values)))
    return max(worth(problem, chosen) for chosen in choices if is_allowed(problem, chosen))


@pytest.mark.parametrize("most_listed", [0, 20_000], ids=["solver", "listing"])
@pytest.mark.parametrize("terms", [0, 25])
@pytest.mark.parametrize("seed", range(15))
def test_the_program_finds_what_brute_force_finds(seed, terms, most_listed, monkeypatch):
    monkeypatch.setattr(coverage, "_MOST_LISTED", most_listed)
    # Greedy search alone solves most problems of this size, so start from nothing.
    monkeypatch.setattr(coverage, "_greedy_choices", lambda problem: np.zeros((1, len(problem.values)), bool))
    problem = random_problem(seed, terms=terms)
    chosen = best_choice(problem)
    assert is_allowed(problem, chosen)
    assert worth(problem, chosen) == pytest.approx(brute_force(problem), abs=1e-4)


def test_the_program_improves_on_its_greedy_start_and_limits_keep_it_feasible():
    gains = []
    for seed in range(12):
        problem = random_problem(seed, items=40, terms=90)
        greedy, limited = best_choice(problem, nodes=0), best_choice(problem, shortlist=20, nodes=2)
        assert is_allowed(problem, greedy) and is_allowed(problem, limited)
        assert worth(problem, limited) >= worth(problem, greedy) - 1e-4
        gains.append(worth(problem, best_choice(problem)) - worth(problem, greedy))
    assert min(gains) > -1e-4
    assert max(gains) > 0.01


def test_nothing_is_chosen_when_nothing_fits():
    problem = Coverage(np.ones(2), np.array([5, 6]), np.zeros((2, 0), bool), np.zeros(0), np.zeros((0, 2), bool), 4)
    assert best_choice(problem).tolist() == []
