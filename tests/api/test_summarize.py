import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import classy
from classy.api import summarize as module
from classy.language.tokens import words_of

FLOOD = Path(__file__).parents[2] / "examples" / "flood"
METHODS = ["classy", "classy-2010"]


def assert_is_faithful(summary, budget):
    texts = {document.id: document.text for document in summary.documents}
    assert summary.words <= budget
    assert summary.sentences or summary.note
    assert len({(each.document, each.start) for each in summary.sentences}) == len(summary.sentences)
    for sentence in summary.sentences:
        assert texts[sentence.document][sentence.start : sentence.end] == sentence.original
        source = iter(words_of(sentence.original))
        assert all(word in source for word in words_of(re.sub(r"\[.*?\]", "", sentence.text)))
        assert all(added in texts[sentence.document] for added in re.findall(r"\[(.*?)\]", sentence.text))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("budget", [1, 9, 40, 100, 250, 600, 5000])
def test_every_budget_is_kept_in_the_sources_own_words(method, budget):
    for known in ((), FLOOD / "day1"):
        summary = classy.summarize(FLOOD / "day2", "What damage did the flood do?", known, budget, method, fill=True)
        assert_is_faithful(summary, budget)
        assert summary.words >= 0.9 * budget or budget not in (100, 250)


@pytest.mark.parametrize("method", METHODS)
def test_any_jumble_of_words_gets_a_summary_or_a_note(method):
    vocabulary = 'He The dam 12 3.5% broke . . . , ? ! " “ ( ) -- Lee said also not it the of and Ann: \n\n \n 水 é'
    pieces = vocabulary.split(" ")
    draw = random.Random(0)

    def jumble():
        return "Dam " + " ".join(draw.choices(pieces, k=draw.choice([0, 3, 30, 300])))

    for _ in range(120):
        documents, known = [jumble() for _ in range(draw.randint(1, 3))], [jumble() for _ in range(draw.randint(0, 1))]
        budget, query = draw.choice([2, 10, 50]), draw.choice([None, "dam, Lee", "?", "zebras"])
        assert_is_faithful(classy.summarize(documents, query, known, budget, method, explain=True), budget)


def test_a_direct_answer_is_given_though_the_documents_make_little_of_it():
    aside = "The town museum is dry. Tickets for the pottery exhibition cost nine pounds. Its roof is new."
    summary = classy.summarize(
        [FLOOD / "day1", aside], "How much do tickets for the pottery exhibition cost?", words=40
    )
    assert "nine pounds" in summary.text


def test_each_thing_that_the_question_lists_is_answered():
    text = classy.summarize(
        FLOOD / "day1", "What happened to schools, electricity and tap water?", words=50
    ).text.lower()
    assert all(thing in text for thing in ("school", "electricity", "tap water"))


@pytest.mark.parametrize("method", METHODS)
def test_an_update_shares_less_with_what_is_known(method):
    def shared(summary):
        def triples(text):
            words = words_of(text)
            return set(zip(words, words[1:], words[2:], strict=False))

        earlier = classy.Collection(FLOOD / "day1").documents
        return len(triples(summary.text) & set().union(*(triples(document.text) for document in earlier)))

    plain, update = (classy.summarize(FLOOD / "day2", known=known, method=method) for known in ((), FLOOD / "day1"))
    assert shared(update) < shared(plain)


def test_a_collection_is_analysed_once_and_answers_as_separate_calls_do(monkeypatch):
    questions = ["Who was rescued?", "What failed?", None]
    expected = [classy.summarize(FLOOD / "day1", question) for question in questions]
    calls, analyse = [], module.analyse
    monkeypatch.setattr(module, "analyse", lambda *given: calls.append(1) or analyse(*given))
    collection = classy.Collection(FLOOD / "day1")
    assert [collection.summarize(question) for question in questions] == expected
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": 0}, "words must be"),
        ({"words": 2.5}, "words must be"),
        ({"words": 10_001}, "10,000"),
        ({"method": "best"}, "choose from classy"),
        ({"aspects": "some"}, "choose from none"),
        ({"query": 5}, "query must be text"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_nonsensical_options_are_named(options, cause):
    with pytest.raises(classy.ClassyError, match=cause):
        classy.summarize("The dam broke on Monday.", **options)


def python(*words, **environment):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True)


def test_the_output_does_not_depend_on_hashing_or_threads():
    words = ["-m", "classy", "summarize", FLOOD / "day2", "--known", FLOOD / "day1", "--words", 250, "--format", "json"]
    first, second = (python(*words, PYTHONHASHSEED=number, OPENBLAS_NUM_THREADS=number).stdout for number in "12")
    assert first == second


def test_help_loads_no_numpy_and_a_summary_no_scikit_learn():
    assert "numpy" not in python("-X", "importtime", "-m", "classy", "summarize", "--help").stderr
    imports = python("-X", "importtime", "-m", "classy", "summarize", FLOOD / "day1" / "radio.txt").stderr
    assert "numpy" in imports
    assert not [name for name in ("sklearn", "nltk", "wordfreq", "numpy.f2py.") if name in imports]


def test_known_words_about_a_new_subject_are_news_in_a_long_input():
    known = "The tunnel is shut. It will reopen on Friday."
    new = "The swimming pool in Tolby is shut. It will reopen on Friday."
    summary = classy.summarize([new, FLOOD / "day1"], "When will the pool reopen on Friday?", known, explain=True)
    verdict = next(each for each in summary.explanation.sentences if each.text == "It will reopen on Friday.")
    assert "known" not in verdict.reason
