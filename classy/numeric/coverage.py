"""Budgeted maximum coverage: the choice of items that is worth most within a length."""

from dataclasses import dataclass

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, totals
from classy.numeric.program import Constraint, maximise

# Multiplications for each greedy step. Only for summaries of many hundred words does it leave some starts out.
_GREEDY_WORK = 4_000_000
# Up to this many items and open choices, listing the choices is quicker than the solver.
_MOST_LISTED_ITEMS = 22
_MOST_LISTED = 20_000


@dataclass(frozen=True)
class Coverage:
    """A choice earns each item's own value, and the weight of each term once. With no terms it is a knapsack."""

    values: Floats  # (items,)
    lengths: Ints  # (items,), above 0
    holds: Bools  # (items, terms)
    weights: Floats  # (terms,), not negative
    exclusive: Bools  # (groups, items): at most one item of each group
    budget: int

    def among(self, items: Ints) -> "Coverage":
        return Coverage(
            self.values[items],
            self.lengths[items],
            self.holds[items],
            self.weights,
            self.exclusive[:, items],
            self.budget,
        )

    @property
    def clashes(self) -> Bools:
        """(items, items): the pairs that cannot both be chosen. An item clashes with itself."""
        groups = self.exclusive.astype(np.float32)
        return (groups.T @ groups > 0) | np.eye(len(self.values), dtype=bool)


def best_choice(problem: Coverage, shortlist: int | None = None, nodes: int | None = None) -> Ints:
    """The chosen items, in rising order. The choice is optimal unless one of the two limits bites.

    Greedy search, begun from every item, gives the integer program its start. With `shortlist`, the program sees only
    about that many items: those of the best greedy choices. `nodes` limits its search; 0 leaves the greedy choice.
    """
    items = np.flatnonzero(problem.lengths <= problem.budget)
    if not len(items):
        return items
    problem = _simplified(problem.among(items))
    choices = _greedy_choices(problem)
    start = choices[0]
    if nodes == 0:
        return items[start]
    if shortlist and len(items) > shortlist:
        pooled = np.logical_or.accumulate(choices)
        kept = np.flatnonzero(pooled[max(int(np.searchsorted(pooled.sum(1), shortlist, "right")) - 1, 0)])
        items, start, problem = items[kept], start[kept], _simplified(problem.among(kept))
    best = _enumerated(problem, start)
    return items[_solved(problem, start, nodes) if best is None else best]


def _simplified(problem: Coverage) -> Coverage:
    """The same problem with fewer terms.

    A term that no two compatible items share joins its holders' own values, and terms with the same holders merge.
    """
    holds = problem.holds.astype(np.float32)
    shared = (((~problem.clashes).astype(np.float32) @ holds) * holds).any(0)
    values = problem.values + problem.holds @ np.where(shared, 0, problem.weights)
    terms = np.flatnonzero(shared & (problem.weights > 0))
    packed = np.ascontiguousarray(np.packbits(problem.holds[:, terms], axis=0).T)
    _, first, merged = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_index=True, return_inverse=True)
    weights = totals(merged, problem.weights[terms], len(first))
    return Coverage(values, problem.lengths, problem.holds[:, terms[first]], weights, problem.exclusive, problem.budget)


def _greedy_choices(problem: Coverage) -> Bools:
    """(starts, items): the choice that grows greedily from each item, best first. All of them grow at once."""
    clashes, holds = problem.clashes, problem.holds.T.astype(float)
    alone = problem.values + problem.weights @ holds
    starts = np.sort(best_first(alone / problem.lengths)[: max(1, _GREEDY_WORK // (holds.size + len(alone) ** 2))])
    count = len(starts)
    chosen, barred = starts[:, None] == np.arange(len(alone)), clashes[starts]
    unpaid = ~problem.holds[starts] * problem.weights
    room, worth = problem.budget - problem.lengths[starts], alone[starts]
    shortest = problem.lengths.min()
    while True:
        gains = np.where(barred | (problem.lengths > room[:, None]), 0, problem.values + unpaid @ holds)
        # An item that leaves too little room for any other costs all the room.
        costs = np.where(room[:, None] - problem.lengths < shortest, np.maximum(room[:, None], 1), problem.lengths)
        picks = np.round(gains / costs, 9).argmax(1)
        growing = np.flatnonzero(gains[np.arange(count), picks] > 0)
        if not len(growing):
            return chosen[best_first(worth)]
        picks = picks[growing]
        chosen[growing, picks] = True
        barred[growing] |= clashes[picks]
        unpaid[growing] *= ~problem.holds[picks]
        room[growing] -= problem.lengths[picks]
        worth[growing] += gains[growing, picks]


def _enumerated(problem: Coverage, start: Bools) -> Bools | None:
    """The optimum, by listing every choice that might yet beat `start`; None if those are too many."""
    if len(start) > _MOST_LISTED_ITEMS:
        return None
    alone = (problem.values + problem.holds @ problem.weights).clip(0)
    order = best_first(alone / problem.lengths)
    # A choice is the bits of one integer.
    bits = 1 << np.arange(len(start), dtype=np.int64)
    holders, clashes = bits @ problem.holds, problem.clashes @ bits
    to_beat = problem.values[start].sum() + problem.weights @ problem.holds[start].any(0) + 1e-6 * alone.max()
    lengths, gains = (np.append(0, np.cumsum(each[order])) for each in (problem.lengths, alone))
    choices, room, worth = np.zeros(1, np.int64), np.array([problem.budget]), np.zeros(1)
    for turn, item in enumerate(order.tolist(), 1):
        fits = (room >= problem.lengths[item]) & (choices & clashes[item] == 0)
        grown, terms = choices[fits], problem.holds[item]
        gain = problem.values[item] + (grown[:, None] & holders[terms] == 0) @ problem.weights[terms]
        choices = np.concatenate((choices, grown | bits[item]))
        room = np.concatenate((room, room[fits] - problem.lengths[item]))
        worth = np.concatenate((worth, worth[fits] + gain))
        # At best, the next items share no term and fill the room to the last word.
        hopeful = worth + np.interp(lengths[turn] + room, lengths, gains) - gains[turn] > to_beat
        choices, room, worth = choices[hopeful], room[hopeful], worth[hopeful]
        if not len(choices):
            return start
        if len(choices) > _MOST_LISTED:
            return None
    return choices[best_first(worth)[0]] & bits > 0


def _solved(problem: Coverage, start: Bools, nodes: int | None) -> Bools:
    count = len(problem.values)
    constraints = [Constraint(range(count), problem.lengths.tolist(), problem.budget)]
    groups = {tuple(np.flatnonzero(group).tolist()): None for group in problem.exclusive[problem.exclusive.sum(1) > 1]}
    constraints += [Constraint(group, [1] * len(group), 1) for group in groups]
    for term, holders in enumerate(problem.holds.T):
        held_by = holders.nonzero()[0].tolist()
        constraints.append(Constraint([*held_by, count + term], [-1] * len(held_by) + [1], 0))
    # Rounding keeps the solver's path the same where matrix products differ in their last digits.
    gains = np.concatenate((problem.values, problem.weights)).astype(float)
    gains = np.round(gains / (np.abs(gains).max() or 1), 6)
    paid = problem.holds[start].any(0)
    return maximise(gains, constraints, np.concatenate((start, paid)).astype(float), count, nodes)[:count] > 0
