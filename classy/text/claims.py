"""Whether one sentence says anything that another does not.

Losing news is worse than repeating it, so any doubt counts as a difference.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from classy.text.figures import tokens_of
from classy.text.language import Language
from classy.text.roles import Reading, Word, is_verb
from classy.text.terms import stems_of
from classy.text.word_classes import WordClasses, class_stems, function_kinds, synonyms, word_classes

# Longer sentences restate only what has the very same words.
_LONGEST_COMPARED = 120
_LONGEST_SOURCE = 8  # words
_MOST_SPLITS = 4
_CLAUSE_BREAK = re.compile(r"; |,? (?:and|but|while|en|maar) ")
_RELATIVE = re.compile(r"([^,]+), (?:which|who) ([^,]+),( .+)")


class Claim(NamedTuple):
    stems: tuple[str, ...]  # what carries meaning, in order, one stem standing for its synonyms
    names: frozenset[str]  # the stems of figures and capitalised words
    moods: tuple[tuple[str, str], ...]  # each negation, hedge or future, with the stem that it governs
    source: frozenset[str]  # who is said to say it, unless that is routine
    reading: Reading


def claim_of(text: str, language: Language) -> Claim:
    classes = word_classes(language.code)
    tokens, source = _without_source(tokens_of(text, language.code), language.code)
    reading = Reading(tokens, language)
    stems = [*(word.stem for word in reading.words), ""]
    return Claim(
        tuple(stems[:-1]),
        frozenset(word.stem for word in reading.words if word.name),
        tuple((mood, stems[at]) for mood, _, _, at in reading.moods),
        frozenset(stems_of([word for word in source if _tells_who(word, classes, language)], language)),
        reading,
    )


def key_stems(text: str, language: Language) -> set[str]:
    """The plain words among a claim's stems, found in a fraction of the time: enough to rule most matches out."""
    kinds, same, stop = function_kinds(language.code), synonyms(language.code), language.stop_words
    words = map(str.lower, _without_source(tokens_of(text, language.code), language.code)[0])
    plain = [word for word in words if word.isalpha() and word not in kinds and word not in stop]
    return {same.get(stem, stem) for stem in stems_of(plain, language)}


def _tells_who(word: str, classes: WordClasses, language: Language) -> bool:
    common = language.stop_words, classes["idle"], classes["reporting"], classes["routine_source"], classes["day"]
    return word.isalpha() and not any(word in words for words in common)


def _without_source(tokens: list[str], code: str) -> tuple[list[str], list[str]]:
    """The statement, and the words of its attribution: "police said" or "according to the mayor", at either end."""
    classes = word_classes(code)
    words = list(map(str.lower, tokens))
    if classes["reporting"].isdisjoint(words):
        return tokens, []
    comma = len(words) - 1 - words[::-1].index(",") if "," in words else 0
    start = next(at for at, word in enumerate(words) if word in classes["reporting"]) + 1
    if start == 1 and comma:
        start = words.index(",") + 1
    else:
        day = start + (words[start : start + 1] == ["on"])
        if not classes["day"].isdisjoint(words[day : day + 1]) and words[day + 1 : day + 2] != ["'s"]:
            start = day + 1
        if words[start : start + 1] == ["that"]:
            start += 1
        elif classes["idle"].isdisjoint(words[:start]) or "according" in words[:start]:
            # "Announced a merger" reports no statement.
            start = 0
    if "according" in words[comma + 2 :]:
        comma = words.index("according", comma + 2) - 1
    for source, rest in (
        (words[comma + 1 :], tokens[: comma + (words[comma] != ",")]),
        (words[:start], tokens[start:]),
    ):
        if len(rest) > 1 and len(source) <= _LONGEST_SOURCE and _is_source(source, code):
            return rest, source
    return tokens, []


def _is_source(words: list[str], code: str) -> bool:
    """It names who speaks, and says nothing more."""
    classes, kinds = word_classes(code), function_kinds(code)
    others = [word for word in words if word not in classes["reporting"]]
    if len(others) == len(words) or "," in words[:-1] or "that" in words[:-1]:
        return False
    return not any(
        kinds.get(word) in ("negation", "hedge", "future") or word[-1].isdigit() or is_verb(word, classes)
        for word in others
    )


def halves(text: str, code: str) -> Iterator[tuple[str, str]]:
    """The ways in which `text` may be two statements joined. A shared subject goes to both."""
    classes = word_classes(code)
    if relative := _RELATIVE.fullmatch(text):
        yield f"{relative[1]} {relative[2]}", relative[1] + relative[3]
    for joint, _ in zip(_CLAUSE_BREAK.finditer(text), range(_MOST_SPLITS), strict=False):
        left, right = text[: joint.start()].split(), text[joint.end() :]
        verb = next((at for at, word in enumerate(left) if is_verb(word, classes)), len(left))
        if is_verb(right.partition(" ")[0], classes):
            right = " ".join([*left[:verb], right])
        # A clause of a word or two is found anywhere, and proves nothing.
        if len(left) > 2 and right.count(" ") > 1:
            yield " ".join(left), right


def restates(new: Claim, old: Claim, code: str, slack: float = 0) -> bool:
    """`old` says all that `new` says. With `slack`, `new` may add that share of words, if none is decisive."""
    missing = set(new.stems).difference(old.stems)
    if not new.stems or len(missing) > slack * len(set(new.stems)):
        return False
    if new.source and old.source and not (new.source <= old.source or old.source <= new.source):
        return False
    if new.moods == old.moods and new.reading.words == old.reading.words:
        return True
    if max(len(new.stems), len(old.stems)) > _LONGEST_COMPARED or not word_classes(code)["negation"]:
        return new.stems == old.stems and new.moods == old.moods
    match = _Match(new.reading, old.reading, code)
    return (
        not (missing and match.changes_a_word())
        and match.same_moods()
        and all(match.same_part(ours, theirs) for ours, theirs in match.places.items())
        and match.same_clauses()
        and not match.drops_a_head()
    )


class _Match:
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
