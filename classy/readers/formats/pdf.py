"""PDF files that have a text layer."""

import ctypes
import re
import threading
import zlib
from collections import Counter
from contextlib import closing

import pypdfium2
from pypdfium2 import raw

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_UNPACKED_BYTES, refuse_above
from classy.readers.fields import LIGATURES, one_line, raised, without_note_marks
from classy.readers.formats.layout import Line, check_page_count, reflow
from classy.readers.formats.outline import outlined

# PDFium puts \ufffe in place of a hyphen and the line break after it.
_LINE = re.compile(r"[^\s\ufffe][^\r\n\ufffe]*\ufffe?")
_SPELT_OUT = LIGATURES | {0xFFFE: "-"}
_FINAL_SOFT_HYPHEN = re.compile("\u00ad$")
_DIGIT = re.compile(r"[0-9]")
_LONGEST_LINE = 500
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2}){0,4}\.? [A-Z]")
_LARGER = 1.08
_DEFLATED_STREAM = re.compile(rb">>\s{0,20}stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_CHUNK = 16_384
# PDFium is not safe in threads.
_PDFIUM = threading.Lock()


def read_pdf(data: bytes) -> Document:
    _check_unpacked_size(data)
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as pdf:
            check_page_count(len(pdf))
            pages = [_lines(pdf, number) for number in range(len(pdf))]
            declared_title = one_line(pdf.get_metadata_value("Title"))
    except pypdfium2.PdfiumError as error:
        cause = "it needs a password" if "password" in str(error) else "damaged or in another format"
        raise ClassyError(f"not a readable PDF: {cause}") from error
    title, paragraphs = reflow(pages, declared_title)
    if not any(character.isalpha() for paragraph in paragraphs for character in paragraph):
        raise ClassyError("no text in this PDF; if it is scanned, run OCR on it first")
    headings = _numbered_headings([line for page in pages for line in page])
    return outlined(((paragraph, paragraph in headings) for paragraph in paragraphs), title)


def _numbered_headings(lines: list[Line]) -> set[str]:
    """Only their larger type tells them from the items of a list."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    ((usual, _),) = sizes.most_common(1)
    return {line.text for line in lines if line.size > _LARGER * usual and _SECTION_NUMBER.match(line.text)}


def _check_unpacked_size(data: bytes) -> None:
    """PDFium has no limit of its own. Images do not count: reading text never unpacks them."""
    total = position = 0
    while stream := _DEFLATED_STREAM.search(data, position):
        description = data[max(position, stream.start() - 1000) : stream.start()].rpartition(b" obj")[2]
        position = stream.end()
        if re.search(rb"/Subtype\s*/Image", description):
            continue
        unpacker = zlib.decompressobj()
        try:
            while not unpacker.eof and position < len(data):
                total += len(unpacker.decompress(data[position : position + _CHUNK]))
                position = min(position + _CHUNK, len(data)) - len(unpacker.unused_data)
                refuse_above(total, MAX_UNPACKED_BYTES, "unpacked size")
        except zlib.error:
            continue  # Encrypted, or not deflated after all.


def _lines(pdf: pypdfium2.PdfDocument, number: int) -> list[Line]:
    with closing(pdf[number]) as page, closing(page.get_textpage()) as layer:
        _, bottom, _, top = page.get_bbox()
        text = layer.get_text_range(errors="replace")
        lines: list[Line] = []
        position = counted = 0
        for match in _LINE.finditer(text):
            position += _units(text[counted : match.start()])
            counted = match.start()
            line = _line(layer, match[0].rstrip(), position, bottom, top)
            if lines and line.text.isdecimal() and _is_raised(line.height, line.size, lines[-1].height, lines[-1].size):
                lines[-1] = lines[-1]._replace(text=lines[-1].text + raised(line.text))
            else:
                lines.append(line)
    lines = [line._replace(text=one_line(without_note_marks(line.text))) for line in lines]
    return [line for line in lines if line.text]


def _line(layer: pypdfium2.PdfTextPage, words: str, position: int, bottom: float, top: float) -> Line:
    def character(offset: int) -> int:
        return raw.FPDFText_GetCharIndexFromTextIndex(layer, position + _units(words[:offset]))

    def as_printed(digit: re.Match[str]) -> str:
        at = character(digit.start())
        baseline = _baseline(layer, at)
        return (
            raised(digit[0])
            if baseline > height and _is_raised(baseline, _font_size(layer, at), height, size)
            else digit[0]
        )

    typical = character(_middle_letter(words))
    height, size = _baseline(layer, typical), _font_size(layer, typical)
    text = _DIGIT.sub(as_printed, words[:_LONGEST_LINE]) + words[_LONGEST_LINE:]
    return Line(
        _FINAL_SOFT_HYPHEN.sub("-", text.translate(_SPELT_OUT)),
        left=_box(layer, character(0)).left,
        right=_box(layer, character(len(words) - 1)).right,
        height=height,
        size=size,
        from_edge=min(top - height, height - bottom) / max(top - bottom, 1),
        place=round(height / 3),
    )


def _is_raised(height: float, size: float, line_height: float, line_size: float) -> bool:
    return size < 0.9 * line_size and 0.15 < (height - line_height) / line_size < 0.7


def _units(text: str) -> int:
    """PDFium counts text in UTF-16 units."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def _middle_letter(words: str) -> int:
    """A character that is typical of the line: the first may be a bullet, and the last a footnote mark."""
    return next((at for at in range(len(words) // 2, len(words)) if words[at].isalpha()), 0)


def _box(layer: pypdfium2.PdfTextPage, character: int) -> raw.FS_RECTF:
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(layer, character, box)
    return box


def _baseline(layer: pypdfium2.PdfTextPage, character: int) -> float:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(layer, character, x, y)
    return y.value


def _font_size(layer: pypdfium2.PdfTextPage, character: int) -> float:
    """The size as printed. Some programs set every font at one point and then scale it."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer, character, matrix)
    return max(abs(raw.FPDFText_GetFontSize(layer, character)) * abs(complex(matrix.c, matrix.d)), 1.0)
