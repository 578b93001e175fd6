import random

import pytest

from classy.language import load_language
from classy.redundancy.concepts import PARTNERS, concept_graph

ENGLISH = load_language("en")


def concepts(sentences, alignment="words"):
    graph = concept_graph(sentences, ENGLISH, alignment)
    return {(frozenset(one[0].words), tuple(nugget.sentence for nugget in one)) for one in graph.concepts}


def test_a_concept_splits_when_a_third_sentence_has_part_of_it():
    both = ["Rising water flooded cellars and ruined crops.", "Sadly, rising water flooded cellars and ruined crops."]
    water, crops = frozenset(["rising", "water", "flooded", "cellars"]), frozenset(["ruined", "crops"])
    assert concepts(both) == {(water | crops, (0, 1))}
    assert concepts([*both, "Hail ruined crops."]) == {(water, (0, 1)), (crops, (0, 1, 2))}


@pytest.mark.parametrize(
    "sentences",
    [
        ["Voters like Ann Ames.", "Police questioned Ann Ames."],
        ["The harbour froze.", "Tourists love the harbour."],
        ["Critics say he praised Ames.", "Later she praised Ames."],
    ],
    ids=["a name", "one word", "said of a pronoun"],
)
def test_insignificant_fragments_make_no_concept(sentences):
    assert concepts(sentences) == set()


def test_a_number_is_significant_alone():
    assert concepts(["The toll is 412.", "Crews counted 412."]) == {(frozenset(["412"]), (0, 1))}


def test_only_trees_tell_the_biter_from_the_bitten(alignment):
    same = concepts(["The guard chased the thief.", "The thief was chased by the guard."], alignment)
    swapped = concepts(["The guard chased the thief.", "The thief chased the guard."], alignment)
    assert same == {(frozenset(["guard", "chased", "thief"]), (0, 1))}
    assert swapped == (set() if alignment == "trees" else same)


@pytest.mark.parametrize("seed", range(20))
def test_the_graph_is_consistent_and_its_alignments_are_bounded(seed):
    rng = random.Random(seed)
    phrases = [" ".join(f"word{rng.randrange(150)}x" for _ in range(3)) for _ in range(30)]
    sentences = [" ".join(rng.sample(phrases, rng.randint(1, 4))) for _ in range(40)]
    graph = concept_graph(sentences, ENGLISH)
    assert graph.concepts
    assert sum(map(len, graph.partners)) <= 2 * PARTNERS * len(sentences)
    for number, concept in enumerate(graph.concepts):
        holders = [row for row, held in enumerate(graph.concepts_of) if number in held]
        assert len(holders) > 1
        assert [nugget.sentence for nugget in concept] == holders
        assert all(nugget.text in sentences[nugget.sentence] for nugget in concept)
