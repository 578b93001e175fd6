"""Parsing JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from classy.errors import ClassyError

# Not strict: people paste tabs and line breaks into strings.
_DECODER = json.JSONDecoder(strict=False)
_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")


def json_values(text: str, first_line: int = 1) -> Iterator[Any]:
    """Each JSON value in `text`, whether there is one or many, on a line each or spread out."""
    position = 0
    while start := _VALUE_START.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            line = first_line + error.lineno - 1
            raise ClassyError(f"line {line}, column {error.colno}: not valid JSON: {cause}") from error
        except (RecursionError, ValueError) as error:
            raise ClassyError(f"line {first_line}: the JSON is nested too deeply, or a number is too long") from error
        yield value
