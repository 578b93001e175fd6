import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import classy
from classy import ClassyError, Document
from classy.following import inputs as follow_inputs

FIRE = "A fire closed the Norby tunnel on Monday."
CREWS = "Crews from Hollin fought the flames for hours."
THREE = "Three drivers were treated for smoke."
SEVEN = "Seven drivers were treated for smoke."
FERRY = "The ferry company added night crossings."


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state.db"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "news").mkdir()
    return tmp_path / "news"


@pytest.fixture
def save(folder, state):
    """Saves a file, and tells what following the folder then brings."""

    def write(name, *sentences):
        (folder / name).write_text(" ".join(sentences))
        return classy.follow(folder, state).text.splitlines()

    return write


def test_only_news_is_reported(folder, state):
    (folder / "a.txt").write_text(f"{FIRE} {THREE}")
    first = classy.follow(folder, state)
    assert (first.text, first.is_update) == (f"{FIRE}\n{THREE}", False)
    (folder / "b.txt").write_text(f"A blaze shut the Norby tunnel on Monday. {SEVEN}")
    second = classy.follow(folder, state)
    assert (second.text, second.is_update, second.sentences[0].document) == (SEVEN, True, "b.txt")
    third = classy.follow(folder, state)
    assert not third.sentences and third.note.startswith("Nothing new")


def test_renaming_copying_and_rewrapping_make_nothing_new(save, folder, state):
    save("a.txt", FIRE, THREE)
    (folder / "a.txt").rename(folder / "b.txt")
    (folder / "c.md").write_bytes(f"{FIRE}\r\n{THREE}\r\n".encode("utf-16"))
    summary = classy.follow(folder, state)
    assert not summary.sentences and not summary.documents


def test_files_that_swap_names_and_back_make_nothing_new(save, folder):
    save("a.txt", FIRE)
    save("b.txt", FERRY)
    for first, second in [(FERRY, FIRE), (FIRE, FERRY)]:
        (folder / "a.txt").write_text(first)
        assert save("b.txt", second) == []


def test_an_edit_yields_only_its_changes(save):
    save("a.txt", FIRE, CREWS, THREE)
    assert save("a.txt", FIRE, CREWS, SEVEN, FERRY) == [SEVEN, FERRY]


def test_a_file_that_goes_back_to_an_earlier_version_is_news_each_time(save):
    well, ill = "All systems are running normally.", "The database is unreachable from Norby."
    save("status.txt", FERRY, well)
    for line in (ill, well, ill, well):
        assert save("status.txt", FERRY, line) == [line]
    assert save("status.txt", FERRY, well) == []


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (THREE, SEVEN),
        ("The Corn Bridge is open.", "The Corn Bridge is closed."),
        ("Tap water is safe to drink.", "Tap water is not safe to drink."),
    ],
)
def test_a_fact_that_flips_back_is_news_once(save, first, then):
    save("1.txt", FIRE, first)
    assert save("2.txt", then) == [then]
    assert save("3.txt", first, FERRY) == [first, FERRY]
    assert save("4.txt", first, CREWS) == [CREWS]
    assert save("5.txt", CREWS, then) == [then]


@pytest.mark.parametrize("name", ["1.txt", "renamed.txt"])
def test_an_edit_to_an_old_article_does_not_revive_its_old_figure(save, name):
    save("1.txt", FIRE, CREWS, THREE)
    save("2.txt", SEVEN)
    assert save(name, FIRE, CREWS, THREE, FERRY) == [FERRY]


def test_an_older_source_or_a_recap_does_not_flip_a_fact_back(state):
    classy.follow(Document("a", THREE, date="2026-03-09"), state)
    classy.follow(Document("b", SEVEN, date="2026-03-10"), state)
    assert classy.follow(Document("c", f"{THREE} {FIRE}", date="2026-03-09"), state).text == FIRE
    assert classy.follow(f"{THREE} {SEVEN} {FERRY}", state).text == FERRY


def test_another_label_is_another_fact_and_no_flip(save):
    save("1.txt", "Buses on route 5 are running late.")
    save("2.txt", "Buses on route 9 are running late.")
    assert save("3.txt", "Buses on route 5 are running late.", FERRY) == [FERRY]


def test_a_growing_table_brings_its_new_rows(save):
    save("feed.csv", f"text\n{FIRE}\n{THREE}\n")
    assert save("feed.csv", f"text\n{FERRY}\n{FIRE}\n{THREE}\n") == [FERRY]


def test_speakers_are_remembered(save):
    talk = "Ann: We should order the blue cases.\nBob: The budget is too tight.\nAnn: Sales will cover the cost.\n"
    save("meeting.txt", talk)
    assert save("meeting.txt", talk + "Bob: We should order the blue cases.\n") == [
        "Bob: We should order the blue cases."
    ]


def test_a_repeat_is_caught_far_beyond_the_latest_sentences(state):
    classy.follow(f"{FIRE} {CREWS} {THREE}", state)
    draw = random.Random(0)
    words = ["tunnel", "drivers", "harbour", "market", "Norby", "council", "smoke", "school", "river", "budget"]
    classy.follow(" ".join(f"The {' '.join(draw.sample(words, 7))}." for _ in range(1500)), state)
    joined = "Crews from Hollin fought the flames for hours, and three drivers were treated for smoke."
    summary = classy.follow(f"A blaze shut the Norby tunnel on Monday. {joined} {FERRY}", state)
    assert summary.text == FERRY


def test_files_read_before_are_not_parsed_again(save, monkeypatch):
    save("a.txt", FIRE)
    parsed, load = [], follow_inputs.load_documents
    monkeypatch.setattr(
        follow_inputs, "load_documents", lambda paths, *a, **k: parsed.extend(paths) or load(paths, *a, **k)
    )
    save("b.txt", FERRY)
    assert [path.name for path in parsed] == ["b.txt"]


def test_namesakes_in_two_folders_are_told_apart(tmp_path, state):
    for day, text in [("mon", FIRE), ("tue", FERRY)]:
        (tmp_path / day).mkdir()
        (tmp_path / day / "a.txt").write_text(text)
    summary = classy.follow([tmp_path / "mon", tmp_path / "tue" / "a.txt"], state)
    assert [sentence.document for sentence in summary.sentences] == ["mon/a.txt", "tue/a.txt"]


def test_known_documents_join_the_history(state):
    assert classy.follow(f"{FIRE} {THREE}", state, known=f"{FIRE} {CREWS}").text == THREE
    assert classy.follow(f"{CREWS} {FERRY}", state).text == FERRY


def test_a_change_of_language_keeps_the_history(state):
    classy.follow(f"{FIRE} {THREE}", state, language="nl")
    assert classy.follow(f"A blaze shut the Norby tunnel on Monday. {FERRY}", state).text == FERRY


def test_news_that_does_not_fit_is_kept_for_the_next_call(state):
    classy.follow(FIRE, state)
    cramped = classy.follow(f"{FIRE} {FERRY}", state, words=2)
    assert not cramped.sentences and "fits" in cramped.note
    assert classy.follow(f"{FIRE} {FERRY}", state).text == FERRY


def test_a_dry_run_makes_and_changes_nothing(state):
    assert classy.follow(FIRE, state, dry_run=True).text == FIRE
    assert not state.exists()
    classy.follow(FIRE, state)
    before = state.read_bytes()
    assert classy.follow(f"{FIRE} {FERRY}", state, dry_run=True).text == FERRY
    assert state.read_bytes() == before


def test_the_state_changes_only_after_delivery(state):
    classy.follow(FIRE, state)
    before = state.read_bytes()

    def fail(summary):
        assert state.read_bytes() == before
        raise sqlite3.OperationalError("the caller's own database")

    with pytest.raises(sqlite3.OperationalError, match="caller's own"):
        classy.follow(FERRY, state, deliver=fail)
    delivered = []
    assert classy.follow(FERRY, state, deliver=delivered.append).text == FERRY == delivered[0].text


def test_the_state_inside_the_folder_is_no_document(folder, caplog):
    state = folder / "seen.txt"
    for name, text in [("a.txt", FIRE), ("b.txt", FERRY)]:
        (folder / name).write_text(text)
        assert classy.follow(folder, state, known=[CREWS]).text == text
    assert not classy.follow(sorted(folder.iterdir()), state).sentences
    assert not caplog.records


def test_a_bad_file_is_skipped_in_a_folder_and_an_error_by_name(folder, state, save, caplog):
    (folder / "bad.pdf").write_bytes(b"%PDF-1.4 broken")
    assert save("a.txt", FIRE) == [FIRE]
    assert "bad.pdf" in caplog.text
    for name in ("bad.pdf", "absent.txt"):
        with pytest.raises(ClassyError, match=name):
            classy.follow(folder / name, state)


def test_options_are_checked_even_with_nothing_new(folder, state):
    with pytest.raises(ClassyError, match="method"):
        classy.follow(folder, state, method="nonsense")


def _execute(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


SPOILERS = {
    "text": (lambda path: path.write_text("My notes.\n" * 50), "not a state file"),
    "one byte": (lambda path: path.write_text("\n"), "not a state file"),
    "other database": (lambda path: (path.unlink(), _execute(path, "CREATE TABLE mine (x)")), "not a state file"),
    "newer": (lambda path: _execute(path, "PRAGMA user_version = 99"), "format version 99"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "overwritten": (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"x" * 4096), "damaged"),
    "table dropped": (lambda path: _execute(path, "DROP TABLE places"), "cannot be used"),
}


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize("kind", SPOILERS)
def test_a_foreign_damaged_or_newer_file_is_refused_untouched(state, kind, dry_run):
    spoil, message = SPOILERS[kind]
    classy.follow(FIRE, state)
    spoil(state)
    before = state.read_bytes()
    with pytest.raises(ClassyError, match=f"state.db: .*{message}"):
        classy.follow(FERRY, state, dry_run=dry_run)
    assert state.read_bytes() == before
    assert list(state.parent.iterdir()) == [state]


def test_a_state_path_that_cannot_be_a_file(folder):
    for path, message in [(folder, "not a state file"), (folder / "absent" / "state.db", "folder does not exist")]:
        with pytest.raises(ClassyError, match=message):
            classy.follow(FIRE, path)


def test_a_state_of_format_1_still_opens(state):
    """Never regenerate the fixture: it stands for users' files. Its two calls had FIRE and THREE, then SEVEN."""
    shutil.copy(Path(__file__).with_name("follow-format-1.db"), state)
    assert not classy.follow(f"{FIRE} {THREE}", state).documents
    news = classy.follow(f"A blaze shut the Norby tunnel on Monday. {THREE} {FERRY}", state)
    assert news.text.splitlines() == [THREE, FERRY]
