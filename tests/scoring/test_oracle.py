import numpy as np
import pytest
from scipy.stats import chi2_contingency

import classy
from classy.language import load_language
from classy.language.background import Background
from classy.model import Document
from classy.scoring.evidence import Evidence
from classy.scoring.oracle import approximate_oracle
from classy.scoring.query import category_stems, topic_stems
from classy.scoring.signature import log_likelihood_ratio
from classy.settings import ClassySettings, Request
from classy.text.analysis import analyse

ENGLISH = load_language("en")


@pytest.mark.parametrize(("here", "there"), [(10, 5), (3, 40), (200, 1000), (1, 0)])
def test_the_statistic_is_the_g_test(here, there):
    table = [[here, 1000 - here], [there, 100_000 - there]]
    expected = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood_ratio(np.array([here]), 1000, np.array([there]), 100_000) == pytest.approx([expected])


def test_a_term_that_is_rarer_here_is_no_signature():
    assert log_likelihood_ratio(np.array([1]), 1000, np.array([5000]), 100_000).tolist() == [0]


def test_the_background_decides_the_signature_terms():
    text = "The ferry hit the pier. The ferry lost a propeller. The ferry sank by the pier. Divers found the propeller."
    assert "ferry" in classy.summarize(text, explain=True).explanation.signature_terms
    own = "The ferry left. The ferry came back to the pier. " * 300
    terms = classy.summarize(text, background=own, explain=True).explanation.signature_terms
    assert "ferry" not in terms and "propeller" in terms


def test_the_2010_oracle_on_a_worked_example():
    # Only "comet" is rare in this background, so it is the one signature term; "dust" is the query term.
    background = Background({"comet": 1}, tokens=1e6, floor=2e5)
    text = "The comet has ice. The comet has dust. The moon has rock."
    analysis = analyse([Document("a", text)], [], ENGLISH, background)
    oracle = approximate_oracle(Evidence(analysis, Request(query="dust")), ClassySettings(first_sentence=2))
    # The first two sentences give the feedback.
    comet, ice, dust = 0.3 + 0.4 * 1, 0.4 * 0.5, 0.3 + 0.4 * 0.5
    assert oracle.rows == pytest.approx([2 * (comet + ice) / 2, (comet + dust) / 2, 0])


def test_query_terms_leave_out_stop_words_and_requests():
    assert topic_stems("Describe the floods. Include background on flooded dams.", ENGLISH) == ["flood", "dam"]


@pytest.mark.parametrize("category", ["1", "2", "3", "4", "5"])
def test_each_configuration_adds_to_the_one_before(category):
    none, kind, every = (set(category_stems(category, aspects, ENGLISH)) for aspects in ("none", "type", "all"))
    assert set() < none < kind < every


def test_category_terms_reach_the_query_and_unknown_categories_are_refused():
    text = "The crash followed an explosion. Survivors went home."

    def terms(aspects):
        return classy.summarize(text, category="Accidents", aspects=aspects, explain=True).explanation.query_terms

    assert [terms(aspects) for aspects in ("none", "type")] == [("crash",), ("crash", "explosion")]
    assert "survivors" in terms("all")
    with pytest.raises(classy.ClassyError, match="1 or accidents"):
        classy.summarize(text, category=9)
