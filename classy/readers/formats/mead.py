"""MEAD's .cluster, .docsent and .query files."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import blaming, read_text
from classy.readers.fields import join_paragraphs, one_line
from classy.readers.folders import walk
from classy.readers.formats.markup import elements, field, plain, root_name, without_comments


class Query(NamedTuple):
    title: str
    query: str
    id: str = ""


@dataclass(frozen=True)
class Docsent(Document):
    """A document that came split. Each paragraph is one S element, and `numbers` has their SNO."""

    numbers: tuple[int, ...] = ()


def sentence_number(document: Document, offset: int) -> int | None:
    """The SNO of the sentence at `offset`, or None if the document did not come from a .docsent file."""
    if not isinstance(document, Docsent):
        return None
    return document.numbers[document.text.count("\n\n", 0, offset)]


def read_docsent(text: str) -> Docsent:
    root = next(elements(without_comments(text), "DOCSENT", strict=True), None)
    if root is None:
        raise ClassyError("not a MEAD .docsent file: it has no <DOCSENT>")
    in_headline = sum(1 for headline in elements(root.content, "HEADLINE") for _ in elements(headline.content, "S"))
    body = "".join(element.content for element in elements(root.content, "TEXT"))
    sentences, numbers = [], []
    for position, sentence in enumerate(elements(body, "S"), in_headline + 1):
        number = sentence.get("SNO").strip() or str(position)
        if not number.isdecimal() or len(number) > 9:
            raise ClassyError(f"SNO must be a sentence's number, not {number[:20]!r}")
        if words := one_line(plain(sentence.content)):
            sentences.append(words)
            numbers.append(int(number))
    title = field(root.content, "HEADLINE")
    return Docsent(root.get("DID"), join_paragraphs(sentences), title, numbers=tuple(numbers))


def read_cluster(text: str, path: Path, encoding: str | None) -> list[Document]:
    """The cluster's documents. Each is DID.docsent: beside the cluster file, in docsent/, or further down."""
    members = list(elements(without_comments(text), "D"))
    if all(member.get("ORDER").isdecimal() for member in members):
        members.sort(key=lambda member: float(member.get("ORDER")))
    below: dict[str, list[Path]] = defaultdict(list)
    documents: list[Document] = []
    for member in members:
        if not member.get("DID"):
            raise ClassyError("a <D> has no DID")
        name = f"{member.get('DID')}.docsent"
        usual = [file for file in (path.parent / "docsent" / name, path.parent / name) if file.is_file()]
        if not usual and not below:
            for file in walk(path.parent):
                below[file.name].append(file)
        if not (files := usual or below[name]):
            raise ClassyError(f"there is no {name} in its folder or below")
        content = read_text(files[0], encoding)
        with blaming(files[0]):
            documents.append(read_docsent(content))
    return documents


def read_query(path: Path, encoding: str | None = None) -> Query:
    """The title of a .query file, its description and narrative as one query, and its QID."""
    text = without_comments(read_text(path, encoding))
    with blaming(path):
        root = next(elements(text, "QUERY", strict=True), None)
        if root is None or root_name(text) != "query":
            raise ClassyError("not a MEAD .query file: it has no <QUERY>")
        title = field(root.content, "TITLE")
        query = one_line(f"{field(root.content, 'DESCRIPTION')} {field(root.content, 'NARRATIVE')}")
        if not title and not query:
            raise ClassyError("the query is empty")
    return Query(title, query or title, root.get("QID"))
