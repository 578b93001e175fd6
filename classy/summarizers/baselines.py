"""The baselines: the start of the newest document, and sentences drawn at random."""

import numpy as np

from classy.scoring.evidence import Evidence
from classy.settings import Settings
from classy.summarizers.draft import DOES_NOT_FIT, Draft, in_time_order, whole_sentences
from classy.summarizers.selection import Selection


def lead(evidence: Evidence, settings: Settings) -> Selection:
    """NIST's baseline, in whole sentences. An older document serves only if the newer ones give nothing."""
    analysis = evidence.analysis
    rows = np.flatnonzero(analysis.selectable)
    starts = np.searchsorted(analysis.document_of[rows], np.arange(len(analysis.documents) + 1))
    draft = Draft(evidence)
    for document in reversed(np.argsort([document.date for document in analysis.documents], kind="stable")):
        for row in rows[starts[document] : starts[document + 1]].tolist():
            if draft.offer(row, "it is at the start of the newest document") == DOES_NOT_FIT and draft.rows:
                break
        if draft.rows:
            break
    reasons = dict.fromkeys(rows.tolist(), "it is not at the start of the newest document") | draft.reasons
    scores = (analysis.document_of == document) * analysis.selectable / (analysis.position + 1)
    return Selection(whole_sentences(analysis, draft.rows), scores, reasons)


def random(evidence: Evidence, settings: Settings) -> Selection:
    """Each sentence's score is a lot, drawn with the request's seed."""
    analysis = evidence.analysis
    # With the seed alone, every topic of a run would draw the same places.
    lots = np.random.default_rng([evidence.request.seed, len(analysis.tokens)]).random(len(analysis.sentences))
    ranked = np.argsort(-lots)
    draft = Draft(evidence)
    for row in ranked[analysis.selectable[ranked]].tolist():
        draft.offer(row, "it was drawn at random")
        if not draft.room:
            break
    picks = whole_sentences(analysis, in_time_order(analysis, draft.rows))
    return Selection(picks, lots * analysis.selectable, draft.reasons)
