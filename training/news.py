"""Fit the two models of an update, and print what updates then hold, cross-validated by topic.

    python training/news.py TASKS...

The task files are those of DUC 2004 and 2006, whose articles labels/news_updates.txt parts into known and new ones.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
from articles import articles_in, checksum, items
from sklearn.linear_model import LogisticRegression, PoissonRegressor

from classy import Collection
from classy.scoring import news
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features, stacked
from classy.scoring.oracle import approximate_oracle
from classy.settings import Request
from classy.summarizers.summary import selection_of
from classy.summarizers.weights import load_settings

GRADES = ("main", "useful", "old", "overtaken", "minor")
FOLDS = 5
# A sentence is worth 1 for being a main one, and this much for telling all the facts: the two labellings count alike.
FACTS = 8
SETTINGS = load_settings("classy")


class Update(NamedTuple):
    evidence: Evidence
    judged: news.News
    grades: np.ndarray  # per row
    tells: np.ndarray  # (rows, facts)
    weights: np.ndarray  # per fact; they add up to 1


def updates(task_files: Sequence[Path]) -> Iterator[Update]:
    labelled = dict(items("news_updates.txt"))
    found = articles_in(task_files, set(labelled))
    for name, lines in labelled.items():
        labels = {key: value.split() for key, value in lines}
        known, new = ([found[name, each] for each in labels[part]] for part in ("known", "new"))
        analysis = Collection([each.document for each in new], [each.document for each in known]).analysis
        sums = [checksum(sentence.text) for sentence in analysis.sentences]
        grade_of = {each: grade for grade in GRADES[:-1] for each in labels[grade]}
        facts = [(int(key[-1]), np.isin(sums, value.split())) for key, value in lines if key.startswith("fact")]
        weights, tells = map(np.array, zip(*facts, strict=True))
        evidence = Evidence(analysis, Request(new[0].task.query, new[0].task.title))
        judged = news.News(evidence, approximate_oracle(evidence, SETTINGS), SETTINGS.content_model)
        grades = np.array([grade_of.get(each, "minor") for each in sums])
        yield Update(evidence, judged, grades, tells.T, weights / weights.sum())


def fitted(model: Any, features: list[Features], targets: list[np.ndarray], kept: np.ndarray) -> news.Model:
    table = np.hstack([stacked(own, len(each)) for own, each in zip(features, targets, strict=True)]).T[kept]
    centre, spread = table.mean(0), table.std(0)
    model.fit(((table - centre) / spread).astype(float), np.concatenate(targets)[kept])
    slopes = model.coef_.ravel() / spread
    values = np.append(slopes, model.intercept_ - centre @ slopes).round(3).tolist()
    return dict(zip([*features[0], "bias"], values, strict=True))


def models(examples: Sequence[Update]) -> dict[str, news.Model]:
    """Minor sentences were not judged for being known, nor old ones for their worth."""
    grades = [each.grades[each.judged.rows] for each in examples]
    told = [each.tells[each.judged.rows] @ each.weights for each in examples]
    worth = [FACTS * facts + (own == "main") for facts, own in zip(told, grades, strict=True)]
    familiar = (
        LogisticRegression(C=0.03, solver="newton-cholesky"),
        [each.judged.familiar_features for each in examples],
    )
    worthy = PoissonRegressor(alpha=0.01, solver="newton-cholesky"), [each.judged.worth_features for each in examples]
    return {
        "familiar": fitted(*familiar, [own == "old" for own in grades], np.concatenate(grades) != "minor"),
        "worth": fitted(*worthy, worth, np.concatenate(grades) != "old"),
    }


def figures(evidence: Evidence, example: Update) -> list[float]:
    """The weight of the facts that it tells; then the share of the budget that goes to each grade."""
    picks = selection_of(evidence, "classy", SETTINGS).picks
    rows, words = [pick.row for pick in picks], np.array([len(pick.text.split()) for pick in picks])
    shares = (words[example.grades[rows] == grade].sum() / evidence.request.words for grade in GRADES)
    return [example.tells[rows].any(0) @ example.weights, *shares]


def main() -> None:
    examples = list(updates([Path(each) for each in sys.argv[1:]]))
    rows: dict[str, list[list[float]]] = {"without known": [], "with known": []}
    for fold in range(FOLDS):
        own = models([each for at, each in enumerate(examples) if at % FOLDS != fold])
        with patch.object(news, "shipped_models", return_value=own):
            for example in examples[fold::FOLDS]:
                evidence = example.evidence
                afresh = Evidence(Collection(evidence.analysis.documents).analysis, evidence.request)
                rows["without known"].append(figures(afresh, example))
                rows["with known"].append(figures(evidence, example))
    print(" " * 14, *(f"{name:>9}" for name in ("facts", *GRADES)))
    for name, found in rows.items():
        print(f"{name:14}", *(f"{value:9.3f}" for value in np.mean(found, 0)))
    news.WEIGHTS.write_text(json.dumps(models(examples), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
