"""The order in which chosen sentences are read: the costs of the tour."""

import numpy as np

from classy.language.tokens import words_of
from classy.numeric.arrays import Bools, Floats, Ints, best_first, used_columns
from classy.numeric.clusters import linked_groups
from classy.numeric.tour import short_path
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.chronology import days_spanned, earlier
from classy.summarizers.classy.names import Names
from classy.summarizers.classy.pool import Pool
from classy.summarizers.classy.reading import Reading
from classy.summarizers.classy.words import ReadingWords
from classy.text.analysis import Analysis

_SAME_DOCUMENT = 1.6
# The fines for telling a later event before an earlier one
# of its thread, for a reply before its charge, for a detail before the broader statement, and for a surname before
# the full name.
_OUT_OF_TIME = 3.0
_REPLY_FIRST = 1.0
_DETAIL_FIRST = 1.2
_SURNAME_FIRST = 0.4
# Across threads, time counts for less. A step to another thread, or to another document, costs more.
_OTHER_THREAD = 0.4
_NEW_THREAD = 1.2
_NEW_DOCUMENT = 0.6
# Sentences are of one thread if they are this alike, or more alike than this percentile of the pairs.
_ONE_THREAD = 0.25
_LINKED = 70
# Reports within this many days follow one event, which is best told as it happened.
_ONE_EVENT = 75
# An opening gains this share for coming before all else in time. An update needs no introduction, and starts there.
_EARLIEST, _EARLIEST_IN_UPDATE = 0.6, 30


def classic_order(evidence: Evidence, pool: Pool, chosen: Ints, scores: Floats) -> Ints:
    """CLASSY's order of the `chosen` candidates: the best first, then a short path by the terms that they share."""
    analysis = evidence.analysis
    chosen = chosen[np.argsort(pool.rows[pool.group_of[chosen]])]
    rows = pool.rows[pool.group_of[chosen]]
    likeness = _cosines(used_columns(analysis.content[rows])[1])
    documents = analysis.document_of[rows]
    distances = 1 - likeness * np.where(documents[:, None] == documents, _SAME_DOCUMENT, 1)
    return chosen[short_path(distances, best_first(scores[rows])[0], evidence.request.seed)]


def reading_order(evidence: Evidence, pool: Pool, chosen: Ints, reading: Reading, names: Bools) -> Ints:
    """The answer, a correction or the main event first; then thread by thread, as things happened.

    `names[a, b]` tells that `chosen[a]` names something that `chosen[b]` takes as known.
    """
    analysis = evidence.analysis
    by_row = np.argsort([pool.candidates[index].picks[0].row for index in chosen])
    chosen, names = chosen[by_row], names[np.ix_(by_row, by_row)]
    groups = pool.group_of[chosen]
    rows = pool.rows[groups]
    is_free = ~names.any(0)
    changes = [] if evidence.question.is_asked else list(evidence.known.changes)
    urgency = 2 * (pool.has_answer & (chosen == 0)) + np.isin(rows, changes)
    same_document = np.equal.outer(analysis.document_of[rows], analysis.document_of[rows])
    if same_document.all():
        return chosen[_named_first(np.argsort(-urgency, kind="stable"), names)]

    likeness = _likeness(evidence, pool, chosen, same_document)
    threads = linked_groups(likeness, min(_ONE_THREAD, float(np.percentile(likeness[~same_document], _LINKED))))
    thread = (threads[:, None] == threads) | (0 < days_spanned(analysis, rows) <= _ONE_EVENT)
    breadth = reading.opening[chosen] + 1e-6 * reading.density[groups]
    # fines[a, b] is for having a after b. Each sentence has several others to be out of order with.
    before = earlier(analysis, rows, reading.content.told_in(groups))
    fines = _OUT_OF_TIME * before * np.where(thread, 1, _OTHER_THREAD) + _DETAIL_FIRST * np.subtract.outer(
        breadth, breadth
    ).clip(0)
    fines = fines * ~same_document * 2 / len(rows)
    charges = _charges(analysis, pool, chosen, likeness)
    fines += (_REPLY_FIRST * charges + _SURNAME_FIRST * _introduces(analysis, pool, chosen)) * ~same_document
    # A document's own order is the one that its writer made readable.
    fines += len(rows) * np.triu(same_document, 1) + len(rows) ** 3 * (np.greater.outer(urgency, urgency) + names)
    merit = breadth * np.where(charges.any(0), 0.4, 1) * np.where(np.triu(same_document, 1).any(0), 0.7, 1)
    merit *= 1 + (_EARLIEST_IN_UPDATE if analysis.known else _EARLIEST) * before.mean(1)
    distances = 2 * (1 - likeness) + _NEW_THREAD * ~thread + _NEW_DOCUMENT * ~same_document
    first = int(np.lexsort((-merit.round(9), ~is_free, -urgency))[0])
    return chosen[_named_first(short_path(distances, first, evidence.request.seed, fines), names)]


def _cosines(vectors: Floats) -> Floats:
    shared = vectors @ vectors.T
    sizes = np.sqrt(np.maximum(shared.diagonal(), 1))
    return shared / np.outer(sizes, sizes)


def _likeness(evidence: Evidence, pool: Pool, chosen: Ints, same_document: Bools) -> Floats:
    """How far two candidates are of one thread, by their own words and by their documents'."""
    analysis, weights = evidence.analysis, np.sqrt(evidence.rarity.clip(0))
    stems = pool.terms < len(weights)
    own = _cosines(pool.holds[chosen][:, stems] * weights[pool.terms[stems]])
    documents = analysis.document_of[pool.rows[pool.group_of[chosen]]]
    starts = analysis.token_starts[analysis.document_starts]
    counts = [
        np.bincount(analysis.tokens[starts[each] : starts[each + 1]], minlength=len(weights)) for each in documents
    ]
    spread = np.log((len(analysis.documents) + 1) / analysis.document_counts[: len(weights)].clip(1))
    around = _cosines(np.sqrt(counts) * (spread * weights))
    return own + 0.6 * np.where(same_document, 0.6, around.clip(max=0.5))


def _charges(analysis: Analysis, pool: Pool, chosen: Ints, likeness: Floats) -> Bools:
    """(chosen, chosen): the second is a reply, and the first is the likeliest thing that it replies to."""
    replies = ReadingWords.of(analysis.language.code).reply
    is_reply = np.array([not replies.isdisjoint(words_of(pool.candidates[index].text)) for index in chosen])
    charges = likeness * ~is_reply[:, None]
    return is_reply & (charges == charges.max(0)) & (charges > _ONE_THREAD / 2)


def _introduces(analysis: Analysis, pool: Pool, chosen: Ints) -> Floats:
    """(chosen, chosen): the first gives in full a name that the second uses bare. One such is enough."""
    names = analysis.derived(Names)
    found = [
        [each.name for pick in pool.candidates[index].picks for each in names.mentions(pick.text)] for index in chosen
    ]
    full = [{word for name in own if len(name) > 1 for word in name} for own in found]
    bare = [{name[0] for name in own if len(name) == 1} - given for own, given in zip(found, full, strict=True)]
    introduces = np.array([[not given.isdisjoint(used) for used in bare] for given in full])
    return introduces / introduces.sum(0).clip(1)


def _named_first(order: Ints, names: Bools) -> Ints:
    """The same order, but a sentence waits until what it takes as known has been named."""
    turns = np.argsort(order)
    return np.argsort(np.maximum(turns, (names * (turns[:, None] + 0.5)).max(0)) + turns / (4 * len(order)))
