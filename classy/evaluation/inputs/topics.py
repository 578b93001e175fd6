"""The topics of an evaluation, with their human summaries, from any of the forms that references come in."""

import logging
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.evaluation.inputs.line_files import summary_lines
from classy.evaluation.inputs.nist import (
    earlier_sets,
    is_nist_topic,
    is_update,
    model_files,
    parse_summary_name,
    topic_key,
    visible_files,
    whole_topic,
)
from classy.evaluation.inputs.rouge_config import Eval, is_rouge_config, read_rouge_config
from classy.readers import Task, read_text
from classy.readers.decoding import blaming
from classy.readers.tasks import TaskReader
from classy.readers.tasks.entries import Entry, file_entries, row_entries
from classy.readers.tasks.topics import read_topics

# Where a year keeps its human summaries: beside the topic file, or as in NIST's archives of results.
_MODEL_FOLDERS = ("models", "ROUGE/models", "manual/models")


@dataclass(frozen=True)
class Topic:
    """What one summary is scored against. `authors` go with `references`, where they are known.

    `earlier` holds the references that an update follows. `story` is shared by topics that are not independent.
    """

    id: str
    references: tuple[str, ...]
    words: int | None = None
    authors: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()
    story: str = ""
    is_update: bool = False


class Topics:
    """The topics that have references, found by any of their names.

    A source is a path, a mapping from ids to references, an iterable of tasks' mappings, or a list of Topics. The
    references that several give for one topic are joined.
    """

    def __init__(
        self, sources: Sequence[Any], columns: Mapping[str, str] | None = None, encoding: str | None = None
    ) -> None:
        self._columns, self._encoding = columns, encoding
        self.source = ", ".join(map(_name, sources))
        self._by_id: dict[str, Topic] = {}
        self._by_key: dict[str, str] = {}
        # Whether the topics have an order, which a file with a summary a line can follow.
        self.is_ordered = True
        for source in sources:
            topics = list(self._read(source))
            if not any(topic.references for topic in topics):
                raise ClassyError(
                    f'{_name(source)}: holds no references: give tasks with "references" (or --references-column), '
                    "or NIST's models folder, with names like D0601.M.250.A.B"
                )
            self._join(source, topics)
        for topic in list(self._by_id.values()):
            names = [name for one in earlier_sets(topic.id) if topic.is_update and (name := self._named(one))]
            earlier = tuple(text for name in names for text in self._by_id[name].references)
            self._by_id[topic.id] = replace(
                topic, earlier=earlier, story=self._by_id[names[0]].story if names else topic.story
            )

    def __iter__(self) -> Iterator[Topic]:
        return (topic for topic in self._by_id.values() if topic.references)

    def __getitem__(self, name: str) -> Topic:
        return self._by_id[name]

    @property
    def ids(self) -> list[str]:
        """In their order, with those that have no references."""
        return list(self._by_id)

    def find(self, name: str) -> str | None:
        """The id of the topic that `name` stands for, if that has references."""
        found = self._named(name)
        return found if found and self._by_id[found].references else None

    def _named(self, name: str) -> str | None:
        return name if name in self._by_id else self._by_key.get(topic_key(name))

    def _join(self, source: Any, topics: list[Topic]) -> None:
        is_parallel = [topic.id for topic in topics if not topic.authors] == [str(n + 1) for n in range(len(topics))]
        if self._by_id and is_parallel:
            if len(topics) != len(self._by_id):
                raise ClassyError(
                    f"{_name(source)}: has {len(topics)} references, and those before it {len(self._by_id)}"
                )
            topics = [replace(topic, id=name) for topic, name in zip(topics, self._by_id, strict=True)]
        for topic in topics:
            if name := self._named(topic.id):
                self._by_id[name] = _joined(self._by_id[name], topic, keep_repeats=is_parallel)
            else:
                self._by_id[topic.id] = replace(topic, story=topic.story or whole_topic(topic.id))
        # Ids that differ only in NIST's selector letter must be spelled in full.
        uses = Counter(map(topic_key, self._by_id))
        self._by_key = {topic_key(name): name for name in self._by_id if uses[topic_key(name)] == 1}

    def _read(self, source: Any) -> Iterable[Topic]:
        if isinstance(source, Path):
            return self._from_models(source) if os.path.isdir(source) else self._from_file(source)  # noqa: PTH112
        if isinstance(source, Mapping):
            rows = ({"id": name, "references": texts} for name, texts in source.items())
            return _from_tasks(row_entries(rows, "references"), "references", None)
        if isinstance(source, list) and all(isinstance(item, Topic) for item in source):
            return source
        return _from_tasks(row_entries(source, "references"), "references", self._columns)

    def _from_file(self, path: Path) -> Iterable[Topic]:
        content = file_entries(path, self._encoding)
        if not isinstance(content, str):
            topics = list(_from_tasks(content, str(path), self._columns))
            if any(topic.references for topic in topics):
                return topics
            return self._beside(path, [topic.id for topic in topics]) or topics
        if is_rouge_config(content):
            return topics_of_config(read_rouge_config(content, path, self._encoding))
        if not (content.lstrip().startswith("<") and "<topic" in content.lower()):
            return [Topic(str(number), (text,) * bool(text)) for number, text in enumerate(summary_lines(content), 1)]
        with blaming(path):
            ids = [task.id for task in read_topics(content, ())]
        if not (topics := self._beside(path, ids)):
            raise ClassyError(f"{path}: has no models folder beside it, with its topics; give that as --references")
        return topics

    def _beside(self, path: Path, ids: list[str]) -> list[Topic]:
        """An id without a set's letter stands for all the topic's sets."""
        listed = set(map(topic_key, ids))
        topics = (topic for folder in models_beside(path) for topic in self._from_models(folder))
        return [topic for topic in topics if listed & {topic_key(topic.id), whole_topic(topic.id)}]

    def _from_models(self, folder: Path) -> Iterator[Topic]:
        self.is_ordered = False
        topics = model_files(folder)
        strays = set(visible_files(folder)) - {path for files in topics.values() for _, path in files}
        for path in sorted(strays) if topics else []:
            logging.getLogger("classy").warning("%s: skipped: it is not named like D0601.M.250.A.B", path)
        for files in topics.values():
            names = [name for name, _ in files]
            name, words = names[0].topic, names[0].words
            if any(other.words != words for other in names):
                raise ClassyError(f"{folder}: {name} has references of several lengths: keep one length a folder")
            texts = tuple(read_text(path, self._encoding) for _, path in files)
            yield Topic(name, texts, words, tuple(one.author.upper() for one in names), is_update=is_update(name))


def _name(source: Any) -> str:
    return str(source) if isinstance(source, Path) else "references"


def topics_of_config(evals: Sequence[Eval]) -> list[Topic]:
    """NIST has an EVAL for each way of leaving out a model. The models' names tell which are of one topic."""
    topics = []
    for one in evals:
        nist = parse_summary_name(one.models[0].path.name)
        name = nist.topic if nist else one.id
        texts, authors = tuple(each.text for each in one.models), tuple(each.author.upper() for each in one.models)
        topics.append(
            Topic(
                one.id, texts, nist.words if nist else None, authors, story=whole_topic(name), is_update=is_update(name)
            )
        )
    return topics


def _from_tasks(entries: Iterable[Entry], name: str, columns: Mapping[str, str] | None) -> Iterator[Topic]:
    """An update belongs to the story of the task whose documents it knows."""
    rows = (Entry(place, {"references": value} if isinstance(value, str | list) else value) for place, value in entries)
    stories: dict[int, str] = {}
    for task in TaskReader([Path(name).parent], columns, needs_documents=False).tasks(rows, name):
        story = next((stories[key] for key in map(hash, task.known) if key in stories), whole_topic(task.id))
        for source in task.documents:
            stories.setdefault(hash(source), story)
        updates = is_update(task.id) if is_nist_topic(task.id) and not task.known else bool(task.known)
        yield Topic(task.id, task.references, task.words, story=story, is_update=updates)


def _joined(first: Topic, second: Topic, *, keep_repeats: bool) -> Topic:
    """In parallel files, two people may have written the same; elsewhere that is one reference, given twice."""
    had = [] if keep_repeats else [text.split() for text in first.references]
    new = [place for place, text in enumerate(second.references) if text.split() not in had]
    authors: tuple[str, ...] = ()
    if second.authors and len(first.authors) == len(first.references):
        authors = first.authors + tuple(second.authors[place] for place in new)
    references = first.references + tuple(second.references[place] for place in new)
    updates = first.is_update or second.is_update
    return replace(first, references=references, authors=authors, words=first.words or second.words, is_update=updates)


def models_beside(path: Path) -> list[Path]:
    """The folder of human summaries that goes with a topic file, if there is one."""
    folders = (path.parent / name for name in _MODEL_FOLDERS)
    return [folder for folder in folders if folder.is_dir() and model_files(folder)][:1]


def with_references(task: Task, choices: Sequence[Topics]) -> Task:
    """The task with its own references, or else with those of the first of `choices` that has some."""
    for topics in () if task.references else choices:
        if name := topics.find(task.id):
            return replace(task, references=topics[name].references)
    return task


def reference_sources(references: Any) -> list[Any]:
    """What `evaluate` was given, as a list of sources."""
    if isinstance(references, str | os.PathLike):
        return [Path(references)]
    if isinstance(references, list | tuple) and all(isinstance(item, str | os.PathLike) for item in references):
        # A sentence is no path.
        if references and all(
            isinstance(item, str) and " " in item and not os.path.lexists(item) for item in references
        ):
            return [references]
        return [Path(item) for item in references]
    return [] if references is None else [references]
