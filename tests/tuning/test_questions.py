import json
import random

from classy.language import load_language
from classy.settings import Request
from classy.summarizers.weights import load_settings
from classy.tuning.classy import fit
from classy.tuning.examples import load_examples
from classy.tuning.years import read_years


def test_tune_learns_where_marked_answers_lie(tmp_path):
    """The answer is two sentences after the one that has the question's words, which the shipped model cannot know."""
    draw, path = random.Random(0), tmp_path / "tasks.jsonl"
    with path.open("w") as lines:
        for topic in range(11):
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
    examples = list(load_examples(read_years([path]), Request(), load_language("en")))
    tuned, shipped = fit(examples[12:]), load_settings("classy")
    before, after = (sum(any(one.hits("classy", each)) for one in examples[:12]) for each in (shipped, tuned))
    assert before < 2 < 8 < after
    # What the tasks cannot teach stays as shipped.
    assert tuned.term_model is shipped.term_model and tuned.bearing_model is shipped.bearing_model
