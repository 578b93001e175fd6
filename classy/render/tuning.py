"""The scores before and after tuning, as text."""

from itertools import groupby

from classy.render.evaluation_tables import label, paired_findings
from classy.tuning.report import Tuning

_MEANINGS = {
    "untuned": "the method's own settings, unfitted",
    "shipped": "the weights used by default; flattered if they were fitted to these topics",
    "tuned": "cross-validated by topic in {folds} folds; the file holds a fit to all topics",
}


def tuning_text(tuning: Tuning) -> str:
    lines = []
    for (source, part), results in groupby(tuning.results, lambda result: (result.source, result.part)):
        lines.append(f"{source}, {part} summaries" if part else source)
        for weights, row in groupby(results, lambda result: result.weights):
            cells = [f"{each.metric} {each.mean:.4f} [{each.low:.4f}, {each.high:.4f}]" for each in row]
            lines.append(f"  {weights:8} {'  '.join(cells)}")
    lines += ["", "Means, with 95% intervals."]
    for weights in dict.fromkeys(result.weights for result in tuning.results):
        lines.append(f"{weights}: {_MEANINGS[weights].format(folds=tuning.folds)}")
    for metric, part, tests in tuning.contests:
        heading = f"{label(metric)} of the {part} summaries" if part else label(metric)
        lines += ["", f"{heading}, paired by topic:", *(f"  {line}" for line in paired_findings(tests))]
    return "\n".join(lines)
