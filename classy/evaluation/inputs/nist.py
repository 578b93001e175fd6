"""NIST's names for topics and summaries, and its `models/` folders."""

import re
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.folders import is_junk

# The topic's number, the letter of the assessor who selected it, and the document set of an update task.
_TOPIC = re.compile(r"(d\d{3,5})[a-z]?(-[a-z])?", re.IGNORECASE)
_SUMMARY = re.compile(r"(d\d{3,5}(?:-[a-z])?)\.m\.(\d{1,6})\.[a-z]\.([^.]+)", re.IGNORECASE)


class SummaryName(NamedTuple):
    """The parts of a name such as D0703-B.M.100.A.C."""

    topic: str
    words: int
    author: str


def run_key(run: str) -> str:
    """NIST's files call one run both 6 and 06."""
    return (run.lstrip("0") or "0") if run.isdecimal() else run


def is_assessor(author: str) -> bool:
    """NIST gives people letters, and systems numbers."""
    return len(author) == 1 and author.isalpha()


def parse_summary_name(name: str) -> SummaryName | None:
    match = _SUMMARY.fullmatch(name.removesuffix(".txt"))
    return SummaryName(match[1], int(match[2]), run_key(match[3])) if match else None


def is_nist_topic(task_id: str) -> bool:
    return bool(_TOPIC.fullmatch(task_id))


def topic_key(task_id: str) -> str:
    """One spelling for all of NIST's: D0703A-B and d0703-b are D0703-B. Any other id stays as it is."""
    match = _TOPIC.fullmatch(task_id)
    return f"{match[1]}{match[2] or ''}".upper() if match else task_id


def whole_topic(task_id: str) -> str:
    """What NIST's sets of one topic share: D0703 for D0703A-B. Any other id stays as it is."""
    match = _TOPIC.fullmatch(task_id)
    return match[1].upper() if match else task_id


def is_update(task_id: str) -> bool:
    """Whether this is NIST's id for a set that follows another."""
    return is_nist_topic(task_id) and bool(earlier_sets(task_id))


def earlier_sets(task_id: str) -> list[str]:
    """The ids that an update follows, oldest first: D0703A-A and D0703A-B for D0703A-C. Empty for any other id."""
    topic, _, letter = task_id.rpartition("-")
    if not topic or len(letter) != 1 or letter.upper() not in ascii_uppercase:
        return []
    earlier = ascii_uppercase[: ascii_uppercase.index(letter.upper())]
    return [f"{topic}-{name}" for name in (earlier if letter.isupper() else earlier.lower())]


def visible_files(folder: Path) -> list[Path]:
    """The files directly in `folder`, sorted, less hidden ones and those that programs leave behind."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise ClassyError(f"{folder}: cannot be read as a folder: {error.strerror}") from error
    return [path for path in paths if not is_junk(path.name) and path.is_file()]


def model_files(models: Path) -> dict[str, list[tuple[SummaryName, Path]]]:
    """The human summaries in a NIST `models/` folder, by topic key."""
    topics: dict[str, list[tuple[SummaryName, Path]]] = {}
    for path in visible_files(models):
        if name := parse_summary_name(path.name):
            topics.setdefault(topic_key(name.topic), []).append((name, path))
    return topics
