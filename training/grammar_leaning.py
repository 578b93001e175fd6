"""Fits resources/weights/leaning.json: python training/grammar_leaning.py TASKS...

The task files name news articles. An article's first sentence stands alone, so a cue that is as common there as later
is no tie, and one that is never found there always is. Only sentences that pass the rules count.
"""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from classy.language import load_language
from classy.model import Use
from classy.readers import load_documents
from classy.text.grammar.chance import WEIGHTS, cues_in
from classy.text.grammar.descriptions import described
from classy.text.grammar.reference import leaning
from classy.text.segment import segment

FOLDS = 5
# Later sentences come from here. The second often retells the first, and the last ones stray.
LATER = slice(2, 12)
PENALTY = 3.0
# These mark later sentences without tying them to anything, so they are fitted but not kept.
STYLE = {
    "QUOTED": lambda text: '"' in text,
    "NAMELESS": lambda text: text[1:].islower(),
    "SHORT": lambda text: text.count(" ") < 20,
}


def examples(paths: list[str]) -> list[tuple[int, bool, list[str]]]:
    """Each sentence's topic, whether it is a later one, and its cues."""
    tasks = [(Path(path).parent, json.loads(line)) for path in paths for line in Path(path).read_text().splitlines()]
    found = {}
    for topic, (folder, task) in enumerate(tasks):
        for document in load_documents([folder / each["path"] for each in task["documents"]]):
            texts = [each.text for each in segment(document, load_language("en")) if each.use == Use.SELECT]
            for at, text in enumerate(texts[:1] + texts[LATER]):
                if not leaning(text, "en"):
                    style = [name for name, holds in STYLE.items() if holds(text)]
                    found[text] = topic, at > 0, cues_in(text, described(text, "en"), "en") + style
    return list(found.values())


def fitted(holds: np.ndarray, is_later: np.ndarray) -> np.ndarray:
    """A noisy OR: a sentence is a first one with chance exp(-holds @ weights). Column 0 is constant."""
    balance = np.where(is_later, (~is_later).sum() / is_later.sum(), 1)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total = holds @ weights
        each = np.where(is_later, -np.log(-np.expm1(-total)), total)
        slope = np.where(is_later, -1 / np.expm1(total), 1)
        return balance @ each + PENALTY * weights @ weights, holds.T @ (balance * slope) + 2 * PENALTY * weights

    bounds = [(1e-3, None)] + [(0, None)] * (holds.shape[1] - 1)
    return np.asarray(minimize(loss, np.full(holds.shape[1], 0.1), jac=True, bounds=bounds).x)


def main(paths: list[str]) -> None:
    topics, later, cues = zip(*examples(paths), strict=True)
    names = sorted({cue for each in cues for cue in each})
    holds = np.array([[True, *(name in each for name in names)] for each in cues], float)
    is_later, folds = np.array(later), np.array(topics) % FOLDS
    is_kept = np.array([False, *(name not in STYLE for name in names)])
    scores = np.zeros(len(holds))
    for fold in range(FOLDS):
        scores[folds == fold] = holds[folds == fold] @ (fitted(holds[folds != fold], is_later[folds != fold]) * is_kept)
    print(f"{(~is_later).sum()} first and {is_later.sum()} later sentences; AUC {roc_auc_score(is_later, scores):.3f}")
    weights = (fitted(holds, is_later) * is_kept).round(2)[1:].tolist()
    kept = {name: weight for name, weight in zip(names, weights, strict=True) if weight}
    WEIGHTS.write_text(json.dumps({"format": "classy-leaning", "version": 1, "weights": kept}) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
