"""How the answer is printed: with the context that the question does not give, its sequel, and its denial."""

from dataclasses import dataclass

from classy.language.tokens import written_words
from classy.numeric.arrays import Floats
from classy.scoring.answers.disputes import Disputes
from classy.scoring.answers.index import Index, rarity
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.antecedents import CommonWords, rows_before
from classy.summarizers.classy.forms import forms_of, in_context, lean_of, readable
from classy.summarizers.selection import Pick
from classy.text.grammar.cues import Cues
from classy.text.grammar.descriptions import described
from classy.text.grammar.links import is_elliptic
from classy.text.grammar.people import gender_of, missing_person, people_in
from classy.text.grammar.reference import Lean, points_back

# How far back the subject of an answer is sought.
_REACH = 6
_SUBJECT_WORDS = 4
_OWN_WORDS = 8
# A word this rare in text at large may name a thing, as "valproate" does.
_RARE = 9
# The next sentence comes with the answer if it has this share of its chance, and would need it as its context.
_SEQUEL = 0.08


@dataclass(frozen=True)
class Opening:
    evidence: Evidence
    settings: ClassySettings
    chances: Floats  # per row; 0 for one that is not offered

    def options(self, row: int) -> list[tuple[Pick, ...]]:
        """Best first."""
        analysis = self.evidence.analysis
        forms = self._forms(row)
        alone = [(Pick(row, form),) for form in forms]
        options = in_context(analysis, row, forms)
        if not options or len(options[0]) > 1:
            # What the source puts side by side cannot mislead.
            before = [each for each in rows_before(analysis, row, 1) if analysis.selectable[each]]
            adjacent = [(Pick(each, self._forms(each)[0]), *picks) for each in before for picks in alone]
            options = alone if self._is_told(row, forms[0]) else options or adjacent or alone
        sequel = self._sequel(row)
        return [self._with_denials(picks) for picks in [options[0] + sequel] * bool(sequel) + options]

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
        return () if options and len(options[0]) == 1 else (Pick(after, self._forms(after)[0]),)

    def _with_denials(self, picks: tuple[Pick, ...]) -> tuple[Pick, ...]:
        denials = map(self.evidence.analysis.derived(Disputes).denial_of, (pick.row for pick in picks))
        missing = [row for row in dict.fromkeys(denials) if row is not None and all(row != pick.row for pick in picks)]
        return (*picks, *(Pick(row, self._forms(row)[0]) for row in missing))

    def _is_told(self, row: int, text: str) -> bool:
        """The reader, who has the question in mind, will rightly take the answer to be about what that names."""
        analysis, question = self.evidence.analysis, self.evidence.question
        own, asked = self._stems(row), {term.stem for term in question.terms if not term.is_request}
        if len(own - asked) < 2:
            return False  # What is asked for may be the very thing that it leans on.
        if not _has_stand_in(text, question.text, analysis.language.code):
            return True
        if question.kind == "person" and not self._names(row) - asked and len(own & asked) > len(asked) / 2:
            return False
        # The stand-in is taken for what the question names and the answer does not. Is that what it stands for?
        lacking = asked - own
        rare = rarity(analysis.background.shares([term.stem for term in question.terms])) >= _RARE
        names = lacking & {
            term.stem for term, is_rare in zip(question.terms, rare, strict=True) if term.is_name or is_rare
        }
        is_particular = question.kind in ("date", "figure", "cause", "manner") or len(own - asked) >= _OWN_WORDS
        if is_particular and not names and len(own & asked) >= max(2, len(lacking)):
            return True  # It is plainly about what is asked, and gives the answer in its own words.
        is_personal = lean_of(analysis, row, text) is Lean.PERSON
        for earlier in rows_before(analysis, row, _REACH):
            if not (names or lacking).isdisjoint(self._stems(earlier)):
                return is_personal or not names or not self._names(earlier) - asked - own
            if self._has_people(earlier, text) if is_personal else self._names(earlier) - asked - own:
                return False
        return False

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


def _has_stand_in(text: str, question: str, code: str) -> bool:
    """Its subject or its verb stands for something said earlier, and the question does not use the same word."""
    written = written_words(text)
    if is_elliptic(written, [word.lower() for word in written], Cues.of(code)):
        return True
    nouns = [each.noun for each in described(text, code) if each.is_subject and each.is_stand_in]
    return any(noun not in question for noun in nouns) or points_back(" ".join(written[:_SUBJECT_WORDS]), code)
