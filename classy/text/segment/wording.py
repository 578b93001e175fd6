"""A sentence as it is printed: on one line, with whole words and ordinary marks."""

from collections.abc import Callable
from functools import cached_property

from classy.readers.formats.hyphens import LineJoiner
from classy.readers.patterns import lazy
from classy.text.segment.quotes import plain_quotes

# Of a commit: hexadecimal, with both a digit and a letter.
HASH = r"(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[0-9a-f]{7,40}\b"
NOTE_MARKS = r"(?:\ ?\[\d{1,3}(?:[ ,;–-]{1,2}\d{1,3}){0,30}\]){0,9}"
_FINAL_NOTES = lazy(rf"""([.?!]["”]?)(?= ?\[){NOTE_MARKS}$""")
_FINAL_COMMIT = lazy(rf" \((?:#\d+, )?{HASH}(?:, {HASH})*\)(\.?)")
_ENDS_BROKEN = lazy(r"\n(?:(?<=[-‐\u00ad]\n)|(?<=[-‐\u00ad][ \r]\n)|(?<=- \r\n))")
_BROKEN_WORD = lazy(r"[-‐\u00ad](?<=\w.) ?\r?\n[^\S\n]*(?=\w)")
_ODD_SPACES = "\t\r\v\f\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(8192, 8203))
)


class Wording:
    """Tidies the sentences of one text. Most need nothing, which a few searches of the whole text show."""

    def __init__(self, text: str, code: str) -> None:
        self._text, self._code = text, code
        spaces = _ODD_SPACES[:8] if text.isascii() else _ODD_SPACES
        self._spaces = [space for space in ("\n", "  ", *spaces) if space in text]
        self._marks = [mark for mark in ("`", "_", "]", ")", "''", ",,") if mark in text]

    def for_paragraph(self, paragraph: str) -> Callable[[str], str] | None:
        """What tidies its sentences, if they may need it."""
        for space in self._spaces:
            if space in paragraph:
                return self.tidy
        for mark in self._marks:
            if mark in paragraph:
                return _plain
        return None

    def tidy(self, text: str) -> str:
        return _plain(unwrapped(text, self._joiner) if self._joiner else " ".join(text.split()))

    @cached_property
    def _joiner(self) -> LineJoiner | None:
        return LineJoiner([self._text], self._code) if _ENDS_BROKEN.search(self._text) else None


def unwrapped(text: str, joiner: LineJoiner | None = None) -> str:
    """`text` on one line, with single spaces, and without the hyphens that only broke a word at a line's end."""
    if "\n" in text and ("-" in text or not text.isascii()) and len(lines := _BROKEN_WORD.split(text)) > 1:
        text = (joiner or LineJoiner([text])).join([*(f"{line}-" for line in lines[:-1]), lines[-1]])
    return " ".join(text.split())


def _plain(text: str) -> str:
    text = plain_quotes(text)
    if "_" in text:
        text = text.replace(" _ ", " -- ")
    return _without_pointers(text) if text.endswith(("]", ")", ").")) else text


def _without_pointers(text: str) -> str:
    """Less the numbers of notes after its stop, or the commit that a changelog names at its end."""
    if text[-1] == "]":
        return _FINAL_NOTES.sub(r"\1", text)
    opening = text.rfind(" (")
    commit = opening > 0 and _FINAL_COMMIT.fullmatch(text, opening)
    return text[:opening] + commit[1] if commit else text
