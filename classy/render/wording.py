"""What every format says around a summary's sentences, as plain text."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from classy.model import Document, Explanation, Replaced, Status, Summary, SummarySentence, Verdict

KNOWN_MARK = "already known"
_STATUS_LABELS: dict[Status, str] = {
    "no-answer": "No answer",
    "nothing-new": "Nothing new",
    "no-room": "No room",
    "empty": "No text",
}
# Over more days than this, a reader can no longer tell which day "Tuesday" or "yesterday" is.
_FEW_DAYS = 3
_MOST_NAMED = 12


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def heading(summary: Summary) -> str:
    return summary.title or summary.query or ("What is new" if summary.is_update else "Summary")


def notice(summary: Summary) -> str:
    """The note, led by the status unless all is well."""
    label, note = _STATUS_LABELS.get(summary.status, ""), summary.note or ""
    return note if note.startswith(label) else f"{label}. {note}".rstrip()


def sections(summary: Summary) -> Iterator[tuple[str, list[SummarySentence]]]:
    """The sentences, story by story, each story with its heading. A lone story has none."""
    headings = {story.number: story.heading for story in summary.stories}
    for number, sentences in groupby(summary.sentences, lambda sentence: sentence.story):
        yield headings.get(number, ""), list(sentences)


def shows_dates(summary: Summary) -> bool:
    days = []
    for date in {document.date for document in summary.documents} | {each.date for each in summary.sentences}:
        # A date may be a year or a month alone, or carry a time. One that is not ISO 8601 tells no span.
        with suppress(ValueError):
            days.append(datetime.date.fromisoformat(f"{date}-01-01"[:10]))
    return bool(days) and (max(days) - min(days)).days > _FEW_DAYS


def prefaced(sentence: SummarySentence, dated: bool) -> str:
    """The sentence after what must be known to read it, as in "(2026-03-09, already known) The wall broke."."""
    preface = ", ".join(filter(None, [sentence.date * dated, KNOWN_MARK * (not sentence.is_new)]))
    return f"({preface}) {sentence.line}" if preface else sentence.line


def replacement(replaced: Replaced) -> str:
    """The known document may have the name of a new one."""
    return f"Replaces: {replaced.text}" + f" (earlier: {replaced.document})" * bool(replaced.document)


def left_out(summary: Summary) -> list[str]:
    """What the documents hold and the summary does not, a line for each kind."""
    lines = []
    if untold := [story.heading for story in summary.stories if not story.told]:
        lines.append(f"No room for: {_named(untold, '; ')}")
    if summary.waiting:
        lines.append(f"Not shown: {counted(summary.waiting, 'more new sentence')}.")
    if summary.retold:
        lines.append(f"Left out: {counted(summary.retold, 'retelling')} of what was known.")
    return lines


def already_read(summary: Summary) -> list[str]:
    """A line that names the known documents, if there are any."""
    return [f"Already read: {_named([document.id for document in summary.known], ', ')}"] if summary.known else []


def _named(names: list[str], separator: str) -> str:
    more = len(names) - _MOST_NAMED
    return separator.join(names[:_MOST_NAMED]) + f"{separator}and {more:,} more" * (more > 0)


def source_label(document: Document) -> str:
    label = f"{document.id}: {document.title}" if document.title else document.id
    return f"{label} ({document.date})" if document.date else label


def outcome(verdict: Verdict) -> str:
    return f"{'kept' if verdict.kept else 'dropped'}: {verdict.reason}"


def term_lists(explanation: Explanation) -> list[str]:
    return [
        f"Signature terms: {', '.join(explanation.signature_terms) or 'none'}",
        f"Query terms: {', '.join(explanation.query_terms) or 'none'}",
    ]
