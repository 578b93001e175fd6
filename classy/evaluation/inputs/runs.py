"""Folders of summaries: one run named by topic, or NIST's `peers/` with many."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import is_assessor, parse_summary_name, visible_files
from classy.evaluation.inputs.topics import Topics


@dataclass
class Run:
    """`author` is what the files' names call it, if anything; `files` is by topic id."""

    author: str
    human: bool
    files: dict[str, Path] = field(default_factory=dict)


def read_runs(folders: Sequence[Path], topics: Topics) -> dict[str, Run]:
    """By name: the folder's, or the author's where a folder holds several runs. Clashing names get their parents'."""
    runs, trails = [], []
    for folder in folders:
        found = _read_folder(folder, topics)
        # Not `resolve`: a link goes by its own name.
        trail = Path(os.path.abspath(folder)).parts  # noqa: PTH100
        runs += found
        trails += [(*trail, run.author) if len(found) > 1 else trail for run in found]
    return dict(zip(_distinct_names(trails), runs, strict=True))


def _distinct_names(trails: list[tuple[str, ...]]) -> list[str]:
    names: list[str] = []
    seen: Counter[tuple[str, ...]] = Counter()
    for trail in trails:
        depth = 1
        while any(other != trail and other[-depth:] == trail[-depth:] for other in trails):
            depth += 1
        seen[trail] += 1
        name = Path(*trail[-depth:]).as_posix()
        names.append(name if seen[trail] == 1 else f"{name}/{seen[trail]}")
    return names


def _read_folder(folder: Path, topics: Topics) -> list[Run]:
    runs: dict[str, Run] = {}
    for path in visible_files(folder):
        topic, author, human = _identify(path, topics)
        run = runs.setdefault(author, Run(author, human))
        if topic in run.files:
            raise ClassyError(f"{path}: a second summary of {topic}, beside {run.files[topic].name}: remove one")
        run.files[topic] = path
    if not runs:
        raise ClassyError(f"{folder}: holds no summaries: a run is a folder with a file a topic, named by its id")
    if "" in runs and len(runs) > 1:
        stray = next(path for author, run in runs.items() if author for path in run.files.values())
        raise ClassyError(f"{stray}: is named for another run than the files beside it: move it out of the folder")
    return list(runs.values())


def _identify(path: Path, topics: Topics) -> tuple[str, str, bool]:
    """The topic, the author and whether that is a person, from D0601A, D0601.M.250.A.15 or d30001.LexRank."""
    name = path.stem if path.suffix.lower() == ".txt" else path.name
    if topic := topics.find(path.name) or topics.find(name):
        return topic, "", False
    if nist := parse_summary_name(name):
        if topic := topics.find(nist.topic):
            return topic, nist.author, is_assessor(nist.author)
    else:
        for dot in reversed([place for place, letter in enumerate(name) if letter == "."]):
            if topic := topics.find(name[:dot]):
                return topic, name[dot + 1 :], False
    raise ClassyError(f"{path}: has no references in {topics.source}: name it by its topic's id, or move it away")
