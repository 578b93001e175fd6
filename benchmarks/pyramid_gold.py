"""Pyramids as gold data for concepts and content units, and what the two evaluations share."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np

from classy.errors import ClassyError
from classy.evaluation.pyramid.ducview import read_pyramid
from classy.language import load_language
from classy.language.tokens import content_stems
from classy.numeric.arrays import Floats
from classy.numeric.spectral import recursive_clusterings

# A unit of content: its wording in each sentence that holds it.
Holders = dict[int, str]
# Settings were chosen on every other pyramid, by name.
HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2), "both": slice(None)}


@dataclass(frozen=True)
class Gold:
    """The sentences of a pyramid's model summaries, and its SCUs."""

    name: str
    sentences: Sequence[str]
    scus: Sequence[Holders]

    @property
    def stems(self) -> list[str]:
        return sorted(set(content_stems(" ".join(self.sentences), load_language("en"))))


class Agreement(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


def read_gold(folder: Path, half: str = "both") -> list[Gold]:
    """The .pyr files of the folder, in the order of their names."""
    paths = sorted(folder.glob("*.pyr"))[HALVES[half]]
    if not paths:
        raise ClassyError(f"{folder}: holds too few .pyr files")
    return [_gold(path) for path in paths]


def _gold(path: Path) -> Gold:
    pyramid = read_pyramid(path)
    sentences: list[str] = []
    places = []
    for model in pyramid.models:
        lines = model.text.split("\n")
        places.append((len(sentences), list(accumulate(len(line) + 1 for line in lines))))
        sentences += lines
    scus = []
    for scu in pyramid.scus:
        holders: Holders = {}
        for contributor in scu.contributors:
            first, ends = places[contributor.model]
            for part in contributor.parts:
                row = first + bisect_right(ends, (part.start + part.end) // 2)
                holders[row] = f"{holders.get(row, '')} {part.text}".strip()
        if holders:
            scus.append(holders)
    return Gold(path.stem, sentences, scus)


def mean_score(scores: Sequence[Agreement]) -> str:
    """Mean precision, recall and F1, as cells of a Markdown table."""
    return " | ".join(f"{mean:.3f}" for mean in np.mean([(*score, score.f1) for score in scores], axis=0))


def stem_counts(texts: Sequence[str], stems: Sequence[str]) -> Floats:
    """Texts by stems."""
    counts = [Counter(content_stems(text, load_language("en"))) for text in texts]
    return np.array([[row[stem] for stem in stems] for row in counts], float)


def spectral_clusterings(gold: Gold) -> Iterator[list[list[int]]]:
    """The sentences, clustered by the IDF-weighted cosine of their stems, at each depth of the recursion."""
    held = stem_counts(gold.sentences, gold.stems) > 0
    vectors = held * np.log(len(held) / held.sum(axis=0))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    affinity = vectors @ vectors.T
    np.fill_diagonal(affinity, 1)
    for clusters in recursive_clusterings(affinity):
        yield [rows.tolist() for rows in clusters]
