"""What the answer model sees of a row: how it and its surroundings match the question, and what else it holds."""

from functools import cache

import numpy as np

from classy.language.vectors import vectors_of
from classy.numeric.arrays import Floats, Ints, best_first, renumbered, spans
from classy.scoring.answers.matches import Matches, cosines, runs, shares
from classy.scoring.answers.question import KINDS, cue_stems
from classy.scoring.features import Features
from classy.scoring.words import listed_stems

_SHORTLIST = 60
_REACH = 4
_PROBED = ("figure", "date", "money", "cause")
_CURRENCIES = frozenset("$€£¥₹₽₺")


def row_features(matches: Matches) -> tuple[Ints, Features]:
    """The places in `matches.rows` that may hold the answer, and their features."""
    matching = _matching(matches)
    promise = matching["soft"] + matching["close"] + matching["with_both"] + matching["around"] + matching["document"]
    usable = np.flatnonzero(matches.analysis.selectable[matches.rows])
    places = np.sort(usable[best_first(promise[usable])[:_SHORTLIST]])
    if not len(places):
        return places, {}
    matching = {name: values[places] for name, values in matching.items()}
    tokens = _Tokens(matches, places)
    matching |= _meaning(matches, places) | _wording(matches, tokens)
    features = matching | {f"{name}_behind": values.max() - values for name, values in matching.items()}
    features["rank"] = np.log1p(np.argsort(best_first(matching["close"])))
    return places, features | _kinds(matches, places, tokens) | _plain(matches, places, tokens)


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
    return {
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


class _Tokens:
    """The tokens of some rows, one row after another."""

    def __init__(self, matches: Matches, places: Ints) -> None:
        analysis, rows = matches.analysis, matches.rows[places]
        self.counts = analysis.token_counts[rows]
        self.starts = np.cumsum(self.counts) - self.counts
        self.owners = np.repeat(np.arange(len(rows)), self.counts)
        self.places = spans(analysis.token_starts[rows], analysis.token_starts[rows + 1])
        self.stems = analysis.tokens[self.places]
        self.asked = analysis.stem_terms(matches.question.stems)
        self.is_asked = np.isin(self.stems, self.asked)
        self.weights = (matches.likeness[self.stems] ** 2 * shares(matches.locating)).max(1)
        running = np.concatenate(([0], np.cumsum(self.weights)))
        turns, first = np.arange(len(self.stems)), self.starts[self.owners]
        low, high = np.maximum(turns - _REACH, first), np.minimum(turns + _REACH + 1, first + self.counts[self.owners])
        self.density = (running[high] - running[low]).clip(max=1)  # of the question's words, around each token

    def total(self, values: np.ndarray) -> Floats:
        return np.add.reduceat(values.astype(float), self.starts)

    def most(self, values: np.ndarray) -> Floats:
        return np.maximum.reduceat(values, self.starts)


def _wording(matches: Matches, tokens: _Tokens) -> dict[str, Floats]:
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


@cache
def _probes(code: str) -> dict[str, Floats]:
    """The vectors of words that stand for a kind of answer."""
    return {name: vectors_of(cue_stems(code, f"{name}_like"), code)[1] for name in _PROBED}


def _kinds(matches: Matches, places: Ints, tokens: _Tokens) -> Features:
    """The kind of thing that is asked for, and whether the row has one that the question does not."""
    analysis, index, kind = matches.analysis, matches.index, matches.question.kind
    code = analysis.language.code
    is_name = index.is_capitalised[analysis.token_words[tokens.places]] & ~analysis.is_stop[tokens.stems]
    is_name[tokens.starts] &= analysis.is_name[tokens.stems[tokens.starts]]
    signs = {name: marks[tokens.stems] for name, marks in index.signs.items()} | {"name": is_name}
    has = {name: tokens.most(marks & ~tokens.is_asked).astype(float) for name, marks in signs.items()}
    near = {name: tokens.most((marks & ~tokens.is_asked) * tokens.density) for name, marks in signs.items()}
    probes = _probes(code)
    wants = {name: (matches.vectors @ like.T).max(initial=0) ** 2 for name, like in probes.items()}
    priced = [not _CURRENCIES.isdisjoint(analysis.sentences[row].text) for row in matches.rows[places]]
    stems, owners = renumbered(tokens.stems)
    vectors = index.vectors[stems] * matches.by_meaning
    money, cause = (
        tokens.most((probes[each] @ vectors.T).max(0, initial=0)[owners]) ** 2 for each in ("money", "cause")
    )
    has["cause"] = np.maximum(has["cause"], cause)
    has["money"] = np.maximum(priced, money) * np.maximum(has["figure"], has["year"])
    sign = {"figure": "figure", "date": "date", "cause": "cause", "person": "name", "place": "name"}.get(kind)
    return {
        **{f"asks_{name}": kind == name for name in KINDS},
        **{f"has_{name}": values for name, values in has.items()},
        **{f"wants_{name}": wanted for name, wanted in wants.items()},
        **{f"gives_{name}": max(wants[name], kind == name) * has[name] for name in ("figure", "date", "cause")},
        "gives_money": wants["money"] * has["money"],
        "has_kind": has[sign] if sign else 0,
        "lacks_kind": 1 - has[sign] if sign else 0,
        "kind_near": near[sign] if sign else 0,
        "name_share": tokens.total(is_name & ~tokens.is_asked) / tokens.counts,
    }


def _plain(matches: Matches, places: Ints, tokens: _Tokens) -> Features:
    """The row and the question, each by itself."""
    analysis, rows = matches.analysis, matches.rows[places]
    paragraph_of = matches.index.paragraph_of
    pronouns = analysis.stem_terms(listed_stems(analysis.language.code, "pronoun"))
    is_pronoun = np.isin(tokens.stems, pronouns)
    return {
        "length": np.log(tokens.counts.clip(3, 80)),
        "first": analysis.position[rows] == 0,
        "early": 1 / np.sqrt(1 + analysis.position[rows]),
        "opens_paragraph": paragraph_of[rows] != paragraph_of[rows - 1],
        "opens_on_pronoun": is_pronoun[tokens.starts],
        "has_pronoun": tokens.most(is_pronoun),
        "quoted": analysis.is_quoted[rows],
        "is_question": np.array(["?" in analysis.sentences[row].text[-3:] for row in rows]),
        "after_question": np.array([row > 0 and "?" in analysis.sentences[row - 1].text[-3:] for row in rows]),
        "terms": np.log(min(len(matches.terms), 12)),
        "missing": shares(matches.telling) @ (matches.stems < 0),
        "by_meaning": matches.by_meaning,
        "rivals": np.log1p(matches.hard.any(1).sum().clip(max=100)),
        "candidates": np.log(len(places)),
    }
