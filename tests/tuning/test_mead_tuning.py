import json

import pytest

from classy.api.tune import tune
from classy.errors import ClassyError
from classy.summarizers.weights import load_settings
from classy.tuning import mead

PLACES = ["Elsmere", "Norwick", "Tarbet", "Ulverby", "Kelsay", "Dunmoor"]


@pytest.fixture
def tasks(tmp_path):
    """Only the query tells that the last sentence is the one to take."""
    rows = []
    for place in PLACES:
        answer = f"The price of a ticket to {place} is to go up in the spring."
        text = f"A new ferry sails from the harbour of {place} every morning at seven. {answer}"
        task = {"id": place, "query": "ticket price", "words": 15, "documents": [{"text": text}]}
        rows.append(json.dumps(task | {"references": [answer]}))
    path = tmp_path / "tasks.jsonl"
    path.write_text("\n".join(rows))
    return path


def test_tuning_finds_the_query_weight_for_every_reranker(tasks, tmp_path):
    tune(tasks, tmp_path / "weights.json", "mead", folds=2, held_out=tmp_path / "run")
    assert load_settings("mead-mmr", tmp_path / "weights.json").query > 0
    assert all((tmp_path / "run" / place).read_text().startswith("The price") for place in PLACES)


def test_without_wordnet_the_rest_is_fitted_and_a_note_says_so(tasks, monkeypatch, caplog):
    def missing(code):
        raise ClassyError("WordNet is not installed")

    monkeypatch.setattr(mead, "load_wordnet", missing)
    monkeypatch.setattr(mead, "_can_align", mead._can_align.__wrapped__)
    assert tune(tasks, method="mead", folds=2).settings.query > 0
    assert "aligner_threshold is not fitted: WordNet is not installed" in caplog.text
