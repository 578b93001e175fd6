"""Finding the documents that a topic file names: in NIST's folders, or inside the LDC's bulk files."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import blaming, read_bytes
from classy.readers.folders import report_skipped, walk
from classy.readers.formats.sgml import pick_documents, without_release
from classy.readers.sources import Missing, Source

_SUFFIXES = re.compile(r"(?:\.(?:TXT|SGML?|XML))?(?:\.GZ)?$")
_PERIOD = re.compile(r"\d{6}|\d{3}")


def _key(name: str) -> str:
    """What an id and its file's name share: they often differ in letter case, and in the LDC's catalogue number."""
    return without_release(_SUFFIXES.sub("", name.upper()))


class Archive:
    """The files under some folders, the first of which is preferred."""

    def __init__(self, roots: Sequence[Path], encoding: str | None = None) -> None:
        self._roots, self._encoding = roots, encoding
        self._files: list[Path] = []
        for root in filter(Path.is_dir, roots):
            with blaming(root):
                self._files += walk(root.absolute())
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        self._folders: dict[str, Path] = {}
        for file in self._files:
            self._by_name[_key(file.name)].append(file)
            self._folders.setdefault(file.parent.name.upper(), file.parent)

    def has_folder(self, name: str) -> bool:
        return name.upper() in self._folders

    def find(self, sets: Mapping[str, Sequence[str]]) -> dict[str, tuple[Source, ...]]:
        """The sources of each document set. A set that lists no ids is whatever its folder holds."""
        in_bulk = self._search({_key(one) for ids in sets.values() for one in ids} - self._by_name.keys())
        found: dict[str, tuple[Source, ...]] = {}
        for name, ids in sets.items():
            folder = self._folders.get(name.upper())
            if not ids:
                found[name] = (folder or self._missing(f"folder of documents for {name}"),)
                continue
            # Sorted, like a folder, so that the summary is the same however the documents are stored.
            found[name] = tuple(
                self._file(one, folder) or in_bulk.get(_key(one)) or self._missing(f"document {one}")
                for one in sorted(set(ids))
            )
        return found

    def _file(self, name: str, folder: Path | None) -> Path | None:
        return min(self._by_name.get(_key(name), ()), key=lambda file: file.parent != folder, default=None)

    def _missing(self, what: str) -> Missing:
        cause = f"no {what} there" if any(map(Path.is_dir, self._roots)) else "no such folder"
        return Missing(f"{', '.join(map(str, self._roots))}: {cause}; --docs names the folder of documents")

    def _search(self, wanted: set[str]) -> dict[str, Document]:
        """One pass, ending as soon as all are found. Files whose names share an id's month or number go first."""
        periods = {period[0] for name in wanted if (period := _PERIOD.search(name))}
        agencies = {name[:2] for name in wanted}

        def unlikely(file: Path) -> tuple[bool, bool]:
            name = file.name.upper()
            return periods.isdisjoint(_PERIOD.findall(name)), not any(agency in name for agency in agencies)

        found: dict[str, Document] = {}
        for file in sorted(self._files, key=unlikely) if wanted else ():
            try:
                with blaming(file):
                    for document in pick_documents(read_bytes(file), wanted - found.keys(), self._encoding):
                        found[_key(document.id)] = document
            except ClassyError as error:
                report_skipped(error)
            if wanted <= found.keys():
                break
        return found
