import pytest
from langchain_core.documents import Document

from classy.integrations.langchain import ClassyCompressor

QUESTION = "How much does a ferry ticket cost?"


def test_the_answer_is_kept_with_its_own_document(retrieved):
    documents = [Document(text, id=f"d{n}", metadata={"page": n}) for n, text in enumerate(retrieved)]
    (kept,) = ClassyCompressor(budget=60, count=len).compress_documents(documents, QUESTION)
    assert (kept.id, kept.metadata) == ("d2", {"page": 2})
    assert kept.page_content == "A ferry ticket to the island costs nine pounds."
    assert [document.page_content for document in documents] == retrieved


def test_nothing_retrieved_gives_nothing():
    assert ClassyCompressor().compress_documents([], QUESTION) == []


def test_an_unknown_keyword_is_refused():
    with pytest.raises(ValueError, match="max_words"):
        ClassyCompressor(max_words=5)
