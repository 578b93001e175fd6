"""Word documents (DOCX), with tracked changes accepted."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import MAX_UNPACKED_BYTES, refuse_above
from classy.readers.fields import join_paragraphs, one_line, raised, without_note_marks

_PARAGRAPH, _RUN, _VALUE = qn("w:p"), qn("w:r"), qn("w:val")
_STYLE = f"{qn('w:pPr')}/{qn('w:pStyle')}"
_RUN_FORMAT = qn("w:rPr")
_UNSEEN_FORMATS = {qn("w:vanish"), qn("w:strike"), qn("w:dstrike")}
# A text box is stored twice, the second time as a fallback for old programs.
_LEFT_OUT = (qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_TEXT = qn("w:t")
_CHARACTERS = {qn("w:tab"): " ", qn("w:ptab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TITLE_STYLES = ("title", "heading 1")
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
    return Document("", join_paragraphs(texts), title)


def _open(data: bytes) -> tuple[Any, dict[str, str]]:
    """The body, and the name of each style id."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than a member declares.
            refuse_above(sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES, "unpacked size")
        document = docx.Document(io.BytesIO(data))
        # Style ids are translated; the names of the built-in styles are not.
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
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
    for paragraph, pieces in runs.items():
        if (text := "".join(pieces)).strip():
            style = paragraph.find(_STYLE)
            yield text, "" if style is None else style.get(_VALUE)


def _run_text(run: Any) -> str:
    formats = {one.tag: one.get(_VALUE) for properties in run.iterchildren(_RUN_FORMAT) for one in properties}
    if any(formats[tag] not in ("0", "false", "off") for tag in _UNSEEN_FORMATS & formats.keys()):
        return ""
    text = "".join((child.text or "") if child.tag == _TEXT else _CHARACTERS.get(child.tag, "") for child in run)
    return raised(text) if formats.get(qn("w:vertAlign")) == "superscript" else text
