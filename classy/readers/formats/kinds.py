"""What kind of file something is: by its content where that is unmistakable, else by its suffix."""

import re
from pathlib import PurePath

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd",
    "html": ".html .htm .xhtml",
    "json": ".json .jsonl .ndjson",
    "table": ".csv .tsv .tab",
    "pdf": ".pdf",
    "docx": ".docx",
    "mail": ".eml .emlx .mbox .mbx",
    "subtitles": ".vtt .srt .sbv",
    # No suffix of one letter: NIST's summaries end in their writer's initial.
    "code": ".css .js .svg .py .sh .ipynb .ts .tsx .jsx .java .cpp .go .rs .rb .php .sql .bat .ps1 .diff .patch",
    "settings": ".yaml .yml .toml .ini .cfg .conf .lock .url .webloc",
    "calendar": ".ics .ical .vcs",
    "contacts": ".vcf",
    "postscript": ".ps .eps",
    "tex": ".tex .bib .sty",
    "web archive": ".mht .mhtml",
    "other subtitles": ".ass .ssa .ttml",
}
_BY_SUFFIX = {suffix: kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BY_START = {
    "{\\rtf": "rtf",
    "%!ps": "postscript",
    "begin:vcalendar": "calendar",
    "begin:vcard": "contacts",
    "\\documentclass": "tex",
    "[script info]": "other subtitles",
    "#!/": "code",
    "diff --git ": "code",
    "webvtt": "subtitles",
}
_BY_ROOT = {
    "doc": "sgml",
    "docstream": "sgml",
    "docsent": "docsent",
    "cluster": "cluster",
    "html": "html",
    "rss": "feed",
    "feed": "feed",
    "rdf": "feed",
}
_HTML_FRAGMENTS = {"head", "meta", "title", "body", "main", "article", "section", "div", "p", "h1", "h2"}
# In characters. Form feeds that are further apart mark no pages.
_LONGEST_PAGE = 30_000
REFUSALS = {
    "office": "a binary Office file or an archive; unpack it, or save it as DOCX, CSV or text",
    "cluster": "a MEAD cluster only names other files; give its .docsent files",
    "code": "code or a drawing, not a document",
    "settings": "a program's settings or a link, not a document",
    "calendar": "a calendar (iCalendar) is not read",
    "contacts": "contacts (vCard) are not read",
    "keys": "a key, a certificate or encrypted text, not a document",
    "postscript": "PostScript is not read; save it as PDF",
    "rtf": "RTF is not read; save it as DOCX or text",
    "tex": "LaTeX and BibTeX are not read; give the PDF",
    "web archive": "a web archive (MHTML) is not read; save the page as HTML",
    "other subtitles": "this kind of subtitles is not read; save them as SRT or WebVTT",
    "xml": "this kind of XML or SGML is not read; save it as text, HTML or JSON",
}


def suffix_of(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix


def binary_kind(data: bytes, suffix: str) -> str | None:
    """The kinds whose readers take bytes."""
    named = _BY_SUFFIX.get(suffix)
    if named == "pdf" or data.startswith(b"%PDF-"):
        return "pdf"
    if named == "docx" or (data.startswith(b"PK\x03\x04") and b"word/" in data):
        return "docx"
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return "office"
    if data.startswith((b"%!PS", b"\xc5\xd0\xd3\xc6")):
        return "postscript"
    if named == "mail":
        return named
    if named not in _SUFFIXES.keys() - {"text"} and _opens_as_mail(data[:65536].lstrip(b"\xef\xbb\xbf"), bool(named)):
        return "mail"
    return named if named in REFUSALS else None


def _opens_as_mail(start: bytes, named_text: bool) -> bool:
    """A memo has From and Subject too, so a file named as text must show a header that only programs write."""
    first = start[:80].partition(b":")[0]
    if not (start.startswith(b"From ") or (first.replace(b"-", b"").isalnum() and len(first) < 60)):
        return False
    headers = re.split(rb"\n\r?\n|\r\r", start, maxsplit=1)[0].lower().replace(b"\r", b"\n")
    names = set(re.findall(rb"(?m)^([\w-]+):", headers))
    by_program = names & {b"message-id", b"mime-version", b"received", b"content-type", b"return-path"}
    addressed = b"subject" in names and b"@" in headers and (not named_text or start.startswith(b"From "))
    return b"from" in names and bool(by_program or addressed)


def text_kind(text: str, suffix: str, has_columns: bool) -> str:
    named, start = _BY_SUFFIX.get(suffix), text[:4096].lstrip()
    root = ""
    if start[:1] in "<":
        from classy.readers.formats.markup import root_name

        root = root_name(text)
    if kind := _BY_ROOT.get(root.rpartition(":")[2]):
        return kind
    if kind := next((kind for opening, kind in _BY_START.items() if start[:20].lower().startswith(opening)), None):
        return kind
    if start.startswith("-----BEGIN ") and not start.startswith("-----BEGIN PGP SIGNED"):
        return "keys"
    if named not in (None, "text"):
        return str(named)
    if root in _HTML_FRAGMENTS and not named:
        return "html"
    if root and (suffix in (".xml", ".sgml", ".query", ".extract") or start.startswith("<?xml")):
        return "xml"
    if not named and start.startswith(("{", "[")) and re.match(r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:', start):
        return "json"
    if has_columns and not suffix:
        return "table"
    if is_timed(text):
        return "subtitles"
    return "pages" if "\f" in text and len(text) < _LONGEST_PAGE * text.count("\f") else "text"


def is_timed(text: str) -> bool:
    if text.count(":", 0, 2000) < 2 or not re.search(r"(?m)-->|\d:\d\d *$", text[:2000]):
        return False
    from classy.readers.formats.subtitles import has_cues

    return has_cues(text)
