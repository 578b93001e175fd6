"""Input that fits the budget comes back whole, less repeats."""

from collections import defaultdict

import numpy as np

from classy.facts.claims import claim_of, restates
from classy.numeric.arrays import Floats
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.forms import forms_of, lean_of, readable
from classy.summarizers.selection import KNOWN, REPEAT, Pick, Selection, cost
from classy.text.analysis import Analysis

# Input with more distinct text than this many budgets is not searched for repeats that might make it fit.
_WORTH_TRYING = 3
_MOST_COMPARISONS = 50


def whole_input(evidence: Evidence, scores: Floats) -> Selection | None:
    """Every sentence that says something new, untrimmed and in order; None if they do not all fit."""
    analysis, budget = evidence.analysis, evidence.request.words
    rows = np.flatnonzero(~analysis.is_title & (analysis.token_counts > 0))
    reasons = dict.fromkeys(rows[evidence.known.verbatim[rows]].tolist(), KNOWN)
    firsts: dict[tuple[str, str], int] = {}
    twins: dict[int, int] = {}
    room = _WORTH_TRYING * budget
    for row in rows.tolist():
        sentence = analysis.sentences[row]
        if row in reasons:
            continue
        if (first := firsts.setdefault((sentence.speaker, sentence.text), row)) != row:
            twins[row] = first
        elif (room := room - analysis.token_counts[row]) < 0:
            return None
    reasons |= {row: KNOWN for row in firsts.values() if evidence.known.repeats(row)}
    fresh = [row for row in firsts.values() if row not in reasons]
    twins |= _restated(analysis, fresh)
    reasons |= dict.fromkeys(twins, REPEAT)
    kept = [row for row in fresh if row not in reasons]
    if not analysis.selectable[kept].any():
        kept = []
    picks = _joined_up(analysis, kept, reasons, twins)
    if sum(cost(analysis, pick) for pick in picks) > budget:
        return None
    return Selection(picks, scores, reasons | {pick.row: "the whole input fits" for pick in picks})


def _restated(analysis: Analysis, rows: list[int]) -> dict[int, int]:
    """The rows that another says in full, each with that other. Of two that say the same, the later one goes."""
    claims = {row: claim_of(analysis.sentences[row].text, analysis.language) for row in rows}
    holders = defaultdict(list)
    for row, claim in claims.items():
        for stem in set(claim.stems):
            holders[analysis.sentences[row].speaker, stem].append(row)
    twins: dict[int, int] = {}
    for row in reversed(rows):
        sentence, claim = analysis.sentences[row], claims[row]
        if len(claim.stems) < 2:
            continue
        rarest = min((holders[sentence.speaker, stem] for stem in claim.stems), key=len)
        others = (other for other in rarest[:_MOST_COMPARISONS] if other != row and other not in twins)
        twin = next((other for other in others if restates(claim, claims[other], analysis.language.code)), None)
        if twin is not None:
            twins[row] = twin
    return twins


def _joined_up(analysis: Analysis, rows: list[int], dropped: dict[int, str], twins: dict[int, int]) -> list[Pick]:
    """Where a dropped sentence leaves a gap, the next one sheds its connective or follows what it leans on.

    That is the antecedent's twin if the summary holds one, and else the antecedent itself, brought back.
    """
    passages: list[list[Pick]] = []
    passage_of: dict[int, list[Pick]] = {}
    kept = set(rows)
    for row in rows:
        sentence, whole = analysis.sentences[row], forms_of(analysis, row)[0]
        picks: tuple[Pick, ...] = (Pick(row, sentence.text),)
        leans_on = row - 1 if lean_of(analysis, row, whole) else -1
        if row - 1 in dropped:
            *brought, own = (readable(analysis, row, forms_of(analysis, row))[0] or [(Pick(row, whole),)])[0]
            leans_on = brought[0].row if brought else -1
            leans_on = leans_on if leans_on in passage_of else twins.get(leans_on, -1)
            picks = (own,) if leans_on in passage_of else (*brought, own)
        elif sentence.partial_quote and not kept >= set(range(max(row - 1, 0), min(row + 2, len(analysis.sentences)))):
            picks = (Pick(row, whole),)
        if leans_on not in passage_of:
            passages.append([])
        passage = passage_of.get(leans_on, passages[-1])
        passage += picks
        passage_of |= {pick.row: passage for pick in picks}
    return [pick for passage in passages for pick in passage]
