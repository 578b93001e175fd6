"""A run as one JSON Lines file. It appears whole at the end; until then its record holds the summaries."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from classy.batch.record import RECORD, Record, digest, not_ours
from classy.errors import ClassyError
from classy.files import write_atomically
from classy.model import Document

SUFFIXES = (".jsonl", ".ndjson")


class RunLines:
    """The record has a line for each finished task, and one with the digest of each file that was written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._finished: dict[str, tuple[str, str]] = {}
        self._written: set[str] = set()
        # In the order of the tasks: whether this run has a summary for it.
        self._expected: dict[str, bool] = {}
        record = path.with_name(f".{path.name}{RECORD}")
        try:
            for kind, name, inputs, text in Record(record) if record.exists() else ():
                if kind == "task":
                    self._finished[name] = inputs, text
                else:
                    self._written.add(text)
            self._check_ownership()
            path.parent.mkdir(parents=True, exist_ok=True)
            self._record = Record(record)
        except OSError as error:
            raise ClassyError(f"{path}: cannot be the output file: {error.strerror}") from error

    def expect(self, name: str, reads: Iterable[Path] = ()) -> None:
        self._expected[name] = False

    def holds(self, name: str, inputs: str, documents: Sequence[Document]) -> bool:
        self._expected[name] = name in self._finished and self._finished[name][0] == inputs
        return self._expected[name]

    def write(self, name: str, inputs: str, text: str) -> None:
        self._record.add(["task", name, inputs, text])
        self._finished[name], self._expected[name] = (inputs, text), True

    def set_aside(self, name: str) -> bool:
        self._expected[name] = False
        return True

    def finish(self) -> None:
        done = {name: self._finished[name] for name, is_done in self._expected.items() if is_done}
        content = "".join(
            f'{{"id": {json.dumps(name)}, "summary": {json.dumps(text, ensure_ascii=False)}}}\n'
            for name, (_, text) in done.items()
        )
        self._check_ownership()
        line = ["file", "", "", digest(content)]
        self._record.add(line)
        write_atomically(self.path, content)
        self._record.rewrite([line, *(["task", name, *both] for name, both in done.items())])

    def _check_ownership(self) -> None:
        is_plain = self.path.is_file() and not self.path.is_symlink()
        if os.path.lexists(self.path) and not (is_plain and digest(self.path.read_bytes()) in self._written):
            raise not_ours(self.path)
