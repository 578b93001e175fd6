"""Weighted set cover. `sets[i]` holds the elements that set i covers; every element of any set must be covered."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from classy.numeric.program import Constraint, maximise


def indispensable(sets: Sequence[frozenset[int]]) -> list[int]:
    """The sets that alone hold some element."""
    holders = Counter(element for elements in sets for element in elements)
    return [index for index, elements in enumerate(sets) if any(holders[element] == 1 for element in elements)]


def greedy_cover(sets: Sequence[frozenset[int]], costs: Sequence[float], given: Collection[int] = ()) -> list[int]:
    """`given`, then repeatedly the set of least cost per new element (Chvátal 1979). Ties go to the earlier set.

    Then a set replaces any chosen subsets of it that cost more together, and sets that have become needless go.
    """
    holders = Counter(element for index in given for element in sets[index])
    chosen = []
    queue = [(costs[index] / len(elements), index) for index, elements in enumerate(sets) if elements]
    heapq.heapify(queue)
    while queue:
        price, index = heapq.heappop(queue)
        if new := sum(not holders[element] for element in sets[index]):
            if costs[index] / new > price:
                heapq.heappush(queue, (costs[index] / new, index))
            else:
                chosen.append(index)
                holders.update(sets[index])
    chosen = _with_wholes_for_parts(chosen, sets, costs)
    holders = Counter(element for index in (*given, *chosen) for element in sets[index])
    cover = set(given)
    for index in sorted(chosen, key=lambda index: (costs[index], index), reverse=True):
        if all(holders[element] > 1 for element in sets[index]):
            holders.subtract(sets[index])
        else:
            cover.add(index)
    return sorted(cover)


def _with_wholes_for_parts(chosen: list[int], sets: Sequence[frozenset[int]], costs: Sequence[float]) -> list[int]:
    owner = {element: index for index in chosen for element in sets[index]}
    cover = set(chosen)
    for index, elements in enumerate(sets):
        parts = {part for part in {owner.get(one, -1) for one in elements} & cover if sets[part] < elements}
        if sum(costs[part] for part in parts) > costs[index]:
            cover -= parts
            cover.add(index)
    return list(cover)


def exact_cover(sets: Sequence[frozenset[int]], costs: Sequence[float], given: Collection[int] = ()) -> list[int]:
    """`given`, and the cheapest sets that cover the rest."""
    covered = frozenset().union(*(sets[index] for index in given))
    candidates = [index for index, elements in enumerate(sets) if elements - covered]
    if not candidates:
        return sorted(given)
    holders = defaultdict(list)
    for variable, index in enumerate(candidates):
        for element in sorted(sets[index] - covered):
            holders[element].append(variable)
    constraints = [Constraint(variables, [-1] * len(variables), -1) for variables in holders.values()]
    start = np.isin(candidates, greedy_cover(sets, costs, given)).astype(float)
    taken = maximise(-np.array(costs, float)[candidates], constraints, start, len(candidates))
    return sorted({*given, *np.array(candidates)[taken > 0].tolist()})
