"""The one error family: the library raises, the command line prints."""

from collections.abc import Collection


class ClassyError(ValueError):
    """Bad input. The message is one line: the file or option, the cause and, where there is one, the remedy."""


def check_choice(name: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ClassyError(f"{name} {value!r} is unknown: choose from {', '.join(choices)}")
