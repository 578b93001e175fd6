import classy

ARTICLE = """Pier to be rebuilt

By Ida Lund

TOLBY (AP) -- At the same time, the board closed
the pier. ``It broke. We ran.''
"""


def test_split_prints_every_word_as_written(command, tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLE)
    status, out, err = command("split", tmp_path / "a.txt")
    assert (status, err) == (0, "")
    assert out.splitlines() == [
        "Pier to be rebuilt",
        "By Ida Lund",
        "TOLBY (AP) -- At the same time, the board closed the pier.",
        "``It broke.",
        "We ran.''",
    ]


def test_trim_drops_debris_and_shortens():
    assert classy.split(ARTICLE, trim=True) == [
        "Pier to be rebuilt",
        "The board closed the pier.",
        '"It broke.',
        'We ran."',
    ]


def test_documents_are_never_joined():
    assert classy.split(["The pier is shut", "and so is the road."]) == ["The pier is shut", "and so is the road."]


def test_each_line_of_a_transcript_names_its_speaker():
    assert classy.split("Al: Hello . Ready ?\nBo: {gap}\nAl: Good .") == ["Al: Hello.", "Al: Ready?", "Al: Good."]


def test_an_unknown_language_is_one_line(command, tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLE)
    status, out, err = command("split", tmp_path / "a.txt", "--language", "xx")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "not served" in err


def test_the_method_chooses_the_trimming(command, tmp_path):
    (tmp_path / "a.txt").write_text("But the pier, which was built in 1900, fell.")
    assert command("split", "--trim", tmp_path / "a.txt")[1] == "The pier, which was built in 1900, fell.\n"
    assert command("split", "--trim", "--method", "classy-2010", tmp_path / "a.txt")[1] == "The pier fell.\n"
    status, _, err = command("split", "--trim", "--method", "mead", tmp_path / "a.txt")
    assert status == 2
    assert "does not trim" in err


def test_terminal_escapes_do_not_pass(command, tmp_path):
    (tmp_path / "a.txt").write_text("The pier \x1b[2J\x1b]0;title\x07 is shut.")
    out = command("split", tmp_path / "a.txt")[1]
    assert "is shut" in out
    assert not {"\x1b", "\x07"} & set(out)
