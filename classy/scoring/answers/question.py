"""A question, taken apart: its terms, and the kind of thing that it asks for."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile

from classy.files import RESOURCES
from classy.language import Language, load_language
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of, written_words
from classy.scoring.query import request_stems
from classy.scoring.words import listed_stems

# A phrase counts for the first of these that lists it: "how many" is no manner.
KINDS = ("date", "figure", "cause", "person", "place", "manner", "other")
_MOST_WORDS = 400
_SENTENCE_BREAK = re.compile(r"[.?!]\s+\w")
_MOST_PARTS = 6
_ITEM_WORDS = 5


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((RESOURCES / "all" / "question_words.toml").read_text("utf-8"))


@cache
def cue_stems(code: str, name: str) -> list[str]:
    """One of the lists of words that mark a kind of answer."""
    return stems_of(_tables()[code].get(name, "").split(), load_language(code))


@cache
def cue_groups(code: str, name: str) -> list[list[str]]:
    """A list whose entries are words joined by `+`."""
    return [stems_of(entry.split("+"), load_language(code)) for entry in _tables()[code].get(name, "").split()]


@cache
def _asking(code: str) -> re.Pattern[str]:
    """Matches in folded words, parted by single spaces. Each group is named for its kind."""
    fold = load_language(code).fold
    lists = {kind: "|".join(fold(_tables()[code][kind].split())) for kind in KINDS}
    groups = "|".join(f"(?P<{kind}>{phrases})" for kind, phrases in lists.items())
    return re.compile(r"(?<!\S)(?:" + groups.replace("_", " ").replace("*", r"\S*") + r")(?!\S)")


@dataclass(frozen=True)
class Term:
    stem: str
    word: str  # as written
    is_name: bool
    is_request: bool  # "describe", "plot": it tells how to answer, more than what about
    in_title: bool
    # A name, or a noun like that of "in the fire": it tells which of several documents is meant.
    is_anchor: bool
    is_joined: bool  # it stands beside an "and"


@dataclass(frozen=True)
class Question:
    text: str
    stems: tuple[str, ...]  # of every word, in order
    terms: tuple[Term, ...]  # the distinct content words, of the title too
    kind: str  # of its first question word; "" if it has none

    @property
    def is_general(self) -> bool:
        """It asks about the text as a whole, as "What happened?" does, or asks nothing."""
        return all(term.is_request for term in self.terms)

    @property
    def later_sentences(self) -> int:
        return len(_SENTENCE_BREAK.findall(self.text))

    @property
    def wants_one_thing(self) -> bool:
        """Its form alone shows that some sentence should open the answer, however much else is worth telling."""
        return self.is_asked and self.kind not in ("", "manner", "other") and not self.later_sentences

    @property
    def is_asked(self) -> bool:
        """The query itself is about something. A title alone steers a summary, but wants no answer."""
        return any(not term.is_request and term.stem in self.stems for term in self.terms)


def _placed(stems: list[str], kind: str, language: Language) -> set[int]:
    """The places of the content words that follow a preposition and an article.

    Failing those, any article will do, unless its noun is the very thing asked for, as in "What was the toll?".
    """
    articles, prepositions = (listed_stems(language.code, name) for name in ("article", "preposition"))
    runs = {
        at: list(takewhile(lambda place: stems[place] not in language.stop_words, range(at + 1, len(stems))))
        for at in range(1, len(stems))
        if stems[at] in articles
    }
    placed = {place for at, run in runs.items() if stems[at - 1] in prepositions for place in run}
    if placed or kind in ("", "other"):
        return placed
    # In "When does the road open?", the last word is a verb.
    return {place for run in runs.values() for place in run[:-1] or run}


def _joined(stems: list[str], language: Language) -> set[int]:
    """The places of the words on either side of a coordinator, passing over an article."""
    joints, articles = load_lexicon(language.code).coordinator, listed_stems(language.code, "article")
    places = [at for at, stem in enumerate(stems[:-1]) if stem in joints]
    return {each for at in places for each in (at - 1, at + 1 + (stems[at + 1] in articles))}


def question_of(query: str, title: str, language: Language) -> Question:
    words = written_words(query)[:_MOST_WORDS]
    folded = " ".join(word.replace(" ", "") for word in language.fold(words))
    asking = list(_asking(language.code).finditer(folded))
    kind = asking[0].lastgroup or "" if asking else ""
    spent = {folded.count(" ", 0, found.start()) + at for found in asking for at in range(found[0].count(" ") + 1)}
    # "When is the meeting?" asks about a meeting, and not for its summary.
    general = () if kind in ("date", "figure", "person", "place") else listed_stems(language.code, "whole_text")
    requests = request_stems(language.code).union(general)
    titled = written_words(title)[:_MOST_WORDS]
    stems, title_stems = stems_of(words, language), stems_of(titled, language)
    if kind in ("cause", "figure") and language.code == "en":
        # The "caused" of "what caused" may be the answer's word too. The "old" of "how old" is only a hint.
        hints = {stems[at] for at in spent if kind == "figure"}
        if any(stem not in hints and stem not in language.stop_words and stem not in requests for stem in stems):
            requests = requests | hints
        spent = set()
    is_cased = any(word.islower() for word in words)
    placed, joined = _placed(stems, kind, language), _joined(stems, language)
    terms: dict[str, Term] = {}
    for at, (stem, word) in enumerate(zip(stems + title_stems, words + titled, strict=True)):
        if stem not in terms and stem not in language.stop_words and at not in spent:
            is_name = is_cased and 0 < at < len(words) and word[0].isupper()
            terms[stem] = Term(
                stem,
                word,
                is_name,
                stem in requests and not is_name,
                stem in title_stems,
                is_name or at in placed,
                at in joined,
            )
    return Question(query, tuple(stems), tuple(terms.values()), kind)


def parts_of(question: Question, language: Language) -> list[Question]:
    """The several questions in one, or the things that it lists; none if it asks one thing.

    A bare "and why?" asks about the part before it.
    """
    joints = rf"\s(?:{'|'.join(sorted(load_lexicon(language.code).coordinator)) or '(?!)'})\s"
    texts: list[str] = []
    for sentence in re.split(r"(?<=[?;؟])\s+", question.text.strip()):
        first, *others = re.split(rf",?{joints}|,\s", sentence)
        is_list = len(others) > 1 and all(len(piece.split()) <= _ITEM_WORDS for piece in others)
        is_list = is_list and (not question.kind or bool(re.search(joints, sentence)))
        texts.append(first)
        for piece in others:
            opens = _asking(language.code).match(" ".join(language.fold(written_words(piece)[:3])))
            if is_list or (opens and question_of(texts[-1], "", language).kind and f", {piece}" not in sentence):
                texts.append(piece)
            else:
                texts[-1] += f" {piece}"
    parts: list[Question] = []
    for part in (question_of(text, "", language) for text in texts[:_MOST_PARTS]):
        if not part.is_general:
            parts.append(part)
        elif parts and part.kind:
            parts.append(replace(parts[-1], kind=part.kind))
    return parts if len(parts) > 1 else []
