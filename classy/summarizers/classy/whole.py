"""Input that fits the budget comes back whole, less repeats."""

import numpy as np

from classy.facts.index import Facts
from classy.numeric.arrays import Floats
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.forms import forms_of, lean_of, readable
from classy.summarizers.selection import KNOWN, REPEAT, Pick, Selection, cost
from classy.text.analysis import Analysis

# Input with more distinct text than this many budgets is not searched for repeats that might make it fit.
_WORTH_TRYING = 3


def whole_input(evidence: Evidence, scores: Floats) -> Selection | None:
    """Every sentence that says something new, untrimmed and in order; None if they do not all fit."""
    analysis, budget = evidence.analysis, evidence.request.words
    is_first = np.diff(analysis.document_of, prepend=-1) > 0
    is_text = ~(analysis.is_title & is_first) & (analysis.token_counts > 0)
    rows = np.flatnonzero(is_text & ~evidence.known.old).tolist()
    if _exceeds(analysis, rows, _WORTH_TRYING * budget):
        return None
    facts = analysis.derived(Facts)
    twins = {row: first for row, first in facts.originals(rows).items() if first != row}
    fresh = [row for row in rows if row not in twins]
    if analysis.token_counts[fresh].sum() > _WORTH_TRYING * budget:
        return None
    twins |= _restated(facts, fresh)
    twins = {row: _kept_twin(row, twins) for row in twins}
    reasons = dict.fromkeys(np.flatnonzero(is_text & evidence.known.old).tolist(), KNOWN) | dict.fromkeys(twins, REPEAT)
    kept = [row for row in fresh if row not in twins]
    if not analysis.selectable[kept].any():
        kept = []
    picks = _joined_up(analysis, kept, reasons, twins)
    if sum(cost(analysis, pick) for pick in picks) > budget:
        return None
    return Selection(picks, scores, reasons | {pick.row: "the whole input fits" for pick in picks}, twins)


def _exceeds(analysis: Analysis, rows: list[int], room: int) -> bool:
    """Whether the rows' distinct sentences have more words than that."""
    seen: set[str] = set()
    for row in rows:
        if (text := analysis.sentences[row].text) not in seen:
            seen.add(text)
            if (room := room - analysis.token_counts[row]) < 0:
                return True
    return False


def _restated(facts: Facts, rows: list[int]) -> dict[int, int]:
    """The rows that another says in full, each with that other. Of two that say the same, the later one goes.

    One that only adds who says so goes first, since the other can cite it.
    """
    among, twins = facts.among(rows), dict[int, int]()
    for row in sorted(rows, key=lambda row: (not facts.claim(row).parse.frame, -row)):
        others = (rows[other] for other in among.restating(facts.claim(row)))
        if (twin := next((other for other in others if other != row and other not in twins), None)) is not None:
            twins[row] = twin
    return twins


def _kept_twin(row: int, twins: dict[int, int]) -> int:
    while row in twins:
        row = twins[row]
    return row


def _joined_up(analysis: Analysis, rows: list[int], dropped: dict[int, str], twins: dict[int, int]) -> list[Pick]:
    """Where dropped sentences leave a gap, the next one sheds its connective or follows what it leans on.

    That is the antecedent's twin if the summary holds one, and else the antecedent itself, brought back.
    """
    passages: list[list[Pick]] = []
    passage_of: dict[int, list[Pick]] = {}
    kept, facts = set(rows), analysis.derived(Facts)
    for row in rows:
        sentence = analysis.sentences[row]
        is_cut_off = sentence.partial_quote and not kept >= {max(row - 1, 0), min(row + 1, len(analysis.sentences) - 1)}
        own, brought = Pick(row, forms_of(analysis, row)[0] if is_cut_off else sentence.text), []
        if dropped and analysis.position[row]:
            *brought, form = (readable(analysis, row, forms_of(analysis, row))[0] or [(own,)])[0]
            own = form if row - 1 in dropped else own
            is_at_hand = row - 1 in kept or row - 1 in twins or lean_of(analysis, *own)
            if not brought and is_at_hand and facts.claim(row).gist.needs_scene:
                brought = [Pick(row - 1, analysis.sentences[row - 1].text)]
        homes = [passage_of.get(pick.row) or passage_of.get(twins.get(pick.row, -1)) for pick in brought]
        picks = [pick for pick, home in zip(brought, homes, strict=True) if not home] + [own]
        passage = next(filter(None, reversed(homes)), [])
        anchors = {each for pick in brought for each in (pick.row, twins.get(pick.row))}
        after = 1 + max((at for at, pick in enumerate(passage) if pick.row in anchors), default=0)
        # Another document may have gone on from the same antecedent to another name, which would capture this row.
        others = (pick.row for pick in passage[after:] if analysis.document_of[pick.row] != analysis.document_of[row])
        is_captured = any(facts.claim(other).gist.names for other in others)
        if not passage or (is_captured and facts.claim(row).gist.names):
            passages.append(passage := (picks := [*brought, own]).copy())
        else:
            at = after if is_captured else len(passage)
            passage[at:at] = picks
        passage_of |= {pick.row: passage for pick in picks}
    return [pick for passage in passages for pick in passage]
