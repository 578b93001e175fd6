"""Why each sentence was kept or dropped."""

from functools import cache

import numpy as np

from classy.model import Explanation, Verdict
from classy.numeric.arrays import best_first
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import signature_terms
from classy.settings import ClassySettings, Settings
from classy.summarizers.selection import ADDS_LITTLE, COPY, NO_ROOM, OUTDATED, OUTSCORED, OVERLAP, REPEAT, Selection

# How each of these reasons goes on, to name the other sentence.
_NAMING = {
    REPEAT: "{reason}: {other}",
    OVERLAP: "{reason}: {other}",
    OUTDATED: "{reason}: {other}",
    NO_ROOM: "{reason}; the closest of them is {other}",
    ADDS_LITTLE: "{reason}, whose closest sentence is {other}",
}
_QUOTED_WORDS = 14


def explanation_of(evidence: Evidence, selection: Selection, settings: Settings) -> Explanation:
    analysis = evidence.analysis
    kept = {pick.row: pick.text for pick in selection.picks}

    def source(row: int) -> str:
        return analysis.documents[analysis.document_of[row]].id

    def quoted(row: int) -> str:
        words = kept.get(row, analysis.sentences[row].text).split()
        return f"“{' '.join(words[:_QUOTED_WORDS])}{' …' * (len(words) > _QUOTED_WORDS)}” ({source(row)})"

    @cache
    def reason(row: int) -> str:
        if row not in selection.reasons:
            if row in kept:
                return "it is part of the best choice that fits"
            return (
                OUTSCORED
                if analysis.selectable[row]
                else "it is a heading or a lead-in, which counts for statistics only"
            )
        given, other = selection.reasons[row], selection.instead.get(row)
        if given == REPEAT:
            other = _closest_kept(evidence, selection, row) if other is None else other
            # What it repeats may itself have gone as a repeat of a third.
            while (
                other is not None
                and other not in kept
                and selection.reasons.get(other) == REPEAT
                and other in selection.instead
            ):
                other = selection.instead[other]
        if other is None or row in kept:
            return given
        if given in (COPY, REPEAT) and other not in kept:
            return f"it says the same as a sentence of {source(other)}, which was dropped: {reason(other)}"
        given = REPEAT if given == COPY else given
        return _NAMING.get(given, "{reason}").format(reason=given, other=quoted(other))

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


def _closest_kept(evidence: Evidence, selection: Selection, row: int) -> int | None:
    """For a method that does not say which sentence a row repeats: the chosen one that has most of its words."""
    content, rows = evidence.analysis.content, [pick.row for pick in selection.picks]
    return rows[best_first(content[rows] @ (content[[row]].toarray()[0] * evidence.rarity))[0]] if rows else None
