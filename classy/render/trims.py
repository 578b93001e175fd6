"""Which words of a source sentence its summary form lacks."""

import re
from difflib import SequenceMatcher

_TOKEN = re.compile(r"[^\W_]+|[,()]")


def trimmed_spans(original: str, text: str) -> list[tuple[int, int]]:
    """The stretches of `original` that `text` leaves out. A change of case, spacing or punctuation is no trim."""
    tokens = list(_TOKEN.finditer(original))
    before, after = [token[0].lower() for token in tokens], [token.lower() for token in _TOKEN.findall(text)]
    if before == after:
        return []
    return [
        (tokens[start].start(), tokens[end - 1].end())
        for _, start, end, left, right in SequenceMatcher(None, before, after).get_opcodes()
        if _letters(before[start:end]) not in ("", _letters(after[left:right]))
    ]


def _letters(tokens: list[str]) -> str:
    return "".join(filter(str.isalnum, tokens))
