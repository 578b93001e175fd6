"""Solving the integer program, and telling what became of each candidate."""

from dataclasses import dataclass, replace

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints
from classy.numeric.coverage import Coverage, best_choice
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.forms import named
from classy.summarizers.classy.introductions import introduced
from classy.summarizers.classy.ordering import reading_order
from classy.summarizers.classy.pool import Pool
from classy.summarizers.classy.reading import Reading
from classy.summarizers.classy.sections import Sections
from classy.summarizers.selection import ADDS_LITTLE, CONTEXT, NO_ROOM, OVERLAP, Pick, cost

# The program sees this many candidates, and one more for every ten words. Larger programs choose no better.
_SHORTLIST = 5
# How often it is solved again to make room for full names. After that, those that do not fit are left out.
_RETRIES = 2


@dataclass(frozen=True)
class Program:
    evidence: Evidence
    pool: Pool
    problem: Coverage
    prices: Floats  # per candidate: what it must add to be chosen
    relief: Floats  # per candidate: what it gains if the lead of its document is chosen
    # By the reading rules, spare words go to candidates that have no price, but to one at most of each of these groups.
    close: Bools | None
    settings: ClassySettings
    is_narrow: bool  # a narrow question offers so few rows that the program sees them all

    def choice(self, offered: Bools | bool = True, reserved: int = 0) -> Ints:
        """The best of the `offered` candidates, beside the answer, that leave `reserved` words. Never none."""
        problem = replace(self.problem, values=self.problem.values - self.prices, budget=self.problem.budget - reserved)
        chosen: Ints = np.arange(int(self.pool.has_answer))
        chosen = (
            self._around_leads(problem, chosen, offered)
            if self.relief.any()
            else self._extended(problem, chosen, offered)
        )
        stands_alone = np.array([not candidate.needs for candidate in self.pool.candidates])
        worth = (self.problem.values + self.problem.holds @ self.problem.weights).clip(0) * stands_alone
        if not len(chosen) and worth.any():
            chosen = np.array([worth.argmax()])
        words = replace(problem, values=problem.lengths * (worth + 1e-9), weights=problem.weights * 0)
        if not len(chosen):
            # Nothing scores, as in a table of figures.
            return self._extended(replace(words, values=problem.lengths * 1.0), chosen, stands_alone)
        if self.close is None:
            return chosen
        words = replace(words, exclusive=np.concatenate((problem.exclusive, self.close)))
        return self._extended(words, chosen, stands_alone & (self.prices == 0))

    def _around_leads(self, problem: Coverage, chosen: Ints, offered: Bools | bool) -> Ints:
        """The leads of a greedy choice stay, and the program chooses the rest, knowing which sentences they anchor."""
        chosen = self._extended(problem, chosen, offered, nodes=0)
        analysis, pool = self.evidence.analysis, self.pool
        firsts = np.array([each.picks[0].row for each in pool.candidates])
        stays = analysis.position[firsts[chosen]] == 0
        is_anchored = np.isin(analysis.document_of[firsts], analysis.document_of[firsts[chosen[stays]]])
        stays[: pool.has_answer] = True
        return self._extended(
            replace(problem, values=problem.values + self.relief * is_anchored), chosen[stays], offered
        )

    def _extended(self, problem: Coverage, chosen: Ints, offered: Bools | bool, nodes: int | None = None) -> Ints:
        budget = problem.budget - int(problem.lengths[chosen].sum())
        rest = replace(problem, weights=problem.weights * ~problem.holds[chosen].any(0), budget=budget)
        clashing = problem.exclusive[problem.exclusive[:, chosen].any(1)].any(0)
        items = np.flatnonzero(offered & ~clashing & (rest.values + rest.holds @ rest.weights > 0))
        if not (problem.lengths[items] <= budget).any():
            return chosen
        nodes = int(self.settings.nodes) if nodes is None else nodes
        shortlist = _SHORTLIST + budget // 10 if self.settings.coverage and not self.is_narrow else None
        return np.append(chosen, items[best_choice(rest.among(items), shortlist, nodes)])

    def readable_choice(self, reading: Reading) -> tuple[Ints, list[Pick]]:
        """The chosen candidates in reading order, and their sentences as printed, with names in full."""
        analysis, request = self.evidence.analysis, self.evidence.request
        asked, reserved = f"{request.title} {request.query}", 0
        labelled = analysis.derived(Sections).labelled
        offered = np.ones(len(self.pool.candidates), bool)
        for _ in range(_RETRIES + 1):
            chosen, names, offered = self._choice_with_referents(offered, reserved)
            chosen = reading_order(self.evidence, self.pool, chosen, reading, names)
            plain = _interleaved([self.pool.candidates[index].picks for index in chosen], self.pool.has_answer)
            picks = labelled(introduced(analysis, plain, asked))
            excess = sum(cost(analysis, pick) for pick in picks) - request.words
            if excess <= 0:
                return chosen, picks
            room = request.words - int(self.pool.lengths[chosen].sum())
            if len(chosen) == 1 and self.pool.has_answer:
                break
            reserved = room + excess
        return chosen, labelled(introduced(analysis, plain, asked, room))

    def _choice_with_referents(self, offered: Bools, reserved: int) -> tuple[Ints, Bools, Bools]:
        """A choice that names all that its candidates take as known; which names for which; what is still offered."""
        analysis, candidates = self.evidence.analysis, self.pool.candidates
        while True:
            chosen = self.choice(offered, reserved)
            needs = [candidates[index].needs for index in chosen]
            names = np.zeros((len(chosen), len(chosen)), bool)
            if not any(needs):
                return chosen, names, offered
            keys = frozenset().union(*(each.needs for each in candidates))
            namers: dict[str, int] = {}
            for place in np.argsort(self.pool.rows[self.pool.group_of[chosen]])[::-1].tolist():
                if not needs[place]:
                    namers |= dict.fromkeys(named(analysis, candidates[chosen[place]].picks, keys), place)
            if all(each <= namers.keys() for each in needs):
                for place, each in enumerate(needs):
                    names[[namers[key] for key in each], place] = True
                return chosen, names, offered
            offered = offered & np.array([each.needs <= namers.keys() for each in candidates])


def _interleaved(passages: list[tuple[Pick, ...]], has_answer: bool) -> list[Pick]:
    """A passage may skip sentences of its source. If the next one is among those, it takes its place there."""
    runs: list[list[Pick]] = []
    for passage in passages:
        if len(runs) > has_answer and runs[-1][0].row < passage[0].row < runs[-1][-1].row:
            runs[-1] = sorted([*runs[-1], *passage])
        else:
            runs.append(list(passage))
    return [pick for run in runs for pick in run]


def outcome(program: Program, chosen: Ints, picks: list[Pick]) -> tuple[dict[int, str], dict[int, int]]:
    """Why each pooled row was dropped and, where it is asked for, the chosen row that stood in its way."""
    pool, problem = program.pool, program.problem
    reasons, instead = pool.reasons | dict.fromkeys(pool.rows.tolist(), NO_ROOM), dict(pool.instead)
    printed = [pick.row for pick in picks]
    if program.evidence.request.explain:
        rows = pool.uses[0]
        # The exclusions after the first are of two rows each, and these name a chosen one.
        exclusions = problem.exclusive[len(rows) :]
        unpaid = problem.weights * ~problem.holds[chosen].any(0)
        adds = problem.values - program.prices + problem.holds @ unpaid
        room = problem.budget - pool.lengths[chosen].sum()
        is_word = pool.terms < len(program.evidence.rarity)
        words = pool.holds[:, is_word]
        shared = words * program.evidence.rarity[pool.terms[is_word]] @ words[chosen].T
        for row, index in zip(pool.rows.tolist(), pool.shortest.tolist(), strict=True):
            clashing = exclusions[exclusions[:, index]][:, chosen].any(0)
            rival = chosen[np.lexsort((-shared[index].round(9), ~clashing))[0]]
            adds_little = adds[index] <= 0 or pool.lengths[index] <= room
            reasons[row] = OVERLAP if clashing.any() else ADDS_LITTLE if adds_little else NO_ROOM
            instead[row] = pool.candidates[rival].row
    reasons |= dict.fromkeys(printed, CONTEXT)
    for index in chosen:
        del reasons[pool.candidates[index].row]
    return reasons, instead
