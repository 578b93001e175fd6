"""Which reader a file goes to."""

from collections.abc import Mapping
from pathlib import Path

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import decode, read_bytes
from classy.readers.markup import root_name
from classy.readers.sgml import read_sgml


def read_file(path: Path, columns: Mapping[str, str]) -> list[Document]:
    """The documents in a file. An id is empty unless the file itself gives one."""
    text = decode(read_bytes(path))
    if not text.strip():
        raise ClassyError("the file is empty")
    if root_name(text) in ("doc", "docstream"):
        return read_sgml(text)
    return [Document("", text)]
