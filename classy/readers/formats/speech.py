"""Joining timed pieces of speech into turns, so that a sentence runs on over its cues."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from classy.model import Document, labelled
from classy.readers.fields import ends_sentence

_SILENCE = 2.0  # seconds
_SECONDS_PER_LETTER = 0.06
# In words.
_LONGEST_INTERJECTION = 3
_SHORTEST_RUN, _LONGEST_RUN = 8, 35
_WORDS_PER_STOP = 60


class Turn(NamedTuple):
    """Where someone's words lie in a text, less the label."""

    speaker: str
    start: int
    end: int


@dataclass(frozen=True)
class Recording(Document):
    """Speech whose turns are known, so that nobody need guess them from the labels in `text`."""

    turns: tuple[Turn, ...] = ()


class Piece(NamedTuple):
    """A line of a cue, or a word that has a time of its own. Times are in seconds."""

    text: str
    speaker: str
    start: float
    cue_start: float
    cue_end: float
    new_turn: bool


def recording(pieces: list[Piece]) -> Recording:
    stops = sum(piece.text.count(". ") + ends_sentence(piece.text) for piece in pieces)
    punctuated = stops * _WORDS_PER_STOP >= _words(pieces)
    paragraphs, times, turns = [], list[tuple[int, str]](), []
    offset = 0
    for whole in _turns(pieces):
        for turn in [whole] if punctuated else _cut_at_pauses(whole):
            words = " ".join(piece.text for piece in turn)
            paragraphs.append(labelled(turn[0].speaker, words))
            end = offset + len(paragraphs[-1])
            turns.append(Turn(turn[0].speaker, end - len(words), end))
            starts = accumulate((len(piece.text) + 1 for piece in turn), initial=end - len(words))
            for start, piece in zip(starts, turn, strict=False):
                time = _clock(piece.cue_start)
                if not times or times[-1][1] != time:
                    times.append((start, time))
            offset = end + 2
    return Recording("", "\n\n".join(paragraphs), times=tuple(times), turns=tuple(turns))


def _words(pieces: list[Piece]) -> int:
    return sum(piece.text.count(" ") + 1 for piece in pieces)


def _clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{second:02}"


def _turns(pieces: list[Piece]) -> list[list[Piece]]:
    turns: list[list[Piece]] = []
    for piece in pieces:
        if turns and _goes_on(turns[-1][-1], piece):
            turns[-1].append(piece)
        elif len(turns) > 1 and _resumes(turns[-2][-1], turns[-1], piece):
            turns[-2].append(piece)
        else:
            turns.append([piece])
    return turns


def _goes_on(last: Piece, piece: Piece) -> bool:
    if piece.speaker != last.speaker or piece.new_turn:
        return False
    mid_sentence = not ends_sentence(last.text) and (not piece.text[0].isupper() or last.text.endswith(","))
    return mid_sentence or piece.cue_start - last.cue_end < _SILENCE


def _resumes(last: Piece, between: list[Piece], piece: Piece) -> bool:
    """Someone's "Yeah." does not end another's sentence."""
    brief = len(between) == 1 and _words(between) <= _LONGEST_INTERJECTION
    return brief and bool(piece.speaker) and not ends_sentence(last.text) and _goes_on(last, piece)


def _cut_at_pauses(turn: list[Piece]) -> Iterator[list[Piece]]:
    """Automatic captions have no stops. The longest pause within a sentence's reach is the best sign of its end."""
    pauses = [following.start - one.start - len(one.text) * _SECONDS_PER_LETTER for one, following in pairwise(turn)]
    before = list(accumulate((_words([piece]) for piece in turn), initial=0))
    start = 0
    while before[-1] - before[start] > _LONGEST_RUN and start < len(turn) - 1:
        ends = range(start + 1, min(start + _LONGEST_RUN + 1, len(turn)))
        fitting = [
            end
            for end in ends
            if _SHORTEST_RUN <= before[end] - before[start] <= _LONGEST_RUN
            and before[-1] - before[end] >= _SHORTEST_RUN
        ]
        end = max(fitting, key=lambda end: pauses[end - 1], default=start + 1)
        yield turn[start:end]
        start = end
    yield turn[start:]
