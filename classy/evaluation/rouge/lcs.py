"""The union of longest common subsequences behind summary-level ROUGE-L (Lin 2004), bit-parallel."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class UnionLcs:
    """All reference sentences lie side by side in one integer: a bit a token, and a spare bit before each sentence.

    One addition then advances a column of every sentence's LCS table (Crochemore et al. 2001).
    """

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self._matches: dict[str, int] = {}
        self._tokens = last_tokens = position = 0
        positions = []
        for sentence in filter(None, sentences):
            for token in sentence:
                position += 1
                positions.append(position)
                self._matches[token] = self._matches.get(token, 0) | 1 << position
                self._tokens |= 1 << position
            last_tokens |= 1 << position
            position += 1
        self._positions = np.array(positions, dtype=np.intp)
        self._size = position // 8 + 1
        self._all = (1 << 8 * self._size) - 1
        self._mirrored_ends = self._mirror(last_tokens)
        self._mirrored_matches = {token: self._mirror(bits) for token, bits in self._matches.items()}

    def _mirror(self, bits: int) -> int:
        return int.from_bytes(bits.to_bytes(self._size, "little").translate(_MIRRORED_BYTES), "big")

    def covered(self, summary: Sequence[Sequence[str]]) -> NDArray[np.bool_]:
        """For each reference token, whether it is in the LCS of its sentence and some sentence of `summary`."""
        marked = 0
        for sentence in summary:
            marked |= self._trace(sentence)
        bits = np.unpackbits(np.frombuffer(marked.to_bytes(self._size, "big"), np.uint8))
        return bits[self._positions].astype(bool)

    def _trace(self, sentence: Sequence[str]) -> int:
        # A bit of `flat` is set where the LCS length does not grow from the reference token before.
        flat = self._tokens
        rises = []
        column = self._mirror(self._all ^ flat)
        for token in sentence:
            if matched := flat & self._matches.get(token, 0):
                flat = ((flat + matched) | (flat - matched)) & self._tokens
                column = self._mirror(self._all ^ flat)
            rises.append(column)
        # The walk back runs on mirrored bits, so that a borrow carries each sentence's cursor to its next stop.
        # Ties go as in ROUGE-1.5.5: take a match, else skip a reference token if that costs nothing.
        cursors, marked = self._mirrored_ends, 0
        for token, column in zip(reversed(sentence), reversed(rises), strict=True):
            matches = self._mirrored_matches.get(token, 0)
            stops = column | matches
            cursors = stops & ~(stops - cursors)
            marked |= cursors & matches
            cursors += cursors & matches
        return marked
