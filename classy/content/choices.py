"""The choices of `dedupe`, apart from its code so that `--help` loads no NumPy. The first of each is the default."""

from collections.abc import Sequence

from classy.errors import ClassyError

ALIGNMENTS = ("words", "trees")
WEIGHTS = ("length", "rank", "centrality")


def check_choice(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ClassyError(f"{name} {value!r} is unknown: choose from {', '.join(choices)}")
