"""How closely two words are related in WordNet: nltk's for English, Open Dutch WordNet for Dutch."""

import warnings
from collections import defaultdict
from functools import cache
from typing import Any, NamedTuple

from classy.errors import ClassyError
from classy.language import load_language

# The talk gives no weights. Identical stems count 1.
SYNONYM = 0.9
HYPERNYM = 0.7
SUBSUMER = 0.5
# Rare senses, distant ancestors and ancestors near the root ("object", "act") relate everything to everything.
_SENSES = 3
_STEPS = 2
_LEAST_DEPTH = 5

_DUTCH = "omw-1.4/nld/wn-data-nld.tab"


class _Meaning(NamedTuple):
    senses: frozenset[str]
    hypernyms: frozenset[str]
    # Wu and Palmer's measure needs each ancestor's distance from the word and depth below the root.
    subsumers: dict[str, tuple[int, int]]


class WordNet:
    """Get one from `load_wordnet`."""

    def __init__(self, code: str) -> None:
        self._language = load_language(code)
        self._dutch = self._read_dutch() if code == "nl" else None
        self._reader = _english_reader()
        self._meanings: dict[str, _Meaning] = {}

    def relatedness(self, first: str, second: str) -> float:
        """The strongest evidence that two lower-case words mean the same, from 0 to 1."""
        one, other = self._meaning(first), self._meaning(second)
        if not one.senses.isdisjoint(other.senses):
            return SYNONYM
        if not (one.senses.isdisjoint(other.hypernyms) and other.senses.isdisjoint(one.hypernyms)):
            return HYPERNYM
        best = 0.0
        for name in one.subsumers.keys() & other.subsumers.keys():
            steps, depth = one.subsumers[name]
            best = max(best, 2 * depth / (2 * depth + steps + other.subsumers[name][0]))
        return SUBSUMER * best

    def _meaning(self, word: str) -> _Meaning:
        if word not in self._meanings:
            level = senses = self._senses(word)
            ancestors: dict[str, tuple[int, int]] = {}
            for steps in range(1, _STEPS + 1):
                level = [parent for sense in level for parent in sense.hypernyms() + sense.instance_hypernyms()]
                for parent in level:
                    ancestors.setdefault(parent.name(), (steps, parent.max_depth()))
            self._meanings[word] = _Meaning(
                frozenset(sense.name() for sense in senses),
                frozenset(ancestors),
                {name: place for name, place in ancestors.items() if place[1] >= _LEAST_DEPTH},
            )
        return self._meanings[word]

    def _senses(self, word: str) -> list[Any]:
        if self._dutch is None:
            return [sense for part in "nvar" for sense in self._reader.synsets(word, part)[:_SENSES]]
        return [self._reader.of2ss(key) for key in self._dutch.get(self._language.stem([word])[0], ())]

    def _read_dutch(self) -> dict[str, list[str]]:
        """Synsets by stem, since nltk cannot undo Dutch inflection."""
        with _find(_DUTCH, "Open Dutch WordNet").open("utf-8") as table:
            rows = [line.rstrip("\n").split("\t") for line in table if "\tnld:lemma\t" in line]
        synsets = defaultdict(list)
        for row, stem in zip(rows, self._language.stem([row[2].lower() for row in rows]), strict=True):
            # The stem of a plural is sometimes the lemma, not the lemma's stem: "fietsen", "fiets", "fiet".
            for key in {stem, row[2].lower()}:
                synsets[key].append(row[0])
        return synsets


@cache
def load_wordnet(code: str) -> WordNet:
    if code not in ("en", "nl"):
        raise ClassyError(f"the word aligner has a WordNet for en and nl only, not for {code!r}: choose another method")
    return WordNet(code)


def _find(resource: str, name: str) -> Any:
    """A file or folder of nltk's corpora, which its downloader leaves zipped."""
    import nltk.data

    for place in (resource, f"{resource.partition('/')[0]}.zip/{resource}"):
        try:
            return nltk.data.find(f"corpora/{place}")
        except LookupError:
            continue
    raise ClassyError(f"{name} is not installed: run `python -m nltk.downloader wordnet omw-1.4`")


def _english_reader() -> Any:
    root = _find("wordnet/", "WordNet")
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "wordnet") -> None:
            """nltk would spend seconds on mapping WordNet 3.0 to itself."""

    try:
        with warnings.catch_warnings(action="ignore"):  # that it has no multilingual data
            return Reader(root, None)
    except (OSError, ValueError) as error:
        raise ClassyError(f"{root}: nltk cannot read WordNet: {error}") from error
