"""Write the model-written questions of labels/ as task files with marked answers.

    python training/own_words.py FOLDER [TASKS...]

Those on news are written if TASKS holds their articles, which are of DUC 2004 and 2006.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from articles import LABELS, articles_in, checksum, items

from classy.language import load_language
from classy.text.segment import segment

Entry = dict[str, Any]


def invented() -> Iterator[Entry]:
    for file in sorted(LABELS.glob("invented_*.txt")):
        for block in file.read_text("utf-8").split("\n= ")[1:]:
            name, *lines = block.splitlines()
            text, last, answers = "", {}, defaultdict(list)
            for line in lines:
                if line.startswith("?"):
                    answers[line[2:]].append(last)
                elif line.startswith("# ") or not line:
                    text = f"{text.rstrip()}\n\n{line[2:]}".strip() + "\n\n"
                else:
                    last = {"document": name, "start": len(text), "end": len(text) + len(line)}
                    text += f"{line} "
            documents = [{"id": name, "text": text.rstrip()}]
            for number, (query, spans) in enumerate(answers.items()):
                yield {"id": f"{name}-{number}", "query": query, "documents": documents, "answers": spans}


def on_news(task_files: Sequence[Path]) -> Iterator[Entry]:
    """Every other question is put to all of its articles, and the rest to the one that answers best."""
    labelled = dict(items("news_questions.txt"))
    found = articles_in(task_files, set(labelled))
    for name, ((_, listed), *questions) in labelled.items():
        articles = [found[name, each] for each in listed.split() if (name, each) in found]
        places = defaultdict(list)
        for article in articles:
            for sentence in segment(article.document, load_language("en")):
                places[checksum(sentence.text)].append((article, sentence))
        for number, (query, sums) in enumerate(questions):
            if marked := [place for each in sums.split() for place in places[each]]:
                asked = [marked[0][0]] if number % 2 else articles
                yield {
                    "id": f"{name}-{number}",
                    "query": query,
                    "documents": [{"path": str(each.path)} for each in asked],
                    "answers": [
                        {"document": article.document.id, "start": sentence.start, "end": sentence.end}
                        for article, sentence in marked
                        if article in asked
                    ],
                }


def write_tasks(folder: Path, task_files: Sequence[Path]) -> list[Path]:
    paths = []
    for name, entries in (("invented", invented()), ("news", on_news(task_files))):
        if text := "".join(json.dumps(entry) + "\n" for entry in entries):
            (folder / name).mkdir(parents=True, exist_ok=True)
            paths.append(folder / name / "tasks.jsonl")
            paths[-1].write_text(text, "utf-8")
    return paths


if __name__ == "__main__":
    write_tasks(Path(sys.argv[1]), [Path(each) for each in sys.argv[2:]])
