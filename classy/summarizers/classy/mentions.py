"""What the sentences of an analysis mention: nouns, names and rare words."""

from bisect import bisect_left
from collections import Counter
from functools import cached_property
from typing import NamedTuple

import numpy as np

from classy.language.tokens import stems_of, written_words
from classy.numeric.arrays import spans
from classy.summarizers.classy.antecedents import CommonWords
from classy.text.analysis import Analysis
from classy.text.grammar.cues import Cues
from classy.text.grammar.people import gender_of, name_runs, people_in
from classy.text.grammar.verbs import is_past, is_verb

_MODIFIERS = 4  # words
_MOST_MENTIONS = 20  # on either side of a row
# Fewer documents than this may well tell of two fires in one town.
LEAST_DOCUMENTS = 4
# A word that is rarer than this in text at large may be the name of a drug or a disease.
_RARE = 7e-6


class Occurrence(NamedTuple):
    row: int
    is_bare: bool  # "the fire"
    identity: str  # of "a fire" and "the Tolby fire", which each bring one in


class Mentions:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._cues = analysis, Cues.of(analysis.language.code)
        self._at: dict[int, Occurrence | None] = {}
        self._kin: dict[str, set[str]] = {}

    def of_noun(self, term: int, row: int) -> list[Occurrence]:
        """In the row's document: the first, and those near the row."""
        analysis, document = self._analysis, self._analysis.document_of[row]
        start, end = analysis.token_starts[analysis.document_starts[document : document + 2]].tolist()
        places = (np.flatnonzero(analysis.tokens[start:end] == term) + start).tolist()
        here = bisect_left(places, analysis.token_starts[row])
        places = places[:1] + places[max(here - _MOST_MENTIONS, 1) : here + _MOST_MENTIONS]
        self._at |= {place: self._mention(place) for place in places if place not in self._at}
        return [mention for place in places if (mention := self._at[place])]

    def _mention(self, place: int) -> Occurrence | None:
        """None where the word only modifies another, as in "a fire truck"."""
        analysis, cues = self._analysis, self._cues
        row = int(analysis.token_rows[place])
        if not analysis.selectable[row]:
            return None
        start = max(int(analysis.token_starts[row]), place - _MODIFIERS - 1)
        words = [analysis.words[each] for each in analysis.token_words[start : place + 2].tolist()]
        before, (noun, *after) = words[: place - start], words[place - start :]
        if after and f"{noun} {after[0]}" in analysis.sentences[row].text:
            following = after[0]
            if following[0].isupper() and following not in cues.calendar:
                return Occurrence(row, False, following if noun.lower() in cues.person or noun.islower() else "")
            may_be_verb = is_verb(following, cues) or following.endswith(("s", "ing", "ly"))
            if not may_be_verb and following.lower() not in cues.not_nouns:
                return None
        modifier = ""
        for word in reversed(before):
            if word.lower() in cues.indefinite or word.lower() in cues.subject_link:
                return Occurrence(row, False, str(place))
            if word in cues.definite or word.lower() in cues.demonstrative or (modifier and word in cues.possessive):
                return Occurrence(row, not modifier, modifier)
            # Between an article and a modifier, "much" and "making" are modifiers too.
            is_inner = modifier and not any(
                word.lower() in each for each in (cues.preposition, cues.joint, cues.auxiliary)
            )
            if (word.lower() in cues.stop_words or word in cues.finite) and not is_inner:
                break
            modifier = modifier or ("" if word in cues.neutral_modifier else word)
        # A name needs no article: "Kingsway Bridge".
        return Occurrence(row, False, modifier if noun.istitle() and modifier.istitle() else "")

    def has_kin(self, row: int, noun: str) -> bool:
        """The row has another word for such a thing."""
        analysis = self._analysis
        if noun not in self._kin:
            own, *others = stems_of([noun, *self._cues.kindred.get(noun, [])], analysis.language)
            self._kin[noun] = set(others) - {own}
        return not self._kin[noun].isdisjoint(self.content(row))

    def content(self, row: int) -> set[str]:
        """The row's stems, less stop words."""
        analysis = self._analysis
        terms = analysis.tokens[slice(*analysis.token_starts[row : row + 2])].tolist()
        return {analysis.stems[term] for term in terms} - self._cues.stop_words

    def names_for(self, row: int, noun: str) -> dict[str, bool]:
        """The names in a row that could be of such a thing, and whether each plainly is."""
        cues = self._cues
        if noun not in cues.named_kinds:
            return {}
        written, common = written_words(self._analysis.sentences[row].text), self._analysis.derived(CommonWords)
        if noun in cues.someone:
            ends = people_in(written, cues.code, gender_of([noun], cues.code), common)
            # A lone first word may be anything.
            return {written[end - 1]: True for end in ends if end > 1 or is_verb("".join(written[1:2]), cues)}
        found = {}
        for start, end, is_person in name_runs(written, cues, common):
            is_placed = start > 0 and written[start - 1].lower() in cues.place_preposition
            is_body = written[end - 1].lower() in cues.body or written[end - 1].isupper()
            if not is_person and written[start][0].isupper() and (noun in cues.place or is_body or not is_placed):
                has_it = not cues.thing_pronoun.isdisjoint(written[end : end + 4])
                found[written[start]] = is_placed if noun in cues.place else is_body or has_it or end - start == 1
        return found | dict.fromkeys(self._rare(written), True) if noun in cues.product else found

    def particulars(self, row: int) -> set[str]:
        """The row's names and rare words."""
        written = written_words(self._analysis.sentences[row].text)
        runs = name_runs(written, self._cues, self._analysis.derived(CommonWords))
        names = {word for start, end, _ in runs for word in written[start:end] if word[0].isupper()}
        # A name that is also a common word shows by acting: "Bolt launched".
        is_actor = (
            len(written) > 1 and is_past(written[1], self._cues) and written[0].lower() not in self._cues.not_nouns
        )
        return names.union(self._rare(written), written[:is_actor])

    def _rare(self, written: list[str]) -> set[str]:
        shares, terms = self._analysis.background_shares, self._analysis.word_terms
        nouns = (word for word in written if len(word) > 5 and not word.endswith(("ed", "ing", "ly")))
        return {word for word in nouns if word.isalpha() and word in terms and shares[terms[word]] < _RARE}

    @cached_property
    def is_one_story(self) -> bool:
        """Half the documents open on one name."""
        analysis = self._analysis
        if len(analysis.documents) < LEAST_DOCUMENTS:
            return False
        rows = np.flatnonzero(analysis.position < 2)
        places = spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])
        places = places[analysis.is_name[analysis.tokens[places]]]
        terms, documents = analysis.tokens[places].tolist(), analysis.document_of[analysis.token_rows[places]].tolist()
        counts = Counter(analysis.stems[term] for term, _ in set(zip(terms, documents, strict=True)))
        shared = {name for name, count in counts.items() if 2 * count >= len(analysis.documents) and len(name) > 2}
        return not shared.issubset(stems_of(self._cues.weekday, analysis.language))

    def is_topic(self, term: int) -> bool:
        """The documents tell one story, and half of them use this word."""
        analysis = self._analysis
        return bool(2 * analysis.document_counts[term] >= len(analysis.documents)) and self.is_one_story
