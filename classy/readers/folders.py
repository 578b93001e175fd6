"""Listing folders."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

# Word keeps a lock file, ~$name.docx, beside an open document.
_JUNK_STARTS = (".", "~$")
_JUNK_NAMES = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}


def is_junk(name: str) -> bool:
    """Whether a file or folder of this name is hidden, or one that a system or an editor leaves behind."""
    return name.startswith(_JUNK_STARTS) or name.endswith("~") or name.lower() in _JUNK_NAMES


def walk(folder: Path, seen: set[Path] | None = None) -> Iterator[Path]:
    """Every visible file under `folder`, sorted by path. Links are followed, but never round a loop."""
    seen = set() if seen is None else seen
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if is_junk(entry.name):
            continue
        path = folder / entry.name
        try:
            if entry.is_dir():
                yield from walk(path, seen)
            elif entry.is_file():
                yield path
            else:
                # Opening a pipe would wait for ever.
                report_skipped(f"{path}: a broken link, or not a regular file")
        except OSError as error:
            report_skipped(f"{path}: cannot be read: {error.strerror}")


def report_skipped(cause: object) -> None:
    logging.getLogger("classy").warning("skipped %s", cause)
