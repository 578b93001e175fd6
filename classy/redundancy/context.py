"""The repeats that must stay, lest a kept sentence stand under the wrong heading or after the wrong subject."""

from collections.abc import Sequence
from dataclasses import replace

from classy.facts.claim import Claim
from classy.facts.index import Facts
from classy.facts.relations import same_setting, supports
from classy.model import Sentence, Use

_REACH = 6  # sentences


def needed_context(sentences: Sequence[Sentence], document_starts: set[int], facts: Facts, kept: set[int]) -> set[int]:
    """`facts` has a row for each sentence."""
    shown: list[int] = []
    headings: list[int] = []  # the run of headings that opens the current section
    shown_headings: list[str] = []
    first = 0  # of the section's text
    for row, sentence in enumerate(sentences):
        if row in document_starts:
            headings, first = [], row
        if sentence.heading:
            headings, first = [*headings, row] if first == row else [row], row + 1
        if row not in kept:
            continue
        if (texts := [sentences[each].text for each in headings]) != shown_headings:
            shown += [each for each in headings if each != row and each not in shown[-len(headings) :]]
            shown_headings = texts
        gap = range(max(shown[-1] + 1 if shown else 0, first, row - _REACH), row)
        if gap and facts.claim(row).gist.needs_scene:
            earlier = [facts.claim(each) for each in shown[-_REACH:]]
            missing = [each for each in gap if sentences[each].use != Use.IGNORE]
            shown += _least(facts, row, earlier, missing)
        shown.append(row)
    return set(shown) - kept


def _least(facts: Facts, row: int, earlier: list[Claim], missing: list[int]) -> list[int]:
    """As few of the last `missing` rows as make the row say after `earlier` what it says in its own place."""
    claim = facts.claim(row)
    for start in range(len(missing), 0, -1):
        before = [*earlier, *map(facts.claim, missing[start:])][::-1]
        if claim.gist.points_back:
            # A pronoun takes the nearest sentence that has none.
            ours, own = (
                next((one for one in each if not one.gist.points_back), None)
                for each in (before, map(facts.claim, missing[::-1]))
            )
            if ours and own and supports(ours, own):
                return missing[start:]
        elif before and claim.setting:
            moved = claim.setting._replace(before=tuple(one.text for one in before), in_paragraph=0, document="")
            if same_setting(claim, replace(claim, setting=moved._replace(after=()))):
                return missing[start:]
    return missing
