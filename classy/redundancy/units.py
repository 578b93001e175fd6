"""Content units as the topics of LDA on the term-sentence matrix, after Hennig et al. (2010)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from classy.errors import ClassyError
from classy.language import Language
from classy.language.tokens import stems_of, words_of
from classy.numeric.arrays import Floats, Ints
from classy.progress import tracked

ITERATIONS = 2000
# Sampling takes time in proportion to the number of units.
MOST_UNITS = 500
# It takes time in proportion to the words too: a minute or two for these.
MOST_WORDS = 200_000
# The talk gives none of these. Small priors say that a sentence has few units, and a unit few words.
ALPHA = 0.001
# The prior counts of all stems together: a prior per stem would blur the units of a larger vocabulary.
ETA_TOTAL = 3
# The talk's epsilon: a sentence holds a unit that has this share of its words, and at least two of them.
LEAST_SHARE = 0.2
STEMS_A_UNIT = 3
# With such priors the sampler can leave one unit in two topics. Topics with this cosine are joined.
SAME_UNIT = 0.7
_ITERATIONS_A_STEP = 20


@dataclass(frozen=True)
class UnitModel:
    """One Gibbs sample. A unit that no sentence holds is left out."""

    # Per unit: how often each stem was assigned to it.
    stems: tuple[Counter[str], ...]
    # Per sentence: the units that it holds.
    units_of: tuple[tuple[int, ...], ...]
    # For display: each stem's commonest word.
    spellings: dict[str, str]
    # Units by sentences: how many of its words were assigned to it.
    counts: Ints

    def topic_matrix(self) -> Floats:
        """The talk's phi, p(stem | unit): the stems of `spellings` by units."""
        counts = [[unit[stem] for unit in self.stems] for stem in self.spellings]
        smoothed = np.reshape(counts, (len(self.spellings), len(self.stems))) + ETA_TOTAL / max(len(self.spellings), 1)
        return np.asarray(smoothed / smoothed.sum(axis=0))

    def sentence_matrix(self) -> Floats:
        """The talk's theta, p(unit | sentence): units by sentences. A sentence with no word in any has all 0."""
        smoothed = self.counts + ALPHA
        return np.asarray(smoothed / smoothed.sum(axis=0) * self.counts.any(axis=0))


def find_units(
    sentences: Sequence[str], language: Language, count: int | None = None, seed: int = 0, *, progress: bool = False
) -> UnitModel:
    """Without `count`, the number of units follows the number of distinct stems, which repeats do not raise."""
    if count is not None and not (isinstance(count, int) and 1 <= count <= MOST_UNITS):
        raise ClassyError(f"the number of units must be a whole number from 1 to {MOST_UNITS}, not {count!r}")
    if not (isinstance(seed, int) and 0 <= seed < 2**32):
        raise ClassyError(f"the seed must be a whole number from 0 to {2**32 - 1}, not {seed!r}")
    words = [[word for word in words_of(sentence) if word not in language.stop_words] for sentence in sentences]
    ranked = [word for word, _ in Counter(word for row in words for word in row).most_common()]
    stem_of = dict(zip(ranked, stems_of(ranked, language), strict=True))
    spellings = {stem: word for word, stem in reversed(stem_of.items())}
    rows = [[stem_of[word] for word in row] for row in words]
    count = count or max(1, min(round(len(spellings) / STEMS_A_UNIT), 2 * len(set(sentences)), MOST_UNITS))

    stems: list[Counter[str]] = [Counter() for _ in range(count)]
    held = []
    counts = np.zeros((count, len(rows)), np.int32)
    sample = _joined(rows, _sample(rows, count, seed, progress), count)
    for number, (row, topics) in enumerate(zip(rows, sample, strict=True)):
        for stem, topic in zip(row, topics, strict=True):
            stems[topic][stem] += 1
            counts[topic, number] += 1
        least = max(LEAST_SHARE * len(row), min(2, len(row)))
        held.append([topic for topic, tokens in sorted(Counter(topics).items()) if tokens >= least])
    numbers = {topic: number for number, topic in enumerate(dict.fromkeys(topic for row in held for topic in row))}
    units_of = tuple(tuple(sorted(numbers[topic] for topic in row)) for row in held)
    return UnitModel(tuple(stems[topic] for topic in numbers), units_of, spellings, counts[list(numbers)])


def _joined(rows: Sequence[list[str]], topics: list[list[int]], count: int) -> list[list[int]]:
    """The topic of each token, after each topic has gone into the largest one that is much like it."""
    stems, columns = np.unique([stem for row in rows for stem in row], return_inverse=True)
    flat = np.array([topic for row in topics for topic in row], np.int64)
    counts = csr_array((np.ones(len(flat)), (flat, columns)), shape=(count, len(stems)))
    products = (counts @ counts.T).toarray()
    norms = np.sqrt(products.diagonal())
    alike = products > SAME_UNIT * np.outer(norms, norms)
    leaders = np.full(count, -1)
    for topic in np.argsort(-norms, kind="stable"):
        if leaders[topic] < 0:
            leaders[alike[topic] & (leaders < 0)] = topic
    return [leaders[row].tolist() for row in topics]


def _sample(rows: Sequence[list[str]], count: int, seed: int, progress: bool) -> list[list[int]]:
    """The topic of each token."""
    if not any(rows):
        return [[] for _ in rows]
    import tomotopy

    model = tomotopy.LDAModel(k=count, alpha=ALPHA, eta=ETA_TOTAL / len(set().union(*rows)), seed=seed)
    model.optim_interval = 0
    for row in filter(None, rows):
        model.add_doc(row)
    for _ in tracked(range(ITERATIONS // _ITERATIONS_A_STEP), "sampling", show=progress):
        # More workers would give another sample on every run.
        model.train(_ITERATIONS_A_STEP, workers=1)
    documents = iter(model.docs)
    return [np.asarray(next(documents).topics).tolist() if row else [] for row in rows]
