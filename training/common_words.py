"""Writes resources/en/common_words.txt: frequent words that WordNet knows as no one's name."""

import textwrap

from nltk.corpus import wordnet
from wordfreq import top_n_list

from classy.files import RESOURCES

HEADER = """\
# Frequent words that are not names, which tell "platform B. Passengers waited" from "by B. Pascal".
# Written by training/common_words.py from the 12,000 commonest words of wordfreq (Robyn Speer; CC BY-SA 4.0),
# less those that WordNet 3.0 (Princeton University; WordNet licence) lacks or also spells with a capital.
"""


def is_common(word: str) -> bool:
    spellings = [lemma.name() for synset in wordnet.synsets(word) for lemma in synset.lemmas()]
    return len(word) > 2 and word.isalpha() and any(map(str.islower, spellings)) and word.title() not in spellings


if __name__ == "__main__":
    words = sorted(filter(is_common, top_n_list("en", 12_000)))
    (RESOURCES / "en/common_words.txt").write_text(HEADER + textwrap.fill(" ".join(words), 120) + "\n", "utf-8")
