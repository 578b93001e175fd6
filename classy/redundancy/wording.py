"""A sentence's words as the concept graph sees them, and which words belong together."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from classy.language import Language
from classy.language.lexicon import load_lexicon
from classy.language.tokens import stems_of, words_of
from classy.redundancy.alignment import WeightedWord

# A stem in more than this share of the sentences has a low IDF, unless they are only a few.
COMMON_SHARE = 0.1
_FEW_SENTENCES = 5
# By word order, words belong together when at most this far apart, stop words not counted.
REACH = 5
# Matching takes more than linear time, so only this many words of a sentence are aligned.
_MOST_WORDS = 100


@dataclass(frozen=True)
class Alignable:
    """The words of a sentence, less stop words. All else is per word, or holds indices of words."""

    words: Sequence[WeightedWord]
    spans: Sequence[tuple[int, int]]
    # No name, no word of low IDF, and not said of a pronoun.
    informative: frozenset[int]
    near: Sequence[Collection[int]]
    # From a parser: 1 for one who acts, -1 for one who is acted on.
    roles: Sequence[int] = ()

    def is_significant(self, fragment: Collection[int], least_idf: float) -> bool:
        """The talk's rule: names, pronouns' propositions, common words or one word alone make no concept."""
        if self.informative.isdisjoint(fragment) or sum(self.words[index].weight for index in fragment) < least_idf:
            return False
        return len(fragment) > 1 or any(self.words[index].form[0].isdigit() for index in fragment)


def read_wordings(sentences: Sequence[str], language: Language) -> list[Alignable]:
    pieces = [tuple(sentence.split()) for sentence in sentences]
    forms = {piece: words_of(piece) for piece in set().union(*pieces)}
    content = list(set().union(*forms.values()) - language.stop_words)
    stems = dict(zip(content, stems_of(content, language), strict=True))
    counts = Counter(
        stem for row in pieces for stem in {stems[form] for piece in row for form in forms[piece] if form in stems}
    )
    words = {
        form: WeightedWord(form, stem, math.log(1 + len(sentences) / counts[stem])) for form, stem in stems.items()
    }

    names = {form for piece in set().union(*(row[1:] for row in pieces)) for form in forms[piece]}
    names -= {form for piece, row in forms.items() if piece == piece.lower() for form in row}
    common = max(_FEW_SENTENCES, COMMON_SHARE * len(sentences))
    informative = {form for form, stem in stems.items() if counts[stem] <= common} - names
    pronouns = load_lexicon(language.code).subject_pronoun
    windows = [range(max(index - REACH, 0), index + REACH + 1) for index in range(_MOST_WORDS)]

    def wording(sentence: str, row: Sequence[str]) -> Alignable:
        own: list[WeightedWord] = []
        spans, telling, end, before = [], [], 0, ""
        for piece in row:
            start = sentence.index(piece, end)
            end = start + len(piece)
            for form in forms[piece]:
                if form in words and len(own) < _MOST_WORDS:
                    if form in informative and before not in pronouns:
                        telling.append(len(own))
                    own.append(words[form])
                    spans.append((start, end))
                before = form
        return Alignable(own, tuple(spans), frozenset(telling), windows)

    return list(map(wording, sentences, pieces))
