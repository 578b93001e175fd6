"""Why each sentence was kept or dropped."""

import numpy as np

from classy.model import Explanation, Verdict
from classy.numeric.arrays import best_first
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import signature_terms
from classy.settings import ClassySettings, Settings
from classy.summarizers.selection import KNOWN, OUTSCORED, Selection


def explanation_of(evidence: Evidence, selection: Selection, settings: Settings) -> Explanation:
    analysis = evidence.analysis
    kept = {pick.row for pick in selection.picks}

    def reason(row: int) -> str:
        if row in selection.reasons:
            return selection.reasons[row]
        if row in kept:
            return "it is part of the best choice that fits"
        if not analysis.selectable[row]:
            return "it is a heading or a lead-in, which counts for statistics only"
        return KNOWN if evidence.known.verbatim[row] else OUTSCORED

    judged = [
        (analysis.document_of[row], sentence, round(float(selection.scores[row]), 4), row in kept, reason(row))
        for row, sentence in enumerate(analysis.sentences)
    ]
    judged += [(document, sentence, 0.0, False, "it is boilerplate") for document, sentence in analysis.ignored]
    judged.sort(key=lambda verdict: (verdict[0], verdict[1].start))
    signature = signature_terms(evidence, getattr(settings, "signature_threshold", ClassySettings.signature_threshold))
    spelled = analysis.spellings
    return Explanation(
        tuple(spelled[term] for term in best_first(evidence.signature).tolist() if signature[term]),
        tuple(spelled[term] for term in np.flatnonzero(evidence.in_query).tolist()),
        tuple(Verdict(s.text, analysis.documents[d].id, s.start, s.end, *rest) for d, s, *rest in judged),  # type: ignore[arg-type]
    )
