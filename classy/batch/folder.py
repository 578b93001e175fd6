"""A run as a folder with a file a task. Only a file that the record lists, by name and content, is ever touched."""

import logging
import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from classy.batch.record import RECORD, Record, digest, not_ours
from classy.errors import ClassyError
from classy.evaluation.inputs.nist import visible_files
from classy.files import write_atomically
from classy.model import Document

# What any common file system refuses or changes, and what steers a terminal. A leading dot would hide the summary.
_UNSAFE = re.compile(
    r"""[<>:"/\\|?*\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]|^[. ]|[. ~]$|^~\$"""
    r"|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)",
    re.IGNORECASE,
)
_MAX_ID_BYTES = 200
_MOST_NAMED = 10
# In the record, the source of what a run of format 1 left.
_INHERITED = "format 1"
# Such a run wrote each summary right after its line in the record.
_RIGHT_AFTER_SECONDS = 0.02


class RunFolder:
    """The record has a line for each summary ever written here: its name, and digests of its text, inputs and source.

    The source is the task file or, without one, the first task. A summary that is only presumed to be ours has no
    inputs, and is never overwritten. A line for the record itself says that the folder was once in format 1.
    """

    def __init__(self, path: Path, source: str) -> None:
        self.path, self._source = path, source and digest(source)
        self._inputs: dict[tuple[str, str], list[str]] = {}
        self._sources: dict[str, str] = {}
        self._expected: dict[str, str] = {}
        self._spared: set[Path] = set()
        try:
            path.mkdir(parents=True, exist_ok=True)
            self._record = Record(path / RECORD)
            if self._record.nameless is not None:
                self._migrate(self._record.nameless)
            for line in self._record:
                self._remember(*line)
            self._drafts = list(path.glob(f".{'[0-9a-f]' * 32}.part"))
        except OSError as error:
            cause = "it is a file" if path.is_file() else error.strerror
            raise ClassyError(f"{path}: cannot be the output folder: {cause}") from error

    def _migrate(self, written: int) -> None:
        """Files are presumed ours if there are no more than were written, and they have not changed since."""
        files = visible_files(self.path)
        last = self._record.path.stat().st_mtime + _RIGHT_AFTER_SECONDS
        presumed = [file.name for file in files if len(files) <= written and file.stat().st_mtime <= last]
        lines = [[name, self._content(name) or "", "", _INHERITED] for name in presumed]
        self._record.rewrite([[RECORD, "", "", RECORD], *lines])

    def expect(self, name: str, reads: Iterable[Path] = ()) -> None:
        """Announce a task of this run, with the files and folders that it reads."""
        if _UNSAFE.search(name) or len(name.encode()) > _MAX_ID_BYTES:
            raise ClassyError(
                f"the id {name[:60]!r} cannot name a file; use letters, digits, - and _, or --out RUN.jsonl"
            )
        if name.casefold() in self._expected:
            raise ClassyError(f"duplicate id {name!r}: an earlier task has it, if letter case is ignored")
        self._expected[name.casefold()] = name
        self._source = self._source or digest(name)
        if (earlier := self._sources.get(name, self._source)) != self._source:
            # A task in common shows that this task file is a version of that one.
            for other in [other for other, source in self._sources.items() if source == earlier]:
                self._add(other, "", "")
        target = self.path / name
        if self._sources or target.is_file():
            suspects = {
                path.resolve() for path in reads if path.name in self._sources or path.name == name or path.is_dir()
            }
            self._spared |= suspects
            if target.is_file() and any(map(target.resolve().is_relative_to, suspects)):
                raise ClassyError(f"task {name}: {target} is part of its input; choose another --out")

    def holds(self, name: str, inputs: str, documents: Sequence[Document]) -> bool:
        """Whether the file `name` is the summary that was made from the inputs with this digest."""
        content = self._content(name)
        if content is None:
            return False
        made_from = self._inputs.get((name.casefold(), content))
        if made_from is None and RECORD in self._sources and self._is_extract(name, documents):
            self._add(name, content, "")
        return inputs in (made_from or ())

    def write(self, name: str, inputs: str, text: str) -> None:
        text = text and f"{text}\n"
        old, new = self._content(name), digest(text)
        if old not in (None, new):
            self.check_ownership(name)
            if not self._is_replaceable(name, name):
                self.set_aside(name)
        # The line goes first, so that no kill leaves a summary without one.
        self._add(name, new, inputs)
        if old != new:
            write_atomically(self.path / name, text)

    def check_ownership(self, name: str) -> None:
        content = self._content(name)
        if content is not None and (name.casefold(), content) not in self._inputs:
            raise not_ours(self.path / name)

    def set_aside(self, name: str) -> bool:
        """Hide our earlier summary of a task, if there is one, so that it is not taken for this run's."""
        if (name.casefold(), self._content(name)) not in self._inputs:
            return False
        places = (f".{name}.old{number or ''}" for number in count())
        (self.path / name).replace(self.path / next(place for place in places if self._is_replaceable(place, name)))
        return True

    def finish(self) -> None:
        """Set aside the summaries of removed tasks. Those of another task file, with no task in common, stay."""
        for draft in self._drafts:
            draft.unlink(missing_ok=True)
        removed = [name for name, source in self._sources.items() if source == self._source and self._is_stale(name)]
        self._note("set aside, as their tasks are gone", [name for name in removed if self.set_aside(name)])
        if RECORD in self._sources:
            unlisted = [file.name for file in visible_files(self.path) if file.name not in self._sources]
            self._note("left alone, as the older record does not say whose they are", unlisted)

    def _is_stale(self, name: str) -> bool:
        file, namesake = self.path / name, self._expected.get(name.casefold())
        if name == namesake or not file.is_file() or any(map(file.resolve().is_relative_to, self._spared)):
            return False
        # Where the file system ignores letter case, it may be a present task's.
        return not (namesake and (self.path / namesake).exists() and file.samefile(self.path / namesake))

    def _is_replaceable(self, file: str, name: str) -> bool:
        content = self._content(file)
        return content is None or any(self._inputs.get((name.casefold(), content), ()))

    def _is_extract(self, name: str, documents: Sequence[Document]) -> bool:
        file = self.path / name
        words = set(re.findall(r"\w+", " ".join(document.text for document in documents).casefold()))
        return file.is_file() and words >= set(re.findall(r"\w+", file.read_text("utf-8", "replace").casefold()))

    def _content(self, name: str) -> str | None:
        """None if there is nothing of that name. What is no plain file, or unreadable, matches no summary."""
        file = self.path / name
        try:
            if file.is_symlink() or (file.exists() and not file.is_file()):
                return "?"
            return digest(file.read_bytes())
        except FileNotFoundError:
            return None
        except OSError:
            return "?"

    def _add(self, name: str, content: str, inputs: str) -> None:
        is_new = inputs not in self._inputs.get((name.casefold(), content), ())
        if is_new or self._sources.get(name) != self._source:
            self._record.add([name, content, inputs, self._source])
            self._remember(name, content, inputs, self._source)

    def _remember(self, name: str, content: str, inputs: str, source: str) -> None:
        if content != "?" and (name == RECORD or not _UNSAFE.search(name)):
            self._inputs.setdefault((name.casefold(), content), []).append(inputs)
            self._sources[name] = source

    def _note(self, what: str, names: list[str]) -> None:
        if names:
            more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
            logging.getLogger("classy").warning("%s: %s: %s%s", self.path, what, ", ".join(names[:_MOST_NAMED]), more)
