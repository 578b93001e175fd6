"""Whether a row is the kind of statement that a question asks for: a figure, a date, a plan, a definition."""

import re
from functools import cache

import numpy as np

from classy.language.vectors import vectors_of
from classy.numeric.arrays import Floats, Ints, renumbered
from classy.scoring.answers.matches import Matches
from classy.scoring.answers.question import KINDS, cue_stems
from classy.scoring.answers.row_tokens import Tokens
from classy.scoring.features import Features
from classy.scoring.words import listed_stems

_PROBED = ("figure", "date", "money", "cause")
_FORMS = ("future", "past", "modal", "negation", "speech", "personal")
_CURRENCIES = frozenset("$€£¥₹₽₺")
_AGE = re.compile(r"(?:, |\(|(?:was|is|at|turns|turned) )\d\d?\d?(?:[,.)]| and| when)")
# "What is ...?" with no more terms than this asks for a definition.
_DEFINED_TERMS = 3


def kind_features(matches: Matches, places: Ints, tokens: Tokens) -> Features:
    # Only English has the lists for these, as only it has vectors.
    listed = _forms(matches, tokens) | _names(matches, tokens) | _definitions(matches, places, tokens)
    return _kinds(matches, places, tokens) | {name: values * matches.by_meaning for name, values in listed.items()}


@cache
def _probes(code: str) -> dict[str, Floats]:
    """The vectors of words that stand for a kind of answer."""
    return {name: vectors_of(cue_stems(code, f"{name}_like"), code)[1] for name in _PROBED}


def _kinds(matches: Matches, places: Ints, tokens: Tokens) -> Features:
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
    if kind == "figure" and "".join(matches.question.stems[1:2]) in cue_stems(code, "asks_age"):
        # Only some figures give an age: a year, "nine years old", "Lee, 52,".
        is_aside = np.array([bool(_AGE.search(analysis.sentences[row].text)) for row in matches.rows[places]])
        has["figure"] = np.maximum(
            has["figure"] * (tokens.most(tokens.among(cue_stems(code, "age"))) | is_aside), has["year"]
        )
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


def _forms(matches: Matches, tokens: Tokens) -> Features:
    """Tense, person and mood, in the row and in the question."""
    question, code = matches.question, matches.analysis.language.code
    opens_on_a_verb = "".join(question.stems[:1]) in listed_stems(code, "auxiliary")
    features: Features = {"asks_whether": opens_on_a_verb and not question.kind}
    for name in _FORMS:
        stems = cue_stems(code, name)
        has, wants = tokens.most(tokens.among(stems)), not set(stems).isdisjoint(question.stems)
        features |= {f"is_{name}": has, f"asked_{name}": wants, f"both_{name}": has & wants}
    return features


def _names(matches: Matches, tokens: Tokens) -> Features:
    analysis, kind = matches.analysis, matches.question.kind
    is_name = matches.index.is_capitalised[analysis.token_words[tokens.places]] & ~tokens.is_asked
    is_name[tokens.starts] = False
    place = tokens.most(is_name & tokens.before(tokens.among(cue_stems(analysis.language.code, "placing"))))
    person = tokens.most(is_name & tokens.before(is_name))
    return {
        "has_place": place,
        "gives_place": place & (kind == "place"),
        "has_full_name": person,
        "gives_full_name": person & (kind == "person"),
    }


def _definitions(matches: Matches, places: Ints, tokens: Tokens) -> Features:
    """A text explains a thing where it brings it in: "X is a ...", "... known as X", "X, a ...", "... (X)"."""
    analysis, question = matches.analysis, matches.question
    code, is_term = analysis.language.code, tokens.is_term
    being, defining = (cue_stems(code, name) for name in ("being", "defining"))
    is_bare = len(matches.terms) <= _DEFINED_TERMS and "".join(question.stems[1:2]) in being
    asks = (is_bare and question.kind in ("other", "person")) or not set(defining).isdisjoint(question.stems)
    stated = tokens.among(being + defining) & tokens.before(is_term)
    naming = tokens.before(tokens.among(cue_stems(code, "naming")))
    marks = [f"{matches.terms[-1].word.lower()}{mark}" for mark in (", a", ", the", ", who", ", which", " (", ")")]
    texts = (analysis.sentences[row].text.lower() for row in matches.rows[places])
    signs = {
        "stated": tokens.most(stated),
        "classed": tokens.most(tokens.before(stated) & tokens.among(listed_stems(code, "article"))),
        "named": tokens.most(is_term & (naming | tokens.before(naming))),
        "glossed": np.array([any(mark in text for mark in marks) for text in texts]),
    }
    return {"asks_definition": asks} | signs | {f"defines_{name}": sign & asks for name, sign in signs.items()}
