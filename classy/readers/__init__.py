"""Files in, documents and tasks out. A format's library loads when the first file needs it."""

from classy.readers.decoding import read_text
from classy.readers.formats.mead import read_query, sentence_number
from classy.readers.objects import read_documents, source_items
from classy.readers.sources import Source, Sources, load_documents
from classy.readers.tasks import read_tasks
from classy.readers.tasks.task import Task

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
