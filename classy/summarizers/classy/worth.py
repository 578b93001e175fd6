"""What the integer program is paid for: terms, content, the parts of the question, and ease of reading."""

from dataclasses import replace

import numpy as np

from classy.numeric.arrays import Bools, Floats, best_first
from classy.numeric.coverage import Coverage
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import LENGTH_PRIOR, Oracle
from classy.summarizers.classy.pool import Pool
from classy.summarizers.classy.reading import Reading
from classy.summarizers.classy.repeats import Overlaps
from classy.summarizers.classy.update import with_corrections
from classy.summarizers.selection import OUTDATED

# In usual words' worth. To fill the budget, a word earns something whatever it says. Otherwise each sentence and each
# word has its price, so that what says little is left out.
_FILLING = 0.1
_SENTENCE_PRICE = 1
_WORD_PRICE = 0.25
_IDLE_PRICE = 1
# Prices rise to the full over this many budgets of input. Trivia have so few words besides the subject, and pay more.
_PLENTY = 5
_THIN = 2
_TRIVIA = 2
# What content units earn beside terms. Pyramids are made of news for questions, so the model serves reports alone, and
# without a question counts for half.
_CONTENT = 0.3
# In usual sentences' worth: standing for outdated reports, and nearly repeating a chosen sentence.
_LAST_REPORT = 0.9
_NEAR_REPEAT = 0.12
# The best opening earns this share of the most that any candidate is worth. So many openings earn something.
_OPENING = 0.45
_MOST_OPENING = 0.8
_OPENINGS = 6
# A sentence with less than this share of the most worth is no opening, however well it reads.
_WORTHY = 0.25
# Under a question, a correction earns only this share of its prize: it may be about something else.
_ASIDE = 0.15
# Among more words than this some sentence always has a part's word or changes a detail, so these earn less.
_FEW_REPORTS = 1200
# In fewer words than this, the opening is most of the summary: it matters more, or must give way to a question.
_FEW_SENTENCES = 80
# Taking up a part of the question earns this share of the most that any candidate is worth.
_PART = 0.6
_READABLE = 0.25  # the least ease at which a sentence takes up a part


def usual_word(pool: Pool, oracle: Oracle) -> float:
    """What a word of a middling candidate is worth."""
    return float(np.median(pool.holds @ oracle.terms[pool.terms] / pool.lengths))


def for_terms(problem: Coverage, pool: Pool, oracle: Oracle, matrix: Floats, fresh: Floats, credit: Floats) -> Coverage:
    """A term is paid for once, less the share of it that the update projection took."""
    totals = matrix.sum(0)
    weights = oracle.terms[pool.terms] * np.divide(fresh.sum(0), totals, out=np.ones_like(totals), where=totals > 0)
    values = credit.sum(1)[pool.group_of] * (pool.lengths + LENGTH_PRIOR)
    values += _FILLING * usual_word(pool, oracle) * pool.lengths
    return replace(problem, values=values, holds=pool.holds, weights=weights)


def for_the_reader(
    problem: Coverage, evidence: Evidence, pool: Pool, reading: Reading, near: tuple[Bools, Overlaps]
) -> tuple[Coverage, Floats]:
    """The problem, and what each candidate gains if the lead of its document is chosen.

    `near` holds which rows each candidate prints, and the pairs of those rows that nearly repeat each other.
    """
    terms = problem.holds @ problem.weights
    word = np.median(terms / pool.lengths)
    # A trimmed form is taken to keep its sentence's content as far as it keeps its terms.
    kept = terms / np.maximum.reduceat(terms, pool.longest).clip(1e-12)[pool.group_of]
    own_words = evidence.analysis.token_counts[pool.rows]
    content = _CONTENT * word * (reading.density * own_words)[pool.group_of] * kept * (1 if evidence.specifics else 0.5)
    content *= reading.is_report
    worth = terms + content
    sentence = np.median(worth)
    # A fault costs a share of what the sentence will add, and others would bring its common terms anyway.
    adds = problem.holds @ (problem.weights / np.sqrt(problem.holds[pool.longest].sum(0).clip(1))) + content
    ease, relief = reading.ease
    problem = replace(problem, values=problem.values + content + adds * (ease - 1))

    is_asked = evidence.question.is_asked
    few = np.clip(_FEW_REPORTS / len(evidence.analysis.tokens), 0.25, 1)
    part = _PART * few**1.5 * worth.max()
    problem = _with_terms(problem, pool.parts[pool.rows][pool.group_of] & (ease > _READABLE)[:, None], part)
    is_last = np.isin(pool.rows, [last for row, last in pool.instead.items() if pool.reasons[row] == OUTDATED])
    problem = _with_terms(problem, pool.group_of[:, None] == np.flatnonzero(is_last), _LAST_REPORT * few * sentence)
    # The best opening that is chosen earns its merit, in steps down the ranks.
    merits = np.maximum.reduceat(reading.opening * (worth / (_WORTHY * worth.max() or 1)).clip(max=1), pool.longest)
    steps = merits[best_first(merits)[:_OPENINGS]]
    reaches = merits[pool.group_of, None] >= steps
    room = problem.budget / _FEW_SENTENCES
    # However short the summary, an opening earns less than the best sentence's own terms.
    opening = min(_OPENING * (min(room, 1) if is_asked else max(1 / room, 1)) ** 2, _MOST_OPENING)
    opening *= not evidence.request.fill
    problem = _with_terms(problem, reaches, opening * worth.max() * -np.diff(steps, append=0).clip(max=0))
    # A term that both sentences are charged for, and paid for once, is a fine for having both.
    uses, pairs = near
    either = (uses[pairs.first] ^ uses[pairs.second]).T
    fines = _NEAR_REPEAT * sentence * pairs.degree**2
    problem = _with_terms(replace(problem, values=problem.values - either @ fines), either, fines)

    prize = (worth / pool.lengths).max() * min(problem.budget, 40) * few + 1e-6
    prize *= _ASIDE if is_asked else 1
    return with_corrections(problem, evidence, pool, prize), adds * relief


def _with_terms(problem: Coverage, holds: Bools, weights: Floats | float) -> Coverage:
    weights = np.append(problem.weights, np.broadcast_to(weights, holds.shape[1]))
    return replace(problem, holds=np.column_stack((problem.holds, holds)), weights=weights)


def by_answering(problem: Coverage, chances: Floats, share: float) -> Coverage:
    """`share` of each candidate's worth comes from its chance of answering; the likeliest is worth as much as any."""
    best = (problem.values + problem.holds @ problem.weights).max()
    values = (1 - share) * problem.values + share * chances * max(best, 1e-6) / (chances.max() or 1)
    return replace(problem, values=values, weights=(1 - share) * problem.weights)


def prices(evidence: Evidence, pool: Pool, oracle: Oracle, reading: Reading, pairs: Overlaps) -> Floats:
    """Per candidate: what it must add to a summary that need not fill its budget.

    Where there is little to choose from, only a sentence that has hardly more than the subject's name pays in full. A
    parallel fact adds few words and yet says something, so it is free.
    """
    analysis = evidence.analysis
    plenty = (
        analysis.token_counts[analysis.selectable & ~evidence.known.old].sum() / evidence.request.words - 3
    ) / _PLENTY
    holders = np.bincount(analysis.content.indices, minlength=len(analysis.stems))
    is_subject = (holders >= 3) & (analysis.is_name | evidence.in_query)
    subject, rest = (analysis.content[pool.rows] @ np.column_stack((is_subject, ~is_subject))).T
    parallel = pairs.only(pairs.degree == 0)
    is_free = pool.uses[1][np.append(parallel.first, parallel.second)].any(0)
    price = usual_word(pool, oracle) * (
        _SENTENCE_PRICE + _IDLE_PRICE * reading.idleness**2 + _WORD_PRICE * pool.lengths
    )
    return price * ~is_free * np.where((subject > 0) & (rest <= _THIN), _TRIVIA, np.clip(plenty, 0, 1))[pool.group_of]
