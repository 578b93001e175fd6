"""What "the drug" or "the study" refers to, and whether the story has more than one such thing."""

from typing import NamedTuple

import numpy as np

from classy.summarizers.classy.antecedents import rows_before
from classy.summarizers.classy.mentions import LEAST_DOCUMENTS, Mentions, Occurrence
from classy.text.analysis import Analysis
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import Description, described, has_vague_subject

# In sentences: how far back a description looks, and the longest document that is searched for a second name.
_REACH = 8
_SEARCHED = 40


class Need(NamedTuple):
    """The `rows` that bring a thing in; None if they cannot be printed.

    If the story has only one such thing, any sentence that names its `key` will do instead.
    """

    rows: tuple[int, ...] | None
    key: str = ""
    is_topic: bool = False
    # Nothing earlier plainly is such a thing, so `rows` is a guess.
    is_guess: bool = False
    # The text has a second such thing, for which a reader could take it.
    is_contested: bool = False


class Referents:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._cues, self._mentions = analysis, Cues.of(analysis.language.code), Mentions(analysis)
        self._described: dict[str, list[Description]] = {}
        self._needs: dict[tuple[int, Description], Need | None] = {}
        # By key: the rows that name it.
        self.namers: dict[str, set[int]] = {}

    def needs(self, row: int, form: str) -> list[Need]:
        """What one form of a row takes for known. A document's first sentence was written to be read first."""
        analysis = self._analysis
        source, place = (analysis.whole[0], analysis.whole[1][row]) if analysis.whole else (analysis, row)
        if not source.position[place]:
            return []
        found, speaker = self._described_in(form), analysis.sentences[row].speaker
        if speaker:
            # Speakers point at things in the room.
            found = [each for each in found if each.is_subject and each.is_stand_in]
        for each in found:
            if (row, each) not in self._needs:
                self._needs[row, each] = self._need(row, each)
        needs = [need for each in found if (need := self._needs[row, each])]
        if speaker or self._mentions.is_one_story:
            return needs
        is_open = any(need.is_guess for need in needs) if needs else has_vague_subject(form, self._cues.code)
        return needs + self._turn_before(row) if is_open else needs

    def unsettled(self, row: int, form: str) -> list[Description]:
        """The form's descriptions that no `Need` provides for, other than of what the whole story is about."""
        terms = self._analysis.word_terms
        found = (each for each in self._described_in(form) if not self._needs.get((row, each)))
        return [each for each in found if each.noun not in terms or not self._mentions.is_topic(terms[each.noun])]

    def _described_in(self, form: str) -> list[Description]:
        if form not in self._described:
            self._described[form] = described(form, self._cues.code)
        return self._described[form]

    def _turn_before(self, row: int) -> list[Need]:
        """If the sentence before turned to something new, a vague subject could be that or what came earlier.

        New names show a turn. New words alone only suggest one.
        """
        analysis, mentions = self._analysis, self._mentions
        if '"' in analysis.sentences[row - 1].text:
            return []
        rows = [each for each in rows_before(analysis, row, _REACH) if analysis.selectable[each]]
        if len(rows) < 2 or rows[0] != row - 1:
            return []
        for words_in, is_guess in ((mentions.particulars, False), (mentions.content, True)):
            latest = words_in(row - 1)
            earlier = [words_in(each) for each in rows[1:]] if latest else []
            if any(earlier) and all(map(latest.isdisjoint, earlier)):
                return [Need((row - 1,), is_guess=is_guess)]
        return []

    def _need(self, row: int, thing: Description) -> Need | None:
        analysis, cues, noun = self._analysis, self._cues, thing.singular
        term = analysis.word_terms.get(thing.noun)
        if term is None or noun in cues.national:
            return self._nation(row) if term is not None else None
        is_topic = noun not in cues.agents and self._mentions.is_topic(term)
        # Anything but a subject or a stand-in misleads only if there is a second one, which takes two more mentions.
        is_minor = not thing.is_stand_in and (analysis.stem_counts[term] < 3 or self._mentions.is_one_story)
        if not thing.is_subject and (is_topic or is_minor):
            return None
        own = self._mentions.of_noun(term, row)
        introduced = [each.row for each in own if each.identity and each.row < row]
        has_rival = len({each.identity for each in own if each.identity}) > 1
        if not (thing.is_subject or thing.is_stand_in or has_rival):
            return None
        rows = self._antecedents(row, thing, own) if thing.is_stand_in else ()
        if not rows and introduced and (row - introduced[-1] <= _REACH or thing.is_stand_in or not has_rival):
            rows = (introduced[-1],)
        if is_topic:
            if noun not in self.namers:
                holding, leads = analysis.token_rows[analysis.tokens == term], np.flatnonzero(analysis.position == 0)
                self.namers[noun] = {*holding.tolist(), *leads.tolist()}
            return Need(rows or None, noun, is_topic=True)
        if not rows:
            # Without a name before it, "the patient" is nobody in particular.
            is_generic = noun in cues.named_kinds and noun not in cues.product
            return self._guess(row, own) if thing.is_stand_in and not is_generic else None
        if has_rival or len(rows) > 1 or not self._is_only(row, term, thing):
            # Any name may be a museum's or a ship's, so a name alone shows little.
            akin = self._akin(row, noun)
            is_guess = noun in cues.venue and not (introduced or akin)
            return Need(rows, is_guess=is_guess, is_contested=has_rival or len(rows) > 1 or akin > 1)
        key = f"{noun} {rows[0]}"
        self.namers[key] = {rows[0]}
        return Need(rows, key)

    def _nation(self, row: int) -> Need | None:
        """Among many stories, each report has its own "government", which its first sentence shows."""
        analysis = self._analysis
        start = int(analysis.document_starts[analysis.document_of[row]])
        lead = start + int(analysis.selectable[start : row + 1].argmax())
        is_plain = len(analysis.documents) < LEAST_DOCUMENTS or lead == row or self._mentions.is_one_story
        return None if is_plain else Need((lead,))

    def _guess(self, row: int, own: list[Occurrence]) -> Need | None:
        """The sentence before the first of those that all speak of "the move". None if the document opens on it."""
        analysis, using = self._analysis, {each.row for each in own}
        if any(not analysis.position[each] for each in using if each < row):
            return None
        before = next((each for each in rows_before(analysis, row, _REACH) if each not in using), None)
        return Need((before,) if before is not None and analysis.selectable[before] else None, is_guess=True)

    def _is_only(self, row: int, term: int, thing: Description) -> bool:
        """No other document has such a thing, and this one has no second name or word that could be one."""
        analysis = self._analysis
        if not thing.is_stand_in:
            return bool(analysis.document_counts[term] == 1)
        if len(analysis.documents) > 1 or len(analysis.sentences) > _SEARCHED:
            return False
        rows = np.flatnonzero(analysis.selectable).tolist()
        names = {name for each in rows for name in self._mentions.names_for(each, thing.singular)}
        return len(names) < 2 and self._akin(row, thing.singular) < 2

    def _akin(self, row: int, noun: str) -> int:
        """How many of the nearby earlier rows have another word for such a thing."""
        return sum(self._mentions.has_kin(each, noun) for each in rows_before(self._analysis, row, _REACH))

    def _antecedents(self, row: int, thing: Description, own: list[Occurrence]) -> tuple[int, ...]:
        """The nearest sentence that could bring the thing in, by its noun, a kindred word or a name.

        Where that is in doubt, a sentence between comes too: what the source puts side by side cannot mislead.
        """
        analysis, mentions, noun = self._analysis, self._mentions, thing.singular
        doubtful: tuple[int, ...] = ()
        run = row  # the first of the adjacent sentences that all say "the company"
        for earlier in rows_before(analysis, row, _REACH):
            if not analysis.selectable[earlier]:
                is_heading = analysis.is_heading[earlier] and analysis.sentences[earlier].paragraph >= 0
                is_apt = mentions.names_for(earlier, noun) or mentions.has_kin(earlier, noun)
                return doubtful or (earlier,) * bool(is_heading and is_apt and thing.is_subject)
            here, is_lead = [each for each in own if each.row == earlier], not analysis.position[earlier]
            if any(each.identity or (each.is_bare and is_lead) for each in here):
                return (earlier, *doubtful)
            if here and all(each.is_bare for each in here):
                run = earlier if earlier == run - 1 else run
            elif names := mentions.names_for(earlier, noun):
                # A drug or a disease may go by a common word, so the sentence before may have another.
                if noun in self._cues.product:
                    return tuple(dict.fromkeys((earlier, run - 1)))
                if is_lead or any(names.values()):
                    return (earlier, *doubtful)
                doubtful = doubtful or (earlier,)
            elif here or mentions.has_kin(earlier, noun):
                is_near = earlier == run - 2 and noun not in self._cues.named_kinds
                return (earlier, earlier + 1) if is_near else (earlier, *doubtful)
        return doubtful
