"""What a question asks of the choice among the passages that bear on it."""

from functools import cache

import numpy as np

from classy.scoring.answers.disputes import Disputes
from classy.scoring.evidence import Evidence
from classy.settings import ClassySettings
from classy.summarizers.classy.answer_opening import Opening
from classy.summarizers.classy.answering import Plan
from classy.summarizers.classy.pool import Focus
from classy.summarizers.selection import KNOWN, cost

# Where the best answer is known already or has no room, another may open if it has this share of its chance.
_STAND_IN = 0.15
# An answer that can open the summary beats one that must follow its context, if it has this share of its chance.
_ALONE = 0.6
NEEDS = "the answer needs "


def focus_for(part: Evidence, plan: Plan, settings: ClassySettings) -> Focus:
    """`part` holds the rows that the plan has seen."""
    rows, answers = (np.searchsorted(plan.seen, each) for each in (plan.rows, plan.answers))
    chances = plan.chances
    rival_of = {} if plan.rival is None else {int(answers[0]): int(np.searchsorted(plan.seen, plan.rival))}
    opening = Opening(part, settings, chances, rival_of)
    openings = cache(opening.options)
    # The rival may be the figure that the answer changes.
    answers = answers[(chances[answers] >= _STAND_IN * chances.max()) & ~np.isin(answers, list(rival_of.values()))]
    if len(answers) > 1 and chances[answers[0]] < 1 and openings(int(answers[0]))[0][0].row != answers[0]:
        others = answers[chances[answers] >= _ALONE * chances[answers[0]]].tolist()
        first = next((row for row in others if openings(row)[0][0].row == row), answers[0])
        answers = np.append(first, answers[answers != first])
    return Focus(
        rows,
        answers,
        chances if len(answers) else None,
        plan.narrowness,
        denial_of=part.analysis.derived(Disputes).denial_of,
        openings=openings,
        follow_ups=opening.follow_ups,
    )


def without_room(part: Evidence, focus: Focus) -> dict[int, str]:
    """If a narrow question's answers are all known or too long, why each is left out: a lesser row would mislead."""
    if not focus.is_narrow:
        return {}
    reasons = {}
    for row in focus.answers.tolist():
        if part.known.old[row]:
            reasons[row] = KNOWN
            continue
        words = min(sum(cost(part.analysis, pick) for pick in picks) for picks in focus.openings(row))
        if words <= part.request.words:
            return {}
        reasons[row] = f"{NEEDS}{words} words"
    # A correction is news, though it is worded unlike the question.
    return {} if np.isin(list(part.known.changes), focus.rows).any() else reasons
