"""Files in, documents and tasks out. A reader, and its library, loads when the first file needs it."""

from importlib import import_module
from typing import TYPE_CHECKING

from classy.readers.decoding import read_text
from classy.readers.sources import Source, Sources, load_documents, source_items

if TYPE_CHECKING:
    from classy.readers.formats.mead import read_query, sentence_number
    from classy.readers.objects import read_documents
    from classy.readers.tasks import read_tasks
    from classy.readers.tasks.task import Task
else:
    _HOMES = {
        "Task": "tasks.task",
        "read_documents": "objects",
        "read_query": "formats.mead",
        "read_tasks": "tasks",
        "sentence_number": "formats.mead",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = [
    "Source",
    "Sources",
    "Task",
    "load_documents",
    "read_documents",
    "read_query",
    "read_tasks",
    "read_text",
    "sentence_number",
    "source_items",
]
