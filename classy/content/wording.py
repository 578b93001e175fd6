"""A sentence's words as the concept graph sees them, and which words belong together."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from classy.content.alignment import Word
from classy.content.lexicon import load_lexicon
from classy.text.language import Language
from classy.text.terms import stems_of, words_of

# A stem in more than this share of the sentences has a low IDF, unless they are only a few.
COMMON_SHARE = 0.1
_FEW_SENTENCES = 5
# By word order, words belong together when at most this far apart, stop words not counted.
REACH = 3


@dataclass(frozen=True)
class Wording:
    """The words of a sentence, less stop words. All else is per word, or holds indices of words."""

    words: Sequence[Word]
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


def read_wordings(sentences: Sequence[str], language: Language) -> list[Wording]:
    pieces = [list(re.finditer(r"\S+", sentence)) for sentence in sentences]
    forms = {text: words_of(text) for text in {piece[0] for row in pieces for piece in row}}
    content = list({form for row in forms.values() for form in row} - language.stop_words)
    stems = dict(zip(content, stems_of(content, language), strict=True))
    placed = [[(form, piece.span()) for piece in row for form in forms[piece[0]]] for row in pieces]

    counts = Counter(stem for row in placed for stem in {stems[form] for form, _ in row if form in stems})
    words = {form: Word(form, stem, math.log(1 + len(sentences) / counts[stem])) for form, stem in stems.items()}
    common = max(_FEW_SENTENCES, COMMON_SHARE * len(sentences))
    names = {form for text in {piece[0] for row in pieces for piece in row[1:]} for form in forms[text]}
    names -= {form for text, row in forms.items() if text == text.lower() for form in row}
    informative = {form for form, stem in stems.items() if counts[stem] <= common} - names
    pronouns = load_lexicon(language.code).pronouns

    windows = [range(max(index - REACH, 0), index + REACH + 1) for index in range(max(map(len, placed), default=0))]
    wordings = []
    for row in placed:
        kept = [index for index, (form, _) in enumerate(row) if form in stems]
        telling = frozenset(
            number
            for number, index in enumerate(kept)
            if row[index][0] in informative and not (index and row[index - 1][0] in pronouns)
        )
        wordings.append(Wording([words[row[i][0]] for i in kept], [row[i][1] for i in kept], telling, windows))
    return wordings
