"""Fit the model that tells retellings from news, and print its cross-validated figures.

    python training/retelling.py EVENTS.jsonl TASKS.jsonl

Each line of the file is a day of a news timeline: its `id` (EVENT-DAY), the `known` days, the last of them `retold` by
another writer, and the `fresh` day. The articles of the task file, DUC 2007's updates for the shipped model, give
news on one subject, and labels/retelling_pairs.txt gives near misses.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from articles import LABELS
from sklearn.linear_model import LogisticRegression

from classy import Collection, Document, split
from classy.readers import load_documents, read_tasks
from classy.scoring.novelty import Novelty
from classy.scoring.retelling import FEATURES, WEIGHTS

# Low, since the rules have already objected to most of what is news.
THRESHOLD = 0.15
ARTICLES = 8  # of each task


class Example(NamedTuple):
    source: str
    group: str
    text: str
    is_retold: bool
    share: float  # of its day's words
    is_repeated: bool
    features: list[float] | None  # None if it never reaches the model
    objection: str | None


def examples(source, group, known, documents):
    analysis = Collection([Document(str(number), text) for number, (_, text) in enumerate(documents)], known).analysis
    novelty = analysis.derived(Novelty)
    for row in np.flatnonzero(analysis.selectable).tolist():
        text, (is_retold, whole) = analysis.sentences[row].text, documents[analysis.document_of[row]]
        share = len(text.split()) / len(whole.split())
        features = objection = None
        if novelty.may_retell[row]:
            retelling, partner = novelty.comparison.retelling(row)
            features = retelling.features()
            objection = retelling.objection() or (
                None if novelty.comparison.allows(row, retelling, partner) else "facts"
            )
        yield Example(source, group, text, is_retold, share, novelty.repeated[row], features, objection)


def timelines(path):
    for day in map(json.loads, path.read_text("utf-8").splitlines()):
        documents = [(True, day["retold"]), (False, day["fresh"])]
        yield from examples("timelines", day["id"].rpartition("-")[0], day["known"], documents)


def articles(path):
    """An article seldom says a thing twice: every other sentence is news to a reader of the rest."""
    for task in read_tasks(path):
        for document in load_documents(task.documents)[:ARTICLES]:
            sentences = split(document)
            if len(sentences) > 1:
                yield from examples(
                    "articles", task.id[:5], " ".join(sentences[::2]), [(False, " ".join(sentences[1::2]))]
                )


def near_misses():
    blocks = (LABELS / "retelling_pairs.txt").read_text("utf-8").split("\n\n")[1:]
    for number, block in enumerate(blocks):
        known, *lines = block.splitlines()
        documents = [(line[0] == "+", line[2:]) for line in lines]
        yield from examples("near misses", f"fold {number % 5}", known[2:], documents)


def fit(chosen):
    """It judges only what no rule objects to, but learns from all that comes near the known."""
    chosen = [each for each in chosen if each.features]
    return LogisticRegression(C=3).fit([each.features for each in chosen], [each.is_retold for each in chosen])


def cross_validated(every):
    """Per example: its chance of being a retelling, by a model that has seen nothing of its event."""
    models = {group: fit(each for each in every if each.group != group) for group in {each.group for each in every}}
    return [
        models[each.group].predict_proba([each.features])[0, 1] if each.features and not each.objection else 0
        for each in every
    ]


def report(every, chances):
    for source in ("timelines", "near misses", "articles"):
        for threshold in (THRESHOLD, 0.3, 0.5, 0.75):
            words = np.zeros((2, 2))
            for each, chance in zip(every, chances, strict=True):
                if each.source == source:
                    words[int(each.is_retold), int(each.is_repeated or chance >= threshold)] += each.share
            shares = words / words.sum(1, keepdims=True).clip(1e-9)
            print(f"{source:12} threshold {threshold}: repeated {shares[1, 0]:.3f}, lost {shares[0, 1]:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=Path)
    parser.add_argument("tasks", type=Path)
    given = parser.parse_args()
    every = [*timelines(given.events), *near_misses(), *articles(given.tasks)]
    report(every, cross_validated(every))
    model = fit(every)
    fitted = {
        "format": "classy-retelling",
        "version": 1,
        "weights": dict(zip(FEATURES, model.coef_[0].round(3).tolist(), strict=True)),
        "intercept": round(model.intercept_[0], 3),
        "threshold": THRESHOLD,
    }
    WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", "utf-8")
