"""From a path to bytes, and from bytes to text, within the limits on size."""

import codecs
import io
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classy.errors import ClassyError
from classy.readers.patterns import lazy

MEGABYTE = 2**20
MAX_FILE_BYTES = 256 * MEGABYTE
MAX_UNPACKED_BYTES = 256 * MEGABYTE
# HTML, Markdown, feeds and subtitles are parsed, which is far slower than reading text.
MAX_MARKUP_BYTES = 32 * MEGABYTE
STDIN = Path("-")
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_GZIP_MAGIC = b"\x1f\x8b"

_USUAL_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 "
    "iso8859-2 iso8859-5 iso8859-7 koi8-r cp932 euc-jp gb18030 big5 cp949"
)
# The detector takes one English text in ten for that of an old Mac or of DOS, so these count only if clearly ahead.
_RARE_ENCODINGS = ("cp850", "cp852", "cp857", "cp866", "mac-roman", "iso8859-15")
_CLEARLY_AHEAD, _CLEAR_EVIDENCE = 1.05, 0.15
_DECLARATION = lazy(rb"<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=", re.IGNORECASE)
_WESTERN = "Windows-1252"
# A few words of any language score more than this in their own code page. Signs such as "€40" do not.
_NO_EVIDENCE = 0.04
# A second reading with this share of the best one's score is as likely. Western text is the commonest by far.
_TIE, _TIE_WITH_WESTERN = 0.98, 0.5
# A few foreign names in English text hardly move its score.
_TIE_OF_WESTERN = 0.9
# In a code page, bytes hardly ever line up as UTF-8 by chance.
_FAULTS_PER_SOUND_LETTER = 5
_REMEDY = "name its encoding with --encoding, or save it as UTF-8"
_CONTROL = lazy(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR_CODE = lazy(r"\x1b\[[\d;]*[mK]")
_SURROGATE = lazy("[\ud800-\udfff]")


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
    except MemoryError as error:
        raise ClassyError(f"{name}: too large for the memory that is free; split it into smaller files") from error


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
    return unpacked(data)


def unpacked(data: bytes) -> bytes:
    refuse_above(len(data), MAX_FILE_BYTES, "file size")
    if not data.startswith(_GZIP_MAGIC):
        return data
    import gzip
    import zlib

    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise ClassyError(f"damaged gzip file: {error}") from error
    refuse_above(len(data), MAX_UNPACKED_BYTES, "unpacked size")
    return data


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError, ValueError) as error:
        raise ClassyError(f"--encoding {encoding!r} is unknown: try utf-8, cp1250, cp1252 or iso-8859-2") from error


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text with \\n for newlines, and no byte-order mark or terminal's colour codes.

    `encoding` is for what is not plainly Unicode, so that one name serves a folder of old files and new.
    """
    text = _in_other_encoding(data, encoding) if _is_wide(data) else _in_bytewise_encoding(data, encoding)
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    start = text[:4096].rstrip("\0") or text[:4096]
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise ClassyError(f"binary, or in an unknown encoding; if it is text, {_REMEDY}")
    return printable(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _is_wide(data: bytes) -> bool:
    """UTF-16 has its mark, or is full of NULs. Without the mark it may pass for UTF-8."""
    start = data[:4096].rstrip(b"\0")
    return data.startswith(_WIDE_MARKS) or 10 * start.count(0) > len(start)


def _in_bytewise_encoding(data: bytes, encoding: str | None) -> str:
    text = data.decode("utf-8", "replace")
    faults = text.count("\ufffd") - data.count("\ufffd".encode()) if "\ufffd" in text else 0
    if not faults:
        # Some encodings of Japanese use nothing but ASCII's bytes.
        return _in_other_encoding(data, encoding) if encoding and text.isascii() else text
    sound = len(text) - len(text.encode("ascii", "ignore")) - faults
    names_other = encoding and not codecs.lookup(encoding).name.startswith("utf-8")
    if names_other or faults > _FAULTS_PER_SOUND_LETTER * sound:
        return _in_other_encoding(data, encoding)
    _report_damage(text, encoding)
    return text


def _report_damage(text: str, encoding: str | None) -> None:
    """Any other encoding would garble the part of `text` that is sound UTF-8."""
    line = text.count("\n", 0, text.index("\ufffd")) + 1
    if encoding is None:
        raise ClassyError(
            f"line {line}: a bad or cut byte in what looks like UTF-8; --encoding utf-8 reads on and marks it, "
            "or name the right encoding"
        )
    logging.getLogger("classy").warning("bytes that are not UTF-8 are shown as \ufffd, the first in line %d", line)


def _in_other_encoding(data: bytes, encoding: str | None) -> str:
    if not encoding or data.startswith(_WIDE_MARKS):
        encoding = _detected(data)
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise ClassyError(f"line {line}: a byte that is not {encoding.upper()}; {_REMEDY}") from error


def _detected(data: bytes) -> str:
    """The encoding that a page or an XML file declares, or else the one that its letters show."""
    # Loading it takes as long as three summaries, even for ASCII.
    import chardet

    choices = None if _DECLARATION.search(data, 0, 4096) else [*_USUAL_ENCODINGS.split(), *_RARE_ENCODINGS]
    found = chardet.detect_all(data, True, max_bytes=len(data), include_encodings=choices, prefer_superset=True)
    usual = [each for each in found if codecs.lookup(each["encoding"] or "ascii").name not in _RARE_ENCODINGS]
    if choices and usual and found[0]["confidence"] < max(_CLEARLY_AHEAD * usual[0]["confidence"], _CLEAR_EVIDENCE):
        found = usual
    best, *others = found
    if not (name := best["encoding"]):
        raise ClassyError(f"binary, or in an unknown encoding; if it is text, {_REMEDY}")
    if best["confidence"] < _NO_EVIDENCE:
        return _WESTERN
    for other in others:
        rival, share = other["encoding"], other["confidence"] / best["confidence"]
        close = share > (_TIE_WITH_WESTERN if rival == _WESTERN else _TIE_OF_WESTERN if name == _WESTERN else _TIE)
        if rival and close and data.decode(rival, "replace") != data.decode(name, "replace"):
            raise ClassyError(f"not UTF-8, and it could be {name} or {rival}; {_REMEDY}")
    return name


def printable(text: str) -> str:
    """`text` without NULs and lone surrogates, which break other libraries. Offsets stay as they were."""
    text = text.replace("\0", " ")
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def read_text(path: Path, encoding: str | None = None) -> str:
    """The text of a file, gzipped or not. An empty file gives an empty string."""
    check_encoding(encoding)
    with blaming(path):
        return decode(read_bytes(path), encoding)
