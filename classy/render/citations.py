"""The evidence for a summary, numbered and worded alike in every format."""

from classy.model import Document, Explanation, Summary, SummarySentence, Verdict

# A wire story may be carried by hundreds of documents. JSON lists them all.
_MOST_CITED = 4


def cited_ids(sentence: SummarySentence) -> tuple[str, ...]:
    """The document that the words come from, then the first few that say the same."""
    return (sentence.document, *sentence.also_in)[:_MOST_CITED]


def uncited_count(sentence: SummarySentence) -> int:
    return max(0, 1 + len(sentence.also_in) - _MOST_CITED)


def source_label(document: Document) -> str:
    label = f"{document.id}: {document.title}" if document.title else document.id
    return f"{label} ({document.date})" if document.date else label


def outcome(verdict: Verdict) -> str:
    return f"{'kept' if verdict.kept else 'dropped'}: {verdict.reason}"


class Citations:
    """`sources` holds the cited documents in order of first mention; `numbers` counts them from 1, by id."""

    def __init__(self, summary: Summary) -> None:
        ids = dict.fromkeys(name for sentence in summary.sentences for name in cited_ids(sentence))
        documents = {document.id: document for document in summary.documents}
        self.numbers = {name: number for number, name in enumerate(ids, 1)}
        self.sources = [documents.get(name) or Document(name, "") for name in ids]

    def mark(self, sentence: SummarySentence) -> str:
        """Such as "[2, 1, 3, 4, +7]"."""
        numbers = [str(self.numbers[name]) for name in cited_ids(sentence)]
        more = uncited_count(sentence)
        return f"[{', '.join(numbers)}{f', +{more}' if more else ''}]"


def heading(summary: Summary) -> str:
    return summary.title or summary.query or ("What is new" if summary.is_update else "Summary")


def term_lists(explanation: Explanation) -> list[str]:
    return [
        f"Signature terms: {', '.join(explanation.signature_terms) or 'none'}",
        f"Query terms: {', '.join(explanation.query_terms) or 'none'}",
    ]
