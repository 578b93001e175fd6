"""CLASSY: oracle, pool, update projection, LSI, pivoted QR, integer program, ordering."""

from dataclasses import replace

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, used_columns
from classy.numeric.coverage import Coverage, best_choice
from classy.numeric.lsi import smoothed
from classy.numeric.nmf import explained
from classy.numeric.qr import pivots
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import Oracle, approximate_oracle
from classy.settings import ClassySettings
from classy.summarizers.candidates import Candidate, Pool
from classy.summarizers.ordering import by_overlap, in_source_order, names_first
from classy.summarizers.reading import Surnames, overlapping
from classy.summarizers.selection import NO_ROOM, REPEAT, Selection
from classy.summarizers.whole import whole_input

SETTINGS = ClassySettings

import os

P = dict(short=24, nodes=50, fill=0.15, bare=0.85, overlap=0.6)


def select(evidence: Evidence, settings: ClassySettings) -> Selection:
    oracle = approximate_oracle(evidence, settings)
    if whole := whole_input(evidence, oracle.rows):
        return whole
    pool = Pool(evidence, oracle.rows, settings)
    if not pool.groups:
        # Notes and lists have no sentence that passes. Their best lines still beat an empty page.
        pool = Pool(evidence, oracle.rows, replace(settings, least_terms=0, reading_rules=False))
    if not pool.groups:
        return Selection([], oracle.rows, pool.reasons)
    analysis = evidence.analysis
    candidates = [candidate for group in pool.groups for candidate in group]
    group_of = np.repeat(np.arange(len(pool.groups)), [len(group) for group in pool.groups])
    lengths = np.array([candidate.words for candidate in candidates])
    terms, holds = used_columns(analysis.terms_in([_text(evidence, candidate) for candidate in candidates]))
    weights = oracle.terms[terms]
    shortest = np.flatnonzero(np.diff(group_of, append=-1))
    rows = np.array([group[0].row for group in pool.groups])

    if settings.coverage:
        matrix = holds[shortest] * weights
    else:
        matrix = holds[shortest] * (weights > 0)
        if P.get("w"):
            matrix = matrix * weights ** P["w"]
        matrix *= (oracle.rows[rows] / np.maximum(matrix.sum(1), 1e-9))[:, None]
    if analysis.known and settings.update_weight:
        fresh = np.maximum(
            matrix - settings.update_weight * explained(matrix, _known_basis(evidence, settings, terms, weights)), 0
        )
        totals = matrix.sum(0)
        weights = weights * np.divide(fresh.sum(0), totals, out=np.ones_like(totals), where=totals > 0)
        matrix = fresh
    credit = np.zeros(len(matrix))
    if settings.lsi_credit:
        related = np.maximum(smoothed(matrix, max(1, int(settings.lsi_rank * len(matrix)))), 0)
        change = settings.lsi_credit * (related - matrix)
        matrix, credit = matrix + change, change.sum(1)
    kept, gains = pivots(matrix, lengths[shortest], settings.qr_pool * evidence.request.words)

    surnames = Surnames(evidence, candidates) if settings.reading_rules else None
    if settings.coverage:
        items = np.flatnonzero(np.isin(group_of, kept))
        worth = holds @ weights
        values = (1 - settings.paid_once) * worth + credit[group_of] + P["fill"] * np.median(worth / lengths) * lengths
        if surnames:
            values -= (1 - P["bare"]) * worth * surnames.unexplained
        problem = Coverage(
            values,
            lengths,
            holds > 0,
            settings.paid_once * weights,
            _exclusive(evidence, pool, candidates, group_of, holds, terms, settings),
            evidence.request.words,
        )
    else:
        values = np.zeros(len(pool.groups))
        values[kept] = gains
        items = np.flatnonzero(np.isin(group_of, kept))
        problem = Coverage(
            values[group_of] * lengths,
            lengths,
            holds[:, :0] > 0,
            weights[:0],
            _exclusive(evidence, pool, candidates, group_of, holds, terms, settings),
            evidence.request.words,
        )
    chosen = items[best_choice(problem.among(items), P["short"] + evidence.request.words // 10, P["nodes"])]
    reasons = pool.reasons | dict.fromkeys(rows.tolist(), NO_ROOM)
    reasons |= {candidates[index].row: REPEAT for index in np.flatnonzero(problem.clashes[chosen].any(0))}
    ordered = [candidates[index] for index in chosen]
    for candidate in ordered:
        reasons.pop(candidate.row)
    first = best_first(oracle.rows[[candidate.row for candidate in ordered]])[0]
    ordered = by_overlap(analysis, ordered, first, evidence.request.seed)
    if surnames:
        names_first(ordered, surnames.bare, surnames.full)
        ordered = in_source_order(analysis, ordered)
    return Selection([pick for candidate in ordered for pick in candidate.picks], oracle.rows, reasons)


def _text(evidence, candidate):
    return " ".join(f"{evidence.analysis.sentences[pick.row].speaker} {pick.text}" for pick in candidate.picks)


def _known_basis(evidence, settings, terms, weights):
    analysis = evidence.analysis
    base = select(Evidence(analysis.known, evidence.request), settings)
    return analysis.terms_in([pick.text for pick in base.picks])[:, terms].toarray() * (
        weights if settings.coverage else weights > 0
    )


def _exclusive(evidence, pool, candidates, group_of, holds, terms, settings):
    rows = sorted({pick.row for candidate in candidates for pick in candidate.picks})
    place = {row: index for index, row in enumerate(rows)}
    uses = np.zeros((len(rows), len(candidates)), bool)
    for index, candidate in enumerate(candidates):
        for pick in candidate.picks:
            uses[place[pick.row], index] = True
    if not settings.reading_rules:
        return uses
    first, second = overlapping(evidence, np.array(rows), P["overlap"])
    return np.concatenate((uses, uses[first] | uses[second]))
