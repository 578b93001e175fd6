"""What the known documents say already, what they say in other words, and what the new ones change."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from classy.language.lexicon import load_lexicon
from classy.numeric.arrays import Bools, Floats, Ints
from classy.scoring.comparison import ALIKE, Counterparts, Settings
from classy.text.analysis import Analysis

# Only this many of the most alike pairs are searched for changes before a summary is chosen.
_MOST_PAIRS = 30
# A trimmed form may be known if two known sentences have this share of the whole sentence's words.
_TRIM_COVER = 0.4


class Novelty:
    """The verdict on every row of a whole input. Get it by `analysis.derived(Novelty)`."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._known = analysis, analysis.known
        self.preset()

    def preset(
        self,
        withheld: Mapping[int, str] | None = None,
        news: Sequence[int] = (),
        revising: Sequence[int] = (),
        settings: Settings | None = None,
        known_settings: Settings | None = None,
    ) -> None:
        """What `follow` knows before any verdict.

        `withheld` rows count as old, each for a reason, and `news` rows as new. `revising` rows change something that
        is not among the known. Settings are for an analysis of sentences without their documents.
        """
        self.withheld, self._settings = withheld or {}, (settings, known_settings)
        self._revising = revising
        self._is_open = self._analysis.selectable.copy()
        self._is_open[list(self.withheld)] = False
        self._is_judged = self._is_open.copy()
        self._is_judged[list(news)] = False

    @cached_property
    def comparison(self) -> Counterparts:
        assert self._known
        return Counterparts(self._analysis, self._known, self._is_open, *self._settings)

    @cached_property
    def _stated(self) -> Bools:
        """Per row: the known documents say all of it, in the same setting."""
        found = np.zeros(len(self._is_open), bool)
        if self._known:
            comparison, texts = self.comparison, {sentence.text for sentence in self._known.sentences}
            is_copy = np.array([sentence.text in texts for sentence in self._analysis.sentences], bool)
            likely = is_copy | (comparison.may_repeat & ~comparison.swaps_figures)
            for row in np.flatnonzero(likely & self._is_judged).tolist():
                found[row] = comparison.other_facts.knows(comparison.facts.claim(row)) or bool(comparison.copies(row))
        return found

    @cached_property
    def _reversals(self) -> dict[int, int]:
        """The rows that say again what a later known sentence had overturned, each with that one."""
        known, found = self._known, {}
        if not known or len(known.documents) < 2 or not self._stated.any():
            return {}
        comparison = self.comparison
        pairs = [pair for pair in comparison.alike if self._stated[pair[0]] and self._follows_its_like(*pair)]
        for row, partner in pairs[:_MOST_PAIRS]:
            if row not in found and not self._is_older(row, partner) and comparison.corrects(row, partner):
                said = self._saying(row)
                # A recap gives both.
                is_recap = comparison.facts.knows(comparison.other_facts.claim(partner))
                if said and all(self._is_after(partner, each) for each in said) and not is_recap:
                    found[row] = partner
        return found

    def _follows_its_like(self, row: int, partner: int) -> bool:
        return any(self._is_after(partner, each) for each in self.comparison.partners_of(row)[:2])

    def _is_after(self, one: int, other: int) -> bool:
        """Of known rows: by their documents' dates, or else by the order in which those were given."""
        assert self._known
        first, second = self._known.document_of[[one, other]].tolist()
        order = date_order(self._known.documents[first].date, self._known.documents[second].date)
        return order > 0 if order else first > second

    def _is_older(self, row: int, partner: int) -> bool:
        assert self._known
        ours = self._analysis.documents[self._analysis.document_of[row]]
        return date_order(ours.date, self._known.documents[self._known.document_of[partner]].date) < 0

    @cached_property
    def may_retell(self) -> Bools:
        """Per row: it is no repeat, but near enough to the known to ask the retelling model."""
        # Without a list of its negations, a language's denials would pass for retellings.
        if not self._known or not load_lexicon(self._analysis.language.code).negation:
            return np.zeros_like(self._is_open)
        comparison = self.comparison
        return (comparison.overlaps >= ALIKE) & ~comparison.swaps_figures & self._is_judged & ~self._stated

    @cached_property
    def _retellings(self) -> dict[int, int]:
        found = ((row, self.comparison.retells(row)) for row in np.flatnonzero(self.may_retell).tolist())
        return {row: partner for row, partner in found if partner is not None}

    @cached_property
    def retold(self) -> Bools:
        """Per row: it tells known sentences over in other words."""
        found = np.zeros(len(self._is_open), bool)
        found[list(self._retellings)] = True
        return found

    @cached_property
    def repeated(self) -> Bools:
        """Per row: there is nothing in it that the known documents do not state."""
        found = self._stated.copy()
        found[list(self._reversals)] = False
        found[list(self.withheld)] = True
        return self._with_headings(found)

    @cached_property
    def old(self) -> Bools:
        """Per row: it is repeated or retold."""
        return self._with_headings(self.repeated | self.retold)

    def _with_headings(self, old: Bools) -> Bools:
        """A heading or a lead-in is as old as all that stands under it."""
        analysis = self._analysis
        if not old.any():
            return old
        sections = np.cumsum(~analysis.selectable | (np.diff(analysis.document_of, prepend=-1) > 0))
        has_news = np.bincount(sections, analysis.selectable & ~old) > 0
        return np.where(analysis.selectable, old, ~has_news[sections])

    def told_by(self, row: int) -> int | None:
        """The known row that an old row retells or repeats, or most of it."""
        if row in self._retellings:
            return self._retellings[row]
        if not self._stated[row]:
            return None
        return next(iter(self._saying(row) or self.comparison.partners_of(row)), None)

    def _saying(self, row: int) -> list[int]:
        """The known rows of which each states all of a stated row."""
        comparison = self.comparison
        return list(comparison.other_facts.restating(comparison.facts.claim(row))) or comparison.copies(row)

    def replaced(self, row: int) -> int | None:
        """The latest known row that this one corrects."""
        if not self._known or self.old[row]:
            return None
        partners = (each for each in self.comparison.close_to(row) if not self._is_older(row, each))
        corrected = [each for each in partners if self.comparison.corrects(row, each)]
        return next((one for one in corrected if not any(self._is_after(other, one) for other in corrected)), None)

    @cached_property
    def changes(self) -> dict[int, int]:
        """The rows that give a known statement another figure, name, date or direction, each with its known row.

        One that has none has a negative number of its own.
        """
        unknown = {row: -1 - row for row in self._revising if not self.old[row]}
        if not self._known:
            return unknown
        comparison, found = self.comparison, dict(self._reversals)
        pairs = [pair for pair in comparison.alike if not self.old[pair[0]]]
        for row, partner in pairs[:_MOST_PAIRS]:
            if row in found or self._is_older(row, partner):
                continue
            is_revised = comparison.is_beyond_chance(row, partner) and comparison.revises(row, partner)
            if is_revised or comparison.corrects(row, partner):
                found[row] = partner
        return unknown | found

    def states(self, row: int, text: str) -> bool:
        """The known documents say all of this form of a row."""
        if not self._known:
            return False
        comparison = self.comparison
        return bool(comparison.joint_covers[row] >= _TRIM_COVER) and comparison.other_facts.knows(
            comparison.facts.claim(row, text)
        )

    def has_moved(self, row: int) -> bool:
        """A known sentence has the very same words under another heading."""
        if not self._known:
            return False
        claim, theirs = self.comparison.facts.claim(row), self.comparison.other_facts
        copies = (
            each.setting for each in map(theirs.claim, self.comparison.partners_of(row)) if each.text == claim.text
        )
        own = claim.setting.headings if claim.setting else ()
        return any(each and each.headings != own and (each.headings or not self._is_judged[row]) for each in copies)


class Known:
    """`Novelty` in the rows of an analysis that may be narrowed, for the summarizers."""

    def __init__(self, analysis: Analysis) -> None:
        whole, rows = analysis.whole or (analysis, np.arange(len(analysis.sentences)))
        self._novelty, self._rows = whole.derived(Novelty), rows

    @cached_property
    def repeated(self) -> Bools:
        return self._novelty.repeated[self._rows]

    @cached_property
    def old(self) -> Bools:
        return self._novelty.old[self._rows]

    @cached_property
    def changes(self) -> dict[int, int]:
        changes = self._novelty.changes
        ours: Ints = np.flatnonzero(np.isin(self._rows, list(changes)))
        return {row: changes[int(self._rows[row])] for row in ours.tolist()}

    def explained(self, rows: Ints) -> Floats:
        """Per row, from 0 to 1: how much of it a non-negative mix of known sentences explains."""
        return self._novelty.comparison.explained(self._rows[rows]).clip(0, 1)

    def mean_covers(self, rows: Ints) -> Floats:
        return self._novelty.comparison.mean_covers[self._rows[rows]]

    def states(self, row: int, text: str) -> bool:
        return self._novelty.states(int(self._rows[row]), text)


def date_order(one: str, other: str) -> int:
    """1 if `one` is later, -1 if it is earlier, and 0 if either is missing or too coarse to tell."""
    shared = min(len(one), len(other))
    return (one[:shared] > other[:shared]) - (one[:shared] < other[:shared])
