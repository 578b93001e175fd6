import random

from classy import Document
from classy.facts import index
from classy.facts.index import Facts
from classy.facts.relations import restates, supports
from classy.language import load_language
from classy.text.analysis import analyse


def facts_of(texts):
    return Facts(analyse([Document(str(at), text) for at, text in enumerate(texts)], (), load_language("en")))


def test_it_finds_what_comparing_every_pair_finds():
    chance = random.Random(0)
    slots = [
        ["Acme", "The U.S. firm", "The US company", "Ms Lorn", "Mayor Edda Lorn"],
        ["bought", "has acquired", "shut down", "closed"],
        ["13 shops", "thirteen stores", "a plant"],
        ["", " for $2 million", " for 2,000,000 dollars"],
        [".", " on Monday.", ", officials said."],
    ]
    texts = ["{} {} {}{}{}".format(*map(chance.choice, slots)) for _ in range(120)]
    facts, found = facts_of(texts), 0
    for row, text in enumerate(texts):
        expected = [other for other in range(len(texts)) if restates(facts.claim(row), facts.claim(other))]
        assert sorted(facts.restating(facts.claim(row))) == expected
        supporting = {other for other in expected if supports(facts.claim(other), facts.claim(row))}
        assert (near := facts.near(text, 0)) is None or supporting <= set(near.tolist())
        found += len(expected) - 1
    assert found > len(texts)


def test_each_clause_may_be_known_from_another_sentence():
    known = facts_of(["Acme bought Borel.", "Cintra hired Roy."])
    new = facts_of(["Acme bought Borel and Cintra hired Roy.", "Acme bought Borel and hired Roy."])
    assert [known.knows(new.claim(row)) for row in (0, 1)] == [True, False]


def test_rows_of_one_template_are_not_all_compared(monkeypatch):
    comparisons = []
    monkeypatch.setattr(index, "restates", lambda *pair: comparisons.append(pair) or restates(*pair))
    facts = facts_of([f"Order {number} shipped from the depot." for number in range(300)])
    assert all(list(facts.restating(facts.claim(row))) == [row] for row in range(300))
    assert len(comparisons) == 300
