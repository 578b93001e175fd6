"""Finding bundled resources, and writing output safely."""

import uuid
from pathlib import Path

from classy.errors import ClassyError

_PACKAGE = Path(__file__).parent


def _bundled(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout keeps it beside it."""
    return _PACKAGE / f"_{name}" if (_PACKAGE / f"_{name}").is_dir() else _PACKAGE.parent / name


RESOURCES = _bundled("resources")
EXAMPLES = _bundled("examples")


def resource_lines(name: str) -> list[str]:
    """The entries of a bundled list, less comments and blank lines; none if the list does not exist."""
    path = RESOURCES / name
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def write_atomically(path: Path, text: str) -> None:
    """Readers of `path` see the old content or the new, never a part."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        try:
            draft.write_text(text, "utf-8", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ClassyError(f"{path}: cannot be written: {error.strerror}") from error
