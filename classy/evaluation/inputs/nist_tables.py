"""The columns of NIST's score tables, which have no header."""

from classy.evaluation.inputs.nist import is_assessor

# By the table's width: the names of its columns of scores, counted from 1.
_PEERS = {
    9: {
        3: "pyramid",
        4: "scus",
        5: "repetitions",
        7: "jackknifed-pyramid",
        8: "linguistic-quality",
        9: "responsiveness",
    },
    10: {
        3: "pyramid",
        4: "scus",
        5: "repetitions",
        8: "jackknifed-pyramid",
        9: "linguistic-quality",
        10: "responsiveness",
    },
    13: {3: "score", 4: "scus", 5: "repetitions", **{7 + n: f"q{n}" for n in range(1, 6)}, 13: "responsiveness"},
}
_MODELS = {
    7: {3: "scus", 5: "jackknifed-pyramid", 6: "linguistic-quality", 7: "responsiveness"},
    8: {3: "scus", 6: "jackknifed-pyramid", 7: "linguistic-quality", 8: "responsiveness"},
}


def nist_header(first_row: list[str], file_name: str) -> list[str]:
    """TAC 2008's peers take 9 columns and its models 7; later years' one more; DUC 2006's pyramid table 13."""
    cells = [cell.strip() for cell in first_row]
    width = max(place for place, cell in enumerate(cells, 1) if cell)
    by_person = is_assessor(cells[1]) or file_name.lower().startswith("manual.model")
    if width in (5, 6) and by_person and is_assessor(cells[2]):
        return ["topic", "selector", "assessor", "run", *["question"] * (width - 5), "score"]
    # In an unknown layout of TAC's, or of people's scores, the third column may be a count.
    is_doubtful = width > 3 and (by_person or file_name.lower().startswith("manual."))
    names = (_MODELS if by_person and width in _MODELS else _PEERS).get(width, {} if is_doubtful else {3: "score"})
    return ["topic", "run", *(names.get(place, f"column {place}") for place in range(3, width + 1))]
