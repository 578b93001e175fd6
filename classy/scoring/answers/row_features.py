"""What the answer model sees of a row: how it and its surroundings match the question, and what else it holds."""

import numpy as np

from classy.numeric.arrays import Floats, Ints, best_first
from classy.scoring.answers.hints import form_hints
from classy.scoring.answers.kind_features import kind_features
from classy.scoring.answers.matches import Matches, cosines, runs, shares
from classy.scoring.answers.row_tokens import Tokens
from classy.scoring.features import Features
from classy.scoring.words import listed_stems
from classy.text.segment.layout import is_finished

_SHORTLIST = 60
_REACH = 4


def row_features(matches: Matches) -> tuple[Ints, Features]:
    """The places in `matches.rows` that may hold the answer, and their features."""
    matching = _matching(matches)
    promise = np.sum([matching[name] for name in ("soft", "either", "with_both", "around", "document")], 0)
    usable = np.flatnonzero(matches.analysis.selectable[matches.rows])
    places = np.sort(usable[best_first(promise[usable])[:_SHORTLIST]])
    if not len(places):
        return places, {}
    matching = {name: values[places] for name, values in matching.items()}
    tokens = Tokens(matches, places)
    matching |= _meaning(matches, places) | _wording(matches, tokens) | _hints(matches, tokens)
    features = matching | {f"{name}_behind": values.max() - values for name, values in matching.items()}
    features["rank"] = np.log1p(np.argsort(best_first(matching["close"])))
    features |= kind_features(matches, places, tokens) | _layout(matches, tokens)
    return places, features | _plain(matches, places, tokens)


def _matching(matches: Matches) -> dict[str, Floats]:
    """Shares of the question that each row holds: alone, with its neighbours, and in its paragraph and document."""
    analysis, rows, close = matches.analysis, matches.rows, matches.close
    starts, document_of = matches.documents
    # A word that many rows come close to tells little, though none may hold it.
    spread = np.log((len(analysis.sentences) + 2) / (np.maximum(close.sum(0), matches.holders) + 1))
    weights = shares(spread * np.sqrt(matches.telling))
    sizes = np.diff(starts, append=len(rows))
    within = np.log((sizes[:, None] + 2) / (np.add.reduceat(close, starts) + 1)) * np.sqrt(matches.telling)
    within /= within.sum(1, keepdims=True)
    before, after = matches.nearby(close, -1), matches.nearby(close, 1)
    earlier, later = before, after
    for distance in range(2, _REACH + 1):
        earlier = np.maximum(earlier, matches.nearby(close, -distance) * 0.9**distance)
        later = np.maximum(later, matches.nearby(close, distance) * 0.9**distance)
    paragraph_starts, paragraph_of = runs(matches.index.paragraph_of[rows])
    is_heading = analysis.is_heading[rows]
    heading = np.maximum(np.maximum.accumulate(np.arange(len(rows)) * is_heading), starts[document_of])
    headed = close[heading] * is_heading[heading, None]
    # The words that a document opens on name its subject. The rest of the question tells which sentence is wanted.
    subject = np.maximum.reduceat(close * (analysis.position[rows] == 0)[:, None], starts)[document_of]
    aspect = weights * (1.15 - subject)
    aspect /= aspect.sum(1, keepdims=True)
    lengths = np.diff(matches.content.indptr)
    hard = matches.hard @ shares(matches.locating)
    seen = matches.hard.cumsum(0)
    either = 1 - (1 - close) * (1 - matches.hinted)
    return {
        "hinted": matches.hinted @ weights,
        "hinted_instead": (matches.hinted * (1 - matches.hard)) @ weights,
        "best_hint": (matches.hinted * weights).max(1) / weights.max(),
        "either": either @ weights,
        "either_aspect": (either * aspect).sum(1),
        "either_earlier": np.maximum(either, earlier) @ weights,
        "hinted_near": np.maximum(matches.nearby(matches.hinted, -1), matches.nearby(matches.hinted, 1)) @ weights,
        "first_mention": (matches.hard * (seen - (seen - matches.hard)[starts][document_of] == 1)) @ weights,
        "hard": hard,
        "bm25": hard / (0.6 + 0.4 * lengths / max(lengths.mean(), 1)),
        "telling": matches.hard @ shares(matches.telling),
        "count": matches.hard.mean(1),
        "rarest": (close * weights).max(1) / weights.max(),
        "soft": matches.soft @ weights,
        # A long row holds some distant word for anything.
        "above_chance": (matches.soft - 0.09 * np.log1p(lengths)[:, None]).clip(0) @ weights,
        "weakest": (matches.soft + 1 - weights / weights.max()).min(1),
        "close": close @ weights,
        "other_words": (matches.soft - matches.hard) @ weights,
        "within": (close * within[document_of]).sum(1),
        "subject": subject @ weights,
        "aspect": (matches.soft * aspect).sum(1),
        "with_subject": np.maximum(matches.soft, subject) @ weights,
        "before": before @ weights,
        "after": after @ weights,
        "with_before": np.maximum(close, before) @ weights,
        "with_both": np.maximum(close, np.maximum(before, after)) @ weights,
        "earlier": np.maximum(close, earlier) @ weights,
        "around": np.maximum(close, np.maximum(earlier, later)) @ weights,
        "paragraph": (np.maximum.reduceat(close, paragraph_starts) @ weights)[paragraph_of],
        "document": (np.maximum.reduceat(close, starts) @ weights)[document_of],
        "heading": headed @ weights,
        "with_heading": np.maximum(close, headed) @ weights,
    }


def _meaning(matches: Matches, places: Ints) -> dict[str, Floats]:
    """Cosines between sums of word vectors, which see a phrase where single words miss it; and centrality."""
    index, content = matches.index, matches.content[places]
    content.data = index.rarities[content.indices]
    asked, whole = matches.telling @ matches.vectors, content @ index.vectors
    held = matches.hard[places] * (matches.stems >= 0)
    # What the row has besides the question's words, and what it lacks of them.
    rest = whole - (held * index.rarities[matches.stems]) @ matches.vectors
    lacking = asked - (held * matches.telling) @ matches.vectors
    counts = np.bincount(matches.content.indices, minlength=content.shape[1])
    central = content @ np.log(counts.clip(1)) / (content.sum(1) + 20)
    return {
        "meaning": cosines(whole, asked, slack=1),
        "rest": cosines(rest, asked, slack=1),
        "lacking": cosines(rest, lacking, slack=1),
        "central": central / (central.max() or 1),
    }


def _wording(matches: Matches, tokens: Tokens) -> dict[str, Floats]:
    """The question's words side by side, as it has them."""
    is_stop, size = matches.analysis.is_stop, len(matches.analysis.stems) + 1

    def shared_pairs(own: Ints, owners: Ints, asked: Ints) -> Floats:
        keys, wanted = (each[:-1].astype(np.int64) * size + each[1:] for each in (own, asked))
        found = np.flatnonzero(np.isin(keys, wanted) & (owners[:-1] == owners[1:]))
        once = np.unique(keys[found] * _SHORTLIST + owners[found]) % _SHORTLIST
        return np.bincount(once, minlength=len(tokens.counts)) / max(len(wanted), 2)

    content = ~is_stop[tokens.stems]
    asked_content = tokens.asked[(tokens.asked < 0) | ~is_stop[tokens.asked]]
    return {
        "pairs": shared_pairs(tokens.stems, tokens.owners, tokens.asked),
        "content_pairs": shared_pairs(tokens.stems[content], tokens.owners[content], asked_content),
        "density": tokens.most(tokens.density),
        "repeats": np.log1p(tokens.total(tokens.weights)),
        "asked_share": tokens.total(tokens.is_asked & content) / (tokens.total(content) + 1),
    }


def _hints(matches: Matches, tokens: Tokens) -> dict[str, Floats]:
    """Stop words count here: "by" hints at who did it."""
    form = form_hints(matches.index, matches.question)[tokens.stems] * matches.by_meaning
    hints = matches.hints[tokens.stems] @ shares(matches.telling)
    return {
        "form_hints": np.log1p(tokens.total(form)),
        "best_form_hint": tokens.most(form),
        "form_hint_near": tokens.most(form * tokens.density),
        "hint_density": tokens.total(hints) / np.sqrt(tokens.counts + 3),
        "plain_hints": tokens.total(hints * matches.analysis.is_stop[tokens.stems]).clip(max=1),
    }


def _layout(matches: Matches, tokens: Tokens) -> Features:
    """Where the question's terms stand in the row. One that opens on them is about them."""
    is_term = tokens.is_term
    turns = np.arange(len(is_term)) - tokens.starts[tokens.owners]
    first = tokens.counts - tokens.most(is_term * (tokens.counts[tokens.owners] - turns))
    last = tokens.most(is_term * turns)
    return {
        "first_match": first / tokens.counts,
        "last_match": last / tokens.counts,
        "match_span": (last - first).clip(0) / tokens.counts,
        "opens_on_term": first < np.minimum(tokens.counts, 3),
        "first_term": tokens.most(tokens.stems == matches.stems[0]),
        "last_term": tokens.most(tokens.stems == matches.stems[-1]),
    }


def _plain(matches: Matches, places: Ints, tokens: Tokens) -> Features:
    """The row and the question, each by itself."""
    analysis, rows = matches.analysis, matches.rows[places]
    paragraph_of = matches.index.paragraph_of
    is_pronoun = tokens.among(listed_stems(analysis.language.code, "pronoun"))
    return {
        "length": np.log(tokens.counts.clip(3, 80)),
        "first": analysis.position[rows] == 0,
        "early": 1 / np.sqrt(1 + analysis.position[rows]),
        "opens_paragraph": paragraph_of[rows] != paragraph_of[rows - 1],
        "opens_on_pronoun": is_pronoun[tokens.starts],
        "has_pronoun": tokens.most(is_pronoun),
        "finished": np.array([is_finished(analysis.sentences[row].text) for row in rows]),
        "own_words": np.log1p(tokens.total(~tokens.is_asked & ~analysis.is_stop[tokens.stems])),
        "quoted": analysis.is_quoted[rows],
        "is_question": np.array(["?" in analysis.sentences[row].text[-3:] for row in rows]),
        "after_question": np.array([row > 0 and "?" in analysis.sentences[row - 1].text[-3:] for row in rows]),
        "terms": np.log(min(len(matches.terms), 12)),
        "missing": shares(matches.telling) @ (matches.stems < 0),
        "by_meaning": matches.by_meaning,
        "rivals": np.log1p(matches.hard.any(1).sum().clip(max=100)),
        "candidates": np.log(len(places)),
    }
