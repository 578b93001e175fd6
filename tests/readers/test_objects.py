"""Data frames, dicts, open files and uploads."""

import gzip
import io

import numpy as np
import pandas as pd
import pytest

from classy import ClassyError, Document
from classy.readers import load_documents, read_documents

ROWS = [
    {"id": 1, "Title": "Ferry", "date": "2024-03-15", "body": "It sailed.", "url": "u1"},
    {"id": 2, "Title": "Bridge shut", "date": None, "body": None, "url": "u2"},
]
EXPECTED = [
    Document("1", "It sailed.", "Ferry", "2024-03-15", {"url": "u1"}),
    Document("2", "Bridge shut", "Bridge shut", "", {"url": "u2"}),
]
FRAME = pd.DataFrame(ROWS)


@pytest.mark.parametrize(
    "table",
    [
        ROWS,
        FRAME,
        [FRAME[:1], FRAME[1:]],
        FRAME.set_index("id"),
        FRAME.convert_dtypes(),
        FRAME.assign(date=pd.to_datetime(FRAME["date"]), id=[1.0, 2.0]),
        FRAME.to_dict("list"),
    ],
)
def test_a_row_is_a_document_and_its_other_fields_are_metadata(table):
    assert load_documents(table) == EXPECTED


def test_names_and_texts():
    expected = [Document("notes", "One."), Document("memo", "Two.")]
    assert load_documents({"notes": "One.", "memo": "Two."}) == expected
    assert load_documents(pd.Series({"notes": "One.", "gap": None, "memo": "Two."})) == expected
    assert load_documents({"notes": {"text": "One."}, "memo": io.StringIO("Two.")}) == expected
    assert load_documents({"text": "One.", "title": "A"}) == [Document("text-1", "One.", "A")]
    assert load_documents([{"review": "One."}, {"review": "Two."}]) == load_documents(["One.", "Two."])


def test_columns_are_named_or_listed():
    frame = pd.DataFrame({"left": ["One."], "right": ["Two."]})
    assert load_documents(frame, {"text": "right"}) == [Document("text-1", "Two.", metadata={"left": "One."})]
    with pytest.raises(ClassyError, match="the columns are 'left', 'right'"):
        load_documents(frame)


@pytest.mark.parametrize("nothing", [[], (), {}, iter([]), pd.DataFrame(), FRAME[:0]])
def test_an_empty_collection_has_no_documents(nothing):
    assert load_documents(nothing) == []


def test_metadata_is_kept_and_never_compared():
    metadata = {"vector": np.arange(3)}
    first, second = load_documents([Document("a", "One.", metadata=metadata), Document("a", "Two.", metadata=metadata)])
    assert first.metadata is second.metadata is metadata
    assert len(load_documents([Document("a", "One.", metadata={"vector": np.arange(3)}) for _ in range(2)])) == 1


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_an_open_file_is_read_like_its_path(save, mode):
    for path in (save("2024-03-15 a.md", "# Pier\n\nIt is\nshut."), save("a.csv", "text\nOne.\nTwo.")):
        with path.open(mode) as file:
            assert load_documents(file) == load_documents(path)
    with pytest.raises(ClassyError, match=r"a\.csv: cannot be read"):
        load_documents(file)


def test_a_file_opened_in_the_wrong_encoding_says_so(save):
    with save("a.txt", "Café.", "cp1252").open(encoding="utf-8") as file, pytest.raises(ClassyError, match="'rb'"):
        load_documents(file)


def test_an_upload_opens_no_other_file(save):
    assert read_documents("a.csv.gz", gzip.compress(b"text\nOne.")) == [Document("a.csv.gz", "One.")]
    save("d.docsent", "<DOCSENT DID='d'><TEXT><S>Private.</S></TEXT></DOCSENT>")
    cluster = save("a.cluster", "<CLUSTER><D DID='d'/></CLUSTER>")
    assert load_documents(cluster)[0].text == "Private."
    with pytest.raises(ClassyError, match="only names other files"):
        read_documents(str(cluster), cluster.read_bytes())
