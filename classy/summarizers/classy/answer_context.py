"""Whether an answer needs an earlier sentence, for a reader who has the question in mind."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from classy.language.tokens import stems_of, words_of, written_words
from classy.scoring.answers.index import RARE, Index, rarity
from classy.scoring.evidence import Evidence
from classy.scoring.words import listed_stems
from classy.summarizers.classy.antecedents import CommonWords, rows_before
from classy.summarizers.classy.forms import in_context, is_contested, lean_of
from classy.summarizers.selection import Pick
from classy.text.analysis import Analysis
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import described
from classy.text.grammar.links import opens_on_a_connective
from classy.text.grammar.people import gender_of, missing_person, people_in
from classy.text.grammar.reference import (
    Lean,
    holds_in_one_case,
    lacks_its_predicate,
    opens_pointing_back,
    points_back,
    referring_words,
)
from classy.text.trim.connectives import has_connective

# How far back the subject of an answer is sought.
_REACH = 6
_SUBJECT_WORDS = 4
# With so many content words besides the question's, an answer says enough in spite of a loose link, of a pronoun, or of
# an object that has a rival.
_SOME_WORDS, _OWN_WORDS, _LONG_ANSWER = 3, 6, 12
_SHORT_ANSWER = 8  # content words


@dataclass(frozen=True)
class AnswerContext:
    evidence: Evidence

    def may_follow_any(self, row: int, text: str) -> bool:
        """It says enough in its own words, and nothing in it would be taken to point at the sentence printed before."""
        analysis = self.evidence.analysis
        code = analysis.language.code
        lacks_somebody = lean_of(analysis, row, text) in (Lean.PERSON, Lean.SPEAKER, Lean.QUOTATION)
        if lacks_somebody or opens_pointing_back(text, code):
            return False
        if is_contested(analysis, row, text) or self.is_named_just_before(row, text):
            return False
        if _is_described(text, code) and (len(analysis.documents) > 1 or not _may_be_bare(analysis, row, text)):
            return False
        size = len(self._stems(row))
        return not (_says_too_little(text, code, size, _OWN_WORDS) or (size < _LONG_ANSWER and points_back(text, code)))

    def is_named_just_before(self, row: int, text: str) -> bool:
        """The sentence before tells which "the park" or "she" is meant, or in which case, and the question does not."""
        analysis, question = self.evidence.analysis, self.evidence.question
        if next(rows_before(analysis, row, 1), None) is None:
            return False
        language, asked = analysis.language, {term.stem for term in question.terms}
        nouns = stems_of([each.noun for each in described(text, language.code) if each.is_subject], language)
        is_named = bool(self._names(row - 1) - asked)
        if self._follows_a_turn(row, text, bool(nouns)):
            return True
        if question.kind == "person" and is_named and not self._names(row) - asked:
            return bool(nouns) or opens_pointing_back(text, language.code)
        for noun in nouns[:1]:
            meant = self._modifiers(row - 1, noun) - asked
            # "Which park ...?" asks for the very thing that "the park" leaves out.
            if question.kind == "other" and noun in question.stems[:2] and (meant or is_named):
                return True
            earlier = [self._modifiers(each, noun) for each in rows_before(analysis, row, _REACH)]
            if meant and len(set().union(*earlier)) > 1 and len(self._stems(row) - asked) < _LONG_ANSWER:
                return True
        return False

    def _follows_a_turn(self, row: int, text: str, is_described: bool) -> bool:
        """It is too short to say what it is about, and the sentence before has turned to some other case or name."""
        analysis, asked = self.evidence.analysis, {term.stem for term in self.evidence.question.terms}
        code, before = analysis.language.code, analysis.sentences[row - 1]
        if len(self._stems(row)) > _SHORT_ANSWER or not self._stems(row).isdisjoint(self._asked_names):
            return False
        if not analysis.selectable[row - 1] or not analysis.position[row - 1]:
            return False
        if not self._names(row) and not Cues.of(code).turning_aside.isdisjoint(words_of(before.text)):
            return True
        earlier = [self._names(each) for each in rows_before(analysis, row - 1, _REACH)]
        named = self._names(row - 1)
        is_new = named.isdisjoint(self._asked_names) and bool(named.difference(asked, *earlier))
        return is_new and (_has_stand_in(text, code) or (is_described and not self._names(row)))

    def _modifiers(self, row: int, noun: str) -> set[str]:
        """The content words that stand before `noun` in the row: the Voyager of "the Voyager card"."""
        analysis = self.evidence.analysis
        stems = [analysis.stems[each] for each in analysis.tokens[slice(*analysis.token_starts[row : row + 2])]]
        return {word for word, after in pairwise(stems) if after == noun} - analysis.language.stop_words

    def is_told(self, row: int, text: str) -> bool:
        """The reader, who has the question in mind, will rightly take the answer to be about what that names."""
        question, code = self.evidence.question, self.evidence.analysis.language.code
        own, asked = self._stems(row), {term.stem for term in question.terms if not term.is_request}
        adds, lacking = len(own - asked), asked - own
        if adds < 2 or _says_too_little(text, code, adds, _SOME_WORDS):
            return False  # What is asked for may be the very thing that it leans on.
        if len(own) <= _SHORT_ANSWER and self._points_at_a_thing(row, text):
            return False
        # "Blocked the deal" misleads where the document has two.
        has_rival = is_contested(self.evidence.analysis, row, text)
        if not _has_stand_in(text, code):
            return not has_rival or adds >= _LONG_ANSWER
        if (
            not self._asked_names
            and question.kind != "person"
            and not has_rival
            and self._shares_its_subject(_may_be_bare(self.evidence.analysis, row, text))
        ):
            return True
        has_name = bool(self._names(row) - asked)
        if question.kind == "person" and not has_name and len(lacking) < len(asked) / 2:
            return False
        names = lacking & self._asked_names
        is_particular = question.kind in ("date", "figure", "cause", "manner") or adds >= _OWN_WORDS
        if is_particular or (has_name and question.kind in ("person", "place")):
            # It gives the answer in its own words. Is it plainly about what is asked?
            if not names and len(lacking) <= 2 * len(own & asked):
                return True
            if _is_described(text, code) and (not names or self._is_about(row, text, names)):
                return True
        return self._leans_on(row, text, names or lacking, asked | own)

    def _points_at_a_thing(self, row: int, text: str) -> bool:
        """As "its roof" and "on those nights" do. Only a question with an "it" of its own takes one for known."""
        analysis, code = self.evidence.analysis, self.evidence.analysis.language.code
        cues = Cues.of(code)
        shared = (cues.thing_pronoun | cues.plural_pronoun).intersection(self.evidence.question.stems)
        if lean_of(analysis, row, text) is not Lean.CONTEXT:
            return False
        return not shared if opens_pointing_back(text, code, within=1) else points_back(text, code)

    def _shares_its_subject(self, may_be_bare: bool) -> bool:
        """Whoever asks "What does it weigh?" of one document takes its subject for known, as the answer does."""
        analysis = self.evidence.analysis
        whole = analysis.whole[0] if analysis.whole else analysis
        pronouns = listed_stems(analysis.language.code, "pronoun")
        return len(whole.documents) == 1 and (may_be_bare or not set(pronouns).isdisjoint(self.evidence.question.stems))

    def _is_about(self, row: int, text: str, names: set[str]) -> bool:
        """The document opens on `names`, and the row's antecedents bring in nothing else that it could mean."""
        analysis = self.evidence.analysis
        first = int(analysis.document_starts[analysis.document_of[row]])
        options = in_context(analysis, row, [text])
        if not (options and names <= self._stems(first)):
            return False
        before = [pick.row for pick in options[-1][:-1]]
        # A name that the opening has too is a rival only as a subject: not so the Halm of "at the Halm works".
        subjects = {
            analysis.stems[stem]
            for at in before
            for stem in analysis.tokens[analysis.token_starts[at] :][:_SUBJECT_WORDS]
        }
        return all(self._names(at) - names <= self._names(first) - subjects for at in before)

    def _leans_on(self, row: int, text: str, meant: set[str], harmless: set[str]) -> bool:
        """One of the stems `meant` comes before the row, and no other person or name comes between."""
        analysis = self.evidence.analysis
        if _is_described(text, analysis.language.code):
            # "The drug" after a sentence that names two may be either.
            before = [pick.row for picks in in_context(analysis, row, [text])[-1:] for pick in picks[:-1]]
            is_meant = any(not meant.isdisjoint(self._stems(each)) for each in before)
            return is_meant and not any(self._names(each) - harmless for each in before)
        is_personal = lean_of(analysis, row, text) is Lean.PERSON
        for earlier in rows_before(analysis, row, _REACH):
            if not meant.isdisjoint(self._stems(earlier)):
                return True
            if self._has_people(earlier, text) if is_personal else self._names(earlier) - harmless:
                return False
        return False

    @cached_property
    def _asked_names(self) -> set[str]:
        terms = self.evidence.question.terms
        rare = rarity(self.evidence.analysis.background.shares([term.stem for term in terms])) >= RARE
        return {term.stem for term, is_rare in zip(terms, rare, strict=True) if term.is_name or is_rare}

    def _stems(self, row: int) -> set[str]:
        analysis = self.evidence.analysis
        return {analysis.stems[stem] for stem in analysis.derived(Index).stems_in(row)}

    def _names(self, row: int) -> set[str]:
        analysis, index = self.evidence.analysis, self.evidence.analysis.derived(Index)
        stems = index.stems_in(row)
        is_name = analysis.is_name[stems] & ~analysis.derived(CommonWords).only_open_sentences(stems)
        is_name = (is_name & ~index.signs["date"][stems]) | (index.rarities[stems] >= RARE)
        return {analysis.stems[stem] for stem in stems[is_name & analysis.is_alphabetic[stems]]}

    def _has_people(self, row: int, answer: str) -> bool:
        """It mentions somebody whom the answer's pronoun could stand for."""
        analysis = self.evidence.analysis
        code, common = analysis.language.code, analysis.derived(CommonWords)
        gender = gender_of([missing_person(written_words(answer), code, common)], code)
        return bool(people_in(written_words(analysis.sentences[row].text), code, gender, common))


def is_linked(text: str, code: str) -> bool:
    """Or is a scrap, which says nothing by itself."""
    words = words_of(text)
    return len(words) < _SOME_WORDS or has_connective(text, code) or opens_on_a_connective(words, Cues.of(code))


def _may_be_bare(analysis: Analysis, row: int, text: str) -> bool:
    return (Pick(row, text),) in in_context(analysis, row, [text])


def _says_too_little(text: str, code: str, own_words: int, enough: int) -> bool:
    if own_words < _LONG_ANSWER and (holds_in_one_case(text, code) or lacks_its_predicate(text, code)):
        return True
    return own_words < enough and _lacks_its_point(text, code)


def _lacks_its_point(text: str, code: str) -> bool:
    """It leans by more than a pronoun or a "this": "gathered there", "refused to do so", "followed suit"."""
    referring = referring_words(code) | Cues.of(code).complementizer
    return points_back(" ".join("x" if word.lower() in referring else word for word in written_words(text)), code)


def _is_described(text: str, code: str) -> bool:
    return any(each.is_subject and each.is_stand_in for each in described(text, code))


def _has_stand_in(text: str, code: str) -> bool:
    """Its subject stands for something said earlier."""
    return _is_described(text, code) or opens_pointing_back(text, code)
