"""Reading rules that concern several sentences: no fact twice, and full names before surnames."""

from collections import defaultdict
from functools import cache

import numpy as np

from classy.language.tokens import written_words
from classy.numeric.arrays import Ints
from classy.scoring.evidence import Evidence
from classy.summarizers.classy.pool import Pool
from classy.text.grammar.names import is_surname, names_in
from classy.text.grammar.reference import is_vague

# Two sentences state one fact if this share of the shorter one's words, weighted by rarity, is in the other.
_SAME_FACT = 0.53
# One document repeats itself less often than two repeat each other.
_SAME_FACT_WITHIN = 0.62
# Reports of one fact often differ in their figures, so these count for less.
_FIGURE_WEIGHT = 0.3
# Parallel facts of two documents differ in no more words than this.
_PARALLEL_WORDS = 4
# Someone whom this many pooled sentences name in full is a main figure, whom the summary can afford to introduce.
_MAIN_FROM = 3


def overlapping(evidence: Evidence, rows: Ints) -> tuple[Ints, Ints]:
    """The pairs of places in `rows` of which one sentence says mostly what the other says.

    Parallel facts are no such pair: they are worded alike, but each has a name of its own or, within one document,
    a figure of its own. Between documents, another figure is mostly a later count of the same thing.
    """
    analysis = evidence.analysis
    starts, stems = analysis.content.indptr, analysis.content.indices
    own = [stems[starts[row] : starts[row + 1]] for row in rows.tolist()]
    terms, columns = np.unique(analysis.meanings[np.concatenate(own)], return_inverse=True)
    holds = np.zeros((len(rows), len(terms)))
    holds[np.repeat(np.arange(len(rows)), list(map(len, own))), columns] = 1
    is_figure = (~analysis.is_alphabetic | analysis.in_class("numerals") | analysis.in_class("tens"))[terms]
    shared = holds * np.sqrt(evidence.rarity[terms]) * np.where(is_figure, _FIGURE_WEIGHT, 1) @ holds.T
    sizes = shared.diagonal()
    within = np.equal.outer(analysis.document_of[rows], analysis.document_of[rows])
    least = np.where(within, _SAME_FACT_WITHIN, _SAME_FACT) * np.minimum.outer(sizes, sizes)
    first, second = np.nonzero(np.triu(shared > least, 1))
    together = within[first, second]
    differences = holds[first].astype(int) - holds[second]
    telling = differences * (analysis.is_name[terms] | (is_figure & together[:, None]))
    are_alike = together | (np.count_nonzero(differences * ~is_figure, axis=1) <= _PARALLEL_WORDS)
    parallel = are_alike & (telling > 0).any(1) & (telling < 0).any(1)
    return first[~parallel], second[~parallel]


class Referents:
    """Whom the candidates speak of.

    By candidate: the surnames that it uses `bare` and those that it gives in `full`; whether it has an `unexplained`
    surname or is `vague` about its subject; and which of the main figures it `introduces`.
    """

    def __init__(self, evidence: Evidence, pool: Pool) -> None:
        analysis, language = evidence.analysis, evidence.analysis.language
        self.bare: list[set[str]] = []
        self.full: list[frozenset[str]] = []
        introducers = defaultdict(set)

        @cache
        def body_start(document: int) -> int:
            # Headlines capitalise every word, so look from the first sentence on.
            row = np.searchsorted(analysis.document_of, document)
            return analysis.sentences[row + analysis.selectable[row:].argmax()].start

        @cache
        def has_first_name(word: str, document: int) -> bool:
            return is_surname(word, analysis.documents[document].text, body_start(document), language)

        for candidate in pool.candidates:
            names = names_in(" ; ".join(pick.text for pick in candidate.picks), language)
            document = int(analysis.document_of[candidate.row])
            self.bare.append({word for word in names.alone if has_first_name(word, document)})
            self.full.append(names.introduced)
            for word in names.introduced:
                introducers[word].add(candidate.row)
        used = sorted(set().union(*self.bare))
        main = [word for word in used if len(introducers[word]) >= _MAIN_FROM]
        # Whoever the question names needs no introduction.
        asked = written_words(f"{evidence.request.title} {evidence.request.query}")
        strangers = set(used).difference(main, asked)
        self.unexplained = np.array([not strangers.isdisjoint(words) for words in self.bare])
        self.introduces = np.array([[word in words for word in main] for words in self.full], bool)
        self.vague = np.array([is_vague(each.picks[0].text, language.code) for each in pool.candidates])
