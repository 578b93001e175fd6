"""Fitting the default method: the oracle's models, then the settings of the later stages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from classy.scoring.answers.likely import Models
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings, Settings
from classy.summarizers.classy.answering import question_settings
from classy.text.analysis import analyse
from classy.tuning.content import fit_content_model
from classy.tuning.examples import Example
from classy.tuning.oracle import EXCERPTS, fit_sentence_model, fit_term_model
from classy.tuning.questions import fit_question_models
from classy.tuning.search import search

# Where the search starts. It runs on the greedy choice, which is within a hair of the program's and much quicker.
START = ClassySettings(
    least_terms=3,
    pool=9,
    bold_trim=False,
    alternatives=True,
    reading_rules=True,
    update_weight=0,
    known_discount=0.3,
    lsi_rank=0.5,
    lsi_credit=0,
    qr_pool=4.5,
    coverage=True,
    nodes=0,
)
_GRID = {"lsi_credit": (0.2,), "alternatives": (False,)}
# The networks have seen the tasks that the search scores, which flatters some moves: demand a clearer gain.
_ERRORS = 2.5

_excerpts: WeakKeyDictionary[Example, Example] = WeakKeyDictionary()


def _smaller_tasks(examples: Sequence[Example]) -> Iterator[Example]:
    """Users bring one article or a few, often with no question. Training years hold no such task, so make some."""
    for example in examples:
        analysis, request = example.evidence.analysis, example.evidence.request
        if len(analysis.documents) >= 5 and example not in _excerpts:
            turn = len(analysis.sentences)  # As good as a die, and the same in every fold.
            documents = analysis.documents[turn % 3 :: 2][: (1, 1, 2, 4)[turn % 4]]
            request = replace(request, words=100) if turn % 5 < 2 else replace(request, words=100, query="", title="")
            evidence = Evidence(analyse(documents, (), analysis.language, analysis.corpus), request)
            _excerpts[example] = replace(example, source=EXCERPTS, evidence=evidence)
        if example in _excerpts and _excerpts[example].evidence.analysis.selectable.any():
            yield _excerpts[example]


def fit(examples: Sequence[Example]) -> ClassySettings:
    """Human summaries teach the oracle, and marked answers the question's models. What is not taught is as shipped."""
    shipped = replace(question_settings(Settings()), **fit_question_models(examples))
    examples = [example for example in examples if example.texts]
    if not examples:
        return shipped
    start = replace(START, **{f"{name}_model": getattr(shipped, f"{name}_model") for name in Models._fields})
    lessons = [*examples, *_smaller_tasks(examples)]
    sentence_model = fit_sentence_model(lessons)
    settings = replace(start, sentence_model=sentence_model, term_model=fit_term_model(lessons, sentence_model))
    settings = replace(settings, content_model=fit_content_model(examples, settings))
    settings = search(examples, "classy", settings, _GRID, errors=_ERRORS)
    return replace(settings, nodes=ClassySettings.nodes)
