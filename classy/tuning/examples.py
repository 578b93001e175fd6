"""Tasks with human summaries or marked answers, analysed once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse.csgraph import connected_components

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import earlier_sets
from classy.evaluation.pyramid.automatic import PyramidScorer
from classy.evaluation.rouge import References
from classy.evaluation.rouge.nouveau import nouveau_rouge
from classy.language import Language
from classy.language.background import Background
from classy.language.tokens import words_of
from classy.model import labelled
from classy.numeric.arrays import incidence
from classy.readers import Task, load_documents
from classy.readers.tasks.task import AnswerSpan
from classy.scoring.evidence import Evidence
from classy.settings import Request, Settings
from classy.summarizers.registry import Method
from classy.summarizers.selection import Pick
from classy.summarizers.summary import selection_of
from classy.text.analysis import Analysis, analyse
from classy.tuning.years import Year

# A printed sentence holds a marked answer if trimming has left this share of its words.
_KEPT = 0.7


class Mark(NamedTuple):
    """A row that answers, and the answer's words in it."""

    row: int
    words: list[str]


@dataclass(frozen=True, eq=False)
class Example:
    """A task with human summaries, or with marked answers, or both."""

    id: str
    source: str  # the task file; each counts the same, whatever its size
    topic: int  # tasks that share a document share a topic, and so a fold
    evidence: Evidence
    texts: tuple[str, ...]  # the human summaries
    references: References | None
    earlier: References | None  # for an update: the human summaries of the earlier sets
    answers: tuple[AnswerSpan, ...] = ()
    pyramid: PyramidScorer | None = None
    _picks: dict[tuple[str | Method, Settings], list[Pick]] = field(default_factory=dict, repr=False)

    def picks(self, method: str | Method, settings: Settings) -> list[Pick]:
        """Kept, since the folds try the same settings on the same tasks."""
        if (method, settings) not in self._picks:
            self._picks[method, settings] = selection_of(self.evidence, method, settings).picks
        return self._picks[method, settings]

    def summary(self, method: str | Method, settings: Settings) -> str:
        sentences = self.evidence.analysis.sentences
        return "\n".join(labelled(sentences[row].speaker, text) for row, text in self.picks(method, settings))

    def hits(self, method: str | Method, settings: Settings) -> list[bool]:
        """For each printed sentence: it holds a marked answer."""
        return [self.is_answer(pick) for pick in self.picks(method, settings)]

    def is_answer(self, pick: Pick) -> bool:
        printed = set(words_of(pick.text))
        wanted = (mark.words for mark in self.marks if mark.row == pick.row)
        return any(sum(word in printed for word in words) >= _KEPT * len(words) for words in wanted)

    @cached_property
    def marks(self) -> list[Mark]:
        """A row answers if it and a marked span overlap by half of the shorter."""
        analysis, marks = self.evidence.analysis, []
        for answer in self.answers:
            document = _document_named(analysis, answer.document)
            for row in range(*analysis.document_starts[document : document + 2]):
                sentence = analysis.sentences[row]
                low, high = max(sentence.start, answer.start), min(sentence.end, answer.end)
                if 2 * (high - low) >= min(sentence.end - sentence.start, answer.end - answer.start):
                    marks.append(Mark(row, words_of(analysis.documents[document].text[low:high])))
        return [mark for mark in marks if mark.words]

    def rouge(self, summary: str, metric: str = "rouge-2") -> float:
        return self.references.score(summary, metric).recall if self.references else 0.0

    def nouveau(self, summary: str) -> float:
        """Nouveau-ROUGE-2. A task that is no update has nothing to repeat."""
        return nouveau_rouge(self.earlier.score(summary).recall if self.earlier else 0, self.rouge(summary))


def _document_named(analysis: Analysis, name: str) -> int:
    """By its id, or the end of its path."""
    for index, document in enumerate(analysis.documents):
        if f"/{document.id}".replace("\\", "/").endswith(f"/{name}"):
            return index
    raise ClassyError(f"an answer lies in {name!r}, which is none of the task's documents")


def load_examples(
    years: Sequence[Year],
    request: Request,
    language: Language,
    *,
    background: Background | None = None,
    encoding: str | None = None,
) -> Iterator[Example]:
    """`request` holds what the tasks leave open."""
    topics = _topics([task for year in years for task in year.tasks])
    analyses: dict[object, Analysis] = {}

    def analysed(task: Task) -> Analysis:
        if (key := (task.documents, task.known)) not in analyses:
            known = load_documents(task.known, allow_empty=True, encoding=encoding)
            analyses[key] = analyse(load_documents(task.documents, encoding=encoding), known, language, background)
        return analyses[key]

    for year in years:
        texts = {task.id: task.references for task in year.tasks}
        for task in year.tasks:
            try:
                words = task.words or request.words
                asked = replace(request, query=task.query, title=task.title, category=task.category, words=words)
                earlier = [text for name in earlier_sets(task.id) for text in texts.get(name, ())]
                example = Example(
                    task.id,
                    year.source,
                    next(topics),
                    Evidence(analysed(task), asked),
                    task.references,
                    References(task.references, language=language.code) if task.references else None,
                    References(earlier, language=language.code) if earlier and task.known else None,
                    task.answers,
                    PyramidScorer(year.pyramids[task.id], language.code) if task.id in year.pyramids else None,
                )
                example.marks  # noqa: B018  A wrong name is an error now, and not in the midst of a fit.
            except ClassyError as error:
                raise ClassyError(f"{year.source}: task {task.id}: {error}") from error
            yield example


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
