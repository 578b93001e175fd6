import gzip
import json
import pickle

import numpy as np
import pytest

from classy import ClassyError, Document
from classy.readers import Task, load_documents, read_tasks
from classy.readers.tasks import archive

TASK = {"id": "t1", "documents": [{"text": "Café."}]}
DUC = "<topic>\n<num> D9901A </num>\n<title> Ferry </title>\n<narr>\nWhy did it\nstop?\n</narr>\n{}</topic>\n"
TAC = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE TACtaskdata [ <!ELEMENT topic (title, docsetA, docsetB)> <!ATTLIST topic id ID #REQUIRED> ]>
<TACtaskdata year="2010" track="SUMMARIZATION" task="GUIDED">
<topic id = "D9999Z" category = "1">
  <title> Café fire </title>
  <docsetA id = "D9999Z-A"> <doc id = "APW20910101.0001" /> </docsetA>
  <docsetB id = "D9999Z-B"> <doc id = "AFP_ENG_20910101.0002" /> </docsetB>
</topic>
</TACtaskdata>"""


def story(name):
    opening = f'<DOC id="{name}" type="story">' if "_" in name else f"<DOC>\n<DOCNO> {name} </DOCNO>"
    return f"{opening}<TEXT>Text of {name}.</TEXT></DOC>\n"


def ids(sources):
    return [document.id for document in load_documents(sources, allow_empty=True)]


def test_a_full_task(save, tmp_path):
    entry = {
        "id": 7,
        "title": "Ferry",
        "query": "Why?",
        "category": 1,
        "words": 50,
        "documents": [{"path": "docs/a.txt"}, {"id": "b", "text": "Two."}],
        "known": [{"path": "docs\\old.txt"}],
        "references": ["It sank."],
    }
    (task,) = read_tasks(save("tasks.jsonl", json.dumps(entry)))
    documents = (tmp_path / "docs/a.txt", Document("b", "Two."))
    assert task == Task("7", "Ferry", "Why?", "1", 50, documents, (tmp_path / "docs/old.txt",), ("It sank.",))
    assert hash(pickle.loads(pickle.dumps(task))) == hash(task)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("layout", ["{}\r\n\r\n{}\r\n", "[\n{},\n{}\n]"])
def test_task_files_as_people_save_them(save, encoding, layout):
    content = layout.format(*(json.dumps(TASK | {"id": name}, ensure_ascii=False) for name in "ab"))
    tasks = read_tasks(save("tasks.jsonl", content, encoding))
    assert list(tasks) == [Task(name, documents=(Document("", "Café."),)) for name in "ab"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "not valid JSON"),
        ("3", "must be a JSON object"),
        ('{"documents": []}', 'no "id"'),
        ('{"id": "t2"}', 'no "documents"'),
        (json.dumps(TASK | {"id": "t1"}), "duplicate id"),
        (json.dumps(TASK | {"id": "t2", "words": 0}), '"words" must be'),
        (json.dumps(TASK | {"id": "t2", "documents": ["a.txt"]}), "for a file, write"),
        (json.dumps(TASK | {"id": "t2", "qeury": "Why?"}), 'write "query"'),
        (json.dumps(TASK | {"id": "t2", "documents": [{"url": "x"}]}), "--text-column"),
        (json.dumps(TASK | {"id": "t2", "answers": [{"document": "a", "start": 4}]}), '"answers" must be'),
    ],
)
def test_a_bad_line_raises_or_is_reported_and_passed(save, line, cause):
    path = save("tasks.jsonl", "\n".join([json.dumps(TASK), line, json.dumps(TASK | {"id": "t3"})]))
    tasks = read_tasks(path)
    assert next(tasks).id == "t1"
    with pytest.raises(ClassyError, match=f"tasks.jsonl: line 2.*{cause}"):
        next(tasks)
    errors = []
    assert [task.id for task in read_tasks(path, on_error=errors.append)] == ["t1", "t3"]
    assert len(errors) == 1


def test_a_duc_topic_without_a_list_takes_its_folder(save):
    save("docs/d9901a/APW20910101.0001", story("APW20910101.0001"))
    (task,) = read_tasks(save("topics.sgml", DUC.format("")))
    assert (task.id, task.title, task.query, task.words) == ("D9901A", "Ferry", "Why did it stop?", 250)
    assert ids(task.documents) == ["APW20910101.0001"]


@pytest.mark.parametrize("listed", [True, False])
def test_later_sets_know_the_earlier(save, listed):
    for letter in "ABC":
        save(f"docs/D9901A/D9901A-{letter}/X{letter}", story(f"X{letter}"))
    lists = "".join(f"<docs-{letter}>\nX{letter}\n</docs-{letter}>\n" for letter in "ABC")
    tasks = read_tasks(save("topics.sgml", DUC.format(lists if listed else "")))
    assert [(task.id, task.words, ids(task.documents), ids(task.known)) for task in tasks] == [
        ("D9901A-A", 100, ["XA"], []),
        ("D9901A-B", 100, ["XB"], ["XA"]),
        ("D9901A-C", 100, ["XC"], ["XA", "XB"]),
    ]


def test_tac_documents_are_found_in_bulk_files_in_one_pass(save, tmp_path, monkeypatch):
    save("ldc/a/20910101_APW_ENG", story("APW20910101.0001") + story("APW20910101.0002"))
    save("ldc/a/20800101_APW_ENG", story("APW20800101.0001"))
    month = "".join(story(f"AFP_ENG_20910101.000{number}") for number in range(4))
    save("ldc/b/afp_eng_209101.gz", gzip.compress(month.encode()))
    opened, read_bytes = [], archive.read_bytes
    monkeypatch.setattr(archive, "read_bytes", lambda path: opened.append(path.name) or read_bytes(path))
    first, second = read_tasks(save("topics.xml", TAC, "latin-1"), [tmp_path / "ldc"])
    assert (second.id, second.title, second.category, second.words) == ("D9999Z-B", "Café fire", "1", 100)
    assert (ids(first.documents), ids(second.documents)) == (["APW20910101.0001"], ["AFP_ENG_20910101.0002"])
    assert second.known == first.documents
    assert opened == ["20910101_APW_ENG", "afp_eng_209101.gz"]


def test_a_missing_document_fails_only_its_task(save):
    save("docs/APW20910101.0001", story("APW20910101.0001"))
    first, second = read_tasks(save("topics.xml", TAC))
    assert ids(first.documents) == ["APW20910101.0001"]
    with pytest.raises(ClassyError, match="no document AFP_ENG_20910101"):
        load_documents(second.documents)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Just words.", "neither a task file"),
        ("<html></html>", "no <topic>"),
        (DUC.format("")[:40], "line 1: <topic> is never closed"),
        (DUC.format("<docs>\nXA\n"), "<docs> is never closed"),
        (DUC.format("") * 2, "topic 2: duplicate id"),
        ("<topic><title>Ferry</title></topic>", "topic 1: it has no <num>"),
        (TAC.replace("</TACtaskdata>", ""), "never closed"),
    ],
)
def test_malformed_files(save, content, cause):
    with pytest.raises(ClassyError, match=f"topics.sgml: .*{cause}"):
        list(read_tasks(save("topics.sgml", content), on_error=print))


def texts(task):
    return [document.text for document in task.documents]


@pytest.mark.parametrize(
    "row",
    [
        {"document": "One. ||||| Two. NEWLINE_CHAR Three. |||||", "summary": "Both."},
        {"src": "One. story_separator_special_tag Two.\nThree.", "tgt": "Both."},
        {"source": "wire", "Docs": ["One.", "Two.\nThree."], "highlights": ["Both."], "answer": "x"},
        {"articles": [{"text": "One.", "url": "u"}, {"content": "Two.\nThree."}], "references": [{"text": "Both."}]},
        {"articles": {"text": ["One.", "Two.\nThree."], "url": ["u", "v"]}, "summary": "Both.", "category": ["a"]},
        {"documents": np.array(["One.", "Two.\nThree."]), "target": "Both.", "query": float("nan"), "answers": ["x"]},
    ],
)
def test_rows_as_data_sets_have_them(row):
    first, second = read_tasks(iter([row, row]))
    assert (first.id, second.id, first.query) == ("1", "2", "")
    assert (texts(first), first.references) == (["One.", "Two.\nThree."], ("Both.",))


def test_other_keys_are_used_or_named(caplog):
    article = {"id": 4, "title": "Strike", "text": "One.", "time": "2016-08-25T10:00:00"}
    row = {"id": 7.0, "question": "Why?", "articles": [article], "wiki_links": []}
    first, _ = read_tasks([row, row | {"id": 8}])
    assert (first.id, first.query, first.documents) == ("7", "Why?", (Document("4", "One.", "Strike", "2016-08-25"),))
    assert [message.count('"wiki_links"') for message in caplog.messages] == [1]


def test_named_columns_and_separator():
    row = {"key": "a", "text": "no", "data": {"news": "One.<s>Two.", "ask": "Why?"}}
    (task,) = read_tasks([row], columns={"id": "key", "documents": "data.news", "query": "data.ask"}, separator="<s>")
    assert (task.id, task.query, texts(task)) == ("a", "Why?", ["One.", "Two."])
    with pytest.raises(ClassyError, match='no "prompt": its keys are "key"'):
        list(read_tasks([row], columns={"query": "prompt"}))


def test_a_file_in_an_unknown_layout_is_one_error():
    with pytest.raises(ClassyError, match=r'entry 1: .*--documents-column: it has "news"'):
        list(read_tasks([{"news": "One."}] * 100, on_error=pytest.fail))


@pytest.mark.parametrize("listed", ["", ".LDC2007T07"])
@pytest.mark.parametrize("layout", ["gigaword", "kbp", "kbp in bulk"])
def test_ids_with_and_without_the_catalogue_number(save, tmp_path, listed, layout):
    name = "AFP_ENG_20910101.0002"
    kbp = f"<DOC>\n<DOCID> {name}.LDC2007T07 </DOCID>\n<BODY><TEXT><P>Found it.</P></TEXT></BODY></DOC>"
    file = f"{name}.LDC2007T07.sgm" if layout == "kbp" else "afp_eng_209101"
    save(f"new/{file}", story(name).replace(f"Text of {name}.", "Found it.") if layout == "gigaword" else kbp)
    save("old/APW20910101.0001", story("APW20910101.0001"))
    _, second = read_tasks(save("topics.xml", TAC.replace(name, name + listed)), [tmp_path / "old", tmp_path / "new"])
    assert [document.text for document in load_documents(second.documents)] == ["Found it."]
    assert ids(second.known) == ["APW20910101.0001"]
