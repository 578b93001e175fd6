"""Write resources/en/retelling_words.txt from WordNet 3.0 and the bundled vectors. It takes no arguments."""

from collections import defaultdict

from nltk.corpus import wordnet
from wordfreq import top_n_list

from classy.files import RESOURCES
from classy.language import load_language
from classy.language.tokens import stems_of
from classy.language.vectors import vectors_of

WORDS = 20_000
# Rare senses relate everything to everything, so a link must also have some support from the vectors.
SENSES = 4
LEAST_COSINE = {"synonym": 0.1, "broader": 0.25}

HEADER = """\
A common word's stem; the stems that imply it (synonyms, derived and narrower words); after a bar, its opposites.
Written by training/retelling_words.py from the bundled word vectors and WordNet 3.0, whose licence follows.
"""

english = load_language("en")
words = [word for word in top_n_list("en", WORDS) if word.isalpha() and word.isascii() and len(word) > 2]
# Names are left out: one name never implies another.
words = [word for word in words if any(lemma.name() == word for lemma in wordnet.lemmas(word))]
stem = dict(zip(words, stems_of(words, english), strict=True))
stems = sorted(set(stem.values()) - english.stop_words)
places, table = vectors_of(stems, "en")
vector = {stems[place]: row for place, row in zip(places, table, strict=True)}


def senses(word):
    return [lemma for part in "nvar" for lemma in wordnet.lemmas(word, part)[:SENSES]]


def usual(synsets):
    """The lemmas of these synsets whose words often have this sense."""
    lemmas = (lemma for synset in synsets for lemma in synset.lemmas())
    return [lemma for lemma in lemmas if lemma.name() in stem and lemma in senses(lemma.name())]


implying, opposite = defaultdict(set), defaultdict(set)


def link(known, lemmas, kind):
    for new in {stem.get(lemma.name()) for lemma in lemmas} & vector.keys():
        if vector[known] @ vector[new] >= LEAST_COSINE[kind]:
            implying[new].add(known)


for word in (word for word in words if stem[word] in vector):
    for lemma in senses(word):
        synset = lemma.synset()
        synonyms = usual([synset])
        link(
            stem[word],
            synonyms + [form for each in synonyms for form in each.derivationally_related_forms()],
            "synonym",
        )
        link(
            stem[word],
            usual(synset.hypernyms() + synset.entailments() + synset.causes() + synset.similar_tos()),
            "broader",
        )
    for lemma in wordnet.lemmas(word):
        for antonym in lemma.antonyms():
            for other in {stem.get(each.name()) for each in [antonym, *usual([antonym.synset()])]} & vector.keys():
                if other == stem.get(antonym.name()) or lemma in senses(word):
                    opposite[stem[word]].add(other)
                    opposite[other].add(stem[word])

lines = [f"# {line}".rstrip() for line in (HEADER + "\n" + wordnet.license().strip()).splitlines()]
for own in stems:
    sides = sorted(implying[own] - opposite[own] - {own}), sorted(opposite[own] - {own})
    lines.append(" ".join([own, *sides[0], "|", *sides[1]]))
(RESOURCES / "en" / "retelling_words.txt").write_text("\n".join(lines) + "\n", "utf-8")
