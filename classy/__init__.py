"""Query-focused and update summaries in the sources' own words."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Names load on first use, so that `classy --help` needs no NumPy.
_HOMES = {
    "ClassyError": "errors",
    "Document": "model",
    "Summary": "model",
    "SummarySentence": "model",
    "Collection": "api.summarize",
    "summarize": "api.summarize",
    "follow": "api.follow",
    "run": "api.run",
    "evaluate": "api.evaluate",
    "tune": "api.tune",
    "split": "api.split",
    "dedupe": "api.dedupe",
    "units": "api.units",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'classy' has no attribute {name!r}")
    return getattr(import_module(f"classy.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
