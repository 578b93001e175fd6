"""`run`: a summary for every task of a task file, a topic file or a data set."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path

import classy
from classy.api.summarize import load_background
from classy.batch.job import Job, RunReport
from classy.batch.worker import Recipe, answer_batch, forget_collection
from classy.errors import ClassyError
from classy.evaluation.inputs.categories import Categories, CategorySources
from classy.evaluation.inputs.places import Place, Places, paths_of
from classy.evaluation.inputs.topics import Topics, models_beside, with_references
from classy.language import load_language
from classy.language.background import Background
from classy.parallel import cluster_map, parallel_map
from classy.readers import Sources, Task, read_tasks
from classy.readers.decoding import check_encoding
from classy.readers.tasks import Tasks
from classy.settings import Request
from classy.summarizers.registry import Method
from classy.summarizers.weights import Weights, load_settings, method_for


def run(
    tasks: Tasks,
    out: Place,
    *,
    docs: Places | None = None,
    references: Places | None = None,
    categories: CategorySources | None = None,
    columns: Mapping[str, str] | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    method: str | Method | None = None,
    weights: Weights = None,
    words: int | None = None,
    language: str = "en",
    aspects: str = "none",
    background: Sources | Background | None = None,
    seed: int = 0,
    fill: bool = False,
    encoder: Place | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: bool = False,
) -> RunReport:
    """Summarize each task of a file, or of any iterable of mappings. The keywords are the options of `classy run`.

    `out` is a folder, for a file a task with a sentence a line, or a .jsonl file. `columns` names the key of any role,
    as in {"documents": "src"}. `words` replaces the tasks' own budgets. The work goes to `jobs` processes, or to the
    Dask cluster at `scheduler`. A task that fails is logged and listed in the report, and the others are finished.
    Summaries already in `out` are kept if nothing that they depend on has changed.
    """
    check_encoding(encoding)
    request = Request(aspects=aspects, seed=seed, fill=fill, encoder=str(encoder or ""))
    request = request if words is None else replace(request, words=words)
    chosen, code = method_for(method, weights), load_language(language).code
    if references and not chosen.needs_references:
        raise ClassyError(f"--references is for --method oracle: {chosen.name} does not see them")
    corpus = load_background(background, code, encoding)
    recipe = Recipe(chosen, load_settings(chosen, weights), code, corpus, classy.__version__)
    path = Path(tasks) if isinstance(tasks, str | PathLike) else None
    models = paths_of(references) or (models_beside(path) if path and chosen.needs_references else [])
    known_topics = [Topics(models, encoding=encoding)] if models else []
    supplied = Categories(categories, load_language(code), aspects, encoding)

    def complete(some: list[Task]) -> list[Task]:
        some = supplied.applied(some, str(path or "tasks"))
        some = [with_references(task, known_topics) for task in some]
        if chosen.needs_references and not any(task.references for task in some):
            raise ClassyError(f"--method {chosen.name} needs human summaries: in the tasks, or from --references")
        return some

    job = Job(recipe, request, encoding, own_budgets=words is None)
    read = read_tasks(
        tasks, paths_of(docs), columns=columns, separator=separator, encoding=encoding, on_error=job.fail_entry
    )
    batches = job.batches(read, complete, Path(out), str(path.resolve()) if path else "", progress)
    work = partial(answer_batch, recipe)
    try:
        for replies in cluster_map(work, batches, scheduler) if scheduler else parallel_map(work, batches, jobs):
            for reply in replies:
                job.store(reply)
    finally:
        forget_collection()
    supplied.note_if_unused()
    return job.finish()
