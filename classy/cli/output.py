"""The one way by which a command's result reaches standard output: whole and harmless, or not without an error."""

import re
import select
import sys

from classy.errors import ClassyError
from classy.render.plain import CONTROLS

_LAYOUT = "\t\n"


def write_output(text: str, format: str = "text") -> None:
    """Returns only when the system has taken every byte.

    Terminal escapes and direction overrides become spaces. In the `format` "json" they are escaped, and so keep their
    value. A reader that has gone raises BrokenPipeError; any other failure, ClassyError.
    """
    if not text:
        return
    if sys.stdout is None or sys.stdout.closed:
        raise ClassyError("standard output is closed")
    try:
        _write(CONTROLS.sub(_escaped if format == "json" else _blanked, text))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise ClassyError(f"standard output cannot be written: {error.strerror}") from error


def _escaped(control: re.Match[str]) -> str:
    return control[0] if control[0] in _LAYOUT else f"\\u{ord(control[0]):04x}"


def _blanked(control: re.Match[str]) -> str:
    return control[0] if control[0] in _LAYOUT or control.string.startswith("\r\n", control.start()) else " "


def _write(text: str) -> None:
    sys.stdout.flush()
    if not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(text)
        return
    # Python's text layer ignores a short write, and its buffer would try a failed one again at exit.
    stream = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
    rest = memoryview(text.encode("utf-8", "replace"))
    while rest:
        written = stream.write(rest)
        if written is None:  # a non-blocking pipe that is full
            select.select([], [stream], [])
        rest = rest[written:]
