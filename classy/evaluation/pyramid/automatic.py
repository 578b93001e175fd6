"""The automatic pyramid score: a logistic model, fitted to people's annotations, says which SCUs a sentence holds."""

import json
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from classy.evaluation.pyramid.ducview import PeerAnnotation, Pyramid
from classy.evaluation.pyramid.overlap import FEATURES, Matrix, Wordings
from classy.files import RESOURCES

METRIC = "auto-pyramid"
WEIGHTS = RESOURCES / "weights" / "pyramid.json"
# The features of a sentence take memory for each SCU.
_SENTENCES_AT_ONCE = 500
# A text without full stops would match units with words from all over it, so a long sentence is cut up.
_MOST_WORDS, _USUAL_WORDS = 60, 30
_MASKED = re.compile(r"""["'`“”‘’«»()\[\]\ud800-\udfff]""")


@cache
def _shipped() -> Matrix:
    stored = json.loads(WEIGHTS.read_text("utf-8"))["coefficients"]
    return np.array([stored[name] for name in (*FEATURES, "constant")])


class PyramidScorer:
    """One topic's pyramid, prepared once. `coefficients` are those of FEATURES, then the constant."""

    def __init__(self, pyramid: Pyramid, language: str = "en", coefficients: Matrix | None = None) -> None:
        self.pyramid = pyramid
        # What each SCU adds to the modified pyramid score.
        self.values = np.array([scu.weight for scu in pyramid.scus]) / pyramid.ideal_weight
        self._language = language
        self._wordings = Wordings(pyramid, language)
        self._coefficients = _shipped() if coefficients is None else coefficients

    def chances(self, sentences: Sequence[str]) -> Matrix:
        """(sentences, SCUs): the chance that an annotator would find the SCU in a summary with that sentence."""
        odds = np.empty((len(sentences), len(self.values)))
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            rows = slice(start, start + _SENTENCES_AT_ONCE)
            odds[rows] = self._wordings.features(sentences[rows]) @ self._coefficients[:-1] + self._coefficients[-1]
        return 1 / (1 + np.exp(-odds))

    def worth(self, sentences: Sequence[str]) -> Matrix:
        """The score of each sentence as a summary by itself."""
        return self.chances(sentences) @ self.values

    def score(self, summary: str) -> float:
        """The expected modified pyramid score. An SCU's likeliest sentence counts, so repeating earns nothing."""
        return float(self.chances(sentences_of(summary, self._language)).max(axis=0, initial=0) @ self.values)


def sentences_of(summary: str, language: str = "en") -> list[str]:
    """Line ends are ignored, as runs differ in them. The summarizer's own splitter is not used: scores must last."""
    import sentencex

    words = summary.split()
    # sentencex never splits inside a quotation or brackets, and refuses lone surrogates.
    masked = " ".join(_MASKED.sub("", word) or "-" for word in words)
    starts, place = {0, len(words)}, 0
    for piece in filter(None, map(str.strip, sentencex.segment(language, masked))):
        place = max(masked.find(piece, place), place)
        if masked[place - 1] == " ":
            starts.add(masked.count(" ", 0, place))
        place += len(piece)
    sentences = []
    for start, end in pairwise(sorted(starts)):
        parts = round((end - start) / _USUAL_WORDS) if end - start > _MOST_WORDS else 1
        cuts = [start + (end - start) * part // parts for part in range(parts + 1)]
        sentences += [" ".join(words[low:high]) for low, high in pairwise(cuts)]
    return [sentence for sentence in sentences if any(map(str.isalnum, sentence))]


def annotated_sentences(annotation: PeerAnnotation) -> list[tuple[str, set[str]]]:
    """Each sentence of an annotated summary, with the uids of the SCUs that the annotator found in it."""
    sentences: list[tuple[str, set[str]]] = [(text, set()) for text in sentences_of(annotation.text)]
    for uid, passages in annotation.passages.items() if sentences else ():
        for words in (set(passage.split()) for passage in passages):
            shared = [len(words.intersection(text.split())) for text, _ in sentences]
            sentences[shared.index(max(shared))][1].add(uid)
    return sentences
