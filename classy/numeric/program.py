"""Small integer programs, stated in PuLP and solved by HiGHS in this process."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from classy.errors import ClassyError
from classy.numeric.arrays import Floats

# On programs this small, with a good start, HiGHS spends most of its time preparing unless told not to.
_LEAN = {
    "presolve": "off",
    "mip_allow_restart": False,
    "mip_detect_symmetry": False,
    "mip_heuristic_effort": 0.0,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_find_analytic_centre": False,
    "mip_pool_soft_limit": 1,
    "mip_pscost_minreliable": 0,
}


class Constraint(NamedTuple):
    """The sum of `coefficients` times the variables numbered `variables` is at most `limit`."""

    variables: Sequence[int]
    coefficients: Sequence[float]
    limit: float


def maximise(
    gains: Floats, constraints: Iterable[Constraint], start: Floats, binary: int, nodes: int | None = None
) -> Floats:
    """The x in [0, 1] with the largest `gains @ x`; its first `binary` entries are 0 or 1.

    `start` must be feasible. With `nodes`, the search stops after that many and returns the best found: unlike a time
    limit, that gives the same answer on every run.
    """
    import highspy
    import pulp

    # The quick way to state a sum, in PuLP 4 and in PuLP 3.
    weighted_sum = getattr(pulp, "lpSum_vars_coefs", pulp.LpAffineExpression)
    problem = pulp.LpProblem("program", pulp.LpMaximize)
    # PuLP 3 orders columns by name.
    x = [problem.add_variable(f"x{i:09}", 0, 1, "Integer" if i < binary else "Continuous") for i in range(len(gains))]
    problem += weighted_sum(zip(x, gains.tolist(), strict=True))
    for variables, coefficients, limit in constraints:
        problem += weighted_sum(zip(map(x.__getitem__, variables), coefficients, strict=True)) <= limit

    solver = pulp.HiGHS(msg=False, gapRel=0, threads=1, **_LEAN, **({"mip_max_nodes": nodes} if nodes else {}))

    def run_from_start(program: Any, **_: Any) -> None:
        program.solverModel.setSolution(len(start), np.arange(len(start), dtype=np.int32), start.astype(float))
        # HiGHS keeps a scheduler for each calling thread, and refuses to run if that has another size. In a thread of
        # our own we neither meet the host program's scheduler nor leave it ours.
        with ThreadPoolExecutor(1) as apart:
            apart.submit(program.solverModel.run).result()

    # PuLP 3 cannot pass HiGHS a start, and has no name for the status that a node limit leaves.
    solver.callSolver = run_from_start
    with suppress(KeyError):
        problem.solve(solver)
    status, solution = problem.solverModel.getModelStatus(), problem.solverModel.getSolution()
    if status not in (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kSolutionLimit):
        raise ClassyError(f"the solver HiGHS failed: {problem.solverModel.modelStatusToString(status)}")
    if not solution.value_valid:
        return start
    values = np.array(solution.col_value)
    values[:binary] = values[:binary].round()
    return values
