"""ROUGE, Nouveau-ROUGE and the automatic pyramid score for every summary of every run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import parse_summary_name, topic_key
from classy.evaluation.inputs.runs import Run, Submission
from classy.evaluation.inputs.topics import Topic
from classy.evaluation.pyramid.automatic import METRIC as AUTO_PYRAMID
from classy.evaluation.pyramid.automatic import PyramidScorer
from classy.evaluation.pyramid.ducview import Pyramid
from classy.evaluation.rouge.metrics import METRICS, References
from classy.evaluation.rouge.nouveau import PUBLISHED, Coefficients, fit_coefficients, nouveau_rouge
from classy.evaluation.rouge.tokens import cut, tokenize
from classy.evaluation.scores import Measures, Scores
from classy.parallel import parallel_map
from classy.progress import tracked
from classy.readers.decoding import blaming

# NIST cut its peers before it named and scored them, by a count that lets up to two more words through than ours.
_NIST_SLACK = 2

# A run's summary of one topic, and its author, if a person.
_Entry = tuple[Submission, str]


@dataclass(frozen=True)
class RougeSettings:
    """Without `words` or `bytes`, each topic's own limit holds."""

    metrics: tuple[str, ...] = tuple(METRICS)
    words: int | None = None
    bytes: int | None = None
    cut_references: bool = False
    best: bool = False
    jackknife: bool = False
    stem: bool = True
    language: str = "en"

    def __post_init__(self) -> None:
        if unknown := [metric for metric in self.metrics if metric not in METRICS]:
            raise ClassyError(f"unknown metric {unknown[0]!r}: choose from {', '.join(METRICS)}")
        for name, limit in ("words", self.words), ("bytes", self.bytes):
            if limit is not None and (not isinstance(limit, int) or limit < 1):
                raise ClassyError(f"{name} must be a whole number above 0, not {limit!r}")
        if self.words and self.bytes:
            raise ClassyError("give a limit in words or in bytes, not both")

    def word_limit(self, topic: Topic) -> int | None:
        return None if self.bytes else self.words or topic.words


def score_runs(
    runs: Mapping[str, Run],
    topics: Sequence[Topic],
    settings: RougeSettings,
    pyramids: Mapping[str, Pyramid],
    judged: Scores | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Scores:
    """A system's missing summary scores as an empty one. With `judged`, Nouveau-ROUGE is refitted to those scores."""
    if pyramids and not any(topic_key(topic.id) in pyramids for topic in topics):
        raise ClassyError(f"no topic has a pyramid: the topics are like {topics[0].id}, the pyramids {min(pyramids)}")
    work = [
        (
            topic,
            pyramids.get(topic_key(topic.id)),
            {
                name: (run.summaries.get(topic.id, Submission("", topic.id)), run.author.upper() if run.human else "")
                for name, run in runs.items()
                if topic.id in run.summaries or not run.human
            },
        )
        for topic in topics
    ]
    results = parallel_map(partial(_score_topic, settings), work, jobs)
    table: dict[str, dict[str, Measures]] = {}
    updates: dict[tuple[str, str], dict[str, tuple[float, float]]] = {}
    for topic, result in zip(topics, tracked(results, "scoring", len(topics), show=progress), strict=True):
        for name, (measures, earlier) in result.items():
            table.setdefault(name, {})[topic.id] = measures
            if earlier:
                updates[name, topic.id] = {metric: (earlier[metric], measures[metric]["recall"]) for metric in earlier}
    coefficients = _refit(updates, judged) if judged else PUBLISHED
    described = _describe(settings, topics)
    for (name, topic_id), recalls in updates.items():
        for metric, pair in recalls.items():
            table[name][topic_id][f"nouveau-{metric}"] = {"score": nouveau_rouge(*pair, coefficients[metric])}
            described[f"nouveau-{metric}"] = ",".join(f"{value:.4f}" for value in coefficients[metric])
    humans = frozenset(name for name in table if runs[name].human)
    missing = {name: [topic for topic in table[name] if topic not in runs[name].summaries] for name in table}
    return Scores(
        table,
        described,
        humans,
        {name: ids for name, ids in missing.items() if ids},
        {topic.id: topic.story for topic in topics},
        frozenset(topic.id for topic in topics if topic.is_update),
    )


def _describe(settings: RougeSettings, topics: Sequence[Topic]) -> dict[str, object]:
    limits = sorted({f"{settings.word_limit(topic) or 'all'}" for topic in topics})
    return {
        **({"bytes": settings.bytes} if settings.bytes else {"words": ",".join(limits)}),
        "refs": ",".join(map(str, sorted({len(topic.references) for topic in topics}))),
        "cut-refs": settings.cut_references,
        "combine": "best" if settings.best else "average",
        "jackknife": settings.jackknife,
        "stem": settings.stem,
        "language": settings.language,
    }


def _refit(updates: dict[tuple[str, str], dict[str, tuple[float, float]]], judged: Scores) -> dict[str, Coefficients]:
    human = {
        (run, topic_key(topic)): measure["score"]
        for run, topics in judged.topics.items()
        for topic, measures in topics.items()
        for measure in measures.values()
    }
    rows = [
        (recalls, human[key]) for (run, topic), recalls in updates.items() if (key := (run, topic_key(topic))) in human
    ]
    if not rows:
        raise ClassyError(
            "the table of human scores judges none of the update summaries: its runs and topics must match"
        )
    return {
        metric: fit_coefficients(
            [recalls[metric][0] for recalls, _ in rows],
            [recalls[metric][1] for recalls, _ in rows],
            [score for _, score in rows],
        )
        for metric in rows[0][0]
    }


def _score_topic(
    settings: RougeSettings, work: tuple[Topic, Pyramid | None, dict[str, _Entry]]
) -> dict[str, tuple[Measures, dict[str, float]]]:
    """By run: its scores and, for an update, its recall against the earlier sets' references."""
    topic, pyramid, entries = work
    references = _prepare(topic.references, topic, settings)
    earlier = _prepare(topic.earlier, topic, settings) if topic.earlier else None
    results = {}
    scorer = PyramidScorer(pyramid, settings.language) if pyramid else None
    for name, (submission, person) in entries.items():
        text = _within_limit(submission, topic, settings)
        with blaming(submission.place):
            summary = references.sentences(text)
        own = _own_reference(submission.text, person, topic) if person else None
        measures = {}
        for metric in settings.metrics:
            overlap = references.overlap(summary, metric)
            if own is None:
                measures[metric] = overlap.score(best=settings.best, jackknife=settings.jackknife)._asdict()
            else:
                measures[metric] = overlap.without(own).score(best=settings.best)._asdict()
        if scorer:
            fair = _without_author(scorer, submission.text, person, settings.language) if person else scorer
            measures[AUTO_PYRAMID] = {"score": fair.score(text)}
        repeated = {
            metric: earlier.overlap(summary, metric).score(best=settings.best, jackknife=settings.jackknife).recall
            for metric in PUBLISHED
            if earlier and metric in measures
        }
        results[name] = measures, repeated
    return results


def _prepare(texts: Sequence[str], topic: Topic, settings: RougeSettings) -> References:
    if settings.cut_references:
        texts = [cut(text, settings.word_limit(topic), settings.bytes) for text in texts]
    with blaming(f"topic {topic.id}"):
        return References(texts, language=settings.language, stem=settings.stem)


def _within_limit(submission: Submission, topic: Topic, settings: RougeSettings) -> str:
    words, text = settings.word_limit(topic), submission.text
    if words and not settings.words and submission.cut_at == words and len(text.split()) <= words + _NIST_SLACK:
        return text
    return cut(text, words, settings.bytes)


def _without_author(scorer: PyramidScorer, text: str, person: str, language: str) -> PyramidScorer:
    """A person is scored against the pyramid of the others."""
    for place, model in enumerate(scorer.pyramid.models):
        name = parse_summary_name(model.name)
        is_own = name.author.upper() == person if name else model.text.split() == text.split()
        if is_own and (others := scorer.pyramid.without(place)).scus:
            return PyramidScorer(others, language)
    return scorer


def _own_reference(text: str, person: str, topic: Topic) -> int | None:
    """A person is scored against the others only. Task files name no authors, so there the words tell."""
    if topic.authors:
        mine = [author == person for author in topic.authors]
    else:
        mine = [tokenize(reference, stem=False) == tokenize(text, stem=False) for reference in topic.references]
    if mine == [True]:
        raise ClassyError(f"topic {topic.id}: the summary by {person} is the only reference, so it cannot be scored")
    return mine.index(True) if any(mine) else None
