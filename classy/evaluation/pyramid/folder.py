"""The pyramids of a year, found by topic."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import is_update, parse_summary_name, topic_key, visible_files
from classy.evaluation.inputs.topics import Topic
from classy.evaluation.pyramid.ducview import Pyramid, read_pyramid

# NIST adds the models' authors to the topic, as in D0703-A-ACDJ.pyr, or names the file like a summary.
_NIST_NAME = re.compile(r"(d\d{3,5}[a-z]?(?:-[a-z])?)(?:[-._].*)?", re.IGNORECASE)


def pyramid_files(source: Path) -> dict[str, Path]:
    """The .pyr files of a folder, or one such file, by `topic_key`."""
    found: dict[str, Path] = {}
    for path in [source] if source.is_file() else visible_files(source):
        if path.suffix.lower() == ".pyr":
            nist = _NIST_NAME.fullmatch(path.stem)
            _add(found, topic_key(nist[1]) if nist else path.stem, path)
    if not found:
        raise ClassyError(f"{source}: holds no pyramids: DUCView's .pyr files, each named by its topic's id")
    return found


def read_pyramids(sources: Iterable[Path]) -> dict[str, Pyramid]:
    """By `topic_key`."""
    files: dict[str, Path] = {}
    for source in sources:
        for topic, path in pyramid_files(source).items():
            _add(files, topic, path)
    return {topic: read_pyramid(path) for topic, path in files.items()}


def _add(files: dict[str, Path], topic: str, path: Path) -> None:
    if files.setdefault(topic, path) != path:
        raise ClassyError(f"{path}: a second pyramid of {topic}, beside {files[topic]}: remove one")


def topics_of_pyramids(pyramids: Mapping[str, Pyramid]) -> list[Topic]:
    """A pyramid holds its topic's human summaries, and NIST's names for those give the limit and the authors."""
    topics = []
    for topic, pyramid in pyramids.items():
        names = [name for model in pyramid.models if (name := parse_summary_name(model.name))]
        authors = tuple(name.author.upper() for name in names if len(names) == len(pyramid.models))
        texts = tuple(model.text for model in pyramid.models)
        topics.append(Topic(topic, texts, names[0].words if names else None, authors, is_update=is_update(topic)))
    return topics


def pyramids_beside(path: Path) -> list[Path]:
    """The folders of pyramids that go with a topic file or a models folder, as NIST lays them out."""
    folders = [path.parent / name for name in ("pyramids", "manual/pyramids")]
    folders += [path.parent.parent / "manual" / "pyramids"] * (path.parent.name == "ROUGE")
    return [folder for folder in folders if any(folder.glob("*.[pP][yY][rR]"))]
