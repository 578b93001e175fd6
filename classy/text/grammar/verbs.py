"""Whether a word is a verb."""

from classy.language.lexicon import WordClasses


def is_past(word: str, classes: WordClasses) -> bool:
    if word in classes["irregular_verb"]:
        return True
    return len(word) > 3 and word[-2:] in classes["past_ending"] and word not in classes["not_past"]


def is_verb(word: str, classes: WordClasses) -> bool:
    """An auxiliary or a past tense. Other verbs look like nouns."""
    return word in classes["auxiliary"] or is_past(word, classes)
