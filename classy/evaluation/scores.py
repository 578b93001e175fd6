"""Per-topic scores of several runs, whatever measured them."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from classy.errors import ClassyError

# By metric, then by measure: "recall", "precision" and "f" for ROUGE, and "score" for all others.
Measures = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Scores:
    """`topics` is by run, then by topic. People are shown, but not ranked: each covers only some topics."""

    topics: dict[str, dict[str, Measures]]
    settings: dict[str, object]
    humans: frozenset[str] = frozenset()
    missing: dict[str, list[str]] = field(default_factory=dict)

    def values(self, run: str, metric: str, measure: str) -> dict[str, float]:
        return {topic: scores[metric][measure] for topic, scores in self.topics[run].items() if metric in scores}


def select_topics(ids: set[str], pattern: str | None) -> set[str]:
    """The ids that match a shell pattern, in any letter case; all of them without one."""
    chosen = {name for name in ids if pattern is None or fnmatchcase(name.lower(), pattern.lower())}
    if not chosen:
        raise ClassyError(f"no topic matches {pattern!r}: their ids are like {min(ids)}")
    return chosen
