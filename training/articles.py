"""Labels on articles that this project may not hold, which name each article and sentence by a checksum of its words.

In a file of labels, `= NAME` opens an item, and its other lines read `KEY | VALUE`. Comments come before the first.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from classy.language.tokens import words_of
from classy.model import Document
from classy.readers import Task, load_documents, read_tasks

LABELS = Path(__file__).parent / "labels"


class Article(NamedTuple):
    path: Path
    document: Document
    task: Task  # the one that it came from


def checksum(text: str) -> str:
    return f"{crc32(' '.join(words_of(text)).encode()):08x}"[:6]


def items(name: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for block in (LABELS / name).read_text("utf-8").split("\n= ")[1:]:
        title, *lines = block.splitlines()
        yield title, [(key.strip(), value.strip()) for key, _, value in (line.rpartition("|") for line in lines)]


def articles_in(task_files: Sequence[Path], names: set[str]) -> dict[tuple[str, str], Article]:
    """By task id and checksum: the articles of the tasks with these ids. Each must have a file of its own."""
    tasks = (task for file in task_files for task in read_tasks(file) if task.id in names)
    found = (Article(path, load_documents([path])[0], task) for task in tasks for path in task.documents)
    return {(each.task.id, checksum(each.document.text)): each for each in found}
