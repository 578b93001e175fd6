"""Documents whose format says which paragraphs are headings."""

from collections.abc import Iterable, Iterator

from classy.model import Document
from classy.readers.fields import ends_sentence

# In words.
_LONGEST_HEADING, _LONGEST_QUESTION = 20, 12


def heading_spans(document: Document) -> Iterator[tuple[int, int]]:
    start, headings = 0, set(document.headings)
    for number, paragraph in enumerate(document.text.split("\n\n")):
        if number in headings:
            yield start, start + len(paragraph)
        start += len(paragraph) + 2


def outlined(paragraphs: Iterable[tuple[str, bool]], title: str, date: str = "") -> Document:
    """From each paragraph, and whether it is set as a heading."""
    listed = list(paragraphs)
    headings = tuple(number for number, (text, is_set) in enumerate(listed) if is_set and _may_head(text))
    return Document("", "\n\n".join(text for text, _ in listed), title, date, headings=headings)


def _may_head(text: str) -> bool:
    """Pages also set their opening sentences in a heading's type."""
    if ends_sentence(text):
        return text.endswith(("?", "!")) and text.count(" ") < _LONGEST_QUESTION
    return text.count(" ") < _LONGEST_HEADING
