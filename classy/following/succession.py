"""What later statements do to those that are still unread."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from classy.following.history import UNREAD, History, Statement
from classy.following.schema import Status
from classy.scoring.comparison import Counterparts

# What is not found to be superseded within this many pairs is looked at again, thoroughly, before it is served.
_MOST_PAIRS = 200
_MOST_REVISIONS = 30


class Succession(NamedTuple):
    superseded: set[Statement]  # a later statement corrects them
    doubles: set[Statement]  # a later call has brought them again, word for word
    revising: set[Statement]  # they change an unread statement, which is as much a change as any


def succession(history: History, statements: Sequence[Statement], is_thorough: bool) -> Succession:
    every = sorted(set(statements), key=lambda each: (each.call, each.document, each.start, each.id))
    found = Succession(set(), set(), set())
    if len({each.document for each in every}) < 2:
        return found
    analysis, is_unread = history.analysis(every), np.array([each.status in UNREAD for each in every], bool)
    comparison = Counterparts(analysis, analysis, is_unread, lambda row: history.setting(every[row]))
    pairs = [(row, later) for row, later in comparison.alike if history.is_later(every[later], every[row])]
    for number, (row, later) in enumerate(pairs if is_thorough else pairs[:_MOST_PAIRS]):
        if every[row] not in found.superseded and comparison.corrects(later, row):
            found.superseded.add(every[row])
            found.revising.add(every[later])
        elif number < _MOST_REVISIONS and is_unread[later] and comparison.revises(later, row):
            found.revising.add(every[later])
    standing = [(row, each) for row, each in enumerate(every) if is_unread[row] and each not in found.superseded]
    last_call = {each.text: each.call for _, each in standing}
    found.doubles.update(
        each
        for row, each in standing
        if each.status != Status.RETURNED
        and each.call < last_call[each.text]
        and any(every[later].call > each.call and is_unread[later] for later in comparison.copies(row))
    )
    return found
