"""The hidden file in which a run notes what it has written."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from classy.errors import ClassyError
from classy.files import write_atomically

RECORD = ".classy-run"
_HEADER = "classy run record, format 2"
_FIRST_HEADER = "classy run record, format 1"


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="replace")
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()


def not_ours(path: Path) -> ClassyError:
    return ClassyError(f"{path} is not as a run wrote it, so it stays; move it, or write elsewhere")


class Record:
    """After its header, each line is a JSON list of four strings. A line that a kill cut short counts for nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.exists() or not path.stat().st_size:
            self.rewrite([])
        with path.open("rb") as lines:
            header = next(lines).decode("latin-1").strip()
            # Format 1 has only a digest for each summary, with no name.
            self.nameless = sum(1 for _ in lines) if header == _FIRST_HEADER else None
        if header not in (_HEADER, _FIRST_HEADER):
            raise ClassyError(f"{path}: damaged, or from a later release; delete it and the summaries, or go elsewhere")

    def __iter__(self) -> Iterator[list[str]]:
        with self.path.open("rb") as lines:
            for line in lines:
                with suppress(ValueError):
                    match json.loads(line):
                        case [str(), str(), str(), str()] as fields:
                            yield list(fields)

    def add(self, fields: list[str]) -> None:
        try:
            with self.path.open("ab") as record:
                record.write(f"\n{json.dumps(fields)}".encode())
        except OSError as error:
            raise ClassyError(f"{self.path}: cannot be written: {error.strerror}") from error

    def rewrite(self, lines: Iterable[list[str]]) -> None:
        write_atomically(self.path, "\n".join([_HEADER, *map(json.dumps, lines)]))
