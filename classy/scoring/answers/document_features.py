"""What the document model sees: how a document matches the question, and how like it is to those that match best."""

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Floats, entry_rows
from classy.scoring.answers.matches import Matches, shares
from classy.scoring.features import Features

_OPENING_ROWS = 3
_MOST_DOCUMENTS = 80


def document_features(matches: Matches) -> Features:
    """For each document that has a row in `matches.rows`."""
    starts, document_of = matches.documents
    sizes = np.diff(starts, append=len(matches.rows))
    held, close = np.add.reduceat(matches.hard, starts), np.maximum.reduceat(matches.close, starts)
    counts = held / (held + 0.5 + sizes[:, None] / 30)
    telling = shares(matches.telling)
    # Where the documents share a subject its words are in all of them, so rarity among them is only half the truth.
    parting = shares(matches.telling * np.log1p((len(starts) + 1) / ((held > 0).sum(0) + 1)))
    titled = matches.telling * [term.in_title for term in matches.terms]
    is_opening = np.arange(len(matches.rows)) - starts[document_of] < _OPENING_ROWS
    matching = {
        "close": close @ telling,
        "counts": counts @ telling,
        "parting": counts @ parting,
        "title": counts @ (shares(titled) if titled.any() else telling),
        "best_row": np.maximum.reduceat(matches.close @ telling, starts),
        "mean_row": np.sqrt(np.add.reduceat(matches.close @ telling, starts) / sizes),
        "opening": np.maximum.reduceat(matches.close * is_opening[:, None], starts) @ telling,
    }
    matching |= _likeness(matches, matching["parting"] + matching["title"] + matching["best_row"])
    relative = {f"{name}_of_best": values / max(values.max(), 1e-6) for name, values in matching.items()}
    return (matching | relative) | {
        "size": np.log(sizes.clip(5, 100)),
        "terms": np.log(min(len(matches.terms), 12)),
        "documents": np.log(min(len(starts), _MOST_DOCUMENTS)),
    }


def _likeness(matches: Matches, scores: Floats) -> dict[str, Floats]:
    """Cosines with the other documents, of which the best-matching count most."""
    content, starts = matches.content, matches.documents[0]
    bounds = content.indptr[np.append(starts, len(matches.rows))]
    words = csr_array((content.data, content.indices, bounds), (len(starts), content.shape[1]), copy=True)
    words.sum_duplicates()
    words.data = np.sqrt(words.data) * matches.index.rarities[words.indices] ** 1.5
    owners = entry_rows(words)
    words.data /= np.sqrt(np.bincount(owners, words.data**2))[owners]
    best = np.argsort(-scores, kind="stable")[:10]
    cosines = (words @ words[best].T).toarray()
    weights = (scores[best] / (scores.max() or 1)) ** 6 + 1e-9
    weights = weights * (np.arange(len(starts))[:, None] != best)
    return {
        "like_best": np.sqrt(cosines[:, 0].clip(max=0.5)),
        "like_better": np.sqrt((cosines.clip(max=0.5) * weights).sum(1) / weights.sum(1).clip(1e-9)),
        "like_any": np.sqrt((cosines.clip(max=0.5) * weights).max(1)),
    }
