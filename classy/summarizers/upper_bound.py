"""The true oracle (Conroy, Schlesinger and O'Leary 2006): the selection, knowing the human summaries."""

from dataclasses import replace

from classy.errors import ClassyError
from classy.scoring.evidence import Evidence
from classy.settings import Settings
from classy.summarizers.custom import select_by_weights
from classy.summarizers.selection import Selection


def select(evidence: Evidence, settings: Settings) -> Selection:
    """A term weighs the share of the references that hold it."""
    references = evidence.request.references
    if not references:
        raise ClassyError("the method oracle needs human summaries: it is for `run`, on tasks with references")
    analysis = evidence.analysis
    shares = analysis.terms_in(list(references)).sum(axis=0) / len(references)
    # A bound leaves no word of the budget unused.
    return select_by_weights(Evidence(analysis, replace(evidence.request, fill=True)), shares)
