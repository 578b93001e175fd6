"""Joining printed lines. A hyphen at a line's end goes if it only broke a word, and stays in a compound."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from classy.language import load_language
from classy.readers.patterns import lazy

_WORD = lazy(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LETTERS = lazy(r"[^\W\d_]*")
_COMMON_HALF = 3e-6  # a share of all words
_LONG_HALF = 6  # letters
_CHUNK = 2**20
_SUSPENDED = {"and", "or", "to", "en", "of"}


class LineJoiner:
    def __init__(self, lines: Iterable[str], code: str = "en") -> None:
        """`lines` are all those of the document: how it spells a word elsewhere is the best evidence."""
        self._lines, self._code = lines, code

    @cached_property
    def _spellings(self) -> Counter[str]:
        text = "\n".join(self._lines)
        tokens: Counter[str] = Counter()
        # A list of all the words of a large text would take ten times its size.
        for start in range(0, len(text), _CHUNK):
            tokens.update(text[start : start + _CHUNK].lower().split())
        spellings: Counter[str] = Counter()
        for token, count in tokens.items():
            for word in _WORD.findall(token):
                for spelling in {word, *map("-".join, pairwise(word.split("-")))}:
                    spellings[spelling] += count
        return spellings

    def join(self, lines: Sequence[str]) -> str:
        return "".join([*(self._ending(line, following) for line, following in pairwise(lines)), lines[-1]])

    def _ending(self, line: str, following: str) -> str:
        """`line` as it should stand directly before `following`."""
        if len(line) < 2 or line[-2] in " -" or line[-1] not in "-‐–—":
            return f"{line} "
        head, tail = _letters(line[-2:-60:-1])[::-1], _letters(following)
        if line[-1] in "–—" or not head or not tail:
            return line
        whole, compound = self._spellings[f"{head}{tail}".lower()], self._spellings[f"{head}-{tail}".lower()]
        if whole or compound:
            return line[:-1] if whole >= compound else line
        if (tail[0].isupper() and not head.isupper()) or (head.isupper() and len(head) > 1 and tail.islower()):
            return line
        if not _is_compound(head, tail, self._code):
            return line[:-1]
        # As in "short- and long-term".
        return f"{line} " if tail in _SUSPENDED and following[len(tail) :].startswith(" ") else line


def _letters(text: str) -> str:
    match = _LETTERS.match(text)
    return match[0] if match else ""


def _is_compound(head: str, tail: str, code: str) -> bool:
    """Both halves are words, and the whole hardly is."""
    from classy.language.background import built_in_background
    from classy.language.tokens import stems_of

    # Only the common words, by their stems: wordfreq's full list takes half a second to load, and does no better.
    common = built_in_background(code)
    first, second, whole = common.shares(stems_of([head, tail, head + tail], load_language(code))).tolist()
    if whole * common.tokens > common.floor + 1:
        return False
    if min(len(head), len(tail)) >= _LONG_HALF:
        return max(first, second) > _COMMON_HALF  # As in "capsid-specific".
    return min(first, second) > _COMMON_HALF
