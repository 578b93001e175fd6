"""What the user asks for, and the settings that tuning fits."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from classy.errors import ClassyError, check_choice

if TYPE_CHECKING:
    from classy.numeric.network import Network

MOST_WORDS = 10_000

# Which of a TAC category's aspects add their terms to the category's own.
ASPECTS: dict[str, Callable[[str], bool]] = {
    "none": lambda aspect: False,
    "type": lambda aspect: aspect == "type",
    "all": lambda aspect: True,
}


@dataclass(frozen=True)
class Request:
    query: str = ""
    title: str = ""
    category: str = ""
    aspects: str = "none"
    words: int = 100
    seed: int = 0
    explain: bool = False
    # Use the whole budget, and never refuse a question.
    fill: bool = False
    # A sentence encoder, by hub name or folder.
    encoder: str = ""
    # Human summaries, which only the upper bound may read.
    references: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("query", "title"):
            if not isinstance(getattr(self, name), str):
                raise ClassyError(f"{name} must be text, not {getattr(self, name)!r}")
        if isinstance(self.words, bool) or not isinstance(self.words, Integral) or not 0 < self.words <= MOST_WORDS:
            raise ClassyError(f"words must be a whole number from 1 to {MOST_WORDS:,}, not {self.words!r}")
        if not isinstance(self.seed, Integral) or self.seed < 0:
            raise ClassyError(f"seed must be a whole number, 0 or more, not {self.seed!r}")
        check_choice("aspects", self.aspects, ASPECTS)


def ranged(default: float, low: float, high: float) -> Any:
    """A numeric setting, with the values that make sense for it."""
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True)
class Settings:
    """The base of each family's settings. A weights file holds their fields."""

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if isinstance(setting.default, bool) and not isinstance(value, bool):
                raise ClassyError(f"the setting {setting.name} must be true or false, not {value!r}")
            if "range" in setting.metadata:
                low, high = setting.metadata["range"]
                if isinstance(value, bool) or not isinstance(value, Real) or not low <= float(value) <= high:
                    raise ClassyError(f"the setting {setting.name} must be from {low} to {high}, not {value!r}")


@dataclass(frozen=True)
class ClassySettings(Settings):
    """The defaults are those of CLASSY 2010. docs/tuning.md describes each."""

    # The oracle: a mixture, unless there are fitted models.
    signature_threshold: float = ranged(10.83, 0, 1000)
    signature_weight: float = ranged(0.3, 0, 1)
    query_weight: float = ranged(0.3, 0, 1)
    feedback_weight: float = ranged(0.4, 0, 1)
    first_sentence: float = ranged(1.25, 0.1, 10)
    sentence_model: "Network | None" = None
    term_model: "Network | None" = None
    word_weight: float = ranged(0.1, 0, 10)
    content_model: "Network | None" = None
    # Questions. Where the models are left out, the shipped ones serve.
    answer_model: "Network | None" = None
    document_model: "Network | None" = None
    bearing_model: "Network | None" = None
    narrowness_model: "Network | None" = None
    least_chance: float = ranged(0.02, 0, 1)
    refuse_below: float = ranged(0.15, 0, 1)
    doubt_below: float = ranged(0.45, 0, 1)
    # Candidates. Pool sizes are multiples of the word budget.
    least_terms: float = ranged(8, 0, 30)
    pool: float = ranged(9, 1, 50)
    trim: bool = True
    # The talk's own trimming, which may change a claim.
    bold_trim: bool = True
    alternatives: bool = False
    reading_rules: bool = False
    # Updates, LSI and QR.
    update_weight: float = ranged(1, 0, 2)
    known_discount: float = ranged(0, 0, 1)
    lsi_rank: float = ranged(0.65, 0.01, 1)
    lsi_credit: float = ranged(1, 0, 1)
    qr_pool: float = ranged(2, 1, 50)
    # The integer program pays for each term once, and not for each sentence.
    coverage: bool = False
    nodes: float = ranged(50, 0, 1_000_000)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.sentence_model is None) != (self.term_model is None):
            raise ClassyError("the oracle needs both sentence_model and term_model, or neither")
