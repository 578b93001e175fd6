"""The results of `dedupe` and `units`, as text and as JSON."""

import json
from collections.abc import Callable

from classy.redundancy.results import ContentUnits, Deduplication

FORMAT_VERSION = 1
_DECIMALS = 8


def _json(**fields: object) -> str:
    return json.dumps({"format": FORMAT_VERSION, **fields}, indent=1, ensure_ascii=False) + "\n"


def dedupe_text(result: Deduplication) -> str:
    return "".join(f"{sentence.text}\n" for sentence in result.kept)


def dedupe_explanation(result: Deduplication) -> str:
    """The kept sentences, numbered; then each removed one, with the number that covers each of its chunks."""
    numbers = {sentence: number for number, sentence in enumerate(result.kept, 1)}
    lines = ["Kept", *(f"[{number}] {sentence.text}" for sentence, number in numbers.items())]
    lines += ["", "Removed"] if result.removed else []
    for sentence in result.removed:
        lines.append(f"{sentence.text} ({sentence.document})")
        lines += [f"    [{numbers[chunk.covered_by]}] {chunk.text}" for chunk in sentence.chunks]
    return "\n".join(lines) + "\n"


def dedupe_json(result: Deduplication) -> str:
    places = {sentence: place for place, sentence in enumerate(result.kept)}
    removed = [
        {
            **vars(sentence),
            "covered_by": [cover.text for cover in sentence.covered_by],
            "chunks": [{"text": chunk.text, "kept": places[chunk.covered_by]} for chunk in sentence.chunks],
        }
        for sentence in result.removed
    ]
    concepts = [
        [{**vars(sentence), "text": nugget} for nugget, sentence in zip(one.nuggets, one.sentences, strict=True)]
        for one in result.concepts
    ]
    return _json(kept=list(map(vars, result.kept)), removed=removed, concepts=concepts)


def units_text(result: ContentUnits) -> str:
    return "\n".join(
        f"{number}. {', '.join(unit.terms)}\n" + "".join(f"    {one.text} ({one.document})\n" for one in unit.sentences)
        for number, unit in enumerate(result.units, 1)
    )


def units_json(result: ContentUnits) -> str:
    units = [
        {
            "terms": unit.terms,
            "sentences": [sentence.text for sentence in unit.sentences],
            "sources": [{"document": one.document, "start": one.start, "end": one.end} for one in unit.sentences],
        }
        for unit in result.units
    ]
    return _json(units=units)


def units_matrices(result: ContentUnits) -> str:
    """On one line, since it holds a number for each unit with each term and each sentence."""
    fields = {
        "format": FORMAT_VERSION,
        "units": [unit.terms for unit in result.units],
        "terms": result.terms,
        "sentences": list(map(vars, result.sentences)),
        "topic_matrix": result.topic_matrix.round(_DECIMALS).tolist(),
        "sentence_matrix": result.sentence_matrix.round(_DECIMALS).tolist(),
    }
    return json.dumps(fields, ensure_ascii=False) + "\n"


DEDUPE_FORMATS: dict[str, Callable[[Deduplication], str]] = {"text": dedupe_text, "json": dedupe_json}
UNITS_FORMATS: dict[str, Callable[[ContentUnits], str]] = {
    "text": units_text,
    "json": units_json,
    "matrices": units_matrices,
}
