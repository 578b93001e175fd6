"""Dependency trees from spaCy, so that words belong together by syntax rather than by distance."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from classy.errors import ClassyError
from classy.redundancy.wording import Alignable

# Words belong together when at most this many dependencies part them, stop words not counted.
STEPS = 4
_ROLES = {"nsubj": 1, "dobj": -1, "nsubjpass": -1}


@cache
def _parser() -> Any:
    try:
        import spacy
    except ImportError:
        raise ClassyError('alignment by trees needs spaCy: run `pip install ".[trees]"` in the checkout') from None
    try:
        return spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer", "attribute_ruler", "tagger"])
    except OSError:
        raise ClassyError("spaCy's English model is missing: run `python -m spacy download en_core_web_sm`") from None


def with_trees(sentences: Sequence[str], wordings: Sequence[Alignable], code: str) -> Iterator[Alignable]:
    if code != "en":
        raise ClassyError(f"alignment by trees is for English only, not {code!r}: align by words")
    for tree, wording in zip(_parser().pipe(sentences), wordings, strict=True):
        tokens = [_token(tree, span, word.form) for span, word in zip(wording.spans, wording.words, strict=True)]
        yield replace(wording, near=_near(tokens), roles=[_role(token) for token in tokens])


def _token(tree: Any, span: tuple[int, int], form: str) -> Any:
    tokens = tree.char_span(*span, alignment_mode="expand")
    return next((token for token in tokens if form in token.lower_), tokens.root)


def _role(token: Any) -> int:
    """The same in the active and the passive. A subject without an object need not be one who acts."""
    if token.dep_ == "pobj" and token.head.dep_ == "agent":
        return 1
    if token.dep_ == "nsubj" and not any(child.dep_ == "dobj" for child in token.head.children):
        return 0
    return _ROLES.get(token.dep_, 0)


def _near(tokens: Sequence[Any]) -> list[set[int]]:
    """Stop words accompany their parents, so a word hangs from the nearest word above it that is none."""
    index_of = {token.i: index for index, token in enumerate(tokens)}
    adjacent: defaultdict[int, set[int]] = defaultdict(set)
    for index, token in enumerate(tokens):
        # Words under a root that is a stop word ("is") meet at a node of their own, -1.
        parent = next((index_of[above.i] for above in token.ancestors if above.i in index_of), -1)
        adjacent[index].add(parent)
        adjacent[parent].add(index)
    near = [{index} for index in range(len(tokens))]
    for _ in range(STEPS):
        near = [reached.union(*(adjacent[index] for index in reached)) for reached in near]
    return near
