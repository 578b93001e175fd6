"""Write own_words.txt as a task file with marked answers.

python training/own_words.py FOLDER
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def tasks() -> Iterator[dict[str, Any]]:
    for block in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n= ")[1:]:
        name, *lines = block.splitlines()
        text = " ".join(line for line in lines if not line.startswith("?"))
        for number, line in enumerate(lines):
            if not line.startswith("?"):
                answer = {"document": name, "start": text.index(line), "end": text.index(line) + len(line)}
            else:
                documents = [{"id": name, "text": text}]
                yield {"id": f"{name}-{number}", "query": line[2:], "documents": documents, "answers": [answer]}


def write_tasks(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "tasks.jsonl"
    path.write_text("".join(json.dumps(task) + "\n" for task in tasks()), "utf-8")
    return path


if __name__ == "__main__":
    write_tasks(Path(sys.argv[1]))
