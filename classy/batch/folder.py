"""The folder that a run writes to, and its record of finished tasks."""

import hashlib
from pathlib import Path

from classy.errors import ClassyError
from classy.files import write_atomically

RECORD = ".classy-run"
_HEADER = b"classy run record, format 1"


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="replace")
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()


class RunFolder:
    """The record has a line for each summary ever written here: a digest of its inputs together with its text.

    So nothing is ever struck from it. A file that was since edited or replaced matches no line, and neither does a
    line that a kill cut short.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._record = path / RECORD
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._finished = self._read_record()
            self._drafts = list(path.glob(f".{'[0-9a-f]' * 32}.part"))
        except OSError as error:
            cause = "it is a file" if path.is_file() else error.strerror
            raise ClassyError(f"{path}: cannot be the output folder: {cause}") from error

    def _read_record(self) -> set[bytes]:
        if not self._record.exists() or not self._record.stat().st_size:
            write_atomically(self._record, _HEADER.decode())
        with self._record.open("rb") as lines:
            if next(lines).strip() != _HEADER:
                raise ClassyError(f"{self._record}: damaged, or from another release; delete it to redo every task")
            return {line.strip() for line in lines}

    def holds(self, name: str, inputs: str) -> bool:
        """Whether the file `name` is the summary that was made from the inputs with this digest."""
        try:
            return bool(self._finished) and digest(inputs, (self.path / name).read_bytes()).encode() in self._finished
        except OSError:
            return False

    def write(self, name: str, inputs: str, text: str) -> None:
        # The line goes first, so that no kill leaves a summary without one.
        line = digest(inputs, text).encode()
        try:
            if line not in self._finished:
                with self._record.open("ab") as record:
                    record.write(b"\n" + line)
        except OSError as error:
            raise ClassyError(f"{self._record}: cannot be written: {error.strerror}") from error
        write_atomically(self.path / name, text)

    def set_aside(self, name: str) -> None:
        """Hide an earlier summary of a task that has now failed, so that it is not taken for this run's."""
        if (self.path / name).is_file():
            (self.path / name).replace(self.path / f".{name}.old")

    def remove_drafts(self) -> None:
        """Those that were there at the start and still are: a killed run left them."""
        for draft in self._drafts:
            draft.unlink(missing_ok=True)
