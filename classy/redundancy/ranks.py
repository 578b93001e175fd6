"""Ranks from outside, such as a search engine's or a summarizer's, for the cover to prefer."""

import math
from collections.abc import Mapping, Sequence
from numbers import Real

from classy.errors import ClassyError
from classy.redundancy.results import Passage

# Sentences or ids of documents, best first; or each with its rank, the lowest best.
Ranks = Sequence[str] | Mapping[str, float]


def ranked(passages: Sequence[Passage], ranks: Ranks) -> list[int]:
    """Each passage's place, from 0. Its own rank counts before its document's, and those without one come last."""
    if isinstance(ranks, str) or not isinstance(ranks, Mapping | Sequence):
        raise ClassyError("ranks must be a list of sentences or document ids, best first, or map them to numbers")
    pairs = ranks.items() if isinstance(ranks, Mapping) else ((name, place) for place, name in enumerate(ranks))
    known = {_plain(name) for one in passages for name in (one.text, one.document)}
    rank_of: dict[str, float] = {}
    for name, rank in pairs:
        if not isinstance(name, str) or _plain(name) not in known:
            raise ClassyError(f"the ranks name {name!r}, which is neither a sentence of the input nor a document's id")
        if not isinstance(rank, Real) or math.isnan(rank):
            raise ClassyError(f"the rank of {name!r} must be a number, not {rank!r}")
        rank_of.setdefault(_plain(name), rank)

    def order(row: int) -> tuple[float, float]:
        of_document = rank_of.get(_plain(passages[row].document), math.inf)
        return rank_of.get(_plain(passages[row].text), of_document), of_document

    places = {row: place for place, row in enumerate(sorted(range(len(passages)), key=order))}
    return [places[row] for row in range(len(passages))]


def _plain(text: str) -> str:
    return " ".join(text.split())
