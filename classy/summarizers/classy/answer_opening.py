"""How the answer is printed: with the context that the question does not give, its sequel, and its denial."""

from dataclasses import dataclass
from functools import cached_property

from classy.numeric.arrays import Floats
from classy.scoring.answers.disputes import Disputes
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.answer_context import AnswerContext, is_linked
from classy.summarizers.classy.antecedents import rows_before
from classy.summarizers.classy.forms import forms_of, in_context, readable
from classy.summarizers.selection import Pick
from classy.text.grammar.reference import (
    opens_pointing_back,
)

# The next sentence comes with the answer if it has this share of its chance, and would need it as its context.
_SEQUEL = 0.04


@dataclass(frozen=True)
class Opening:
    evidence: Evidence
    settings: ClassySettings
    chances: Floats  # per row; 0 for one that is not offered
    rival_of: dict[int, int]  # for an answer: the row that gives another figure, which would pass for a repeat

    @cached_property
    def _context(self) -> AnswerContext:
        return AnswerContext(self.evidence)

    def options(self, row: int) -> list[tuple[Pick, ...]]:
        """Best first."""
        analysis, forms = self.evidence.analysis, self._forms(row)
        alone: list[tuple[Pick, ...]] = [(Pick(row, form),) for form in forms]
        options, adjacent = in_context(analysis, row, forms), self._adjacent(row)
        if adjacent and self._context.is_named_just_before(row, forms[0]):
            options = [picks for picks in options if picks[-2:][0].row == row - 1] + adjacent
        elif (leans := not options or len(options[0]) > 1) and self._context.is_told(row, forms[0]):
            options = alone
        elif leans:
            # Context that opens on a pronoun of its own is worse than less context.
            code, options = analysis.language.code, self._in_context(row) or alone
            options.sort(key=lambda picks: len(picks) == 1 or opens_pointing_back(picks[0].text, code))
        sequel = self._rival(row) or self._sequel(row)
        return [self._with_denials(picks) for picks in [options[0] + sequel] * bool(sequel) + options]

    def follow_ups(self, row: int) -> list[tuple[Pick, ...]]:
        """The ways to print it after another answer."""
        code = self.evidence.analysis.language.code
        # A "however" would set it against the wrong sentence.
        unlinked = [form for form in self._forms(row) if not is_linked(form, code)]
        if unlinked and self._context.may_follow_any(row, self._forms(row)[0]):
            return [(Pick(row, form),) for form in unlinked]
        passages = (picks for picks in self._in_context(row) if len(picks) > 1)
        return [picks for picks in passages if not opens_pointing_back(picks[0].text, code)][:2]

    def _in_context(self, row: int) -> list[tuple[Pick, ...]]:
        """The least context first."""
        options = sorted(in_context(self.evidence.analysis, row, self._forms(row)), key=len)
        is_enough = not options or any(picks[-2:][0].row == row - 1 for picks in options)
        return options + self._adjacent(row) * is_enough

    def _adjacent(self, row: int) -> list[tuple[Pick, ...]]:
        """What the source puts side by side cannot mislead."""
        analysis = self.evidence.analysis
        before = (each for each in rows_before(analysis, row, 1) if analysis.selectable[each])
        firsts = (Pick(each, form) for each in before for form in self._forms(each))
        return [(first, Pick(row, form)) for first in firsts for form in self._forms(row)]

    def _forms(self, row: int) -> list[str]:
        forms = forms_of(self.evidence.analysis, row, self.settings.bold_trim)
        # Nobody wants a speaker's stutters back.
        is_spoken = self.evidence.analysis.sentences[row].speaker and len(forms) > 1
        return forms[bool(is_spoken) :] if self.settings.trim else forms[:1]

    def _rival(self, row: int) -> tuple[Pick, ...]:
        is_news = row in self.rival_of and not self.evidence.known.old[self.rival_of[row]]
        return next(iter(self.follow_ups(self.rival_of[row])), ()) if is_news else ()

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
