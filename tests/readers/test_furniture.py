"""What of a web page may be selected."""

import pytest

from classy.language import load_language
from classy.model import Use
from classy.readers.formats.blocks import paragraphs, parse_html
from classy.readers.formats.furniture import without_furniture
from classy.text.segment import segment

PROSE = [
    "The Elm canal will close for six weeks from Monday while crews repair its locks, the harbour board said.",
    "Boat owners must move their craft to the basin below the old mill by the end of March.",
    "The work will cost the town far less than the last repair did, and the towpath stays open throughout.",
    "Divers found that the lower gates had rotted through in three places during the winter floods.",
]
DATED = '<meta name="date" content="2024-03-15">'


def page(middle="", *, above="", below="", head="", opening=""):
    first, second = ("".join(f"<p>{text}</p>" for text in half) for half in ([opening + PROSE[0], PROSE[1]], PROSE[2:]))
    body = f"<article><h1>Canal shuts</h1>{above}<div>{first}{middle}{second}</div>{below}</article>"
    return f"<html><head>{head}<title>Canal shuts - Elm News</title></head><body>{body}</body></html>"


@pytest.fixture
def offered(read):
    """The selectable sentences, other than the prose, which must all be there."""

    def sentences(content, name="a.html"):
        texts = [one.text for one in segment(read(name, content)[0], load_language("en")) if one.use == Use.SELECT]
        assert [text for text in texts if text in PROSE] == PROSE
        return [text for text in texts if text not in PROSE]

    return sentences


@pytest.mark.parametrize(
    "parts",
    [
        {"head": "<div></div>"},
        {"above": "<p>posted on March 15, 2024, at 9:10 a.m.</p>"},
        {"head": DATED, "above": "<ul><li>15 March 2024<li>In the section Towns<li>12 comments</ul>"},
        {"middle": '<p>[<a href="/x">Why the mill lost its last wheel</a>]</p>'},
        {"middle": "<p>Follow her on Twitter @ida or write to her at the paper.</p>"},
        {"below": '<div><form><input type="email"></form><p>Please wait...</p><p>Your letter is on its way.</p></div>'},
    ],
)
def test_furniture_is_left_out(read, offered, parts):
    assert offered(page(**parts)) == []
    assert "Elm News" not in read("a.html", page(**parts))[0].text


@pytest.mark.parametrize(
    ("parts", "kept"),
    [
        ({"head": DATED, "above": "<p>4 May 2024</p>"}, "4 May 2024"),
        ({"above": "<p>Boats must go.</p>"}, "Boats must go."),
        ({"middle": "<p><b>Opening hours</b><br>9 to 5</p>"}, "Opening hours 9 to 5"),
        ({"middle": "<p>The rule is in part<br>3. It is old.</p>"}, "part 3. It"),
    ],
)
def test_content_that_looks_like_furniture_stays(read, parts, kept):
    assert kept in read("a.html", page(**parts))[0].text


def test_a_dateline_dates_the_page_but_a_timeline_keeps_its_days(read):
    (document,) = read("a.html", page(opening="Mar. 15, 2024 -- "))
    assert (document.date, document.text[:13]) == ("2024-03-15", "The Elm canal")
    for other in ({"middle": "<p>May 4, 2024 -- It opens again.</p>"}, {"head": DATED}):
        assert read("a.html", page(opening="Mar. 1, 2024 -- ", **other))[0].text.startswith("Mar. 1, 2024")


def test_line_breaks_part_a_list(offered):
    listing = "<p>The locks are these:<br>1. Mill Lock<br>2. Town Lock<br>Both are old.</p>"
    assert offered(page(listing)) == ["Mill Lock", "Town Lock", "Both are old."]


@pytest.mark.parametrize("heading", ["<b>Cost</b><br>", "<strong>Cost<br></strong>", "<b>Cost</b> <br> "])
def test_a_bold_line_heads_what_follows(offered, heading):
    assert offered(page(f"<p>{heading}A lock takes a year to pay for.</p>")) == ["A lock takes a year to pay for."]


def test_headings_are_no_sentences_unless_written_as_one(offered):
    headings = "<h2>1. The gates come first</h2><h3>Who pays for it?</h3><h2>The mayor was against it.</h2>"
    assert offered(page(headings)) == ["The mayor was against it."]
    assert offered("\n\n".join([*PROSE[:2], "## 2. Who pays for it?", *PROSE[2:]]), "a.md") == []


def test_a_numbered_heading_of_a_pdf_is_known_by_its_size(read, make_pdf):
    lines = [(72, 740, 10, "The canal will close for six weeks."), (72, 700, 14, "2. The gates")]
    lines += [(72, 670, 10, "They have rotted through in places."), (72, 640, 10, "1. Drain the lock")]
    sentences = segment(read("a.pdf", make_pdf(lines))[0], load_language("en"))
    assert [one.text for one in sentences if one.heading] == ["The gates"]


def test_permalinks_and_contents_go(read):
    text = (
        "Intro.\n\n- [Gates](#gates)\n  - [Cost](#cost)\n\n## Gates [¶](#gates)\n\n## Cost [#](#cost)\n\n"
        '<h2>Walls<span>[<a href="/edit">edit</a>]</span></h2>\n\n## [[1.2]](/v) C#'
    )
    assert read("a.md", text)[0].text.split("\n\n") == ["Intro.", "Gates", "Cost", "Walls", "[1.2] C#"]


def test_notes_stay_for_their_prose(read):
    source = '<cite>Lund, Ida (2001). <a href="/x">"Locks"</a>. Elm Press.{}</cite>'
    notes = [
        source.format(""),
        '<a href="/y">"On the state of the gates"</a>. Elm News.',
        "Lund 2001, p. 4.",
        "The board denies this.",
        source.format("") + " The figure leaves out the towpath.",
        source.format(" <q>No gate lasts for ever.</q>"),
    ]
    marks = "".join(f'<sup><a href="#n{at}">{at}</a></sup>' for at in range(len(notes)))
    items = "".join(f'<li id="n{at}"><a href="#r{at}">^</a> {note}</li>' for at, note in enumerate(notes))
    assert read("a.md", f"<p>It shut.{marks}</p><ol>{items}</ol>")[0].text.split("\n\n") == [
        "It shut.",
        "The board denies this.",
        "The figure leaves out the towpath.",
        "“No gate lasts for ever.”",
    ]


@pytest.mark.parametrize(
    "links",
    [
        '<p>The plan is called:</p><p><a href="/x">A new life for old locks</a></p>',
        '<ul><li><a href="/x">The company of the Elm canal</a></ul>',
        '<ul><li><a href="#a">Gates</a> are rotten<li><a href="#b">Walls</a> leak</ul>',
    ],
)
def test_links_that_are_content_stay(links):
    blocks = list(paragraphs(parse_html(page(links))))
    assert len(blocks) > len(PROSE) + 1
    assert without_furniture(blocks, "") == blocks
