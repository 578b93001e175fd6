"""CLASSY's sentence classes: what may be selected, what only counts, and what is no part of the story."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from classy.language import Language, list_sections
from classy.model import Use
from classy.readers.patterns import lazy
from classy.text.segment.layout import is_finished, is_title_case
from classy.text.segment.wording import HASH

_NAME = r"(?:[A-Z][\w.'’-]{0,25}(?: (?:(?:van|de[nr]?|von|ten?) ){0,2}[A-Z][\w.'’-]{0,25}){1,4})"
_DATELINE = lazy(
    r"""(?P<place>\(UNDATED\)|(?:'[sS]-)?[A-ZÀ-Þ][\w.'’/-]{1,30}(?:\ [A-ZÀ-Þ][\w.'’/-]{0,20}){0,4}?)
        (?P<region>(?:\ \([A-Z][a-z]{2,20}\)(?=,))?(?:,\s{1,2}[A-Z0-9][\w.'’]{0,20}(?:\s[\w.'’]{1,20}){0,3}?){0,3})
        (?P<agency>\s{0,2}\([A-Za-z][\w\ /.-]{1,30}\)|\ \(AP)?
        (?P<dash>\s{0,3}(?:--|[—–])\s{0,3}|\s{1,3}[-_](?:\s{1,3}|$)|(?<=\))\ ?[-_:]\s{0,3})
        (?=[A-ZÀ-Þ0-9"'`“‘„$]|,,|$)""",
    re.VERBOSE,
)
# Not a subject with its aside, as in "HIV-AIDS -- the scourge of the age -- spread".
_SLUG = lazy(r"[A-Z]{2,15}(?:-[A-Z][A-Z0-9]{1,15}){1,4}(?: ?\([A-Z][\w ,.-]{1,30}\))? (?:_|--|—) (?=[A-Z0-9\"`“'])")
_AGENCY = lazy(r"(?i)\((?:AP|AFP|UPI|ANP|CNN|CNA|dpa|EFE|ANSA|Belga|Reuters|Xinhua|Bloomberg|Kyodo|Undated|.*wire)\b")
_ADDRESS = lazy(r"\w(?:@|\(at\))\w|https?://|\bwww\.|\d{3}\)?[- ]\d{3}-\d{4}")
_PHONE = lazy(r"-\d{4}")
_WORD_CHARACTER = lazy(r"[^\W_]")
_FIGURE = lazy(r"(?<!\S)[-+($€£]{0,2}\d[\d.,:/%)-]{0,20}(?!\S)")
# A reference opens with an author, surname first, and gives its year and source as bibliographies do.
_AUTHOR = lazy(r"(?:\[\d{1,3}\] )?[A-Z][\w'’-]{1,25}(?:, [A-Z](?:\.|[a-z]{2,12}(?: [A-Z])?\.)| [A-Z]{1,3}[,.] )")
# Or with nothing but names, first names first, and then a title in quotation marks (IEEE) or a year alone (ACL).
_AUTHORS = lazy(
    rf"(?:\[\d{{1,3}}\] )?{_NAME}(?:(?:,| and|, and) {_NAME}){{0,20}}(?: et al\.)?"
    r"(?:, [\"“][^\"”]{5,200},[\"”] (?:in )?[A-Z].*\b(?:pp?|vol|no)\. \d|\.? (?<=\. )(?:19|20)\d\d[a-z]?\. [A-Z])"
)
_SOURCE = lazy(
    r"[.,] \((?:1[5-9]|20)\d\d[a-z]?(?:, \w+(?: \d+)?)?\)[.,:]? [A-Z\"“‘']|\. (?:1[5-9]|20)\d\d[a-z]?\. [A-Z\"“]"
    r"|\d ?\(\d+\)[:,] ?\d|\d{4}(?: \w{3})?; ?\d+[:(]|\bpp?\. \d+[-–]\d|\b(?i:doi)[:.]"
    r"|Press, \d{4}|: [A-Z][\w &]+, \d{4}\.$"
)
_POINTERS = lazy(rf"(?:(?:[Cc]ommit |[Cc]loses |[Ff]ixes |PR )?[(\[]?(?:{HASH}|#\d+|@[\w-]+)[)\]]?[.,]? ?)+")
_ENTRY = lazy(
    r"(?:(?:[A-Z][a-z]{2,8}\.?,? ){0,2}\d[\d:/.-]*(?:,? (?:\d{4}|[ap]\.m\.|[A-Z][A-Za-z]{1,8})){0,2}"
    r"|[A-Z][A-Z.'’]+(?:,? (?:[A-Z.'’]+|and)){0,5})(?::| --?| [–—]) [A-Z]"
    r"|[^:;]{1,80}: [^;]{1,200}; [^:;]{1,80}: "
)
PLAIN_ENDS = (".", '."', ".”")
_LONGEST_REFERENCE, _LONG_PROSE = 700, 400  # characters
_LONGEST_NOTE = 8  # sentences
_LONGEST_LABEL = 200  # characters
_LONGEST_HEADLINE = 20  # words
_LONGEST_SUBHEADING = 10  # words


class Boilerplate(dict[str, re.Pattern[str]]):
    """The sections of a language's `boilerplate.txt`, which explains them. Each is compiled when first needed."""

    def __init__(self, code: str) -> None:
        self._sections = list_sections(code, "boilerplate")
        self.reference_headings = frozenset(self._sections["reference headings"])

    def __missing__(self, name: str) -> re.Pattern[str]:
        self[name] = re.compile("|".join(self._sections[name]).replace("NAME", _NAME) or "(?!)")
        return self[name]


boilerplate = cache(Boilerplate)


def slug_length(paragraph: str) -> int:
    """How many characters a wire story's working name takes up, as in "PIER-CRACKS (Undated) -- "."""
    slug = _SLUG.match(paragraph)
    return slug.end() if slug else 0


def dateline_length(paragraph: str, language: Language, *, opens_story: bool) -> int:
    """How many characters a dateline takes up. Further down, as in a digest, only one that names an agency counts."""
    slug = slug_length(paragraph) if paragraph[:2].isupper() else 0
    if not (opens_story or slug) and "(" not in paragraph[:80]:
        return 0
    dateline = _DATELINE.match(paragraph, slug)
    if not dateline or boilerplate(language.code)["not a place"].match(paragraph, slug):
        return slug
    if _AGENCY.search(dateline["agency"] or ""):
        # Some wires print it twice.
        return dateline.end() + len(dateline[0]) * paragraph.startswith(dateline[0], dateline.end())
    place, dash = dateline["place"], dateline["dash"].strip()
    # "IBM -- Europe's largest supplier -- said" opens with its subject.
    subject = len(place) < 7 and not dateline["region"] and f"{dash} " in paragraph[dateline.end() :][:80]
    is_place = place[2:].isupper() or (dash == "_" and "_" not in paragraph[dateline.end() :])
    return dateline.end() if (opens_story or slug) and is_place and not subject else slug


def is_teaser(entry: str, after_slug: int, patterns: Boilerplate) -> bool:
    """Whether an entry of a wire service's schedule only says what its story is about."""
    return bool(slug_length(entry) and patterns["teaser"].match(entry, after_slug))


def is_entry(text: str) -> bool:
    """Whether a sentence is an item of a timeline, a listing or a table, under a label: "May 24, 1976: Flights begin."

    Such a sentence may answer a question, but reads badly in a brief.
    """
    return bool(_ENTRY.match(text))


def debris(paragraph: str, texts: Sequence[str], patterns: Boilerplate, closes_story: bool) -> Collection[int]:
    """Which of a paragraph's sentences are notes, credits, contact lines, references, tables or bare punctuation."""
    count, first = len(texts), paragraph[0] in "(["
    short = count <= _LONGEST_NOTE
    bracketed = first and paragraph[-1] in ")]"
    may_credit = short and (closes_story or bracketed)
    suspect = may_credit or _may_hold_address(paragraph)
    opening = patterns["opening"].match
    found = []
    for text in texts:
        # Most sentences are plain prose, which only its opening can rule out.
        plain = not suspect and (text[-1] == "." or text.endswith(PLAIN_ENDS)) and 20 < len(text) < _LONG_PROSE
        found.append(opening(text) if plain and text[0] not in "([.*_-" else _is_debris(text, patterns, may_credit))
    if patterns["note"].match(texts[0], first):
        found[0] = True
        if short:
            return range(count)
    if count > 1 and _AUTHOR.match(paragraph) and len(paragraph) < _LONGEST_REFERENCE and _SOURCE.search(paragraph):
        return range(count)
    if (count > 2 or paragraph[-2:-1].isdigit()) and _AUTHORS.match(paragraph):
        return range(count)
    if not any(found):
        return ()
    return range(count) if short and bracketed else {at for at, is_debris in enumerate(found) if is_debris}


def _may_hold_address(text: str) -> bool:
    # A search for one character is far faster than one for several.
    return "@" in text or ("/" in text and "://" in text) or ("(" in text and "(at)" in text) or "www." in text


def _is_debris(text: str, patterns: Boilerplate, may_credit: bool) -> bool:
    first = text[:1] in "(["
    if not (text[0].isalnum() or _WORD_CHARACTER.search(text)) or patterns["opening"].match(text, first):
        return True
    if (may_credit or first) and patterns["credit"].match(text, first):
        return True
    prose = text[-1] == "." or is_finished(text)
    label = (first or not prose) and len(text) < _LONGEST_LABEL
    if label and (patterns["label"].match(text, first) or (first and _is_tag(text)) or _POINTERS.fullmatch(text)):
        return True
    # Searching every sentence for an address would double the time.
    may_hold_address = _may_hold_address(text) or ((label or may_credit) and "-" in text and _PHONE.search(text))
    if may_hold_address and _ADDRESS.search(text) and (_is_mostly_address(text) or patterns["contact"].search(text)):
        return True
    if prose and (len(text) < _LONG_PROSE or sum(map(text.count, "0123456789")) < text.count(" ") / 2):
        return False
    figures = len(_FIGURE.findall(text))
    return figures >= 3 and figures > text.count(" ") / 2


def _is_tag(text: str) -> bool:
    """Nothing but names in brackets: a reporter and a paper, or a story's keywords."""
    words = text.strip("()[].").split()
    return text.rstrip(".").endswith((")", "]")) and not any(word[0].islower() or word[0].isdigit() for word in words)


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
