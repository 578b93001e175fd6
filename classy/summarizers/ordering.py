"""The order in which chosen sentences are read."""

from collections import defaultdict

import numpy as np

from classy.numeric.arrays import used_columns
from classy.numeric.tour import short_path
from classy.summarizers.candidates import Candidate
from classy.text.analysis import Analysis

_SAME_DOCUMENT = 1.6


def by_overlap(analysis: Analysis, chosen: list[Candidate], first: int, seed: int) -> list[Candidate]:
    """From `chosen[first]`, a short path on which neighbours share many terms, the more so within one document."""
    rows = np.array([candidate.row for candidate in chosen])
    terms = used_columns(analysis.content[rows])[1]
    shared = terms @ terms.T
    sizes = np.sqrt(np.maximum(shared.diagonal(), 1))
    documents = analysis.document_of[rows]
    likeness = shared * np.where(documents[:, None] == documents, _SAME_DOCUMENT, 1) / np.outer(sizes, sizes)
    return [chosen[index] for index in short_path(1 - likeness, first, seed)]


def names_first(ordered: list[Candidate], bare: dict[Candidate, set[str]], full: dict[Candidate, set[str]]) -> None:
    """Moves each sentence that gives a name in full ahead of those that use the surname alone."""
    for candidate in list(ordered):
        at = ordered.index(candidate)
        met: set[str] = set()
        for place, earlier in enumerate(ordered[:at]):
            if (bare[earlier] - met) & full[candidate]:
                ordered.insert(place, ordered.pop(at))
                break
            met |= full[earlier]


def in_source_order(analysis: Analysis, ordered: list[Candidate]) -> list[Candidate]:
    """Each document keeps its places in the summary, and fills them in its own order."""
    waiting = defaultdict(list)
    for candidate in sorted(ordered, key=lambda candidate: -candidate.row):
        waiting[analysis.document_of[candidate.row]].append(candidate)
    return [waiting[analysis.document_of[candidate.row]].pop() for candidate in ordered]
