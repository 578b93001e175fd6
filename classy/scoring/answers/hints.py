"""Which of the input's stems hint at an answer to each word of a question."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from classy.language.associations import FIGURE, YEAR, Associations, associations_of, pair_keys
from classy.numeric.arrays import Floats
from classy.scoring.answers.index import Index
from classy.scoring.answers.question import Question

# What is left of a word's own hints, where it is half of a known pair.
_IN_A_PAIR = 0.5


def term_hints(index: Index, question: Question, terms: Sequence[str]) -> Floats:
    """(stems, terms). Two terms side by side, such as "side effects", each get what the pair hints at."""
    column_of = {stem: column for column, stem in enumerate(terms)}
    keyed = list(zip(terms, terms, strict=True))
    for pair, key in zip(pairwise(question.stems), pair_keys(question.stems)[1:], strict=True):
        keyed += [(key, stem) for stem in pair] * all(stem in column_of for stem in pair)
    keys, columns = [key for key, _ in keyed], [column_of[stem] for _, stem in keyed]
    found = associations_of(keys, index.analysis.language.code)
    columns_of = np.array(columns, int)[found.owners]
    # In "death toll", "toll" is no fee.
    is_bound = np.isin(columns_of, columns_of[found.owners >= len(terms)]) & (found.owners < len(terms))
    weights = found.weights * np.where(is_bound, _IN_A_PAIR, 1)
    return _by_stem(index, question, found._replace(owners=columns_of, weights=weights), len(terms))


def form_hints(index: Index, question: Question) -> Floats:
    """Per stem: what the question's stop words hint at, as "how long" does at "weeks"."""
    stop_words = index.analysis.language.stop_words
    keys = [key for key in (*question.stems, *pair_keys(question.stems)) if not stop_words.isdisjoint(key.split())]
    found = associations_of(keys, index.analysis.language.code)
    return _by_stem(index, question, found._replace(owners=0 * found.owners), 1)[:, 0]


def _by_stem(index: Index, question: Question, associations: Associations, width: int) -> Floats:
    """The question's own words hint at nothing: they are matched, and an answer is what it lacks."""
    analysis = index.analysis
    owners, stems, weights = associations
    hints = np.zeros((len(analysis.stems), width), np.float32)
    found = analysis.stem_terms(stems)
    np.maximum.at(hints, (found[found >= 0], owners[found >= 0]), weights[found >= 0])
    for place in (at for at, stem in enumerate(stems) if stem in (FIGURE, YEAR)):
        hints[index.signs["figure" if stems[place] == FIGURE else "year"], owners[place]] = weights[place]
    asked = analysis.stem_terms(question.stems)
    hints[asked[asked >= 0]] = 0
    return hints
