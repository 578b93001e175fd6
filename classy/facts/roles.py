"""A shallow reading of a sentence: its clauses, its prepositional phrases, and the tense and voice of its verbs."""

from collections import defaultdict
from dataclasses import dataclass

from classy.language import Language
from classy.language.lexicon import WordClasses, class_stems, function_kinds, paired, synonyms, word_classes
from classy.language.tokens import stems_of
from classy.text.grammar.verbs import is_past, is_verb

_MARKS = frozenset([",", ";", ":", "(", ")", "--", "–", "—"])


@dataclass(slots=True)
class Word:
    """A word that carries meaning."""

    stem: str  # one stem stands for all its synonyms
    clause: int
    role: str  # the preposition that governs it; empty in the core of the clause
    host: int  # with a role: the word that its phrase describes
    joined: bool  # no function word parts it from the word before
    rank: float  # its place in the active voice
    tense: str = ""  # "past", "present", or "open" after a modal and in "-ing"; empty unless it is plainly a verb
    passive: bool = False
    subject: bool = False  # it comes before its clause's verb
    name: bool = False  # or a figure
    date: bool = False
    adverb: bool = False


class Reading:
    """`words`; the `joints` that open the clauses; and `moods`, each with its word, clause and governed word."""

    def __init__(self, tokens: list[str], language: Language) -> None:
        self.words: list[Word] = []
        self.joints = [""]
        self.moods: list[tuple[str, str, int, int]] = []
        self._language, self._classes = language, word_classes(language.code)
        self._clause, self._waiting = 0, -1
        self._verbs: dict[int, Word] = {}
        self._cores: set[int] = set()
        self._role, self._host, self._joined = "", -1, False
        self._helpers: list[str] = []
        self._read(tokens)
        self._turn_passives()

    def _read(self, tokens: list[str]) -> None:
        language, classes = self._language, self._classes
        kinds, same = function_kinds(language.code), synonyms(language.code)
        stems = stems_of(tokens, language)
        for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], ""], strict=False)):
            lower, stem = token.lower(), same.get(stems[at], stems[at])
            # In mid-sentence, "May" is a month, "US" a country and "A" a label.
            is_name = token != lower and at > 0 and lower not in classes["article"] - {"a"}
            kind = "joint" if token in _MARKS else "" if is_name else kinds.get(lower, "")
            # The last word of "The heating is on" governs nothing.
            is_stranded = kind == "governing" and not following
            kind = "" if is_stranded else kind
            if kind:
                self._function_word(kind, lower, stem, following)
            # Without lists of its own, a language's commonest words may well be negations.
            is_plain = lower in language.stop_words and kinds and not (is_name or is_stranded)
            if lower in classes["contrast"] or not (kind or is_plain):
                self._add(token, stem)
            if kind or lower in language.stop_words:
                self._joined = False

    def _function_word(self, kind: str, word: str, stem: str, following: str) -> None:
        words, classes = self.words, self._classes
        if kind == "joint":
            self._break(word, following)
        elif kind == "governing":
            self._role, self._host = paired(self._language.code, "same_role").get(word, word), len(words) - 1
            if word in classes["passive"] and self._opens_agent(following):
                self._role = "agent"
            elif word in classes["passive"] and following[-1:].isdigit():
                self._role = ""
        elif kind == "article":
            self._role = "" if self._joined else self._role
        elif kind == "possessor" and words:
            if not words[-1].role:
                words[-1].role, words[-1].host = "of", len(words)
        elif kind == "auxiliary":
            self._helpers.append(word)
            self._role = ""
        elif kind != "idle":
            self.moods.append((stem if kind == "hedge" else kind, word, self._clause, len(words)))
            if word in classes["auxiliary"]:
                self._helpers.append(word)
                self._role = ""

    def _opens_agent(self, following: str) -> bool:
        verb = self._verbs.get(self._clause)
        return bool(verb and verb.passive) and not _is_date(following.lower(), self._classes)

    def _break(self, joint: str, following: str) -> None:
        classes, has_verb = self._classes, self._clause in self._verbs
        if (
            joint in classes["additive"]
            and not has_verb
            and self._joined
            and self.words[-1].name
            and following.istitle()
        ):
            # "Lee and Kay" is "Kay and Lee".
            self._helpers = [joint]
            return
        self._role, self._helpers = "", []
        if self._clause not in self._cores:
            # A fronted phrase belongs to the clause that follows it.
            self.joints[self._clause] = self.joints[self._clause] if self.joints[self._clause].isalpha() else joint
        elif joint in _MARKS and self._waiting >= 0 and is_verb(following, classes):
            self._clause, self._waiting = self._waiting, -1
        elif joint != "," or following not in classes["governing"]:
            if joint in _MARKS and not has_verb and self._waiting < 0:
                self._waiting = self._clause
            self._clause = len(self.joints)
            self.joints.append(joint)

    def _add(self, token: str, stem: str) -> None:
        classes, lower, words = self._classes, token.lower(), self.words
        is_value = token != lower or token[-1].isdigit() or self._role
        if is_value and self._helpers and self._helpers[-1] in classes["auxiliary"]:
            # In "was 5 percent" and "is on Friday", the auxiliary is the verb.
            verb = Word(self._helpers[-1], self._clause, "", -1, False, len(words), "open")
            words.append(verb)
            self._verbs.setdefault(self._clause, verb)
            self._helpers, self._joined = [], False
        word = Word(stem, self._clause, self._role, self._host, self._joined, len(words))
        word.name = token != lower or token[-1].isdigit()
        word.date = _is_date(lower, classes) or (self._joined and words[-1].date and token[-1].isdigit())
        word.date |= word.role == "at" and len(token) == 4 and token[:2] in ("19", "20")
        word.adverb = lower[-2:] in classes["adverb_ending"] and not word.name
        if self._helpers and self._helpers[0] in classes["additive"]:
            word.rank, self._helpers = words[-1].rank, []
        elif not word.adverb:
            if not word.date and (not word.name or not words):
                self._mark_verb(word, lower)
            self._helpers = []
        if word.date and not word.role:
            word.role = "at"
        if not word.role:
            self._cores.add(self._clause)
        word.subject = self._clause not in self._verbs
        words.append(word)
        self._joined = True

    def _mark_verb(self, word: Word, lower: str) -> None:
        classes, helpers = self._classes, self._helpers
        past = is_past(lower, classes)
        if helpers:
            word.tense = paired(self._language.code, "tenses").get(helpers[0], "open")
            word.passive = past and helpers[-1] in classes["be"]
        elif past and self.words and (self._joined or not (word.role or self._clause in self._verbs)):
            word.tense = "past"
        elif lower.endswith("ing") and classes["past_ending"] and self._clause and self._clause not in self._cores:
            word.tense = "open"
        if word.tense:
            word.role = self._role = ""
            word.passive |= lower in classes["undergone"]
            self._verbs.setdefault(self._clause, word)

    def _turn_passives(self) -> None:
        """Rank "the road was closed by snow" as "snow closed the road", and "the road closed" as "closed the road"."""
        ergative = class_stems(self._language.code, "ergative")
        clauses = defaultdict(list)
        for word in self.words:
            clauses[word.clause].append(word)
        for clause, verb in self._verbs.items():
            own = clauses[clause]
            if verb.stem in ergative and all(word.role or word.adverb for word in own if word.rank > verb.rank):
                verb.passive = True
            for word in own if verb.passive else ():
                if word.role == "agent":
                    word.role, word.rank = "", word.rank - len(self.words)
                elif word.subject:
                    word.rank = verb.rank + (word.rank + 1) / (len(self.words) + 1)


def _is_date(word: str, classes: WordClasses) -> bool:
    return word in classes["day"] or word in classes["month"] or word in classes["time_of_day"]
