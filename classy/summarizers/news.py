"""What an update adds to a summary: which of its sentences are news."""

from dataclasses import replace

from classy.model import Summary
from classy.scoring.evidence import Evidence
from classy.settings import Settings
from classy.summarizers.selection import KNOWN, Selection


def as_update(evidence: Evidence, selection: Selection, settings: Settings) -> Selection:
    """The selection, with the reason for each row that is old news."""
    reasons = dict.fromkeys(evidence.known.old.nonzero()[0].tolist(), KNOWN)
    return replace(selection, reasons=reasons | selection.reasons)


def with_news(summary: Summary, evidence: Evidence, selection: Selection) -> Summary:
    known = evidence.analysis.known
    if known is None:
        return summary
    pairs = zip(summary.sentences, selection.picks, strict=True)
    sentences = tuple(replace(sentence, is_new=not evidence.known.repeats(pick.row)) for sentence, pick in pairs)
    return replace(summary, sentences=sentences, is_update=True, known=known.documents)
