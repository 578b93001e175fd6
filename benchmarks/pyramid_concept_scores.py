"""Thadani and McKeown's evaluation of a concept graph against a pyramid, and their two baselines."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from pyramid_gold import Agreement, Gold, Holders, spectral_clusterings
from scipy.optimize import linear_sum_assignment

from classy.language import load_language
from classy.language.tokens import content_stems
from classy.redundancy.concepts import concept_graph


def score_concepts(concepts: Sequence[Holders], gold: Gold, least_match: float) -> Agreement:
    """Precision and recall of the graph's edges, among concepts and SCUs that two or more sentences hold.

    Concepts are matched one to one with SCUs, by the longest common subsequence of nuggets and contributors; a match
    counts if it exceeds `least_match`. An edge is right if the concept's SCU has a contributor in that sentence.
    """
    concepts, scus = _repeated(concepts), _repeated(gold.scus)
    if not concepts or not scus:
        return Agreement(0, 0)
    likeness = np.array([[_likeness(concept, scu) for scu in scus] for concept in concepts])
    likeness[likeness <= least_match] = 0
    matches = zip(*linear_sum_assignment(likeness, maximize=True), strict=True)
    right = sum(len(concepts[i].keys() & scus[j].keys()) for i, j in matches if likeness[i, j])
    return Agreement(right / sum(map(len, concepts)), right / sum(map(len, scus)))


def _repeated(units: Sequence[Holders]) -> list[Holders]:
    return [unit for unit in units if len(unit) > 1]


def _likeness(concept: Holders, scu: Holders) -> float:
    """The mean, over the nuggets, of the overlap with the closest contributor."""
    contributors = tuple(scu.values())
    return sum(_best_overlap(nugget, contributors) for nugget in concept.values()) / len(concept)


@lru_cache(1 << 16)
def _best_overlap(nugget: str, contributors: tuple[str, ...]) -> float:
    return max(overlap(_stems(nugget), _stems(contributor)) for contributor in contributors)


@lru_cache(1 << 12)
def _stems(text: str) -> list[str]:
    return content_stems(text, load_language("en"))


def overlap(first: Sequence[str], second: Sequence[str]) -> float:
    """The length of the longest common subsequence, over the mean length of the two."""
    lengths = [0] * (len(second) + 1)
    for word in filter(second.__contains__, first):
        above = lengths[:]
        for j, other in enumerate(second):
            lengths[j + 1] = above[j] + 1 if word == other else max(above[j + 1], lengths[j])
    return 2 * lengths[-1] / (len(first) + len(second) or 1)


def graph_concepts(gold: Gold, alignment: str) -> list[Holders]:
    graph = concept_graph(gold.sentences, load_language("en"), alignment)
    return [{nugget.sentence: nugget.text for nugget in concept} for concept in graph.concepts]


def random_concepts(gold: Gold, runs: int = 100) -> Iterator[list[Holders]]:
    """Random graphs with the gold graph's number of concepts, and its distribution of concepts per sentence."""
    scus, rng = _repeated(gold.scus), random.Random(0)
    degrees = [sum(row in scu for scu in scus) for row in range(len(gold.sentences))]
    for _ in range(runs):
        concepts: list[Holders] = [{} for _ in scus]
        for row, sentence in enumerate(gold.sentences):
            for concept in rng.sample(concepts, rng.choice(degrees)):
                concept[row] = sentence
        yield concepts


def clustered_concepts(gold: Gold) -> Iterator[list[Holders]]:
    """Each cluster as a concept, at every depth of the recursion."""
    for clusters in spectral_clusterings(gold):
        yield [{row: gold.sentences[row] for row in rows} for rows in clusters]
