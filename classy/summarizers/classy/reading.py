"""How well each candidate reads away from its source, and how well it would open a summary."""

from functools import cached_property

import numpy as np

from classy.numeric.arrays import Floats
from classy.scoring.content import Content
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.forms import lean_chance
from classy.summarizers.classy.pool import Pool

# Shares of a sentence's worth. It loses them for leaning on its source, for quoted speech, for having too few words to
# say anything, for each name that only its own document knows, and for each sentence of context that it needs.
_LEANING = 0.6
_QUOTED = 0.3
_SHORT = 0.3
_STRANGER = 0.015
_CONTEXT = 0.05
# A report's first sentence was written to stand alone, and its first few to hold the news.
_LEAD = 0.08
_FULL_SENTENCE = 14  # words
# Longer texts, such as tales and papers, do not put their news first.
_LONGEST_REPORT = 150  # sentences


class Reading:
    def __init__(self, evidence: Evidence, pool: Pool, content: Content, density: Floats) -> None:
        self._evidence, self._pool, self.content, self.density = evidence, pool, content, density
        analysis, rows = evidence.analysis, pool.rows
        is_report = np.diff(analysis.document_starts)[analysis.document_of[rows]] <= _LONGEST_REPORT
        self._is_report = (is_report & (not analysis.is_transcript))[pool.group_of]
        first = np.array([each.picks[0].row for each in pool.candidates])
        self._early = self._is_report / (1 + analysis.position[first])
        self._leaning = np.array([lean_chance(analysis, *each.picks[0]) for each in pool.candidates])
        self._quoted = np.array([_quoted_share(each.text) for each in pool.candidates]) * self._is_report

    @cached_property
    def ease(self) -> Floats:
        """Per candidate: a factor for its worth, about 1 for a plain statement."""
        analysis, pool = self._evidence.analysis, self._pool
        full = min(_FULL_SENTENCE, 0.7 * np.median(analysis.token_counts[pool.rows]))
        shortness = (1 - analysis.token_counts[pool.rows] / full).clip(0, 0.5) * 2
        is_stranger = (
            analysis.is_name & (analysis.document_counts[: len(analysis.stems)] == 1) & ~self._evidence.in_query
        )
        strangers = self.content.count(is_stranger).clip(max=4) * (len(analysis.documents) > 3)
        context = np.array([len(each.picks) - 1 for each in pool.candidates])
        return (
            ((1 - _SHORT * shortness) * (1 - _STRANGER * strangers))[pool.group_of]
            * (1 - _LEANING * self._leaning)
            * (1 - _QUOTED * np.sqrt(self._quoted))
            * (1 - _CONTEXT * context)
            * (1 + _LEAD * self._early)
        )

    @cached_property
    def opening(self) -> Floats:
        """Per candidate, up to 1: it stands alone, names the subject, and tells what the documents lead with."""
        evidence, pool, content = self._evidence, self._pool, self.content
        subject = evidence.signature * (1 + 2 * evidence.in_title + evidence.in_question)
        subject = np.sqrt(subject * (subject >= np.sort(subject)[-12:][0]))
        stems = pool.terms < len(subject)
        names_subject = _of_best(pool.holds[:, stems] @ subject[pool.terms[stems]])
        is_main = _of_best(content.lead_likeness) + _of_best(content.support)
        merit = (is_main * self.density)[pool.group_of] * names_subject * (1 + self._early) * self.ease
        merit *= (1 - self._leaning) * (1 - self._quoted / 2) * [not each.needs for each in pool.candidates]
        return merit / (merit.max() or 1)


def _of_best(values: Floats) -> Floats:
    return 0.1 + values / (values.max() or 1)


def _quoted_share(text: str) -> float:
    """Of its characters. A title or a single term in quotation marks is no speech."""
    quoted = text.replace("“", '"').replace("”", '"').split('"')[1::2]
    return sum(len(part) for part in quoted if part.count(" ") > 2 and not part.istitle()) / len(text)
