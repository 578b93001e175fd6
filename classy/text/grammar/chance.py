"""The chance that a sentence leans on its context, though no rule shows it."""

from classy.text.grammar.descriptions import described


def chance_of_leaning(text: str, code: str) -> float:
    return 0.5 * any(thing.is_subject for thing in described(text, code))
