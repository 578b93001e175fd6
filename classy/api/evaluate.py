"""Score runs against human summaries, or take scores made elsewhere, and compare the runs."""

import logging
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from classy.errors import ClassyError, check_choice
from classy.evaluation.inputs.places import Place, Places, paths_of
from classy.evaluation.inputs.runs import SUMMARY_NAMES, read_runs, run_sources
from classy.evaluation.inputs.tables import read_pyramid_scores, read_score_tables
from classy.evaluation.inputs.topics import Topic, Topics, reference_sources, topics_of_config
from classy.evaluation.pyramid.automatic import METRIC as AUTO_PYRAMID
from classy.evaluation.pyramid.folder import read_pyramids, topics_of_pyramids
from classy.evaluation.report import Evaluation, Ranking, build_evaluation
from classy.evaluation.rouge import METRICS
from classy.evaluation.run_scoring import RougeSettings, score_runs
from classy.evaluation.scores import select_topics
from classy.language import hint_language, language_code, load_language
from classy.model import Document
from classy.readers.decoding import check_encoding

Rows = Mapping[Any, Any] | Iterable[Mapping[Any, Any]]

_MISSING_NAMED = 50
_TASK_ROLES = ("id", "references")


def evaluate(
    runs: Place | Rows | Iterable[Place | Rows] = (),
    references: Places | Rows | None = None,
    *,
    auto_pyramid: Places | None = None,
    scores: Places | None = None,
    pyramid: Places | None = None,
    refit: Places | None = None,
    column: str | int | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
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

    Give `runs` with `references`, `auto_pyramid` or both; or `scores`, tables of per-topic scores; or `pyramid`,
    folders of DUCView peer annotations. A run is a path or a mapping from ids to summaries, and a mapping of such
    mappings names its runs. `references` may be a mapping from ids to one text or several, or the tasks' mappings.
    """
    check_encoding(encoding)
    named = {role: name for role, name in (columns or {}).items() if name}
    for role in named:
        check_choice("column", role, {*_TASK_ROLES, *SUMMARY_NAMES})
    names = metrics.split(",") if isinstance(metrics, str) else metrics or METRICS
    chosen = tuple(dict.fromkeys(name.strip().lower() for name in names))
    rouge = tuple(name for name in chosen if name != AUTO_PYRAMID or not auto_pyramid)
    settings = RougeSettings(rouge, words, bytes, cut_references, best, jackknife, stem, language_code(language))
    ranking = Ranking(rank_by or (AUTO_PYRAMID if auto_pyramid else None), measure, test, pair, alpha, seed)
    sources = run_sources(runs, encoding)
    given = reference_sources(references) or [topics_of_config(one.config) for one in sources if one.config]
    if [bool(sources), bool(scores), bool(pyramid)].count(True) != 1 or bool(sources) != bool(given or auto_pyramid):
        raise ClassyError("give runs with --references or --auto-pyramid, or --scores TABLE, or --pyramid FOLDER")
    if not sources and (refit or named or settings != RougeSettings()):
        raise ClassyError("ROUGE's options need runs: they do nothing to --scores or --pyramid")
    if column is not None and not (scores or refit):
        raise ClassyError("--column needs a table, from --scores or --refit")
    column = None if column is None else str(column)
    if scores:
        result = read_score_tables(paths_of(scores), column, topics, encoding)
    elif pyramid:
        result = read_pyramid_scores(paths_of(pyramid), topics)
    else:
        if auto_pyramid:
            load_language(language)  # The model needs its stems and word frequencies.
        pyramids = read_pyramids(paths_of(auto_pyramid))
        judged = read_score_tables(paths_of(refit), column, None, encoding, "responsiveness") if refit else None
        if not given and not metrics and not refit:
            settings = replace(settings, metrics=())
        known = Topics(given or [topics_of_pyramids(pyramids)], _of_roles(named, _TASK_ROLES), encoding)
        if not given:
            known.source, known.is_ordered = ", ".join(map(str, paths_of(auto_pyramid))), False
        found = read_runs(sources, known, _of_roles(named, SUMMARY_NAMES), encoding, only_some=not given)
        result = score_runs(found, _selected(known, topics, settings), settings, pyramids, judged, jobs, progress)
    if not result.topics:
        raise ClassyError(f"no summary is of a topic that matches {topics!r}")
    for run, ids in result.missing.items():
        more = f" and {len(ids) - _MISSING_NAMED} more, listed in the JSON output" if len(ids) > _MISSING_NAMED else ""
        what = "missing, and counted as zero" if sources else "without a score, and left out of the tests"
        logging.getLogger("classy").warning("%s: %s: %s%s", run, what, ", ".join(ids[:_MISSING_NAMED]), more)
    return build_evaluation(result, ranking)


def _of_roles(named: Mapping[str, str], roles: Container[str]) -> dict[str, str]:
    return {role: name for role, name in named.items() if role in roles}


def _selected(known: Topics, pattern: str | None, settings: RougeSettings) -> list[Topic]:
    wanted = select_topics({topic.id for topic in known}, pattern)
    selected = sorted((topic for topic in known if topic.id in wanted), key=lambda topic: topic.id)
    if settings.language == "en":
        hint_language([Document(topic.id, "\n".join(topic.references)) for topic in selected], settings.language)
    return selected
