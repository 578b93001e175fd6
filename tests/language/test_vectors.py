import numpy as np
import pytest

import classy
from classy.files import RESOURCES
from classy.language import load_language
from classy.language.encoder import load_encoder
from classy.language.tokens import stems_of
from classy.language.vectors import vectors_of
from classy.scoring.answers.rescoring import rescored

MODEL = "Xenova/all-MiniLM-L6-v2"


@pytest.mark.parametrize(
    "words", ["fatalities killed harbour", "debt owes violin", "pets dogs invoice", "gave give tall"]
)
def test_a_word_is_nearer_to_its_kin_than_to_a_stranger(words):
    word, kin, stranger = vectors_of(stems_of(words.split(), load_language("en")), "en")[1]
    assert word @ kin > 0.35 > 0.2 > word @ stranger
    assert np.linalg.norm(word) == pytest.approx(1)


def test_only_listed_stems_have_vectors():
    assert vectors_of(["zzzzqx", "river", "мост", "internationalist" * 2, "the", "dog"], "en")[0].tolist() == [1, 5]
    assert vectors_of(["river"], "de")[1].shape == (0, 0)


def test_the_table_stays_under_eight_megabytes():
    assert sum(path.stat().st_size for path in (RESOURCES / "en").glob("vectors*")) < 8_000_000


@pytest.fixture
def model():
    pytest.importorskip("onnxruntime")
    try:
        load_encoder(MODEL)
    except classy.ClassyError as error:
        pytest.skip(str(error))
    return MODEL


def test_the_encoder_reads_a_word_in_its_context(model):
    texts = "The bank lent us money", "The bank raised its fees", "The bank of the river was muddy"
    lender, other_lender, shore = (load_encoder(model)(text)[2] for text in texts)
    assert lender @ lender == pytest.approx(1) and lender @ other_lender > lender @ shore


def test_the_encoder_finds_what_single_words_miss(model):
    text = (
        "Dorvin is a tablet for hay fever. The trial of Dorvin ran in nine towns. Some patients felt sick or dizzy. "
        "The usual amount is one tablet a day. A box is priced at 12 euros."
    )
    analysis, even = classy.Collection(text).analysis, np.full(5, 0.2)
    for query, row in (("What are the side effects?", 2), ("Where was it tested?", 1), ("How much does it cost?", 4)):
        assert rescored(analysis, query, np.arange(5), even, model).argmax() == row
        assert classy.summarize(text, query, encoder=model).sentences[0].text == analysis.sentences[row].text


@pytest.mark.parametrize(
    ("files", "cause"), [((), "must hold tokenizer.json"), (("tokenizer.json", "model.onnx"), "cannot be loaded")]
)
def test_a_folder_without_a_model_gets_one_line(files, cause, tmp_path, command):
    pytest.importorskip("onnxruntime")
    for name in (*files, "a.txt"):
        (tmp_path / name).write_text("The mill burned down.")
    status, out, err = command("summarize", tmp_path / "a.txt", "--query", "What burned?", "--encoder", tmp_path)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_a_name_that_is_neither_folder_nor_model(tmp_path):
    pytest.importorskip("huggingface_hub")
    with pytest.raises(classy.ClassyError, match="not a folder"):
        classy.summarize("The mill burned down.", "What burned?", encoder=tmp_path / "missing")
