"""The passages of other documents that say every word of a chosen sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from classy.facts.claim import Claim
from classy.facts.index import Facts
from classy.facts.relations import stated_parts, supports
from classy.model import Support
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis

# A passage is at most this many sentences in a row.
_LONGEST_PASSAGE = 2
# After this many sentences in a row that have the words and say something else, the search ends.
_MOST_MISSES = 200
_BRACKETED = re.compile(r"\[[^\[\]]*\] ?")


def support_of(analysis: Analysis, picks: list[Pick]) -> list[tuple[Support, ...]]:
    """Per pick: a passage of each other document that says it."""
    return [_support(analysis, pick) if len(analysis.documents) > 1 else () for pick in picks]


def _support(analysis: Analysis, pick: Pick) -> tuple[Support, ...]:
    facts = analysis.derived(Facts)
    whole = facts.claim(pick.row)
    # A name that was added in brackets is no part of what the sentence says.
    printed = facts.claim(pick.row, _BRACKETED.sub(lambda added: added[0] * (added[0] in whole.text), pick.text))
    own, near = int(analysis.document_of[pick.row]), facts.near(printed.text, _LONGEST_PASSAGE - 1)
    rows = [] if near is None else near[analysis.document_of[near] != own].tolist()
    found: Iterable[tuple[int, tuple[int, int]]]
    if (
        near is not None
        and len(rows) < _MOST_MISSES
        and all(analysis.sentences[row].text == whole.text for row in rows)
    ):
        # Mostly there are only copies, if anything, and those need no parsing.
        copies = (row for row in rows if analysis.sentences[row].end and supports(facts.claim(row), whole))
        found = ((int(analysis.document_of[row]), (row, row)) for row in copies)
    else:
        # What says the whole sentence says its trimmed form.
        claims = (printed, whole) if printed != whole and printed.keys <= whole.keys else (printed,)
        found = (passage for claim in claims for passage in _passages(analysis, claim, own))
    passages = dict(reversed(list(found)))
    return tuple(
        Support(analysis.documents[document].id, analysis.sentences[first].start, analysis.sentences[last].end)
        for document, (first, last) in sorted(passages.items())
    )


def _passages(analysis: Analysis, claim: Claim, own_document: int) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each document that states all parts of the claim close together, with the first and last row of that."""
    facts = analysis.derived(Facts)
    rows: dict[int, set[int]] = defaultdict(set)
    documents: set[int] | None = None
    for part in claim.parts:
        found = facts.candidates(claim, part)
        holders = analysis.document_of[found].tolist()
        documents = set(holders) - {own_document} if documents is None else documents.intersection(holders)
        if not documents:
            return
        for row, document in zip(found, holders, strict=True):
            rows[document].add(row)
    misses = 0
    for document in sorted(documents or ()):
        stated: dict[int, list[int]] = {}
        # A title that came as a field has no place in the text.
        for row in sorted(row for row in rows[document] if analysis.sentences[row].end):
            stated[row] = stated_parts(facts.claim(row), claim, with_source=True)
            if (first := _start_of_passage(stated, row, len(claim.parts))) is not None:
                yield document, (first, row)
                misses = 0
                break
            if (misses := misses + 1) > _MOST_MISSES:
                return


def _start_of_passage(stated: dict[int, list[int]], last: int, parts: int) -> int | None:
    covered: set[int] = set()
    for row in range(last, last - _LONGEST_PASSAGE, -1):
        covered.update(stated.get(row, ()))
        if len(covered) == parts:
            return row
    return None
