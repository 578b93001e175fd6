"""The word classes of the reading rules."""

from classy.language.lexicon import Lexicon, pairs, sequence, words


class ReadingWords(Lexicon):
    """resources/en/reading.txt explains each class."""

    FILE = "reading"

    reply = words()
    toll = pairs()
    measure = words()
    when = words()
    title = words()
    particle = words()
    place_preposition = words()
    nationality_ending = sequence()
