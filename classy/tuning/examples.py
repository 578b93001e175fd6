"""Tasks with human summaries, analysed once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy.sparse.csgraph import connected_components

from classy.errors import ClassyError
from classy.evaluation.nist import earlier_sets, model_references
from classy.evaluation.nouveau import nouveau_rouge
from classy.evaluation.rouge import References
from classy.language import Language
from classy.language.background import Background
from classy.model import labelled
from classy.numeric.arrays import incidence
from classy.readers import Source, Task, load_documents, read_tasks
from classy.scoring.evidence import Evidence
from classy.settings import Request, Settings
from classy.summarizers.summary import selection_of
from classy.text.analysis import Analysis, analyse


@dataclass(frozen=True, eq=False)
class Example:
    id: str
    source: str  # the task file; each counts the same, whatever its size
    topic: int  # tasks that share a document share a topic, and so a fold
    evidence: Evidence
    texts: tuple[str, ...]  # the human summaries
    references: References
    earlier: References | None  # for an update: the human summaries of the earlier sets
    _written: dict[tuple[str, Settings], str] = field(default_factory=dict, repr=False)

    def summary(self, method: str, settings: Settings) -> str:
        """Kept, since the folds try the same settings on the same tasks."""
        if (method, settings) not in self._written:
            sentences = self.evidence.analysis.sentences
            picks = selection_of(self.evidence, method, settings).picks
            self._written[method, settings] = "\n".join(labelled(sentences[row].speaker, text) for row, text in picks)
        return self._written[method, settings]

    def rouge(self, summary: str, metric: str = "rouge-2") -> float:
        return self.references.score(summary, metric).recall

    def nouveau(self, summary: str) -> float:
        """Nouveau-ROUGE-2. A task that is no update has nothing to repeat."""
        return nouveau_rouge(self.earlier.score(summary).recall if self.earlier else 0, self.rouge(summary))


def load_examples(
    paths: Sequence[Path],
    request: Request,
    language: Language,
    *,
    docs: Path | None = None,
    models: Path | None = None,
    background: Background | None = None,
) -> Iterator[Example]:
    """`request` holds what the tasks leave open. References not in a task are sought in `models`."""
    files = {path: list(read_tasks(path, docs)) for path in paths}
    topics = _topics([task for tasks in files.values() for task in tasks])
    analyses: dict[tuple[tuple[Source, ...], ...], Analysis] = {}
    for path, tasks in files.items():
        texts = {task.id: task.references or _model_texts(task, path, models) for task in tasks}
        for task in tasks:
            try:
                if (task.documents, task.known) not in analyses:
                    known = load_documents(task.known, allow_empty=True)
                    analyses[task.documents, task.known] = analyse(
                        load_documents(task.documents), known, language, background
                    )
                asked = replace(
                    request,
                    query=task.query,
                    title=task.title,
                    category=task.category,
                    words=task.words or request.words,
                )
                earlier = [text for name in earlier_sets(task.id) for text in texts.get(name, ())]
                yield Example(
                    task.id,
                    str(path),
                    next(topics),
                    Evidence(analyses[task.documents, task.known], asked),
                    texts[task.id],
                    References(texts[task.id], language=language.code),
                    References(earlier, language=language.code) if earlier and task.known else None,
                )
            except ClassyError as error:
                raise ClassyError(f"{path}: task {task.id}: {error}") from error


def _model_texts(task: Task, path: Path, models: Path | None) -> tuple[str, ...]:
    folder = models or path.parent / "models"
    texts = model_references(task.id, folder) if models or folder.is_dir() else []
    if not texts:
        raise ClassyError(f"{path}: task {task.id} has no references, and none are in {folder}; see --references")
    return tuple(texts)


def _topics(tasks: list[Task]) -> Iterator[int]:
    """A number for each task: the same for tasks that a chain of shared documents joins."""
    numbers: dict[object, int] = {}
    links = [
        (index, numbers.setdefault(source.resolve() if isinstance(source, Path) else source, len(tasks) + len(numbers)))
        for index, task in enumerate(tasks)
        for source in (*task.documents, *task.known)
    ]
    size = len(tasks) + len(numbers)
    graph = incidence(*np.array(links, int).reshape(-1, 2).T, (size, size))  # type: ignore[call-arg]
    return iter(connected_components(graph, directed=False)[1][: len(tasks)].tolist())
