"""The word classes of the reading rules."""

from classy.language.lexicon import Lexicon, pairs, sequence, words


class ReadingWords(Lexicon):
    """resources/en/reading.txt explains each class."""

    FILE = "reading"

    reply = words()
    about_to = words()
    notice = words()
    local = words()
    definite = words()
    unique = words()
    defining = words()
    toll = pairs()
    tally = words()
    tally_of = words()
    level = words()
    also_a_place = words()
    measure = words()
    when = words()
    news_day = words()
    near_day = words()
    last = words()
    days_in = pairs()
    month_number = pairs()
    title = words()
    spouse = words()
    place_word = words()
    particle = words()
    place_preposition = words()
    nationality_ending = sequence()
