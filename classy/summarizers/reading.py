"""Reading rules that concern several sentences: answer the question, no fact twice, full names before surnames."""

from collections import defaultdict
from functools import cache

import numpy as np

from classy.numeric.arrays import Bools, Ints, entry_rows, incidence, used_columns
from classy.scoring.evidence import Evidence
from classy.summarizers.pool import Pool
from classy.text.names import is_surname, names_in
from classy.text.standalone import is_vague
from classy.text.terms import written_words

# Two sentences state one fact if this share of the shorter one's words, weighted by rarity, is in the other.
_SAME_FACT = 0.55
# Someone whom this many pooled sentences name in full is a main figure, whom the summary can afford to introduce.
_MAIN_FROM = 3


def answering(evidence: Evidence, pool: Pool) -> Bools:
    """Per candidate: it is a direct answer to the question, and no trim has taken the question's words out of it."""
    asked = np.isin(pool.terms, np.flatnonzero(evidence.answer_weights))
    held = pool.holds[:, asked].sum(1)
    most = np.maximum.reduceat(held, np.flatnonzero(np.diff(pool.group_of, prepend=-1)))
    return np.isin(pool.rows, evidence.answers)[pool.group_of] & (held == most[pool.group_of])


def overlapping(evidence: Evidence, rows: Ints) -> tuple[Ints, Ints]:
    """The pairs of places in `rows` of which one sentence says mostly what the other says."""
    analysis = evidence.analysis
    content = analysis.content[rows]
    terms, holds = used_columns(incidence(entry_rows(content), analysis.meanings[content.indices], content.shape))
    shared = holds * np.sqrt(evidence.rarity[terms]) @ holds.T
    sizes = shared.diagonal()
    return np.nonzero(np.triu(shared > _SAME_FACT * np.minimum.outer(sizes, sizes), 1))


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
        def has_first_name(word: str, document: int) -> bool:
            # Headlines capitalise every word, so look from the first sentence on.
            row = np.searchsorted(analysis.document_of, document)
            start = analysis.sentences[row + analysis.selectable[row:].argmax()].start
            return is_surname(word, analysis.documents[document].text, start, language)

        for candidate in pool.candidates:
            names = names_in(" ; ".join(pick.text for pick in candidate.picks), language)
            self.bare.append(
                {word for word in names.alone if has_first_name(word, analysis.document_of[candidate.row])}
            )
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
