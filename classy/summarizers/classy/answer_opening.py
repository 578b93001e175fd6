"""How the answer is printed: with the context that the question does not give, its sequel, and its denial."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from classy.language.tokens import stems_of, written_words
from classy.numeric.arrays import Floats
from classy.scoring.answers.disputes import Disputes
from classy.scoring.answers.index import Index, rarity
from classy.scoring.evidence import Evidence
from classy.scoring.words import listed_stems
from classy.settings import ClassySettings
from classy.summarizers.classy.antecedents import CommonWords, rows_before
from classy.summarizers.classy.forms import forms_of, in_context, lean_of, readable
from classy.summarizers.selection import Pick
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import described
from classy.text.grammar.people import gender_of, missing_person, people_in
from classy.text.grammar.reference import Lean, points_back

# How far back the subject of an answer is sought.
_REACH = 6
_SUBJECT_WORDS = 4
# With so many content words besides the question's, an answer says enough in spite of a loose link, or a loose object.
_OWN_WORDS, _LONG_ANSWER = 8, 12
# A word this rare in text at large may name a thing, as "valproate" does.
_RARE = 9
# The next sentence comes with the answer if it has this share of its chance, and would need it as its context.
_SEQUEL = 0.04


@dataclass(frozen=True)
class Opening:
    evidence: Evidence
    settings: ClassySettings
    chances: Floats  # per row; 0 for one that is not offered

    def options(self, row: int) -> list[tuple[Pick, ...]]:
        """Best first."""
        analysis, forms = self.evidence.analysis, self._forms(row)
        alone: list[tuple[Pick, ...]] = [(Pick(row, form),) for form in forms]
        # What the source puts side by side cannot mislead.
        before = [each for each in rows_before(analysis, row, 1) if analysis.selectable[each]]
        adjacent = [(Pick(each, form), *picks) for each in before for form in self._forms(each) for picks in alone]
        options = in_context(analysis, row, forms)
        if before and self._is_named_just_before(row, forms[0]):
            options = [picks for picks in options if picks[-2:][0].row == row - 1] + adjacent
        elif (leans := not options or len(options[0]) > 1) and self._is_told(row, forms[0]):
            options = alone
        elif leans:
            # Context that opens on a pronoun of its own is worse than less context.
            code = analysis.language.code
            options.sort(key=lambda picks: len(picks) == 1 or _opens_pointing_back(picks[0].text, code))
            is_enough = not options or any(picks[-2:][0].row == row - 1 for picks in options)
            options = options + adjacent * is_enough or alone
        sequel = self._sequel(row)
        return [self._with_denials(picks) for picks in [options[0] + sequel] * bool(sequel) + options]

    def stands_alone(self, row: int) -> bool:
        """It reads rightly after any other answer: no subject, "he", "she" or "the deal" points back."""
        analysis = self.evidence.analysis
        text, code = self._forms(row)[0], analysis.language.code
        is_plain = lean_of(analysis, row, text) in (None, Lean.CONTEXT)
        is_plain = is_plain and not (row and self._is_named_just_before(row, text))
        is_plain = is_plain and not any(each.is_stand_in for each in described(text, code))
        return is_plain and not _opens_pointing_back(text, code) and not _lacks_its_point(text, code)

    def _forms(self, row: int) -> list[str]:
        forms = forms_of(self.evidence.analysis, row, self.settings.bold_trim)
        # Nobody wants a speaker's stutters back.
        is_spoken = self.evidence.analysis.sentences[row].speaker and len(forms) > 1
        return forms[bool(is_spoken) :] if self.settings.trim else forms[:1]

    def _sequel(self, row: int) -> tuple[Pick, ...]:
        analysis, after = self.evidence.analysis, row + 1
        if after == len(self.chances) or self.chances[after] < _SEQUEL * self.chances[row]:
            return ()
        if row not in rows_before(analysis, after, 1) or self.evidence.known.old[after]:
            return ()
        options = readable(analysis, after, self._forms(after))[0]
        leans_on_it = not options or {pick.row for pick in options[0]} == {row, after}
        return (Pick(after, self._forms(after)[0]),) if leans_on_it else ()

    def _with_denials(self, picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
        denials = map(self.evidence.analysis.derived(Disputes).denial_of, (pick.row for pick in picks))
        missing = [row for row in dict.fromkeys(denials) if row is not None and all(row != pick.row for pick in picks)]
        return (*picks, *(Pick(row, self._forms(row)[0]) for row in missing))

    def _is_named_just_before(self, row: int, text: str) -> bool:
        """It opens on "The park" or "She", the sentence before tells which is meant, and the question does not."""
        analysis, question = self.evidence.analysis, self.evidence.question
        language, asked = analysis.language, {term.stem for term in question.terms}
        nouns = stems_of([each.noun for each in described(text, language.code) if each.is_subject], language)
        is_named = bool(self._names(row - 1) - asked)
        if question.kind == "person" and is_named and not self._names(row) - asked:
            return bool(nouns) or _opens_pointing_back(text, language.code)
        for noun in nouns[:1]:
            meant = self._modifiers(row - 1, noun) - asked
            # "Which park ...?" asks for the very thing that "the park" leaves out.
            if question.kind == "other" and noun in question.stems[:2] and (meant or is_named):
                return True
            earlier = [self._modifiers(each, noun) for each in rows_before(analysis, row, _REACH)]
            if meant and len(set().union(*earlier)) > 1:
                return True
        return False

    def _modifiers(self, row: int, noun: str) -> set[str]:
        """The content words that stand before `noun` in the row: the Voyager of "the Voyager card"."""
        analysis = self.evidence.analysis
        stems = [analysis.stems[each] for each in analysis.tokens[slice(*analysis.token_starts[row : row + 2])]]
        return {word for word, after in pairwise(stems) if after == noun} - analysis.language.stop_words

    def _is_told(self, row: int, text: str) -> bool:
        """The reader, who has the question in mind, will rightly take the answer to be about what that names."""
        question, code = self.evidence.question, self.evidence.analysis.language.code
        own, asked = self._stems(row), {term.stem for term in question.terms if not term.is_request}
        adds, lacking = len(own - asked), asked - own
        if adds < 2 or (adds < _OWN_WORDS and _lacks_its_point(text, code)):
            return False  # What is asked for may be the very thing that it leans on.
        # "Blocked the deal" misleads where the document has two.
        may_be_bare = (Pick(row, text),) in in_context(self.evidence.analysis, row, [text])
        has_rival = not may_be_bare and any(each.is_stand_in for each in described(text, code))
        if not _has_stand_in(text, code):
            return not has_rival or adds >= _LONG_ANSWER
        if (
            not self._asked_names
            and question.kind != "person"
            and not has_rival
            and self._shares_its_subject(may_be_bare)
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
        rare = rarity(self.evidence.analysis.background.shares([term.stem for term in terms])) >= _RARE
        return {term.stem for term, is_rare in zip(terms, rare, strict=True) if term.is_name or is_rare}

    def _stems(self, row: int) -> set[str]:
        analysis = self.evidence.analysis
        return {analysis.stems[stem] for stem in analysis.derived(Index).stems_in(row)}

    def _names(self, row: int) -> set[str]:
        analysis, index = self.evidence.analysis, self.evidence.analysis.derived(Index)
        stems = index.stems_in(row)
        is_name = analysis.is_name[stems] | (index.rarities[stems] >= _RARE)
        return {analysis.stems[stem] for stem in stems[is_name & analysis.is_alphabetic[stems]]}

    def _has_people(self, row: int, answer: str) -> bool:
        """It mentions somebody whom the answer's pronoun could stand for."""
        analysis = self.evidence.analysis
        code, common = analysis.language.code, analysis.derived(CommonWords)
        gender = gender_of([missing_person(written_words(answer), code, common)], code)
        return bool(people_in(written_words(analysis.sentences[row].text), code, gender, common))


def _lacks_its_point(text: str, code: str) -> bool:
    """It leans by more than a pronoun or a "this": "gathered there", "refused to do so", "followed suit"."""
    cues = Cues.of(code)
    pronouns = cues.person_pronoun | cues.plural_pronoun | cues.thing_pronoun
    referring = pronouns | cues.demonstrative | cues.complementizer
    return points_back(" ".join("x" if word.lower() in referring else word for word in written_words(text)), code)


def _is_described(text: str, code: str) -> bool:
    return any(each.is_subject and each.is_stand_in for each in described(text, code))


def _has_stand_in(text: str, code: str) -> bool:
    """Its subject stands for something said earlier."""
    return _is_described(text, code) or _opens_pointing_back(text, code)


def _opens_pointing_back(text: str, code: str) -> bool:
    return points_back(" ".join(written_words(text)[:_SUBJECT_WORDS]), code)
