"""Do concepts or content units make better terms for the summarizer to cover? ROUGE-2 recall, with intervals.

    python benchmarks/content_terms.py TASKS...

Each variant chooses among the same best sentences with the same program. A concept or unit weighs as many documents as
hold it. The word pairs' weights are cross-validated by topic.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from classy.evaluation.statistics.bootstrap import bootstrap_interval
from classy.language import load_language
from classy.numeric.arrays import best_first, incidence, used_columns
from classy.numeric.coverage import Coverage, best_choice
from classy.redundancy.concepts import concept_graph
from classy.redundancy.units import find_units
from classy.scoring.oracle import approximate_oracle
from classy.settings import ClassySettings, Request
from classy.tuning.crossval import cross_validate
from classy.tuning.examples import Example, load_examples

SENTENCES = 100
ADDED_SHARE = 0.25


def as_terms(held: Sequence[Sequence[int]], documents: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows, columns = np.array([(row, term) for row, terms in enumerate(held) for term in terms], int).reshape(-1, 2).T
    holds = incidence(rows, columns, (len(held), columns.max(initial=0) + 1)).toarray() > 0
    return holds, np.array([len(set(documents[holders])) for holders in holds.T], float)


def scores(example: Example, settings: ClassySettings) -> dict[str, float]:
    analysis, budget = example.evidence.analysis, example.evidence.request.words
    oracle = approximate_oracle(example.evidence, settings)
    rows = best_first(oracle.rows * analysis.selectable)[:SENTENCES]
    texts = [analysis.sentences[row].text for row in rows]
    terms, holds = used_columns(analysis.matrix[rows], bool)
    weights = oracle.terms[terms]
    variants = {"word pairs": (holds, weights)}
    for name, held in (
        ("concepts", concept_graph(texts, analysis.language).concepts_of),
        ("units", find_units(texts, analysis.language).units_of),
    ):
        variants[name] = more_holds, more = as_terms(held, analysis.document_of[rows])
        scale = ADDED_SHARE * (holds @ weights).sum() / max((more_holds @ more).sum(), 1)
        variants[f"word pairs and {name}"] = np.hstack((holds, more_holds)), np.concatenate((weights, scale * more))
    lengths = np.array([len(text.split()) for text in texts])
    results = {}
    for name, covered in variants.items():
        problem = Coverage(1e-6 * lengths, lengths, *covered, np.zeros((0, len(rows)), bool), budget)
        results[name] = example.rouge("\n".join(texts[at] for at in best_choice(problem, shortlist=30, nodes=50)))
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="+", type=Path)
    examples = list(load_examples(parser.parse_args().tasks, Request(), load_language("en")))
    columns = defaultdict(list)
    for fold in cross_validate(examples, "classy", 5, progress=True):
        for index in fold.summaries:
            for name, score in scores(examples[index], fold.settings).items():
                columns[name].append(score)
    print("| terms | ROUGE-2 | 95% interval of the change |\n|---|---|---|")
    for name, column in columns.items():
        low, high = bootstrap_interval(np.subtract(column, columns["word pairs"]))
        print(f"| {name} | {np.mean(column):.4f} | {low:+.4f} to {high:+.4f} |")
