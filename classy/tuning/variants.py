"""Variants of a task, for what users bring and the public sets lack: short questions, other words, mixed folders."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from zlib import crc32

import numpy as np

from classy.language.background import built_in_background
from classy.language.tokens import written_words
from classy.language.vectors import vectors_of
from classy.numeric.arrays import Floats
from classy.scoring.answers.index import rarity
from classy.scoring.answers.question import KINDS, Question, Term, question_of
from classy.text.analysis import Analysis, analysis_of, narrowed
from classy.tuning.examples import Example

# The cosines between which a word may stand in for another.
_SYNONYMS = 0.45, 0.8
_COMMON_STEMS = 8000


def die(example: Example, sides: int, throw: str = "") -> int:
    """The same in every fold and every run."""
    return crc32(f"{example.id} {throw}".encode()) % sides


class Folders:
    """Other topics' documents, to put beside a task's own or in their place."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._topics = list({example.topic: example for example in examples}.values())
        # A question that is put to many topics, such as "Who owns my data?", is no stranger to any.
        self._askers: dict[str, set[int]] = {}
        for example in examples:
            self._askers.setdefault(example.evidence.request.query, set()).add(example.topic)

    def other(self, example: Example, throw: str, *, alike: bool) -> Analysis | None:
        """Those of another topic: of the same task file if `alike`, and else of another."""
        if alike and len(self._askers[example.evidence.request.query]) > 1:
            return None
        others = [e for e in self._topics if e.topic != example.topic and (e.source == example.source) == alike]
        return others[die(example, len(others), throw)].evidence.analysis if others else None


def together(parts: Sequence[tuple[Analysis, int]]) -> Analysis:
    """The first so many documents of each analysis."""
    chosen = [(each, at) for each, count in parts for at in range(len(each.documents))[:count]]
    split = (each.sentences[slice(*each.document_starts[at : at + 2])] for each, at in chosen)
    return analysis_of([each.documents[at] for each, at in chosen], split, parts[0][0].language, parts[0][0].corpus)


def titled(example: Example) -> list[Question]:
    """A task with a title is three: people also ask without one, or with nothing else."""
    request, language = example.evidence.request, example.evidence.analysis.language
    forms = [(request.query, ""), (request.title, "")] if request.title else []
    questions = (question_of(query, title, language) for query, title in forms)
    return [example.evidence.question, *(question for question in questions if question.is_asked)]


def excerpt(example: Example, analysis: Analysis, row: int) -> Analysis:
    """A short article's worth of rows around `row`."""
    size = (5, 8, 15, 30, 60)[die(example, 5, "size")]
    first = max(row - die(example, size, "place"), 0)
    return narrowed(analysis, np.arange(first, min(first + size, len(analysis.sentences))))


def in_own_words(example: Example) -> Question:
    """People ask in fewer words than those who write test sets, and have not seen the text.

    Keep two or three terms, those of the answer first, and swap some for words like them.
    """
    question, analysis = example.evidence.question, example.evidence.analysis
    answer = {analysis.stems[stem] for stem in analysis.content[[example.marks[0].row]].indices}
    terms = [term for term in question.terms if not term.is_request]
    terms.sort(key=lambda term: die(example, 100, term.stem) - 40 * (term.stem in answer) - 20 * term.is_name)
    kept = {term.stem: _swapped(example, term) for term in terms[: 2 + die(example, 2, "terms")]}
    dropped = {term.stem for term in question.terms} - kept.keys()
    stems = (kept[stem].stem if stem in kept else stem for stem in question.stems if stem not in dropped)
    return replace(question, stems=tuple(stems), terms=tuple({term.stem: term for term in kept.values()}.values()))


def with_subject(example: Example, throw: int) -> Question:
    """In a folder, people also name the document that they mean, in words that it opens on."""
    question, analysis = example.evidence.question, example.evidence.analysis
    row = example.marks[0].row
    lead = analysis.sentences[analysis.document_starts[analysis.document_of[row]]].text
    terms = [term for term in question_of(lead, "", analysis.language).terms if term.stem not in question.stems]
    rarities = rarity(analysis.background.shares([term.stem for term in terms]))
    # Whether the answer repeats the subject must tell nothing against it.
    rarities += 5 * np.isin(analysis.stem_terms([term.stem for term in terms]), analysis.content[[row]].indices)
    chosen = np.argsort([die(example, 5, f"{term.stem} {throw}") for term in terms] - rarities)[: 1 + throw % 2]
    added = tuple(terms[at] for at in chosen)
    return replace(question, stems=(*question.stems, *(term.stem for term in added)), terms=question.terms + added)


def _swapped(example: Example, term: Term) -> Term:
    code = example.evidence.analysis.language.code
    own = vectors_of([term.stem], code)[1]
    if term.is_name or not len(own) or die(example, 2, f"swap {term.stem}"):
        return term
    stems, vectors = _common(code)
    cosines = vectors @ own[0]
    near = np.flatnonzero((cosines > _SYNONYMS[0]) & (cosines < _SYNONYMS[1]))
    near = near[np.argsort(-cosines[near])[:6]]
    return replace(term, stem=stems[near[die(example, len(near), term.stem)]]) if len(near) else term


@cache
def _common(code: str) -> tuple[list[str], Floats]:
    counts = built_in_background(code).counts
    stems = sorted(counts, key=lambda stem: (-counts[stem], stem))[:_COMMON_STEMS]
    places, vectors = vectors_of(stems, code)
    return [stems[at] for at in places], vectors


def about_one_row(example: Example, analysis: Analysis, throw: int) -> Question:
    """A narrow question on one sentence, for no set has any about many reports of one story."""
    sentence = analysis.sentences[die(example, len(analysis.sentences), f"sentence {throw}")]
    kind = KINDS[die(example, len(KINDS), f"kind {throw}")]
    terms = question_of(sentence.text, "", analysis.language).terms
    count = 4 if kind in ("other", "manner") else 1 + die(example, 4, f"count {throw}")
    kept = tuple(sorted(terms, key=lambda term: die(example, 100, term.stem))[:count])
    return Question("?", (*[""] * 3, *(term.stem for term in kept)), kept, kind)


def echoing(example: Example) -> tuple[Question, int]:
    """A question in all but a few of the words of a short row, and that row. Those who write test sets avoid these."""
    analysis = example.evidence.analysis
    rows = np.flatnonzero(analysis.selectable)
    drawn = rows[[die(example, len(rows), f"echo {throw}") for throw in range(4)]]
    row = int(drawn[analysis.token_counts[drawn].argmin()])
    words = written_words(analysis.sentences[row].text)
    size = 1 + die(example, 3, "gap")
    start = die(example, 2, "end") * max(len(words) - size, 0)
    asking = ("what", "which", "who", "did", "how", "")[die(example, 6, "asking")]
    kept = [*words[:start], *words[start + size :]][: 3 + die(example, 8, "length")]
    return question_of(" ".join([asking, *kept]) + "?", "", analysis.language), row


def about_the_subject(example: Example, throw: int) -> Question:
    """A short, open question on the subject of a whole folder, like "What damage did the flood do?"."""
    terms = [term for term in example.evidence.question.terms if not term.is_request]
    terms.sort(key=lambda term: die(example, 100, f"{term.stem} {throw}"))
    subject = [replace(term, in_title=False) for term in terms if term.in_title][: 1 + throw % 2]
    kept = (*[term for term in terms if not term.in_title][:1], *subject)
    kind = "manner" if throw % 3 == 2 else "other"
    return Question("?", (*[""] * 3, *(term.stem for term in kept)), kept, kind)
