"""What tuning learns from: task files and topic files, each with its own documents, human summaries and pyramids."""

from dataclasses import dataclass, field

from classy.evaluation.pyramid.ducview import Pyramid
from classy.readers import Task


@dataclass(frozen=True)
class Year:
    """The tasks of one file. Each has references, or else answers. `pyramids` is by task id."""

    source: str
    tasks: tuple[Task, ...]
    pyramids: dict[str, Pyramid] = field(default_factory=dict)
