"""The topics of an evaluation, with their human summaries: from a task file or a NIST `models/` folder."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import earlier_sets, is_nist_topic, model_files, topic_key, visible_files
from classy.readers import read_tasks, read_text


@dataclass(frozen=True)
class Topic:
    """`authors` go with `references`, where they are known. `earlier` holds the references that an update follows."""

    id: str
    references: tuple[str, ...]
    words: int | None
    authors: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()


class Topics:
    """The topics that have references, found by any of their names."""

    def __init__(self, source: Path) -> None:
        self.source = source
        found = list(_from_models(source) if source.is_dir() else _from_tasks(source))
        self._by_id = {topic.id: topic for topic, _ in found if topic.references}
        if not self._by_id:
            raise ClassyError(
                f'{source}: holds no references: give a task file with "references", '
                "or NIST's models folder, with names like D0601.M.250.A.B"
            )
        # Ids that differ only in NIST's selector letter must be spelled in full.
        uses = Counter(topic_key(topic.id) for topic, _ in found)
        self._by_key = {topic_key(name): name for name in self._by_id if uses[topic_key(name)] == 1}
        for topic, may_update in found:
            before = [self.find(name) for name in earlier_sets(topic.id)] if may_update and topic.references else []
            if earlier := tuple(text for name in before if name for text in self._by_id[name].references):
                self._by_id[topic.id] = replace(topic, earlier=earlier)

    def __iter__(self) -> Iterator[Topic]:
        return iter(sorted(self._by_id.values(), key=lambda topic: topic.id))

    def find(self, name: str) -> str | None:
        """The id of the topic that `name` stands for."""
        return name if name in self._by_id else self._by_key.get(topic_key(name))


def _from_tasks(path: Path) -> Iterator[tuple[Topic, bool]]:
    for task in read_tasks(path):
        yield Topic(task.id, task.references, task.words), bool(task.known) or is_nist_topic(task.id)


def _from_models(folder: Path) -> Iterator[tuple[Topic, bool]]:
    topics = model_files(folder)
    strays = set(visible_files(folder)) - {path for files in topics.values() for _, path in files}
    for path in sorted(strays) if topics else []:
        logging.getLogger("classy").warning("%s: skipped: it is not named like D0601.M.250.A.B", path)
    for files in topics.values():
        names = [name for name, _ in files]
        if len({name.words for name in names}) > 1:
            raise ClassyError(f"{folder}: {names[0].topic} has references of several lengths: keep one length a folder")
        texts = tuple(read_text(path) for _, path in files)
        yield Topic(names[0].topic, texts, names[0].words, tuple(name.author.upper() for name in names)), True
