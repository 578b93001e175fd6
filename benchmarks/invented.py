"""Articles of random English words at their natural frequencies: any amount of text, with no data.

Almost every pair of words in them is new, which makes them a harder case for memory than real text.
"""

import random
from itertools import accumulate

from wordfreq import top_n_list, word_frequency

VOCABULARY = [word for word in top_n_list("en", 30_000) if word.isalpha()]
WEIGHTS = list(accumulate(word_frequency(word, "en") for word in VOCABULARY))


def article(draw: random.Random, sentences: int = 22, words: int = 22) -> str:
    lines = (" ".join(draw.choices(VOCABULARY, cum_weights=WEIGHTS, k=words)) for _ in range(sentences))
    return "\n\n".join(f"The {line}." for line in lines)
