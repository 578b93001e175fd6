"""What a sentence is worth to a reader who has read the known documents. training/news.py fits the two models."""

import json
from functools import cache, cached_property

import numpy as np

from classy.files import RESOURCES
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of
from classy.language.vectors import vectors_of
from classy.numeric.arrays import Bools, Floats, best_first, distinct, of_best, used_columns
from classy.numeric.network import Network
from classy.scoring.answers.index import rarity
from classy.scoring.answers.matches import cosines
from classy.scoring.content import Content
from classy.scoring.evidence import Evidence
from classy.scoring.features import Features, stacked
from classy.scoring.oracle import Oracle
from classy.scoring.words import is_listed
from classy.text.analysis import Analysis

WEIGHTS = RESOURCES / "weights" / "news.json"
# The oracle's best rows are judged, up to so many budgets, and the first two of so many documents.
_BUDGETS, _MOST_ROWS, _MOST_OPENINGS = 25, 600, 50

Model = dict[str, float]  # by feature, and "bias"


@cache
def shipped_models() -> dict[str, Model]:
    return json.loads(WEIGHTS.read_text("utf-8"))


def _odds(name: str, features: Features, count: int) -> Floats:
    model = shipped_models()[name]
    return np.exp(np.array([model[each] for each in features]) @ stacked(features, count) + model["bias"])


class News:
    """For the `rows` that may come near an update."""

    def __init__(self, evidence: Evidence, oracle: Oracle, content_model: Network | None) -> None:
        self._evidence, self._analysis, self._oracle = evidence, evidence.analysis, oracle
        analysis, self._content_model = evidence.analysis, content_model
        ranked = best_first(oracle.rows)
        ranked = ranked[(analysis.selectable & ~evidence.known.old)[ranked]]
        enough = np.searchsorted(np.cumsum(analysis.token_counts[ranked]), _BUDGETS * max(evidence.request.words, 100))
        openings = ranked[analysis.position[ranked] < 2][:_MOST_OPENINGS]
        self.rows = distinct(np.concatenate((ranked[: min(enough + 1, _MOST_ROWS)], openings)))

    def familiar(self) -> Floats:
        """The chance that the reader knows a row's main point. A change is worded like the old, but has none."""
        odds = _odds("familiar", self.familiar_features, len(self.rows))
        return odds / (1 + odds) * ~np.isin(self.rows, list(self._evidence.known.changes))

    def worth(self) -> Floats:
        """How much of the main news a row tells, if it is not familiar."""
        return _odds("worth", self.worth_features, len(self.rows))

    @cached_property
    def _content(self) -> Content:
        return Content(self._evidence, self._oracle, self.rows)

    @cached_property
    def _is_pair(self) -> Bools:
        """Per term: it is two words, and not both are stop words."""
        first, last = self._analysis.term_stems
        return (first != last) & self._analysis.has_content

    @cached_property
    def _shared(self) -> Features:
        analysis, rows = self._analysis, self.rows
        known_pairs = analysis.matrix @ (self._is_pair & (analysis.known_counts > 0))
        known_share = np.pad(known_pairs / (analysis.matrix @ self._is_pair + 2), 1)
        return {
            "known_pairs": known_share[rows + 1],
            # Background comes in stretches.
            "known_pairs_near": (known_share[rows] + known_share[rows + 2]) / 2,
            "age": document_ages(analysis)[analysis.document_of[rows]],
            "day": self._has(is_listed(analysis, "day")),
            "lead": analysis.position[rows] == 0,
        }

    @cached_property
    def familiar_features(self) -> Features:
        analysis, known, rows = self._analysis, self._analysis.known, self.rows
        assert known
        stems, content, lengths = len(analysis.stems), analysis.content[rows], analysis.token_counts[rows] + 3
        terms = analysis.known_terms[0]
        before = np.bincount(terms[terms < stems], minlength=stems)
        rise = np.log((analysis.stem_counts + 0.5) / len(analysis.tokens) / (before + 0.5) * max(len(known.tokens), 1))
        # Signature terms, with the known documents for a background.
        signature = np.log(analysis.stem_counts) * rise.clip(0, 3) * rarity(analysis.background_shares)
        modals = stems_of([*load_lexicon(analysis.language.code).modal], analysis.language)
        return self._shared | {
            "explained": self._evidence.known.explained(rows),
            "mean_cover": self._evidence.known.mean_covers(rows),
            "signature": of_best(content @ signature / np.sqrt(lengths)),
            "new_names": np.log1p(content @ (analysis.is_name & (before == 0))),
            "rare_words": self._content.features["rare_words"],
            "speech": self._content.features["speech"],
            "modal": self._has(analysis.among(modals)),
            "has_query": bool(self._evidence.asked),
        }

    @cached_property
    def worth_features(self) -> Features:
        analysis, content, rows = self._analysis, self._content, self.rows
        elsewhere = (self._is_pair & (analysis.known_counts == 0)) * (analysis.document_counts.clip(max=10) - 1)
        plain = ("length", "early", "names", "opens_on_quote", "content_share")
        return (
            self._shared
            | {name: content.features[name] for name in plain}
            | {
                "oracle": np.log(of_best(self._oracle.rows)[rows] + 0.02),
                "density": np.log(content.density(self._content_model)),
                "position": np.log1p(analysis.position[rows].clip(max=60)),
                "documents": np.log(min(len(analysis.documents), 10)),
                "query": self._query_likeness(),
                "figures": np.log1p(analysis.content[rows] @ ~analysis.is_alphabetic),
                "quoted": analysis.is_quoted[rows],
                "new_pairs_elsewhere": np.log1p(analysis.matrix[rows] @ elsewhere),
            }
        )

    def _has(self, per_stem: Bools) -> Bools:
        return self._content.count(per_stem) > 0

    def _query_likeness(self) -> Floats:
        """Cosines between sums of word vectors."""
        analysis, code = self._analysis, self._analysis.language.code
        stems, holds = used_columns(analysis.content[self.rows], np.float32)
        places, vectors = vectors_of([analysis.stems[stem] for stem in stems.tolist()], code)
        weights = np.sqrt(rarity(analysis.background_shares[stems[places]]))
        return cosines(holds[:, places] * weights @ vectors, vectors_of(self._evidence.asked, code)[1].sum(0))


def document_ages(analysis: Analysis) -> Floats:
    """Per document: the share of the dated ones that are of a later day; 0 if it has no date."""
    days = np.array([document.date[:10] for document in analysis.documents], "U10")
    dated = np.sort(days[days != ""])
    return (len(dated) - np.searchsorted(dated, days, "right")) * (days != "") / max(len(dated), 1)
