"""The common form that every structured format's text and dates are brought to."""

import datetime
from collections.abc import Iterable, Sequence

from classy.readers.patterns import lazy

# Full stops and question marks of every served script.
FINAL_MARKS = (".", "?", "!", "…", "।", "؟", "۔", "。", "！", "？", "\u037e")
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:n]: number for number, name in enumerate(_MONTHS.split(), 1) for n in (3, 4, 9)}
_BREAK_HINT = lazy("[\u00ad\u200b\u2060\ufeff]")
LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_NOTE_MARK = lazy(r"""(?:^|(?<=[.,;:!?"”’])|(?<=[a-z]{3}))[⁰¹²³⁴-⁹]+(?:[,⁻–][⁰¹²³⁴-⁹]+)*""")
_YEAR_FIRST = lazy(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)|(\d{4})(\d\d)(\d\d)(?!\d)")
_UNIX_TIME = lazy(r"(1\d{9})(?:\d{3}|\.\d+)?")
_YEAR_LAST = lazy(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)")
_NAMED_MONTH = lazy(
    r"\b(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -](?:of )?([a-z]{3,9})\.?"
    r"|([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?),?[ -](\d{4})\b"
)
# A time of day may follow directly, as in 20240315093000.
_DAY_IN_NAME = lazy(r"(?<!\d)((?:19|20)\d\d)([-_.]?)(\d\d)\2(\d\d)(?=\d{4}(?:\d\d)?(?!\d)|(?!\d))")
# What programs write for "no date": the first or last day that they can count.
NO_DATE = lazy(r"0\d{3}-|9999-|(?:1601|1753|1900|1970)-01-01|1899-12-3[01]|0?1[/.]0?1[/.]0001")


def is_blank(text: str) -> bool:
    """Without the copy that stripping makes."""
    return not text or text.isspace()


def one_line(text: str) -> str:
    """`text` with single spaces, and without the invisible marks that only say where a line may break."""
    return " ".join((text if text.isascii() else _BREAK_HINT.sub("", text)).split())


def join_paragraphs(paragraphs: Iterable[str]) -> str:
    """Each paragraph on one line, with blank lines between them."""
    return "\n\n".join(filter(None, map(one_line, paragraphs)))


def ends_sentence(text: str) -> bool:
    return text.rstrip().rstrip("\"'”’»)]").endswith(FINAL_MARKS)


def raised(superscript: str) -> str:
    """Digits stay raised: run together, 10 to the 6th would read as 106."""
    return superscript.translate(_RAISED)


def without_note_marks(text: str) -> str:
    """Raised digits after a word or a stop point to a footnote. After a number or a unit they are a power."""
    return text if text.isascii() else _NOTE_MARK.sub("", text)


def iso_dates(column: Sequence[str]) -> list[str]:
    """One column has one order: 25/02/2024 shows that 01/02/2024 beside it is in February."""
    pairs = [(int(match[1]), int(match[2])) for match in map(_YEAR_LAST.match, column) if match]
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    day_first = orders.pop() if len(orders) == 1 else None
    return [iso_date(written, day_first) for written in column]


def iso_date(written: str, day_first: bool | None = None) -> str:
    """The day that `written` names, as YYYY-MM-DD. Empty if it names none, or could name two, like 01/02/2024."""
    written = one_line(written[:200]).lower()
    if match := _UNIX_TIME.fullmatch(written):
        return datetime.datetime.fromtimestamp(int(match[1]), datetime.UTC).date().isoformat()
    if match := _YEAR_FIRST.match(written):
        year, month, day = (int(part) for part in match.groups() if part)
    elif match := _YEAR_LAST.match(written):
        *pair, year = map(int, match.groups())
        if day_first is None and min(pair) < max(pair) <= 12:
            return ""
        day, month = pair if day_first or pair[0] > 12 else pair[::-1]
    elif match := _NAMED_MONTH.search(written):
        year, month, day = int(match[5]), _MONTH_NUMBERS.get(match[2] or match[3], 0), int(match[1] or match[4])
    else:
        return ""
    try:
        date = datetime.date(year, month, day).isoformat()
    except ValueError:
        return ""
    return "" if NO_DATE.match(date) else date


def date_in_name(name: str) -> str:
    """The day that a file's name gives as 2024-03-15 or 20240315. Of a period, the last day."""
    return max((iso_date(f"{year}-{month}-{day}") for year, _, month, day in _DAY_IN_NAME.findall(name)), default="")
