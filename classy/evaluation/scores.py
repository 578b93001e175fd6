"""Per-topic scores of several runs, whatever measured them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from classy.errors import ClassyError

# By metric, then by measure: "recall", "precision" and "f" for ROUGE, and "score" for all others.
Measures = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Scores:
    """`topics` is by run, then by topic. People are shown, but not ranked: each covers only some topics.

    `stories` gives the same name to topics that are not independent, as the sets of an update task are not.
    """

    topics: dict[str, dict[str, Measures]]
    settings: dict[str, object]
    humans: frozenset[str] = frozenset()
    missing: dict[str, list[str]] = field(default_factory=dict)
    stories: dict[str, str] = field(default_factory=dict)
    updates: frozenset[str] = frozenset()

    def by_story(self, values: dict[str, float]) -> dict[str, list[float]]:
        grouped: dict[str, list[float]] = {}
        for topic, value in values.items():
            grouped.setdefault(self.stories.get(topic, topic), []).append(value)
        return grouped

    def part(self, *, updates: bool) -> "Scores":
        """Only the updates, or only the initial summaries."""

        def kept(topics: Iterable[str]) -> list[str]:
            return [topic for topic in topics if (topic in self.updates) == updates]

        topics = {run: {topic: own[topic] for topic in kept(own)} for run, own in self.topics.items() if kept(own)}
        return replace(self, topics=topics, missing={run: kept(ids) for run, ids in self.missing.items() if kept(ids)})

    def values(self, run: str, metric: str, measure: str) -> dict[str, float]:
        return {topic: scores[metric][measure] for topic, scores in self.topics[run].items() if metric in scores}


def select_topics(ids: set[str], pattern: str | None) -> set[str]:
    """The ids that match a shell pattern, in any letter case; all of them without one."""
    chosen = {name for name in ids if pattern is None or fnmatchcase(name.lower(), pattern.lower())}
    if not chosen:
        raise ClassyError(f"no topic matches {pattern!r}: their ids are like {min(ids)}")
    return chosen
