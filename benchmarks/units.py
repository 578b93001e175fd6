"""Hennig et al.'s evaluation of LDA content units, on a folder of DUCView pyramids. Prints a Markdown table."""

import argparse
from pathlib import Path

from pyramid_gold import HALVES, Gold, mean_score, read_gold
from pyramid_unit_scores import (
    Units,
    clustered_units,
    divergences,
    gold_units,
    lda_units,
    match_units,
    matched_score,
    overall_score,
)

CELL = 5  # pixels
GREYS = 10


def best_clustering(gold: Gold, scus: Units) -> Units:
    return max(clustered_units(gold), key=lambda found: overall_score(match_units(found, scus), found, scus).f1)


METHODS = {
    "LDA, as `classy units` runs it": lambda gold, _: lda_units(gold, None),
    "LDA, told the number of SCUs": lambda gold, scus: lda_units(gold, len(scus.sentences)),
    "spectral clustering, best depth": best_clustering,
    "each sentence a unit": lambda gold, _: list(clustered_units(gold))[-1],
}


def heat_map(golds: list[Gold]) -> str:
    """A panel a pyramid: the matched units against their SCUs, closest first. Darker is closer."""
    shapes, left, height = [], 20, 0
    for gold in golds:
        found, scus = lda_units(gold, None), gold_units(gold)
        apart, matches = divergences(found, scus), match_units(found, scus)
        cells: list[list[str]] = [[] for _ in range(GREYS)]
        for y, row in enumerate(matches):
            for x, column in enumerate(matches):
                if apart[row.unit, column.scu] < 0.99:
                    cells[int(apart[row.unit, column.scu] * GREYS)].append(f"M{x} {y}h1v1h-1z")
        side = len(matches)
        shapes.append(f'<text x="{left}" y="18">{gold.name}: SCUs across, units down</text>')
        shapes.append(f'<g transform="translate({left} 28) scale({CELL})">')
        shapes += [f'<path opacity="{1 - grey / GREYS:.1f}" d="{"".join(d)}"/>' for grey, d in enumerate(cells) if d]
        shapes.append(f'<rect width="{side}" height="{side}" fill="none" stroke="grey" stroke-width=".2"/></g>')
        left, height = left + max(side * CELL, 220) + 20, max(height, side * CELL + 60)
    shapes.append(f'<text x="20" y="{height - 10}">Jensen-Shannon divergence: black is 0, white is 1</text>')
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{left}" height="{height}" style="font:13px sans-serif">'
    return "\n".join([frame, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyramids", type=Path, help="a folder of .pyr files")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--heat-map", type=Path, metavar="SVG", help="draw the divergences of the first three pyramids")
    arguments = parser.parse_args()
    golds = read_gold(arguments.pyramids, arguments.half)
    print("| method | matches: precision | recall | F1 | all units: precision | recall | F1 | divergence ≤ .3 |")
    print("|---" * 8 + "|")
    for name, method in METHODS.items():
        matched, overall, close = [], [], []
        for gold in golds:
            scus = gold_units(gold)
            found = method(gold, scus)
            matches = match_units(found, scus)
            matched.append(matched_score(matches))
            overall.append(overall_score(matches, found, scus))
            close += [match.divergence <= 0.3 for match in matches]
        print(f"| {name} | {mean_score(matched)} | {mean_score(overall)} | {sum(close) / len(close):.0%} |")
    if arguments.heat_map:
        arguments.heat_map.write_text(heat_map(golds[:3]), "utf-8")


if __name__ == "__main__":
    main()
