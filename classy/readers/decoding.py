"""From a path to bytes, and from bytes to text, within the limits on size."""

import gzip
import io
import math
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classy.errors import ClassyError

MEGABYTE = 2**20
MAX_FILE_BYTES = 256 * MEGABYTE
MAX_UNPACKED_BYTES = 256 * MEGABYTE
# HTML and Markdown are parsed into trees, which is far slower than reading text.
MAX_MARKUP_BYTES = 32 * MEGABYTE
STDIN = Path("-")
_GZIP_MAGIC = b"\x1f\x8b"

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SURROGATE = re.compile("[\ud800-\udfff]")


@contextmanager
def blaming(where: Path | str) -> Iterator[None]:
    """Puts a file's name before the cause, so that the format readers need not know it."""
    name = "standard input" if where == STDIN else where
    try:
        yield
    except ClassyError as error:
        raise ClassyError(f"{name}: {error}") from error
    except FileNotFoundError as error:
        raise ClassyError(f"{name}: no such file or folder") from error
    except OSError as error:
        raise ClassyError(f"{name}: cannot be read: {error.strerror or error}") from error


def refuse_above(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise ClassyError(f"too large: the limit on {what} is {limit // MEGABYTE} MB; split it into smaller files")


def read_bytes(path: Path) -> bytes:
    """The content of a file or of standard input, unpacked if it is gzipped."""
    if path == STDIN:
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    else:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            refuse_above(size, MAX_FILE_BYTES, "file size")
            # A pipe or a device has no size, and may have no end.
            data = file.read() if size else file.read(MAX_FILE_BYTES + 1)
    refuse_above(len(data), MAX_FILE_BYTES, "file size")
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ClassyError(f"damaged gzip file: {error}") from error
        refuse_above(len(data), MAX_UNPACKED_BYTES, "unpacked size")
    return data


def decode(data: bytes) -> str:
    """Text with \\n for newlines, and no byte-order mark."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Not `.best()`, which takes short UTF-8 such as "€40" for Windows-1252.
    match = min(matches, key=lambda one: _ENCODINGS.index(one.encoding), default=None)
    text = str(match)
    start = text[:4096].rstrip("\0") or text[:4096]
    garbled = match is None or (match.encoding == "cp1252" and match.chaos > 1 and len(text) > 15)
    if garbled or len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise ClassyError("binary, or not in UTF-8, UTF-16 or Windows-1252; if it is text, save it as UTF-8")
    return printable(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def printable(text: str) -> str:
    """`text` without NULs and lone surrogates, which break other libraries. Offsets stay as they were."""
    text = text.replace("\0", " ")
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, gzipped or not. An empty file gives an empty string."""
    with blaming(path):
        return decode(read_bytes(path))
