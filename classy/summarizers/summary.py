"""From a method's selection to a summary with its evidence, its note and its explanation."""

from importlib import import_module

import numpy as np

from classy.language.lexicon import related, synonyms
from classy.model import Explanation, Summary, SummarySentence, Verdict
from classy.numeric.arrays import best_first
from classy.scoring.evidence import Evidence
from classy.scoring.novelty import Sayings
from classy.scoring.oracle import signature_terms
from classy.settings import ClassySettings, Request, Settings
from classy.summarizers.registry import method_named
from classy.summarizers.selection import KNOWN, OUTSCORED, Pick, Selection
from classy.text.analysis import Analysis

# Another document says the same if it lacks no more than this share of the words, and none that is decisive.
_SUPPORT_SLACK = 0.25
# The documents bear on a query if they hold this share of what its words tell.
_LEAST_MATCH = 0.3
# In a long question, what one rare word tells is enough.
_RARE_WORD = 8


def selection_of(evidence: Evidence, method: str, settings: Settings) -> Selection:
    module, _, function = method_named(method).function.partition(".")
    if not evidence.analysis.selectable.any():
        return Selection([], np.zeros(len(evidence.analysis.sentences)))
    return getattr(import_module(f"classy.summarizers.{module}"), function)(evidence, settings)


def summary_of(analysis: Analysis, request: Request, method: str, settings: Settings) -> Summary:
    evidence = Evidence(analysis, request)
    evidence.in_query  # noqa: B018  An unknown category is an error whatever the method.
    selection = selection_of(evidence, method, settings)
    sayings = Sayings(analysis)
    return Summary(
        tuple(_cited(evidence, pick, float(selection.scores[pick.row]), sayings) for pick in selection.picks),
        _note(evidence, selection),
        method,
        request.title,
        request.query,
        analysis.language.code,
        analysis.known is not None,
        analysis.documents,
        _explanation(evidence, selection, settings) if request.explain else None,
    )


def _cited(evidence: Evidence, pick: Pick, score: float, sayings: Sayings) -> SummarySentence:
    analysis = evidence.analysis
    sentence, home = analysis.sentences[pick.row], analysis.document_of[pick.row]
    document = analysis.documents[home]
    rows = sayings.rows_saying(pick.text, _SUPPORT_SLACK, apart_from=home) if len(analysis.documents) > 1 else []
    others = dict.fromkeys(analysis.documents[index].id for index in analysis.document_of[rows])
    original = document.text[sentence.start : sentence.end]
    return SummarySentence(
        pick.text,
        original,
        document.id,
        sentence.start,
        sentence.end,
        round(score, 4),
        sentence.speaker,
        tuple(others),
        not evidence.known.repeats(pick.row),
    )


def _note(evidence: Evidence, selection: Selection) -> str | None:
    analysis = evidence.analysis
    rows = np.flatnonzero(analysis.selectable).tolist()
    if not rows:
        return "The documents hold no sentence to summarize."
    if not selection.picks:
        if analysis.known and all(selection.reasons.get(row) == KNOWN or evidence.known.repeats(row) for row in rows):
            return "Nothing new: the documents only repeat what is known."
        return f"No sentence fits in {evidence.request.words} words; allow more."
    if not _bears_on_query(evidence, selection):
        return f"Nothing {'new ' * bool(analysis.known)}in the documents bears on the query; this summary is general."
    return None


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


def _explanation(evidence: Evidence, selection: Selection, settings: Settings) -> Explanation:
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
