"""The other documents that say what a chosen sentence says."""

from classy.facts.sayings import Sayings
from classy.model import Support
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis

# Another document says the same if it lacks no more than this share of the words, and none that is decisive.
_SUPPORT_SLACK = 0.25


def support_of(analysis: Analysis, picks: list[Pick]) -> list[tuple[Support, ...]]:
    """Per pick: a passage of each other document that says it."""
    sayings = Sayings(analysis)

    def support(pick: Pick) -> tuple[Support, ...]:
        found: dict[str, Support] = {}
        for row in sayings.rows_saying(pick.text, _SUPPORT_SLACK, apart_from=analysis.document_of[pick.row]):
            name, sentence = analysis.documents[analysis.document_of[row]].id, analysis.sentences[row]
            found.setdefault(name, Support(name, sentence.start, sentence.end))
        return tuple(found.values())

    return [support(pick) if len(analysis.documents) > 1 else () for pick in picks]
