"""The time that `dedupe` takes on 2,000 and on 20,000 sentences: of real documents, and of repetitive invented ones."""

import argparse
import random
import time
from collections.abc import Callable
from itertools import accumulate, takewhile
from pathlib import Path

import classy
from classy.readers import load_documents

NAMES = ["Ames", "Bell", "Cole", "Dunn", "Egan", "Ford", "Gray", "Hale", "Ives", "Judd", "Kerr", "Lowe"]
VERBS = ["inspected", "repaired", "closed", "opened", "painted", "replaced", "tested", "cleaned"]
THINGS = ["pump", "valve", "boiler", "gate", "bridge", "crane", "tank", "mast", "dock", "lift"]
DETAILS = [["in Leeds", "in York", "in Hull", "in Bath"], ["on Monday", "on Tuesday", "on Friday"]]
FRAMES: dict[str, Callable[[random.Random], str]] = {
    "twelve sentences, repeated": lambda rng: f"{rng.choice(NAMES)} inspected the pump on Monday.",
    "one frame, with figures": lambda rng: (
        f"The pump at station {rng.randrange(10**4)} moved {rng.randrange(99)} tons."
    ),
    "forty words, recombined": lambda rng: (
        " ".join(
            [rng.choice(NAMES), rng.choice(VERBS), "the", rng.choice(THINGS)]
            + [rng.choice(phrases) for phrases in DETAILS if rng.random() < 0.8]
        )
        + "."
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="a folder with at least 20,000 sentences")
    documents = load_documents(parser.parse_args().documents)
    sizes = list(accumulate(len(classy.split(document)) for document in documents))

    def real(size: int) -> list[classy.Document]:
        return documents[: len(list(takewhile(lambda total: total <= size, sizes)))]

    def invented(frame: Callable[[random.Random], str]) -> Callable[[int], str]:
        return lambda size: "\n\n".join(frame(random.Random(seed)) for seed in range(size))

    classy.dedupe(real(200))
    print("| text | 2,000 sentences | 20,000 | ratio | removed of 20,000 |\n" + "|---" * 5 + "|")
    for name, make in {"real": real, **{name: invented(frame) for name, frame in FRAMES.items()}}.items():
        times = []
        for size in (2_000, 20_000):
            text, start = make(size), time.process_time()
            removed = len(classy.dedupe(text).removed)
            times.append(time.process_time() - start)
        print(f"| {name} | {times[0]:.2f} s | {times[1]:.2f} s | {times[1] / times[0]:.1f} | {removed:,} |")


if __name__ == "__main__":
    main()
