"""A summary with all its evidence, for programs."""

import dataclasses
import datetime
import json
import math
import re
from collections.abc import Mapping
from typing import Any

from classy.model import Document, Summary
from classy.render.plain import CONTROLS

# json escapes only the ASCII controls. A terminal obeys others too, and UTF-8 cannot hold half a surrogate pair.
_UNSAFE = re.compile(f"(?!\n){CONTROLS.pattern}|[\ud800-\udfff]")


def render_json(summary: Summary) -> str:
    record = {
        "text": summary.text,
        "words": summary.words,
        "note": summary.note,
        "sentences": summary.sentences,
        "sources": [_source(document) for document in summary.sources],
        **{name: getattr(summary, name) for name in ("method", "title", "query", "language", "is_update")},
        **{name: getattr(summary, name) for name in ("status", "waiting", "retold", "stories")},
        "known": [_source(document) for document in summary.known],
        "explanation": summary.explanation,
    }
    text = json.dumps(record, indent=2, ensure_ascii=False, default=vars)
    return _UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", text) + "\n"


def _source(document: Document) -> dict[str, object]:
    return {"id": document.id, "title": document.title, "date": document.date, "metadata": _plain(document.metadata)}


def _plain(value: Any, within: tuple[int, ...] = ()) -> object:
    """Any value of a caller's, as JSON can hold it or else as text. `within` finds a value that holds itself."""
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if id(value) in within:
        return "..."
    within = (*within, id(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(each, within) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each, within) for each in value]
    if isinstance(value, set | frozenset):
        return sorted((_plain(each, within) for each in value), key=str)
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, type):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name), within) for field in dataclasses.fields(value)}
    # NumPy's arrays and numbers. Its widest floats stay what they are.
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return _plain(listed, within)
    return str(value)
