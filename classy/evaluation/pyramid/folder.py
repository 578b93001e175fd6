"""The pyramids of a year, found by topic."""

import re
from pathlib import Path

from classy.errors import ClassyError
from classy.evaluation.inputs.nist import topic_key, visible_files

# NIST adds the models' authors to the topic, as in D0703-A-ACDJ.pyr, or names the file like a summary.
_NIST_NAME = re.compile(r"(d\d{3,5}[a-z]?(?:-[a-z])?)(?:[-._].*)?", re.IGNORECASE)


def pyramid_files(source: Path) -> dict[str, Path]:
    """The .pyr files of a folder, or one such file, by `topic_key`."""
    found: dict[str, Path] = {}
    for path in [source] if source.is_file() else visible_files(source):
        if path.suffix.lower() == ".pyr":
            nist = _NIST_NAME.fullmatch(path.stem)
            topic = topic_key(nist[1]) if nist else path.stem
            if found.setdefault(topic, path) != path:
                raise ClassyError(f"{path}: a second pyramid of {topic}, beside {found[topic].name}: remove one")
    if not found:
        raise ClassyError(f"{source}: holds no pyramids: DUCView's .pyr files, each named by its topic's id")
    return found
