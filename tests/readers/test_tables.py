import csv
import io
import json
import random

import pytest

from classy import ClassyError, Document

CLEAN = 'id,title,date,text\n1,Ferry,2024-03-15,"It sailed, ""at last""."\n2,Bridge,2024-03-16,It shut; none crossed.\n'
EXPECTED = [
    Document("1", 'It sailed, "at last".', "Ferry", "2024-03-15"),
    Document("2", "It shut; none crossed.", "Bridge", "2024-03-16"),
]
ROWS = [{"ID": int(one.id), "Title": one.title, "date": one.date, "text": one.text} for one in EXPECTED]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "Articles, as exported\nText\n\n" + CLEAN,
        "sep=,\n" + CLEAN.replace("\n", "\r\n,,,\r\n\r\n"),
        CLEAN.replace("id,title,date,text", "Doc ID, HEADLINE ,Published_At,Body"),
        CLEAN.replace("\n2,", "\nid,title,date,text\n2,"),
        'id;title;date;text\n1;Ferry;15.03.2024;"It sailed, ""at last""."\n'
        '2;Bridge;16.03.2024;"It shut; none crossed."',
        'id\ttitle\tdate\ttext\n1\tFerry\t2024-03-15\tIt sailed, "at last".\n'
        "2\tBridge\t2024-03-16\tIt shut; none crossed.",
    ],
)
def test_tables_as_people_save_them(read, content):
    assert read("a.csv", content) == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ROWS, indent=2),
        "\n\n".join(map(json.dumps, ROWS)),
        json.dumps({"description": "An export", "data": {"articles": ROWS}}),
        json.dumps({row["ID"]: {key: row[key] for key in ("Title", "date", "text")} for row in ROWS}),
        json.dumps([ROWS[0], {"text": None}, {key.upper(): value for key, value in ROWS[1].items()}]),
    ],
)
def test_json_in_its_usual_shapes(read, content):
    assert read("a.json", content) == EXPECTED


def test_whatever_the_csv_module_writes_is_read_back(read):
    generator = random.Random(0)
    for _ in range(60):
        texts = [
            f"{n}{''.join(generator.choices(['a', ',', ';', chr(9), chr(10), chr(34), ' '], k=12))}z" for n in "xyz"
        ]
        table = io.StringIO()
        csv.writer(table, delimiter=generator.choice(",;\t")).writerows([("text", "n"), *((one, 1) for one in texts)])
        assert [document.text for document in read("a.csv", table.getvalue())] == texts


def test_unquoted_text(read):
    assert read("a.tsv", 'id\ttext\n1\t"We sail," she said.')[0].text == '"We sail," she said.'
    assert read("a.csv", "text\nIt sailed, at last.")[0].text == "It sailed, at last."


def test_long_cells_lists_and_markup(read):
    assert len(read("a.csv", "id,text\n1," + "one. " * 40_000)[0].text) == 199_999
    for value in (["One.", "Two."], "<p>One.</p><p><b>Two</b>.</p>"):
        assert read("a.json", json.dumps({"text": value})) == [Document("a.json", "One.\n\nTwo.")]


def test_columns_can_be_named(read):
    assert read("a.csv", "Key,text,Remarks\nk,No.,Yes.", text="remarks", id="KEY") == [Document("k", "Yes.")]
    assert read("a.json", '[{"post": {"words": "Yes."}}]', text="post.words")[0].text == "Yes."


@pytest.mark.parametrize(
    ("name", "content", "columns", "message"),
    [
        ("a.csv", "left,right\nOne.,Two.", {}, "--text-column; the columns are 'left', 'right'"),
        ("a.csv", "An export\nleft;right\nOne.;Two.", {}, "the columns are 'left', 'right'"),
        ("a.csv", "text,body\nOne.,Two.", {}, "could be in 'text', 'body'"),
        ("a.csv", "id,text\n1,One.", {"date": "when"}, "no column 'when'.*'id', 'text'"),
        ("a.csv", "id,text\n1,One, and more.", {}, "line 2: more cells than columns"),
        ("a.csv", 'id,text\n1,One.\n2,"Two.\n3,Three.', {}, "line 3: a quoted cell is not closed"),
        ("a.csv", "id,text\n", {}, "no text"),
        ("a.jsonl", '{"text": "One."}\n{"text": oops}', {}, "line 2, column 10: not valid JSON"),
        ("a.json", '[{"left": "One."}]', {}, "the columns are 'left'"),
        ("a.json", "[1, 2]", {}, "must be a JSON object"),
    ],
)
def test_what_is_unclear_is_refused(read, name, content, columns, message):
    with pytest.raises(ClassyError, match=message):
        read(name, content, **columns)
