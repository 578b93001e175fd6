"""Which full stops mark an abbreviation or an initial: by a language's lists, and by the shape of citations."""

from dataclasses import dataclass
from functools import cache

from classy.files import resource_lines
from classy.language import list_sections, load_language
from classy.readers.patterns import lazy

# Chapter and verse, a section's sign, or a law report's series: "Matt. 5:3", "Stat. § 12", "App. 4th 112".
_PASSAGE = lazy(r"\d{1,3}:\d{1,3}(?![\d:]|\s?[AaPp]\.?[Mm]\b)|[§¶]|\d{1,2}(?:d|st|nd|rd|th),?\s\d")
# More abbreviations, and then a figure: "Fed. R. Civ. P. 12", "Harv. L. Rev. 193", "Gen. Laws ch. 93".
_CHAIN = lazy(
    r"(?:(?:[A-Z][A-Za-z'’]{0,11}\.,?\s?(?:&\s)?){1,7}(?:[A-Z][a-z]{2,9}\s(?=[§A-Z]))?){1,2}[(§¶]{0,2}\s?\d"
    r"|(?:[A-Z][a-z]{2,9}\.?\s){1,3}§"
)
_VOLUME_AND_PAGE = lazy(r"\d{1,4}(?:, |[;:(] ?| \()\d")
_DOTTED_WORD = lazy(r"(\w+)\.(?=,?\s([a-z])?)")
_YEAR = lazy(r"(?:1[5-9]|20)\d\d|\d\d?")  # or a day: an initial may follow either
_LONGEST_PLURAL_SURNAME = 8  # letters
_LONGEST_CITED = 6  # letters


@dataclass(frozen=True)
class Abbreviations:
    """The sections of a language's `abbreviations.txt`, which explains them."""

    code: str
    leading: frozenset[str]
    uncertain: frozenset[str]
    trailing: frozenset[str]
    every: frozenset[str]
    regions: frozenset[str]
    lettered: frozenset[str]
    openers: frozenset[str]
    months: frozenset[str]
    names: frozenset[str]
    speech: frozenset[str]


@cache
def load_abbreviations(code: str) -> Abbreviations:
    sections = list_sections(code, "abbreviations")

    def words(section: str) -> frozenset[str]:
        return frozenset(" ".join(sections[section]).split())

    def cased(section: str) -> frozenset[str]:
        # A single capital is an initial.
        return words(section) | {word[0].upper() + word[1:] for word in words(section) if len(word) > 1}

    leading, uncertain, trailing = cased("leading"), cased("uncertain"), cased("trailing")
    openers = frozenset(word.capitalize() for word in words("openers") | load_language(code).stop_words)
    every = leading | uncertain | trailing
    return Abbreviations(
        code,
        leading,
        uncertain,
        trailing,
        every,
        words("regions"),
        words("lettered"),
        openers,
        words("months"),
        cased("names"),
        words("speech"),
    )


def is_cited(word: str, previous: str, text: str, after: int, lists: Abbreviations) -> bool:
    """Whether a capitalized word and its stop are part of a citation that goes on at `after`."""
    short = len(word) <= _LONGEST_CITED
    # As in "104 Stat. 327".
    after_volume = previous.isdecimal() and word not in lists.months
    after_abbreviation = previous.endswith(".") and previous[0].isupper()
    if not text[after].isalpha():
        if text[after] == "&" or (after_abbreviation and _VOLUME_AND_PAGE.match(text, after)):
            return True
        return short and ((after_volume and text[after].isdigit()) or bool(_PASSAGE.match(text, after)))
    if following := _DOTTED_WORD.match(text, after):
        # No sentence opens with "Corp.", or with a word whose stop a lower-case word follows.
        never_opens = following[1] in lists.uncertain and following[1] not in ("St", "ST")
        if (short and never_opens) or (after_abbreviation and following[2] and following[1] not in lists.every):
            return True
    chain = (short or after_abbreviation) and _CHAIN.match(text, after)
    if not chain:
        return False
    first = chain[0].partition(".")[0]
    if first in lists.leading or (first in lists.openers and len(first) > 2):
        return False
    if chain[0].count(". ") > 1 or "§" in chain[0]:
        return True
    # One alone may open the next sentence: "in Rome. Fig. 3 shows".
    return (after_volume or after_abbreviation) and (first not in lists.trailing or len(word) == 1)


def is_name_of_thing(previous: str, letter: str, following: str, lists: Abbreviations) -> bool:
    """Whether the capital between these words names something, as in "plan B", and is no initial."""
    # Hardly any first name begins with it.
    if letter == "X" and previous.islower():
        return True
    # After a figure it is a unit, as in "300 K", or else a street's quarter.
    is_unit = previous[-1:].isdigit() and not _YEAR.fullmatch(previous) and letter not in "NESW"
    if is_unit or previous.lower() in lists.lettered:
        return True
    if not (previous.isalpha() and following.istitle()) or following.lower() not in (
        common := _common_words(lists.code)
    ):
        return False
    # A word that is also a surname, such as Baker, is seldom an inflected one.
    inflected = following.endswith(("s", "ing", "ly", "ed"))
    if previous.istitle():
        # "Rivers" and "Fields" are surnames too; "Historians" is not.
        return inflected and (previous.lower() in common or len(following) > _LONGEST_PLURAL_SURNAME)
    return inflected or not (previous.title() in lists.openers or previous in lists.speech)


def may_be_name(word: str, lists: Abbreviations) -> bool:
    """Whether a capitalized word is none of the common ones, in a language that lists those."""
    common = _common_words(lists.code)
    return bool(common) and word.lower() not in common and word not in lists.openers


@cache
def _common_words(code: str) -> frozenset[str]:
    return frozenset(" ".join(resource_lines(f"{code}/common_words.txt")).split())
