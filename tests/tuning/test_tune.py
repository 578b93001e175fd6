import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import classy
from classy.language import load_language
from classy.settings import ClassySettings, Request
from classy.summarizers.registry import METHODS
from classy.tuning import crossval
from classy.tuning.examples import load_examples
from classy.tuning.years import read_years

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def tasks(tmp_path):
    """Topics whose human summaries copy each document's last sentence, which no untuned method favours."""
    draw = random.Random(0)

    def sentence():
        words = ("".join(draw.choices("bdgklmnprt", k=3)) + "ot" for _ in range(9))
        return f"The {' '.join(words)} closed."

    path = tmp_path / "tasks.jsonl"
    with path.open("w") as lines:
        for number in range(12):
            texts = [[sentence() for _ in range(8)] for _ in range(3)]
            task = {
                "id": f"t{number}",
                "words": 33,
                "documents": [{"text": " ".join(text)} for text in texts],
                "references": [" ".join(text[-1] for text in texts)],
            }
            print(json.dumps(task), file=lines)
    return path


def test_tuning_learns_a_planted_rule_on_unseen_topics(tasks, tmp_path):
    out = tmp_path / "weights.json"
    tuning = classy.tune(tasks, out, folds=3, held_out=tmp_path / "run")
    means = {result.weights: result.mean for result in tuning.results if result.metric == "rouge-2"}
    assert means["untuned"] < 0.3 < 0.6 < means["tuned"]
    scored = classy.evaluate([tmp_path / "run"], tasks).runs["run"]["rouge-2"]["recall"]
    assert scored == pytest.approx(means["tuned"], abs=1e-4)
    task = json.loads(tasks.read_text().splitlines()[0])
    summary = classy.summarize([each["text"] for each in task["documents"]], words=33, weights=out)
    assert sum(sentence.text in task["references"][0] for sentence in summary.sentences) >= 2


def test_no_fold_is_fitted_to_a_document_that_it_is_scored_on():
    examples = list(load_examples(read_years([EXAMPLES / "tasks.jsonl"]), Request(), load_language("en")))
    fitted_to = []
    method = replace(METHODS["classy-2010"], fitter=lambda some: fitted_to.append(some) or ClassySettings())

    def texts(some):
        analyses = [example.evidence.analysis for example in some]
        return {each.text for one in analyses for each in (*one.documents, *(one.known.documents if one.known else ()))}

    folds = crossval.cross_validate(examples, method, 3)
    assert sorted(index for fold in folds for index in fold.attempts) == list(range(len(examples)))
    for fold, seen in zip(folds, fitted_to, strict=True):
        assert texts(seen).isdisjoint(texts([examples[index] for index in fold.attempts]))


def test_the_command_gives_the_same_bytes_with_two_jobs(command, tmp_path):
    words = ["tune", EXAMPLES / "tasks.jsonl", "--folds", 2]
    one, two = (command(*words, "--out", tmp_path / jobs, "--jobs", jobs) for jobs in "12")
    assert one.status == 0 and one.out == two.out
    assert "untuned" in one.out and "cross-validated by topic in 2 folds" in one.out
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_bad_input_is_refused_before_fitting(tasks, tmp_path):
    lines = tasks.read_text().splitlines()
    with pytest.raises(classy.ClassyError, match="one of the task files"):
        classy.tune(tasks, tasks)
    with pytest.raises(classy.ClassyError, match="folder that exists"):
        classy.tune(tasks, tmp_path / "missing" / "weights.json")
    with pytest.raises(classy.ClassyError, match="no weights"):
        classy.tune(tasks, method="lead")
    tasks.write_text(lines[0])
    with pytest.raises(classy.ClassyError, match="at least two topics"):
        classy.tune(tasks)
    tasks.write_text(json.dumps({"id": "a", "documents": [{"text": "The dam broke."}]}))
    with pytest.raises(classy.ClassyError, match="task a has no references"):
        classy.tune(tasks)
