"""CLASSY's sentence classes: what may be selected, what only counts, and what is no part of the story."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from classy.language import Language, list_sections
from classy.model import Use
from classy.text.segment.layout import is_finished, is_title_case

_NAME = r"(?:[A-Z][\w.'’-]{0,25}(?: (?:(?:van|de[nr]?|von|ten?) ){0,2}[A-Z][\w.'’-]{0,25}){1,4})"
_DATELINE = re.compile(
    r"""(?:[A-Z]{2,15}(?:-[A-Z0-9]{1,15}){1,4}\ (?:_|--)\ (?=[A-Z]{3}))?  # the story's slug
        (?P<place>\(UNDATED\)|(?:'[sS]-)?[A-ZÀ-Þ][\w.'’/-]{1,30}(?:\ [A-ZÀ-Þ][\w.'’/-]{0,20}){0,4}?)
        (?P<region>(?:\ \([A-Z][a-z]{2,20}\)(?=,))?(?:,\s{1,2}[A-Z0-9][\w.'’]{0,20}(?:\s[\w.'’]{1,20}){0,3}?){0,3})
        (?P<agency>\s{0,2}\([A-Za-z][\w\ /.-]{1,30}\)|\ \(AP)?
        (?P<dash>\s{0,3}(?:--|[—–])\s{0,3}|\s{1,3}[-_](?:\s{1,3}|$)|(?<=\))\ ?[-_:]\s{0,3})
        (?=[A-ZÀ-Þ0-9"'`“‘„$]|,,|$)""",
    re.VERBOSE,
)
_AGENCY = re.compile(
    r"(?i)\((?:AP|AFP|UPI|ANP|CNN|CNA|dpa|EFE|ANSA|Belga|Reuters|Xinhua|Bloomberg|Kyodo|Undated|.*wire)\b"
)
_ADDRESS = re.compile(r"\w(?:@|\(at\))\w|https?://|\bwww\.|\d{3}\)?[- ]\d{3}-\d{4}")
_WORD_CHARACTER = re.compile(r"[^\W_]")
_FIGURE = re.compile(r"(?<!\S)[-+($€£]{0,2}\d[\d.,:/%)-]{0,20}(?!\S)")
_LONGEST_NOTE = 8  # sentences
_LONGEST_LABEL = 200  # characters
_LONGEST_HEADLINE = 20  # words
_LONGEST_SUBHEADING = 10  # words


class _Boilerplate(NamedTuple):
    """The sections of a language's `boilerplate.txt`, which explains them."""

    note: re.Pattern[str]
    opening: re.Pattern[str]
    label: re.Pattern[str]
    credit: re.Pattern[str]
    contact: re.Pattern[str]
    not_a_place: re.Pattern[str]


@cache
def _boilerplate(code: str) -> _Boilerplate:
    sections = list_sections(code, "boilerplate")
    choices = ("|".join(sections[name.replace("_", " ")]) or "(?!)" for name in _Boilerplate._fields)
    return _Boilerplate(*(re.compile(choice.replace("NAME", _NAME)) for choice in choices))


def dateline_length(paragraph: str, language: Language, *, opens_story: bool) -> int:
    """How many characters a dateline takes up. Further down, as in a digest, only one that names an agency counts."""
    if not opens_story and "(" not in paragraph[:80]:
        return 0
    dateline = _DATELINE.match(paragraph)
    if not dateline or _boilerplate(language.code).not_a_place.match(paragraph):
        return 0
    if _AGENCY.search(dateline["agency"] or ""):
        return dateline.end()
    place, dash = dateline["place"], dateline["dash"].strip()
    # "IBM -- Europe's largest supplier -- said" opens with its subject.
    subject = len(place) < 7 and not dateline["region"] and f"{dash} " in paragraph[dateline.end() :][:80]
    return dateline.end() if opens_story and place[2:].isupper() and not subject else 0


def debris(texts: Sequence[str], language: Language, *, closes_story: bool) -> list[bool]:
    """Which sentences of one paragraph are notes, credits, contact lines, tables or bare punctuation."""
    patterns = _boilerplate(language.code)
    bracketed = texts[0][:1] in "([" and texts[-1].endswith((")", "]"))
    short = len(texts) <= _LONGEST_NOTE
    found = [_is_debris(text, patterns, may_credit=short and (closes_story or bracketed)) for text in texts]
    if patterns.note.match(texts[0], texts[0][:1] in "(["):
        found[0] = True
        whole = short
    else:
        whole = short and bracketed and any(found)
    return [True] * len(texts) if whole else found


def _is_debris(text: str, patterns: _Boilerplate, *, may_credit: bool) -> bool:
    first = text[:1] in "(["
    if not (text[0].isalnum() or _WORD_CHARACTER.search(text)) or patterns.opening.match(text, first):
        return True
    if (may_credit or first) and patterns.credit.match(text, first):
        return True
    prose = text[-1] == "." or is_finished(text)
    label = (first or not prose) and len(text) < _LONGEST_LABEL
    if label and patterns.label.match(text, first):
        return True
    # Searching every sentence for an address would double the time.
    may_hold_address = label or may_credit or "@" in text or "(at)" in text or "www." in text or "://" in text
    if may_hold_address and _ADDRESS.search(text) and (_is_mostly_address(text) or patterns.contact.search(text)):
        return True
    if prose and len(text) < 2 * _LONGEST_LABEL:
        return False
    figures = len(_FIGURE.findall(text))
    return figures >= 3 and figures > text.count(" ") / 2


def _is_mostly_address(text: str) -> bool:
    """An address with a name or a caption, and no sentence around it."""
    words = text.split()
    captioned = len(words) > 1 and words[-2].endswith(":") and not is_finished(text)
    return captioned or sum(word.islower() and word.isalpha() for word in words) <= (0 if is_finished(text) else 2)


def classify_line(text: str, title: str, *, first: bool, last: bool) -> tuple[Use, bool]:
    """The class of a paragraph of one sentence that is no list item, and whether it is a heading."""
    words = text.count(" ") + 1
    if text == title and first and not last:
        return Use.STATISTICS, True
    if words > _LONGEST_HEADLINE:
        return Use.SELECT, False
    if is_finished(text):
        # A headline may ask a question, or end in an abbreviation.
        open_ended = text.endswith("?") or (first and text[-3:-2] == ".")
        heading = open_ended and words > 2 and not last and is_title_case(text) and (first or text.isupper())
    elif text.endswith((",", ";", "-", "—", '-"', '—"', "—”", "]")):
        heading = False
    elif last:
        return Use.SELECT if words > 3 and not is_title_case(text) else Use.STATISTICS, False
    else:
        heading = first or words <= _LONGEST_SUBHEADING or is_title_case(text)
    return Use.STATISTICS if heading else Use.SELECT, heading
