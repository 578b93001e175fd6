"""Where the sentences of one paragraph end.

A language with a bundled list of abbreviations is split by the rules here, and any other by sentencex.
Every rule looks a bounded distance to either side, so time is linear.
"""

import re
from collections.abc import Iterator

from classy.language import Language
from classy.readers.patterns import lazy
from classy.text.segment.abbreviations import Abbreviations, is_cited, is_name_of_thing, load_abbreviations, may_be_name
from classy.text.segment.wording import NOTE_MARKS

Span = tuple[int, int]

CLOSERS = "\"'”’»)]*_"
_OPENERS = "\"'`“‘„«([{*_"
_REACH = 200

# The group marks the commonest end by far, which needs none of the rules: a plain word, a stop and a capital.
_PLAIN_END = r"""(?!(?:["”]|'')?\Z)
    ((?: (?<=[a-z]{2}\.)(?<!\b[^aeiouy]{2}\.)(?:["”]|'')? | (?<=\w\ [.?]) )
     [ \n](?=(?:["“]|``)?[A-Z][a-z]*(?:'s)?[ ,\n](?!§)))?"""
_STOP, _MARK = (lazy(mark + _PLAIN_END, re.VERBOSE) for mark in (r"\.", "[.?!…—]"))
# A dash counts only where it breaks off quoted speech.
_CANDIDATE = lazy(
    r"""(?P<mark>[.?!…—](?:(?<!—)|(?=["”]\s))[.?!…]*(?:(?:\ \r?\n|\s)\.(?!\w))*)
        (?P<closers>["'”’»)\]*_]*(?:(?:\s(?:''|”|\))|(?<=')\s")(?=\s|$)|\s"$)?NOTE_MARKS)
        (?P<gap>\s*)
        (?=(?P<openers>(?:,,|["'`“‘„«(\[{*_—–$£€\#@.…-]\s?){0,6}\s?)(?P<word>\w{0,30}))""".replace(
        "NOTE_MARKS", NOTE_MARKS
    ),
    re.VERBOSE,
)
_INNER_BREAK = lazy(r"[-—–/(\[]")
_SPACE = lazy(r"\s*")
_ACRONYM = lazy(r"(?:[^\W\d_]{1,2}\.){1,8}[^\W\d_]|[^\W\d_]")
_ENUMERATOR = lazy(r"\d{1,2}(?:\.\d{1,2}){0,3}|[A-Za-z]|[A-Z]\d{1,2}|[IVX]{2,4}")
# Before its verse, as in "John iii. 16".
_CHAPTER = lazy(r"(?=..)l?x{0,3}(?:i[xv]|v?i{0,3})")
_SPEAKER_AND_VERB = lazy(r"(?!(?:He|She|They|We)\b)(?:[A-Z][\w.'’-]{0,20}\s{1,3}){1,3}([a-z]{2,12})\b")
_REST_OF_NAME = lazy(r"\s{1,3}(?:[A-Z]|de[nr]?\b)|-|[.,]")
_BRACKETED_SENTENCE = lazy(r"\([^()]{0,300}[.?!][\"'”’]{0,2}\)")
_RUN_ON_WORD = lazy(r"(?!(?:Com|Org|Net|Gov|Edu)\b)(?:[A-Z][a-z]{1,20}|A|I)(?:,?\s|['’][a-z])")
_CLITIC_AND_CAPITAL = lazy(r"['’‘][stkn][ -][A-Z]")
_SIGN_OFF = lazy(r"(?:enditem\b.{0,80}|nn|[a-z]{2,3}(?:[-/][a-z]{2,3}){1,3})$", re.DOTALL)

_QUOTATION_MARK = lazy(r"[\"`“”„«»‘’\ud800-\udfff\s]|(?<!\w)'|'(?!\w)")
_INITIAL_AND_WORD = lazy(r"(?<!\w)(\w)\.\s{1,3}(\w{2,30}|\w\.)")
_CLOSING_MARKS = lazy(r"[\"'”’“‘«»]*(?:\s»(?!\w))?")


def sentence_spans(text: str, language: Language) -> list[Span]:
    """The offsets of the sentences of a paragraph that has no white space at either end."""
    lists = load_abbreviations(language.code)
    return _by_rules(text, lists) if lists.every else list(_by_sentencex(text, language))


def _by_rules(text: str, lists: Abbreviations) -> list[Span]:
    spans = []
    start = examined = 0
    length, has_brackets = len(text), "(" in text
    # A search for one character is several times as fast as one for any of five.
    marks = _MARK if "?" in text or "!" in text or "—" in text or "…" in text else _STOP
    for mark in marks.finditer(text):
        position, after = mark.span()
        if position < examined:
            continue
        word = text[text.rfind(" ", 0, position) + 1 : position] if mark.lastindex else "."
        if (word.isalpha() or not word) and word not in lists.every:
            end = after - 1
        else:
            candidate = _CANDIDATE.match(text, position)
            if not candidate:
                continue
            end, after = candidate.span("gap")
            examined = after
            if after == length or not _ends_sentence(text, start, candidate, lists):
                continue
        if not (has_brackets and _inside_brackets(text, start, end)):
            spans.append((start, end))
            start = after
    spans.append((start, length))
    return spans


def _ends_sentence(text: str, start: int, candidate: re.Match[str], lists: Abbreviations) -> bool:
    """Whether the sentence that began at `start` ends at this mark."""
    mark, closers, gap, openers, following = candidate.groups()
    position, after = candidate.span()
    if not gap and not (following[:1].isupper() or openers[:1] in ("`", "“")):
        return False
    before = text[position - 30 if position - 30 > start else start : position]
    if not before or before[-1].isspace():
        # A mark set apart from its word, as in tokenized text, belongs to no abbreviation.
        word = ""
    else:
        word = before.rsplit(None, 1)[-1]
        if not word.isalpha():
            word = _INNER_BREAK.split(word)[-1].lstrip(_OPENERS + ",") or word

    if mark == "." and gap and not closers and word[:1].isupper():
        # Only a figure, a section's sign or a further abbreviation can show a citation.
        rest = candidate.end("word")
        may_go_on = not following.isalpha() or text.startswith((".", "'", "’"), rest) or "§" in text[rest : rest + 16]
        if may_go_on and is_cited(word, _word_before(text, position - len(word)), text, after, lists):
            return False
    if mark == "." and following.isdigit() and _CHAPTER.fullmatch(word):
        return False
    if mark == "." and gap and following.istitle() and len(word) > 4 and word.isalpha() and word not in lists.every:
        return True
    if not gap:
        return _lacks_its_space(text, start, candidate, word, lists)
    if not following:
        return text[after] not in ",;:)]" or text.startswith(",,", after)
    if (len(mark) > 1 and mark[-1] == ".") or mark == "…":
        # An ellipsis marks a pause or an omission as often as an end.
        finished = bool(closers or openers) or mark.count(".") > 3 or (following in lists.openers and following != "I")
        return finished and following[0].isupper()

    lower = following.islower() and not following[0].isdigit() and not _CLITIC_AND_CAPITAL.match(text, after)
    if mark != ".":
        if lower:
            return not closers and (not word or text[start].islower())
        return _ends_after_exclamation(text, candidate, word, lists)
    if position - start <= len(word) + 2 and " " not in before and _ENUMERATOR.fullmatch(word):
        return False
    if word in lists.every or ((len(word) == 1 or "." in word) and _ACRONYM.fullmatch(word)):
        return not lower and _ends_after_abbreviation(text, start, candidate, word, lists)
    if not (closers or lower) and _lacks_vowels(word) and not _word_before(text, position - len(word))[-1:].isdigit():
        return not may_be_name(following, lists)
    if lower:
        # Careless typing, or a name such as "de Gaulle"; a short word may be an abbreviation that no list holds.
        plain_word = not closers and (not word or text[start].islower() or (len(word) > 4 and word.islower()))
        return plain_word or bool(_SIGN_OFF.match(text, after))
    return True


def _word_before(text: str, position: int) -> str:
    return "".join(text[max(0, position - 20) : position].split()[-1:]).lstrip(_OPENERS)


def _lacks_vowels(word: str) -> bool:
    """As "cv" and "pv" do. After a figure, such a word is a unit, which takes no stop of its own."""
    return len(word) == 2 and word.isascii() and word.isalpha() and word.islower() and set(word).isdisjoint("aeiouy")


def _lacks_its_space(text: str, start: int, candidate: re.Match[str], word: str, lists: Abbreviations) -> bool:
    """Tells "at noon.Passengers were" from host names, file names and code."""
    if len(word) < 2 or not word.isalnum() or word in lists.every or len(candidate["mark"]) > 1:
        return False
    if candidate["openers"]:
        return candidate["openers"][0] in "`“" and candidate["word"][:1].isupper()
    return (
        candidate["closers"] in ("", "”", "''")
        and candidate.start() - start > len(word)
        and (word.islower() or candidate["word"] in lists.openers)
        and bool(_RUN_ON_WORD.match(text, candidate.end()))
    )


def _inside_brackets(text: str, start: int, position: int) -> bool:
    """Whether `position` lies in a short aside that opened within the sentence."""
    opening = text.rfind("(", max(start + 1, position - _REACH), position)
    return opening > 0 and text.find(")", opening, opening + _REACH) >= position


def _ends_after_exclamation(text: str, candidate: re.Match[str], word: str, lists: Abbreviations) -> bool:
    mark, closers, _, openers, following = candidate.groups()
    if word + mark in lists.uncertain:
        return following in lists.openers
    if openers.startswith("("):
        return bool(_BRACKETED_SENTENCE.match(text, candidate.end()))
    if closers and not openers:
        attribution = _SPEAKER_AND_VERB.match(text, candidate.end())
        return not (attribution and attribution[1] in lists.speech)
    return True


def _ends_after_abbreviation(text: str, start: int, candidate: re.Match[str], word: str, lists: Abbreviations) -> bool:
    _, closers, _, openers, following = candidate.groups()
    if word in lists.leading:
        return False
    previous = _word_before(text, candidate.start() - len(word))
    if following[0].isdigit():
        return len(word) == 1 and previous in lists.lettered
    if word.islower() and len(previous) == 2 and previous.endswith("."):
        return following in lists.openers  # As in "f. sp."
    if openers.startswith("("):
        return bool(_BRACKETED_SENTENCE.match(text, candidate.end()))
    if closers and ")" not in closers:
        return True
    rest = candidate.end("word")
    region = word in lists.regions and previous.endswith(",")
    if word in lists.trailing or region or (len(word) == 1 and is_name_of_thing(previous, word, following, lists)):
        # "Calif. Gov. Reed", "Fig. A" and "Vol. II" go on.
        if len(word) == 1 and following in lists.leading:
            return True
        return following in lists.openers or not (_ENUMERATOR.fullmatch(following) or following in lists.leading)
    if len(following) == 1 and text.startswith((".", "-", "&"), rest):
        return False
    if following in lists.names:
        return not _REST_OF_NAME.match(text, rest)
    if following in lists.leading or len(following) == 1:
        # "At 5 a.m. Mr. Orr left" is too short to have ended.
        return following[0] in "AIM" and following in lists.openers and candidate.start() - start > 15
    # A nickname in quotation marks may follow an initial.
    return following in lists.openers or (len(word) > 1 and openers[:1] in ('"', "`", "“", ","))


def _by_sentencex(text: str, language: Language) -> Iterator[Span]:
    import sentencex

    # sentencex never splits inside a quotation, takes a line end for a boundary and refuses lone surrogates.
    masked = _QUOTATION_MARK.sub(" ", text)
    start = position = 0
    for piece in sentencex.segment(language.code, masked):
        words = piece.strip()
        position = masked.index(words, position) + len(words)
        initial = _INITIAL_AND_WORD.match(masked, position - 2)
        within_name = initial and initial[1].isupper() and initial[2].lower() not in language.stop_words
        if position > start and not within_name:
            end = _matched_end(_CLOSING_MARKS, text, position)
            yield start, end
            start = _matched_end(_SPACE, text, end)
    if start < len(text):
        yield start, len(text)


def _matched_end(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position
