"""The passages behind a summary, numbered alike in every format."""

from typing import NamedTuple

from classy.model import Document, Summary, SummarySentence

# A wire story may be carried by hundreds of documents. JSON and the page list them all.
MOST_CITED = 4


class Citation(NamedTuple):
    number: int
    document: Document
    start: int
    end: int
    time: str

    def __str__(self) -> str:
        return f"{self.number} at {self.time}" if self.time else str(self.number)


class Citations:
    """`sources` holds the documents of each sentence's first few citations, by first mention; `further`, the rest."""

    def __init__(self, summary: Summary) -> None:
        named = [(sentence.document, *sentence.also_in) for sentence in summary.sentences]
        first = dict.fromkeys(name for names in named for name in names[:MOST_CITED])
        every = first | dict.fromkeys(name for names in named for name in names)
        documents = {document.id: document for document in summary.sources}
        self._numbers = {name: number for number, name in enumerate(every, 1)}
        self._documents = [documents.get(name) or Document(name, "") for name in every]
        self.sources, self.further = self._documents[: len(first)], self._documents[len(first) :]

    def of(self, sentence: SummarySentence, most: int | None = None) -> list[Citation]:
        """The passage that the words come from, then those that say the same."""
        spans = {passage.document: (passage.start, passage.end) for passage in sentence.support}
        spans[sentence.document] = sentence.start, sentence.end
        found = []
        for name in (sentence.document, *sentence.also_in)[:most]:
            number, (start, end) = self._numbers[name], spans.get(name, (0, 0))
            document = self._documents[number - 1]
            time = sentence.time if name == sentence.document else document.time_at(start)
            found.append(Citation(number, document, start, end, time))
        return found

    def mark(self, sentence: SummarySentence) -> str:
        """Such as "[2, 1 at 12:05, 3, 4, +7]"."""
        more = 1 + len(sentence.also_in) - MOST_CITED
        return f"[{', '.join(map(str, self.of(sentence, MOST_CITED)))}{f', +{more}' if more > 0 else ''}]"
