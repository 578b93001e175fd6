"""Listing folders."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path

# Word keeps a lock file, ~$name.docx, beside an open document.
_HIDDEN = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")


def walk(folder: Path, seen: set[Path] | None = None) -> Iterator[Path]:
    """Every visible file under `folder`, sorted by path. Links are followed, but never round a loop."""
    seen = set() if seen is None else seen
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        if entry.name.startswith(_HIDDEN):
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
