"""What a sentence says: how many of the content units of human summaries it is likely to carry."""

from functools import cached_property

import numpy as np

from classy.numeric.arrays import Bools, Floats, Ints, best_first, distinct, spans, totals
from classy.numeric.network import Network
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features, predicted
from classy.scoring.oracle import Oracle
from classy.scoring.words import is_listed

# However large the input, this many of its best rows and leads are searched for other reports of a sentence's news.
_MOST_WITNESSES = 600
_MOST_LEADS = 50
# One other report may be a copy, and more than these add nothing.
_REPORTS = slice(1, 6)


class Content:
    """Some rows, and what the other documents make of them."""

    def __init__(self, evidence: Evidence, oracle: Oracle, rows: Ints) -> None:
        self._evidence, self._analysis, self._oracle, self.rows = evidence, evidence.analysis, oracle, rows
        places = spans(self._analysis.token_starts[rows], self._analysis.token_starts[rows + 1])
        self._tokens = self._analysis.tokens[places]
        self._token_rows = np.repeat(np.arange(len(rows)), self._analysis.token_counts[rows])

    def count(self, per_stem: Floats | Bools) -> Floats:
        """Per row: the sum over its tokens."""
        return totals(self._token_rows, per_stem[self._tokens].astype(float), len(self.rows))

    @cached_property
    def _witnesses(self) -> Ints:
        analysis = self._analysis
        leads = np.flatnonzero(analysis.selectable & (analysis.position == 0))[:_MOST_LEADS]
        return distinct(np.concatenate((best_first(self._oracle.rows)[:_MOST_WITNESSES], leads, self.rows)))

    @cached_property
    def _likeness(self) -> Floats:
        """(rows, witnesses): cosines, less for short sentences; 0 within a document."""
        analysis, rarity, witnesses = self._analysis, self._evidence.rarity, self._witnesses
        if len(analysis.documents) == 1:
            return np.zeros((len(self.rows), len(witnesses)))
        weighted = analysis.content[self.rows]
        weighted.data = rarity[weighted.indices]
        sizes = np.sqrt(analysis.content @ rarity) + 1
        shared = (analysis.content[witnesses] @ weighted.T).toarray().T
        apart = analysis.document_of[self.rows, None] != analysis.document_of[witnesses]
        return shared * apart / np.outer(sizes[self.rows], sizes[witnesses])

    @cached_property
    def _by_document(self) -> tuple[Ints, Floats]:
        """The witnesses' documents, and (rows, documents): the likeness of each one's closest sentence."""
        documents = self._analysis.document_of[self._witnesses]
        starts = np.flatnonzero(np.diff(documents, prepend=-1))
        return documents[starts], np.maximum.reduceat(self._likeness, starts, axis=1)

    def told_in(self, places: Ints) -> Floats:
        """(places, places): how far the second row's document tells what the first row says."""
        documents, likeness = self._by_document
        return likeness[np.ix_(places, np.searchsorted(documents, self._analysis.document_of[self.rows[places]]))]

    @cached_property
    def support(self) -> Floats:
        """Per row: how closely several other documents report the same."""
        closest = -np.sort(-self._by_document[1], axis=1)
        return closest[:, _REPORTS if closest.shape[1] > 3 else slice(None)].mean(1)

    @cached_property
    def lead_likeness(self) -> Floats:
        """Per row: how far it says what the other documents open with."""
        return self._likeness[:, self._analysis.position[self._witnesses] == 0].sum(1)

    @cached_property
    def features(self) -> Features:
        """Fitted weights name these: one that changes its meaning needs a new name."""
        analysis, rows = self._analysis, self.rows
        stems, lengths = len(analysis.stems), analysis.token_counts[rows] + 3.0
        chances = self._oracle.terms[:stems] * ~analysis.is_stop
        holders = np.bincount(analysis.content.indices, minlength=stems).clip(1)
        rare = np.log(1e-3 / analysis.background_shares).clip(0, 7)
        spread = np.log(analysis.document_counts[:stems].clip(1)) * self._evidence.rarity * np.sqrt(rare)
        per_stem = np.column_stack((chances, chances / np.sqrt(holders), spread, rare, np.ones(stems)))
        words, own_words, shared_words, rare_words, content_words = (analysis.content[rows] @ per_stem).T / lengths
        texts = [analysis.sentences[row].text for row in rows.tolist()]
        return {
            "words": _beside_the_rest(words),
            "own_words": _beside_the_rest(own_words),
            "shared_words": _beside_the_rest(shared_words),
            "rare_words": rare_words,
            "content_share": content_words,
            "support": _beside_the_rest(self.support),
            "lead_likeness": _beside_the_rest(self.lead_likeness),
            "length": np.log(lengths.clip(max=60)),
            "early": 1 / np.sqrt(1 + analysis.position[rows]),
            "names": self.count(analysis.is_name) / lengths,
            "opens_on_quote": [text[0] in '"“' for text in texts],
            "commas": np.log1p([min(text.count(", "), 5) for text in texts]),
            **{name: np.log1p(self.count(is_listed(analysis, name))) for name in ("article", "speech", "day")},
        }

    def density(self, model: Network | None) -> Floats:
        """Per row: content units a word, where the rows' mean is 1. With no model, the oracle's words decide."""
        found = predicted(model, self.features, len(self.rows)) if model else np.exp(self.features["own_words"] / 3)
        return found / found.mean()


def _beside_the_rest(values: Floats) -> Floats:
    """About 0 for a usual value, and for all if none has any."""
    return np.log(values / values.mean() + 0.1) if values.any() else values
