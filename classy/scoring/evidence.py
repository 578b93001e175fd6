"""What the documents and the request say about each stem, before any weight is applied."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import Question, question_of
from classy.scoring.answers.relevance import Relevance
from classy.scoring.novelty import Known
from classy.scoring.query import category_stems, topic_stems
from classy.scoring.signature import signature_statistics
from classy.scoring.words import listed_stems
from classy.settings import Request
from classy.text.analysis import Analysis


@dataclass(frozen=True, eq=False)
class Evidence:
    analysis: Analysis
    request: Request
    # Tuning tries many settings on what each pair of models says.
    estimates: dict[Any, Any] = field(default_factory=dict, repr=False)

    @cached_property
    def asked(self) -> list[str]:
        """The stems of the title and the question, whether the documents hold them or not."""
        return topic_stems(f"{self.request.title} {self.request.query}", self.analysis.language)

    @cached_property
    def specifics(self) -> list[str]:
        """`asked`, less words such as "plot" and "meeting", which ask about the text as a whole."""
        return [stem for stem in self.asked if stem not in listed_stems(self.analysis.language.code, "whole_text")]

    @cached_property
    def question(self) -> Question:
        return question_of(self.request.query, self.request.title, self.analysis.language)

    @cached_property
    def relevance(self) -> Relevance:
        """Only for a question that is not general."""
        return Relevance(Matches(self.analysis, self.question))

    @cached_property
    def asked_terms(self) -> Ints:
        """Our terms, pairs and stop words too, that the title or the question holds."""
        return self.analysis.terms_in([self.request.title, self.request.query]).indices

    @cached_property
    def in_question(self) -> Bools:
        return self.analysis.among(self.asked)

    @cached_property
    def in_title(self) -> Bools:
        return self.analysis.among(topic_stems(self.request.title, self.analysis.language))

    @cached_property
    def in_query(self) -> Bools:
        """The query terms: those of the title, the question, the category and its aspects."""
        request = self.request
        return self.in_question | self.analysis.among(
            category_stems(request.category, request.aspects, self.analysis.language)
        )

    @cached_property
    def signature(self) -> Floats:
        return signature_statistics(self.analysis)

    @cached_property
    def rarity(self) -> Floats:
        """Inverse sentence frequency; 0 for stop words."""
        analysis = self.analysis
        holders = np.bincount(analysis.content.indices, minlength=len(analysis.stems))
        return np.log((len(analysis.sentences) + 1) / (holders + 0.5)) * ~analysis.is_stop

    @cached_property
    def known(self) -> Known:
        return Known(self.analysis)
