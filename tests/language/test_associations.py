import numpy as np

from classy.language.associations import associations_of, pair_keys


def strongest(key, count=8):
    _, stems, weights = associations_of([key], "en")
    return {stems[at] for at in np.argsort(-weights)[:count]}


def test_words_and_pairs_draw_the_words_of_their_answers():
    assert "tenant" in strongest("rent")
    assert {"hour", "week"} <= strongest("how long")


def test_each_word_is_owned_by_its_key():
    owners, stems, weights = associations_of(["qzxv", "rent", "rent" + "x" * 40, "wéight"], "en")
    assert set(owners) == {1} and len(stems) == len(weights) > 5 and weights.min() > 0


def test_a_language_without_a_table_has_none():
    assert associations_of(["rent"], "de").stems == []


def test_a_question_s_first_word_makes_a_pair_too():
    assert pair_keys(["how", "long"]) == ["^ how", "how long"]
