"""What an update does once its sentences are chosen: it puts changes first, and accounts for all that it leaves out."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from classy.facts.index import Facts
from classy.language.lexicon import load_lexicon
from classy.language.tokens import content_stems, words_of
from classy.model import Replaced, Summary
from classy.numeric.arrays import best_first
from classy.scoring.evidence import Evidence
from classy.scoring.novelty import Novelty
from classy.settings import Settings
from classy.summarizers.classy.forms import forms_of, lean_of, readable
from classy.summarizers.classy.sections import Sections
from classy.summarizers.selection import KNOWN, REPEAT, Pick, Selection, cost
from classy.text.analysis import Analysis

_FILLING = "it retells what is known, and there was room after the news"
_HEADING = "it tells the next sentence from a known one in the same words"


def as_update(evidence: Evidence, selection: Selection, settings: Settings) -> Selection:
    analysis, novelty = evidence.analysis, evidence.analysis.derived(Novelty)
    if not analysis.known and not novelty.withheld:
        return selection
    selection = replace(selection, reasons=dict(selection.reasons))
    # CLASSY 2010 has no rules for the reader, and stays as it was published.
    if getattr(settings, "reading_rules", True):
        selection = replace(selection, picks=_without_reminders(analysis, selection.picks, novelty))
        if not (evidence.request.query or selection.stories):
            selection = replace(selection, picks=_changes_first(analysis, selection.picks, novelty))
        selection = _with_headings(evidence, selection, novelty)
        selection = _with_retellings(evidence, selection, novelty) if evidence.request.fill else selection
    picked = {pick.row for pick in selection.picks}
    for row in np.flatnonzero(novelty.old & analysis.selectable).tolist():
        if row not in picked and (novelty.repeated[row] or getattr(settings, "reading_rules", True)):
            selection.reasons[row] = _why_old(analysis, novelty, row) if evidence.request.explain else KNOWN
    return selection


def _without_reminders(analysis: Analysis, picks: list[Pick], novelty: Novelty) -> list[Pick]:
    """An old lead need not come back for "the company" where the reader has heard of nothing that it does not name."""
    known = analysis.known
    if not known or not any(novelty.old[pick.row] for pick in picks):
        return picks
    inner = np.delete(known.tokens, known.token_starts[:-1][known.token_counts > 0])
    names = {known.stems[term] for term in inner[known.is_name[inner]].tolist()}

    def is_needless(pick: Pick, following: Pick) -> bool:
        is_lead = novelty.old[pick.row] and analysis.selectable[pick.row] and not analysis.position[pick.row]
        is_clear = is_lead and len(analysis.documents) == 1 and not _has_pronoun_subject(analysis, following)
        return bool(is_clear and names) and names <= set(content_stems(pick.text, analysis.language))

    return [pick for pick, following in pairwise(picks) if not is_needless(pick, following)] + picks[-1:]


def _has_pronoun_subject(analysis: Analysis, pick: Pick) -> bool:
    """Or leans in any way but by an opening "its"."""
    lexicon, first = load_lexicon(analysis.language.code), "".join(words_of(pick.text)[:1])
    return bool(lean_of(analysis, *pick)) and not (first in lexicon.possessive and first in lexicon.thing_pronoun)


def _changes_first(analysis: Analysis, picks: list[Pick], novelty: Novelty) -> list[Pick]:
    """A sentence moves with those that it leans on or that lean on it. Under headings, all stay where they are."""
    if not novelty.changes or not analysis.selectable[[pick.row for pick in picks]].all():
        return picks
    passages: list[list[Pick]] = []
    for pick in picks:
        if not passages or not (
            novelty.old[passages[-1][-1].row]
            or lean_of(analysis, *pick)
            or _follows_on(analysis, passages[-1][-1], pick)
        ):
            passages.append([])
        passages[-1].append(pick)
    changes = [passage for passage in passages if any(pick.row in novelty.changes for pick in passage)]
    # One document's changes keep its order: the decision, and then the "related action".
    documents = [analysis.document_of[passage[-1].row] for passage in changes]
    ordered = sorted(
        changes, key=lambda passage: (documents.index(analysis.document_of[passage[-1].row]), passage[-1].row)
    )
    return [pick for passage in (*ordered, *(each for each in passages if each not in changes)) for pick in passage]


def _follows_on(analysis: Analysis, before: Pick, pick: Pick) -> bool:
    # `follow` offers a changed title as a sentence.
    is_title = analysis.sentences[before.row].paragraph < 0
    return before.row + 1 == pick.row and (is_title or analysis.derived(Facts).claim(pick.row).gist.needs_scene)


def _room(evidence: Evidence, picks: list[Pick]) -> int:
    return evidence.request.words - sum(cost(evidence.analysis, pick) for pick in picks)


def _with_headings(evidence: Evidence, selection: Selection, novelty: Novelty) -> Selection:
    """Known words under another heading are news only with that heading, if it is not yet in brackets before them."""
    analysis, picks, room = evidence.analysis, [], _room(evidence, selection.picks)
    printed = {pick.row for pick in selection.picks}
    for pick in selection.picks:
        is_news = analysis.selectable[pick.row] and not novelty.old[pick.row]
        if is_news and not pick.text.startswith("[") and novelty.has_moved(pick.row):
            start = int(analysis.document_starts[analysis.document_of[pick.row]])
            for row in (start + np.flatnonzero(analysis.is_heading[start : pick.row])[-1:]).tolist():
                heading = Pick(row, analysis.sentences[row].text)
                if row not in printed and cost(analysis, heading) <= room:
                    picks.append(heading)
                    printed.add(row)
                    room -= cost(analysis, heading)
                    selection.reasons[row] = _HEADING
        picks.append(pick)
    return replace(selection, picks=picks)


def _with_retellings(evidence: Evidence, selection: Selection, novelty: Novelty) -> Selection:
    """The best that fit, in the documents' order, and one for each known sentence."""
    analysis, room = evidence.analysis, _room(evidence, selection.picks)
    rows, printed = np.flatnonzero(novelty.retold), {pick.row for pick in selection.picks}
    passages: dict[str, list[Pick]] = {}
    for row in rows[best_first(selection.scores[rows])].tolist():
        text = analysis.sentences[row].text
        if row in printed or text in passages:
            continue
        options = readable(analysis, row, forms_of(analysis, row))[0] or [(Pick(row, forms_of(analysis, row)[0]),)]
        for option in options:
            picks = analysis.derived(Sections).labelled([pick for pick in option if pick.row not in printed])
            if (words := sum(cost(analysis, pick) for pick in picks)) <= room:
                passages[text], room, selection.reasons[row] = picks, room - words, _FILLING
                printed.update(pick.row for pick in picks)
                break
    added = sorted(pick for passage in passages.values() for pick in passage)
    last_story = {pick.row: selection.story_of[selection.picks[-1].row] for pick in added if selection.story_of}
    return replace(selection, picks=selection.picks + added, story_of=selection.story_of | last_story)


def _why_old(analysis: Analysis, novelty: Novelty, row: int) -> str:
    if row in novelty.withheld:
        return novelty.withheld[row]
    earlier = novelty.told_by(row)
    if earlier is None:
        return KNOWN
    told = _known_statement(analysis, earlier)
    return f"{'it retells what is known' if novelty.retold[row] else KNOWN}: “{told.text}” ({told.document})"


def _known_statement(analysis: Analysis, row: int) -> Replaced:
    known = analysis.known
    assert known
    return Replaced(known.sentences[row].text, known.documents[known.document_of[row]].id)


def with_news(summary: Summary, evidence: Evidence, selection: Selection) -> Summary:
    analysis, novelty = evidence.analysis, evidence.analysis.derived(Novelty)
    if not analysis.known:
        return summary
    sentences = []
    for sentence, pick in zip(summary.sentences, selection.picks, strict=True):
        earlier = novelty.replaced(pick.row)
        replaces = None if earlier is None else _known_statement(analysis, earlier)
        sentences.append(replace(sentence, is_new=not novelty.old[pick.row], replaces=replaces))
    shown = {analysis.sentences[pick.row].text for pick in selection.picks}
    shown |= {analysis.sentences[row].text for row, reason in selection.reasons.items() if reason == REPEAT}
    # What does not bear on the question has no score, and was not short of room.
    bears = selection.scores > 0 if evidence.request.query else analysis.selectable
    waiting, retold = (
        len({analysis.sentences[row].text for row in np.flatnonzero(rows).tolist()} - shown)
        for rows in (analysis.selectable & bears & ~novelty.old, novelty.retold)
    )
    known = analysis.known.documents
    return replace(summary, sentences=tuple(sentences), is_update=True, known=known, waiting=waiting, retold=retold)
