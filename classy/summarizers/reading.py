"""Reading rules that concern several sentences: answer the question, no fact twice, full names before surnames."""

import numpy as np

from classy.numeric.arrays import Bools, Ints, entry_rows, incidence, used_columns
from classy.scoring.evidence import Evidence
from classy.summarizers.pool import Candidate, Pool
from classy.text.names import is_surname, names_in

# Two sentences state one fact if this share of the shorter one's words, weighted by rarity, is in the other.
_SAME_FACT = 0.6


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


class Surnames:
    """For each candidate, the surnames that it uses `bare`, and those that it gives in `full`."""

    def __init__(self, evidence: Evidence, candidates: list[Candidate]) -> None:
        analysis = evidence.analysis
        asked = f"{evidence.request.title} {evidence.request.query}".lower()
        openings = np.flatnonzero(analysis.selectable & (analysis.position == 0))
        starts = {analysis.document_of[row]: analysis.sentences[row].start for row in openings}
        self.bare: dict[Candidate, set[str]] = {}
        self.full: dict[Candidate, set[str]] = {}
        verdicts: dict[tuple[int, str], bool] = {}
        for candidate in candidates:
            names = names_in(" ; ".join(pick.text for pick in candidate.picks), analysis.language)
            document = analysis.document_of[candidate.row]
            for word in names.alone:
                if (document, word) not in verdicts:
                    text = analysis.documents[document].text
                    verdicts[document, word] = is_surname(word, text, starts[document], analysis.language)
            self.bare[candidate] = {word for word in names.alone if verdicts[document, word]}
            self.full[candidate] = set(names.introduced)
        # Whoever the question names needs no introduction.
        self.unexplained = np.array([any(word.lower() not in asked for word in self.bare[each]) for each in candidates])
