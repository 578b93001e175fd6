"""Query-focused and update summaries in the sources' own words."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from classy import render as render
    from classy import stages as stages
    from classy.api.dedupe import dedupe as dedupe
    from classy.api.evaluate import evaluate as evaluate
    from classy.api.follow import follow as follow
    from classy.api.run import run as run
    from classy.api.split import split as split
    from classy.api.summarize import Collection as Collection
    from classy.api.summarize import summarize as summarize
    from classy.api.tune import tune as tune
    from classy.api.units import units as units
    from classy.batch.job import RunReport as RunReport
    from classy.errors import ClassyError as ClassyError
    from classy.evaluation.report import Evaluation as Evaluation
    from classy.model import Document as Document
    from classy.model import Explanation as Explanation
    from classy.model import Replaced as Replaced
    from classy.model import Story as Story
    from classy.model import Summary as Summary
    from classy.model import SummarySentence as SummarySentence
    from classy.model import Support as Support
    from classy.model import Verdict as Verdict
    from classy.tuning.report import Tuning as Tuning
else:
    # Names load on first use, so that `classy --help` needs no NumPy.
    _HOMES = {
        "dedupe": "api.dedupe",
        "evaluate": "api.evaluate",
        "follow": "api.follow",
        "run": "api.run",
        "RunReport": "batch.job",
        "Evaluation": "evaluation.report",
        "split": "api.split",
        "Collection": "api.summarize",
        "summarize": "api.summarize",
        "tune": "api.tune",
        "units": "api.units",
        "ClassyError": "errors",
        "Document": "model",
        "Explanation": "model",
        "Replaced": "model",
        "Story": "model",
        "Summary": "model",
        "SummarySentence": "model",
        "Support": "model",
        "Verdict": "model",
        "Tuning": "tuning.report",
    }
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            return getattr(import_module(f"classy.{_HOMES[name]}"), name)
        if name.isidentifier() and not name.startswith("_") and find_spec(f"classy.{name}"):
            return import_module(f"classy.{name}")
        raise AttributeError(f"module 'classy' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
