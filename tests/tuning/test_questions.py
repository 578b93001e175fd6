import json
import random

import classy
from classy.summarizers.weights import load_settings


def test_tune_learns_where_marked_answers_lie(tmp_path):
    """The answer is two sentences after the one that has the question's words, which the shipped model cannot know."""
    draw, path = random.Random(0), tmp_path / "tasks.jsonl"
    with path.open("w") as lines:
        for topic in range(20):
            words = [["".join(draw.choices("bdgklmnprt", k=4)) + "ot" for _ in range(4)] for _ in range(14)]
            sentences = [f"A {' '.join(each)} closed." for each in words]
            text = " ".join(sentences)
            for at in range(12):
                start = text.index(sentences[at + 2])
                task = {
                    "id": f"t{topic}-{at}",
                    "query": f"When did {' '.join(words[at][:2])} close?",
                    "words": 6,
                    "documents": [{"id": "a", "text": text}],
                    "answers": [{"document": "a", "start": start, "end": start + len(sentences[at + 2])}],
                }
                print(json.dumps(task), file=lines)
    tuning = classy.tune(path, tmp_path / "weights.json", folds=2)
    first = {result.weights: result.mean for result in tuning.results if result.metric == "first"}
    assert first["shipped"] < 0.1 < 0.5 < first["tuned"]
    # What the tasks cannot teach stays as shipped.
    tuned, shipped = (load_settings("classy", each) for each in (tmp_path / "weights.json", None))
    assert (tuned.term_model.hidden == shipped.term_model.hidden).all()
