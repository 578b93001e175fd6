"""Sentence boundary errors on a JSON Lines file of paragraphs, each `{"sentences": [...]}`.

A paragraph's sentences are joined by spaces and split again. The error rate is missed plus false boundaries over
true ones, of which each sentence has one. A boundary is placed by the letters and digits before it.
"""

import argparse
import json
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

import sentencex

import classy


def boundaries(sentences: list[str]) -> set[int]:
    return set(accumulate(sum(map(str.isalnum, sentence)) for sentence in sentences))


def score(paragraphs: list[list[str]], split: Callable[[str], list[str]], show: bool) -> str:
    true = missed = false = 0
    for sentences in paragraphs:
        pieces = split(" ".join(sentences))
        expected, found = boundaries(sentences), boundaries(pieces)
        true += len(expected)
        missed += len(expected - found)
        false += len(found - expected)
        if show and expected != found:
            print("  expected", [sentence for sentence in sentences if sentence not in pieces])
            print("  found   ", [piece for piece in pieces if piece not in sentences])
    return f"{true:5} boundaries, {missed:3} missed, {false:3} false: {(missed + false) / max(true, 1):.2%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--language", default="en")
    parser.add_argument("--errors", choices=["odd", "even", "all"], help="print the errors in these paragraphs")
    arguments = parser.parse_args()
    paragraphs = [json.loads(line)["sentences"] for line in arguments.file.read_text("utf-8").splitlines()]
    splitters = {
        "classy": lambda text: classy.split(text, language=arguments.language),
        "sentencex": lambda text: sentencex.segment(arguments.language, text),
    }
    for name, split in splitters.items():
        for part, chosen in {"odd": paragraphs[::2], "even": paragraphs[1::2], "all": paragraphs}.items():
            print(f"{name:10}{part:5}{score(chosen, split, name == 'classy' and part == arguments.errors)}")


if __name__ == "__main__":
    main()
