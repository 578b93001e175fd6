import pytest

from classy.language import lexicon as module
from classy.language.lexicon import Lexicon, WordLists, load_lexicon, pairs, phrases, sequence, words


@pytest.fixture
def lists(tmp_path, monkeypatch):
    class Sample(WordLists):
        FILE = "sample"
        small = words()
        large = words()
        openings = phrases()
        order = sequence()
        values = pairs()

    def load(text):
        (tmp_path / "en").mkdir()
        (tmp_path / "en" / "sample.txt").write_text(text)
        return Sample.of("en")

    monkeypatch.setattr(module, "RESOURCES", tmp_path)
    return load


def test_entries_expand(lists):
    sample = lists(
        "# A comment\n[small]\nat_least (in|un)able\n# Another\n[large]\n@small deny+\n"
        "[openings]\nin (actual |)fact\n[order]\nb a\n[values]\nper_cent>percent\n"
    )
    assert sample.small == {"at least", "inable", "unable"}
    assert sample.large > {"unable", "deny", "denies", "denied", "denying"}
    assert sample.openings == {"in actual fact", "in fact"}
    assert sample.order == ("b", "a")
    assert sample.values == {"per cent": "percent"}


@pytest.mark.parametrize("text", ["[smal]\nword\n", "[small]\none\n[small]\ntwo\n"])
def test_a_mistyped_or_repeated_heading_is_an_error(lists, text):
    with pytest.raises(LookupError):
        _ = lists(text).small


def test_a_mistyped_class_is_an_error():
    with pytest.raises(AttributeError):
        _ = load_lexicon("en").negations


def test_a_class_is_declared_once():
    with pytest.raises((TypeError, RuntimeError)):
        type("Second", (Lexicon,), {"negation": words()})


def test_a_language_without_lists_has_empty_classes():
    assert load_lexicon("de").negation == frozenset()
    assert "niet" in load_lexicon("nl").negation
