"""What the term model sees: where a term occurs, the company it keeps, and what its words are like."""

import numpy as np

from classy.numeric.arrays import Floats, Ints, distinct, totals
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features
from classy.scoring.sentence_features import WORD_CLASSES, task_features
from classy.scoring.words import is_listed

# Counts in a larger input are scaled down to these sizes, the largest seen in training.
_MOST_ROWS = 1500
_MOST_DOCUMENTS = 25


class _Tallies:
    """For several weightings of the rows: the weight of the rows that hold each term, and the weight of all rows."""

    def __init__(self, evidence: Evidence, relevance: Floats) -> None:
        analysis = evidence.analysis
        relevance = relevance / relevance.max()
        weightings = {
            "all": np.ones(len(relevance)),
            "relevant": relevance**2,
            "most_relevant": relevance**5,
            "early": 1 / (1 + analysis.position),
            "query": analysis.content @ (evidence.in_question * evidence.rarity),
            "leads": analysis.selectable & (analysis.position == 0),
            "titles": analysis.is_title,
            "quoted": analysis.is_quoted,
        }
        weights = np.array(list(weightings.values()), np.float32).T
        self.held = dict(zip(weightings, (analysis.matrix.T @ weights).T, strict=True))
        self.total = dict(zip(weightings, np.maximum(weights.sum(0), 1e-9), strict=True))
        self.shrink = min(1, _MOST_ROWS / len(relevance))

    def share(self, weighting: str, terms: Ints | slice) -> Floats:
        return self.held[weighting][terms] / self.total[weighting]

    def log_share(self, weighting: str, terms: Ints | slice) -> Floats:
        return np.log(self.share(weighting, terms) + 1e-3)


def term_features(evidence: Evidence, relevance: Floats, terms: Ints) -> Features:
    """Features of `terms`, given each row's `relevance` by the sentence model."""
    analysis, tallies = evidence.analysis, _Tallies(evidence, relevance)
    first, last = (stems[terms] for stems in analysis.term_stems)
    rows, documents = tallies.held["all"][terms], analysis.document_counts[terms]
    features = task_features(evidence) | {
        "budget": np.log(np.clip(evidence.request.words, 100, 250)),
        "focus": np.log(np.clip(tallies.total["relevant"], 5, 300)),
        "pair": terms >= len(analysis.stems),
        "asked": np.isin(terms, evidence.asked_terms, kind="table"),
        "sentences": np.log1p(rows * tallies.shrink),
        "once": rows == 1,
        "document_share": documents / len(analysis.documents),
        "document_count": np.log((documents * min(1, _MOST_DOCUMENTS / len(analysis.documents))).clip(1)),
        **{
            f"share_of_{name}": tallies.log_share(name, terms)
            for name in ("relevant", "most_relevant", "early", "query")
        },
        **{f"share_of_{name}": np.sqrt(tallies.share(name, terms)) for name in ("leads", "titles")},
        **{f"mean_{name}": tallies.held[name][terms] / rows for name in ("relevant", "early", "quoted")},
        "follows_first": np.log(rows / tallies.held["all"][first]).clip(-7),
        "precedes_last": np.log(rows / tallies.held["all"][last]).clip(-7),
    }
    words = _word_features(evidence, tallies)
    table = np.array(list(words.values()), np.float32)
    for end, stems in (("first", first), ("last", last)):
        features |= dict(zip([f"{end}_{name}" for name in words], table[:, stems], strict=True))
    return features | _context_features(evidence, tallies, terms)


def _word_features(evidence: Evidence, tallies: _Tallies) -> Features:
    analysis = evidence.analysis
    stems, tokens = slice(len(analysis.stems)), analysis.tokens
    classes: Features = {name: is_listed(analysis, name) for name in WORD_CLASSES}

    def after(name: str) -> Floats:
        """With no tagger, what a word follows is the sign of a noun or a verb."""
        return np.bincount(tokens[1:][classes[name][tokens[:-1]]], minlength=stems.stop) / (analysis.stem_counts + 1)

    quoted = tallies.held["quoted"][stems] + tallies.total["quoted"] / tallies.total["all"]
    return classes | {
        "signature": np.log1p(evidence.signature * tallies.shrink),
        "background": np.log(analysis.background_shares),
        "stop": analysis.is_stop,
        "name": analysis.is_name,
        "number": ~analysis.is_alphabetic,
        "letters": np.log(analysis.stem_lengths.clip(max=12)),
        "query": np.where(evidence.in_question, 1, 0.3) * evidence.in_query,
        "title": evidence.in_title,
        "document_share": analysis.document_counts[stems] / len(analysis.documents),
        "relevant": tallies.log_share("most_relevant", stems),
        "share": tallies.log_share("all", stems),
        "quoted": quoted / (tallies.held["all"][stems] + 1),
        "after_article": after("article"),
        "after_auxiliary": after("auxiliary"),
    }


def _context_features(evidence: Evidence, tallies: _Tallies, terms: Ints) -> Features:
    """A phrase met among many different neighbours is a term of the subject, not part of one copied sentence."""
    analysis = evidence.analysis
    stems, tokens, rows = len(analysis.stems), analysis.tokens, analysis.token_rows
    numbers = np.full(analysis.term_count, -1, np.int32)
    numbers[terms] = np.arange(len(terms))
    every, places = analysis.occurrences
    wanted = np.flatnonzero(numbers[every] >= 0)
    owners, places = numbers[every[wanted]].astype(np.int64), places[wanted]
    counts = np.bincount(owners, minlength=len(terms))
    offsets = places - (np.cumsum(analysis.token_counts) - analysis.token_counts)[rows[places]]
    lengths = analysis.token_counts[rows[places]]
    is_pair = wanted >= len(tokens)

    def mean(values: Floats) -> Floats:
        return totals(owners, values, len(terms)) / counts

    def variety(step: int) -> Floats:
        met = distinct(owners[is_pair] * stems + tokens.take(places[is_pair] + step, mode="clip"))
        return np.log1p(np.bincount(met // stems, minlength=len(terms)) * tallies.shrink)

    importance = np.log1p(50 * tallies.share("relevant", slice(stems))) * ~analysis.is_stop
    running = np.concatenate(([0], np.cumsum(importance[tokens])))
    before = running[places] - running.take(places - 3, mode="clip")
    following = running.take(places + 5, mode="clip") - running.take(places + 2, mode="clip")
    return {
        "offset": mean(np.log1p(offsets.clip(max=80))),
        "place": mean(offsets / lengths),
        "opens": mean(offsets == 0),
        "sentence_length": mean(np.log(lengths.clip(max=80))),
        "neighbours": mean(before + following),
        "variety_before": variety(-1),
        "variety_after": variety(2),
    }
