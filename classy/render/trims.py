"""Which words of a source sentence its summary form lacks."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

_TOKEN = re.compile(r"[^\W_]+|[,()]")


def trimmed_spans(original: str, text: str) -> list[tuple[int, int]]:
    """The stretches of `original` that `text` leaves out. A change of case, spacing or punctuation is no trim."""
    tokens = list(_TOKEN.finditer(original))
    before, after = [token[0].lower() for token in tokens], [token.lower() for token in _TOKEN.findall(text)]
    if before == after:
        return []
    edits = [edit[1:] for edit in SequenceMatcher(None, before, after).get_opcodes() if edit[0] != "equal"]
    # difflib finds the most natural cuts, but where words recur it may lose track of some that were kept.
    if any(_letters(after[left:right]) for _, _, left, right in edits) and (kept := _places(after, before)):
        edits = [(last + 1, following, 0, 0) for last, following in pairwise([-1, *kept, len(before)])]
    return [
        (tokens[start].start(), tokens[end - 1].end())
        for start, end, left, right in edits
        if _letters(before[start:end]) not in ("", _letters(after[left:right]))
    ]


def _places(part: list[str], whole: list[str]) -> list[int]:
    """Where the words of `part` stand in `whole`, in order; none if some do not."""
    rest = enumerate(whole)
    places = [next((at for at, token in rest if token == word), -1) for word in part if word.isalnum()]
    return [] if -1 in places else places


def _letters(tokens: list[str]) -> str:
    return "".join(filter(str.isalnum, tokens))
