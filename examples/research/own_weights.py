"""Replace the oracle by an idea of one's own, tune it, and compare the two runs.

python examples/research/own_weights.py examples/tasks.jsonl runs
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import classy
from classy.render.evaluation import render_text
from classy.stages import Problem, own_weights


def consensus(problem: Problem, power: float = 1.0, query_bonus: float = 1.0) -> NDArray[np.float64]:
    """A term weighs more the more documents hold it, and more again near the question's words."""
    on_topic = problem.matrix @ problem.in_query > 0
    near_query = problem.matrix.T @ on_topic > 0
    spread = problem.document_counts / problem.document_counts.max()
    return np.asarray(problem.has_content * spread**power * (1 + query_bonus * near_query))


def compare(tasks: Path, folder: Path) -> str:
    method = own_weights(consensus, grid={"power": (1, 2, 3), "query_bonus": (0, 1, 3)})
    classy.run(tasks, folder / "classy")
    # Held out: each summary comes from settings that did not see its topic. Use the file on other tasks.
    classy.tune(tasks, folder / "consensus.json", method, held_out=folder / "consensus")
    return render_text(classy.evaluate([folder / "classy", folder / "consensus"], tasks, metrics="rouge-2,rouge-su4"))


if __name__ == "__main__":
    print(compare(Path(sys.argv[1]), Path(sys.argv[2])), end="")
