"""A summary that grows a whole sentence at a time, as those of MEAD and the baselines do."""

from collections.abc import Callable, Iterable

from classy.scoring.evidence import Evidence
from classy.summarizers.selection import KNOWN, REPEAT, Pick, cost
from classy.text.analysis import Analysis
from classy.text.segment.quotes import matched_quotes

DOES_NOT_FIT = "it does not fit in the words that are left"


class Draft:
    """`overlaps(row, chosen)` tells whether a row says too much of what the chosen rows say."""

    def __init__(self, evidence: Evidence, overlaps: Callable[[int, list[int]], bool] | None = None) -> None:
        self._evidence, self._analysis, self._overlaps = evidence, evidence.analysis, overlaps
        self._weighed: set[tuple[str, str]] = set()
        self.rows: list[int] = []
        self.room = evidence.request.words
        self.reasons: dict[int, str] = {}

    def offer(self, row: int, why: str) -> str:
        """Takes the row if it is new and fits. Returns `why` if so, and otherwise what stood against it."""
        sentence = self._analysis.sentences[row]
        wording = sentence.speaker, sentence.text
        if self._evidence.known.old[row]:
            verdict = KNOWN
        elif wording in self._weighed:
            verdict = REPEAT
        elif (words := cost(self._analysis, Pick(row, sentence.text))) > self.room:
            verdict = DOES_NOT_FIT
        else:
            self._weighed.add(wording)
            verdict = REPEAT
            if not (self._overlaps and self._overlaps(row, self.rows)):
                self.rows.append(row)
                self.room -= words
                verdict = why
        self.reasons[row] = verdict
        return verdict


def whole_sentences(analysis: Analysis, rows: Iterable[int]) -> list[Pick]:
    """Untrimmed. Part of a longer quotation gets the marks that it lacks."""
    sentences = ((row, analysis.sentences[row]) for row in rows)
    return [Pick(row, matched_quotes(each.text) if each.partial_quote else each.text) for row, each in sentences]


def in_time_order(analysis: Analysis, rows: Iterable[int]) -> list[int]:
    """By the documents' dates, then as given. A document without a date counts as older than any with one."""
    return sorted(rows, key=lambda row: (analysis.documents[analysis.document_of[row]].date, row))
