"""Transcripts: turns of the form `Name: utterance`."""

import re
from collections import Counter
from itertools import cycle

from classy.readers.formats.speech import Turn
from classy.readers.patterns import lazy
from classy.text.segment.layout import QUESTION_LABEL

_LABEL = lazy(
    r"""^[ \t]{0,8}(?:[\[(]?\d{1,2}:\d\d(?::\d\d)?[\])]?\ )?
        (?P<name>[^\W\d_a-z][\w.'’-]{0,30}(?:\ (?:[^\W_a-z]|d['’e]|v[ao]n|the\b|of\b)[\w.'’-]{0,30}){0,6})
        (?:\ ?[(\[][^\n]{1,150}?[)\]])?\ ?:(?!\S)""",
    re.MULTILINE | re.VERBOSE,
)
# These recur in mail and notes, and name no one.
_FIELD = lazy(
    r"(?i)from|to|cc|date|sent|subject|title|notes?|sources?|example|tip|warning|photo|step \d+"
    r"|updated?|correction|summary|background|status|action|decision|(?:optional )?(?:sidebar|trim)"
)
# As in a table's row: "Road: Mill Lane; Status: closed."
_NEXT_CELL = lazy(r"[^\n;]{1,200}; [^\n:;]{1,80}: ")
_PARAGRAPH_BREAK = lazy(r"\n[^\S\n]*\n\s*")
_COLON = lazy(r":(?!\S)")
_LONGEST_LABEL = 300
_LEAST_TURNS = 3
_LONGEST_MEAN_TURN = 3000

_TAG = lazy(r"\{\w{1,30}\}|[\[(](?i:laughter|laughs|applause|crosstalk|pause)\.?[\])]")
_SPACE_BEFORE_MARK = lazy(r" (?=[.,?!;:'’n])(?=[.,?!;:]{1,3}(?: |$)|(?:['’](?:s|re|ve|ll|d|m)|n['’]t)\b)")
_SPACED_QUOTE = lazy(r'(?<!\S)"(?!\S)')
_NEEDLESS_COMMA = lazy(r",(?=[,.?!])")
_SPELLED_LETTER = lazy(r"_(?<=[A-Z]_)(?<![^\W_][A-Z]_)")


def turns(text: str) -> list[Turn]:
    """The turns, less their labels, that make up `text`; none if it is no transcript. A preamble has no speaker."""
    least = max(_LEAST_TURNS, len(text) // _LONGEST_MEAN_TURN)
    if text.count(":") < least:
        return []
    colons = map(re.Match.start, _COLON.finditer(text))
    starts = sorted({text.rfind("\n", max(0, at - _LONGEST_LABEL), at) + 1 for at in colons})
    labels = [label for start in starts if (label := _LABEL.match(text, start)) and _names_speaker(label)]
    if len(labels) < least:
        return []
    counts = Counter(label["name"] for label in labels)
    recurring = sum(count for count in counts.values() if count > 1)
    paragraphs = len(_PARAGRAPH_BREAK.findall(text)) + 1
    throughout = len(labels) >= 0.4 * paragraphs and labels[0].start() < len(text) / 2
    # "Q" and "A" name no one.
    unnamed = all(QUESTION_LABEL.match(f"{name}: ") for name in counts)
    if unnamed or len(counts) < 2 or recurring < 0.4 * len(labels) or not throughout:
        return []
    ends = [*(label.start() for label in labels), len(text)]
    spoken = (Turn(label["name"], label.end(), end) for label, end in zip(labels, ends[1:], strict=True))
    return [Turn("", 0, ends[0]), *spoken]


def _names_speaker(label: re.Match[str]) -> bool:
    return not (_FIELD.fullmatch(label["name"]) or _NEXT_CELL.match(label.string, label.end()))


def with_directed_quotes(paragraph: str) -> str:
    """Quotation marks with a space on both sides open and close by turns. Offsets stay the same."""
    marks = cycle("“”")
    return _SPACED_QUOTE.sub(lambda _: next(marks), paragraph) if '"' in paragraph else paragraph


def tidy_speech(text: str) -> str:
    """`text` without the transcriber's tags and spacing: `it 's a T_V_ {gap} .` becomes `it's a TV.`"""
    if "{" in text or "[" in text or "(" in text:
        text = " ".join(_TAG.sub(" ", text).split())
    text = _SPACE_BEFORE_MARK.sub("", text).replace("“ ", '"').replace(" ”", '"')
    if "_" in text:
        text = _SPELLED_LETTER.sub("", text)
    return _NEEDLESS_COMMA.sub("", text.lstrip(", ")) if "," in text else text
