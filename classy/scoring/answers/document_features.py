"""What the document model sees: how a document matches the question, and how like it is to those that match best."""

import numpy as np
from scipy.sparse import csr_array

from classy.numeric.arrays import Floats, entry_rows, spans, totals
from classy.scoring.answers.matches import Matches, cosines, shares
from classy.scoring.features import Features

_OPENING_ROWS = 3
_MOST_DOCUMENTS = 80
_BEST_DOCUMENTS = 10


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
    # The subject's words come in bursts, and those of the question's frame one at a time.
    bursting = shares(matches.telling * np.log1p((held**2).sum(0) / (held.sum(0) + 1)) ** 2)
    is_opening = np.arange(len(matches.rows)) - starts[document_of] < _OPENING_ROWS
    words = _words(matches)
    asked = shares(matches.telling + titled)
    meanings = words @ matches.index.vectors
    near = matches.likeness[words.indices]
    about = totals(entry_rows(words), words.data * (near * near * near @ asked), len(starts))
    matching = {
        "close": close @ telling,
        "counts": counts @ telling,
        "parting": counts @ parting,
        "bursting": counts @ bursting,
        "title": counts @ (shares(titled) if titled.any() else bursting),
        "best_row": np.maximum.reduceat(matches.close @ telling, starts),
        "mean_row": np.sqrt(np.add.reduceat(matches.close @ telling, starts) / sizes),
        "opening": np.maximum.reduceat(matches.close * is_opening[:, None], starts) @ bursting,
        "about": np.sqrt(about / np.linalg.norm(asked)),
        "meaning": cosines(meanings, asked @ matches.vectors).clip(0),
        "pairs": np.log1p(_pairs(matches) * 30 / (sizes + 30)),
    }
    scores = sum(matching[name] / max(matching[name].max(), 1e-6) for name in ("parting", "title", "about", "best_row"))
    matching |= _likeness(words, meanings, scores + 0.3 * matching["pairs"])
    relative = {f"{name}_of_best": values / max(values.max(), 1e-6) for name, values in matching.items()}
    return (matching | relative) | {
        "size": np.log(sizes.clip(5, 100)),
        "terms": np.log(min(len(matches.terms), 12)),
        "documents": np.log(min(len(starts), _MOST_DOCUMENTS)),
        "by_meaning": matches.by_meaning,
    }


def _words(matches: Matches) -> csr_array:
    """Documents by stems, weighted by rarity, each of length 1."""
    content, starts = matches.content, matches.documents[0]
    bounds = content.indptr[np.append(starts, len(matches.rows))]
    words = csr_array((content.data, content.indices, bounds), (len(starts), content.shape[1]), copy=True)
    words.sum_duplicates()
    words.data = words.data**0.75 * matches.index.rarities[words.indices] ** 1.5
    owners = entry_rows(words)
    words.data /= np.sqrt(np.bincount(owners, words.data**2))[owners]
    return words


def _pairs(matches: Matches) -> Floats:
    """How often each document has two of the question's terms side by side."""
    analysis, (starts, document_of) = matches.analysis, matches.documents
    places = np.flatnonzero(matches.hard.sum(1) > 1)
    rows = matches.rows[places]
    tokens = analysis.tokens[spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])]
    is_asked = np.isin(tokens, matches.stems)
    owners = np.repeat(document_of[places], analysis.token_counts[rows])
    return totals(owners[1:], is_asked[1:] & is_asked[:-1] & (tokens[1:] != tokens[:-1]), len(starts))


def _likeness(words: csr_array, meanings: Floats, scores: Floats) -> dict[str, Floats]:
    """Cosines with the other documents, of which the best-matching count most."""
    best = np.argsort(-scores, kind="stable")[:_BEST_DOCUMENTS]
    alike = (words @ words[best].T).toarray().clip(max=0.5)
    weights = ((scores[best] / (scores.max() or 1)) ** 8 + 1e-9) * (np.arange(len(scores))[:, None] != best)
    return {
        "like_best": np.sqrt(alike[:, 0]),
        "like_better": np.sqrt((alike * weights).sum(1) / weights.sum(1).clip(1e-9)),
        "like_any": np.sqrt((alike * weights).max(1)),
        "like_in_meaning": cosines(meanings, weights @ meanings[best]).clip(0),
    }
