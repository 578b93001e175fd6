"""Successive counts of one thing, and statements that a later report corrects. A summary keeps the last."""

from functools import cache, cached_property

import numpy as np

from classy.facts.index import Facts
from classy.facts.relations import corrects
from classy.language import Language
from classy.language.figures import is_year, tokens_in
from classy.language.tokens import stems_of
from classy.numeric.arrays import Bools, Ints, used_columns
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.editions import Editions
from classy.summarizers.classy.tallies import Tallies
from classy.summarizers.classy.words import ReadingWords
from classy.text.analysis import Analysis

_MOST_COMPARED = 16
_MOST_STATEMENTS = 120
# A correction keeps this share of the longer sentence's words.
_SAME_STATEMENT = 0.6
# Words between a figure and the "killed" after it, and between "toll" and its figure.
_REACH_AHEAD = 4
_REACH_BACK = 8
# Two counts are of one event if each one's document has this share of the other sentence's words, by rarity.
_SAME_EVENT = 0.45


class Successors:
    """Looks among the first `ranked` rows for later reports. Sentences are read only as rows are asked about."""

    def __init__(self, evidence: Evidence, ranked: Ints) -> None:
        self._evidence, self._analysis = evidence, evidence.analysis
        self._ranked = ranked if len(evidence.analysis.documents) > 1 else ranked[:0]
        self._editions = Editions(evidence.analysis, self._ranked)
        self._counts: dict[int, dict[str, float]] = {}

    def last_of(self, row: int) -> int | None:
        """The latest row that overtakes this one, if any does."""
        found = (
            find(row) for find in (self._editions.last_of, self._correction, self._higher_toll, self._higher_tally)
        )
        return next((other for other in found if other is not None), None)

    def _date(self, row: int) -> str:
        return self._analysis.documents[self._analysis.document_of[row]].date

    @cached_property
    def _restatements(self) -> dict[int, list[int]]:
        """For a row: those of later days that have most of its words, latest first."""
        rows = self._ranked[:_MOST_STATEMENTS]
        days = np.array([self._date(row)[:10] for row in rows.tolist()], "U10")
        found: dict[int, list[int]] = {}
        if (is_later := (days[:, None] < days) & (days[:, None] != "")).any():
            holds = used_columns(self._analysis.content[rows], np.float32)[1]
            shared = holds @ holds.T
            is_alike = shared >= _SAME_STATEMENT * np.maximum.outer(shared.diagonal(), shared.diagonal()).clip(1)
            for row, other in rows[np.argwhere(is_later & is_alike)].tolist():
                found.setdefault(row, []).append(other)
        return {row: sorted(others, key=self._date, reverse=True) for row, others in found.items()}

    def _correction(self, row: int) -> int | None:
        """The same statement with another value or direction: "is safe", then "is not safe". The last word counts."""
        for other in self._restatements.get(row, [])[:1]:
            sentences, facts = self._analysis.sentences, self._analysis.derived(Facts)
            if sentences[other].text != sentences[row].text and corrects(facts.claim(other), facts.claim(row)):
                return other
        return None

    def _tolls(self, row: int) -> dict[str, float]:
        if row not in self._counts:
            analysis = self._analysis
            self._counts[row] = _tolls(analysis.sentences[row].text, ReadingWords.of(analysis.language.code))
        return self._counts[row]

    def _higher_toll(self, row: int) -> int | None:
        """Tolls are worded too freely to be corrections of each other.

        They rise, which tells the order of reports that have no dates. A lower count is mostly of a part.
        """
        may_count = self._analysis.derived(Tolls).may_count
        if not len(self._ranked) or not may_count[row] or not (ours := self._tolls(row)):
            return None
        higher = []
        for other in self._ranked[may_count[self._ranked]][:_MOST_COMPARED].tolist():
            if self._may_follow(row, other):
                theirs = self._tolls(other)
                rises = [theirs[kind] - ours[kind] for kind in ours.keys() & theirs.keys()]
                if any(rises) and min(rises) >= 0:
                    higher.append((self._date(other), max(rises), other))
        last_first = (other for *_, other in sorted(higher, reverse=True))
        return next((other for other in last_first if _of_one_event(self._evidence, row, other)), None)

    def _higher_tally(self, row: int) -> int | None:
        higher = (other for other in self._analysis.derived(Tallies).higher(row) if other in self._ranked)
        return next(
            (each for each in higher if self._may_follow(row, each) and _of_one_event(self._evidence, row, each)), None
        )

    def _may_follow(self, row: int, other: int) -> bool:
        return self._date(other) >= self._date(row) or not self._date(other)


@cache
def _stems(language: Language) -> tuple[list[str], list[str], list[str]]:
    """Of the words for tolls, for numbers, and for all that does not tell one event from another."""
    words = ReadingWords.of(language.code)
    incidental = [*words.toll, *words.day, *words.month, *words.reporting, *words.number_word]
    return stems_of([*words.toll], language), stems_of([*words.number_word], language), stems_of(incidental, language)


class Tolls:
    """`may_count`, per row: a figure stands near a word for a toll. Few rows need reading after that."""

    def __init__(self, analysis: Analysis) -> None:
        tolls, numbers, _ = _stems(analysis.language)
        places = np.flatnonzero(analysis.among(tolls)[analysis.tokens])
        near = (places[:, None] + np.arange(-_REACH_AHEAD, _REACH_BACK + 1)).clip(0, len(analysis.tokens) - 1)
        is_figure = (~analysis.is_alphabetic) | analysis.among(numbers)
        is_counted = (
            is_figure[analysis.tokens[near]] & (analysis.token_rows[near] == analysis.token_rows[places, None])
        ).any(1)
        is_counted |= analysis.among(stems_of([*ReadingWords.of(analysis.language.code).tally], analysis.language))[
            analysis.tokens[places]
        ]
        self.may_count: Bools = (
            np.bincount(analysis.token_rows[places[is_counted]], minlength=len(analysis.sentences)) > 0
        )


def _tolls(text: str, words: ReadingWords) -> dict[str, float]:
    """Each kind of toll that the sentence gives, with its highest count."""
    tokens = [token.text.lower() for token in tokens_in(text, words.code)]
    found: dict[str, float] = {}
    for at, token in enumerate(tokens):
        before, after = tokens[max(at - _REACH_BACK, 0) : at][::-1], tokens[at + 1 : at + 1 + _REACH_AHEAD]
        if not token.isdecimal() or len(token) > 9 or is_year(token) or words.month.intersection(before[:1]):
            continue
        if before[:1] == [","] == after[:1] or any(word.removesuffix("s") in words.measure for word in after[:1]):
            continue
        # "The toll from last week's crash near Tolby has risen to six" reaches further.
        is_level = words.level.intersection(before[:1]) and words.tally.intersection(tokens[:at])
        earlier = [word for word in tokens[:at] if word in words.toll] if is_level else before
        if kind := _kind(after, words) or _kind(earlier, words):
            found[kind] = max(found.get(kind, 0), int(token))
    return found


def _kind(neighbours: list[str], words: ReadingWords) -> str:
    for word in neighbours:
        if word in words.toll:
            return words.toll[word]
        if not word.isalpha() or word in words.coordinator or word in words.subordinator:
            break
    return ""


def _of_one_event(evidence: Evidence, row: int, other: int) -> bool:
    """They are from two documents on the same, and neither counts for a place that the other leaves out."""
    analysis, content = evidence.analysis, evidence.analysis.content
    documents = analysis.document_of[[row, other]]
    if documents[0] == documents[1]:
        return False
    telling = analysis.is_alphabetic & ~analysis.among(_stems(analysis.language)[2])
    own = [
        stems[telling[stems]]
        for stems in (content.indices[content.indptr[r] : content.indptr[r + 1]] for r in (row, other))
    ]
    names = [set(stems[analysis.is_name[stems]].tolist()) for stems in own]
    if names[0] - names[1] and names[1] - names[0]:
        return False
    held, asked = 0.0, 1e-9
    for stems, document in zip(own, documents[::-1].tolist(), strict=True):
        start, end = analysis.token_starts[analysis.document_starts[document : document + 2]]
        there = np.isin(stems, analysis.tokens[start:end])
        weights = np.log(1e-2 / analysis.background_shares[stems]).clip(1, 8)
        held, asked = held + weights @ there, asked + weights.sum()
    return held >= _SAME_EVENT * asked


def outdated(evidence: Evidence, ranked: Ints, count: int = _MOST_STATEMENTS) -> dict[int, int]:
    """Those of the first `count` rows that another of them all overtakes, each with the last that does."""
    successors = Successors(evidence, ranked)
    lasts = ((row, successors.last_of(row)) for row in ranked[:count].tolist())
    sentences = evidence.analysis.sentences
    return {row: last for row, last in lasts if last is not None and sentences[last].text != sentences[row].text}
