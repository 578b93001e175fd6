from itertools import count, islice

import joblib
import pytest

from classy import ClassyError
from classy.parallel import parallel_map


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_keep_their_order(jobs):
    assert list(parallel_map(abs, range(0, -50, -1), jobs)) == list(range(50))


def test_one_job_is_lazy():
    assert list(islice(parallel_map(abs, count(), 1), 3)) == [0, 1, 2]


def test_jobs_must_be_positive():
    with pytest.raises(ClassyError, match="jobs"):
        parallel_map(abs, [], 0)


@pytest.mark.parametrize("backend", ["multiprocessing", "threading"])
def test_the_hosts_choice_of_backend_changes_nothing(backend):
    with joblib.parallel_config(backend):
        assert list(parallel_map(abs, [-1, -2], 2)) == [1, 2]


def test_inside_a_worker_of_the_host():
    source = "list(__import__('classy.parallel').parallel.parallel_map(abs, [-1, -2], 2))"
    assert joblib.Parallel(2, backend="multiprocessing")([joblib.delayed(eval)(source, {})]) == [[1, 2]]
