"""MEAD's sentence features (Radev et al. 2004), and the tf-idf vectors that its rerankers compare."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Bools, Floats, Ints, best_first, entry_rows
from classy.scoring.evidence import Evidence

# The background counts words, not documents. IDF is that of articles of this many words, drawn from it at random.
_ARTICLE_WORDS = 500
# MEAD's centroid: the words worth more than this, topped up to so many for each document.
_CENTROID_THRESHOLD = 3
_CENTROID_WORDS = 8
_LONG_SENTENCE = 50


class MeadFeatures:
    """Each feature has a value from 0 to 1 for each row."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._analysis = evidence, evidence.analysis

    @cached_property
    def idf(self) -> Floats:
        """Per stem; 0 for stop words."""
        holding = -np.expm1(-_ARTICLE_WORDS * self._analysis.background_shares)
        # In a small corpus of the user's own, every word is frequent. It must still count for something.
        return np.maximum(-np.log(holding), 0.01) * ~self._analysis.is_stop

    @cached_property
    def vectors(self) -> csr_array:
        """Rows by stems: tf-idf, scaled to unit length."""
        analysis = self._analysis
        kept = ~analysis.is_stop[analysis.tokens]
        rows, stems = analysis.token_rows[kept], analysis.tokens[kept]
        vectors = csr_array((self.idf[stems], (rows, stems)), shape=(len(analysis.sentences), len(analysis.stems)))
        rows = entry_rows(vectors)
        vectors.data /= np.sqrt(np.bincount(rows, vectors.data**2))[rows]
        return vectors

    @cached_property
    def position(self) -> Floats:
        return 1 / np.sqrt(self._analysis.position + 1)

    @cached_property
    def length(self) -> Floats:
        return np.minimum(self._analysis.token_counts / _LONG_SENTENCE, 1)

    @cached_property
    def centroid(self) -> Floats:
        analysis = self._analysis
        values = analysis.stem_counts / len(analysis.documents) * self.idf
        central = values > _CENTROID_THRESHOLD
        central[best_first(values)[: _CENTROID_WORDS * len(analysis.documents)]] = True
        sums = np.bincount(analysis.token_rows, (values * central)[analysis.tokens], len(analysis.sentences))
        return self._of_best(sums.astype(float))

    @cached_property
    def title(self) -> Floats:
        """The cosine with the summary's title or, if it has none, with the documents' headlines."""
        analysis = self._analysis
        if self._evidence.in_title.any():
            return self._cosine(self._evidence.in_title)
        in_headlines = analysis.tokens[analysis.is_title[analysis.token_rows]]
        return self._cosine(np.bincount(in_headlines, minlength=len(analysis.stems)))

    @cached_property
    def query(self) -> Floats:
        return self._cosine(self._evidence.in_query)

    def _cosine(self, counts: Bools | Ints) -> Floats:
        return self._of_best(self.vectors @ (counts * self.idf))

    def _of_best(self, values: Floats) -> Floats:
        return np.minimum(values / (values[self._analysis.selectable].max(initial=0) or 1), 1)


def mead_features(evidence: Evidence) -> MeadFeatures:
    """Made once for each request, however many weights tuning tries."""
    return evidence.estimates.setdefault(MeadFeatures, MeadFeatures(evidence))
