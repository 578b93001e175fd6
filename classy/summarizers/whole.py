"""Input that fits the budget comes back whole, less repeats."""

import numpy as np

from classy.numeric.arrays import Floats
from classy.scoring.evidence import Evidence
from classy.summarizers.forms import forms_of, readable
from classy.summarizers.selection import KNOWN, REPEAT, Pick, Selection, cost
from classy.text.analysis import Analysis
from classy.text.claims import claim_of, restates

# Input with more distinct text than this many budgets is not searched for repeats that might make it fit.
_WORTH_TRYING = 3


def whole_input(evidence: Evidence, scores: Floats) -> Selection | None:
    """Every sentence that says something new, untrimmed and in order; None if they do not all fit."""
    analysis, budget = evidence.analysis, evidence.request.words
    rows = np.flatnonzero(~analysis.is_title & (analysis.token_counts > 0))
    reasons = dict.fromkeys(rows[evidence.known.verbatim[rows]].tolist(), KNOWN)
    firsts: dict[tuple[str, str], int] = {}
    room = _WORTH_TRYING * budget
    for row in rows.tolist():
        sentence = analysis.sentences[row]
        if row in reasons:
            continue
        if firsts.setdefault((sentence.speaker, sentence.text), row) != row:
            reasons[row] = REPEAT
        elif (room := room - analysis.token_counts[row]) < 0:
            return None
    reasons |= {row: KNOWN for row in firsts.values() if evidence.known.repeats(row)}
    fresh = [row for row in firsts.values() if row not in reasons]
    reasons |= dict.fromkeys(_restated(analysis, fresh), REPEAT)
    kept = [row for row in fresh if row not in reasons]
    if not analysis.selectable[kept].any():
        kept = []
    picks = _joined_up(analysis, kept, reasons)
    if sum(cost(analysis, pick) for pick in picks) > budget:
        return None
    return Selection(picks, scores, reasons | {pick.row: "the whole input fits" for pick in picks})


def _restated(analysis: Analysis, rows: list[int]) -> set[int]:
    """The rows that another says in full. Of two that say the same, the later one."""
    claims = {row: claim_of(analysis.sentences[row].text, analysis.language) for row in rows}
    dropped: set[int] = set()
    for row in reversed(rows):
        speaker = analysis.sentences[row].speaker
        others = (o for o in rows if o != row and o not in dropped and analysis.sentences[o].speaker == speaker)
        if len(claims[row].stems) > 1 and any(restates(claims[row], claims[o], analysis.language.code) for o in others):
            dropped.add(row)
    return dropped


def _joined_up(analysis: Analysis, rows: list[int], dropped: dict[int, str]) -> list[Pick]:
    """Where a dropped sentence leaves a gap, the next one sheds its connective, or brings its antecedent back."""
    picks: list[Pick] = []
    kept = set(rows)
    for row in rows:
        sentence = analysis.sentences[row]
        forms = forms_of(analysis, row)
        if row - 1 in dropped:
            options = readable(analysis, row, forms)[0] or [(Pick(row, forms[0]),)]
            if len(options[0]) > 1 and picks and picks[-1].text == options[0][0].text:
                options = [options[0][1:]]
            picks += options[0]
        elif sentence.partial_quote and not kept >= set(range(max(row - 1, 0), min(row + 2, len(analysis.sentences)))):
            picks.append(Pick(row, forms[0]))
        else:
            picks.append(Pick(row, sentence.text))
    return picks
