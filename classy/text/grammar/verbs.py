"""Whether a word is a verb, by its form and the word before it. Words are as written: a capital marks a name."""

from collections.abc import Sequence

from classy.language.lexicon import Lexicon


def _is_regular_past(word: str, lexicon: Lexicon) -> bool:
    return word.endswith(lexicon.past_ending) and word.isalpha() and word.islower() and word not in lexicon.not_past


def is_past(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.pasts or _is_regular_past(word, lexicon)


def is_participle(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.participles or _is_regular_past(word, lexicon)


def is_gerund(word: str, lexicon: Lexicon) -> bool:
    return word.endswith(lexicon.gerund_ending) and word.isalpha() and word.islower() and word not in lexicon.not_gerund


def is_verb(word: str, lexicon: Lexicon) -> bool:
    """Whether the word can be a finite verb, wherever it stands."""
    return word in lexicon.finite or _is_regular_past(word, lexicon)


def base_form(word: str, lexicon: Lexicon) -> str:
    """Of an irregular verb. Any other word comes back as it is."""
    return lexicon.pasts.get(word) or lexicon.participles.get(word, word)


def is_plural(word: str, lexicon: Lexicon) -> bool:
    """Of a word that is known to be a noun."""
    return word.lower() in lexicon.plural or (
        word.endswith(lexicon.plural_ending) and not word.endswith(("ss", "us", "is", "'s", "’s"))
    )


def find_verb(words: Sequence[str], lexicon: Lexicon, first: int = 1) -> int | None:
    """Where the first finite verb stands, from `first` on."""
    finite, plain, past = lexicon.finite, lexicon.plain_verb, lexicon.past_ending
    for at, word in enumerate(words):
        if (word in finite or word in plain or word.endswith(past)) and at >= first and _is_finite(words, at, lexicon):
            return at
    return None


def has_verb(words: Sequence[str], lexicon: Lexicon) -> bool:
    return find_verb(words, lexicon, 0) is not None


def _is_finite(words: Sequence[str], at: int, lexicon: Lexicon) -> bool:
    word, before = words[at], words[at - 1].lower() if at else ""
    if not is_verb(word, lexicon):
        return word in lexicon.plain_verb and (before in lexicon.bare_subject or is_plural(before, lexicon))
    if word in lexicon.auxiliary:
        return before not in lexicon.article
    if before[:1].isdigit() or before in lexicon.number_word:
        # "Three armed men", but "Flight 93 crashed" and "Three died on Monday".
        following = words[at + 1] if at + 1 < len(words) else ""
        return (at > 1 and words[at - 2].istitle()) or not is_plural(following, lexicon)
    return before not in lexicon.before_noun
