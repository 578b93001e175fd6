"""Score runs against human summaries, or take scores made elsewhere, and compare the runs."""

import logging
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from classy.errors import ClassyError
from classy.evaluation.inputs.runs import read_runs
from classy.evaluation.inputs.tables import read_pyramid_scores, read_score_table
from classy.evaluation.inputs.topics import Topics
from classy.evaluation.report import Evaluation, Ranking, build_evaluation
from classy.evaluation.rouge import METRICS
from classy.evaluation.rouge.scoring import RougeSettings, score_runs
from classy.evaluation.scores import select_topics
from classy.language import hint_language
from classy.model import Document

Place = str | os.PathLike[str]

_MISSING_NAMED = 50


def evaluate(
    runs: Place | Iterable[Place] = (),
    references: Place | None = None,
    *,
    scores: Place | None = None,
    pyramid: Place | None = None,
    refit: Place | None = None,
    column: str | int | None = None,
    topics: str | None = None,
    metrics: str | Sequence[str] | None = None,
    words: int | None = None,
    bytes: int | None = None,
    cut_references: bool = False,
    best: bool = False,
    jackknife: bool = False,
    stem: bool = True,
    language: str = "en",
    rank_by: str | None = None,
    measure: str = "recall",
    test: str = "friedman",
    pair: Sequence[str] | None = None,
    alpha: float = 0.05,
    seed: int = 0,
    jobs: int = 1,
    progress: bool = False,
) -> Evaluation:
    """Rank runs, with intervals and significance. The keywords are the options of `classy evaluate`.

    Give one of: `runs` (folders) with `references` (a task file or a NIST models folder), for ROUGE;
    `scores`, a table of per-topic scores; `pyramid`, a folder of DUCView peer annotations.
    """
    folders = [Path(runs)] if isinstance(runs, str | os.PathLike) else [Path(run) for run in runs]
    names = metrics.split(",") if isinstance(metrics, str) else metrics or METRICS
    chosen = tuple(dict.fromkeys(name.strip().lower() for name in names))
    settings = RougeSettings(chosen, words, bytes, cut_references, best, jackknife, stem, language)
    ranking = Ranking(rank_by, measure, test, pair, alpha, seed)
    if [bool(folders), bool(scores), bool(pyramid)].count(True) != 1 or bool(folders) != bool(references):
        raise ClassyError("give run folders with --references, or --scores TABLE, or --pyramid FOLDER")
    if not folders and (refit or settings != RougeSettings()):
        raise ClassyError("ROUGE's options need run folders: they do nothing to --scores or --pyramid")
    if column is not None and not (scores or refit):
        raise ClassyError("--column needs a table, from --scores or --refit")
    column = None if column is None else str(column)
    if references:
        known = Topics(Path(references))
        wanted = select_topics({topic.id for topic in known}, topics)
        selected = [topic for topic in known if topic.id in wanted]
        found = read_runs(folders, known)
        judged = read_score_table(Path(refit), column) if refit else None
        if language == "en":
            hint_language([Document(topic.id, "\n".join(topic.references)) for topic in selected], language)
        result = score_runs(found, selected, settings, judged, jobs, progress)
    elif scores:
        result = read_score_table(Path(scores), column, topics)
    elif pyramid:
        result = read_pyramid_scores(Path(pyramid), topics)
    if not result.topics:
        raise ClassyError(f"no summary is of a topic that matches {topics!r}")
    for run, ids in result.missing.items():
        more = f" and {len(ids) - _MISSING_NAMED} more, listed in the JSON output" if len(ids) > _MISSING_NAMED else ""
        what = "missing, and counted as zero" if references else "without a score, and left out of the tests"
        logging.getLogger("classy").warning("%s: %s: %s%s", run, what, ", ".join(ids[:_MISSING_NAMED]), more)
    return build_evaluation(result, ranking)
