import random
from itertools import pairwise

import numpy as np
import pytest

from classy.language import load_language
from classy.language.tokens import stems_of, words_of
from classy.model import Document
from classy.text.analysis import analyse, narrowed

ENGLISH = load_language("en")


def named(analysis, terms):
    first, last = analysis.term_stems
    stems = analysis.stems
    return {stems[term] if term < len(stems) else (stems[first[term]], stems[last[term]]) for term in terms}


def plain_terms(text):
    stems = stems_of(words_of(text), ENGLISH)
    return {*stems, *pairwise(stems)}


@pytest.mark.parametrize("seed", range(5))
def test_the_arrays_hold_what_plain_sets_hold(seed):
    draw = random.Random(seed)
    words = ["ships", "ship", "sailed", "the", "of", "Oslo", "harbour", "12", "café", "storm's"]

    def document(name):
        return Document(name, " ".join(f"Then {' '.join(draw.choices(words, k=6))} sank." for _ in range(4)))

    documents, known = [document(name) for name in "abc"], [document(name) for name in "xy"]
    analysis = analyse(documents, known, ENGLISH)
    for row, sentence in enumerate(analysis.sentences):
        assert named(analysis, analysis.matrix[[row]].indices) == plain_terms(sentence.text)
    for counts, part in ((analysis.document_counts, analysis), (analysis.known_counts, analysis.known)):
        holders = [set() for _ in part.documents]
        for sentence, home in zip(part.sentences, part.document_of, strict=True):
            holders[home] |= plain_terms(sentence.text)
        for term, count in enumerate(counts):
            assert count == sum(named(analysis, [term]) <= terms for terms in holders)


def test_other_text_is_read_in_our_terms_and_pairs_do_not_bridge_unknown_words():
    analysis = analyse([Document("a", "The ships sailed north.")], [], ENGLISH)
    held = analysis.terms_in(["A ship sails.", "Ships never sailed."])
    assert named(analysis, held[[0]].indices) == {"ship", "sail", ("ship", "sail")}
    assert named(analysis, held[[1]].indices) == {"ship", "sail"}


def test_a_title_counts_alike_as_a_field_and_as_a_first_line():
    body = "The ferry stopped on Monday. Buses ran in its place."
    field = analyse([Document("a", body, "Ferry Service Halted")], [], ENGLISH)
    line = analyse([Document("a", f"Ferry Service Halted\n\n{body}")], [], ENGLISH)
    assert field.tokens.tolist() == line.tokens.tolist()
    assert field.is_title.tolist() == line.is_title.tolist() == [True, False, False]


def test_words_keep_their_combining_marks():
    assert words_of("Cafe\u0301, हिन्दी!") == ["café", "हिन्दी"]


@pytest.mark.parametrize("seed", range(5))
def test_narrowing_equals_analysing_those_documents_alone(seed):
    draw = random.Random(seed)
    vocabulary = ["Flood", "floods", "river", "the", "of", "Senn", "bridge", "closed", "12", "homes", "Rain", "rains"]
    texts = [" ".join(" ".join(["The", *draw.choices(vocabulary, k=6)]) + "." for _ in range(3)) for _ in range(6)]
    documents, english = [Document(str(number), text) for number, text in enumerate(texts)], load_language("en")
    whole, chosen = analyse(documents, (), english), np.array(sorted(draw.sample(range(6), 3)))
    part, alone = narrowed(whole, whole.rows_of(chosen)), analyse([documents[at] for at in chosen], (), english)
    assert (part.documents, part.sentences, part.stems) == (alone.documents, alone.sentences, alone.stems)
    assert list(part.word_terms.items()) == list(alone.word_terms.items())
    assert np.array_equal(part.matrix.toarray(), alone.matrix.toarray())
    assert np.array_equal(part.position, alone.position)
