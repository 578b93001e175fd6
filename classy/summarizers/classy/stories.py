"""With no question, documents on several stories are summarized a story at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from classy.model import Story
from classy.numeric.arrays import Ints
from classy.scoring.evidence import Evidence
from classy.scoring.stories import beside_their_kin, heading_of, stories_in
from classy.summarizers.selection import Selection, cost, joined
from classy.text.analysis import Analysis, narrowed

NO_ROOM_FOR_STORY = "its story had no room"

# A story's first sentence gets as many words as its shortest lead has, within these bounds.
_LEAST_OPENING = 18
_MOST_OPENING = 40
# Failures to fit a story into the last few words, after which the rest are not tried.
_MOST_MISSES = 3
_SHORTEST = 9  # words worth trying a story with
# Further stories without room go by their first document's name.
_MOST_HEADED = 30


def by_story(evidence: Evidence, select: Callable[[Evidence], Selection]) -> Selection:
    """What `select` takes from each story, largest story first; or from all the documents, if they are one story."""
    analysis = evidence.analysis
    if not (stories := stories_in(analysis)):
        return select(evidence)
    rows = [analysis.rows_of(documents) for documents in stories]

    @cache
    def part(story: int) -> Analysis:
        return narrowed(analysis, rows[story])

    # A story that changes what the reader knows comes first, and one with no news is none of this summary's.
    changes = set(evidence.known.changes)
    ranked = sorted(range(len(rows)), key=lambda story: changes.isdisjoint(rows[story].tolist()))
    is_news = analysis.selectable & ~evidence.known.old
    ranked = [story for story in ranked if is_news[rows[story]].any()]
    if not ranked:
        return select(evidence)
    selections = _within_budget(
        [part(story) for story in ranked[: evidence.request.words // _SHORTEST + 1]], evidence, select
    )

    chosen = {story: each for story, each in zip(ranked, selections, strict=False) if each and each.picks}
    told = list(chosen)
    if len(told) > 2:
        told = [told[place] for place in beside_their_kin(analysis, [stories[story] for story in told])]
    pieces = [(rows[story], chosen[story]) for story in told]
    story_of = {int(own[pick.row]): number for number, (own, each) in enumerate(pieces, 1) for pick in each.picks}
    untold = [story for story in ranked if story not in told]
    whole = joined(pieces, len(analysis.sentences))
    reasons = {row: NO_ROOM_FOR_STORY for story in untold for row in rows[story][is_news[rows[story]]].tolist()}
    found = []
    for number, story in enumerate(told + untold, 1):
        documents = [analysis.documents[index] for index in stories[story].tolist()]
        heading = (
            heading_of(part(story)) if number <= len(told) + _MOST_HEADED else documents[0].title or documents[0].id
        )
        found.append(Story(number, heading, tuple(document.id for document in documents), number <= len(told)))
    return replace(
        whole, reasons=reasons | whole.reasons, stories=tuple(found) if len(found) > 1 else (), story_of=story_of
    )


def _within_budget(
    stories: list[Analysis], evidence: Evidence, select: Callable[[Evidence], Selection]
) -> list[Selection | None]:
    """The lesser stories choose first, and what they leave goes to the greater ones."""
    shares, room = _shares(stories, evidence.request.words), evidence.request.words
    selections: list[Selection | None] = [None] * len(stories)

    def tell(story: int, words: int) -> int:
        selection = selections[story] = select(Evidence(stories[story], replace(evidence.request, words=words)))
        return sum(cost(stories[story], pick) for pick in selection.picks)

    for story in reversed(range(len(shares))):
        words = max(shares[story] * room // shares[: story + 1].sum(), 1)
        used = tell(story, int(words)) if room else 0
        # None of its sentences is that short: the others give up what they have beyond an opening.
        if not used and (most := room - _LEAST_OPENING * story) > words:
            used = tell(story, min(most, words + _MOST_OPENING))
        room -= used
    misses = 0
    for story in range(len(shares), len(stories)):
        if room < _SHORTEST or misses == _MOST_MISSES:
            break
        used = tell(story, min(room, _MOST_OPENING))
        room, misses = room - used, misses + (not used)
    return selections


def _shares(stories: list[Analysis], budget: int) -> Ints:
    """The words of each of the first stories, as many as can have a sentence. Beyond that, more documents earn more."""
    stories = stories[: max(budget // _LEAST_OPENING, 1)]
    sizes = np.array([story.token_counts[story.selectable].sum() for story in stories])
    leads = np.array([story.token_counts[story.selectable & (story.position == 0)].min() for story in stories])
    shares = np.minimum(leads.clip(_LEAST_OPENING, _MOST_OPENING), sizes).astype(float)
    claims = np.array([len(story.documents) for story in stories]) ** 0.75
    while (spare := budget - shares.sum()) >= 1 and (wanting := shares < sizes).any():
        shares = np.minimum(shares + spare * claims * wanting / claims[wanting].sum(), sizes)
    return np.ceil(shares).astype(int)
