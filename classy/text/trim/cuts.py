"""Hiding quotations from the rules, and applying their cuts."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# One capitalized word of the quotation's length, so that offsets hold and the rules see something like a name.
QUOTED = "Q\0"

_QUOTE_MARK = re.compile(r"""["“”„«»‘`]|,,|'(?<!\w')""")
# Every branch that starts also matches, at the latest at the end of the text, which keeps the search linear.
_QUOTATION = re.compile(
    r"""(?<![^\s(\[—–-])"(?!\s)[^"]*(?P<straight>")?
    | [“„][^”“]*(?P<curly>[”“])?
    | «[^»]*(?P<angled>»)?
    | (?:``|,,)(?:[^'"]|'(?!'))*+(?P<typed>''|")?
    | (?<![^\s(\[—–-])[‘'`](?!\d\d|(?:em|til|[stnk]|n')\b)(?:[^'’]|['’](?=\w))*+(?P<single>['’])?
    | ["”»] | '' | (?<=[,.!?])['’](?!\w)""",
    re.VERBOSE,
)


class Cut(NamedTuple):
    """The characters `start:end` give way to `joint`."""

    start: int
    end: int
    joint: str = ""
    is_safe: bool = False  # it is of a closed kind that is known to be harmless
    is_small: bool = False


def mask_quotations(text: str) -> str | None:
    """The text with each quotation blotted out; None if a quotation runs past either end."""
    if not _QUOTE_MARK.search(text):
        return text
    pieces: list[str] = []
    position = 0
    for quotation in _QUOTATION.finditer(text):
        if quotation.lastgroup is None:
            return None
        pieces += text[position : quotation.start()], QUOTED.ljust(len(quotation[0]), "\0")
        position = quotation.end()
    return "".join(pieces) + text[position:]


def capitalize(text: str) -> str:
    """Names such as "eBay" and "pH" keep their case."""
    first = text.partition(" ")[0].partition("-")[0]
    return text[0].upper() + text[1:] if first.islower() else text


def apply_cuts(text: str, cuts: Iterable[Cut]) -> str:
    """The text less the cuts, which may overlap."""
    kept, position, lost_opening = "", 0, False
    for start, end, joint, *_ in sorted(cuts):
        if start >= position:
            kept += text[position:start]
            lost_opening |= not kept
            kept += joint if kept else ""
        position = max(position, end)
    rest = text[position:]
    if rest != "." or not kept.endswith((".", "?", "!")):
        kept += rest
    return capitalize(kept) if lost_opening else kept
