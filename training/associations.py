"""Write resources/en/associations.npz from labels/answer_phrases.txt: `python training/associations.py`.

Word vectors know that "rent" is like "lease", but not that "shall pay 950 euros a month" answers it. Each line of the
file is a question with phrases that would answer it. The line is credited to the question's rarest words and pairs of
words, and a phrase's word counts by its rarity among the lines. Links between single words also hold backwards, at half
the weight.
"""

from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np
from articles import LABELS
from scipy.sparse import csr_array, diags_array

from classy.files import RESOURCES
from classy.language import load_language
from classy.language.associations import FIGURE, UNIT, YEAR, pair_keys
from classy.language.background import built_in_background
from classy.language.tokens import stems_of, written_words
from classy.language.vectors import vectors_of
from classy.numeric.arrays import incidence

ENGLISH = load_language("en")
WIDTH = 20
MOST_WORDS = 80  # of one key
LEAST_WEIGHT = 0.05
BACKWARDS = 0.5
STOP_WORD = 0.3
# A key that is only a small part of its questions has little to go by.
PRIOR = 0.3
# Of so many other common stems, one with too few words of its own borrows those of a key that has this cosine with it.
OTHER_STEMS, LEAST_WORDS, STAND_IN = 20_000, 4, 0.6


def stems(text: str) -> list[str]:
    found = stems_of(written_words(text), ENGLISH)
    return [(YEAR if len(stem) == 4 else FIGURE) if stem[0].isdigit() else stem for stem in found]


def lines() -> Iterator[tuple[list[str], list[list[str]]]]:
    for line in (LABELS / "answer_phrases.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            question, phrases = line.split("|")
            yield stems(question), [stems(phrase) for phrase in phrases.split(";")]


def holding(lists: list[list[str]], keys: dict[str, int]) -> csr_array:
    places = np.array([(row, keys[key]) for row, each in enumerate(lists) for key in each if key in keys])
    return incidence(*places.T, (len(lists), len(keys)))


def of_words(asked: csr_array, answers: csr_array) -> csr_array:
    """Keys by words. A key that many lines share grows by the root of their number."""
    shares = asked @ diags_array(np.log((asked.shape[0] + 1) / (asked.sum(0) + 0.5)) ** 3)
    shares = diags_array(1 / shares.sum(1)) @ shares
    mass = shares.sum(0)
    forwards = diags_array(1 / np.sqrt((mass + PRIOR) * mass.clip(1))) @ shares.T @ answers
    return forwards + BACKWARDS * forwards.T


def of_pairs(asked: csr_array, answers: csr_array, is_plain: np.ndarray) -> csr_array:
    """Keys by words. A pair with a stop word, such as "how long", keeps only what its lines have in common."""
    sums = asked.T @ answers
    common = csr_array(sums.power(2) - asked.T @ answers.power(2))
    common.data = np.sqrt(common.data.clip(0))
    scale = 1 / (asked.sum(0) + PRIOR) ** 0.75
    return diags_array(scale * is_plain) @ common + diags_array(scale * ~is_plain) @ sums


def pruned(table: csr_array) -> csr_array:
    table.data[table.data < LEAST_WEIGHT] = 0
    for start, end in pairwise(table.indptr):
        table.data[start + np.argsort(-table.data[start:end], kind="stable")[MOST_WORDS:]] = 0
    table.eliminate_zeros()
    return table


def stand_ins(asked: list[str]) -> dict[str, str]:
    """For common stems that no question has: the nearest that one has, if it is near."""
    counts = built_in_background("en").counts
    others = sorted(counts.keys() - set(asked), key=lambda stem: (-counts[stem], stem))[:OTHER_STEMS]
    (places, vectors), (own_places, own) = vectors_of(others, "en"), vectors_of(asked, "en")
    cosines = vectors @ own.T
    near = np.flatnonzero(cosines.max(1) >= STAND_IN)
    return {others[places[at]]: asked[own_places[cosines[at].argmax()]] for at in near}


def main() -> None:
    questions, phrases = zip(*lines(), strict=True)
    pairs = [pair_keys(question) for question in questions]
    listed = sorted({key for key in chain(*questions, *pairs, *chain(*phrases)) if len(key) < WIDTH and key.isascii()})
    keys = {key: place for place, key in enumerate(listed)}
    is_plain = np.array([any(part in ENGLISH.stop_words or not part.isalpha() for part in key.split()) for key in keys])

    owners = np.repeat(np.arange(len(phrases)), list(map(len, phrases)))
    by_line = incidence(owners, np.arange(len(owners)), (len(phrases), len(owners)))
    answers = (by_line @ holding(list(chain(*phrases)), keys)).astype(float).sqrt()
    rarity = np.log((len(phrases) + 1) / ((answers > 0).sum(0) + 2))
    answers = answers @ diags_array(rarity / rarity.max() * np.where(is_plain, STOP_WORD, 1))
    words = holding(list(questions), keys)
    table = pruned(csr_array(of_words(words, answers) + of_pairs(holding(pairs, keys), answers, is_plain)))

    sizes = np.diff(table.indptr)
    rows = {listed[row]: row for row in np.union1d(np.flatnonzero(sizes), table.indices)}
    for stem, nearest in stand_ins([listed[row] for row in np.flatnonzero(words.sum(0) * ~is_plain)]).items():
        if stem not in rows or sizes[rows[stem]] < LEAST_WORDS:
            rows[stem] = keys[nearest]
    kept = np.array(sorted(rows), f"S{WIDTH}")
    sources = np.array([rows[key] for key in sorted(rows)])
    np.savez(
        RESOURCES / "en" / "associations.npz",
        keys=kept,
        starts=table.indptr[sources].astype(np.int32),
        sizes=sizes[sources].astype(np.uint8),
        targets=np.searchsorted(kept, np.array(listed, kept.dtype)[table.indices]).astype(np.uint16),
        weights=np.rint(table.data * UNIT).clip(max=255).astype(np.uint8),
    )


if __name__ == "__main__":
    main()
