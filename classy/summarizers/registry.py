"""The methods on offer, a record each. Their code loads on first use, so that `--help` needs no NumPy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal, TypeVar

from classy.errors import check_choice
from classy.settings import ClassySettings, Settings

if TYPE_CHECKING:
    from classy.scoring.evidence import Evidence
    from classy.summarizers.selection import Selection
    from classy.tuning.examples import Example

T = TypeVar("T")
Select = Callable[["Evidence", Settings], "Selection"]
Fit = Callable[[Sequence["Example"]], Settings]


@dataclass(frozen=True)
class Method:
    """A way to choose sentences. A string in place of code is that code's `module:name`.

    Methods of one `family` share weights, under that name in a weights file; "" means that there are none.
    """

    name: str
    selector: str | Select
    family: str = ""
    settings: str | type[Settings] = Settings
    fitter: str | Fit = ""
    trimming: Literal["none", "safe", "bold"] = "none"
    learns_from_answers: bool = False
    needs_references: bool = False

    def select(self, evidence: "Evidence", settings: Settings) -> "Selection":
        select: Select = _loaded(self.selector)
        return select(evidence, settings)

    def fit(self, examples: Sequence["Example"]) -> Settings:
        fit: Fit = _loaded(self.fitter)
        return fit(examples)

    @property
    def settings_class(self) -> type[Settings]:
        return _loaded(self.settings)


def _loaded(code: str | T) -> T:
    return resolve_name(code) if isinstance(code, str) else code


def _mead(name: str, reranker: str) -> Method:
    module = "classy.summarizers.mead"
    return Method(name, f"{module}:{reranker}", "mead", f"{module}:MeadSettings", "classy.tuning.mead:fit")


_CLASSY = "classy.summarizers.classy:select"

METHODS = {
    method.name: method
    for method in (
        Method(
            "classy", _CLASSY, "classy", ClassySettings, "classy.tuning.classy:fit", "safe", learns_from_answers=True
        ),
        Method("classy-2010", _CLASSY, "classy-2010", ClassySettings, "classy.tuning.classy_2010:fit", "bold"),
        _mead("mead", "cosine"),
        _mead("mead-mmr", "mmr"),
        _mead("mead-novelty", "novelty"),
        _mead("mead-aligner", "aligner"),
        Method("lead", "classy.summarizers.baselines:lead"),
        Method("random", "classy.summarizers.baselines:random"),
        Method("oracle", "classy.summarizers.upper_bound:select", trimming="safe", needs_references=True),
    )
}


def method_named(method: str | Method) -> Method:
    """A built-in method by its name, or one's own as it is."""
    if isinstance(method, Method):
        return method
    check_choice("method", method, METHODS)
    return METHODS[method]
