"""The pipeline as a whole, against CLASSY 2010 worked out with plain sets and loops, and a floor on quality."""

import random
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

import classy
from classy.settings import ClassySettings

TASKS = Path(__file__).parents[2] / "examples" / "tasks.jsonl"
NOUNS = [
    "harbour",
    "ferry",
    "pilot",
    "anchor",
    "cargo",
    "crane",
    "dock",
    "hull",
    "mast",
    "rope",
    "sail",
    "storm",
    "tide",
    "wharf",
    "barge",
    "buoy",
    "canal",
    "coast",
    "gull",
    "lock",
    "net",
    "oar",
    "pier",
    "reef",
]
QUERY = {"ferry", "storm"}
BUDGET = 26
# No word passes this threshold, so the background plays no part.
SETTINGS = ClassySettings(signature_threshold=1000, least_terms=0, lsi_rank=0.3)


def cluster(seed):
    """Twelve sentences as lists of nouns. Every third opens a document."""
    draw = random.Random(seed)
    return [draw.sample(NOUNS, draw.randint(5, 9)) for _ in range(12)]


def written(nouns):
    return f"The {' '.join(nouns)}."


def worked(sentences, lsi=True, qr=True):
    on_topic = [nouns for nouns in sentences if QUERY & set(nouns)]
    chance = {noun: 0.3 * (noun in QUERY) + 0.4 * fmean(noun in each for each in on_topic) for noun in NOUNS}
    matrix = np.array([[noun in nouns and chance[noun] > 0 for noun in NOUNS] for nouns in sentences], float)
    for at, nouns in enumerate(sentences):
        matrix[at] *= fmean(map(chance.get, nouns)) * (1.25 if at % 3 == 0 else 1) / matrix[at].sum()
    if lsi:
        left, sizes, right = np.linalg.svd(matrix)
        matrix = (left[:, :3] * sizes[:3] @ right[:3]).clip(0)
    lengths, gains = [len(nouns) + 1 for nouns in sentences], {}
    while qr and sum(lengths[at] for at in gains) <= 2 * BUDGET:
        pivot = matrix.sum(1).argmax()
        gains[pivot] = matrix[pivot].sum()
        direction = matrix[pivot] / np.linalg.norm(matrix[pivot])
        matrix = np.array([(row - row @ direction * direction).clip(0) for row in matrix])
    gains = gains or dict(enumerate(matrix.sum(1)))
    choices = (each for size in range(1, 5) for each in combinations(gains, size))
    fitting = (each for each in choices if sum(lengths[at] for at in each) <= BUDGET)
    return {written(sentences[at]) for at in max(fitting, key=lambda each: sum(gains[at] * lengths[at] for at in each))}


@pytest.mark.parametrize("seed", range(12))
def test_classy_2010_chooses_what_the_talk_s_steps_give(seed):
    sentences = cluster(seed)
    documents = [" ".join(map(written, sentences[at : at + 3])) for at in range(0, 12, 3)]
    summary = classy.summarize(documents, " ".join(sorted(QUERY)), words=BUDGET, method="classy-2010", weights=SETTINGS)
    assert {sentence.text for sentence in summary.sentences} == worked(sentences)


@pytest.mark.parametrize("stage", ["lsi", "qr"])
def test_the_worked_cases_depend_on_each_stage(stage):
    assert sum(worked(cluster(seed)) != worked(cluster(seed), **{stage: False}) for seed in range(12)) >= 3


@pytest.mark.parametrize("method", ["classy", "classy-2010"])
def test_quality_on_the_examples_has_a_floor(method, tmp_path):
    """Random sentences score 0.07 to 0.15 here, and both methods 0.22."""
    classy.run(TASKS, tmp_path / "run", method=method, fill=True)
    assert classy.evaluate([tmp_path / "run"], TASKS).runs["run"]["rouge-2"]["recall"] > 0.19
