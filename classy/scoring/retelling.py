"""Whether a sentence tells known sentences over in other words. A fitted model says so, unless a rule objects."""

import json
from collections.abc import Container, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations, groupby, pairwise
from math import exp, log1p

from classy.files import RESOURCES
from classy.scoring.retelling_words import ContentWord, RetellingWords, Telling, links_between, opposes
from classy.text.grammar.verbs import is_gerund

WEIGHTS = RESOURCES / "weights" / "retelling.json"
FEATURES = ("covered", "covers", "shared", "longest_gap")

# In a sentence that shares fewer words than this, one new word may be the whole point.
_LONG = 6
# A copy with no more new words than this is close.
_CLOSE = 2
# A sentence that shares this many words, a name or a figure among them, tells by itself what it is about.
_SPECIFIC = 4


@cache
def _model() -> tuple[list[float], float, float]:
    fitted = json.loads(WEIGHTS.read_text("utf-8"))
    return [fitted["weights"][name] for name in FEATURES], fitted["intercept"], fitted["threshold"]


class Retelling:
    """A sentence beside the known ones that are most like it, best first. Each clause is told by one of those.

    `nearby` holds the stems of their document, and `heard` those of all the known documents.
    """

    def __init__(self, new: Telling, sources: Sequence[Telling], nearby: Container[str], heard: Container[str]) -> None:
        self._new, self._nearby, self._heard = new, nearby, heard
        links = [links_between(new, source) for source in sources]
        shares: dict[int, list[int]] = {}
        for _, clause in groupby(range(len(new.terms)), lambda at: new.terms[at].clause):
            places = list(clause)
            counts = [sum(bool(each[at]) for at in places) for each in links]
            source = counts.index(max(counts)) if max(counts) > 1 else 0
            # A clause that opens on its verb has the sentence's subject, and so must its source.
            if new.terms[places[0]].is_verb and not any(each.stem in new.places for each in sources[source].terms[:1]):
                source = 0
            shares.setdefault(source, []).extend(places)
        self._parts = [Alignment(new, sources[at], {each: links[at][each] for each in shares[at]}) for at in shares]
        self._found = [any(part.links.get(at) for part in self._parts) for at in range(len(new.terms))]

    def holds(self) -> bool:
        weights, intercept, threshold = _model()
        score = intercept + sum(weight * value for weight, value in zip(weights, self.features(), strict=True))
        return 1 / (1 + exp(-score)) >= threshold and not self.objection()

    def features(self) -> list[float]:
        """In the order of `FEATURES`."""
        pairs = list(zip(self._new.terms, self._found, strict=True))
        gaps = [len(list(run)) for is_found, run in groupby(self._found) if not is_found]
        return [
            sum(term.weight for term, is_found in pairs if is_found) / max(sum(term.weight for term, _ in pairs), 1),
            max((len(part.used) / max(len(part.source.terms), 1) for part in self._parts), default=0),
            log1p(sum(self._found)),
            log1p(max(gaps, default=0)),
        ]

    @property
    def is_specific(self) -> bool:
        kinds = [term.kind for term, is_found in zip(self._new.terms, self._found, strict=True) if is_found]
        return len(kinds) >= _SPECIFIC and set(kinds) != {"plain"}

    def objection(self) -> str | None:
        """What makes the sentence news, however like the known ones it is."""
        shared = [term for term, is_found in zip(self._new.terms, self._found, strict=True) if is_found]
        is_short = len({term.phrase if term.kind == "name" else term.stem for term in shared}) < _LONG
        tests = {
            "figure": Alignment.changes_a_figure,
            "name": lambda part: part.exchanges_names() or self._adds_a_name(part),
            "mood": self._changes_a_mood,
            "opposite": Alignment.opposes,
            "roles": Alignment.swaps_roles,
            "restriction": lambda part: part.drops_a_restriction(is_short),
            "addition": lambda part: part.adds_a_thing(is_short),
            "edit": lambda part: part.is_an_edit(is_short),
            "word": lambda part: self._found.count(False) <= _CLOSE and part.substitutes(is_short),
            "verb": lambda part: part.adds_a_verb(is_short),
        }
        return next((name for name, test in tests.items() if any(map(test, self._parts))), None)

    def _adds_a_name(self, part: "Alignment") -> bool:
        """It may fill out a known name, label a known thing, or name what its own document only points to."""
        terms, found = self._new.terms, self._found
        matched = [term for term, is_found in zip(terms, found, strict=True) if is_found]
        phrases, clauses = {term.phrase for term in matched}, {term.clause for term in matched}
        for at, places in part.links.items():
            term = terms[at]
            if places or term.kind != "name":
                continue
            rest = zip(terms[at + 1 : at + 2], found[at + 1 : at + 2], strict=True)
            is_first_name = any(
                is_found and each.kind == "name" and each.phrase == term.phrase for each, is_found in rest
            )
            if term.text.lower() in RetellingWords.of(self._new.language.code).compass or not (
                is_first_name
                or (term.phrase in phrases and term.stem in self._heard)
                or (term.clause in clauses and term.stem in self._nearby and (term.is_place or term.role in ("", "of")))
            ):
                return True
        return False

    def _changes_a_mood(self, part: "Alignment") -> bool:
        """Both must ask, negate, doubt and limit the same things. What may happen need not."""
        theirs = frozenset().union(*(each.source.moods for each in self._parts)) | {"aim", "future", "opinion"}
        return self._new.signs != part.source.signs or not self._new.moods <= theirs or part.drops_a_mood()


class Alignment:
    """`links` gives, for some terms of `new`, the places of those that stand for each in `source`."""

    def __init__(self, new: Telling, source: Telling, links: dict[int, list[int]]) -> None:
        self._new, self.source, self.links = new, source, links
        self.used = {there for places in links.values() for there in places}
        self.unexplained = [new.terms[at] for at, places in links.items() if not places]

    @cached_property
    def _dropped(self) -> list[ContentWord]:
        """From the clauses that are taken up."""
        terms = self.source.terms
        clauses = {terms[there].clause for there in self.used}
        return [term for there, term in enumerate(terms) if there not in self.used and term.clause in clauses]

    def revises(self, has_a_new_figure: bool) -> bool:
        """It speaks of the same thing, with another figure or the opposite word."""
        runs = sum(any(there + 1 in after for there in places) for places, after in pairwise(self.links.values()))
        if runs < 2 or self.exchanges_names():
            return False
        theirs = self.source.measures
        is_revised = any(not figures <= theirs.get(unit, figures) for unit, figures in self._new.measures.items())
        return (has_a_new_figure and is_revised) or (2 * len(self.unexplained) < len(self.links) and self.opposes())

    def changes_a_figure(self) -> bool:
        """A figure or a date is new, or has gone over to what another one was said of."""
        terms = self._new.terms
        return any(not self._keeps_its_place(at) for at in self.links if terms[at].kind in ("figure", "date"))

    def _keeps_its_place(self, at: int) -> bool:
        measure = RetellingWords.of(self._new.language.code).measure
        roles = {self._new.terms[at].role, *(self.source.terms[there].role for there in self.links[at][:1])}
        if len(roles) == 2 and roles <= measure:
            return False
        own, best = self._likenesses(at)
        return bool(self.links[at]) and own >= best

    def _likenesses(self, at: int) -> tuple[int, int]:
        """How many of its neighbours a term keeps in the source, and the most that any of its kind has there."""
        around = [self.links.get(each, ()) for each in self._new.beside(at) if self._new.terms[each].kind != "name"]

        def likeness(there: int) -> int:
            return sum(not set(self.source.beside(there)).isdisjoint(places) for places in around)

        rivals = (there for there, term in enumerate(self.source.terms) if term.kind == self._new.terms[at].kind)
        return max(map(likeness, self.links[at]), default=0), max(map(likeness, rivals), default=0)

    def exchanges_names(self) -> bool:
        """A first name that is dropped is no exchange, unless another takes its place."""
        terms, names = self._new.terms, [term for term in self.unexplained if term.kind == "name"]
        kept = {
            self.source.terms[there].phrase: terms[at].phrase
            for at, places in self.links.items()
            for there in places
            if terms[at].kind == "name"
        }
        dropped = (term for term in self._dropped if term.kind == "name")
        return any(kept.get(old.phrase, new.phrase) == new.phrase for old in dropped for new in names)

    def drops_a_mood(self) -> bool:
        terms, theirs = self._new.terms, self.source.terms
        return any(term.text in RetellingWords.of(self._new.language.code).proviso for term in self._dropped) or any(
            places and not any(self._new.agrees(terms[at], theirs[there]) for there in places)
            for at, places in self.links.items()
        )

    def opposes(self) -> bool:
        pairs = ((one, other) for one in self.unexplained for other in self._dropped)
        return any(opposes(*pair, self._new.language) for pair in pairs) or self._new.turns(self.source)

    def swaps_roles(self) -> bool:
        """Two things have changed prepositions, or have changed places about a verb whose voice is the same."""
        ours, theirs = self._new.terms, self.source.terms
        subjects = (at for at, places in self.links.items() if places and ours[at].kind == "name" and not ours[at].role)
        moved = {ours[at].phrase for at in subjects if (found := self._likenesses(at))[0] == 0 < found[1]}
        if len(moved) > 1 and not self.unexplained:
            return True
        single = [(at, places[0]) for at, places in self.links.items() if len(places) == 1]
        verbs = [(at, there) for at, there in single if theirs[there].is_verb or ours[at].is_verb]
        for (a, first), (b, second) in combinations(single, 2):
            roles, old_roles = (ours[a].role, ours[b].role), (theirs[second].role, theirs[first].role)
            if roles != old_roles or ours[a].clause != ours[b].clause or theirs[first].clause != theirs[second].clause:
                continue
            if all(roles) and roles[0] != roles[1] and "of" not in roles and b - a <= _LONG:
                return True
            is_mirrored = any(a < at < b and second < there < first for at, there in verbs)
            if is_mirrored and not roles[0] and self._new.is_passive == self.source.is_passive:
                return True
        return False

    def drops_a_restriction(self, is_short: bool) -> bool:
        """As in "approved for adults with asthma". In a long sentence, only if nothing else has changed."""
        terms, lexicon = self.source.terms, RetellingWords.of(self._new.language.code)
        kept = {terms[there].phrase for there in self.used}
        is_dropped = any(term.role in lexicon.restriction and term.phrase not in kept for term in self._dropped)
        return is_dropped and (is_short or not (self.unexplained or self._is_reworded))

    def adds_a_thing(self, is_short: bool) -> bool:
        """It only adds a phrase; or is short, with a new opening or more than it drops; or has an all-new part."""
        terms, lexicon = self._new.terms, RetellingWords.of(self._new.language.code)
        new = [term for term in self.unexplained if term.kind == "plain" and term.weight > 1]
        new = [term for term in new if term.text not in lexicon.light and term.text not in lexicon.filler]
        told = {terms[at].clause for at, places in self.links.items() if places}
        apart = sum(term.clause not in told for term in new)
        surplus = len(new) - len(self._dropped)
        phrases = [term for term in new if term.role and not term.is_place and not is_gerund(term.text, lexicon)]
        if not self._dropped and (len(new) > 1 or (phrases and not self._is_reworded)):
            return True
        return (surplus > 0 or terms[0] in new) if is_short else apart > 1 and surplus > 1

    @cached_property
    def _is_reworded(self) -> bool:
        ours, theirs = self._new.terms, self.source.terms
        return any(places and ours[at].stem != theirs[places[0]].stem for at, places in self.links.items())

    def is_an_edit(self, is_short: bool) -> bool:
        """Whoever changes or drops a word or two, and for no synonym, means something by it."""
        is_telling = is_short or any(term.kind != "name" for term in self._dropped)
        return is_telling and not self._is_reworded and self._new.is_edit_of(self.source)

    def substitutes(self, is_short: bool) -> bool:
        """A word stands in the very place of another that does not imply it.

        Among other changes to a long sentence that is a writer's taste. As the only change, it is meant.
        """
        gaps = [0 < len(old) <= len(new) + 1 for new, old in self._gaps()]
        found = [places for places in self.links.values() if places]
        is_copy = all(gaps) and all(min(one) < max(other) for one, other in pairwise(found))
        return any(gaps) and (is_short or is_copy)

    def _gaps(self) -> Iterator[tuple[list[int], range]]:
        """Each run of unexplained terms, with the dropped ones that stood between the same neighbours."""
        for is_found, run in groupby(self.links, lambda at: bool(self.links[at])):
            if not is_found:
                places = list(run)
                lefts, rights = (
                    self.links.get(places[0] - 1, [-1]),
                    self.links.get(places[-1] + 1, [len(self.source.terms)]),
                )
                between = (range(left + 1, right) for left in lefts for right in rights if left < right)
                yield places, next((each for each in between if self.used.isdisjoint(each)), range(0))

    def adds_a_verb(self, is_short: bool) -> bool:
        """It has a verb of its own: in a short sentence, in no other word's place, or in a clause of its own."""
        terms = self._new.terms
        # In "Dovex paid the fine", what the source said has become a noun.
        verbs = [
            terms[at] for at, places in self.links.items() if any(self.source.terms[each].is_verb for each in places)
        ]
        is_presupposed = any(term.is_noun for term in verbs)
        if any(term.is_verb for term in self.unexplained) and (is_short or is_presupposed or not self._dropped):
            return True
        for _, clause in groupby(self.links, lambda at: terms[at].clause):
            plain = [at for at in clause if terms[at].kind == "plain"]
            new = [at for at in plain if not self.links[at]]
            if 3 * len(new) > 2 * len(plain) and any(terms[at].is_verb for at in new):
                return True
        return False
