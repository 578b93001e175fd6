"""Lays one sentence's words on another's, to see whether they still play the same parts."""

from itertools import pairwise

from classy.facts.roles import Reading, Word
from classy.language.lexicon import class_stems, word_classes


class Match:
    """Each word of a new sentence at its place in an old one, and the ways in which that can mislead."""

    def __init__(self, new: Reading, old: Reading, code: str) -> None:
        self._new, self._old, self._code = new, old, code
        self.places: dict[int, int] = {}
        ours, theirs = ([*(word.stem for word in reading.words), ""] for reading in (new, old))
        for at, word in enumerate(new.words):
            fits = [
                (
                    place not in self.places.values(),
                    (ours[at - 1] == theirs[place - 1])
                    + (ours[at + 1] == theirs[place + 1])
                    + (word.role == other.role),
                    -place,
                )
                for place, other in enumerate(old.words)
                if other.stem == word.stem
            ]
            if fits:
                self.places[at] = -max(fits)[2]
        self._origins = {place: at for at, place in self.places.items()}

    def changes_a_word(self) -> bool:
        """A word that the old sentence lacks is decisive, or stands in place of another."""
        decisive = (*class_stems(self._code, "contrast"), *class_stems(self._code, "binding"))
        for at, word in enumerate(self._new.words):
            if at in self.places:
                continue
            if word.name or word.tense or word.stem in decisive:
                return True
            for step in (-1, 1):
                beside = self.places.get(at - step, -9) + step
                if 0 <= beside < len(self._old.words) and beside not in self._origins:
                    other = self._old.words[beside]
                    if other.role == word.role and other.clause == self._old.words[beside - step].clause:
                        return True
        return False

    def same_moods(self) -> bool:
        """A later clause has no say, unless it takes the statement back: "if", "prosecutors alleged", "but not"."""
        new, old, classes = self._new, self._old, word_classes(self._code)
        clauses = {old.words[place].clause for place in self._origins}
        theirs = [
            (mood, at)
            for mood, word, clause, at in old.moods
            if clause in clauses
            or at == len(old.words)
            or word in classes["retraction"]
            or (clause < min(clauses) and mood != "future")
            or (clause > max(clauses) and mood == "negation" and old.joints[clause] in classes["adversative"])
        ]
        if sorted(mood for mood, *_ in new.moods) != sorted(mood for mood, _ in theirs):
            return False
        # Each keeps its clause, and a negation its word.
        for mood, _, _, at in new.moods:
            place = self.places.get(at, len(old.words))
            peers = [there for other, there in theirs if other == mood]
            if place not in peers and (mood == "negation" or not self._share_a_clause(place, peers)):
                return False
        return True

    def _share_a_clause(self, place: int, peers: list[int]) -> bool:
        words = self._old.words
        return any(max(place, peer) >= len(words) or words[place].clause == words[peer].clause for peer in peers)

    def same_part(self, at: int, place: int) -> bool:
        """The word keeps its tense, its preposition and, if it is a figure, what it counts."""
        new, old = self._new.words, self._old.words
        ours, theirs = new[at], old[place]
        if (ours.tense == "past") != (theirs.tense == "past") and "open" not in (ours.tense, theirs.tense):
            return False
        counts = ours.stem[-1].isdigit() and not ours.date and at + 1 in self.places and new[at + 1].joined
        if counts and not (new[at + 1].tense or new[at + 1].date or _in_one_run(old, place, self.places[at + 1])):
            return False
        if ours.role == theirs.role:
            return ours.role != "of" or ours.host not in self.places or self.places[ours.host] == theirs.host
        if {ours.role, theirs.role} == {"of", "at"}:
            return self.places.get(ours.host) == theirs.host
        if not theirs.role:
            return _describes(old, place, self.places.get(ours.host, -1), ours.role)
        return not ours.role and _describes(new, at, self._origins.get(theirs.host, -1), theirs.role)

    def same_clauses(self) -> bool:
        """Who does what to whom, where and when: each clause has its words from one clause, in the same order."""
        new, old = self._new.words, self._old.words
        homes: set[int] = set()
        for clause in range(len(self._new.joints)):
            pairs = [(new[at], place) for at, place in self.places.items() if new[at].clause == clause]
            core = [(word, place) for word, place in pairs if not (word.role or old[place].role or word.adverb)]
            if not all(self._follows(*first, *second) for first, second in pairwise(core)):
                return False
            # "A proposal that the pool be closed" closes no pool.
            if core and old[core[0][1]].subject and self._is_embedded(old[core[0][1]].clause, clause):
                return False
            # "Arrested Lee and Kay" is not "arrested Lee and freed Kay".
            moves_on = core and homes and old[core[0][1]].clause not in homes
            if moves_on and not (old[core[0][1]].subject or self._opens_clause(core[0][1])):
                return False
            homes = {old[place].clause for _, place in core}
            if homes and any(old[place].clause not in homes for _, place in pairs):
                return False
            ranked = [old[place] for _, place in sorted(core, key=lambda pair: (pair[0].rank, old[pair[1]].rank))]
            if any(one.clause == other.clause and one.rank > other.rank for one, other in pairwise(ranked)):
                return False
            latest: dict[tuple[str, bool], int] = {}
            for word, place in pairs:
                if word.role and word.role == old[place].role != "of":
                    if latest.get((word.role, word.date), -1) > place:
                        return False
                    latest[word.role, word.date] = place
        return True

    def _is_embedded(self, theirs: int, ours: int) -> bool:
        classes = word_classes(self._code)
        is_asserted = not ours or self._new.joints[ours] in classes["additive"]
        return is_asserted and self._old.joints[theirs] in classes["embedding"]

    def _opens_clause(self, place: int) -> bool:
        old = self._old.words
        return all(word.role or word.adverb for word in old[:place] if word.clause == old[place].clause)

    def _follows(self, ours: Word, start: int, next_ours: Word, end: int) -> bool:
        """Two neighbours in the new sentence belong together in the old one."""
        old = self._old.words
        first, second = old[start], old[end]
        if first.clause == second.clause:
            skipped = (at for at in range(min(start, end) + 1, max(start, end)) if at not in self._origins)
            return not any(old[at].tense and old[at].clause == first.clause for at in skipped)
        if end < start or not self._opens_clause(end) or next_ours.passive != second.passive:
            return False
        joint, classes = self._old.joints[second.clause], word_classes(self._code)
        if joint in classes["relative"]:
            return end == start + 1
        if second.tense:
            return first.subject and second.clause == first.clause + 1
        # The next item of a list.
        return end == start + 1 or not any(word.tense for word in old if first.clause < word.clause <= second.clause)

    def drops_a_head(self) -> bool:
        """ "The school" is not "the school bus", nor "the mayor" "the deputy mayor"."""
        old, binding = self._old.words, class_stems(self._code, "binding")
        for place in self._origins:
            if place and place - 1 not in self._origins and old[place - 1].stem in binding:
                return True
            end = place + 1
            while end < len(old) and old[end].joined and not (old[end].tense or old[end].date or old[end].adverb):
                end += 1
            if not (old[place].tense or old[place].date) and end - 1 not in self._origins:
                return True
        return False


def _in_one_run(words: list[Word], start: int, end: int) -> bool:
    return start < end and all(word.joined and not word.tense for word in words[start + 1 : end + 1])


def _describes(words: list[Word], at: int, host: int, role: str) -> bool:
    """It needs no preposition: "the Norby tunnel" for "the tunnel at Norby", "fire killed" for "died in"."""
    if host < 0 or role not in ("of", "at"):
        return False
    is_cause = role == "at" and words[at].subject and bool(words[host].tense) and not words[host].passive
    return _in_one_run(words, at, host) or is_cause
