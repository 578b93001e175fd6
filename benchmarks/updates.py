"""What NMF does for an update: `python benchmarks/updates.py EVENTS.jsonl TASKS.jsonl`.

The first file is that of training/retelling.py. With room for one day, a summary should be of the fresh day. The second
is a task file whose tasks have `known` documents and references.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

from classy import Collection, Document
from classy.evaluation.rouge import References
from classy.readers import read_tasks
from classy.scoring.novelty import Known
from classy.settings import Request
from classy.summarizers.summary import summary_of
from classy.summarizers.weights import load_settings

VARIANTS = {
    "no NMF": (0, False),
    "on terms, weight 0.25": (0.25, False),
    "on terms, weight 1": (1, False),
    "on sentences": (0, True),
}


explained = Known.explained


def the_same_for_all(known, rows):
    return explained(known, rows).mean()


def fresh_share(summary):
    return sum(len(each.text.split()) for each in summary.sentences if each.document == "fresh") / max(summary.words, 1)


events, tasks = map(Path, sys.argv[1:])
days = [
    (
        Collection([Document(name, day[name]) for name in ("retold", "fresh")], day["known"]).analysis,
        len(day["fresh"].split()),
    )
    for day in map(json.loads, events.read_text("utf-8").splitlines())
]
updates = [(Collection(task.documents, task.known).analysis, task) for task in read_tasks(tasks) if task.known]
for name, (weight, on_sentences) in VARIANTS.items():
    settings = replace(load_settings("classy", None), update_weight=weight)
    with patch.object(Known, "explained", explained if on_sentences else the_same_for_all):
        fresh = fmean(
            fresh_share(summary_of(day, Request(words=max(words, 20)), "classy", settings)) for day, words in days
        )
        texts = [summary_of(each, Request(task.query, task.title), "classy", settings).text for each, task in updates]
    recall = fmean(
        References(task.references).score(text).recall for text, (_, task) in zip(texts, updates, strict=True)
    )
    print(f"{name:22} fresh {fresh:.3f}  ROUGE-2 {recall:.3f}")
