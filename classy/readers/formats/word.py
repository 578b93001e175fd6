"""Word documents (DOCX), with tracked changes accepted."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.oxml.ns import nsmap, qn

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_UNPACKED_BYTES, refuse_above
from classy.readers.fields import join_paragraphs, one_line, raised, without_note_marks
from classy.readers.formats.grid import MAX_SPAN, Cell, row_paragraphs
from classy.readers.formats.kinds import is_timed

_PARAGRAPH, _RUN, _VALUE = qn("w:p"), qn("w:r"), qn("w:val")
_TABLE, _ROW, _CELL = qn("w:tbl"), qn("w:tr"), qn("w:tc")
_STYLE = f"{qn('w:pPr')}/{qn('w:pStyle')}"
_RUN_FORMAT = qn("w:rPr")
_UNSEEN_FORMATS = {qn("w:vanish"), qn("w:strike"), qn("w:dstrike")}
# A text box is stored twice, the second time as a fallback for old programs.
_LEFT_OUT = (qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_TEXT = qn("w:t")
_CHARACTERS = {qn("w:tab"): " ", qn("w:ptab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TITLE_STYLES = ("title", "heading 1")
_OFF = ("0", "false", "off")
_BLANK_LINE = re.compile(r"\n *\n")


def read_docx(data: bytes) -> Document:
    body, styles = _open(data)
    title = ""
    texts: list[str] = []
    for text, style_id in _paragraphs(body):
        style = styles.get(style_id, "")
        if not title and not texts and style in _TITLE_STYLES:
            title = one_line(text)
        elif not style.startswith("toc "):
            texts += _BLANK_LINE.split(without_note_marks(text))
    # Teams saves its transcripts as DOCX.
    if is_timed(lines := "\n\n".join(texts)):
        from classy.readers.formats.subtitles import read_subtitles

        return replace(read_subtitles(lines), title=title)
    return Document("", join_paragraphs(texts), title)


def _open(data: bytes) -> tuple[Any, dict[str, str]]:
    """The body, and the name of each style id."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a member declares.
            refuse_above(sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES, "unpacked size")
        document = docx.Document(io.BytesIO(data))
        # Style ids are translated; the names of the built-in styles are not.
        # python-docx's own list of styles fails at one that has no type.
        styles = {style.styleId: (style.name_val or "").lower() for style in document.styles.element.style_lst}
        body = document.element.body
        for element in list(body.iter(*_LEFT_OUT)):
            element.getparent().remove(element)
    except ClassyError:
        raise
    except Exception as error:  # zipfile, zlib, lxml and python-docx each raise their own, built-in ones among them.
        raise ClassyError("not a readable DOCX file: damaged, password-protected or in another format") from error
    return body, styles


def _paragraphs(body: Any) -> Iterator[tuple[str, str]]:
    """The text and style id of every paragraph. Unlike python-docx's own list, this reaches tables and text boxes."""
    runs: dict[Any, list[str]] = {paragraph: [] for paragraph in body.iter(_PARAGRAPH)}
    for run in body.iter(_RUN):
        paragraph = next(run.iterancestors(_PARAGRAPH), None)
        if paragraph is not None:
            runs[paragraph].append(_run_text(run))
    texts = {paragraph: "".join(pieces) for paragraph, pieces in runs.items()}
    # A table's rows stand in for its first paragraph, and the others go.
    rows: dict[Any, list[str]] = {}
    for table in body.iter(_TABLE):
        if table.find(f".//{_TABLE}") is None and (joined := row_paragraphs(list(_grid(table, texts)))):
            first, *others = table.iter(_PARAGRAPH)
            rows |= {first: [text for text, _ in joined]} | {other: [] for other in others}
    for paragraph, text in texts.items():
        if paragraph in rows:
            yield from ((row, "") for row in rows[paragraph])
        elif text.strip():
            style = paragraph.find(_STYLE)
            yield text, "" if style is None else style.get(_VALUE)


def _grid(table: Any, texts: dict[Any, str]) -> Iterator[list[Cell]]:
    above: list[Cell] = []
    for row in table.iter(_ROW):
        is_header = _is_on(row, "w:trPr/w:tblHeader") or (not above and _is_set_off(row, table))
        cells = [Cell("")] * _number(row, "w:trPr/w:gridBefore", 0)
        for element in row.iter(_CELL):
            text = one_line(without_note_marks(" ".join(texts[paragraph] for paragraph in element.iter(_PARAGRAPH))))
            merged = not text and _property(element, "w:tcPr/w:vMerge") in ("", "continue") and len(cells) < len(above)
            cells += [above[len(cells)] if merged else Cell(text, is_header)] * _number(element, "w:tcPr/w:gridSpan", 1)
        yield (above := cells)


def _is_set_off(first_row: Any, table: Any) -> bool:
    """Few writers mark a header as such. They make it bold, or choose a style of table that does."""
    runs = [run for run in first_row.iter(_RUN) if _run_text(run).strip()]
    if all(_is_on(run, "w:rPr/w:b") for run in runs):
        return True
    style = _property(table, "w:tblPr/w:tblStyle") or ""
    look = table.find("w:tblPr/w:tblLook", nsmap)
    return "Accent" in style and look is not None and look.get(qn("w:firstRow"), "0") not in _OFF


def _property(element: Any, path: str) -> str | None:
    found = element.find(path, nsmap)
    return None if found is None else found.get(_VALUE, "")


def _is_on(element: Any, path: str) -> bool:
    return _property(element, path) not in (None, *_OFF)


def _number(element: Any, path: str, default: int) -> int:
    written = (_property(element, path) or "")[:9]
    return min(int(written), MAX_SPAN) if written.isdecimal() else default


def _run_text(run: Any) -> str:
    formats = {one.tag: one.get(_VALUE) for properties in run.iterchildren(_RUN_FORMAT) for one in properties}
    if any(formats[tag] not in _OFF for tag in _UNSEEN_FORMATS & formats.keys()):
        return ""
    text = "".join((child.text or "") if child.tag == _TEXT else _CHARACTERS.get(child.tag, "") for child in run)
    return raised(text) if formats.get(qn("w:vertAlign")) == "superscript" else text
