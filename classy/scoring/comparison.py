"""Each sentence of one analysis beside the few of another that are most like it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property

import numpy as np
from scipy.sparse import csr_array

from classy.facts.claim import Claim
from classy.facts.days import same_days
from classy.facts.index import Facts
from classy.facts.relations import corrects, same_setting
from classy.facts.setting import Setting
from classy.language.tokens import content_stems, words_of
from classy.numeric.arrays import Bools, Floats, Ints, best_first, entry_rows, incidence
from classy.numeric.nearest import nearest
from classy.scoring.retelling import Alignment, Retelling
from classy.scoring.retelling_words import Telling, links_between
from classy.text.analysis import Analysis

Settings = Callable[[int], Setting | None]

_PARTNERS = 5
# A row may retell or change a partner only if they share this much of its words, by rarity.
LEAST_COVER = 0.3
# Words that more known sentences hold than this belong to a template, and say less of what a sentence is about.
_TEMPLATE = 40
_DISTINCTIVE = 0.2
# A title of no more words than this is a label.
_LABEL = 3


class Comparison:
    """A pair is one of our rows and a partner, a row of `other`. Only the rows `among` get partners, best first."""

    def __init__(
        self,
        analysis: Analysis,
        other: Analysis,
        among: Bools,
        settings: Settings | None = None,
        other_settings: Settings | None = None,
    ) -> None:
        self._analysis, self._other = analysis, other
        self.facts = Facts(analysis, settings) if settings else analysis.derived(Facts)
        self.other_facts = Facts(other, other_settings) if other_settings else other.derived(Facts)
        self.other_facts = self.facts if other is analysis else self.other_facts
        self._telling = cache(lambda row: Telling(self.facts.claim(row).words, analysis.language))
        self._other_telling = cache(lambda row: Telling(self.other_facts.claim(row).words, analysis.language))
        self._stems = cache(self._stems_in)

        terms = analysis.stem_terms(other.stems)[other.content.indices]
        shape = len(other.sentences), len(analysis.stems)
        self._theirs = incidence(entry_rows(other.content)[terms >= 0], terms[terms >= 0], shape)
        self._weights = np.log(1e-2 / analysis.background_shares).clip(1, 8)
        chosen = np.flatnonzero(among)
        rows, self.partners = nearest(
            analysis.content[chosen], self._theirs, self._weights, _PARTNERS + 2 * (other is analysis)
        )
        self.rows = chosen[rows]
        self._starts = np.searchsorted(self.rows, np.arange(len(among) + 1)).tolist()
        self._ours = analysis.content[self.rows]
        self._shared = csr_array(self._ours.multiply(self._theirs[self.partners]))

    @cached_property
    def covers(self) -> Floats:
        """Per pair: the share of the row's words, by rarity, that the partner has."""
        return (self._shared @ self._weights) / (self._ours @ self._weights)

    @cached_property
    def joint_covers(self) -> Floats:
        """Per row: the share that its partners have between them."""
        content = self._analysis.content
        held = incidence(self.rows[entry_rows(self._shared)], self._shared.indices, content.shape)
        return (held @ self._weights) / (content @ self._weights).clip(1)

    @cached_property
    def _swaps(self) -> tuple[Ints, Ints]:
        """Per pair: how many names the two have exchanged for others, and how many figures."""

        def exchanged(kind: Callable[[Analysis], Bools]) -> Ints:
            ours, theirs = kind(self._analysis), kind(self._other)
            shared = self._shared @ ours
            return np.minimum(self._ours @ ours - shared, (self._other.content @ theirs)[self.partners] - shared)

        return exchanged(lambda each: each.is_name), exchanged(lambda each: ~each.is_alphabetic)

    @cached_property
    def swaps_figures(self) -> Bools:
        """Per row: it and every one of its partners have a figure that the other lacks."""
        size = len(self._analysis.sentences)
        return np.bincount(self.rows, self._swaps[1] <= 0, size) == 0

    def partners_of(self, row: int) -> list[int]:
        return self.partners[self._starts[row] : self._starts[row + 1]].tolist()

    @cached_property
    def alike(self) -> list[tuple[int, int]]:
        """The pairs that may speak of one thing in different terms, the most alike first."""
        counts, sizes = np.diff(self._shared.indptr), np.diff(self._ours.indptr)
        shorter = np.minimum(sizes, np.diff(self._other.content.indptr)[self.partners])
        likeness = np.maximum(self.covers, 0.6 * counts / shorter)
        telling = self._weights * np.minimum(
            1, _TEMPLATE / np.bincount(self._theirs.indices, minlength=len(self._weights)).clip(1)
        )
        is_distinctive = (self._shared @ telling >= _DISTINCTIVE * (self._ours @ telling)) | (sizes - counts <= 1)
        found = np.flatnonzero((likeness >= LEAST_COVER) & is_distinctive)
        found = found[best_first(likeness[found])]
        ours, theirs = self._analysis.sentences, self._other.sentences
        pairs = zip(self.rows[found].tolist(), self.partners[found].tolist(), strict=True)
        return [(row, partner) for row, partner in pairs if ours[row].text != theirs[partner].text]

    def corrects(self, row: int, partner: int) -> bool:
        new, old = self.facts.claim(row), self.other_facts.claim(partner)
        return corrects(new, old) or (_share_a_name(new, old) and _changes(new, old) and _may_be_one(new, old))

    def copies(self, row: int) -> bool:
        """A partner has the very same words, and they name what they are about."""
        new = self.facts.claim(row)
        copies = (each for each in self.partners_of(row) if self._other.sentences[each].text == new.text)
        return any(_share_a_name(new, old) and _may_be_one(new, old) for old in map(self.other_facts.claim, copies))

    def revises(self, row: int, partner: int) -> bool:
        """Looser than a correction: it takes up the partner's words with another figure, or turns them round."""
        claims = self.facts.claim(row), self.other_facts.claim(partner)
        new, old = self._telling(row), self._other_telling(partner)
        is_changed = Alignment(new, old, dict(enumerate(links_between(new, old)))).revises()
        is_changed = is_changed or _changes(*claims)
        return is_changed and (not _are_apart(*claims) or same_setting(*claims))

    def retelling(self, row: int) -> tuple[Retelling, int] | None:
        """The row beside its best partner, and the next best; and that partner."""
        document_of, partners = self._other.document_of, self.partners_of(row)
        if not partners:
            return None
        best = partners[int(np.argmax(self.covers[self._starts[row] : self._starts[row + 1]].round(6)))]
        others = [each for each in partners if each != best]
        sources = [self._other_telling(each) for each in (best, *others)]
        nearby = self._stems(int(document_of[best]))
        return Retelling(self._telling(row), sources, nearby, self._other.vocabulary), best

    def retells(self, row: int) -> int | None:
        """The partner that the row tells over in other words."""
        found = self.retelling(row)
        return found[1] if found and found[0].holds() and self.allows(row, *found) else None

    def allows(self, row: int, retelling: Retelling, partner: int) -> bool:
        """The two speak of one thing, and the row corrects none of its partners."""
        new, old = self.facts.claim(row), self.other_facts.claim(partner)
        is_one_thing = (
            retelling.is_specific and _may_be_one(new, old) and self._has_its_subject(new, old)
        ) or same_setting(new, old)
        return is_one_thing and not any(self.corrects(row, each) for each in self.partners_of(row))

    def _has_its_subject(self, new: Claim, old: Claim) -> bool:
        """It names the same thing itself. Or else its surroundings do, and have not just turned to a stranger."""
        ours, theirs = new.setting, old.setting
        if _share_a_name(new, old) or not ours or not theirs:
            return True
        before = Claim(ours.before[0] if ours.before else ours.title or ".", new.language)
        names = " ".join(word.text for word in before.words if word.kind == "name")
        is_heard = all(stem in self._other.vocabulary for stem in content_stems(names, new.language))
        return is_heard and not _names_around(new, ours).isdisjoint(_names_around(old, theirs))

    def _stems_in(self, document: int) -> frozenset[str]:
        other = self._other
        start, end = other.token_starts[other.document_starts[document : document + 2]]
        return frozenset(map(other.stems.__getitem__, np.unique(other.tokens[start:end]).tolist()))


def _changes(new: Claim, old: Claim) -> bool:
    """Whatever their settings."""
    return corrects(replace(new, setting=None), replace(old, setting=None))


def _share_a_name(new: Claim, old: Claim) -> bool:
    return any(word.kind == "name" and word.key in old.keys for word in new.words)


def _may_be_one(new: Claim, old: Claim) -> bool:
    return not new.gist.needs_scene and not _are_apart(new, old)


def _are_apart(new: Claim, old: Claim) -> bool:
    """Their settings speak of different things. The fact engine asks more: that they are shown to speak of one."""
    ours, theirs = new.setting, old.setting
    if not ours or not theirs:
        return False
    if ours.speaker != theirs.speaker or (ours.headings and theirs.headings and ours.headings != theirs.headings):
        return True
    titles = [{word for word in words_of(each.title) if word.isalpha()} for each in (ours, theirs)]
    if all(titles) and titles[0] != titles[1]:
        # Headlines are worded freely. Labels, and titles of one pattern, tell things apart.
        shortest = min(map(len, titles))
        if shortest <= _LABEL or len(titles[0] & titles[1]) >= shortest - 1:
            return True
    is_relative = any(word.kind == "date" and not word.text.isdigit() for word in new.words)
    if is_relative and ours.date and theirs.date and not same_days(new.gist, ours, old.gist, theirs):
        return True
    names = [_names_around(claim, setting) for claim, setting in ((new, ours), (old, theirs))]
    return all(names) and names[0].isdisjoint(names[1])


def _names_around(claim: Claim, setting: Setting) -> set[str]:
    texts = claim.text, setting.title, setting.dateline, *setting.before, *setting.after
    return {word.key for text in texts if text for word in Claim(text, claim.language).words if word.kind == "name"}
