import random
from itertools import permutations

import pytest

from classy.errors import ClassyError
from classy.language import load_language
from classy.redundancy.alignment import Aligner, WeightedWord, align
from classy.redundancy.wordnet import HYPERNYM, SUBSUMER, SYNONYM, WordNet, load_wordnet

ENGLISH = load_language("en")


class Evidence(dict):
    def relatedness(self, first, second):
        return self[first, second]


@pytest.mark.parametrize("seed", range(40))
def test_matching_is_as_heavy_as_the_best_by_brute_force(seed):
    rng = random.Random(seed)
    first = [WeightedWord(name, name, rng.uniform(1, 5)) for name in "abcd"]
    second = [WeightedWord(name, name, rng.uniform(1, 5)) for name in "vwxyz"]
    table = Evidence({(a.form, b.form): rng.choice([0, 0, rng.random()]) for a in first for b in second})

    def total(pairs):
        return sum(table[a.form, b.form] * (a.weight + b.weight) for a, b in pairs)

    found = total((first[i], second[j]) for i, j, _ in align(first, second, table))
    assert found == pytest.approx(max(total(zip(first, order, strict=True)) for order in permutations(second, 4)))


def test_a_repeated_word_aligns_once_and_beside_its_neighbour():
    aligner = Aligner(ENGLISH, {})
    links = align(aligner.words("coast guard"), aligner.words("guard dogs met the coast guard"))
    assert [link[:2] for link in links] == [(0, 3), (1, 4)]


def test_similarity_is_the_weighted_share_of_aligned_words():
    aligner = Aligner(ENGLISH, {"storm": 1, "harbour": 3, "school": 5})
    assert aligner.similarity("The storms and the harbour", "A storm at school") == pytest.approx(2 / 10)
    assert aligner.similarity("A storm", "The storms") == 1
    assert aligner.similarity("", "the") == 0


@pytest.mark.parametrize(
    ("code", "word", "synonym", "hypernym", "sibling", "stranger"),
    [
        ("en", "cars", "automobile", "motor_vehicle", "truck", "onion"),
        ("nl", "fietsen", "rijwiel", "voertuig", "wagon", "ui"),
    ],
)
def test_evidence_weakens_with_distance(wordnet, code, word, synonym, hypernym, sibling, stranger):
    related = wordnet(code).relatedness
    assert related(word, synonym) == SYNONYM
    assert related(word, hypernym) == related(hypernym, word) == HYPERNYM
    assert 0 < related(word, sibling) < SUBSUMER
    assert related(word, stranger) == 0


def test_wordnet_sees_a_paraphrase_that_stems_miss(wordnet):
    pair = "The attorney bought a car.", "A lawyer purchased the automobile."
    assert Aligner(ENGLISH, {}).similarity(*pair) == 0
    assert Aligner(ENGLISH, {}, wordnet("en")).similarity(*pair) == pytest.approx(SYNONYM)


@pytest.mark.parametrize("code", ["en", "nl"])
def test_missing_data_names_the_install_command(monkeypatch, code):
    monkeypatch.setattr("nltk.data.path", [])
    with pytest.raises(ClassyError, match=r"nltk\.downloader wordnet omw-1\.4"):
        WordNet(code)


def test_a_language_without_a_wordnet_is_refused():
    with pytest.raises(ClassyError, match="en and nl only"):
        load_wordnet("fr")
