import pytest
from llama_index.core.schema import NodeWithScore, TextNode

from classy.integrations.llamaindex import ClassyPostprocessor

QUESTION = "How much does a ferry ticket cost?"


def test_the_answer_is_kept_with_its_own_node(retrieved):
    nodes = [
        NodeWithScore(node=TextNode(text=text, id_=f"n{n}", metadata={"page": n}), score=n / 4)
        for n, text in enumerate(retrieved)
    ]
    (kept,) = ClassyPostprocessor(words=12).postprocess_nodes(nodes, query_str=QUESTION)
    assert (kept.node_id, kept.metadata, kept.score) == ("n2", {"page": 2}, 0.5)
    assert kept.text == "A ferry ticket to the island costs nine pounds."
    assert [node.text for node in nodes] == retrieved


def test_without_a_query_the_nodes_are_summarized(retrieved):
    nodes = [NodeWithScore(node=TextNode(text=text)) for text in retrieved]
    kept = ClassyPostprocessor(words=20).postprocess_nodes(nodes)
    assert 0 < sum(len(node.text.split()) for node in kept) <= 20


def test_an_unknown_keyword_is_refused():
    with pytest.raises(ValueError, match="max_words"):
        ClassyPostprocessor(max_words=5)
