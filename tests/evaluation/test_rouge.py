import json
import random
from pathlib import Path

import pytest

import classy
from classy.evaluation.rouge import References
from classy.evaluation.rouge.lcs import UnionLcs
from classy.evaluation.rouge.tokens import cut, tokenize

RECORDED = json.loads(Path(__file__).with_name("perl_scores.json").read_text("utf-8"))


@pytest.mark.parametrize("case", RECORDED["cases"], ids=lambda case: case["flags"])
def test_scores_equal_the_perl_scripts(case, tmp_path):
    task = {"id": "t", "documents": [{"text": "x"}], "references": RECORDED["references"]}
    (tmp_path / "tasks.jsonl").write_text(json.dumps(task))
    (tmp_path / "peers").mkdir()
    for number, summary in enumerate(RECORDED["summaries"]):
        (tmp_path / "peers" / f"t.{number}").write_text(summary, "utf-8")
    runs = classy.evaluate(tmp_path / "peers", tmp_path / "tasks.jsonl", **case["options"]).runs
    for number, expected in enumerate(case["scores"]):
        assert len(expected) >= 5
        assert {metric: list(runs[str(number)][metric].values()) for metric in expected} == expected


def lcs_positions(reference, summary):
    table = [[0] * (len(summary) + 1) for _ in range(len(reference) + 1)]
    for i, a in enumerate(reference):
        for j, b in enumerate(summary):
            table[i + 1][j + 1] = table[i][j] + 1 if a == b else max(table[i][j + 1], table[i + 1][j])
    i, j = len(reference), len(summary)
    while i and j:
        if reference[i - 1] == summary[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1


def test_bit_parallel_lcs_equals_the_textbook_table():
    rng = random.Random(1)
    for _ in range(300):
        references = [rng.choices("abcd", k=rng.randrange(12)) for _ in range(4)]
        summary = [rng.choices("abcde", k=rng.randrange(12)) for _ in range(2)]
        expected = [any(i in lcs_positions(r, s) for s in summary) for r in references for i in range(len(r))]
        assert UnionLcs(references).covered(summary).tolist() == expected


def test_jackknife_averages_the_sets_with_one_left_out():
    references = References(["a b", "a c d e", "x y"])
    overlap = references.overlap([["a", "b"]], "rouge-1")
    assert overlap.score(jackknife=True).recall == pytest.approx((1 / 6 + 2 / 4 + 3 / 6) / 3, abs=1e-5)


def test_only_the_summary_is_cut():
    assert References(["a b c d"]).score("  a\nb c d", "rouge-1", words=2)[:2] == (0.5, 1.0)
    assert cut("ab\néé", bytes=5) == "ab\né"


@pytest.mark.parametrize(
    ("text", "tokens"), [("Паром ушёл", 2), ("渡轮离港", 4), ("नौका चली गई", 3), ("غادرت العبارة", 2), ("Το πλοίο", 2)]
)
def test_other_scripts_are_scored(text, tokens):
    assert len(tokenize(text)) == tokens
    assert References([text]).score(text) == (1, 1, 1)


def test_a_named_language_keeps_accents_and_stems():
    assert tokenize("marchés", "fr") == tokenize("marche\u0301", "fr") == ["march"]
    assert tokenize("naïve") == ["na", "ve"]


@pytest.mark.parametrize("texts", [[], ["..."], ["word " * 20_001]])
def test_unusable_references_are_refused(texts):
    with pytest.raises(classy.ClassyError):
        References(texts)
