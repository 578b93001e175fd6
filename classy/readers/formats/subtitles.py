"""Subtitles and timed transcripts: WebVTT, SRT, SBV, and what Teams, Zoom and Otter save as text.

The subtitle libraries refuse Teams' times ("0:0:3.52") or drop the speakers, so cues are found by their times alone.
"""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from classy.errors import ClassyError
from classy.readers.decoding import MAX_MARKUP_BYTES, refuse_above
from classy.readers.fields import ends_sentence, one_line
from classy.readers.formats.speech import Piece, Recording, recording

_TIME = r"(?:\d{1,3}:)?\d{1,3}:\d\d?(?:[.,]\d{1,7})?"
_TIMING = re.compile(rf"^[ \t]*(?P<start>{_TIME})(?: ?--> ?|,(?=\d:))(?P<end>{_TIME}).*", re.MULTILINE)
_NAME_AND_TIME = re.compile(
    r"^(?P<name>\[[^\]\n]{1,80}\](?= )|\S[^\n:]{0,79}?(?=  |\t))[ \t]{1,8}(?P<start>(?:\d\d?:)?\d\d?:\d\d) *$",
    re.MULTILINE,
)
# After a blank line come notes and the next cue's name; careless SRT leaves that line out before the number.
_CUE_END = re.compile(r"(?<=\S)[ \t]*\n[ \t]*\n|\A\n\n+(?=NOTE\b|[\w/-]*\d[\w/-]*\n\Z)|\n\d+\n\Z")
_VOICE = re.compile(r"<v(?:\.[^\s>]+)*\s+([^>]{1,100})>")
_WORD_TIME = re.compile(rf"<({_TIME})>")
_TAG = re.compile(r"</?(?:[biuvc]|font|lang|ruby|rt|span|br)\b[^<>]*>|\{\\[^{}]*\}|[\u200e\u200f]", re.IGNORECASE)
_NEW_VOICE = re.compile(r"(?:>>+|[-–](?=\s|[A-Z\[]))\s*")
_SOUND = re.compile(r"^(?:\[[^\]]*\]\s*)+(?!:)|^\([^()]*\)$|[♪♫]+")
_LABEL = re.compile(r"([^:<.?!]{0,50}(?:\.[^:<?!]{0,30})?):\s+(?=\S)")
_SAMPLE = 2000


class _Line(NamedTuple):
    """`text` still holds the times of single words. `voice` is None where the cue does not say who speaks."""

    text: str
    voice: str | None
    start: float
    end: float
    opens_cue: bool


def has_cues(text: str) -> bool:
    """Whether `text` is a timed transcript throughout, and not a text that quotes one."""
    start = text[:_SAMPLE]
    if first := "-->" in start and _TIMING.search(start):
        return start.startswith("WEBVTT") or len(start[: first.start()].split()) < 12
    heads = list(_NAME_AND_TIME.finditer(start))
    # In a timetable or a list of tracks, nothing is said between the times.
    said = sum(ends_sentence(start[one.end() : following.start()]) for one, following in pairwise(heads))
    return said >= max(2, len(heads) / 2) and heads[0].start() < _SAMPLE / 4


def read_subtitles(text: str) -> Recording:
    refuse_above(len(text), MAX_MARKUP_BYTES, "subtitles")
    text += "\n\n"
    heads = list(_TIMING.finditer(text)) or list(_NAME_AND_TIME.finditer(text))
    if not heads:
        raise ClassyError("no cue in these subtitles has a time, such as 00:00:01.000 --> 00:00:04.000")
    cues = []
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(text)], strict=True):
        body = text[head.end() : end]
        if head.re is _TIMING:
            cues.append((_seconds(head["start"]), _seconds(head["end"]), _CUE_END.split(body, 1)[0]))
        else:
            cues.append(
                (_seconds(head["start"]), _seconds(head["start"]), f"<v {head['name'].strip('[]')}>{body.strip()}")
            )
    return recording(list(_pieces(_with_voices(list(_lines(cues))))))


def _seconds(time: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(time.replace(",", ".").split(":"))))


def _lines(cues: list[tuple[float, float, str]]) -> Iterator[_Line]:
    """Each line once: in rolling captions, a cue begins with the lines that the last one ended with."""
    shown: list[tuple[str | None, str]] = []
    shown_until = -1.0
    for start, end, body in cues:
        lines: list[tuple[str | None, str]] = []
        voice = None
        for at, part in enumerate(_VOICE.split(body)):
            if at % 2:
                voice = one_line(html.unescape(part))
            else:
                words = (one_line(html.unescape(_TAG.sub("", line))) for line in part.split("\n"))
                lines += [(voice, line) for line in words if line]
        bare = [(voice, one_line(_WORD_TIME.sub("", line))) for voice, line in lines]
        most = min(len(bare), len(shown)) if start - shown_until < 0.05 else 0
        repeated = next((count for count in range(most, 0, -1) if bare[:count] == shown[-count:]), 0)
        for at, (voice, line) in enumerate(lines[repeated:]):
            yield _Line(line, voice, start, end, at == 0)
        shown, shown_until = bare or shown, end


def _with_voices(lines: list[_Line]) -> list[_Line]:
    """Speakers that the words name: "Ida Lund: ...", or, from Teams, a line with the name above each cue."""
    firsts = [line for line in lines if line.opens_cue]
    if any(line.voice for line in lines) or not firsts:
        return [line._replace(voice=line.voice or "") for line in lines]
    if len(lines) >= 2 * len(firsts) and _are_names([line.text for line in firsts]):
        voiced, voice = [], ""
        for line in lines:
            if line.opens_cue:
                voice = line.text
            else:
                voiced.append(line._replace(voice=voice))
        return voiced
    labels = [_LABEL.match(_NEW_VOICE.sub("", line.text, 1) if line.text[0] in ">-–" else line.text) for line in lines]
    counts = Counter(label[1] for label in labels if label)
    opening = sum(bool(label) for line, label in zip(lines, labels, strict=True) if line.opens_cue)
    # Zoom labels every cue, with whatever name people typed.
    throughout = opening > max(1, 0.7 * len(firsts))
    return [
        line._replace(text=label.string[label.end() :], voice=label[1].strip("[] "))
        if label and ((throughout and line.opens_cue) or _is_name(label[1], counts[label[1]], line.text))
        else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _are_names(lines: list[str]) -> bool:
    """Few, and recurring; or each a first name and a surname."""
    names = set(lines)
    if len(lines) < 2 or any(map(ends_sentence, names)):
        return False
    return len(lines) >= 3 * len(names) or all(
        name.istitle() and 0 < name.count(" ") < 3 and name[-1].isalpha() for name in names
    )


def _is_name(label: str, count: int, line: str) -> bool:
    words = label.split()
    capitals = 0 < len(words) <= 4 and label.strip("[")[:1].isupper() and not words[-1].islower()
    return capitals and (count > 1 or label.isupper() or line.startswith(">>") or (len(words) > 1 and label.istitle()))


def _pieces(lines: list[_Line]) -> Iterator[Piece]:
    # Where the first words have a label, labels mark turns. Elsewhere they only name a voice that is off screen.
    labels_last = next((bool(line.voice) for line in lines if _SOUND.sub("", line.text)), False)
    speaker, open_sentence = "", False
    for line in lines:
        change = _NEW_VOICE.match(line.text)
        # A dash in mid-sentence is just a dash.
        new_turn = bool(change and not (open_sentence and line.text[change.end() :][:1].islower() and "-" in change[0]))
        text = _SOUND.sub("", line.text[change.end() :] if change and new_turn else line.text)
        if line.voice is not None:
            speaker = line.voice
        elif new_turn or (line.opens_cue and not (labels_last or open_sentence)):
            speaker = ""
        parts = _WORD_TIME.split(text)
        for start, words in zip([line.start, *map(_seconds, parts[1::2])], parts[::2], strict=True):
            if words := words.strip():
                yield Piece(words, speaker, start, line.start, line.end, new_turn)
                new_turn, open_sentence = False, not ends_sentence(words)
