import json
from pathlib import Path

import pytest

import classy
from classy.summarizers.weights import load_settings, weights_json

FLOOD = Path(__file__).parents[2] / "examples" / "flood" / "day1"
# Written in format version 1. Every later release must open it: never regenerate it.
FORMAT_1 = Path(__file__).with_name("weights-format-1.json")


@pytest.mark.parametrize("method", ["classy", "classy-2010", "mead"])
def test_weights_survive_a_round_trip_and_an_editor(method, tmp_path):
    text = weights_json(method, load_settings(method))
    path = tmp_path / "weights.json"
    path.write_text(text, "utf-8-sig", newline="\r\n")
    assert weights_json(method, load_settings(method, path)) == text
    assert classy.summarize(FLOOD, method=method, weights=path) == classy.summarize(FLOOD, method=method)


def test_format_1_opens_whole_and_summarizes():
    opened = json.loads(weights_json("classy", load_settings("classy", FORMAT_1)))["settings"]
    assert all(opened[name] == value for name, value in json.loads(FORMAT_1.read_text())["settings"].items())
    assert classy.summarize(FLOOD, weights=FORMAT_1).words > 80


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda stored: stored.update(version=2), "version 2 is unknown"),
        (lambda stored: stored.update(format="other"), "not a weights file"),
        (lambda stored: stored.update(method="mead"), "for the method mead"),
        (lambda stored: stored.pop("settings"), "lacks 'settings'"),
        (lambda stored: stored["settings"].update(poool=3), "'poool' is unknown"),
        (lambda stored: stored["settings"].update(pool=-1), "pool must be from"),
        (lambda stored: stored["settings"].update(pool=float("nan")), "pool must be from"),
        (lambda stored: stored["settings"].update(trim="no"), "true or false"),
        (lambda stored: stored["settings"].update(term_model=[1]), "damaged"),
        (lambda stored: stored["settings"].update(term_model=None), "both"),
        (lambda stored: stored["settings"]["term_model"]["hidden"].pop(), "do not fit"),
        (lambda stored: stored["settings"]["term_model"].update(output_bias=float("inf")), "no fit can give"),
    ],
)
def test_a_damaged_file_gets_one_line(damage, cause, tmp_path, command):
    stored = json.loads(FORMAT_1.read_text())
    damage(stored)
    path = tmp_path / "weights.json"
    path.write_text(json.dumps(stored))
    status, out, err = command("summarize", FLOOD, "--method", "classy", "--weights", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err and str(path) in err


def test_a_cut_off_file_is_called_damaged(tmp_path):
    path = tmp_path / "weights.json"
    path.write_text(FORMAT_1.read_text()[:900])
    with pytest.raises(classy.ClassyError, match="damaged"):
        load_settings("classy", path)
