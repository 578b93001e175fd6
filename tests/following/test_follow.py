import random
import shutil
import sqlite3

import pytest

import classy
from classy import ClassyError, Document
from classy.following import inputs as follow_inputs

FIRE = "A fire closed the Norby tunnel on Monday."
CREWS = "Crews from Hollin fought the flames for hours."
THREE = "Three drivers were treated for smoke."
SEVEN = "Seven drivers were treated for smoke."
FERRY = "The ferry company added night crossings."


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
    classy.follow([], state, known=" ".join(f"The {' '.join(draw.sample(words, 7))}." for _ in range(700)))
    joined = "A fire closed the Norby tunnel on Monday, and crews from Hollin fought the flames for hours."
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


def test_an_overlong_file_does_not_stop_a_folder(folder, save, caplog):
    (folder / "long.txt").write_text("word " * 20_000)
    assert save("a.txt", FIRE) == [FIRE]
    assert save("b.txt", FERRY) == [FERRY]
    assert "long.txt" in caplog.text


def test_a_changed_cell_is_news_though_another_row_has_that_value(save):
    table = "| road | status |\n|---|---|\n| Corn Bridge | {} |\n| Mill Lane | closed |\n"
    save("roads.md", table.format("open"))
    for status in ("closed", "open", "closed"):
        (line,) = save("roads.md", table.format(status))
        assert "Corn Bridge" in line and status in line


@pytest.mark.parametrize("column", ["id", "title"])
def test_a_row_that_takes_the_text_of_another_is_news(save, column):
    rows = f"{column},text\nCorn Bridge,The road is {{}}.\nMill Lane,The road is closed.\n"
    save("roads.csv", rows.format("open"))
    assert save("roads.csv", rows.format("closed"))[-1] == "The road is closed."


@pytest.mark.parametrize("second", ["1.md", "2.md"])
def test_the_same_sentence_under_another_heading_is_news(save, second):
    page = "# Trains\n\n## Coast line\n\nAll trains are cancelled.\n\n## Valley line\n\n{}\n"
    save("1.md", page.format("Trains run every ten minutes."))
    assert save(second, page.format("All trains are cancelled.")) == ["[Valley line] All trains are cancelled."]


@pytest.mark.parametrize("second", ["a.md", "b.md"])
@pytest.mark.parametrize("page", ["---\ntitle: {}\n---\n{}", "# {}\n\n{}"])
def test_a_changed_title_is_news_once(save, second, page):
    save("a.md", page.format("Tunnel closed for repairs", CREWS))
    assert save(second, page.format("Tunnel collapsed, three dead", CREWS))[0] == "Tunnel collapsed, three dead"
    assert save(second, page.format("Tunnel collapsed, three dead", f"{CREWS} {FERRY}")) == [FERRY]


@pytest.mark.parametrize("stamp", ["", "Bulletin {} was issued by the council."])
def test_a_bulletin_that_returns_under_a_new_name_is_news(save, stamp):
    well, ill = "All systems are running normally.", "The database is unreachable from Norby."
    for day, line in enumerate([well, ill, well, ill], 1):
        assert line in save(f"day{day}.txt", line, stamp.format(day))
    assert ill not in save("day5.txt", ill, stamp.format(5))


def test_a_bare_text_that_returns_is_news_but_a_list_sent_again_is_not(state):
    well, ill = "All systems are running normally.", "The database is unreachable from Norby."
    assert [classy.follow(text, state).text for text in (well, ill, well, well)] == [well, ill, well, ""]
    assert not classy.follow([well, ill], state).sentences


def test_an_old_file_that_is_renamed_or_an_archive_that_is_copied_revives_nothing(save, folder, state, tmp_path):
    save("1.txt", FIRE, THREE)
    save("2.txt", SEVEN)
    (folder / "1.txt").rename(folder / "3.txt")
    assert not classy.follow(folder, state).sentences
    copy = shutil.copytree(folder, tmp_path / "copy", copy_function=shutil.copyfile)
    assert not classy.follow(copy, state).sentences


def test_an_item_that_moves_to_another_list_is_news(save):
    page = "# Schools\n\n## Open\n\n{}\n\n## Closed\n\n{}\n".format
    save("schools.md", page("- Kestrel Road School\n- Hollin High", "- Tarn Academy"))
    moved = save("schools.md", page("- Hollin High", "- Tarn Academy\n- Kestrel Road School"))
    assert moved == ["Closed", "Kestrel Road School"]


def test_a_row_with_a_changed_title_is_news(save):
    rows = f"title,text\n{{}},{CREWS}\nFerries,{FERRY}\n".format
    save("feed.csv", rows("Tunnel closed for repairs"))
    assert save("feed.csv", rows("Tunnel has collapsed under the hill"))[0] == "Tunnel has collapsed under the hill"


def test_days_of_the_week_make_a_series_but_a_copy_in_an_archive_is_no_bulletin(save):
    assert [save(f"{day}.txt", text) for day, text in [("mon", FIRE), ("tue", FERRY), ("wed", FIRE)]][2] == [FIRE]
    assert save("copy.txt", FERRY) == []


def test_an_edited_page_repeats_nothing_under_its_unusual_headings(save):
    page = "# Harbour\n\n## Is the tunnel open again?\n\n{}\n\n## What about the boats?\n\n{}\n".format
    save("harbour.md", page(CREWS, FERRY))
    assert save("harbour.md", page(CREWS, f"{FERRY} {FIRE}")) == ["What about the boats?", FIRE]
