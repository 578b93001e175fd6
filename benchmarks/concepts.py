"""Thadani and McKeown's evaluation of the concept graph, on a folder of DUCView pyramids. Prints a Markdown table.

As in the talk, each baseline gets its best score on each pyramid: over 100 random graphs, or over all depths.
"""

import argparse
from pathlib import Path

from pyramid_concept_scores import clustered_concepts, graph_concepts, random_concepts, score_concepts
from pyramid_gold import HALVES, mean_score, read_gold

METHODS = {
    "focused random": random_concepts,
    "spectral clustering": clustered_concepts,
    "concept graph, words": lambda gold: [graph_concepts(gold, "words")],
    "concept graph, trees": lambda gold: [graph_concepts(gold, "trees")],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyramids", type=Path, help="a folder of .pyr files")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    arguments = parser.parse_args()
    golds = read_gold(arguments.pyramids, arguments.half)
    print(f"{len(golds)} pyramids, {sum(len(gold.sentences) for gold in golds)} sentences\n")
    print("| method | precision | recall | F1 | any overlap: precision | recall | F1 |\n|---" + "|---" * 6 + "|")
    for name, method in METHODS.items():
        graphs = [list(method(gold)) for gold in golds]
        cells = [
            mean_score(
                [
                    max((score_concepts(concepts, gold, least) for concepts in tries), key=lambda score: score.f1)
                    for gold, tries in zip(golds, graphs, strict=True)
                ]
            )
            for least in (0.5, 0)
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
