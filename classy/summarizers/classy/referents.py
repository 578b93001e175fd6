"""What "the drug" or "the study" refers to, and whether the story has more than one such thing."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.language.tokens import stems_of, written_words
from classy.numeric.arrays import spans
from classy.summarizers.classy.antecedents import CommonWords, rows_before
from classy.text.analysis import Analysis
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import Description, described, has_vague_subject
from classy.text.grammar.people import gender_of, mentions, people_in
from classy.text.grammar.verbs import is_verb

# In sentences: how far back a description looks, and the longest document that is searched for a second name.
_REACH = 8
_SEARCHED = 40
_MODIFIERS = 3  # words
# Fewer documents than this may well tell of two fires in one town.
_LEAST_DOCUMENTS = 4
# A word that is rarer than this in text at large may be the name of a drug or a disease.
_RARE = 7e-6


class Need(NamedTuple):
    """The `rows` that bring a thing in; None if they cannot be printed.

    If the story has only one such thing, any sentence that names its `key` will do instead.
    """

    rows: tuple[int, ...] | None
    key: str = ""
    is_topic: bool = False
    # Nothing earlier plainly is such a thing, so `rows` is a guess.
    is_guess: bool = False


class _Mention(NamedTuple):
    row: int
    is_bare: bool  # "the fire"
    identity: str  # of "a fire" and "the Tolby fire", which each bring one in


class Referents:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._cues = analysis, Cues.of(analysis.language.code)
        self._described: dict[str, list[Description]] = {}
        self._kindred: dict[str, set[str]] = {}
        self._mentions: dict[tuple[int, int], list[_Mention]] = {}
        self._needs: dict[tuple[int, Description], Need | None] = {}
        # By key: the rows that name it.
        self.namers: dict[str, set[int]] = {}

    def _described_in(self, form: str) -> list[Description]:
        if form not in self._described:
            self._described[form] = described(form, self._cues.code)
        return self._described[form]

    def unsettled(self, row: int, form: str) -> list[Description]:
        """The form's descriptions that no `Need` provides for, other than of what the whole story is about."""
        terms = self._analysis.word_terms
        found = (each for each in self._described_in(form) if not self._needs.get((row, each)))
        return [each for each in found if each.noun not in terms or not self._is_topic(terms[each.noun])]

    def needs(self, row: int, form: str) -> list[Need]:
        """What one form of a row takes for known. A document's first sentence was written to be read first."""
        analysis = self._analysis
        if not analysis.position[row] and not self._follows_a_gap(row):
            return []
        found, speaker = self._described_in(form), analysis.sentences[row].speaker
        if speaker:
            # Speakers point at things in the room.
            found = [each for each in found if each.is_subject and each.is_stand_in]
        for each in found:
            if (row, each) not in self._needs:
                self._needs[row, each] = self._need(row, each)
        needs = [need for each in found if (need := self._needs[row, each])]
        is_open = any(need.is_guess for need in needs) or (not needs and has_vague_subject(form, self._cues.code))
        if is_open and not speaker and self._follows_a_turn(row):
            return [*needs, Need((row - 1,))]
        return needs

    def _follows_a_turn(self, row: int) -> bool:
        """The sentence before turned to something new, so that a vague subject could be that or what came earlier."""
        analysis = self._analysis
        rows = [each for each in rows_before(analysis, row, _REACH) if analysis.selectable[each]]
        if len(rows) < 2 or rows[0] != row - 1 or analysis.is_quoted[row - 1] or self._is_one_story:
            return False
        latest = self._particulars(row - 1)
        earlier = [self._particulars(each) for each in rows[1:]] if latest else []
        return any(earlier) and all(map(latest.isdisjoint, earlier))

    def _particulars(self, row: int) -> set[str]:
        """Its names and its rare words."""
        analysis = self._analysis
        written = written_words(analysis.sentences[row].text)
        runs = mentions(written, self._cues, analysis.derived(CommonWords))
        return {word for start, end, _ in runs for word in written[start:end] if word[0].isupper()} | self._rare(
            written
        )

    def _rare(self, written: list[str]) -> set[str]:
        shares, terms = self._analysis.background_shares, self._analysis.word_terms
        nouns = (
            word for word in written if word.isalpha() and len(word) > 5 and not word.endswith(("ed", "ing", "ly"))
        )
        return {word for word in nouns if word in terms and shares[terms[word]] < _RARE}

    def _follows_a_gap(self, row: int) -> bool:
        whole = self._analysis.whole
        return bool(whole and whole[0].position[whole[1][row]])

    def _need(self, row: int, thing: Description) -> Need | None:
        analysis, cues = self._analysis, self._cues
        term = analysis.word_terms.get(thing.noun)
        if term is None:
            return None
        if thing.singular in cues.national:
            # Each report has its own "government", which its first sentence shows.
            start = int(analysis.document_starts[analysis.document_of[row]])
            lead = start + int(analysis.selectable[start : row + 1].argmax())
            is_plain = len(analysis.documents) < _LEAST_DOCUMENTS or lead == row or self._is_one_story
            return None if is_plain else Need((lead,))
        is_topic = thing.singular not in cues.agents and self._is_topic(term)
        # A second thing of the kind takes two more mentions.
        if not thing.is_subject and (is_topic or not (thing.is_stand_in or analysis.stem_counts[term] > 2)):
            return None
        own = self._mentions_of(term, int(analysis.document_of[row]))
        introduced = [each.row for each in own if each.identity and each.row < row]
        has_rival = len({each.identity for each in own if each.identity}) > 1
        if not (thing.is_subject or thing.is_stand_in or has_rival):
            return None
        rows = self._antecedents(row, thing, own) if thing.is_stand_in else ()
        if not rows and introduced and (row - introduced[-1] <= _REACH or thing.is_stand_in or not has_rival):
            rows = (introduced[-1],)
        if is_topic:
            if thing.singular not in self.namers:
                holding, leads = analysis.token_rows[analysis.tokens == term], np.flatnonzero(analysis.position == 0)
                self.namers[thing.singular] = {*holding.tolist(), *leads.tolist()}
            return Need(rows or None, thing.singular, is_topic=True)
        if not rows:
            # Without a name before it, "the patient" is nobody in particular.
            is_generic = thing.singular in cues.named_kinds and thing.singular not in cues.product
            return self._guess(row, own) if thing.is_stand_in and not is_generic else None
        if has_rival or len(rows) > 1 or not self._is_only(row, term, thing):
            # Any name may be a museum's or a ship's, so a name alone shows little.
            return Need(rows, is_guess=thing.singular in cues.venue and not (introduced or self._akin_rows(row, thing)))
        key = f"{thing.singular} {rows[0]}"
        self.namers[key] = {rows[0]}
        return Need(rows, key)

    def _guess(self, row: int, own: list[_Mention]) -> Need | None:
        """The sentence before the first of those that all speak of "the move". None if the document opens on it."""
        analysis, using = self._analysis, {each.row for each in own}
        if any(not analysis.position[each] for each in using):
            return None
        before = next((each for each in rows_before(analysis, row, _REACH) if each not in using), None)
        return Need((before,) if before is not None and analysis.selectable[before] else None, is_guess=True)

    @cached_property
    def _is_one_story(self) -> bool:
        """Half the documents open on one name."""
        analysis = self._analysis
        if len(analysis.documents) < _LEAST_DOCUMENTS:
            return False
        rows = np.flatnonzero(analysis.position < 2)
        places = spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])
        places = places[analysis.is_name[analysis.tokens[places]]]
        terms, documents = analysis.tokens[places].tolist(), analysis.document_of[analysis.token_rows[places]].tolist()
        counts = Counter(analysis.stems[term] for term, _ in set(zip(terms, documents, strict=True)))
        days = stems_of(self._cues.weekday, analysis.language)
        return any(
            2 * count >= len(analysis.documents) and len(name) > 2 and name not in days
            for name, count in counts.items()
        )

    def _is_topic(self, term: int) -> bool:
        analysis = self._analysis
        return (
            bool(2 * analysis.document_counts[term] >= max(len(analysis.documents), _LEAST_DOCUMENTS))
            and self._is_one_story
        )

    def _is_only(self, row: int, term: int, thing: Description) -> bool:
        """No other document has such a thing, and this one has no second name that could be one."""
        analysis = self._analysis
        if not thing.is_stand_in:
            return bool(analysis.document_counts[term] == 1)
        if len(analysis.documents) > 1 or len(analysis.sentences) > _SEARCHED:
            return False
        rows = np.flatnonzero(analysis.selectable).tolist()
        names = {name for each in rows for name in self._names(each, thing)}
        return len(names) < 2 and len(self._akin_rows(row, thing)) < 2

    def _akin_rows(self, row: int, thing: Description) -> list[int]:
        """The nearby earlier rows that have another word for such a thing."""
        kin = self._kin(thing).difference(stems_of([thing.noun], self._analysis.language))
        return [each for each in rows_before(self._analysis, row, _REACH) if not kin.isdisjoint(self._stems(each))]

    def _mentions_of(self, term: int, document: int) -> list[_Mention]:
        if (term, document) not in self._mentions:
            analysis = self._analysis
            start, end = analysis.token_starts[analysis.document_starts[document : document + 2]].tolist()
            places = (np.flatnonzero(analysis.tokens[start:end] == term) + start).tolist()
            self._mentions[term, document] = [each for place in places if (each := self._mention(place))]
        return self._mentions[term, document]

    def _mention(self, place: int) -> _Mention | None:
        """None where the word only modifies another, as in "a fire truck"."""
        analysis, cues = self._analysis, self._cues
        row = int(analysis.token_rows[place])
        if not analysis.selectable[row]:
            return None
        start = max(int(analysis.token_starts[row]), place - _MODIFIERS - 1)
        *before, noun, following = [
            analysis.words[each] for each in analysis.token_words[start : place + 2].tolist()
        ] + [""] * (place + 1 == len(analysis.tokens))
        if following and f"{noun} {following}" in analysis.sentences[row].text:
            if following[0].isupper() and following not in cues.calendar:
                return _Mention(row, False, following if noun.lower() in cues.person or noun.islower() else "")
            if not (
                following.lower() in cues.not_nouns
                or is_verb(following, cues)
                or following.endswith(("s", "ing", "ly"))
            ):
                return None
        modifier = ""
        for word in reversed(before):
            if word.lower() in cues.indefinite or word.lower() in cues.subject_link:
                return _Mention(row, False, str(place))
            if word in cues.definite or word.lower() in cues.demonstrative:
                return _Mention(row, not modifier, modifier)
            if word.lower() in cues.stop_words or word in cues.finite:
                break
            modifier = modifier or ("" if word in cues.neutral_modifier else word)
        return _Mention(row, False, "")

    def _antecedents(self, row: int, thing: Description, own: list[_Mention]) -> tuple[int, ...]:
        """The nearest sentence that could bring the thing in, by its noun, a kindred word or a name.

        Where that is in doubt, a sentence between comes too: what the source puts side by side cannot mislead.
        """
        analysis, cues = self._analysis, self._cues
        kin, is_named = self._kin(thing), thing.singular in cues.named_kinds
        doubtful: tuple[int, ...] = ()
        run = row  # The first of the adjacent sentences that all say "the company"
        for earlier in rows_before(analysis, row, _REACH):
            if not analysis.selectable[earlier]:
                is_heading = analysis.is_heading[earlier] and analysis.sentences[earlier].paragraph >= 0
                is_apt = self._names(earlier, thing) or not kin.isdisjoint(self._stems(earlier))
                if is_heading and is_apt and thing.is_subject and not doubtful:
                    return (earlier,)
                break
            here = [each for each in own if each.row == earlier]
            if any(each.identity or (each.is_bare and not analysis.position[earlier]) for each in here):
                return (earlier, *doubtful)
            names = self._names(earlier, thing)
            if here and all(each.is_bare for each in here):
                run = earlier if earlier == run - 1 else run
            elif names and thing.singular in cues.product:
                # A drug or a disease may go by a common word, so the sentence before may have another.
                return tuple(dict.fromkeys((earlier, run - 1)))
            elif names and (any(names.values()) or not analysis.position[earlier]):
                return (earlier, *doubtful)
            elif names:
                doubtful = doubtful or (earlier,)
            elif here or not kin.isdisjoint(self._stems(earlier)):
                return (earlier, earlier + 1) if earlier == run - 2 and not is_named else (earlier, *doubtful)
        return doubtful

    def _stems(self, row: int) -> list[str]:
        analysis = self._analysis
        return [analysis.stems[term] for term in analysis.tokens[slice(*analysis.token_starts[row : row + 2])].tolist()]

    def _kin(self, thing: Description) -> set[str]:
        cues, noun = self._cues, thing.singular
        if noun not in self._kindred:
            self._kindred[noun] = set(stems_of(cues.kindred.get(noun, []), self._analysis.language))
        return self._kindred[noun]

    def _names(self, row: int, thing: Description) -> dict[str, bool]:
        """The names in a row that could be of the thing's kind, and whether each plainly is."""
        analysis, cues, noun = self._analysis, self._cues, thing.singular
        if noun not in cues.named_kinds:
            return {}
        written, common = written_words(analysis.sentences[row].text), analysis.derived(CommonWords)
        if noun in cues.someone:
            ends = people_in(written, cues.code, gender_of([noun], cues.code), common)
            # A lone first word may be anything.
            second = "".join(written[1:2])
            return {written[end - 1]: True for end in ends if end > 1 or is_verb(second, cues)}
        found = {}
        for start, end, is_person in mentions(written, cues, common):
            is_placed = start > 0 and written[start - 1].lower() in cues.place_preposition
            is_body = written[end - 1].lower() in cues.body or written[end - 1].isupper()
            if not is_person and written[start][0].isupper() and (noun in cues.place or is_body or not is_placed):
                has_it = not cues.thing_pronoun.isdisjoint(written[end : end + 4])
                found[written[start]] = is_placed if noun in cues.place else is_body or has_it or end - start == 1
        return found | dict.fromkeys(self._rare(written), True) if noun in cues.product else found
