"""Topic files of DUC 2005-07 and TAC 2008-11."""

from collections.abc import Sequence
from pathlib import Path

from classy.errors import ClassyError
from classy.readers.decoding import blaming
from classy.readers.formats.markup import Element, elements, field, plain, without_comments
from classy.readers.sources import Source
from classy.readers.tasks.archive import Archive
from classy.readers.tasks.task import Task, claim_id

MAIN_TASK_WORDS = 250
UPDATE_TASK_WORDS = 100
_SET_LETTERS = "ABC"

# The ids of a topic's document sets in order of time, each with the ids of its documents, if the topic lists them.
_Sets = dict[str, list[str]]


def read_topics(text: str, docs: Sequence[Path], encoding: str | None = None) -> list[Task]:
    """A task for each document set. A later set of a topic has the earlier ones as `known`."""
    topics = list(elements(without_comments(text), "topic", strict=True))
    if not topics:
        raise ClassyError("no <topic> in it: neither a DUC or TAC topic file nor a task file")
    if text.lower().count("</topic>") > len(topics):
        raise ClassyError("a </topic> has no <topic> before it")
    # Raises if the file was cut between two topics.
    list(elements(text, "TACtaskdata", strict=True))
    archive = Archive(docs, encoding)
    taken: set[str] = set()
    parsed = []
    for number, topic in enumerate(topics, 1):
        with blaming(f"topic {number}"):
            sets = _document_sets(topic, archive)
            for name in sets:
                claim_id(name, taken)
        parsed.append((topic, sets))
    sources = archive.find({name: ids for _, sets in parsed for name, ids in sets.items()})
    tasks = []
    for topic, sets in parsed:
        title = field(topic.content, "title")
        query = field(topic.content, "narr") or field(topic.content, "narrative")
        known: tuple[Source, ...] = ()
        for name in sets:
            words = MAIN_TASK_WORDS if name == field(topic.content, "num") else UPDATE_TASK_WORDS
            tasks.append(Task(name, title, query, topic.get("category"), words, sources[name], known))
            known += sources[name]
    return tasks


def _document_sets(topic: Element, archive: Archive) -> _Sets:
    name = topic.get("id") or field(topic.content, "num")
    if not name:
        raise ClassyError("it has no <num> and no id")
    sets: _Sets = {}
    for letter in _SET_LETTERS:
        for listing in elements(topic.content, f"docs-{letter}", strict=True):
            sets[f"{name}-{letter}"] = plain(listing.content).split()
        for listing in elements(topic.content, f"docset{letter}", strict=True):
            ids = [document.get("id") for document in elements(listing.content, "doc")]
            if not all(ids):
                raise ClassyError(f"a <doc> of set {letter} has no id")
            sets[listing.get("id") or f"{name}-{letter}"] = ids
    if sets:
        return sets
    if listed := [one for docs in elements(topic.content, "docs", strict=True) for one in plain(docs.content).split()]:
        return {name: listed}
    in_folders = [f"{name}-{letter}" for letter in _SET_LETTERS if archive.has_folder(f"{name}-{letter}")]
    return {one: [] for one in in_folders or [name]}
