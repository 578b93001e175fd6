"""The order in which chosen sentences are read."""

from collections import defaultdict

import numpy as np

from classy.numeric.arrays import Floats, best_first, used_columns
from classy.numeric.tour import short_path
from classy.scoring.evidence import Evidence
from classy.summarizers.pool import Candidate
from classy.summarizers.reading import Surnames
from classy.text.analysis import Analysis

_SAME_DOCUMENT = 1.6


def reading_order(
    evidence: Evidence, chosen: list[Candidate], scores: Floats, surnames: Surnames | None
) -> list[Candidate]:
    """CLASSY's order: the best sentence, then a short path. With `surnames`, the reading rules apply too."""
    analysis = evidence.analysis
    rows = np.array([candidate.row for candidate in chosen])
    merit = scores[rows]
    if surnames is None:
        return _by_overlap(analysis, chosen, best_first(merit)[0], evidence.request.seed)
    if len(set(analysis.document_of[rows].tolist())) == 1:
        return sorted(chosen, key=lambda candidate: candidate.row)
    # A document's first sentence was written to be read first.
    merit = (
        merit * np.where(analysis.position[rows] == 0, 2, 1) * [0.5 if surnames.bare[each] else 1 for each in chosen]
    )
    ordered = _by_overlap(analysis, chosen, best_first(merit)[0], evidence.request.seed)
    return _names_first(_in_source_order(analysis, ordered), surnames, analysis)


def _by_overlap(analysis: Analysis, chosen: list[Candidate], first: int, seed: int) -> list[Candidate]:
    """From `chosen[first]`, a short path on which neighbours share many terms, the more so within one document."""
    rows = np.array([candidate.row for candidate in chosen])
    terms = used_columns(analysis.content[rows])[1]
    shared = terms @ terms.T
    sizes = np.sqrt(np.maximum(shared.diagonal(), 1))
    documents = analysis.document_of[rows]
    likeness = shared * np.where(documents[:, None] == documents, _SAME_DOCUMENT, 1) / np.outer(sizes, sizes)
    return [chosen[index] for index in short_path(1 - likeness, first, seed)]


def _names_first(ordered: list[Candidate], surnames: Surnames, analysis: Analysis) -> list[Candidate]:
    """A sentence with a bare surname waits for one that gives the name in full, and the rest of its document too."""
    waiting, placed = list(ordered), []
    unmet = set().union(*(surnames.full[candidate] for candidate in ordered))
    while waiting:
        heads = list({analysis.document_of[each.row]: each for each in reversed(waiting)}.values())
        heads.sort(key=waiting.index)
        ready = next((each for each in heads if not surnames.bare[each] & unmet), heads[0])
        waiting.remove(ready)
        placed.append(ready)
        unmet -= surnames.full[ready]
    return placed


def _in_source_order(analysis: Analysis, ordered: list[Candidate]) -> list[Candidate]:
    """Each document keeps its places in the summary, and fills them in its own order."""
    waiting = defaultdict(list)
    for candidate in sorted(ordered, key=lambda candidate: -candidate.row):
        waiting[analysis.document_of[candidate.row]].append(candidate)
    return [waiting[analysis.document_of[candidate.row]].pop() for candidate in ordered]
