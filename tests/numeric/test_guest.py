"""Our numerics inside somebody else's program."""

import subprocess
import sys
import threading

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from classy.errors import ClassyError
from classy.numeric.program import Constraint, maximise
from classy.numeric.threads import one_thread

HOST = """
import sys, numpy as np, pulp
from classy.numeric.program import Constraint, maximise

def ours():
    best = maximise(np.array([5.0, 4, 3]), [Constraint([0, 1, 2], [5, 3, 3], 6)], np.array([1.0, 0, 0]), 3)
    assert best.tolist() == [0, 1, 1], best

def theirs():
    problem = pulp.LpProblem("host", pulp.LpMaximize)
    x = problem.add_variable("x", 0, 9, "Integer")
    problem += 1 * x
    problem += 2 * x <= 7
    problem.solve(pulp.HiGHS(msg=False, threads=2))
    assert round(x.value()) == 3

for turn in sys.argv[1:]:
    globals()[turn]()
"""


@pytest.mark.parametrize("turns", [("ours", "theirs", "ours"), ("theirs", "ours", "theirs")])
def test_the_host_may_use_highs_with_threads_of_its_own(turns):
    subprocess.run([sys.executable, "-c", HOST, *turns], check=True)


def test_a_failed_solve_is_an_error():
    with pytest.raises(ClassyError, match="HiGHS failed"):
        maximise(np.ones(1), [Constraint([0], [1], -1)], np.zeros(1), 1)


def test_overlapping_calls_give_the_host_its_threads_back():
    def threads():
        return {pool["filepath"]: pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    inside, may_leave = threading.Event(), threading.Event()

    def later_call():
        with one_thread():
            inside.set()
            may_leave.wait()

    with threadpool_limits(2, "blas"):
        before, other = threads(), threading.Thread(target=later_call)
        with one_thread():
            other.start()
            inside.wait()
            during = threads()
        may_leave.set()
        other.join()
        assert 1 in during.values()
        assert threads() == before
