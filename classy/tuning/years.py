"""What tuning learns from: task files and topic files, each with its own documents, human summaries and pyramids."""

import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from classy.errors import ClassyError
from classy.evaluation.inputs.categories import Categories
from classy.evaluation.inputs.nist import topic_key
from classy.evaluation.inputs.topics import Topics, models_beside, with_references
from classy.evaluation.pyramid.ducview import Pyramid, read_pyramid
from classy.evaluation.pyramid.folder import pyramid_files, pyramids_beside
from classy.readers import Task, read_tasks
from classy.readers.tasks import Tasks


@dataclass(frozen=True)
class Year:
    """The tasks of one file. Each has references, or else answers. `pyramids` is by task id."""

    source: str
    tasks: tuple[Task, ...]
    pyramids: dict[str, Pyramid] = field(default_factory=dict)


def read_years(
    sources: Sequence[Tasks],
    docs: Sequence[Path] = (),
    references: Sequence[Path] = (),
    pyramids: Sequence[Path] = (),
    *,
    categories: Categories | None = None,
    columns: Mapping[str, str] | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> list[Year]:
    """A year looks in all the folders that are given, then beside its own file.

    Where there are as many folders as years, it looks first in the one in its own place.
    """
    given = [Topics(references, encoding=encoding)] if references else []
    given_pyramids = [pyramid_files(folder) for folder in pyramids]
    years = []
    for number, source in enumerate(sources):
        path = Path(source) if isinstance(source, str | os.PathLike) else None
        name = str(path or "tasks")
        folders = [*_own(docs, number, sources), *docs]
        tasks = list(
            read_tasks(
                source,
                list(dict.fromkeys(folders)),
                columns=columns,
                separator=separator,
                encoding=encoding,
                also_beside=len(sources) > 1,
            )
        )
        tasks = categories.applied(tasks, name) if categories else tasks
        own = _own(references, number, sources)
        beside = models_beside(path) if path and not all(task.references for task in tasks) else []
        choices = [Topics([one], encoding=encoding) for one in own] + given
        choices += [Topics(beside, encoding=encoding)] if beside and (len(sources) > 1 or not given) else []
        tasks = [with_references(task, choices) for task in tasks]
        if lacking := next((task.id for task in tasks if not task.references and not task.answers), None):
            places = ", ".join(map(str, references)) or "a models folder beside it"
            raise ClassyError(f"{name}: task {lacking} has no references, and none are in {places}; see --references")
        nearby = [
            pyramid_files(one) for near in [*own, *filter(None, [path]), *references] for one in pyramids_beside(near)
        ]
        years.append(
            Year(
                name, tuple(tasks), _pyramids(tasks, [*_own(given_pyramids, number, sources), *given_pyramids, *nearby])
            )
        )
    if pyramids and not any(year.pyramids for year in years):
        logging.getLogger("classy").warning("--pyramids holds none of these tasks' pyramids")
    return years


def _own(options: Sequence[Any], number: int, sources: Sequence[Tasks]) -> list[Any]:
    return [options[number]] if len(options) == len(sources) > 1 else []


def _pyramids(tasks: Iterable[Task], choices: Sequence[Mapping[str, Path]]) -> dict[str, Pyramid]:
    files = {topic: file for choice in reversed(choices) for topic, file in choice.items()}
    return {task.id: read_pyramid(files[key]) for task in tasks if (key := topic_key(task.id)) in files}
