"""How the answer is printed: with the context that the question does not give, its sequel, and its denial."""

from dataclasses import dataclass

from classy.language.tokens import stems_of, written_words
from classy.numeric.arrays import Floats
from classy.scoring.answers.disputes import Disputes
from classy.scoring.answers.index import Index
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.antecedents import CommonWords, rows_before
from classy.summarizers.classy.forms import forms_of, in_context, lean_of, readable
from classy.summarizers.selection import Pick
from classy.text.grammar.people import gender_of, missing_person, people_in
from classy.text.grammar.reference import Lean, points_back

# How far back the subject of an answer is sought.
_REACH = 4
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
        code, lean = analysis.language.code, lean_of(analysis, row, text)
        if lean in (Lean.FRAGMENT, Lean.QUOTATION):
            return True
        own, asked = self._stems(row), {term.stem for term in question.terms}
        if len(own - asked) < 2 or (question.kind in ("person", "place") and not self._names(row) - asked):
            return False  # What is asked for may be the very thing that it leans on.
        if lean is Lean.CONTEXT and not points_back(text, code):
            return True
        lacking = asked - own
        names = {term.stem for term in question.terms if term.is_name} & lacking
        for earlier in rows_before(analysis, row, _REACH):
            if lean is Lean.PERSON:
                if people := self._people(earlier, text):
                    return all(not person.isdisjoint(asked | own) for person in people) and any(
                        not person.isdisjoint(lacking) for person in people
                    )
            elif self._names(earlier) - asked - own:
                return False
            elif not lacking.isdisjoint(self._stems(earlier)) and names <= self._stems(earlier):
                return True
        return False

    def _stems(self, row: int) -> set[str]:
        analysis = self.evidence.analysis
        return {analysis.stems[stem] for stem in analysis.derived(Index).stems_in(row)}

    def _names(self, row: int) -> set[str]:
        analysis, index = self.evidence.analysis, self.evidence.analysis.derived(Index)
        stems = index.stems_in(row)
        is_name = analysis.is_name[stems] | (index.rarities[stems] >= _RARE)
        return {analysis.stems[stem] for stem in stems[is_name & analysis.is_alphabetic[stems]]}

    def _people(self, row: int, answer: str) -> list[set[str]]:
        """The last words of each mention of somebody whom the answer's pronoun could stand for."""
        analysis = self.evidence.analysis
        code, common = analysis.language.code, analysis.derived(CommonWords)
        gender = gender_of([missing_person(written_words(answer), code, common)], code)
        written = written_words(analysis.sentences[row].text)
        ends = people_in(written, code, gender, common)
        return [set(stems_of(written[max(end - 2, 0) : end], analysis.language)) for end in ends]
