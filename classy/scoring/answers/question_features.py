"""What the two models of a whole question see: whether the documents bear on it, and whether it asks for one fact."""

import numpy as np

from classy.numeric.arrays import Floats
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.answers.question import KINDS
from classy.scoring.features import Features

_OF_BEST_ROW = (
    *("pairs", "content_pairs", "meaning", "density", "gives_money", "gives_figure", "gives_date"),
    *("hinted_instead", "best_hint", "either", "either_earlier", "best_form_hint"),
)


def bearing_features(matches: Matches, rows: Features, topics: Features) -> Features:
    """`rows` are the features of the rows that may hold the answer, and `topics` those of the documents."""
    telling, close, starts = matches.telling, matches.close, matches.documents[0]
    weights = shares(telling)
    passages = np.maximum(close, np.maximum(matches.nearby(close, -1), matches.nearby(close, 1)))
    documents = np.maximum.reduceat(matches.soft, starts)
    document = documents[(documents**2 @ weights).argmax()]
    anywhere = documents.max(0)
    names = telling * [term.is_name for term in matches.terms]
    return {
        "row": (close @ weights).max(),
        "row_soft": (matches.soft @ weights).max(),
        "row_hard": (matches.hard @ weights).max(),
        "row_total": np.log1p((close @ telling).max()),
        "passage": (passages @ weights).max(),
        "document": document**2 @ weights,
        "document_soft": document @ weights,
        "document_total": np.log1p(document**2 @ telling),
        "document_lacks": np.log1p((1 - document) ** 2 @ telling),
        "anywhere": (anywhere == 1) @ weights,
        "rarest_found": (anywhere**2 * telling).max() / 10,
        "rarest_missing": ((1 - anywhere) * telling).max() / 10,
        "names": min(np.count_nonzero(names), 2),
        "names_found": (document == 1) @ shares(names),
        "names_missing": (anywhere < 1) @ shares(names),
        **{name: rows[name].max() for name in _OF_BEST_ROW},
        **{f"topic_{name}": topics[name].max() for name in ("counts", "bursting", "about", "meaning", "pairs")},
        "rarest_name_missing": ((anywhere < 1) * names).max() / 10,
        "rarest_lacking": ((1 - document) * telling).max() / 10,
        "least_found": document[telling >= 0.7 * telling.max()].min(),
        "sentences": min(matches.question.later_sentences, 2),
        "terms": np.log(min(len(telling), 12)),
        "size": np.log(np.clip(len(matches.analysis.sentences), 8, 2000)),
        "by_meaning": matches.by_meaning,
    }


def narrowness_features(matches: Matches, rows: Features, chances: Floats) -> Features:
    """The question's form, and whether one row stands out."""
    question = matches.question
    cover = matches.close @ shares(matches.telling)
    held = np.maximum.reduceat(matches.close, matches.documents[0]) @ shares(matches.telling)
    return {
        **{f"asks_{kind}": question.kind == kind for kind in KINDS},
        **{name: rows[name] for name in ("wants_figure", "wants_date", "wants_money")},
        "is_question": "?" in question.text,
        "sentences": min(matches.question.later_sentences, 2),
        "words": np.log(min(len(question.stems), 30)),
        "requests": min(sum(term.is_request for term in question.terms), 2),
        "titled": any(term.in_title for term in question.terms),
        "documents": np.log(np.clip(np.count_nonzero(held >= 0.6 * held.max()), 1, 20)),
        "best_cover": cover.max(),
        "best_chance": chances.max(),
        "spread": -chances @ np.log(chances + 1e-9),
        "rivals": np.log((cover >= 0.6 * cover.max()).sum().clip(max=50)),
        "holders": np.log1p((cover >= 0.2).sum().clip(max=200)),
    }
