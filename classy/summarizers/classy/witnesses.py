"""The other sources that make a statement, by which trimming learns what they leave out of it."""

from functools import cached_property, partial

from classy.facts.sayings import Sayings
from classy.language.tokens import written_words
from classy.text.analysis import Analysis
from classy.text.trim import Witnesses


class Sources:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._sayings = Sayings(analysis)

    def besides(self, row: int) -> Witnesses | None:
        """Those of a row's sentence; None if it has a word that no other source could share."""
        analysis = self._analysis
        if len(analysis.documents) < 2 or self._is_unshared(analysis.sentences[row].text.partition(", ")[0][:40]):
            return None
        return partial(self._stating, int(analysis.document_of[row]))

    @cached_property
    def _own_words(self) -> frozenset[str]:
        """The words that only one document uses, in any form."""
        analysis = self._analysis
        is_own = ((analysis.document_counts[: len(analysis.stems)] == 1) & ~analysis.is_stop).tolist()
        return frozenset([word for word, term in analysis.word_terms.items() if is_own[term]])

    def _is_unshared(self, text: str) -> bool:
        return not self._own_words.isdisjoint(written_words(text)[:-1])

    @cached_property
    def _text(self) -> str:
        return "\n".join([sentence.text for sentence in self._analysis.sentences])

    def _stating(self, document: int, junction: str, statement: str) -> list[str]:
        # Comparing claims is dear, and few statements get that far.
        if self._is_unshared(statement) or self._text.count(junction) == self._text.count(f"{junction},"):
            return []
        texts = (
            self._analysis.sentences[row].text for row in self._sayings.rows_saying(statement, apart_from=document)
        )
        return [text for text in texts if junction in text]
