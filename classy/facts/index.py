"""Finding the sentences that state a claim, without reading the others."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial, reduce

import numpy as np

from classy.facts.claim import Claim
from classy.facts.lexicon import FactWords
from classy.facts.parts import Part
from classy.facts.relations import restates, same_setting, stated_parts
from classy.facts.setting import Setting, Surroundings
from classy.facts.words import Word
from classy.language import Language
from classy.language.figures import FigureWords, numerals
from classy.language.tokens import stems_of, words_of, written_words
from classy.numeric.arrays import Ints
from classy.text.analysis import Analysis, narrowed

# The rows that hold this many of a part's rarest words are its candidates.
_ANCHORS = 6
# More candidates than this are read once and indexed by their keys, so that rows of one template cost little.
# Where more still have all the keys, only this many are compared.
_MOST_COMPARISONS = 64
# Words that more rows hold than this rule nothing out.
_COMMON = 500
_MOST_SETTINGS = 8


class Facts:
    """The rows of an analysis as claims. `settings` gives each row's, where its documents are not whole."""

    def __init__(self, analysis: Analysis, settings: Callable[[int], Setting | None] | None = None) -> None:
        self._analysis, self._settings = analysis, settings or self._setting
        self._claims: dict[int, Claim] = {}
        self._keys: dict[int, frozenset[str]] = {}
        self._surroundings: dict[int, Surroundings] = {}
        self._holders: dict[str, Ints | None] = {}
        self._places: dict[str, dict[object, list[int]]] = {}
        self._groups: dict[tuple[str, ...], dict[str, list[int]]] = {}

    def claim(self, row: int, text: str | None = None) -> Claim:
        """`text` is a trimmed form of the row."""
        if row not in self._claims:
            self._claims[row] = Claim(self._analysis.sentences[row].text, self._analysis.language, self._settings(row))
        claim = self._claims[row]
        return claim if text is None else Claim(text, claim.language, claim.setting)

    def _setting(self, row: int) -> Setting:
        analysis = self._analysis
        if analysis.whole:
            whole, rows = analysis.whole
            return whole.derived(Facts)._setting(int(rows[row]))
        document = int(analysis.document_of[row])
        start, end = analysis.document_starts[document : document + 2].tolist()
        if document not in self._surroundings:
            self._surroundings[document] = Surroundings(analysis.documents[document], analysis.sentences[start:end])
        return self._surroundings[document].setting(row - start)

    def among(self, rows: Sequence[int]) -> "Facts":
        """Only these rows, given in rising order, each in its own setting. Its row `i` is `rows[i]`."""
        return Facts(narrowed(self._analysis, np.array(rows, int)), lambda row: self.claim(rows[row]).setting)

    def originals(self, rows: Iterable[int]) -> dict[int, int]:
        """For each row, the first of `rows` that has the very same words in the same setting."""
        found: dict[int, int] = {}
        placed: dict[object, int] = {}
        firsts: dict[str, list[int]] = defaultdict(list)
        for row in rows:
            if len(self._copies[self._analysis.sentences[row].text]) == 1:
                found[row] = row
                continue
            claim = self.claim(row)
            place, earlier = (
                (claim.text, claim.setting and (claim.setting.place, claim.setting.date)),
                firsts[claim.text],
            )
            if place not in placed:
                others = ((other, self.claim(other)) for other in earlier[-_MOST_SETTINGS:])
                placed[place] = next(
                    (at for at, one in others if same_setting(claim, one) and same_setting(one, claim)), row
                )
            found[row] = placed[place]
            earlier += [row] * (found[row] == row)
        return found

    def restating(self, claim: Claim) -> Iterator[int]:
        """The rows of which each leaves `claim` nothing to tell."""
        part = max(claim.parts, key=lambda part: len(part.words))
        return (row for row in self.nearest(claim, part) if restates(claim, self.claim(row)))

    def knows(self, claim: Claim) -> bool:
        """Whether each of its parts is stated by some row."""
        if any(restates(claim, self.claim(row)) for row in self._copies.get(claim.text, ())[:1]):
            return True
        known: set[int] = set()
        for number, part in enumerate(claim.parts):
            for row in () if number in known else self.nearest(claim, part):
                known.update(stated_parts(self.claim(row), claim, with_source=False))
                if number in known:
                    break
            if number not in known:
                return False
        return True

    def nearest(self, claim: Claim, part: Part) -> list[int]:
        """A bounded number of `candidates`: those with the same words in the same place first, then the latest."""
        rows = self.candidates(claim, part)
        if len(rows) <= _MOST_COMPARISONS:
            return rows
        twins = self._placed(claim.text).get(claim.setting and claim.setting.place, [])[:2]
        return list(dict.fromkeys([*twins, *rows[: -_MOST_COMPARISONS // 2 : -1], *rows[: _MOST_COMPARISONS // 2]]))

    def near(self, text: str, reach: int) -> Ints | None:
        """Rows with, at most `reach` rows off, the rarest words that support for `text` needs; None if none is rare.

        Nothing is parsed, so this rules most sentences out cheaply.
        """
        analysis, variable = self._analysis, variable_stems(self._analysis.language)
        terms = {analysis.word_terms.get(word) for word in written_words(text) if word.isalpha() and not word.isupper()}
        needed = [term for term in terms if term is not None and analysis.stems[term] not in variable]
        holders = sorted(map(analysis.rows_holding, sorted(needed)), key=len)[:_ANCHORS]
        return reduce(partial(_within, reach=reach), holders) if holders and len(holders[0]) <= _COMMON else None

    def candidates(self, claim: Claim, part: Part) -> list[int]:
        """Rising, and among them every row that states the part."""
        holders = {word.key: rows for word in part.words if (rows := self._holding(word)) is not None}
        anchors = tuple(sorted(holders, key=lambda key: (len(holders[key]), key))[:_ANCHORS])
        if not anchors:
            return self._copies.get(claim.text, [])
        if anchors not in self._groups:
            rows = reduce(partial(_within, reach=0), (holders[key] for key in anchors))
            if len(rows) <= _MOST_COMPARISONS or len(anchors) == len(part.keys):
                return list(rows.tolist())
            group = self._groups[anchors] = defaultdict(list)
            for row in rows.tolist():
                if row not in self._keys:
                    self._keys[row] = Claim(self._analysis.sentences[row].text, claim.language).keys
                for key in self._keys[row]:
                    group[key].append(row)
        return min((self._groups[anchors].get(key, []) for key in part.keys), key=len)

    def _holding(self, word: Word) -> Ints | None:
        """The rows that may hold the word's key; None where the analysis's stems cannot tell."""
        if word.key not in self._holders:
            analysis, language = self._analysis, self._analysis.language
            spellings = [word.text, *FactWords.of(language.code).spellings.get(word.key, ())]
            stems = set(stems_of([max(words_of(each), key=len, default="") for each in spellings], language))
            is_word = word.kind in ("name", "plain") and not word.text.isupper() and all(map(str.isalpha, stems))
            found = [analysis.rows_holding(analysis.vocabulary[stem]) for stem in stems if stem in analysis.vocabulary]
            rows = found[0] if len(found) == 1 else np.unique(np.concatenate([np.empty(0, int), *found]))
            self._holders[word.key] = rows if is_word and stems.isdisjoint(_unwritten_stems(language)) else None
        return self._holders[word.key]

    @cached_property
    def _copies(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for row, sentence in enumerate(self._analysis.sentences):
            found.setdefault(sentence.text, []).append(row)
        return found

    def _placed(self, text: str) -> dict[object, list[int]]:
        if text not in self._places:
            places = self._places[text] = {}
            for row in self._copies.get(text, ()):
                setting = self.claim(row).setting
                places.setdefault(setting and setting.place, []).append(row)
        return self._places[text]


def _within(rows: Ints, others: Ints, reach: int) -> Ints:
    """Those of `rows` that are at most `reach` from one of `others`. Both rise."""
    return rows[np.searchsorted(others, rows + reach, "right") > np.searchsorted(others, rows - reach)]


@cache
def _unwritten_stems(language: Language) -> frozenset[str]:
    """Those that a sentence may mean without its row of the analysis holding them: "$5" has no "dollars"."""
    currencies = stems_of(list(FigureWords.of(language.code).currencies.values()), language)
    # What would shrink to a stop word is not stemmed: "owns", "owned".
    return frozenset([*currencies, *(word + end for word in language.stop_words for end in ("", "s", "ed", "ing"))])


@cache
def variable_stems(language: Language) -> frozenset[str]:
    """Those that another statement of the same may put otherwise, or lack."""
    lexicon = FactWords.of(language.code)
    pieces = " ".join([*lexicon.synonyms, *lexicon.conjugations, *lexicon.rewrite, *lexicon.rewrite.values()])
    optional = (
        lexicon.idle,
        lexicon.connective,
        lexicon.honorific,
        lexicon.neutral_reporting,
        lexicon.bound,
        lexicon.month,
    )
    words = set(words_of(pieces)).union(*optional, numerals(language.code), lexicon.numerical)
    return _unwritten_stems(language).union(stems_of(list(words), language))
