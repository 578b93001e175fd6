"""HTML, Markdown, DOCX and PDF."""

import io
import json
import textwrap

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from classy import ClassyError
from classy.readers.formats import pdf, word
from classy.readers.formats.hyphens import LineJoiner

TITLE = "Canal to close for repairs"
PARAGRAPHS = [
    "The Elm canal will close for six weeks from Monday while crews repair its locks, the harbour board said.",
    "Boat owners must move their craft by the end of March. The work will cost €40,000, and the café stays open.",
    "“We cannot wait another winter,” the board’s engineer told a meeting of residents at the town hall on Friday.",
]


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def typeset(lines, top=740, left=72):
    return [(left, top - 12 * number, 10, line) for number, line in enumerate(lines) if line]


def test_every_format_gives_the_same_article(read, make_pdf):
    text = "\n\n".join(PARAGRAPHS)
    document = docx.Document()
    document.add_heading(TITLE, 0)
    for paragraph in PARAGRAPHS:
        document.add_paragraph(paragraph)
    tagged = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
    lines = [line for paragraph in PARAGRAPHS for line in [*textwrap.wrap(paragraph, 50), ""]]
    files = {
        "a.md": f"# {TITLE}\n\n" + "\n".join(lines),
        "a.html": f"<html><title>{TITLE} | Elm News</title><body><article><h1>{TITLE}</h1>{tagged}</article>",
        "a.docx": saved(document),
        "a.pdf": make_pdf([(72, 770, 16, TITLE), *typeset(lines)]),
        "a.json": json.dumps({"title": TITLE, "text": text}),
        "a.csv": f'title,text\n{TITLE},"{text}"',
        "a.sgml": f"<DOC><HEADLINE>{TITLE}</HEADLINE><TEXT>{tagged}</TEXT></DOC>",
    }
    for name, content in files.items():
        assert [(one.title, one.text) for one in read(name, content)] == [(TITLE, text)], name


def test_a_page_gives_its_article_alone(read):
    (document,) = read(
        "a.html",
        f"""<html><head><title>Elm News</title><meta property="article:published_time" content="2024-03-15T09:00Z">
        <script>var a = "Script.";</script></head><body><header><h1>Elm News</h1></header>
        <nav><a href="/">Home</a></nav><div class="cookie-banner">We use cookies to improve this site.</div>
        <article><h1>{TITLE}</h1><p>{PARAGRAPHS[0]}</p><p hidden>Draft.</p>
        <p>It shuts on <time>4 May</time> for <del>five</del> six weeks.<sup><a href="#n">1</a></sup></p>
        <p><a href="/x">Locks &amp; gates will be replaced.</a></p><p>It holds 10<sup>6</sup> litres.</p>
        <p>{PARAGRAPHS[1]}<br><br>{PARAGRAPHS[2]}</p></article>
        <aside><p>Read our other stories today.</p></aside><footer>All rights reserved.</footer></body></html>""",
    )
    assert (document.title, document.date) == (TITLE, "2024-03-15")
    assert document.text.split("\n\n") == [
        PARAGRAPHS[0],
        "It shuts on 4 May for six weeks.",
        "Locks & gates will be replaced.",
        "It holds 10⁶ litres.",
        *PARAGRAPHS[1:],
    ]


@pytest.mark.parametrize("page", ["<p>It shut.</p>", "It shut.", "<div>It <b>shut</b>.</div>", "<pre>It\nshut.</pre>"])
def test_the_smallest_pages(read, page):
    assert read("a.html", page)[0].text == "It shut."


def test_markdown_loses_its_markup(read):
    (document,) = read(
        "a.md",
        '---\ntitle: "Canal"\ndate: 2024-03-15\n---\n## Works\nIt **shuts** for ~~five~~ [six](http://x.test)\n'
        "weeks.[^1] ![map](m.png)\n\n- Locks & `gates`\n- [x] 2 * 3 paths\n\n```\ncode()\n```\n<!-- draft -->\n"
        "> Quoted.\n\n| A | B |\n|---|---|\n",
    )
    assert (document.title, document.date) == ("Canal", "2024-03-15")
    expected = ["Works", "It shuts for six weeks.", "Locks & gates", "2 * 3 paths", "Quoted.", "A; B."]
    assert document.text.split("\n\n") == expected


def test_word_tables_and_tracked_changes(read):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    paragraph = document.add_paragraph("It shuts for ")
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>five</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>six</w:t></w:r></w:ins>"))
    paragraph.add_run(" secret").font.hidden = True
    paragraph.add_run(" weeks.")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].merge(cells[1]).text = "In a table."
    document.add_paragraph("The end.")
    assert read("a.docx", saved(document))[0].text == "It shuts for six weeks.\n\nIn a table.\n\nThe end."


def test_pdf_sentences_run_on_past_heads_feet_and_footnotes(read, make_pdf):
    def page(number, lines, *extra):
        return [(72, 800, 10, f"Harbour report, sheet {number}"), *typeset(lines), *extra, (290, 40, 10, str(number))]

    first = page(7, ["The canal will close while engi-", "neers repair the locks near the"], (72, 90, 7, "A note."))
    second = page(8, ["Elm basin, a well-", "known mooring in town.", "", "Owners must move by March."])
    assert read("a.pdf", make_pdf(first, second))[0].text.split("\n\n") == [
        "The canal will close while engineers repair the locks near the Elm basin, a well-known mooring in town.",
        "A note.",
        "Owners must move by March.",
    ]


def test_pdf_columns_and_footnote_marks(read, make_pdf):
    left = typeset(["The canal will close for", "six weeks while the crews"])
    right = typeset(["repair the locks and gates", "that were built in 1890."], left=320)
    text = read("a.pdf", make_pdf([*left, *right, (464, 732, 6, "2")]))[0].text
    assert (
        text == "The canal will close for six weeks while the crews repair the locks and gates that were built in 1890."
    )


def test_a_line_of_the_body_in_the_margin_is_kept(read, make_pdf):
    first = [*typeset(["The canal will close for six", "weeks."], top=80), (72, 40, 10, "Owners must move their craft")]
    assert "Owners must move their craft by March." in read("a.pdf", make_pdf(first, typeset(["by March."])))[0].text


@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (["in-", "formation"], "information"),
        (["anti-", "American"], "anti-American"),
        (["a 40-", "year wait"], "a 40-year wait"),
        (["short-", "and long-term"], "short- and long-term"),
        (["co-", "operate or co-operate"], "co-operate or co-operate"),
        (["the canal --", "shut"], "the canal -- shut"),
    ],
)
def test_hyphens_at_line_ends(lines, joined):
    assert LineJoiner(lines).join(lines) == joined


def test_a_scan_is_refused(read, make_pdf):
    with pytest.raises(ClassyError, match=r"scan\.pdf: no text.*OCR"):
        read("scan.pdf", make_pdf([]))


def test_limits_on_unpacked_size(read, make_pdf, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_UNPACKED_BYTES", 10_000)
    monkeypatch.setattr(word, "MAX_UNPACKED_BYTES", 10_000)
    for name, content in [("a.pdf", make_pdf(typeset(["word " * 2000]))), ("a.docx", saved(docx.Document()))]:
        with pytest.raises(ClassyError, match="limit on unpacked size"):
            read(name, content)


def test_a_table_is_a_paragraph_a_row_in_every_format(read):
    rows = [("Road", "Status"), ("Corn Bridge", "open"), ("Mill Lane", "closed")]
    document = docx.Document()
    for row, texts in zip(document.add_table(3, 2).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.paragraphs[0].add_run(text).bold = texts is rows[0]
    body = "".join(f"<tr><td>{road}<td>{status}" for road, status in rows[1:])
    files = {
        "a.md": "Road | Status\n--|--\nCorn Bridge | open\nMill Lane | closed",
        "a.html": f"<table><tr><th>Road<th>Status{body}</table>",
        "a.docx": saved(document),
    }
    for name, content in files.items():
        assert read(name, content)[0].text == "Road: Corn Bridge; Status: open.\n\nRoad: Mill Lane; Status: closed."


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("<tr><td>Name<td>Ida<tr><td>Role<td>Mayor", ["Name; Ida.", "Role; Mayor."]),
        ("<tr><th>Built<td>1890<tr><th>Length<td>40 m", ["Built: 1890.", "Length: 40 m."]),
        ("<tr><td>Pier<td>Piles<td>State<tr><td>North<td>14<td>", ["Pier: North; Piles: 14."]),
        (
            "<tr><th rowspan=2>Pier<th colspan=2>Piles<tr><th>old<th>new"
            "<tr><td rowspan=2>North<td>1<td>2<tr><td>3<td>4",
            ["Pier: North; Piles old: 1; Piles new: 2.", "Pier: North; Piles old: 3; Piles new: 4."],
        ),
    ],
)
def test_headers_and_spans(read, table, rows):
    assert read("a.md", f"<table>{table}</table>")[0].text.split("\n\n") == rows


def test_a_word_style_needs_no_type(read):
    document = docx.Document()
    document.add_paragraph("It shut.")
    document.styles.element.append(parse_xml(f"<w:style {nsdecls('w')} w:styleId='X'><w:name w:val='X'/></w:style>"))
    assert read("a.docx", saved(document))[0].text == "It shut."


def test_an_article_in_an_aside_is_read_and_a_consent_box_is_not(read):
    tagged = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
    box = '<div id="cookie-bar"><p>We store cookies on your device, and by reading on you agree to that.</p></div>'
    assert read("a.html", f"{box}<aside><h1>{TITLE}</h1>{tagged}</aside>")[0].text == "\n\n".join(PARAGRAPHS)


def test_pdftotext_pages_lose_heads_numbers_and_hyphens(read):
    bodies = ["The canal will close while the engi-", "neers repair the locks.", "Owners must move by March."]
    text = "".join(f"Harbour report\n\n{body}\n\nPage {number} of 3\n\f" for number, body in enumerate(bodies, 1))
    expected = "The canal will close while the engineers repair the locks. Owners must move by March."
    assert read("a.txt", text)[0].text.split() == expected.split()


def test_pdftotext_columns_are_read_in_turn(read):
    lines = textwrap.wrap(" ".join(PARAGRAPHS), 36, break_on_hyphens=False)
    half = (len(lines) + 1) // 2
    page = "\n".join(f"{left:40}{right}" for left, right in zip(lines[:half], [*lines[half:], ""], strict=False))
    assert read("a.txt", f"{page}\n\f")[0].text.split() == " ".join(PARAGRAPHS).split()
