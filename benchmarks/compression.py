"""The answers that survive when a text is cut to a fifth of its words, beside truncation and trimwise.

    python benchmarks/compression.py TASKS... [--weights FILE] [--most N]

Tasks need `answers`. An answer survives if seven in ten of its word pairs are in what is left.
trimwise downloads a tokenizer on first use, unless TIKTOKEN_CACHE_DIR holds it.
"""

import argparse
import logging
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from time import process_time

from trimwise import Trimmer

import classy
from classy.language.tokens import words_of
from classy.readers import load_documents, read_tasks
from classy.settings import MOST_WORDS


def survives(answer: str, text: str) -> bool:
    wanted, kept = words_of(answer), words_of(text)
    if len(wanted) < 2:
        return set(wanted) <= set(kept)
    pairs = set(pairwise(kept))
    return fmean(pair in pairs for pair in pairwise(wanted)) >= 0.7


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tasks", nargs="+", type=Path)
    parser.add_argument("--weights", help="weights that were fitted to other documents")
    parser.add_argument("--most", type=int, default=100, help="questions of each file, evenly spread")
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    trimmer = Trimmer()

    def ours(texts: list[str], query: str, words: int, fill: bool = False) -> str:
        return classy.summarize(texts, query, words=words, weights=given.weights, fill=fill).text

    systems = {
        "classy": ours,
        "classy, fill": lambda texts, query, words: ours(texts, query, words, fill=True),
        "trimwise": lambda texts, query, words: trimmer.trim("\n\n".join(texts), words, unit="words", query=query).text,
        "truncation": lambda texts, query, words: " ".join(" ".join(texts).split()[:words]),
    }
    print("| set | system | answers kept | share of the words | ms |\n|---|---|---|---|---|")
    for path in given.tasks:
        tasks = list(read_tasks(path))
        results = {name: [] for name in systems}
        for task in tasks[:: max(len(tasks) // given.most, 1)]:
            documents = {each.id: each.text for each in load_documents(task.documents)}
            answers = [documents[span.document][span.start : span.end] for span in task.answers]
            size = sum(len(text.split()) for text in documents.values())
            for name, system in systems.items():
                start = process_time()
                text = system(list(documents.values()), task.query, min(size // 5, MOST_WORDS))
                spent = process_time() - start
                results[name].append((any(survives(each, text) for each in answers), len(text.split()) / size, spent))
        for name, rows in results.items():
            kept, share, spent = map(fmean, zip(*rows, strict=True))
            print(f"| {path.parent.name} | {name} | {kept:.2f} | {share:.2f} | {1000 * spent:.0f} |", flush=True)
