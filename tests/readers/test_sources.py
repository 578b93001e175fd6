import gzip
import io
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from classy import ClassyError, Document
from classy.readers import decoding, load_documents, read_text
from classy.readers.fields import iso_date, iso_dates

TEXT = "The café in Ávila reopened.\n\nIts owner called the €40,000 refit “a small miracle”.\n"


def ids(sources, **options):
    return [document.id for document in load_documents(sources, **options)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_newlines_give_the_same_text(save, encoding, newline):
    path = save("a.txt", TEXT.replace("\n", newline), encoding)
    assert read_text(path) == TEXT
    assert load_documents(path) == [Document("a.txt", TEXT)]


def test_even_tiny_texts_survive_decoding():
    generator = random.Random(0)
    words = ["café", "€40", "“a”", "½", "™", "…", "word", "naïve"]
    refused = 0
    for _ in range(200):
        text = " ".join(generator.choices(words, k=generator.choice([1, 2, 30])))
        encoding = generator.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        try:
            assert decoding.decode(text.encode(encoding)) == text
        except ClassyError as error:
            assert encoding == "cp1252" and "--encoding" in str(error)
            refused += 1
    assert refused < 5


def test_a_string_is_text_even_if_a_file_has_that_name(save):
    name = str(save("a.txt", "Inside."))
    assert load_documents(name) == [Document("text-1", name)]


def test_folders_are_read_in_order_without_hidden_files_or_loops(save, tmp_path):
    for name in ["b.txt", "a/z.txt", ".hidden", ".git/config", "~$open.docx", "a.txt"]:
        save(name, f"Text of {name}.")
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    assert ids(tmp_path) == ["a/z.txt", "a.txt", "b.txt"]


def test_a_file_named_twice_counts_once(save, tmp_path):
    path = save("news/a.txt", "Once.")
    assert ids([path, tmp_path / "news/../news/a.txt", tmp_path]) == ["a.txt"]


def test_namesakes_get_distinct_ids(save):
    assert ids([save("mon/a.txt", "One."), save("tue/a.txt", "Two.")]) == ["mon/a.txt", "tue/a.txt"]
    assert ids([Document("x", "One."), Document("x", "Two."), Document("x", "One.")]) == ["x", "x#2"]


def test_standard_input_is_recognised_by_content(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b'{"text": "One."}\n{"text": "Two."}\n')))
    assert load_documents(Path("-")) == [Document("stdin#1", "One."), Document("stdin#2", "Two.")]


BAD_FILES = [
    ("empty.txt", b"", "empty"),
    ("blank.txt", b" \r\n", "empty"),
    ("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
    ("zeros.txt", bytes(500), "binary"),
    ("cut.txt.gz", gzip.compress(b"words " * 500)[:20], "damaged gzip"),
    ("fake.pdf", b"Not a PDF.", "not a readable PDF"),
    ("fake.docx", b"Not a DOCX.", "not a readable DOCX"),
    ("old.doc", b"\xd0\xcf\x11\xe0 words", "Office"),
    ("note.rtf", b"{\\rtf1 Words.}", "RTF"),
    ("data.xml", b"<?xml version='1.0'?><data>Words.</data>", "XML"),
    ("feed.xml", b"<rss><channel><title>Post</title></channel></rss>", "no items"),
    ("cut.rss", b"<rss><channel><item><description>The bridge was", "cut short"),
    ("rtf.txt", b"{\\rtf1\\ansi Words.}", "RTF"),
    ("xml.txt", b"<?xml version='1.0'?><data>Words.</data>", "XML"),
    ("meeting.txt", b"BEGIN:VCALENDAR\r\nSUMMARY:Words.\r\nEND:VCALENDAR", "calendar"),
    ("card", b"BEGIN:VCARD\r\nFN:Ida Lund\r\nEND:VCARD", "vCard"),
    ("print.txt", b"%!PS-Adobe-3.0\n(Words.) show", "PostScript"),
    ("paper.tex", b"Some \\emph{words}.", "LaTeX"),
    ("key.txt", b"-----BEGIN CERTIFICATE-----\nAAAA", "certificate"),
    ("pages.txt", b"It shut.\f" * 10_001, "limit is 10,000 pages"),
    ("untimed.srt", b"1\nWords.", "no cue"),
    ("endless.txt", b"It began.\nAnd " + b"on " * 17_000, "line 2 is over the limit of 50,000"),
    ("script.html", b"<html><script>var a;</script></html>", "no text"),
    ("deep.json", b"[" * 100_000, "nested"),
]


@pytest.mark.parametrize(("name", "content", "cause"), BAD_FILES, ids=[name for name, *_ in BAD_FILES])
def test_a_bad_file_is_an_error_alone_and_skipped_in_a_folder(save, tmp_path, caplog, name, content, cause):
    with pytest.raises(ClassyError, match=f"{name}: .*{cause}") as error:
        load_documents(save(name, content))
    assert "\n" not in str(error.value)
    save("good.txt", "Fine.")
    assert ids(tmp_path) == ["good.txt"]
    assert name in caplog.text


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_in_a_folder_is_not_waited_for(save, tmp_path, caplog):
    os.mkfifo(tmp_path / "pipe")
    save("good.txt", "Fine.")
    assert ids(tmp_path) == ["good.txt"]
    assert "pipe" in caplog.text


def test_no_text_at_all_is_an_error_unless_allowed(tmp_path):
    for nothing in (tmp_path, [""], " "):
        with pytest.raises(ClassyError, match="empty"):
            load_documents(nothing)
        assert load_documents(nothing, allow_empty=True) == []
    with pytest.raises(ClassyError, match="gone: no such file"):
        load_documents(tmp_path / "gone", allow_empty=True)
    with pytest.raises(ClassyError, match="bytes"):
        load_documents(b"Words.")


def test_nuls_and_lone_surrogates_are_replaced_in_place(read):
    assert load_documents("a\0b\ud800c")[0].text == "a b\ufffdc"
    assert read("a.json", r'{"text": "a\u0000b\ud800c"}')[0].text == "a b\ufffdc"


def test_limits_on_size(save, monkeypatch):
    huge = save("huge.txt", "Words.")
    os.truncate(huge, decoding.MAX_FILE_BYTES + 1)
    with pytest.raises(ClassyError, match="limit on file size is 256 MB"):
        load_documents(huge)
    monkeypatch.setattr(decoding, "MAX_UNPACKED_BYTES", 1000)
    assert read_text(save("fits.gz", gzip.compress(b"a" * 1000))) == "a" * 1000
    with pytest.raises(ClassyError, match="limit on unpacked size"):
        load_documents(save("bomb.gz", gzip.compress(b"a" * 1001)))


def test_plain_text_loads_no_format_library(save):
    program = (
        "import sys, pathlib, classy.readers as readers; readers.load_documents(pathlib.Path(sys.argv[1]));"
        "print(*{'numpy', 'lxml', 'docx', 'pypdfium2', 'trafilatura', 'markdown_it', 'chardet'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program, save("a.txt", TEXT)]).strip() == b""


@pytest.mark.parametrize(
    "written",
    ["2024-03-15", "2024/3/15 09:00", "20240315", "15.03.2024", "3/15/2024", "March 15th, 2024", "1710500000000"],
)
def test_dates_become_iso(written):
    assert iso_date(written) == iso_date("Fri, 15 Mar 2024 09:00:00 GMT") == "2024-03-15"


def test_dates_are_not_guessed():
    assert iso_dates(["01/02/2024", "2024-13-01", "yesterday", "15/03/24"]) == ["", "", "", ""]
    assert iso_dates(["01/02/2024", "25/02/2024"]) == ["2024-02-01", "2024-02-25"]
    assert iso_dates(["01/02/2024", "02/25/2024"]) == ["2024-01-02", "2024-02-25"]


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("minutes-2024-03-15.txt", "2024-03-15"),
        ("GMT20240315-090000_Recording.txt", "2024-03-15"),
        ("20240315093000.txt", "2024-03-15"),
        ("2024_01_01 to 2024_03_15.txt", "2024-03-15"),
        ("order-120240315.txt", ""),
        ("20241345.txt", ""),
    ],
)
def test_a_date_in_a_files_name_is_its_date(read, name, date):
    assert read(name, "It shut.")[0].date == date


def test_a_documents_own_date_comes_first_unless_it_is_a_placeholder(read, caplog):
    rows = "text,date\nOne.,2020-01-02\nTwo.,0001-01-01T00:00:00Z\nThree.,1970-01-01"
    assert [one.date for one in read("2024-03-15.csv", rows)] == ["2020-01-02", "2024-03-15", "2024-03-15"]
    assert not caplog.text


def test_an_overlong_row_is_skipped_alone(read, caplog):
    assert [one.id for one in read("a.csv", f"id,text\na,One.\nb,{'on ' * 17_000}")] == ["a"]
    assert "document b: the sentence at line 1 is over the limit" in caplog.text
