"""The word classes of resources/LANGUAGE/claims.txt, and sentences as tokens that keep every sign and figure."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from classy.language import list_sections

# A figure with its separators, a dotted abbreviation, a word less its period, or any other sign.
_TOKEN = re.compile(r"\d++(?:[.,:/]\d++)++|(?:[^\W\d]\.){2,}+|\w++(?:['’-]\w++)*+|(?!(?<=[^\W\d])\.[\s,])\S")
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})++(?:\.\d++)?")
_YEAR_OR_HOUR = re.compile(r"(?:1[5-9]|20)\d\d|\d\d?:\d\d")
_PLAIN_SIGNS = str.maketrans("‘’“”–—−", "''\"\"---")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    capital: bool = False

    @property
    def is_figure(self) -> bool:
        return self.text[0].isdigit() or self.text in "$£€"


Tokens = list[Token]


def texts(tokens: Tokens) -> tuple[str, ...]:
    return tuple(token.text for token in tokens)


class Lexicon:
    def __init__(self, code: str) -> None:
        lines = list_sections(code, "claims")

        def words(*sections: str) -> frozenset[str]:
            return frozenset(word for section in sections for line in lines[section] for word in line.split())

        self.pronouns = words("pronouns")
        self.speaker_pronouns = words("speaker pronouns")
        self.possessives = words("possessives")
        self.singular_possessives = words("singular possessives")
        self.subject_pronouns = words("subject pronouns")
        self.plurals = words("plurals")
        self.approximators = words("approximators")
        self.changes = words("changes")
        self.collectives = words("collectives")
        self.sequels = words("sequels")
        self.relative_dates = words("relative dates")
        self.weekdays = " ".join(lines["weekdays"]).split()
        self.times = words("times", "weekdays")
        self.time_modifiers = words("time modifiers")
        self.durations = words("durations")
        self.articles = words("articles")
        self.determiners = words("determiners")
        self.bound_to_article = words("bound to article")
        self.prepositions = words("prepositions")
        self.places = words("places")
        self.settings = words("settings")
        self.details = words("details")
        self.events = words("events")
        self.subordinators = words("subordinators")
        self.conjunctions = words("conjunctions")
        self.openers = words("openers")
        self.reporting_verbs = words("reporting verbs")
        self.hedges = words("hedges")
        self.limits = words("limits", "embedders")
        self.modifiers = words("modifiers")
        self.adverbs = words("adverbs")
        self.auxiliaries = words("auxiliaries")
        self.passive_tenses = dict(entry.split(":") for entry in words("passive auxiliaries"))
        self.not_past = words("not past")
        self.not_participles = words("not participles")
        present = words("present verbs")
        self.present_verbs = present | {re.sub("(?<=[^aeou])ys$", "ies", f"{verb}s") for verb in present}
        irregular = [entry.split(":") for entry in words("irregular verbs")]
        self.pasts = {past: base for base, past, _ in irregular}
        self.participles = {participle: base for base, _, participle in irregular}
        self.intransitives = words("intransitives") | (self.pasts.keys() - self.participles.keys())
        self._noun_openers = words("determiners", "prepositions")
        self._time_words = self.times | self.time_modifiers | {","}
        self._same = {left.strip(): right.split() for left, right in (line.split("=") for line in lines["same"])}
        self._is_english = code == "en"

    def tokens(self, sentence: str) -> Tokens:
        """Spellings are made alike only where they cannot differ in meaning: "MW" is not "mW", nor "US" "us"."""
        found: Tokens = []
        before = ""
        for match in _TOKEN.finditer(sentence):
            word = match[0] if match[0].isascii() else unicodedata.normalize("NFC", match[0]).translate(_PLAIN_SIGNS)
            capital = word[0].isupper()
            is_unit_or_month = (before[:1].isdigit() and len(word) < 4) or (word == "May" and before)
            if capital and (word.istitle() or word[1:].islower()) and not is_unit_or_month:
                word = word.lower()
            start, same = match.start(), self._same.get(word)
            if pair := self._same.get(f"{before} {word}"):
                start, same = found.pop().start, pair
            elif not same and word[1:].endswith("n't"):
                same = [word[:-3], "not"]
            elif self._is_english and "," in word and _THOUSANDS.fullmatch(word):
                word = word.replace(",", "")
            found += [Token(text, start, match.end(), capital) for text in same or (word,)]
            before = word
        while found and found[-1].text in (".", "!"):
            found.pop()
        return found

    def find_verb(self, tokens: Tokens, first: int = 1) -> int | None:
        """Where the first finite verb stands, as far as its form and the word before it tell."""
        for index in range(first, len(tokens)):
            if self.is_verb(tokens[index]) and not (index and self._opens_noun_phrase(tokens, index)):
                return index
        return None

    def is_verb(self, token: Token) -> bool:
        word = token.text
        return not token.capital and (word in self.auxiliaries or word in self.present_verbs or self.is_past(word))

    def _opens_noun_phrase(self, tokens: Tokens, index: int) -> bool:
        if tokens[index].text in self.passive_tenses:
            return False
        # "Three armed men", but "Flight 93 crashed".
        if tokens[index - 1].is_figure:
            return index == 1 or self.is_verb(tokens[index - 2]) or tokens[index - 2].text in self._noun_openers
        return tokens[index - 1].text in self._noun_openers

    def is_time(self, tokens: Tokens) -> bool:
        """Whether the words only say when."""
        return any(token.text in self.times or _YEAR_OR_HOUR.fullmatch(token.text) for token in tokens) and all(
            token.text in self._time_words or token.text[0].isdigit() for token in tokens
        )

    def is_past(self, word: str) -> bool:
        return word in self.pasts or self._is_regular(word)

    def is_participle(self, word: str) -> bool:
        return word in self.participles or self._is_regular(word)

    def _is_regular(self, word: str) -> bool:
        return self._is_english and word.endswith("ed") and word not in self.not_past and word.isalpha()

    def is_gerund(self, word: str) -> bool:
        return self._is_english and word.endswith("ing") and word not in self.not_participles

    def verb(self, word: str) -> str:
        """One key for the forms of a verb. A stemmer would go too far, and join "authored" with "authorized"."""
        word = self.pasts.get(word) or self.participles.get(word) or word
        return re.sub("(?:e[ds]?|(?<!s)s)$", "", re.sub("ie[ds]$", "y", word))


@cache
def load_lexicon(code: str) -> Lexicon:
    return Lexicon(code)
