"""Fit the model behind `classy evaluate --auto-pyramid`, and print its cross-validated agreement with people.

    python training/pyramid.py PANS...

Each argument is a folder of NIST's peer annotations. The shipped model has those of DUC 2006 and the 2007 updates.
"""

import argparse
import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from classy.evaluation.inputs.nist import visible_files
from classy.evaluation.pyramid.automatic import WEIGHTS, PyramidScorer, annotated_sentences
from classy.evaluation.pyramid.ducview import PeerAnnotation, read_peer_annotation
from classy.evaluation.pyramid.overlap import FEATURES, Wordings
from classy.evaluation.rouge import References
from classy.evaluation.statistics.bootstrap import bootstrap_interval

FOLDS = 5


class Judged(NamedTuple):
    year: str
    task: str
    annotation: PeerAnnotation
    features: np.ndarray  # (sentences, SCUs, FEATURES)
    found: np.ndarray  # (sentences, SCUs)


def read(folder):
    wordings = cache(Wordings)
    for path in visible_files(folder):
        annotation = read_peer_annotation(path)
        if sentences := annotated_sentences(annotation):
            task = next(part for part in path.name.upper().split(".") if part.startswith("D"))
            features = wordings(annotation.pyramid).features([text for text, _ in sentences])
            found = np.array([[scu.uid in uids for scu in annotation.pyramid.scus] for _, uids in sentences])
            yield Judged(str(folder), task, annotation, features, found)


def fit(summaries):
    """Learn from sentences; then scale the odds so that an SCU's likeliest sentence speaks for the summary."""
    by_sentence = LogisticRegression(C=10, solver="newton-cholesky").fit(
        np.concatenate([one.features.reshape(-1, len(FEATURES)) for one in summaries]),
        np.concatenate([one.found.ravel() for one in summaries]),
    )
    direction = by_sentence.coef_[0]
    by_summary = LogisticRegression(C=10, solver="newton-cholesky").fit(
        np.concatenate([(one.features @ direction).max(axis=0) for one in summaries])[:, None],
        np.concatenate([one.found.any(axis=0) for one in summaries]),
    )
    return np.append(direction * by_summary.coef_[0], by_summary.intercept_)


def correlations(summaries):
    """By year, a row a task: Pearson's r with people's scores, of the held-out model and of ROUGE-2."""
    # The sets of an update topic share a fold.
    topics = sorted({one.task.partition("-")[0] for one in summaries})
    folds = [topics.index(one.task.partition("-")[0]) % FOLDS for one in summaries]
    references = cache(lambda pyramid: References(model.text for model in pyramid.models))
    scorer = cache(lambda pyramid, fold: PyramidScorer(pyramid, coefficients=fits[fold]))
    fits = [fit([one for one, home in zip(summaries, folds, strict=True) if home != fold]) for fold in range(FOLDS)]
    scores = defaultdict(list)
    for (year, task, annotation, _, _), fold in zip(summaries, folds, strict=True):
        ours = scorer(annotation.pyramid, fold).score(annotation.text)
        rouge = references(annotation.pyramid).score(annotation.text).recall
        scores[year, task].append((annotation.modified_score, ours, rouge))
    table = defaultdict(list)
    for (year, _), rows in scores.items():
        table[year].append(np.corrcoef(rows, rowvar=False)[0, 1:])
    return {**table, "all": [row for rows in table.values() for row in rows]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="PANS")
    summaries = [one for folder in parser.parse_args().folders for one in read(folder)]
    for year, rows in correlations(summaries).items():
        ours, rouge = np.transpose(rows)
        low, high = bootstrap_interval(ours - rouge)
        figures = f"auto-pyramid {ours.mean():.3f}, ROUGE-2 {rouge.mean():.3f}, gain from {low:.3f} to {high:.3f}"
        print(f"{year}: {len(rows)} tasks, {figures}")
    coefficients = dict(zip((*FEATURES, "constant"), fit(summaries).round(4).tolist(), strict=True))
    stored = {"format": "classy-pyramid", "version": 1, "coefficients": coefficients}
    WEIGHTS.write_text(json.dumps(stored, indent=2) + "\n", "utf-8")
