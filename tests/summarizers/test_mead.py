import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from scipy.sparse import csr_array

import classy
from classy.errors import ClassyError
from classy.model import Document
from classy.redundancy import wordnet
from classy.summarizers.mead import TOO_SHORT, MeadSettings, rerankers
from classy.summarizers.selection import KNOWN, REPEAT

RERANKERS = ["mead", "mead-mmr", "mead-novelty", "mead-aligner"]
METHODS = [*RERANKERS, "lead", "random"]
BY_POSITION = MeadSettings(centroid=0, length_cutoff=0)

FIRE = "A fire destroyed two warehouses in the harbour of Elsmere on Monday night."
FIRE_AGAIN = "On Monday night a large fire destroyed two warehouses in the harbour of Elsmere."
FERRY = "The ferry to the islands will sail from the northern quay until further notice."
CAUSE = "Investigators believe that a faulty heater in a paint store was the cause."
COST = "Insurers put the damage to the stored grain at nine million pounds."


@pytest.fixture
def summarize(require):
    def run(documents, method="mead", **options):
        if method == "mead-aligner":
            try:
                wordnet.load_wordnet(options.get("language", "en"))
            except ClassyError:
                require(False, "WordNet")
        return classy.summarize(documents, method=method, **options)

    return run


def lines(summary):
    return summary.text.splitlines()


def reasons(summary):
    return {verdict.text: verdict.reason for verdict in summary.explanation.sentences}


@pytest.mark.parametrize("method", METHODS)
def test_any_budget_is_kept_with_whole_distinct_sentences(summarize, method):
    draw = random.Random(1)
    nouns = ["harbour", "ferry", "grain", "heater", "quay", "island", "insurer", "crane", "tide", "pilot", "cargo"]
    for _ in range(30):
        pool = [f"The {' '.join(draw.choices(nouns, k=draw.randint(1, 20)))} moved." for _ in range(12)]
        texts = [" ".join(draw.choices(pool, k=draw.randint(1, 8))) for _ in range(draw.randint(1, 4))]
        words = draw.randint(1, 70)
        summary = summarize(texts, method, words=words, query=draw.choice([None, "ferry"]))
        assert summary.words <= words
        assert set(lines(summary)) <= set(pool)
        assert len(set(lines(summary))) == len(summary.sentences)
        fits = any(len(each.split()) <= words and each in " ".join(texts) for each in pool)
        assert bool(summary.sentences) == fits


@pytest.mark.parametrize("method", METHODS)
def test_a_speakers_label_counts_against_the_budget(summarize, method):
    talk = "\n".join(
        f"{name}: {text}" for name, text in zip(["Ann Lee", "Bo Ray"] * 2, [FIRE, FERRY, CAUSE, COST], strict=True)
    )
    for words in range(14, 50):
        summary = summarize([talk], method, words=words)
        assert summary.sentences[0].speaker
        assert summary.words <= words


@pytest.mark.parametrize("method", METHODS)
def test_tiny_input_comes_back(summarize, method):
    assert lines(summarize(["The bridge is shut."], method)) == ["The bridge is shut."]
    assert lines(summarize([f"The bridge is shut. {FIRE}"], method)) == ["The bridge is shut.", FIRE]
    assert lines(summarize(["It is what it is."], method)) == ["It is what it is."]


@pytest.mark.parametrize("method", METHODS)
def test_known_sentences_are_skipped(summarize, method):
    summary = summarize([f"{FIRE} {CAUSE}"], method, known=[FIRE_AGAIN], explain=True)
    assert lines(summary) == [CAUSE]
    assert reasons(summary)[FIRE] == f"{KNOWN}: “{FIRE_AGAIN}” (text-1)"
    nothing = summarize([FIRE], method, known=[FIRE])
    assert not nothing.sentences
    assert nothing.note.startswith("Nothing new")


@pytest.mark.parametrize("method", RERANKERS)
def test_a_near_copy_is_dropped(summarize, method):
    summary = summarize([f"{FIRE} {FERRY}", f"{FIRE_AGAIN} {CAUSE}"], method, weights=BY_POSITION, explain=True)
    assert lines(summary) == [FIRE, FERRY, CAUSE]
    assert reasons(summary)[FIRE_AGAIN].startswith(f"{REPEAT}: “{FIRE[:20]}")


@pytest.mark.parametrize("method", RERANKERS)
def test_the_shipped_weights_follow_a_query(summarize, method):
    text = f"{FIRE} {FERRY} {CAUSE} {COST}"
    assert lines(summarize([text], method, query="What do insurers say of the damage?", words=15)) == [COST]
    assert lines(summarize([text], method, words=15)) == [FIRE]


def test_short_sentences_do_not_fill_the_last_words(summarize):
    summary = summarize([f"Nobody was hurt. {FIRE} {FERRY}"], words=20, weights=MeadSettings(), explain=True)
    assert lines(summary) == [FIRE]
    assert reasons(summary)["Nobody was hurt."] == TOO_SHORT


def test_sentences_are_read_by_date_then_position(summarize):
    documents = [
        Document("b", f"{CAUSE} {COST}", date="2020-03-02"),
        Document("a", f"{FIRE} {FERRY}", date="2020-03-01"),
    ]
    assert lines(summarize(documents)) == [FIRE, FERRY, CAUSE, COST]


def test_only_the_aligner_sees_a_paraphrase(summarize):
    texts = ["The doctor bought a big automobile.", "The physician purchased a large car."]
    assert lines(summarize(texts, "mead", weights=BY_POSITION)) == texts
    assert lines(summarize(texts, "mead-aligner", weights=BY_POSITION)) == texts[:1]


def test_the_dutch_aligner_sees_a_paraphrase(summarize):
    texts = ["De dokter heeft een fiets gekocht.", "De arts heeft een rijwiel gekocht."]
    assert lines(summarize(texts, "mead", weights=BY_POSITION, language="nl")) == texts
    assert lines(summarize(texts, "mead-aligner", weights=BY_POSITION, language="nl")) == texts[:1]


def test_the_aligner_never_falls_back(monkeypatch, tmp_path):
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    monkeypatch.setattr(rerankers, "load_wordnet", wordnet.WordNet)
    with pytest.raises(ClassyError, match=r"nltk\.downloader"):
        classy.summarize([FIRE], method="mead-aligner")


def test_mmr_prefers_the_sentence_that_overlaps_less(summarize):
    related = "Seals and cormorants have returned to the harbour of Elsmere."
    texts = [FIRE, related, COST]
    options = {"words": 26, "weights": replace(BY_POSITION, mmr_lambda=0.3)}
    assert lines(summarize(texts, "mead", **options)) == [FIRE, related]
    assert lines(summarize(texts, "mead-mmr", **options)) == [FIRE, COST]


def test_novelty_raises_the_sentence_after_an_important_one(summarize):
    filler = " ".join(f"Gate {number} is open." for number in range(8))
    texts = [f"{FIRE} {CAUSE} {filler}", COST]
    options = {"words": 26, "weights": replace(BY_POSITION, novelty_boost=1.5)}
    assert lines(summarize(texts, "mead", **options)) == [FIRE, COST]
    assert lines(summarize(texts, "mead-novelty", **options)) == [FIRE, CAUSE]


def test_marginal_relevance_against_brute_force():
    draw = np.random.default_rng(0)
    vectors = draw.random((320, 30)) * (draw.random((320, 30)) < 0.3)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    scores = draw.random(320)
    ranked = np.argsort(-scores)[:300]
    nearest = np.ones(320)
    nearest[ranked] = 0
    for row, other in product(ranked, repeat=2):
        if scores[other] > scores[row]:
            nearest[row] = max(nearest[row], vectors[row] @ vectors[other])
    found = rerankers.marginal_relevance(scores, ranked, csr_array(vectors), 0.6)
    assert found == pytest.approx(0.6 * scores - 0.4 * nearest)


def test_the_boost_uses_original_scores_and_stays_in_its_document():
    scores = np.array([4.0, 0, 4, 4, 4, 1, 1, 4])
    counted = np.arange(8) != 1
    found = rerankers.boosted(scores, counted, np.array([0, 0, 0, 0, 1, 1, 1, 1]), 1.5)
    assert found.tolist() == [4, 0, 6, 6, 4, 1, 1, 4]


def test_lead_is_the_unbroken_start_of_the_newest_document(summarize):
    newest = Document("new", f"{FIRE} {FERRY} It rained.", "Harbour fire", "2020-03-02")
    documents = [Document("old", COST, date="2020-03-01"), newest, Document("undated", CAUSE)]
    assert lines(summarize(documents, "lead", words=20)) == [FIRE]
    assert lines(summarize(documents, "lead")) == [FIRE, FERRY, "It rained."]
    assert lines(summarize(documents, "lead", known=[newest])) == [COST]
    assert lines(summarize([FIRE, COST], "lead")) == [COST]


def test_random_depends_on_its_seed_alone(summarize):
    text = f"{FIRE} {FERRY} {CAUSE} {COST}"
    drawn = [summarize([text], "random", words=15, seed=seed).text for seed in range(30)]
    assert set(drawn) == {FIRE, FERRY, CAUSE, COST}
    assert drawn == [summarize([text], "random", words=15, seed=seed, query="ferry").text for seed in range(30)]
