"""From a method's selection to a summary with its evidence, its note and its explanation."""

import numpy as np

from classy.model import Summary, SummarySentence, Support
from classy.scoring.evidence import Evidence
from classy.settings import Request, Settings
from classy.summarizers.citations import support_of
from classy.summarizers.explanation import explanation_of
from classy.summarizers.news import as_update, with_news
from classy.summarizers.registry import Method, method_named
from classy.summarizers.selection import Pick, Selection
from classy.summarizers.status import outcome
from classy.text.analysis import Analysis


def selection_of(evidence: Evidence, method: str | Method, settings: Settings) -> Selection:
    if not evidence.analysis.selectable.any():
        return Selection([], np.zeros(len(evidence.analysis.sentences)))
    return method_named(method).select(evidence, settings)


def summary_of(analysis: Analysis, request: Request, method: str | Method, settings: Settings) -> Summary:
    evidence = Evidence(analysis, request)
    evidence.in_query  # noqa: B018  An unknown category is an error whatever the method.
    selection = as_update(evidence, selection_of(evidence, method, settings), settings)
    supported = zip(selection.picks, support_of(analysis, selection.picks), strict=True)
    status, note = outcome(evidence, selection, settings)
    summary = Summary(
        tuple(_cited(analysis, selection, pick, support) for pick, support in supported),
        note,
        method_named(method).name,
        request.title,
        request.query,
        analysis.language.code,
        documents=analysis.documents,
        explanation=explanation_of(evidence, selection, settings) if request.explain else None,
        status=status,
        stories=selection.stories,
    )
    return with_news(summary, evidence, selection)


def _cited(analysis: Analysis, selection: Selection, pick: Pick, support: tuple[Support, ...]) -> SummarySentence:
    sentence, document = analysis.sentences[pick.row], analysis.documents[analysis.document_of[pick.row]]
    return SummarySentence(
        pick.text,
        document.text[sentence.start : sentence.end],
        document.id,
        sentence.start,
        sentence.end,
        round(float(selection.scores[pick.row]), 4),
        sentence.speaker,
        tuple(passage.document for passage in support),
        support=support,
        date=document.date,
        story=selection.story_of.get(pick.row, 1),
        time=document.time_at(sentence.start),
    )
