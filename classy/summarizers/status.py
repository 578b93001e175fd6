"""How a summary came out, and the note that tells its reader."""

import numpy as np

from classy.language.lexicon import related, synonyms
from classy.model import Status
from classy.scoring.evidence import Evidence
from classy.summarizers.selection import KNOWN, Selection

# The documents bear on a query if they hold this share of what its words tell.
_LEAST_MATCH = 0.3
# In a long question, what one rare word tells is enough.
_RARE_WORD = 8


def outcome(evidence: Evidence, selection: Selection) -> tuple[Status, str | None]:
    analysis = evidence.analysis
    rows = np.flatnonzero(analysis.selectable).tolist()
    if not rows:
        return "empty", "The documents hold no sentence to summarize."
    if not selection.picks:
        if analysis.known and all(selection.reasons.get(row) == KNOWN or evidence.known.repeats(row) for row in rows):
            return "nothing-new", "Nothing new: the documents only repeat what is known."
        return "no-room", f"No sentence fits in {evidence.request.words} words; allow more."
    if not _bears_on_query(evidence, selection):
        return (
            "ok",
            f"Nothing {'new ' * bool(analysis.known)}in the documents bears on the query; this summary is general.",
        )
    return "ok", None


def _bears_on_query(evidence: Evidence, selection: Selection) -> bool:
    """What is new in the documents holds enough of the question's words, or of words related to them."""
    analysis, code = evidence.analysis, evidence.analysis.language.code
    if not evidence.specifics or not evidence.request.query.strip():
        return True
    fresh = ~evidence.known.verbatim
    fresh[[row for row, reason in selection.reasons.items() if reason == KNOWN]] = False
    present = set(analysis.meanings[analysis.content.T @ fresh > 0].tolist())
    asked = [synonyms(code).get(stem, stem) for stem in evidence.specifics]
    answering = ([stem, *related(code).get(stem, ())] for stem in asked)
    found = np.array([any(analysis.meaning_terms.get(stem) in present for stem in stems) for stems in answering])
    matched, missed = evidence.telling[found], evidence.telling[~found]
    if len(matched) == 1 and np.count_nonzero(missed > matched[0] - 1) > 1:
        # The "won" of "Who won the presidential election?" is a coincidence.
        return False
    return bool(matched.sum() >= min(_LEAST_MATCH * evidence.telling.sum(), _RARE_WORD))
