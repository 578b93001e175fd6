"""From a file's name and bytes to its documents, each with its date and within the limit on a sentence's length."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.fields import FINAL_MARKS, date_in_name, is_blank
from classy.readers.folders import report_skipped
from classy.readers.formats import read_file

LONGEST_SENTENCE = 50_000  # characters


def documents_in(
    name: str, data: bytes, columns: Mapping[str, str], encoding: str | None, path: Path | None = None
) -> list[Document]:
    """`data` is unpacked. An id is empty unless the file gives one. Without `path`, no other file is opened."""
    documents = read_file(name, data, columns, encoding, path)
    # Newswire has the odd story that is only a headline. It should not fail its topic.
    if not any(document.id or not is_blank(document.text) for document in documents):
        raise ClassyError("empty: there is no text in it")
    documents = [document for document in documents if not is_blank(document.text)]
    kept = []
    for number, document in enumerate(documents, 1):
        try:
            check_sentence_length(document.text)
        except ClassyError as error:
            if len(documents) == 1:
                raise
            report_skipped(f"{path or name}: document {document.id or number}: {error}")
        else:
            kept.append(document)
    date = date_in_name(name)
    return [replace(document, date=date) if date and not document.date else document for document in kept]


def file_id(name: str, number: int, count: int) -> str:
    """The id of one of a file's `count` documents, if it has none of its own."""
    return name if count == 1 else f"{name}#{number}"


def check_sentence_length(text: str) -> None:
    start = 0
    while len(text) - start > LONGEST_SENTENCE:
        end = max(text.rfind(mark, start, start + LONGEST_SENTENCE + 1) for mark in (*FINAL_MARKS, "\n"))
        if end < 0:
            line = text.count("\n", 0, start) + 1
            raise ClassyError(
                f"the sentence at line {line} is over the limit of {LONGEST_SENTENCE:,} characters: punctuate the "
                "text, or put each sentence on a line of its own"
            )
        start = end + 1
